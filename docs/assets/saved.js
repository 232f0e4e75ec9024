// What the reader's browser keeps between visits.
/* exported Saved */

// A browser may forbid storage. Then a choice lasts for one page, as it does in an iframe.
class Saved {
  /**
   * @template Result
   * @param {(storage: Storage) => Result} action
   */
  static #use(action) {
    try {
      return document.documentElement.matches(".embedded") ? null : action(localStorage);
    } catch {
      return null;
    }
  }

  /**
   * The text that is saved under this key, or null.
   * @param {string} key
   */
  static get(key) {
    return Saved.#use((storage) => storage.getItem(key));
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  static set(key, text) {
    Saved.#use((storage) => storage.setItem(key, text));
  }
}
