import { expect, test } from "vitest";
import { formatLink, parseLink, patched } from "./link.ts";
import { isRefused, readChoice, readNumber, readWhole } from "./typed.ts";

test("a link is read as it was written", () => {
  const link = { route: "queens", fields: { n: "8", placed: "4.1_3.3", note: "a&b = c?" } };
  expect(parseLink(formatLink(link))).toEqual(link);
  expect(formatLink({ route: "knight", fields: { n: "3", step: "2" } })).toBe("#/knight?n=3&step=2");
});

test.each(["#/queens?n=8", "#queens?N=8", "#/Queens/?n=8", "#/%20queens%EF%BC%9Fn%EF%BC%9D8"])(
  "%s is the same link",
  (hash) => {
    expect(parseLink(hash)).toEqual({ route: "queens", fields: { n: "8" } });
  },
);

test("a link may have no route, no keys, or a broken escape", () => {
  expect(parseLink("")).toEqual({ route: "", fields: {} });
  expect(parseLink("#?n=5")).toEqual({ route: "", fields: { n: "5" } });
  expect(parseLink("#/queens?n=%E0%A4%A").route).toBe("queens");
});

test("a patch keeps the order of keys, and removes those that are undefined", () => {
  expect(Object.entries(patched({ a: "1", b: "2", c: "3" }, { a: "9", b: undefined, d: "4" })).join()).toBe(
    "a,9,c,3,d,4",
  );
});

test("a number is read in any ordinary spelling, and in no other", () => {
  expect([" 8 ", "８", "+8", "008", "\u200b8"].map(readNumber)).toEqual([8, 8, 8, 8, 8]);
  expect(["1,672", "1 672", "1，672"].map(readNumber)).toEqual([1672, 1672, 1672]);
  for (const typed of ["", "1e2", "0x10", "1,67", "eight"]) expect(readNumber(typed)).toBeNaN();
});

test("a refusal names the argument and what it may be", () => {
  const refusal = (read) => {
    try {
      read();
    } catch (error) {
      return isRefused(error) && { ...error };
    }
  };
  expect(refusal(() => readWhole("step", "2.5", 0, 9))).toEqual({ argument: "step", min: 0, max: 9 });
  expect(refusal(() => readChoice("lang", "fr", ["en", "zh"]))).toEqual({ argument: "lang", choices: "en, zh" });
  expect(readChoice("lang", " ＺＨ", ["en", "zh"])).toBe("zh");
});
