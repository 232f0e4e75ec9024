// Three tempting ways to 2^n - 1. Each goes wrong somewhere.
//
//     g++ -fsanitize=undefined overflow.cpp -o overflow
//     ./overflow wide 64

#include <cmath>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>

int main(int argc, char* argv[]) {
    int n = 0;
    const bool has_n = argc == 3 && std::istringstream(argv[2]) >> n;
    const std::string way = has_n ? argv[1] : "";
    std::cout << std::fixed << std::setprecision(0);
    // ANCHOR: ways
    if (way == "int") {
        std::cout << (1 << n) - 1 << '\n';
    } else if (way == "wide") {
        std::cout << (1ULL << n) - 1 << '\n';
    } else if (way == "float") {
        std::cout << std::pow(2, n) - 1 << '\n';
    }
    // ANCHOR_END: ways
    else {
        std::cerr << "Give int, wide or float, then a number.\n";
        return 1;
    }
}
