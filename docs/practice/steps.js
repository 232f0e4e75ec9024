// Turns a traced run into the events of a board.

import { MOST_EVENTS } from "./runners.js";

/**
 * `printed` is the length of the output so far.
 * @typedef {BoardEvent & { line: number | null, printed: number, isError?: boolean }} Step
 */

/**
 * @param {Run} run
 * @param {Moves | null} moves What the judge has made of its output.
 * @returns {{ events: Step[], first: number, output: string }} It opens at the event `first`.
 */
export function stepsOf({ log, end }, moves) {
  const frames = new Map([[0, { stack: /** @type {string[]} */ ([]), parent: 0, line: 0 }]]);
  const frameOf = (/** @type {number} */ number) =>
    /** @type {NonNullable<ReturnType<typeof frames.get>>} */ (frames.get(number));
  const moveOnLine = new Map(moves?.steps.map((step) => [step.line, step]));
  const wrongMove = moves?.steps[moves.firstWrong ?? -1];
  /** @type {Step[]} */
  const events = [];
  let [frame, towers] = [frameOf(0), moves?.steps[0].towers ?? null];
  let [output, unfinishedLine, lines, isAtALine] = ["", "", 0, false];
  /** @type {number | null} */
  let first = null;

  const add = (/** @type {string} */ says, /** @type {Partial<Step>} */ more = {}) => {
    const { stack: items, line } = frame;
    events.push({ says, towers, items, marked: items.length - 1, line: line || null, printed: output.length, ...more });
    isAtALine = false;
  };

  /** To run a line and to print are one event. */
  const addPrinted = (/** @type {string} */ text, /** @type {MoveStep | undefined} */ move) => {
    events.length -= Number(isAtALine);
    towers = move?.towers ?? towers;
    const isWrong = move !== undefined && move === wrongMove;
    first ??= isWrong ? events.length : null;
    const says = `Line ${frame.line} prints "${text.slice(0, 80)}".${isWrong ? ` ${move.says}` : ""}`;
    add(says, { moved: move?.moved, refused: move?.refused, isError: isWrong });
  };

  add("The program is about to start.");
  for (const entry of log) {
    if (events.length > MOST_EVENTS) {
      break;
    } else if (entry.kind === "call") {
      const { parent, line, text } = entry;
      frame = { stack: [...frameOf(parent).stack, text], parent, line };
      frames.set(entry.frame, frame);
      add(`Call ${text}.`);
    } else if (entry.kind === "line") {
      frame = Object.assign(frameOf(entry.frame), { line: entry.line });
      add(`Line ${entry.line} runs.`);
      isAtALine = true;
    } else if ("frame" in entry) {
      frame = frameOf(entry.frame);
      add(`${frame.stack.at(-1)} ${entry.kind}s${entry.text === null ? "" : ` ${entry.text}`}.`);
      frame = frameOf(frame.parent);
    } else if (entry.kind === "stderr") {
      output += entry.text;
    } else {
      for (const piece of entry.text.split(/(?<=\n)/)) {
        [output, unfinishedLine] = [output + piece, unfinishedLine + piece];
        if (piece.endsWith("\n")) {
          addPrinted(unfinishedLine.trim(), moveOnLine.get(++lines));
          unfinishedLine = "";
        }
      }
    }
  }

  if (end.kind !== "end" || events.length > MOST_EVENTS) {
    const note = `The program goes on for longer, but only its first ${MOST_EVENTS} events are kept.`;
    events[0].says += ` ${note}`;
    add(note);
  } else if (end.error) {
    first ??= events.length;
    add(`The program crashes: ${end.error.text.slice(0, 200)}`, { line: end.error.line, isError: true });
  } else if (typeof end.ending === "object" && "status" in end.ending) {
    const isUnsolved = moves?.steps.at(-1)?.line === null && moves.steps.length > 1;
    add(isUnsolved ? "The program ends, but the puzzle is not solved." : "The program ends.", { line: null });
  } else {
    add(end.ending === "waiting" ? "The program waits for more input." : "The program is stopped at a limit.");
  }
  return { events, first: first ?? 0, output };
}
