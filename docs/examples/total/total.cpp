// A recursion that returns a value.
//
//     g++ -std=c++17 total.cpp -o total
//     ./total

#include <iostream>

int total(int n) {
    if (n == 0) {
        return 0;
    }
    return n + total(n - 1);
}

int main() {
    std::cout << total(3) << '\n';
}
