#include <stdio.h>

enum peg { A, B, C };

static const char *role(enum peg peg) {
    switch (peg) {
    case A: return "start";
    case B: return "spare";
    // C should give "goal".
    }
    return "unknown";
}

int main(void) {
    puts(role(C));
}
