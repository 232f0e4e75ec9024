// The Tower of Hanoi, read off the bits of each move's number.
//
//     gcc -std=c11 bit_trick.c -o bit_trick
//     ./bit_trick 3

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DISKS = 64 };

// ANCHOR: solve
static void print_move(int disks, uint64_t k) {
    int disk = 1;
    while ((k & 1) == 0) {
        k >>= 1;
        disk++;
    }
    uint64_t earlier = k >> 1;
    // The largest disk goes from A to C; neighbours alternate.
    const char *circuit = (disks - disk) % 2 == 0 ? "ACB" : "ABC";
    printf("Move disk %d from %c to %c\n", disk,
           circuit[earlier % 3], circuit[(earlier + 1) % 3]);
}

static void solve(int disks) {
    // 2^n - 1 is n ones. A shift by 64 would be undefined.
    uint64_t last = disks == 0 ? 0 : UINT64_MAX >> (64 - disks);
    // `k <= last` would never be false for 64 disks.
    for (uint64_t made = 0; made < last; made++) {
        print_move(disks, made + 1);
    }
}
// ANCHOR_END: solve

int main(int argc, char **argv) {
    const char *text = argc > 1 ? argv[1] : "3";
    char *end;
    long disks = strtol(text, &end, 10);
    if (end == text || *end || disks < 0 || disks > MAX_DISKS) {
        fprintf(stderr, "Give 0 to %d disks.\n", MAX_DISKS);
        return EXIT_FAILURE;
    }
    solve((int)disks);
}
