// An exercise that the page cannot run. The reader runs it, and pastes the output.
/* global ClipboardJS */

import { button, controls, dataOf, element, givenProgram, saveButton, textArea } from "./dom.js";
import { ask } from "./judge.js";
import { Result, checkLength } from "./result.js";
import { Work } from "./work.js";

/** @param {HTMLElement} box */
export function pasteOutput(box) {
  const data = dataOf(box);
  const work = new Work(`${data.exercise}/${data.in}`);
  const form = pasteForm(data, work, (passed) => (work.isSolved = passed));
  box.append(controls(saveButton(data.file, () => givenProgram(box))), work.warning, form);
}

/**
 * @param {PracticeData} data
 * @param {Work} work
 * @param {(passed: boolean) => void} setMark
 */
export function pasteForm(data, work, setMark) {
  const { goal, in: language, file } = data;
  const [inputs, commands] = [data.inputs.split(" "), data.commands.split("; ")];
  const parts = inputs.map((input) => `output-${input}`);
  const areas = inputs.map(() => textArea(6));
  const isEmpty = element("input", { type: "checkbox" });
  const [current, result] = [element("div"), new Result()];
  areas.forEach((area, index) => work.keep(area, parts[index]));
  current.oninput = () => result.textHasChanged();
  let step = 0;

  const goTo = (/** @type {number} */ index) => {
    step = index;
    isEmpty.checked = false;
    // The program may have changed, so every run builds it again.
    const typed = `${commands.join("\n")} ${inputs[step]}`;
    const copy = button("Copy", () => {});
    new ClipboardJS(copy, { text: () => `${typed}\n` }).on("success", () => (copy.textContent = "Copied"));
    const task = step === 0 ? `Save the program as ${file}, and fix it. Then type:` : "Now type:";
    current.replaceChildren(
      element("p", {}, element("strong", {}, `Run ${step + 1} of ${inputs.length}. `), task),
      element("div", { className: "command" }, element("pre", {}, element("code", { className: "hljs" }, typed)), copy),
      // The tick box is far from Check, so that the second half of a double click cannot land on it.
      ...(inputs[step] === "0" ? [element("label", {}, isEmpty, " It printed nothing")] : []),
      element("label", {}, "Paste the output here", areas[step]),
    );
  };
  const keepTheStep = (/** @type {number} */ index) => {
    work.set("run", index === 0 && areas.every((area) => !area.value) ? null : String(index));
    goTo(index);
  };

  result.addButton("Check", async () => {
    const texts = () => areas.slice(0, step + 1).map((area) => area.value);
    const sent = texts();
    checkLength(sent[step]);
    if ((sent[step].trim() === "") !== isEmpty.checked) {
      const ifSilent = inputs[step] === "0" ? 'tick "It printed nothing"' : "it is not finished yet";
      const empty = `The box is empty. Paste the output there. If your program prints nothing, ${ifSilent}.`;
      return result.say(isEmpty.checked ? "If the program printed nothing, empty the box." : empty);
    }
    result.wait("Checking");
    const verdict = await ask("pasted", { goal, language, texts: sent });
    if (String(texts()) !== String(sent)) {
      return result.say("The text has changed while it was checked. Check it again.");
    }
    if (verdict.passed && step + 1 < inputs.length) {
      keepTheStep(step + 1);
      return result.say(`Run ${step} is right. Now do run ${step + 1}.`);
    }
    setMark(verdict.passed);
    const failing = inputs.indexOf(verdict.input ?? "");
    if (failing >= 0 && failing < step) {
      keepTheStep(failing);
    }
    result.exercise(verdict, data);
  });

  /** @type {(texts: string[], index: number, isSolved: boolean) => void} */
  const setAll = (texts, index, isSolved) => {
    areas.forEach((area, place) => work.set(parts[place], (area.value = texts[place] ?? "") || null));
    keepTheStep(index);
    setMark(isSolved);
    result.clear();
  };
  result.addButton("Start again", async () => {
    const [texts, index, wasSolved] = [areas.map((area) => area.value), step, work.isSolved];
    setAll([], 0, false);
    const undo = button("Undo", () => setAll(texts, index, wasSolved));
    result.say(`The boxes are empty again${wasSolved ? ", and the mark as solved is gone" : ""}. `, undo);
  });

  const lastWithText = Math.max(
    0,
    areas.findLastIndex((area) => area.value),
  );
  goTo(Math.min(Number(work.get("run") ?? lastWithText) || 0, inputs.length - 1));
  return element("div", { className: "paste" }, current, result.element);
}
