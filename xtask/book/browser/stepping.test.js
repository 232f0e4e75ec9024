// Step through: the reader's own program, one event at a time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREENS, drawn, outOfView, visit } from "./book.js";
import { SOLVERS, box, click, exercise, press, run, says, setNumber } from "./practice.js";

const stack = (page) => box(page).locator(".stepper li").allInnerTexts();
const marked = async (page) => (await box(page).locator(".cm-line:is(.running, .error)").innerText()).trim();
const step = (page, source) => run(page, source, "Step through");

/** What is said at each event, from the first. */
const story = (page) =>
  box(page).evaluate((practice) => {
    const slider = practice.querySelector("[type=range]");
    return Array.from({ length: Number(slider.max) + 1 }, (_, value) => {
      Object.assign(slider, { value }).dispatchEvent(new Event("input"));
      return practice.querySelector(".says").textContent.replace(/^\d+ of \d+: /, "");
    });
  });

const OTHERS = {
  python: {
    returns: "def total(n):\n    return n and n + total(n - 1)\nprint(total(2))",
    crashes: "def inner(x):\n    return x + missing\ndef outer():\n    inner(1)\nouter()",
    endless: "def down(n):\n    down(n - 1)\ndown(0)",
    generator: "def up(n):\n    if n:\n        yield from up(n - 1)\n        yield n\nfor n in up(2):\n    print(n)",
  },
  javascript: {
    returns: "const total = (n) =>\n  n && n + total(n - 1);\nconsole.log(total(2));",
    crashes: "function inner(x) {\n  return x + missing }\nfunction outer() {\n  inner(1) }\nouter()",
    endless: "function down(n) {\n  down(n - 1); }\ndown(0);",
    generator: "function* up(n) {\n  if (n) {\n    yield* up(n - 1);\n    yield n; } } all: for (const n of up(2))\n\nif (n > 5) continue all; else console.log(n)",
  },
};

for (const [language, solver] of Object.entries(SOLVERS)) {
  test(`in ${language}, it opens at the wrong move or the crash, and follows any function`, async (t) => {
    const page = await visit(t, exercise("05-empty-function", language), { mayFail: true });
    const towers = () => box(page).getByRole("img").getAttribute("aria-label");
    await step(page, solver.replace("n - 1, b, c, a", "n - 1, a, c, b"));
    assert.match(await says(page), /Line 6 prints "Move disk 1 from A to B". Move 3, .* first wrong move/);
    assert.deepEqual(await stack(page), ["shift(3, A, C, B)", "shift(2, A, B, C)", "shift(1, A, B, C)"]);
    assert.match(await marked(page), /Move disk/);
    assert.equal(await towers(), "A: 3. B: 2. C: 1.");
    assert.equal((await box(page).locator(".stepper pre").innerText()).trim().split("\n").length, 3);
    await click(page, "Back");
    assert.match(await marked(page), language === "python" ? /if n > 0/ : /if \(n === 0\)/);

    await step(page, solver);
    assert.match(await says(page), /^0 of/);
    assert.equal((await story(page)).filter((said) => said.startsWith("Call shift")).length, 15);
    assert.equal(await towers(), "A: empty. B: empty. C: 3, 2, 1.");

    const { returns, crashes, endless, generator } = OTHERS[language];
    await step(page, returns);
    const calls = ["Call total(2).", "Call total(1).", "Call total(0)."];
    const results = ["total(0) returns 0.", "total(1) returns 1.", "total(2) returns 3.", 'Line 3 prints "3".'];
    assert.deepEqual((await story(page)).filter((said) => /total|prints/.test(said)), [...calls, ...results]);

    await step(page, crashes);
    assert.match(await says(page), /crashes: \w+Error.*missing/);
    assert.deepEqual(await stack(page), ["outer()", "inner(1)"]);
    assert.match(await marked(page), /x \+ missing/);

    await step(page, generator);
    assert.deepEqual((await story(page)).filter((said) => /prints/.test(said)), ['Line 6 prints "1".', 'Line 6 prints "2".']);

    await step(page, endless);
    assert.match(await says(page), /^0 of.*only its first 1500 events/);
    for (let turn = 0; turn < 6; turn++) {
      await click(page, "Forward");
    }
    assert.deepEqual((await stack(page)).slice(0, 2), ["down(0)", "down(-1)"]);
  });
}

test("the verdict, the board and the output are about the number that they name", async (t) => {
  const page = await visit(t, exercise("01-base-case", "javascript"), { mayFail: true });
  await setNumber(box(page).getByLabel("Input"), "1");
  assert.match(await press(page, "Run"), /With 0 disks[^]*With the input 1, it prints:\s+Move disk 1 from A to C/);
  assert.equal(await box(page).locator(".stepper").count(), 0);
  await press(page, "Step through with 0");
  assert.equal(await box(page).getByLabel("Input").inputValue(), "0");
  assert.match(await says(page), /first 1500 events/);
  assert.match(await press(page, "Hint"), /Is that the base case/);
});

for (const screen of SCREENS) {
  test(`at ${screen.width} by ${screen.height}, the result is in view, and then the marked line with the board`, async (t) => {
    const page = await visit(t, exercise("04-fixed-spare", "javascript"), screen);
    await press(page, "Run");
    assert.deepEqual(await outOfView(box(page).locator(".result > :is(.controls, [role=status], .printed)")), []);
    await press(page, "Step through");
    await drawn(page);
    assert.deepEqual(await outOfView(box(page).locator(".cm-line.error, .stepper :is(.forward, .says, figure)")), []);
    const [line, frame] = await Promise.all([".cm-line.error", ".cm-editor"].map((part) => box(page).locator(part).boundingBox()));
    assert.ok(line.y >= frame.y && line.y + line.height <= frame.y + frame.height);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}
