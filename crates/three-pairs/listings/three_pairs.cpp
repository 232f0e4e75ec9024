// The Tower of Hanoi by a loop over three pairs of towers.
//
//     g++ -std=c++17 three_pairs.cpp -o three_pairs
//     ./three_pairs 3

#include <array>
#include <climits>
#include <iostream>
#include <sstream>
#include <utility>
#include <vector>

constexpr int max_disks = 64;

// ANCHOR: solve
using Tower = std::vector<int>;

// An empty peg takes any disk, as a huge disk would.
int top(const Tower& tower) {
    return tower.empty() ? INT_MAX : tower.back();
}

void move_disk(Tower& from, Tower& to) {
    to.push_back(from.back());
    from.pop_back();
}

void solve(int disks) {
    enum Peg { A, B, C };
    std::array<Tower, 3> towers;
    for (int disk = disks; disk > 0; --disk) {
        towers[A].push_back(disk);
    }
    std::pair<Peg, Peg> pairs[] = {{A, B}, {A, C}, {B, C}};
    // The wrong order would build the tower on B.
    if (disks % 2 == 1) {
        std::swap(pairs[0], pairs[1]);
    }
    const Tower whole = towers[A];
    for (int turn = 0; towers[C] != whole; turn = (turn + 1) % 3) {
        auto [from, to] = pairs[turn];
        if (top(towers[from]) > top(towers[to])) {
            std::swap(from, to);
        }
        move_disk(towers[from], towers[to]);
        std::cout << "Move disk " << top(towers[to]) << " from "
                  << "ABC"[from] << " to " << "ABC"[to] << '\n';
    }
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
    solve(disks);
}
