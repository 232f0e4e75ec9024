#include <stdio.h>

int main(void) {
    int moves = 0;
    while (moves < 7) puts("Move disk 1 from A to C");
}
