// How many moves the Tower of Hanoi takes.
//
//     gcc -std=c11 const_count.c -o const_count
//     ./const_count 3

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// The moves of 65 disks would not fit in 64 bits.
enum { MAX_DISKS = 64 };

// ANCHOR: count
static uint64_t count_moves(int disks) {
    uint64_t moves = 0;
    for (int disk = 1; disk <= disks; disk++) {
        moves = 2 * moves + 1;
    }
    return moves;
}

// C cannot call a function while compiling, but it can work out
// a macro. This one is the last step of the recurrence, for n > 0.
#define MOVES(n) (2 * ((UINT64_C(1) << ((n) - 1)) - 1) + 1)
static_assert(MOVES(3) == 7, "3 disks take 7 moves");
static_assert(MOVES(64) == UINT64_MAX, "64 disks just fit");
// ANCHOR_END: count

int main(int argc, char **argv) {
    const char *text = argc > 1 ? argv[1] : "3";
    char *end;
    long disks = strtol(text, &end, 10);
    if (end == text || *end || disks < 0 || disks > MAX_DISKS) {
        fprintf(stderr, "Give 0 to %d disks.\n", MAX_DISKS);
        return EXIT_FAILURE;
    }
    printf("%" PRIu64 "\n", count_moves((int)disks));
}
