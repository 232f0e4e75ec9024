// The Tower of Hanoi by recursion.
//
//     node recursive.js 3

const MAX_DISKS = 64;

// ANCHOR: solve
function moveTower(disks, from, to, spare) {
  if (disks === 0) {
    return;
  }
  moveTower(disks - 1, from, spare, to);
  console.log(`Move disk ${disks} from ${from} to ${to}`);
  moveTower(disks - 1, spare, to, from);
}
// ANCHOR_END: solve

const text = process.argv[2] ?? "3";
const disks = Number(text);
if (!/^[0-9]+$/.test(text) || disks > MAX_DISKS) {
  console.error(`Give 0 to ${MAX_DISKS} disks.`);
  process.exit(1);
}
moveTower(disks, "A", "C", "B");
