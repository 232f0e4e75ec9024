#include <iostream>

void hanoi(int n, char start, char goal, char spare) {
    if (n == 0) return;
    hanoi(n - 1, start, goal, spare);
    std::cout << start << " to " << spare << "\n";
    hanoi(n - 1, goal, start, spare);
    std::cout << spare << " to " << goal << "\n";
    hanoi(n - 1, start, goal, spare);
}

int main() {
    int n = 0;
    std::cin >> n;
    hanoi(n, 'A', 'C', 'B');
}
