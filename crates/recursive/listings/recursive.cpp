// The Tower of Hanoi by recursion.
//
//     g++ -std=c++17 recursive.cpp -o recursive
//     ./recursive 3

#include <iostream>
#include <sstream>

constexpr int max_disks = 64;

// ANCHOR: solve
void move_tower(int disks, char from, char to, char spare) {
    if (disks == 0) {
        return;
    }
    move_tower(disks - 1, from, spare, to);
    std::cout << "Move disk " << disks << " from " << from
              << " to " << to << '\n';
    move_tower(disks - 1, spare, to, from);
}
// ANCHOR_END: solve

int main(int argc, char* argv[]) {
    std::istringstream text(argc > 1 ? argv[1] : "3");
    int disks = 0;
    text >> disks;
    if (!text || !text.eof() || disks < 0 || disks > max_disks) {
        std::cerr << "Give 0 to " << max_disks << " disks.\n";
        return 1;
    }
    move_tower(disks, 'A', 'C', 'B');
}
