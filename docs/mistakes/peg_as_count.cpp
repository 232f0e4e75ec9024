#include <iostream>

int smaller_disks(int disks) {
    return disks - 1;
}

int main() {
    // Should be 3, not 'A'.
    std::cout << smaller_disks('A') << '\n';
}
