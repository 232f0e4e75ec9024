// Sends a worker's messages about one run, and ends the run at a limit.

/** One at a time, no output is lost if the program then hangs. But a great many go faster together. */
const SENT_AT_ONCE = 3000;
const BATCH = 500;

/** It is thrown through the program, to stop it. */
export const STOP = new Error("The run has ended.");

export class Outbox {
  hasEnded = false;
  #used = { stdout: 0, stderr: 0, events: 0, messages: 0 };
  /** @type {FromWorker[]} */
  #waiting = [];

  /** @param {Job} job */
  constructor(job) {
    this.job = job;
  }

  /**
   * Throws `STOP` if the run is over.
   * @param {TraceEvent | Printed} message
   */
  send(message) {
    const { mostBytes, mostEvents } = this.job;
    if (message.kind === "stdout" || message.kind === "stderr") {
      if ((this.#used[message.kind] += message.text.length) > mostBytes) {
        this.end({ kind: "end", ending: { afterBytes: mostBytes } });
      }
    } else if (++this.#used.events > mostEvents) {
      this.end({ kind: "enough-events" });
    }
    if (this.hasEnded) {
      throw STOP;
    }
    this.#waiting.push(message);
    if (++this.#used.messages <= SENT_AT_ONCE || this.#waiting.length >= BATCH) {
      postMessage(this.#waiting.splice(0));
    }
  }

  /**
   * Only the first end counts.
   * @param {End} end
   */
  end(end) {
    if (!this.hasEnded) {
      postMessage([...this.#waiting, end]);
    }
    this.hasEnded = true;
  }
}
