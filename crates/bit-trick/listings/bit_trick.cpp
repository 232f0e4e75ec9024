// The Tower of Hanoi, read off the bits of each move's number.
//
//     g++ -std=c++17 bit_trick.cpp -o bit_trick
//     ./bit_trick 3

#include <cstdint>
#include <iostream>
#include <sstream>
#include <string_view>

constexpr int max_disks = 64;

// ANCHOR: solve
void print_move(int disks, std::uint64_t k) {
    // C++20 would count the zeros with std::countr_zero.
    int disk = 1;
    for (; k % 2 == 0; k >>= 1) {
        ++disk;
    }
    const std::uint64_t earlier = k >> 1;
    // The largest disk goes from A to C; neighbours alternate.
    const std::string_view circuit =
        (disks - disk) % 2 == 0 ? "ACB" : "ABC";
    std::cout << "Move disk " << disk
              << " from " << circuit[earlier % 3]
              << " to " << circuit[(earlier + 1) % 3] << '\n';
}

void solve(int disks) {
    // 2^n - 1 is n ones. A shift by 64 would be undefined.
    const std::uint64_t last =
        disks == 0 ? 0 : UINT64_MAX >> (64 - disks);
    // `k <= last` would never be false for 64 disks.
    for (std::uint64_t made = 0; made < last; ++made) {
        print_move(disks, made + 1);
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
