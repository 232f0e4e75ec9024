function hanoi(n, start, goal, spare) {
  if (n > 0) {
    hanoi(n - 1, start, spare, goal);
    console.log(`disk ${n}: ${start} -> ${goal}`);
    hanoi(n - 1, spare, goal, start);
  }
}

hanoi(Number(process.argv[2]), "A", "B", "C");
