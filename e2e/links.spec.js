// Links are stored data: every link written out here must open in every later release.

import { expect, test } from "./fixtures.js";

test("format 1 links open paused on their step", async ({ app }) => {
  await app.open("knight?n=8&k=10&row=3&col=3&method=moves&step=3");
  await app.atStep(3);
  await expect(app.button("Play")).toBeVisible();
  await app.open("queens?n=8&method=bitmask&step=1672&lang=zh&code=rust&v=1&utm_source=slides");
  await app.atStep(1672);
  await expect(app.sentence).toContainText("第 3、7 列");
});

test("missing keys take their defaults", async ({ app, page }) => {
  await app.open("knight?n=6");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/#\/knight\?n=6&k=10&row=2&col=2&method=moves&step=1$/);
});

test("case, spaces and full-width forms read the same", async ({ app }) => {
  await app.open("Queens/？N＝ ８ ＆Method=BitMask&step=1,672");
  await app.atStep(1672);
  await expect(app.alert).toHaveCount(0);
});

test("reload, Back and a hand-edited link work, and stepping adds no history", async ({ app, page }) => {
  await app.open("queens?n=5");
  const entries = await page.evaluate(() => history.length);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/step=3/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await app.atStep(3);
  await app.type("n", "6");
  await page.getByRole("link", { name: "Knight probability" }).click();
  await expect(page).toHaveURL(/knight/);
  await page.goBack();
  await expect(app.answer).toHaveText("4");
  await page.goBack();
  await app.atStep(3);
  await expect(app.answer).toHaveText("10");
  await page.goto(`${app.url}#/queens?n=7&step=9`);
  await app.atStep(9);
  await expect(app.answer).toHaveText("40");
});

test("a flood of steps is written within Safari's allowance", async ({ app, page }) => {
  await app.open("queens");
  const writes = await page.evaluate(() => {
    let writes = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...args) => ++writes && replace(...args);
    for (let step = 0; step < 300; step++) dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    return writes;
  });
  expect(writes).toBeLessThanOrEqual(4);
  await expect(page).toHaveURL(/step=300/);
});

test("saved preferences open, and a link overrides them", async ({ app, page }) => {
  await app.open("queens");
  await app.button("Dark theme").click();
  await app.button("中文").click();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    "boardwalk.lang": "zh",
    "boardwalk.theme": "dark",
  });
  await app.open("knight");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await app.open("knight?lang=en&theme=light");
  await expect(app.button("Dark theme")).toBeVisible();
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });
  test("the page starts in Chinese", async ({ app }) => {
    await app.open("");
    await expect(app.sentence).toContainText("骑士从");
  });
});
