// Starts practice on the pages that have it, and marks the links to solved exercises. The rest is in
// the folder practice/, so that other pages download none of it.
/* global loadData, path_to_root */
{
  const markSolved = () => {
    /** @type {(string | undefined)[]} */
    let solved = [];
    try {
      solved = Object.keys(localStorage).map((key) => key.match(/^hanoi-solved\/(.+)\//)?.[1]);
    } catch {
      // A browser may forbid storage. Then nothing is marked.
    }
    for (const link of document.querySelectorAll("a")) {
      const words = link.pathname.match(/\/exercises\/\d+-([^/]+)\//)?.[1];
      const isSolved = words !== undefined && solved.includes(words) && link.matches(".sidebar a, main td a");
      link.classList.toggle("solved", isSolved);
    }
  };

  /**
   * Returns why it cannot.
   * @param {HTMLElement[]} boxes
   */
  const start = async (boxes) => {
    if (location.protocol === "file:") {
      return "To practise in this page, the book must come from a web server, and not from files. In the project's folder, type: cargo xtask book --serve --open";
    }
    const parts = await loadData("practice");
    if (!parts.hasJudge) {
      return "This copy of the book was built without practice in the page. Use a terminal.";
    }
    const { setUp } = await import(new URL(`${path_to_root}practice/main.js`, location.href).href);
    await Promise.all(boxes.map((box) => setUp(box, parts)));
  };

  const boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".practice")]);
  if (boxes.length > 0 && !location.pathname.endsWith("print.html")) {
    const say = (/** @type {string | undefined} */ textContent) => {
      // An example is still there to be read.
      for (const box of textContent ? boxes.filter((box) => box.dataset.goal || !box.dataset.in) : []) {
        box.prepend(
          Object.assign(document.createElement("p"), { role: "status", className: "practice-note", textContent }),
        );
        box.parentElement?.querySelector("details.terminal")?.setAttribute("open", "");
      }
    };
    start(boxes).then(say, () =>
      say("A part of this page could not be downloaded. Reload the page to practise in it."),
    );
  }
  markSolved();
  addEventListener("hanoi-solved", markSolved);
}
