#include <iostream>
#include <string>
#include <vector>

std::vector<std::string>& solve() {
    std::vector<std::string> moves = {"A to C"};
    return moves; // The return type should have no &.
}

int main() {
    std::cout << solve()[0] << '\n';
}
