// This does not compile. The compiler says:
//
//     error: right operand of shift expression
//     precision

#include <iostream>

constexpr auto moves = (1ULL << 64) - 1;

int main() {
    std::cout << moves << '\n';
}
