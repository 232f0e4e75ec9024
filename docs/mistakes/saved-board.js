const board = [[3, 2, 1], [], []];
const history = [board]; // Should save a copy.
board[0].pop();
console.log(`${history[0][0].length} disks were on A`);
