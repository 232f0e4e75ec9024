// The Tower of Hanoi, read off the bits of each move's number.
//
//     node bit-trick.js 3

const MAX_DISKS = 64;

// ANCHOR: solve
function printMove(disks, k) {
  const bits = k.toString(2);
  const disk = bits.length - bits.lastIndexOf("1");
  // Drop the zeros and the last 1.
  const earlier = k >> BigInt(disk);
  const circle = disk % 2 === disks % 2 ? "ACB" : "ABC";
  const place = Number(earlier % 3n);
  const from = circle[place];
  const to = circle[(place + 1) % 3];
  console.log(`Move disk ${disk} from ${from} to ${to}`);
}

function solve(disks) {
  const last = 2n ** BigInt(disks) - 1n;
  for (let k = 1n; k <= last; k++) {
    printMove(disks, k);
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
