#include <iostream>

int count_moves(int disks) {
    // Should return 0 for 0 disks.
    return 2 * count_moves(disks - 1) + 1;
}

int main() {
    std::cout << count_moves(3) << '\n';
}
