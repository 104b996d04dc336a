// Remakes the pictures: three screenshots and a GIF from the page's own export for the README, and a link's preview.

import "./build.mjs";
import { join } from "node:path";
import { CHROMIUM_FLAGS, findChromium } from "./browser.mjs";
import { root } from "./shell.mjs";

// These packages exist only once the build has installed them.
const [{ chromium }, { hostSite }] = await Promise.all([import("@playwright/test"), import("./host.mjs")]);
const site = await hostSite();
const browser = await chromium.launch({ executablePath: await findChromium(), args: CHROMIUM_FLAGS });
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, deviceScaleFactor: 1.5, locale: "en-US" });

await page.goto(`${site.url}#/queens?n=8&method=bitmask&step=1672&panel=tree`);
await page.locator("button.node").first().waitFor();
await page.waitForLoadState("networkidle");
await page.screenshot({ path: join(root, "docs/queens.png") });

await page.goto(`${site.url}#/knight/learn?stop=merge&step=2&answer=1`);
await page.locator("[data-stop] .figure").waitFor();
await page.screenshot({ path: join(root, "docs/learn.png") });

await page.goto(`${site.url}#/queens/code?language=java&example=scan-stops-short`);
await page.getByTestId("run").click();
await page.locator("[data-verdict]").waitFor();
await page.getByTestId("repair").click();
await page.getByTestId("fix").waitFor();
await page.screenshot({ path: join(root, "docs/code.png") });

const card = await browser.newPage({ viewport: { width: 1200, height: 630 }, locale: "en-US" });
await card.goto(`${site.url}#/queens/learn?stop=diagonals&answer=3.1`);
await card.locator("[data-stop] .figure").waitFor();
await card.screenshot({ path: join(root, "www/preview.png") });

await page.goto(`${site.url}#/knight?n=8&k=10`);
await page.locator("main.knight:not([data-stop])").waitFor();
await page.getByRole("button", { name: "Share" }).click();
const [gif] = await Promise.all([
  page.waitForEvent("download"),
  page.getByRole("button", { name: "Make a GIF" }).click(),
]);
await gif.saveAs(join(root, "docs/knight.gif"));

await browser.close();
site.close();
