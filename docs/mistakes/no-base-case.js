function countMoves(disks) {
  // Should return 0 for 0 disks.
  return 2 * countMoves(disks - 1) + 1;
}

console.log(countMoves(3));
