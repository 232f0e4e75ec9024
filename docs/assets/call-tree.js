// @ts-nocheck
// Draws the tree of calls in an <svg>. The first call is 1, and call i makes calls 2i and 2i + 1.
/* exported drawCallTree */

/** `current` is the call that runs, or null. `started` is the set of calls that have started. */
function drawCallTree(svg, disks, current, started) {
  const depthOf = (call) => 31 - Math.clz32(call);
  const place = (call) => {
    const depth = depthOf(call);
    return [(330 * (call - 2 ** depth + 0.5)) / 2 ** depth, 12 + (147 * depth) / disks];
  };
  const path = [];
  for (let call = current; call > 0; call >>= 1) {
    path.unshift(call);
  }
  const edges = [];
  const nodes = [];
  for (let call = 2 ** (disks + 1) - 1; call > 0; call--) {
    const [x, y] = place(call);
    const state = path.includes(call) ? "open" : started.has(call) ? "finished" : "later";
    if (call > 1) {
      edges.push(`<path class="${state}" d="M${place(call >> 1)}L${x},${y}"/>`);
    }
    // A row of more than 16 calls has no room for circles.
    if (state === "open" || depthOf(call) <= 4) {
      nodes.push(`<g class="${state}"><circle cx="${x}" cy="${y}" r="9"/>
        <text x="${x}" y="${y + 4}">${disks - depthOf(call)}</text></g>`);
    }
  }
  svg.innerHTML = [...edges, ...nodes].join("");
  const turns = path.slice(1).map((call) => (call % 2 === 0 ? "first" : "second"));
  svg.ariaLabel = current
    ? ["The outermost call", ...turns.map((turn) => `its ${turn} inner call`)].join(", then ")
    : "No call is running";
}
