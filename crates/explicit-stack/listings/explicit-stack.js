// The Tower of Hanoi with the call stack kept by hand.
//
//     node explicit-stack.js 3

const MAX_DISKS = 64;

// ANCHOR: solve
function solve(disks) {
  const stack = [["tower", disks, "A", "C", "B"]];
  while (stack.length > 0) {
    const [kind, n, from, to, spare] = stack.pop();
    if (kind === "disk") {
      console.log(`Move disk ${n} from ${from} to ${to}`);
    } else if (n > 0) {
      // Last in, first out: the steps go in backwards.
      stack.push(["tower", n - 1, spare, to, from]);
      stack.push(["disk", n, from, to]);
      stack.push(["tower", n - 1, from, spare, to]);
    }
  }
}
// ANCHOR_END: solve

const text = process.argv[2] ?? "3";
const disks = Number(text);
if (!/^[0-9]+$/.test(text) || disks > MAX_DISKS) {
  console.error(`Give 0 to ${MAX_DISKS} disks.`);
  process.exit(1);
}
solve(disks);
