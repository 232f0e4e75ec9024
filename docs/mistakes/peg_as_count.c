#include <stdio.h>

static int smaller_disks(int disks) {
    return disks - 1;
}

int main(void) {
    printf("%d\n", smaller_disks('A')); // Should be 3, not 'A'.
}
