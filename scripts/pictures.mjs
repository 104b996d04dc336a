// Remakes the pictures in the README: a screenshot, and a GIF from the page's own export.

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

await page.goto(`${site.url}#/knight?n=8&k=10`);
await page.locator("main.knight").waitFor();
await page.getByRole("button", { name: "Share" }).click();
const [gif] = await Promise.all([
  page.waitForEvent("download"),
  page.getByRole("button", { name: "Make a GIF" }).click(),
]);
await gif.saveAs(join(root, "docs/knight.gif"));

await browser.close();
site.close();
