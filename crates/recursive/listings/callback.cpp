// The Tower of Hanoi, with each move handed to a function.
//
//     g++ -std=c++17 callback.cpp -o callback
//     ./callback 3

#include <charconv>
#include <functional>
#include <iostream>
#include <stdexcept>
#include <string_view>

constexpr int max_disks = 64;

// ANCHOR: solve
struct Move {
    int disk;
    char from, to;
};

void move_tower(int disks, char from, char to, char spare,
                const std::function<void(Move)>& visit) {
    if (disks == 0) {
        return;
    }
    move_tower(disks - 1, from, spare, to, visit);
    visit({disks, from, to});
    move_tower(disks - 1, spare, to, from, visit);
}

void print_move(Move move) {
    std::cout << "Move disk " << move.disk << " from "
              << move.from << " to " << move.to << '\n';
}

void solve(int disks) {
    move_tower(disks, 'A', 'C', 'B', print_move);
}
// ANCHOR_END: solve

// ANCHOR: example
void example() {
    int count = 0;
    const auto robot = [&count](Move move) {
        if (move.disk == 3) {
            throw std::runtime_error("disk 3 is too heavy");
        }
        ++count;
        print_move(move);
    };
    try {
        move_tower(64, 'A', 'C', 'B', robot);
    } catch (const std::runtime_error& error) {
        std::cout << "Stopped after " << count << " moves: "
                  << error.what() << '\n';
    }
}
// ANCHOR_END: example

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
