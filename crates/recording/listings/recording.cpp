// The Tower of Hanoi, solved into a list of moves.
//
//     g++ -std=c++17 recording.cpp -o recording
//     ./recording 3

#include <cstddef>
#include <iostream>
#include <sstream>
#include <vector>

// At 8 bytes a move, 26 disks fill 537 MB.
constexpr int max_disks = 26;

// ANCHOR: solve
struct Move {
    int disk;
    char from, to;
};

void record(int disks, char from, char to, char spare,
            std::vector<Move>& moves) {
    if (disks == 0) {
        return;
    }
    record(disks - 1, from, spare, to, moves);
    moves.push_back({disks, from, to});
    record(disks - 1, spare, to, from, moves);
}

std::vector<Move> solve(int disks) {
    std::vector<Move> moves;
    // The length is known, so the list never has to regrow.
    moves.reserve((std::size_t{1} << disks) - 1);
    record(disks, 'A', 'C', 'B', moves);
    return moves;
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
    for (auto [disk, from, to] : solve(disks)) {
        std::cout << "Move disk " << disk << " from " << from
                  << " to " << to << '\n';
    }
}
