import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PAGES, SCREENS, address, choose, chromiumTest, site, visit } from "./book.js";

const WITH_PARTS = PAGES.filter(
  (name) => !name.includes("/") && readFileSync(new URL(name, site)).includes("<div data-part="),
);
const { listings } = JSON.parse(readFileSync(new URL("listings.json", site)));

/** Runs in the page. With each pair of languages: what is out of place, side by side or else in turns. */
function misplaced(isWide) {
  const faults = [];
  const box = (element) => element.getBoundingClientRect();
  const pick = (menu, id) => {
    menu.value = id;
    menu.dispatchEvent(new Event("change"));
  };
  const check = (group, pair) => {
    const [ones, others] = pair.map((id) => [...group.querySelectorAll(`[data-language=${id}] [data-part]`)]);
    ones.forEach((one, row) => {
      const [other, next] = [others[row], ones[row + 1]];
      // Below the title is the code, or the sentence that stands in its place.
      const [code, otherCode] = [one, other].map((part) => box(part.querySelector(":scope > :not(.part-title)")));
      const rules = {
        "same part": one.dataset.part === other.dataset.part,
        beside: !isWide || (Math.abs(code.top - otherCode.top) < 1 && code.right <= otherCode.left),
        "in turn": isWide || box(one).bottom <= box(other).top + 1,
        "above the next": !next || Math.max(box(one).bottom, box(other).bottom) <= box(next).top + 1,
        "notes under the code": [...one.querySelectorAll("pre + ul")].every((it) => box(it).top - code.bottom < 25),
      };
      const broken = Object.keys(rules).filter((rule) => !rules[rule]);
      faults.push(...broken.map((rule) => `${pair}, ${one.dataset.part}: ${rule}`));
    });
  };
  const groups = [...document.querySelectorAll(".listings:has([data-part])")];
  const menus = groups[0].querySelectorAll("select");
  const ids = [...menus[0].options].map((option) => option.value);
  ids.forEach((first, index) => {
    for (const second of ids.slice(index + 1)) {
      pick(menus[0], first);
      pick(menus[1], second);
      groups.forEach((group) => check(group, [first, second]));
    }
  });
  return faults;
}

test("on a laptop, each part starts at one height in all 21 pairs, with its notes under its code", async (t) => {
  const page = await visit(t, "index.html", SCREENS[1]);
  assert.ok(WITH_PARTS.length >= 14);
  for (const name of WITH_PARTS) {
    await page.goto(address(name));
    assert.deepEqual(await page.evaluate(misplaced, true), [], name);
  }
});

test("a wide frame does the same, and on a phone the languages take turns, each with its name", async (t) => {
  assert.deepEqual(await (await visit(t, "embed/observer.html", { width: 950 })).evaluate(misplaced, true), []);
  const page = await visit(t, "observer.html", SCREENS[0]);
  assert.deepEqual(await page.evaluate(misplaced, false), []);
  await choose(page, "First", "Python");
  const titles = page.locator("[open] [data-part=interface] .part-title:visible");
  const names = (all) => all.sort((a, b) => a.offsetTop - b.offsetTop).map((it) => it.lastChild.innerText);
  assert.deepEqual(await titles.evaluateAll(names), ["Python", "JavaScript"]);
});

chromiumTest("on paper the parts are side by side in landscape, and take turns in portrait", async (t) => {
  for (const [width, isWide] of [
    [965, true],
    [703, false],
  ]) {
    const page = await visit(t, "observer.html", { width });
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await page.evaluate(misplaced, isWide), []);
  }
});

test("the parts hold every line of the excerpt, in order", async (t) => {
  const page = await visit(t, "index.html");
  const filled = (text) => text.split("\n").filter((line) => line.trim());
  for (const name of ["board", "observer", "three-pairs"]) {
    await page.goto(address(`embed/${name}.html`));
    for (const { language, excerpt } of listings.filter((listing) => listing.name === name)) {
      const parts = await page.locator(`[data-language=${language}] [data-part] pre`).allTextContents();
      assert.deepEqual(filled(parts.join("\n")), filled(excerpt), `${name} in ${language}`);
    }
  }
});

test("Show all has the program in one piece, and the other language stays beside its top", async (t) => {
  const page = await visit(t, "embed/observer.html");
  const [rust, cpp] = ["rust", "cpp"].map((id) => page.locator(`[data-language=${id}] pre:visible:not(.commands *)`));
  await page.getByRole("button", { name: "Show all" }).first().click();
  assert.match(await rust.innerText(), /trait Observer[^]*fn main/);
  assert.ok(Math.abs((await rust.boundingBox()).y - (await cpp.first().boundingBox()).y) < 60);
  await page.getByRole("button", { name: "Show excerpt" }).click();
  assert.deepEqual(await page.evaluate(misplaced, true), []);
});

chromiumTest("without scripts the code is whole, and the notes have the titles of their parts", async (t) => {
  const page = await visit(t, "observer.html", { javaScriptEnabled: false });
  const pane = page.locator("[data-language=rust]").first();
  const { excerpt } = listings.find(({ name, language }) => name === "observer" && language === "rust");
  assert.equal((await pane.locator("pre").first().textContent()).trimEnd(), excerpt);
  assert.ok(await pane.locator("[data-part=interface] strong").first().isVisible());
});
