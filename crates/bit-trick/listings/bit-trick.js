// The Tower of Hanoi, read off the bits of each move's number.
//
//     node bit-trick.js 3

const MAX_DISKS = 64;

// ANCHOR: solve
function printMove(disks, k) {
  let disk = 1;
  for (; (k & 1n) === 0n; k >>= 1n) {
    disk++;
  }
  const earlier = k >> 1n;
  // The largest disk goes from A to C; neighbours alternate.
  const circuit = (disks - disk) % 2 === 0 ? "ACB" : "ABC";
  const from = circuit[earlier % 3n];
  const to = circuit[(earlier + 1n) % 3n];
  console.log(`Move disk ${disk} from ${from} to ${to}`);
}

function solve(disks) {
  // k is a BigInt, because shifts cut a Number to 32 bits.
  const end = 1n << BigInt(disks);
  for (let k = 1n; k < end; k++) {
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
