// The formula is right, and the count still goes wrong.

function countMoves(disks) {
  return 2 ** disks - 1;
}

const text = process.argv[2] ?? "";
if (!/^[0-9]{1,2}$/.test(text)) {
  console.error("Give 0 to 99 disks.");
  process.exit(1);
}
console.log(countMoves(Number(text)).toString());
