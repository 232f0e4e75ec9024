// The Tower of Hanoi, written to a log that is always closed.
//
//     node cleanup.js 3

const MAX_DISKS = 64;

// ANCHOR: solve
const MAX_WAITING = 1000;

class Log {
  #out;
  #text = "";

  constructor(out) {
    this.#out = out;
  }

  add(disk, from, to) {
    this.#text += `Move disk ${disk} from ${from} to ${to}\n`;
    if (this.#text.length > MAX_WAITING) {
      this.#out.write(this.#text);
      this.#text = "";
    }
  }

  close() {
    this.#out.write(this.#text);
    this.#text = "";
  }
}

function solve(disks, isStuck) {
  const log = new Log(process.stdout);
  try {
    if (disks === 0) {
      return;
    }
    moveTower(disks - 1, "A", "B", "C", log);
    if (isStuck) {
      throw new Error("the largest disk is stuck");
    }
    log.add(disks, "A", "C");
    moveTower(disks - 1, "B", "C", "A", log);
  } finally {
    log.close();
  }
}
// ANCHOR_END: solve

function moveTower(disks, from, to, spare, log) {
  if (disks === 0) {
    return;
  }
  moveTower(disks - 1, from, spare, to, log);
  log.add(disks, from, to);
  moveTower(disks - 1, spare, to, from, log);
}

// ANCHOR: example
function example() {
  try {
    solve(3, true);
  } catch (error) {
    console.log(`Stopped: ${error.message}`);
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
  solve(disks, false);
}
