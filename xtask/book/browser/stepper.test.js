import assert from "node:assert/strict";
import { test } from "node:test";
import { SOLVERS, visit } from "./book.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const says = (page) => page.locator(".stepper").getByRole("status").textContent();
const towers = (page) => page.locator(".stepper svg").getAttribute("aria-label");
const held = (page) => page.locator(".stepper li").allTextContents();

/** What each technique shows at move 2 of three disks, and which entry is marked. */
const AT_MOVE_TWO = {
  recursive: [["(3, A, C, B) clearing the way", "(2, A, B, C) moving its disk"], 1],
  recording: [["1. disk 1, A to C", "2. disk 2, A to B"], 1],
  "three-pairs": [["A and C", "A and B", "B and C"], 1],
  "bit-trick": [["0", "1", "0"], 1],
  "explicit-stack": [["Tower(2, B, C, A)", "Disk(3, A, C)", "Tower(1, C, B, A)"], 2],
};

for (const solver of SOLVERS) {
  test(`${solver} steps forwards, backwards and to the end`, async (t) => {
    const page = await visit(t, `${solver}.html`, { width: 375 });
    await button(page, "Forward").click({ clickCount: 3 });
    await button(page, "Back").click();
    assert.equal(await says(page), "2 of 7: Move disk 2 from A to B.");
    assert.equal(await towers(page), "A: 3. B: 2. C: 1.");
    const [items, marked] = AT_MOVE_TWO[solver];
    assert.deepEqual(await held(page), items);
    assert.equal(await page.locator(".stepper [aria-current]").textContent(), items[marked]);

    await page.getByRole("combobox", { name: "Disks" }).selectOption("8");
    assert.equal(await says(page), "0 of 255: Every disk is on A.");
    await page.getByLabel("Moves made").press("End");
    assert.equal(await says(page), "255 of 255: Move disk 1 from B to C. Solved.");
    assert.equal(await towers(page), "A: empty. B: empty. C: 8, 7, 6, 5, 4, 3, 2, 1.");
    const box = page.locator(".stepper");
    assert.ok(await box.evaluate((it) => it.scrollWidth <= it.clientWidth));
  });
}

test("the disks are drawn where they are said to be", async (t) => {
  const page = await visit(t, "recursive.html", { reducedMotion: "reduce" });
  await page.getByLabel("Moves made").fill("3");
  assert.equal(await towers(page), "A: 3. B: 2, 1. C: empty.");
  const disks = await page.locator(".disk rect").all();
  const [one, two, three] = await Promise.all(disks.map((disk) => disk.boundingBox()));
  const centre = ({ x, width }) => x + width / 2;
  assert.ok(Math.abs(centre(one) - centre(two)) < 1 && one.y < two.y);
  assert.ok(centre(three) < two.x && Math.abs(three.y - two.y) < 1);
});

test("the keys step the board, stop at its ends and do not turn the page", async (t) => {
  const page = await visit(t, "recursive.html");
  await button(page, "Forward").focus();
  for (const key of ["ArrowLeft", "Enter", "Space", "ArrowRight", "ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  assert.match(await says(page), /^2 of 7/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  assert.match(await says(page), /^3 of 7/);
  assert.match(page.url(), /recursive\.html$/);
});

test("it plays, pauses, and stops by itself at the end", async (t) => {
  const page = await visit(t, "recursive.html");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Play").click();
  await page.clock.runFor(2500);
  await button(page, "Pause").click();
  await page.clock.runFor(5000);
  assert.match(await says(page), /^3 of 7/);
  await button(page, "Play").click();
  await page.clock.runFor(60_000);
  assert.match(await says(page), /^7 of 7/);
  assert.ok(await button(page, "Play").isVisible());
});

test("the disks glide only if motion is welcome", async (t) => {
  for (const [reducedMotion, time] of [["reduce", "0s"], ["no-preference", "0.3s"]]) {
    const page = await visit(t, "recursive.html", { reducedMotion });
    const disk = page.locator(".disk").first();
    assert.equal(await disk.evaluate((it) => getComputedStyle(it).transitionDuration), time);
  }
});
