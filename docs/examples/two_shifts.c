// The same undefined shift, written twice.

#include <stdio.h>

int main(void) {
    int disks = 64;
    printf("variable: %llu\n", (1ULL << disks) - 1);
    printf("literal:  %llu\n", (1ULL << 64) - 1);
}
