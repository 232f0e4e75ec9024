// The moves of 64 disks fill a std::uint64_t exactly.

#include <cstdint>
#include <iostream>

int main() {
    constexpr std::uint64_t moves = UINT64_MAX;
    std::cout << "64 disks: " << moves << " moves\n";
    // Unsigned arithmetic wraps, by definition.
    std::cout << "one more: " << moves + 1 << '\n';
}
