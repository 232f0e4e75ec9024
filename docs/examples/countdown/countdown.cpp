// A recursion with one inner call.
//
//     g++ -std=c++17 countdown.cpp -o countdown
//     ./countdown

#include <iostream>

void countdown(int n) {
    if (n == 0) {
        return;
    }
    std::cout << "before " << n << '\n';
    countdown(n - 1);
    std::cout << "after " << n << '\n';
}

int main() {
    countdown(3);
}
