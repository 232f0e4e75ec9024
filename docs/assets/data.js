// @ts-nocheck
// Loads what Rust has worked out when the book was built. The scripts here solve nothing.
/* global path_to_root */
/* exported loadData */

// A page at a file URL may not fetch JSON, but it may load a script.
function loadData(name) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${path_to_root}data/${name}.js`;
    script.addEventListener("load", () => resolve(script.value));
    script.addEventListener("error", () => reject(new Error(`Could not load ${script.src}.`)));
    document.head.append(script);
  });
}
