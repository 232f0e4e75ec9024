// The Tower of Hanoi, read off the bits of each move's number.
//
//     gcc -std=c11 bit_trick.c -o bit_trick
//     ./bit_trick 3

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DISKS = 64 };

// ANCHOR: solve
static int trailing_zeros(uint64_t number) {
    int zeros = 0;
    while (number % 2 == 0) {
        number /= 2;
        zeros++;
    }
    return zeros;
}

static void print_move(int disks, uint64_t k) {
    int zeros = trailing_zeros(k);
    int disk = zeros + 1;
    // Drop the zeros, and then the last 1.
    uint64_t earlier = k >> zeros >> 1;
    const char *circle = disk % 2 == disks % 2 ? "ACB" : "ABC";
    char from = circle[earlier % 3];
    char to = circle[(earlier + 1) % 3];
    printf("Move disk %d from %c to %c\n", disk, from, to);
}

static void solve(int disks) {
    uint64_t last = 0;
    for (int i = 0; i < disks; i++) {
        last = 2 * last + 1;
    }
    uint64_t k = 0;
    while (k != last) {
        k++;
        print_move(disks, k);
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
