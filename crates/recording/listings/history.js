// The Tower of Hanoi, read from a history of saved boards.
//
//     node history.js 3

// Every board stays in memory, and 20 disks make a million.
const MAX_DISKS = 20;

// ANCHOR: solve
function copy(board) {
  return board.map((tower) => [...tower]);
}

function play(disks, from, to, spare, board, history) {
  if (disks === 0) {
    return;
  }
  play(disks - 1, from, spare, to, board, history);
  board[from].pop();
  board[to].push(disks);
  history.push(copy(board));
  play(disks - 1, spare, to, from, board, history);
}

function solve(disks) {
  const board = [[], [], []];
  for (let disk = disks; disk > 0; disk--) {
    board[0].push(disk);
  }
  const history = [copy(board)];
  play(disks, 0, 2, 1, board, history);
  return history;
}
// ANCHOR_END: solve

// One tower got shorter, and one got taller.
function printMove(before, after) {
  const change = (peg) => after[peg].length - before[peg].length;
  const from = [0, 1, 2].find((peg) => change(peg) < 0);
  const to = [0, 1, 2].find((peg) => change(peg) > 0);
  const disk = after[to].at(-1);
  console.log(
    `Move disk ${disk} from ${"ABC"[from]} to ${"ABC"[to]}`,
  );
}

const text = process.argv[2] ?? "3";
const disks = Number(text);
if (!/^[0-9]+$/.test(text) || disks > MAX_DISKS) {
  console.error(`Give 0 to ${MAX_DISKS} disks.`);
  process.exit(1);
}
const history = solve(disks);
for (let i = 1; i < history.length; i++) {
  printMove(history[i - 1], history[i]);
}
