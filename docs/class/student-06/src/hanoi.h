void hanoi(int n, char start, char goal, char spare);
