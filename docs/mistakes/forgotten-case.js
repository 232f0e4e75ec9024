function role(peg) {
  switch (peg) {
    case "A":
      return "start";
    case "B":
      return "spare";
    // C should give "goal".
  }
}

console.log(role("C"));
