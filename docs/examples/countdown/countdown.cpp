// A recursion with one inner call.
//
//     g++ -std=c++17 countdown.cpp -o countdown
//     ./countdown

#include <iostream>

// ANCHOR: example
void countdown(int n) {
    if (n == 0) {
        return;
    }
    std::cout << "before " << n << '\n';
    countdown(n - 1);
    std::cout << "after " << n << '\n';
}
// ANCHOR_END: example

int main() {
    countdown(3);
}
