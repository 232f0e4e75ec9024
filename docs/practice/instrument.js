// Reads the reader's JavaScript, and adds the calls that trace it. No line changes its number.
// The book's build puts the packages into this file.

import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";

/** @typedef {import("acorn").AnyNode} Code */

const treeOf = (/** @type {string} */ source, /** @type {"script" | "module"} */ sourceType) =>
  parse(source, { ecmaVersion: "latest", locations: true, preserveParens: true, sourceType });

/**
 * @param {string} source
 * @returns {End | null} Why the page cannot start it.
 */
export function check(source) {
  try {
    treeOf(source, "script");
    return null;
  } catch (error) {
    try {
      treeOf(source, "module");
      return { kind: "lack", name: "modules (import, export, or await outside a function)" };
    } catch {
      const { loc, message } = /** @type {Error & { loc?: import("acorn").Position }} */ (error);
      const line = loc?.line ?? 1;
      const text = `exercise.js, line ${line}:\n${source.split("\n")[line - 1]}\nSyntaxError: ${message}`;
      return { kind: "syntax-error", toolchain: "JavaScript", message: text.replace(/ \(\d+:\d+\)$/, ""), line };
    }
  }
}

/**
 * node.js has `$trace`, and the `$frame` of the code outside all functions.
 * @param {string} source
 */
export function instrument(source) {
  const code = new MagicString(source);
  const textOf = (/** @type {Code} */ node) => source.slice(node.start, node.end);
  const wrap = (/** @type {Code} */ node, /** @type {string} */ before, /** @type {string} */ after) =>
    code.prependRight(node.start, before).appendLeft(node.end, after);
  const markLine = (/** @type {Code} */ node) => `$trace.line($frame, ${node.loc?.start.line});`;

  /** @param {Code} node */
  const valueOf = (node) => {
    const name = node.type === "AssignmentPattern" ? node.left : node.type === "RestElement" ? node.argument : node;
    return name.type === "Identifier" ? name.name : JSON.stringify(textOf(name));
  };

  /**
   * @param {import("acorn").Function} node
   * @param {Code} parent
   */
  const traceFunction = ({ id, params, body, loc }, parent) => {
    const known = id || ("id" in parent && parent.id) || ("key" in parent && parent.key);
    const values = `${JSON.stringify(known ? textOf(known) : "function")}, [${params.map(valueOf)}]`;
    const enter = `const $frame = $trace.call(${loc?.start.line}, ${values});`;
    if (body.type === "BlockStatement") {
      code.appendLeft(body.start + 1, enter).prependRight(body.end - 1, ";$trace.leave($frame);");
    } else {
      wrap(body, `{${enter} return $trace.leave($frame, `, ");}");
    }
  };

  // Inner nodes come first, so what is added around a node is outside what was added within it.
  fullAncestor(treeOf(source, "script"), (node, _, ancestors) => {
    const parent = /** @type {Code} */ (ancestors.at(-2));
    if (/^(Arrow)?Function(Declaration|Expression)$/.test(node.type)) {
      return traceFunction(/** @type {import("acorn").Function} */ (node), parent);
    }
    if (node.type === "ReturnStatement") {
      node.argument ? wrap(node.argument, " $trace.leave($frame, (", "))") : wrap(node, "$trace.leave($frame);", "");
    }
    const isAStatement = /Statement$|^VariableDeclaration$/.test(node.type) && node.type !== "BlockStatement";
    if (!isAStatement || "directive" in node || parent.type === "LabeledStatement") {
      return;
    }
    if (["Program", "BlockStatement", "SwitchCase"].includes(parent.type)) {
      wrap(node, markLine(node), "");
    } else if (parent.type === "IfStatement" || ("body" in parent && parent.body === node)) {
      wrap(node, `{${markLine(node)}`, "}");
    }
  });
  return code.toString();
}
