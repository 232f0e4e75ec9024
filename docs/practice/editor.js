// The editor, which is CodeMirror. The book's build puts its packages into this file.

import * as commands from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import * as syntax from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @type {Record<string, import("@codemirror/state").Extension>} */
const LANGUAGES = {
  python: [pythonLanguage, syntax.indentUnit.of("    ")],
  javascript: [javascriptLanguage, syntax.indentUnit.of("  ")],
};

/** With these names, the code has the colours of the listings in every theme. */
const COLOURS = syntax.HighlightStyle.define([
  { tag: tags.keyword, class: "hljs-keyword" },
  { tag: tags.string, class: "hljs-string" },
  { tag: tags.comment, class: "hljs-comment" },
  { tag: [tags.number, tags.bool, tags.null], class: "hljs-number" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "hljs-title" },
]);

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMark = StateEffect.define();

/** The one marked line. Any edit removes the mark. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMark))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;

  /** @param {{ text: string, language: string, label: string, onEdit: (text: string) => void }} settings */
  constructor({ text, language, label, onEdit }) {
    this.#view = new EditorView({
      doc: text,
      extensions: [
        LANGUAGES[language],
        syntax.syntaxHighlighting(COLOURS),
        syntax.indentOnInput(),
        syntax.codeFolding({ placeholderText: "Read the number of disks (show the code)" }),
        lineNumbers(),
        EditorView.lineWrapping,
        markedLine,
        commands.history(),
        keymap.of([...commands.defaultKeymap, ...commands.historyKeymap, commands.indentWithTab]),
        EditorState.tabSize.of(4),
        EditorView.editorAttributes.of({ class: "hljs" }),
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit(this.text)),
      ],
    });
    this.element = this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** This is an edit like any other, so it can be undone. It changes only the part that differs. */
  set text(text) {
    const old = this.text;
    const shorter = Math.min(old.length, text.length);
    let [start, end] = [0, 0];
    while (start < shorter && old[start] === text[start]) start++;
    while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
    const changes = { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
    this.#view.dispatch({ changes, annotations: commands.isolateHistory.of("full") });
  }

  /**
   * Returns whether it has changed anything.
   * @param {"undo" | "indentMore" | "indentLess"} command
   */
  do(command) {
    this.#view.focus();
    return commands[command](this.#view);
  }

  /**
   * Folds these lines, if the program still has them.
   * @param {string} lines
   */
  fold(lines) {
    const start = this.text.indexOf(lines);
    if (start >= 0 && lines !== "") {
      const range = { from: start + lines.search(/\S/), to: start + lines.length };
      this.#view.dispatch({ effects: syntax.foldEffect.of(range) });
    }
  }

  /**
   * @param {number | null | undefined} line From 1. With none, the mark is removed.
   * @param {"running" | "error"} kind
   */
  mark(line, kind = "running") {
    const { state } = this.#view;
    const start = line && line <= state.doc.lines ? state.doc.line(line).from : null;
    const marks = start === null ? [] : [Decoration.line({ class: kind }).range(start)];
    /** @type {StateEffect<unknown>[]} */
    const effects = [setMark.of(Decoration.set(marks))];
    if (start !== null) {
      syntax.foldedRanges(state).between(start, start, (from, to) => {
        effects.push(syntax.unfoldEffect.of({ from, to }));
      });
    }
    this.#view.dispatch({ effects });
    this.reveal(line);
  }

  /**
   * Scrolls the editor to a line, but not the page.
   * @param {number | null | undefined} line
   */
  reveal(line) {
    const view = this.#view;
    const scroll = () => {
      if (line && line <= view.state.doc.lines) {
        const { top, bottom } = view.lineBlockAt(view.state.doc.line(line).from);
        const { scrollTop, clientHeight } = view.scrollDOM;
        if (top < scrollTop || bottom + view.defaultLineHeight > scrollTop + clientHeight) {
          view.scrollDOM.scrollTop = (top + bottom - clientHeight) / 2;
        }
      }
    };
    view.requestMeasure({ read: () => {}, write: scroll });
  }
}
