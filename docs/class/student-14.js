const pegs = "ABC";
for (let k = 1; k < 2 ** Number(process.argv[2]); k++) {
  console.log(pegs[(k & (k - 1)) % 3], "->", pegs[((k | (k - 1)) + 1) % 3]);
}
