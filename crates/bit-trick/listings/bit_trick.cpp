// The Tower of Hanoi, read off the bits of each move's number.
//
//     g++ -std=c++17 bit_trick.cpp -o bit_trick
//     ./bit_trick 3

#include <charconv>
#include <cstdint>
#include <iostream>
#include <string_view>

constexpr int max_disks = 64;

// ANCHOR: solve
int trailing_zeros(std::uint64_t number) {
    int zeros = 0;
    while (number % 2 == 0) {
        number /= 2;
        ++zeros;
    }
    return zeros;
}

void print_move(int disks, std::uint64_t k) {
    const int zeros = trailing_zeros(k);
    const int disk = zeros + 1;
    // Drop the zeros, and then the last 1.
    const std::uint64_t earlier = k >> zeros >> 1;
    const std::string_view circle =
        disk % 2 == disks % 2 ? "ACB" : "ABC";
    const char from = circle[earlier % 3];
    const char to = circle[(earlier + 1) % 3];
    std::cout << "Move disk " << disk << " from " << from
              << " to " << to << '\n';
}

void solve(int disks) {
    std::uint64_t last = 0;
    for (int i = 0; i < disks; ++i) {
        last = 2 * last + 1;
    }
    std::uint64_t k = 0;
    while (k != last) {
        ++k;
        print_move(disks, k);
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
