// A worker that runs one case, with the little of Node.js that an exercise needs. The book's build
// makes it a plain script, because only that can load the program with `importScripts`.
/* global importScripts */

import { Outbox, STOP } from "./outbox.js";

/** What Node.js has, and this page has not. */
const LACKING = ["require", "module", "exports", "global", "Buffer", "setImmediate", "__dirname", "__filename"];
const LONGEST_VALUE = 40;

/**
 * @param {unknown} value
 * @returns {string}
 */
function show(value) {
  if (typeof value === "bigint") {
    return `${value}n`;
  }
  if (typeof value === "function") {
    return value.name || "function";
  }
  const isData = Array.isArray(value) || value?.constructor === Object;
  try {
    return isData ? JSON.stringify(value, (_, part) => (typeof part === "bigint" ? show(part) : part)) : String(value);
  } catch {
    // It may contain itself.
    return "[object]";
  }
}

/** @param {Outbox} outbox */
function addProcess(outbox) {
  const lack = (/** @type {string} */ name) => {
    outbox.end({ kind: "lack", name });
    throw STOP;
  };
  /** @type {(name: string, parts: object) => object} */
  const withOnly = (name, parts) =>
    new Proxy(parts, {
      get: (_, key) => (key in parts || typeof key === "symbol" ? Reflect.get(parts, key) : lack(`${name}.${key}`)),
    });
  const stream = (/** @type {Printed["kind"]} */ kind) =>
    withOnly(`process.${kind}`, { write: (/** @type {unknown} */ text) => outbox.send({ kind, text: String(text) }) });
  /** @type {(kind: Printed["kind"]) => (first?: unknown, ...values: unknown[]) => void} */
  const logger =
    (kind) =>
    (...values) => {
      const fill = (/** @type {string} */ hole) => (values.length > 0 ? show(values.shift()) : hole);
      const first = values.splice(0, 1).map((value) => show(value).replace(/%[sdioO]/g, fill));
      outbox.send({ kind, text: `${[...first, ...values.map(show)].join(" ")}\n` });
    };
  const [log, error] = [logger("stdout"), logger("stderr")];
  Object.assign(console, { log, info: log, debug: log, dir: log, table: log, error, warn: error });

  /** @type {{ exitCode: number, [part: string]: unknown }} */
  const process = {
    argv: ["node", "exercise.js", outbox.job.input],
    exitCode: 0,
    stdout: stream("stdout"),
    stderr: stream("stderr"),
    exit(status = process.exitCode) {
      outbox.end({ kind: "end", ending: { status: status | 0 } });
      throw STOP;
    },
  };
  Object.assign(self, { process: withOnly("process", process) });
  for (const name of LACKING) {
    Object.defineProperty(self, name, { get: () => lack(name), configurable: true });
  }
  return process;
}

/**
 * Node.js ends when no timer is left. Returns a function that checks for that.
 * @param {() => void} end
 */
function watchTimers(end) {
  const { setTimeout, setInterval, clearTimeout } = self;
  const running = new Set();
  // The first of these comes after the code that is running, and the second after a promise that it has rejected.
  const endIfIdle = () => setTimeout(() => setTimeout(() => running.size === 0 && end()));
  /** @type {(start: typeof setTimeout) => (action: Function, delay?: number, ...values: unknown[]) => number} */
  const watched =
    (start) =>
    (action, delay, ...values) => {
      const timer = start(() => {
        if (start === setTimeout) {
          running.delete(timer);
        }
        action(...values);
        endIfIdle();
      }, delay);
      running.add(timer);
      return timer;
    };
  const clear = (/** @type {number} */ timer) => running.delete(timer) && clearTimeout(timer);
  const starts = { setTimeout: watched(setTimeout), setInterval: watched(setInterval) };
  Object.assign(self, starts, { clearTimeout: clear, clearInterval: clear });
  return endIfIdle;
}

/**
 * What instrument.js calls.
 * @param {Outbox} outbox
 */
function addTrace(outbox) {
  const short = (/** @type {unknown} */ value) => show(value).replace(new RegExp(`^(.{${LONGEST_VALUE}})[^]+`), "$1…");
  /** The parent of each frame. */
  const parents = [0];
  let current = 0;
  const $trace = {
    /** @type {(line: number, name: string, values: unknown[]) => number} */
    call(line, name, values) {
      const parent = current;
      current = parents.push(parent) - 1;
      outbox.send({ kind: "call", frame: current, parent, line, text: `${name}(${values.map(short).join(", ")})` });
      return current;
    },
    /** @type {(frame: number, line: number) => void} */
    line(frame, line) {
      current = frame;
      outbox.send({ kind: "line", frame, line });
    },
    /** @type {(frame: number, value: unknown) => unknown} */
    leave(frame, value) {
      current = parents[frame];
      outbox.send({ kind: "return", frame, text: value === undefined ? null : short(value) });
      return value;
    },
  };
  Object.assign(self, { $trace, $frame: 0 });
}

onmessage = (/** @type {MessageEvent<Job>} */ { data: job }) => {
  const program = URL.createObjectURL(new Blob([job.source], { type: "text/javascript;charset=utf-8" }));
  const outbox = new Outbox(job);
  /** @type {(error: any, lineOfTheEvent: number | null) => void} */
  const crash = (error, lineOfTheEvent) => {
    // The nearest call in the reader's own file is more use than a line of this one.
    const line = parseInt(String(error?.stack).split(`${program}:`)[1]) || lineOfTheEvent;
    if (!outbox.hasEnded) {
      outbox.send({ kind: "stderr", text: `exercise.js, line ${line ?? "?"}:\n${error}\n` });
      outbox.end({ kind: "end", ending: { status: 1 }, error: { line, text: String(error) } });
    }
  };
  addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.error ?? event.message, event.lineno);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    crash(event.reason, null);
  });
  const process = addProcess(outbox);
  addTrace(outbox);
  watchTimers(() => outbox.end({ kind: "end", ending: { status: process.exitCode | 0 } }))();
  importScripts(program);
};
