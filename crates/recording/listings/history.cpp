// The Tower of Hanoi, read from a history of saved boards.
//
//     g++ -std=c++17 history.cpp -o history
//     ./history 3

#include <array>
#include <charconv>
#include <cstddef>
#include <iostream>
#include <string_view>
#include <vector>

// Every board stays in memory, and 20 disks make a million.
constexpr int max_disks = 20;

// ANCHOR: solve
using Board = std::array<std::vector<int>, 3>;

void play(int disks, int from, int to, int spare,
          Board& board, std::vector<Board>& history) {
    if (disks == 0) {
        return;
    }
    play(disks - 1, from, spare, to, board, history);
    board[from].pop_back();
    board[to].push_back(disks);
    history.push_back(board);
    play(disks - 1, spare, to, from, board, history);
}

std::vector<Board> solve(int disks) {
    Board board;
    for (int disk = disks; disk > 0; --disk) {
        board[0].push_back(disk);
    }
    std::vector<Board> history{board};
    play(disks, 0, 2, 1, board, history);
    return history;
}
// ANCHOR_END: solve

// One tower got shorter, and one got taller.
void print_move(const Board& before, const Board& after) {
    int from = 0, to = 0;
    for (int peg = 0; peg < 3; ++peg) {
        if (after[peg].size() < before[peg].size()) {
            from = peg;
        } else if (after[peg].size() > before[peg].size()) {
            to = peg;
        }
    }
    std::cout << "Move disk " << after[to].back() << " from "
              << "ABC"[from] << " to " << "ABC"[to] << '\n';
}

int main(int argc, char* argv[]) {
    const std::string_view text = argc > 1 ? argv[1] : "3";
    const char* const end = text.data() + text.size();
    int disks = 0;
    const auto parsed = std::from_chars(text.data(), end, disks);
    if (parsed.ec != std::errc{} || parsed.ptr != end
        || disks < 0 || disks > max_disks) {
        std::cerr << "Give 0 to " << max_disks << " disks.\n";
        return 1;
    }
    const std::vector<Board> history = solve(disks);
    for (std::size_t i = 1; i < history.size(); ++i) {
        print_move(history[i - 1], history[i]);
    }
}
