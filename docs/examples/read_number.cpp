#include <charconv>
#include <iostream>
#include <string>

int main() {
    const char* const text = "3x";
    std::cout << "stoi: " << std::stoi(text) << '\n';
    int number = 0;
    const auto parsed = std::from_chars(text, text + 2, number);
    std::cout << "from_chars: " << number << ", stops at "
              << parsed.ptr << '\n';
}
