import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, SOLVERS, choose, hosted, languages, shown, visit } from "./book.js";

test("under a sub-path search works", async (t) => {
  const page = await visit(t, hosted("exercises/01-base-case/README.html"));
  await page.keyboard.press("s");
  await page.keyboard.type("induction");
  await page.locator("#mdbook-searchresults a").first().click();
  await page.waitForURL((url) => url.href.startsWith(hosted("costs.html")));
});

test("the iframes of the example show what they ask for, and save nothing", async (t) => {
  const page = await visit(t, hosted("examples/embed.html"));
  await page.evaluate(() => localStorage.setItem("hanoi-languages", "c,csharp"));
  await page.reload();
  const [listings, board] = page.mainFrame().childFrames();
  const [left, right] = await shown(listings);
  assert.deepEqual([left.language, right.language, left.y], ["java", "python", right.y]);
  await choose(listings, "First", "Rust");
  assert.deepEqual(await languages(listings), ["rust", "python"]);
  assert.equal(await page.evaluate(() => localStorage.getItem("hanoi-languages")), "c,csharp");
  await board.getByText("Moves made: 0").waitFor();
  await board.getByRole("button", { name: "Forward" }).click();
  assert.match(await board.getByRole("status").textContent(), /^1 of /);
  assert.deepEqual(await languages(board, ".stepper .listings"), ["rust", "cpp"]);
});

test("an unknown language in the address is named, as text", async (t) => {
  const page = await visit(t, "embed/const-count.html?first=<b>cobol&second=rust");
  assert.deepEqual(await languages(page), ["cpp", "rust"]);
  assert.match(await page.locator(".notice").textContent(), /no language called "<b>cobol"/);
});

test("a board names an unknown language too, at the top of its frame", async (t) => {
  const page = await visit(t, "embed/recursive-board.html?first=cobol");
  const [notice, board] = [await page.locator(".notice").boundingBox(), await page.locator(".stepper").boundingBox()];
  assert.ok(notice.y >= 0 && notice.y + notice.height <= board.y);
});

test("a name that an address cannot hold gets the list of ids", async (t) => {
  const page = await visit(t, "embed/recursive.html?first=C++&second=C#");
  assert.match(await page.locator(".notice").textContent(), /ids: rust, c, cpp, csharp/);
});

test("with second=none, a frame shows one language at full width, also after a choice and a reload", async (t) => {
  for (const [name, group] of [["recursive", ".listings"], ["recursive-board", ".stepper .listings"]]) {
    const page = await visit(t, `embed/${name}.html?first=cpp&second=none`, { width: 1000 });
    const panes = await shown(page, group);
    assert.deepEqual(panes.map(({ language, width }) => [language, width > 950]), [["cpp", true]]);
    await page.locator(group).getByRole("combobox").selectOption("python");
    await page.reload();
    assert.deepEqual(await languages(page, group), ["python"]);
    await page.goto(await page.locator("a.lesson").evaluate((link) => link.href));
    assert.deepEqual([await languages(page), await page.locator(".notice").count()], [["python"], 0]);
  }
});

test("a frame passes its languages on to the whole lesson", async (t) => {
  const page = await visit(t, "embed/callback.html?first=Java&second=python");
  await choose(page, "Second", "C");
  await page.goto(await page.getByRole("link", { name: "Read the whole lesson" }).evaluate((link) => link.href));
  assert.deepEqual(await languages(page), ["java", "c"]);
});

test("a frame with a language in its address does not scroll the page around it", async (t) => {
  const page = await visit(t, hosted("examples/embed.html"));
  await page.evaluate(async (src) => {
    document.body.innerHTML = '<div style="height: 3000px"></div>';
    const frame = Object.assign(document.createElement("iframe"), { src });
    await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
  }, hosted("embed/recursive.html#python"));
  assert.deepEqual(await languages(page.mainFrame().childFrames()[0]), ["python", "rust"]);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("the index has every listing, and its paths lead to the files", async () => {
  const { listings } = await (await fetch(hosted("listings.json"))).json();
  assert.equal(listings.filter(({ main }) => main).length, (SOLVERS.length + 1) * LANGUAGES.length);
  const named = (wanted) => listings.filter(({ name }) => name === wanted).map(({ language }) => language);
  for (const name of [...SOLVERS, "callback", "history", "board", "iterator", "observer", "cleanup", "parse", "checked"]) {
    assert.deepEqual(named(name).toSorted(), LANGUAGES.toSorted(), name);
  }
  for (const { path, anchor, commands, excerpt } of listings) {
    const text = await (await fetch(hosted(path))).text();
    assert.ok(commands.length > 0 && /^\S/.test(excerpt), path);
    const parts = [`ANCHOR: ${anchor}`, ...commands, ...excerpt.split("\n")];
    assert.deepEqual(parts.filter((part) => !text.includes(part)), [], path);
  }
});
