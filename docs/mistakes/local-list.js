function solve() {
  const moves = ["A to C"];
  return moves; // This is a reference.
}

console.log(solve()[0]);
