#include <iostream>

void print_plan(char from, char to, char spare) {
    std::cout << "From " << from << " to " << to << ", with "
              << spare << " as the spare\n";
}

int main() {
    print_plan('A', 'B', 'C'); // Should be 'A', 'C', 'B'.
}
