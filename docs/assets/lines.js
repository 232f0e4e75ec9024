// @ts-nocheck
// Marks lines of the listings: the line that runs, and the counterpart of the line pointed at.
// Each listing's `data-lines` comes from the lines.toml beside it.
/* exported markLines */

/** Gives `mark` to the lines in `group` that have one of these names, and to no others. */
function markLines(group, mark, names) {
  for (const line of group.querySelectorAll("[data-names]")) {
    const isNamed = line.dataset.names.split(" ").some((name) => names.includes(name));
    line.classList.toggle(mark, isNamed);
  }
}

{
  // A range splits the highlighter's elements where they cross the end of a line.
  const takeLine = (code) => {
    const range = new Range();
    range.selectNodeContents(code);
    const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const end = texts.currentNode.data.indexOf("\n");
      if (end >= 0) {
        range.setEnd(texts.currentNode, end + 1);
        break;
      }
    }
    const line = Object.assign(document.createElement("span"), { className: "line" });
    line.append(range.extractContents());
    return line;
  };

  for (const program of document.querySelectorAll(".listings .program")) {
    const code = program.querySelector("pre > code");
    const lines = [];
    while (code.textContent) {
      lines.push(takeLine(code));
    }
    code.replaceChildren(...lines);
    const table = Object.entries(JSON.parse(program.dataset.lines) ?? {});
    lines.forEach((line, index) => {
      const rows = table.filter(([, { start, end }]) => start <= index && index < end);
      if (rows.length > 0) {
        line.dataset.names = rows.map(([name]) => name).join(" ");
        // Tab reaches the first line, and the up and down arrows reach the others.
        line.tabIndex = code.querySelector("[tabindex]") ? -1 : 0;
      }
    });
  }

  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      const names = target.closest("[data-names]")?.dataset.names.split(" ") ?? [];
      for (const group of document.querySelectorAll(".listings")) {
        markLines(group, "counterpart", group.contains(target) ? names : []);
      }
    });
  }

  document.addEventListener("keydown", (event) => {
    const change = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (change && event.target.matches("[data-names]")) {
      const lines = [...event.target.closest("[data-language]").querySelectorAll("[data-names]")];
      lines[lines.indexOf(event.target) + change]?.focus();
      event.preventDefault();
    }
  });
}
