// Counts how often each way to end a line flushes the stream.

#include <iostream>
#include <sstream>

struct Counter : std::stringbuf {
    int flushes = 0;
    int sync() override {
        ++flushes;
        return 0;
    }
};

int main() {
    Counter endl_counter, newline_counter;
    std::ostream one(&endl_counter), other(&newline_counter);
    for (int move = 1; move <= 1023; ++move) {
        one << move << std::endl;
        other << move << '\n';
    }
    std::cout << "std::endl: " << endl_counter.flushes << '\n';
    std::cout << "'\\n':      " << newline_counter.flushes << '\n';
}
