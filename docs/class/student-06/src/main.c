#include <math.h>
#include <stdio.h>

#include "hanoi.h"

int main(void) {
    int n = 0;
    if (scanf("%d", &n) != 1) return 1;
    hanoi(n, 'A', 'C', 'B');
    printf("Total: %.0f moves\n", pow(2, n) - 1);
}
