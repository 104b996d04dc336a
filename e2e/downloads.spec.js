// A download that fails can be tried again, and a slow one says that it is coming.

import { expect, test } from "./fixtures.js";

/** Fails the requests that match, until the function that it gives is called. */
async function cut(page, pattern) {
  await page.route(pattern, (route) => route.abort());
  return () => page.unroute(pattern);
}

test("a listing that did not load copies nothing, and loads when it is chosen again", async ({ app, page }) => {
  await app.open("queens");
  await page.locator(".line").first().waitFor();
  const mend = await cut(page, "**/Solution*");
  await app.button("Java").click();
  await expect(app.alert).toContainText("did not load");
  await expect(app.button("Copy")).toHaveAttribute("aria-disabled", "true");
  await mend();
  await app.button("Java").click();
  await expect(page.locator(".listing")).toContainText("public List<List<String>> solveNQueens");
  await expect(app.alert).toHaveCount(0);
});

test("a panel loads by itself, styles included, when the network is back", async ({ app, page, context }) => {
  await app.open("queens");
  await page.locator(".line").first().waitFor();
  await app.button("Solutions").waitFor();
  await context.setOffline(true);
  await app.button("Solutions").click();
  await expect(app.alert).toContainText("did not load");
  await context.setOffline(false);
  await expect(app.panel.locator(".gallery")).toHaveCSS("display", "grid");
  await expect(app.alert).toHaveCount(0);
});

test("a dialog's failure ends with its success", async ({ app, page }) => {
  await app.open("knight");
  const mend = await cut(page, "**/dialog-*");
  await app.button("Share").click();
  await expect(app.alert).toContainText("did not load");
  await mend();
  await app.button("Share").click();
  await expect(app.button("Copy link")).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

test("when a script is gone, a reload keeps the place", async ({ app, page }) => {
  await app.open("queens?n=6");
  await page.route("**/tree-*", (route) => route.fulfill({ status: 404 }), { times: 1 });
  for (let step = 0; step < 12; step++) await page.keyboard.press("ArrowRight");
  await app.button("Search tree").click();
  await Promise.all([page.waitForEvent("load"), app.button("Reload here").click()]);
  await expect(app.panel).toHaveAttribute("data-panel", "tree");
  await app.atStep(12);
});

test("a slow line shows that the page is coming", async ({ app, page }) => {
  const waiting = [];
  await page.route("**/*.wasm", (route) => waiting.push(route));
  await page.goto(`${app.url}#/queens?n=13`, { waitUntil: "commit" });
  for (const module of ["steps", "tools"]) {
    await expect.poll(() => waiting.at(-1)?.request().url()).toContain(module);
    await expect(page.getByRole("progressbar", { name: "Loading…" })).toBeVisible();
    await waiting.at(-1).continue();
  }
  await expect(app.answer).toHaveText("73712");
});

test("a count on eight workers outlives a suspended page", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 }));
  await page.clock.install();
  await app.openPanel("queens?panel=count&size=18");
  await app.panel.locator(".primary").click();
  await expect(app.panel).toContainText("left, at");
  await page.clock.fastForward(32_000);
  await expect(app.panel.locator(".counted")).toHaveText("666090624", { timeout: 100_000 });
});
