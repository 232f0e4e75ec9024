#include "hanoi.h"

#include <stdio.h>

void hanoi(int n, char start, char goal, char spare) {
    if (n == 0) return;
    hanoi(n - 1, start, spare, goal);
    printf("%c -> %c\n", start, goal);
    hanoi(n - 1, spare, goal, start);
}
