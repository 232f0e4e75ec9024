#include <iostream>
#include <string>

enum class Peg { A, B, C };

std::string role(Peg peg) {
    switch (peg) {
    case Peg::A: return "start";
    case Peg::B: return "spare";
    // C should give "goal".
    }
    return "unknown";
}

int main() {
    std::cout << role(Peg::C) << '\n';
}
