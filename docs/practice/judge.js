// Asks the judge, which is the one that the commands use. messages.d.ts has the requests.

export const DOWNLOAD_FAILED = "A download has failed. Your text is still here. Check your connection, and try again.";

/** @type {Worker | null} */
let worker = null;
/** @type {Promise<unknown>} */
let lastQuestion = Promise.resolve();

/**
 * Questions take turns, because several boxes share one worker.
 * @template {keyof Questions} Kind
 * @param {Kind} kind
 * @param {Questions[Kind][0]} request
 * @returns {Promise<Questions[Kind][1]>}
 */
export function ask(kind, request) {
  const answer = lastQuestion.then(() => send({ kind, ...request }));
  lastQuestion = answer.catch(() => {});
  return answer;
}

/**
 * @param {object} request
 * @returns {Promise<any>}
 */
function send(request) {
  const judge = (worker ??= new Worker(new URL("judge-worker.js", import.meta.url), { type: "module" }));
  return new Promise((resolve, reject) => {
    const fail = (/** @type {string} */ message) => {
      judge.terminate();
      worker = null;
      reject(new Error(message));
    };
    judge.onerror = () => fail(DOWNLOAD_FAILED);
    judge.onmessage = ({ data }) => {
      if (data?.error) {
        fail(data.hasLoaded === false ? DOWNLOAD_FAILED : `The checker has a fault of its own: ${data.error}`);
      } else {
        resolve(data);
      }
    };
    judge.postMessage(request);
  });
}
