import assert from "node:assert/strict";
import { test } from "node:test";
import { address, visit } from "./book.js";

const LANGUAGES = ["rust", "c", "cpp", "csharp", "java", "javascript", "python"];

/** The listings that can be seen, in reading order. */
async function shown(page) {
  const panes = [];
  for (const language of LANGUAGES) {
    const pane = page.locator(`[data-language=${language}]`);
    if (await pane.isVisible()) {
      panes.push({ language, ...(await pane.boundingBox()) });
    }
  }
  return panes.sort((one, other) => one.y - other.y || one.x - other.x);
}

const languages = async (page) => (await shown(page)).map((pane) => pane.language);

test("Rust and C++ stand side by side, and stack on a phone", async (t) => {
  const page = await visit(t, "recursive.html");
  const [left, right] = await shown(page);
  assert.deepEqual(await languages(page), ["rust", "cpp"]);
  assert.ok(left.y === right.y && left.x + left.width <= right.x);
  const [upper, lower] = await shown(await visit(t, "recursive.html", { width: 375 }));
  assert.ok(upper.x === lower.x && upper.y + upper.height <= lower.y);
});

test("the choice holds across pages, and never shows one language twice", async (t) => {
  const page = await visit(t, "recursive.html");
  await page.getByLabel("First language").selectOption("Python");
  await page.getByLabel("Second language").selectOption("C#");
  await page.goto(address("const-count.html"));
  assert.deepEqual(await languages(page), ["python", "csharp"]);
  await page.getByLabel("First language").selectOption("C#");
  assert.deepEqual(await languages(page), ["csharp", "python"]);
  await page.goBack();
  assert.deepEqual(await languages(page), ["csharp", "python"]);
});

test("a link to a language shows it", async (t) => {
  const page = await visit(t, "bit-trick.html#java");
  assert.deepEqual(await languages(page), ["rust", "java"]);
  const { y } = (await shown(page))[1];
  assert.ok(y > 0 && y < 400, `it is at ${y}`);
});

test("a stored choice that makes no sense is ignored", async (t) => {
  const page = await visit(t, "recursive.html");
  await page.evaluate(() => localStorage.setItem("hanoi-languages", "cobol,c"));
  await page.reload();
  assert.deepEqual(await languages(page), ["rust", "cpp"]);
});

test("all seven show without JavaScript, and in print", async (t) => {
  const plain = await visit(t, "three-pairs.html", { javaScriptEnabled: false });
  assert.deepEqual(await languages(plain), LANGUAGES);
  const printed = await visit(t, "three-pairs.html");
  await printed.emulateMedia({ media: "print" });
  assert.deepEqual(await languages(printed), LANGUAGES);
});

test("every language is highlighted, in light and in dark", async (t) => {
  const backgrounds = new Set();
  for (const colorScheme of ["light", "dark"]) {
    const page = await visit(t, "recursive.html", { colorScheme });
    for (const language of LANGUAGES) {
      const code = page.locator(`[data-language=${language}] code.language-${language}`);
      const [plain, keyword, background] = await code.evaluate((block) => [
        getComputedStyle(block).color,
        getComputedStyle(block.querySelector(".hljs-keyword")).color,
        getComputedStyle(block).backgroundColor,
      ]);
      assert.notEqual(keyword, plain, `${language} in ${colorScheme}`);
      backgrounds.add(background);
    }
  }
  assert.equal(backgrounds.size, 2);
});
