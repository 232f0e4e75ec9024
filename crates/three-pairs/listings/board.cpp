// The Tower of Hanoi on a board that refuses an illegal move.
//
//     g++ -std=c++17 board.cpp -o board
//     ./board 3

#include <array>
#include <charconv>
#include <iostream>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

constexpr int max_disks = 64;

// ANCHOR: solve
enum Peg { A, B, C };

struct Moved { int disk; };
struct EmptyPeg { Peg peg; };
struct LargerOnSmaller { int disk, smaller; };
using Outcome = std::variant<Moved, EmptyPeg, LargerOnSmaller>;

class Board {
    std::array<std::vector<int>, 3> towers;

public:
    explicit Board(int disks) {
        for (int disk = disks; disk > 0; --disk) {
            towers[A].push_back(disk);
        }
    }

    std::optional<int> top(Peg peg) const {
        if (towers[peg].empty()) {
            return std::nullopt;
        }
        return towers[peg].back();
    }

    Outcome apply(Peg from, Peg to) {
        const std::optional<int> disk = top(from);
        const std::optional<int> below = top(to);
        if (!disk) {
            return EmptyPeg{from};
        }
        if (below && *below < *disk) {
            return LargerOnSmaller{*disk, *below};
        }
        towers[from].pop_back();
        towers[to].push_back(*disk);
        return Moved{*disk};
    }
};
// ANCHOR_END: solve

// ANCHOR: example
struct Explain {
    void operator()(Moved moved) const {
        std::cout << "Disk " << moved.disk << " has moved.\n";
    }
    void operator()(EmptyPeg empty) const {
        std::cout << "Peg " << "ABC"[empty.peg] << " is empty.\n";
    }
    void operator()(LargerOnSmaller larger) const {
        std::cout << "Disk " << larger.disk
                  << " cannot go on disk " << larger.smaller
                  << ".\n";
    }
};

void example() {
    Board board(3);
    std::visit(Explain{}, board.apply(A, C));
    std::visit(Explain{}, board.apply(A, C));
    std::visit(Explain{}, board.apply(B, C));
}
// ANCHOR_END: example

// Makes and prints the move, if the board allows it.
bool try_move(Board& board, Peg from, Peg to) {
    const Outcome outcome = board.apply(from, to);
    if (const auto* moved = std::get_if<Moved>(&outcome)) {
        std::cout << "Move disk " << moved->disk << " from "
                  << "ABC"[from] << " to " << "ABC"[to] << '\n';
        return true;
    }
    return false;
}

void solve(int disks) {
    using Pairs = std::array<std::pair<Peg, Peg>, 3>;
    Board board(disks);
    constexpr Pairs odd{{{A, C}, {A, B}, {B, C}}};
    constexpr Pairs even{{{A, B}, {A, C}, {B, C}}};
    const Pairs& pairs = disks % 2 == 1 ? odd : even;
    int turn = 0;
    while (board.top(A) || board.top(B)) {
        const auto [one, other] = pairs[turn];
        if (!try_move(board, one, other)) {
            try_move(board, other, one);
        }
        turn = (turn + 1) % 3;
    }
}

int main(int argc, char* argv[]) {
    const std::string_view text = argc > 1 ? argv[1] : "3";
    if (text == "example") {
        example();
        return 0;
    }
    const char* const end = text.data() + text.size();
    int disks = 0;
    const auto parsed = std::from_chars(text.data(), end, disks);
    if (parsed.ec != std::errc{} || parsed.ptr != end
        || disks < 0 || disks > max_disks) {
        std::cerr << "Give 0 to " << max_disks << " disks.\n";
        return 1;
    }
    solve(disks);
}
