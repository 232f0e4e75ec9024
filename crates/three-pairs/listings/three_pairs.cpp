// The Tower of Hanoi by a loop over three pairs of towers.
//
//     g++ -std=c++17 three_pairs.cpp -o three_pairs
//     ./three_pairs 3

#include <array>
#include <charconv>
#include <iostream>
#include <string_view>
#include <utility>
#include <vector>

constexpr int max_disks = 64;

// ANCHOR: solve
enum Peg { A, B, C };
constexpr std::array names{'A', 'B', 'C'};

using Tower = std::vector<int>;
using Pairs = std::array<std::pair<Peg, Peg>, 3>;

void move_disk(Tower& from, Tower& to) {
    to.push_back(from.back());
    from.pop_back();
}

bool can_move(const Tower& from, const Tower& to) {
    return !from.empty()
        && (to.empty() || from.back() < to.back());
}

void solve(int disks) {
    std::array<Tower, 3> towers;
    for (int disk = disks; disk > 0; --disk) {
        towers[A].push_back(disk);
    }
    constexpr Pairs odd{{{A, C}, {A, B}, {B, C}}};
    constexpr Pairs even{{{A, B}, {A, C}, {B, C}}};
    const Pairs& pairs = disks % 2 == 1 ? odd : even;
    int turn = 0;
    while (!towers[A].empty() || !towers[B].empty()) {
        auto [from, to] = pairs[turn];
        if (!can_move(towers[from], towers[to])) {
            std::swap(from, to);
        }
        move_disk(towers[from], towers[to]);
        std::cout << "Move disk " << towers[to].back()
                  << " from " << names[from]
                  << " to " << names[to] << '\n';
        turn = (turn + 1) % 3;
    }
}
// ANCHOR_END: solve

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
    solve(disks);
}
