// The Tower of Hanoi by a loop over three pairs of towers.
//
//     node three-pairs.js 3

const MAX_DISKS = 64;

// ANCHOR: solve
function solve(disks) {
  const towers = { A: [], B: [], C: [] };
  for (let disk = disks; disk > 0; disk--) {
    towers.A.push(disk);
  }
  // An empty peg takes any disk, as a huge disk would.
  const top = (peg) => towers[peg].at(-1) ?? Infinity;
  // The wrong order would build the tower on B.
  const pairs =
    disks % 2 === 0 ? ["AB", "AC", "BC"] : ["AC", "AB", "BC"];
  for (let i = 0; towers.C.length < disks; i = (i + 1) % 3) {
    let [from, to] = pairs[i];
    if (top(from) > top(to)) {
      [from, to] = [to, from];
    }
    towers[to].push(towers[from].pop());
    console.log(`Move disk ${top(to)} from ${from} to ${to}`);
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
