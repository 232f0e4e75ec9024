function printPlan(from, to, spare) {
  console.log(`From ${from} to ${to}, with ${spare} as the spare`);
}

printPlan("A", "B", "C"); // Should be "A", "C", "B".
