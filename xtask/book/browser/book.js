// Opens the built book from a file URL in Chromium, which must be on PATH.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after } from "node:test";
import { chromium } from "playwright-core";
import which from "which";

const site = new URL("../../../target/book/", import.meta.url);

export const PAGES = readdirSync(site, { recursive: true }).filter(
  (file) => file.endsWith(".html") && !["print.html", "toc.html"].includes(file),
);
export const SOLVERS = readdirSync(new URL("steps", site)).map((file) =>
  file.replace(".js", ""),
);

const browser = await chromium.launch({
  executablePath: await which("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

export const address = (name) => new URL(name, site).href;

/** A new visitor's tab. The test fails on any error, or any request to a host. */
export async function visit(test, name, { width = 1280, ...options } = {}) {
  const viewport = { width, height: 800 };
  const context = await browser.newContext({ viewport, offline: true, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") {
      faults.push(`${page.url()}: ${message.text()}`);
    }
  });
  page.on("request", (request) => {
    if (!/^(file|data):/.test(request.url())) {
      faults.push(`a request to ${request.url()}`);
    }
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address(name));
  return page;
}
