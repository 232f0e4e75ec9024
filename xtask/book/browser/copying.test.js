import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { LANGUAGES, choose, chromiumTest, hosted, visit } from "./book.js";

const open = (t, name) => visit(t, hosted(name), { permissions: ["clipboard-read"] });

async function copy(page, within, name) {
  await within.getByRole("button", { name, exact: true }).first().click();
  return page.evaluate(() => navigator.clipboard.readText());
}

chromiumTest("the program and the commands copied from each pane run", async (t) => {
  const page = await open(t, "explicit-stack.html");
  const folder = mkdtempSync(join(tmpdir(), "copied-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const language of LANGUAGES) {
    await choose(page, "First", language);
    const pane = page.locator(`[data-language=${language}]`).first();
    const name = await pane.getByText("To run it").locator("code").textContent();
    writeFileSync(join(folder, name), await copy(page, pane, "Copy program"));
    const printed = execSync(await copy(page, pane, "Copy"), { cwd: folder, encoding: "utf8" });
    assert.match(printed, /^(Move disk \d from . to .\n){6}Move disk 1 from A to C\n$/, language);
  }
});

test("a pane switches between the excerpt and the whole program", async (t) => {
  const pane = (await visit(t, "recursive.html")).locator("[data-language=cpp]").first();
  assert.doesNotMatch(await pane.innerText(), /int main/);
  await pane.getByRole("button", { name: "Show all" }).click();
  assert.match(await pane.innerText(), /#include <iostream>[^]*void move_tower[^]*int main/);
  await pane.getByRole("button", { name: "Show excerpt" }).click();
  assert.doesNotMatch(await pane.innerText(), /int main/);
});

chromiumTest("copying a console block copies only its commands", async (t) => {
  const page = await open(t, "c.html");
  const commands = await copy(page, page, "Copy commands");
  assert.equal(commands, "gcc -std=c11 recursive.c -o recursive\n./recursive 3\n");
});
