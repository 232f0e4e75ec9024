// The Tower of Hanoi as an iterator: one move at a time.
//
//     gcc -std=c11 iterator.c -o iterator
//     ./iterator 3

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DISKS = 64 };

struct move {
    int disk;
    char from, to;
};

// ANCHOR: solve
struct call {
    int disks;
    char from, to, spare;
};

struct moves {
    int size;
    struct call waiting[MAX_DISKS];
};

// Starts a call, and its first inner call, and so on.
static void start(struct moves *moves, int disks, char from,
                  char to, char spare) {
    if (disks > 0) {
        moves->waiting[moves->size] =
            (struct call){disks, from, to, spare};
        moves->size++;
        start(moves, disks - 1, from, spare, to);
    }
}

static struct moves new_moves(int disks) {
    struct moves moves = {0};
    start(&moves, disks, 'A', 'C', 'B');
    return moves;
}

// Writes the next move to `move`. False means: no more moves.
static bool next(struct moves *moves, struct move *move) {
    if (moves->size == 0) {
        return false;
    }
    moves->size--;
    struct call call = moves->waiting[moves->size];
    start(moves, call.disks - 1, call.spare, call.to, call.from);
    *move = (struct move){call.disks, call.from, call.to};
    return true;
}
// ANCHOR_END: solve

static void print_move(struct move move) {
    printf("Move disk %d from %c to %c\n", move.disk,
           move.from, move.to);
}

// ANCHOR: example
static void example(void) {
    struct moves moves = new_moves(64);
    struct move move;
    int count = 0;
    while (count < 3 && next(&moves, &move)) {
        if (move.disk >= 5) {
            print_move(move);
            count++;
        }
    }
}
// ANCHOR_END: example

int main(int argc, char **argv) {
    const char *text = argc > 1 ? argv[1] : "3";
    if (strcmp(text, "example") == 0) {
        example();
        return EXIT_SUCCESS;
    }
    char *end;
    long disks = strtol(text, &end, 10);
    if (end == text || *end || disks < 0 || disks > MAX_DISKS) {
        fprintf(stderr, "Give 0 to %d disks.\n", MAX_DISKS);
        return EXIT_FAILURE;
    }
    struct moves moves = new_moves((int)disks);
    struct move move;
    while (next(&moves, &move)) {
        print_move(move);
    }
}
