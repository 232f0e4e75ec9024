// Makes elements. Text is always put in as text, never as HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export const button = (label, onclick) => element("button", { type: "button", onclick }, label);

/** @param {(Node | string)[]} children */
export const controls = (...children) => element("div", { className: "controls" }, ...children);

/**
 * For output, which the browser must not correct.
 * @param {number} rows
 */
export function textArea(rows) {
  const area = element("textarea", { spellcheck: false, wrap: "off", autocomplete: "off", rows });
  area.setAttribute("autocapitalize", "off");
  area.setAttribute("autocorrect", "off");
  return area;
}

/**
 * @param {string} name
 * @param {() => string} text
 */
export const saveButton = (name, text) =>
  button("Save as a file", () => {
    const href = URL.createObjectURL(new Blob([text()], { type: "application/octet-stream" }));
    element("a", { href, download: name }).click();
  });

/** @param {HTMLElement} box An element of class `practice`. */
export const dataOf = (box) => /** @type {PracticeData} */ (box.dataset);

/** @param {HTMLElement} box */
export const givenProgram = (box) => box.querySelector(":scope > pre code")?.textContent ?? "";
