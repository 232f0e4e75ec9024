#include <iostream>

void hanoi(int n, char start, char goal, char spare) {
    if (n == 0) return;
    hanoi(n - 1, start, spare, goal);
    std::cout << start << " to " << goal << "\n";
    hanoi(n - 1, spare, goal, start);
}

int main() {
    int n = 0;
    std::cin >> n;
    hanoi(n - 1, 'A', 'C', 'B');
}
