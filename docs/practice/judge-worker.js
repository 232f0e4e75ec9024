// Runs the judge, away from the page, so that a long list does not stop the page.

/** @typedef {{ memory: WebAssembly.Memory, hanoi_buffer(length: number): number, hanoi_answer(): number }} Judge */

/** @type {Judge} */
let judge;

async function load() {
  const response = await fetch("judge.wasm");
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  return /** @type {Judge} */ (instance.exports);
}

/** @param {object} request */
function answer(request) {
  // Half of a character, as from a cut-off paste, is no valid JSON for Rust.
  const json = JSON.stringify(request, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
  const bytes = new TextEncoder().encode(json);
  const buffer = (/** @type {number} */ length) => {
    const address = judge.hanoi_buffer(length);
    return new Uint8Array(judge.memory.buffer, address, length);
  };
  buffer(bytes.length).set(bytes);
  return JSON.parse(new TextDecoder().decode(buffer(judge.hanoi_answer())));
}

onmessage = async ({ data }) => {
  try {
    judge ??= await load();
    postMessage(answer(data));
  } catch (error) {
    postMessage({ error: String(error), hasLoaded: judge !== undefined });
  }
};
