#include <iostream>
#include <string>
#include <string_view>

int main() {
    std::string_view word;
    {
        const std::string line = "Move disk 1 from A to C";
        word = std::string_view(line).substr(0, 4);
    }
    std::cout << word << '\n'; // Undefined: the text is gone.
}
