// One smoke run in a second browser, through WebDriver BiDi.

import puppeteer from "puppeteer-core";
import { expect, test } from "./fixtures.js";

test("both problems and a count work in Firefox", async ({ site }) => {
  test.skip(!process.env.FIREFOX && !process.env.CI, "Firefox is not installed");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1366, height: 768 },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const textOf = async (selector) =>
      (await page.waitForSelector(selector, { timeout: 60_000 })).evaluate((one) => one.textContent);

    await page.goto(`${site}#/knight?n=3&k=2&row=0&col=0&lang=en`);
    expect(await textOf('[data-testid="answer"]')).toBe("0.06250");
    await page.keyboard.press("ArrowRight");
    expect(await textOf('main[data-step="1"] .values')).toBe("12.5%12.5%");

    await page.evaluate(() => location.assign("#/queens?n=8&method=bitmask&step=1672&panel=count&lang=en"));
    expect(await textOf('main[data-step="1672"] .sentence')).toContain("Columns 3, 7 are free");
    await page.locator('[data-panel="count"] .primary').click();
    expect(await textOf(".counted")).toBe("14772512");
    await page.screenshot({ path: test.info().outputPath("queens.png") });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

test("Your code is typed, run and marked in Firefox", async ({ site }) => {
  test.skip(!process.env.FIREFOX && !process.env.CI, "Firefox is not installed");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    // Puppeteer's own waiting builds a function from text, which the page's policy can refuse.
    const textOf = (selector) =>
      expect.poll(() => page.evaluate((one) => document.querySelector(one)?.textContent ?? "", selector), {
        timeout: 60_000,
      });
    await page.goto(`${site}#/queens/code?language=javascript&example=missing-undo&lang=en`);
    await textOf(".cm-content").toContain("function place");
    await page.evaluate(() => document.querySelector(".cm-content").focus());
    await page.keyboard.type("// mine\n");
    await page.keyboard.down("Control");
    await page.keyboard.press("Enter");
    await textOf('[data-fault="13"]').toContain("Wrong at n");
    await textOf(".cm-line.wrong").toContain("rising.add");
  } finally {
    await browser.close();
  }
});
