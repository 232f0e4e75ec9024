// The Tower of Hanoi as a generator, which keeps its own stack.
//
//     node generator.js 3

const MAX_DISKS = 64;

// ANCHOR: solve
function* moves(disks, from, to, spare) {
  if (disks === 0) {
    return;
  }
  yield* moves(disks - 1, from, spare, to);
  yield { disk: disks, from, to };
  yield* moves(disks - 1, spare, to, from);
}
// ANCHOR_END: solve

const text = process.argv[2] ?? "3";
const disks = Number(text);
if (!/^[0-9]+$/.test(text) || disks > MAX_DISKS) {
  console.error(`Give 0 to ${MAX_DISKS} disks.`);
  process.exit(1);
}
for (const { disk, from, to } of moves(disks, "A", "C", "B")) {
  console.log(`Move disk ${disk} from ${from} to ${to}`);
}
