// @ts-nocheck
// The buttons on blocks of code: to copy, and to see the whole program behind an excerpt.
/* global ClipboardJS, hljs */

/** Colours a block of code. Our variable `from` is a keyword only in Python. @param {Element} code */
function highlight(code) {
  if (!code.matches(".hljs")) {
    hljs.highlightBlock(code);
  }
  for (const word of code.querySelectorAll("code:not(.language-python) .hljs-keyword")) {
    word.classList.toggle("hljs-keyword", word.textContent !== "from");
  }
}

{
  const button = (label) =>
    Object.assign(document.createElement("button"), { type: "button", textContent: label });

  const copyButton = (label, text) => {
    const copy = button(label);
    copy.ariaLive = "polite";
    const answer = (message) => {
      copy.textContent = message;
      copy.focus();
      setTimeout(() => (copy.textContent = label), 1500);
    };
    new ClipboardJS(copy, { text: () => `${text.trimEnd()}\n` })
      .on("success", () => answer("Copied"))
      .on("error", () => answer("Could not copy"));
    return copy;
  };

  const commandsIn = (transcript) =>
    transcript
      .split("\n")
      .filter((line) => line.startsWith("$ "))
      .map((line) => line.slice(2))
      .join("\n");

  const addBar = (pre, ...parts) => {
    const bar = Object.assign(document.createElement("div"), { className: "code-bar" });
    bar.append(...parts);
    pre.before(bar);
  };

  const addWholeProgram = (program, excerpt) => {
    const whole = document.createElement("pre");
    const code = whole.appendChild(excerpt.querySelector("code").cloneNode());
    code.textContent = program.dataset.whole;
    code.classList.remove("hljs");
    highlight(code);
    excerpt.classList.add("excerpt");

    const toggle = button("Show all");
    toggle.addEventListener("click", () => {
      const showsAll = program.classList.toggle("shows-all");
      toggle.textContent = showsAll ? "Show excerpt" : "Show all";
      showsAll ? toggle.parentElement.after(whole) : whole.remove();
    });
    const copy = copyButton("Copy program", program.dataset.whole);
    addBar(excerpt, program.querySelector("p"), toggle, copy);
  };

  // mdBook's script has done most of that, but it is not there in an iframe.
  document.querySelectorAll("pre > code").forEach(highlight);

  for (const code of document.querySelectorAll("pre > code")) {
    const pre = code.parentElement;
    const program = pre.closest(".program");
    const caption = pre.previousElementSibling;
    if (program?.querySelector("pre") === pre) {
      addWholeProgram(program, pre);
    } else if (code.matches(".language-console")) {
      addBar(pre, copyButton("Copy commands", commandsIn(code.textContent)));
    } else {
      // A short caption, such as the name of the file, shares its line with the button.
      const beside = program || /^(From )?\S+:$/.test(caption?.textContent) ? [caption] : [];
      addBar(pre, ...beside, copyButton("Copy", code.textContent));
    }
  }
}
