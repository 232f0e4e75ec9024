// The second inner call, turned into a loop.
//
//     g++ -std=c++17 tail_call.cpp -o tail_call
//     ./tail_call

#include <iostream>
#include <utility>

// ANCHOR: example
void move_tower(int disks, char from, char to, char spare) {
    while (disks > 0) {
        move_tower(disks - 1, from, spare, to);
        std::cout << "Move disk " << disks << " from " << from
                  << " to " << to << '\n';
        --disks;
        std::swap(from, spare);
    }
}
// ANCHOR_END: example

int main() {
    move_tower(2, 'A', 'C', 'B');
}
