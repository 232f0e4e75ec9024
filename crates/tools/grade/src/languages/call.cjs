// Loads a student's script, and then runs the code of --call in it.
// hanoi-call.txt has the path of the script, and then that code.

const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { inspect } = require("node:util");

const CALL_FAILED = 86;
const [, path, call] = readFileSync(join(__dirname, "hanoi-call.txt"), "utf8").match(/^(.*)\n([^]*)$/);
const word = process.argv.pop();

// Until the top-level code is over, it can neither print nor end the program.
const { exit, stdout } = process;
const errors = [];
const remember = (error) => errors.push(error);
stdout.write = () => true;
process.exit = () => {
  throw new Error("The top-level code ends the program.");
};
process.on("uncaughtException", remember);
import(pathToFileURL(join(__dirname, path))).catch(remember);

process.once("beforeExit", () => {
  delete stdout.write;
  Object.assign(process, { exit, exitCode: 0 });
  process.off("uncaughtException", remember);
  // Without this, console.log prints only 100 items of an array.
  inspect.defaultOptions.maxArrayLength = null;
  try {
    globalThis.hanoiCall(`${call}\n//# sourceURL=--call`, Number(word), word);
  } catch (error) {
    errors.forEach((earlier) => console.error(String(earlier)));
    const lines = String(error?.stack ?? error).split("\n");
    const innermost = lines.find((line) => line.trim().startsWith("at ")) ?? "";
    const isOurs = /--call|hanoiCall|hanoi-call/.test(innermost);
    const isLeftUndefined = errors.length > 0 && error instanceof ReferenceError;
    console.error(lines.filter((line) => !line.includes("node:")).join("\n"));
    process.exitCode = isOurs || isLeftUndefined ? CALL_FAILED : 1;
  }
});
