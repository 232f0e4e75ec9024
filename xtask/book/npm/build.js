// Puts the packages from npm into a built book: node build.js SITE

import { buildSync } from "esbuild";
import { appendFileSync, cpSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const site = process.argv[2];
const practice = join(site, "practice");

/** @type {[string, "esm" | "iife"][]} */
const BUNDLES = [
  ["editor.js", "esm"],
  ["instrument.js", "esm"],
  ["node.js", "iife"],
];
const packages = new Set();
for (const [file, format] of BUNDLES) {
  const path = join(practice, file);
  const settings = { bundle: true, minify: true, allowOverwrite: true, nodePaths: ["node_modules"] };
  const { metafile } = buildSync({ ...settings, entryPoints: [path], outfile: path, format, metafile: true });
  Object.keys(metafile.inputs).forEach((input) => packages.add(input.match(/^node_modules\/((@[^/]+\/)?[^/]+)/)?.[1]));
}

for (const name of [...packages].filter(Boolean).sort()) {
  const folder = join("node_modules", name);
  const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) {
    throw new Error(`${name} has no licence file`);
  }
  appendFileSync(
    join(site, "licences.txt"),
    `\n==== ${name} ${version} ====\n\n${readFileSync(join(folder, licence))}`,
  );
}

for (const file of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]) {
  // Some web servers do not know .mjs, and a browser then refuses the file.
  cpSync(join("node_modules/pyodide", file), join(practice, "pyodide", file.replace(".mjs", ".js")));
}
