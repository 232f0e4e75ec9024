import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES, address, visit } from "./book.js";

for (const width of [375, 1280]) {
  test(`no page scrolls sideways or has an error at ${width} pixels`, async (t) => {
    const page = await visit(t, "index.html", { width });
    assert.ok(PAGES.length > 30);
    for (const name of PAGES) {
      await page.goto(address(name));
      const excess = await page.evaluate(() => {
        document.querySelectorAll("details").forEach((part) => (part.open = true));
        const boxes = document.querySelectorAll("html, .content");
        return Math.max(...[...boxes].map((box) => box.scrollWidth - box.clientWidth));
      });
      assert.equal(excess, 0, name);
    }
  });
}

test("no listing or table is cut off on a laptop", async (t) => {
  const page = await visit(t, "index.html");
  for (const name of PAGES) {
    await page.goto(address(name));
    const cut = await page.evaluate(() => {
      document.querySelectorAll("details").forEach((part) => (part.open = true));
      for (const pane of document.querySelectorAll("[data-language]")) {
        pane.toggleAttribute("data-side", true);
        pane.style.gridArea = "listing0";
      }
      return [...document.querySelectorAll("pre > code, .table-wrapper")]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.textContent.slice(0, 80));
    });
    assert.deepEqual(cut, [], name);
  }
});

test("the highlighter never loses the end of a string", async (t) => {
  const page = await visit(t, "index.html");
  const unended = [];
  for (const name of PAGES) {
    await page.goto(address(name));
    const strings = await page.locator(".hljs-string").allTextContents();
    unended.push(...strings.filter((text) => text.includes("\n")));
  }
  assert.deepEqual([...new Set(unended)], []);
});

test("search works offline", async (t) => {
  const page = await visit(t, "index.html");
  await page.keyboard.press("s");
  await page.keyboard.type("induction");
  const found = page.locator("#mdbook-searchresults a[href^='algorithm.html']");
  assert.match(await found.first().textContent(), /The algorithm/);
});
