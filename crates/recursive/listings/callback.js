// The Tower of Hanoi, with each move handed to a function.
//
//     node callback.js 3

const MAX_DISKS = 64;

// ANCHOR: solve
function moveTower(disks, from, to, spare, visit) {
  if (disks === 0) {
    return;
  }
  moveTower(disks - 1, from, spare, to, visit);
  visit({ disk: disks, from, to });
  moveTower(disks - 1, spare, to, from, visit);
}

function printMove({ disk, from, to }) {
  console.log(`Move disk ${disk} from ${from} to ${to}`);
}

function solve(disks) {
  moveTower(disks, "A", "C", "B", printMove);
}
// ANCHOR_END: solve

// ANCHOR: example
function example() {
  let count = 0;
  const robot = (move) => {
    if (move.disk === 3) {
      throw new Error("disk 3 is too heavy");
    }
    count++;
    printMove(move);
  };
  try {
    moveTower(64, "A", "C", "B", robot);
  } catch (error) {
    console.log(`Stopped after ${count} moves: ${error.message}`);
  }
}
// ANCHOR_END: example

const text = process.argv[2] ?? "3";
const disks = Number(text);
if (text === "example") {
  example();
} else if (!/^[0-9]+$/.test(text) || disks > MAX_DISKS) {
  console.error(`Give 0 to ${MAX_DISKS} disks.`);
  process.exit(1);
} else {
  solve(disks);
}
