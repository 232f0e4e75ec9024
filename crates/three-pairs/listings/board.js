// The Tower of Hanoi on a board that refuses an illegal move.
//
//     node board.js 3

const MAX_DISKS = 64;

// ANCHOR: solve
class Board {
  #towers = { A: [], B: [], C: [] };

  constructor(disks) {
    for (let disk = disks; disk > 0; disk--) {
      this.#towers.A.push(disk);
    }
  }

  top(peg) {
    return this.#towers[peg].at(-1);
  }

  apply(from, to) {
    const disk = this.top(from);
    const below = this.top(to);
    if (disk === undefined) {
      return { kind: "emptyPeg", peg: from };
    }
    if (below !== undefined && below < disk) {
      return { kind: "largerOnSmaller", disk, smaller: below };
    }
    this.#towers[to].push(this.#towers[from].pop());
    return { kind: "moved", disk };
  }
}
// ANCHOR_END: solve

// ANCHOR: example
function explain(outcome) {
  switch (outcome.kind) {
    case "moved":
      return `Disk ${outcome.disk} has moved.`;
    case "emptyPeg":
      return `Peg ${outcome.peg} is empty.`;
    case "largerOnSmaller": {
      const { disk, smaller } = outcome;
      return `Disk ${disk} cannot go on disk ${smaller}.`;
    }
  }
}

function example() {
  const board = new Board(3);
  console.log(explain(board.apply("A", "C")));
  console.log(explain(board.apply("A", "C")));
  console.log(explain(board.apply("B", "C")));
}
// ANCHOR_END: example

// Makes and prints the move, if the board allows it.
function tryMove(board, from, to) {
  const { kind, disk } = board.apply(from, to);
  if (kind === "moved") {
    console.log(`Move disk ${disk} from ${from} to ${to}`);
  }
  return kind === "moved";
}

function solve(disks) {
  const board = new Board(disks);
  const odd = ["AC", "AB", "BC"];
  const even = ["AB", "AC", "BC"];
  const pairs = disks % 2 === 1 ? odd : even;
  let turn = 0;
  while (board.top("A") || board.top("B")) {
    const [one, other] = pairs[turn];
    if (!tryMove(board, one, other)) {
      tryMove(board, other, one);
    }
    turn = (turn + 1) % 3;
  }
}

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
