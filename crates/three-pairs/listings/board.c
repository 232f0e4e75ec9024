// The Tower of Hanoi on a board that refuses an illegal move.
//
//     gcc -std=c11 board.c -o board
//     ./board 3

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DISKS = 64 };

// ANCHOR: solve
enum peg { A, B, C };

struct outcome {
    enum { MOVED, EMPTY_PEG, LARGER_ON_SMALLER } kind;
    union {
        struct { int disk; } moved;
        struct { enum peg peg; } empty;
        struct { int disk, smaller; } larger;
    };
};

struct board {
    int heights[3];
    int towers[3][MAX_DISKS];
};

static void push(struct board *board, enum peg peg, int disk) {
    board->towers[peg][board->heights[peg]] = disk;
    board->heights[peg]++;
}

static struct board new_board(int disks) {
    struct board board = {0};
    for (int disk = disks; disk > 0; disk--) {
        push(&board, A, disk);
    }
    return board;
}

enum { NO_DISK = 0 };

static int top(const struct board *board, enum peg peg) {
    int height = board->heights[peg];
    return height == 0 ? NO_DISK : board->towers[peg][height - 1];
}

static struct outcome apply(struct board *board,
                            enum peg from, enum peg to) {
    int disk = top(board, from);
    int below = top(board, to);
    if (disk == NO_DISK) {
        return (struct outcome){EMPTY_PEG, .empty = {from}};
    }
    if (below != NO_DISK && below < disk) {
        return (struct outcome){LARGER_ON_SMALLER,
                                .larger = {disk, below}};
    }
    board->heights[from]--;
    push(board, to, disk);
    return (struct outcome){MOVED, .moved = {disk}};
}
// ANCHOR_END: solve

// ANCHOR: example
static void explain(struct outcome outcome) {
    switch (outcome.kind) {
    case MOVED:
        printf("Disk %d has moved.\n", outcome.moved.disk);
        break;
    case EMPTY_PEG:
        printf("Peg %c is empty.\n", "ABC"[outcome.empty.peg]);
        break;
    case LARGER_ON_SMALLER:
        printf("Disk %d cannot go on disk %d.\n",
               outcome.larger.disk, outcome.larger.smaller);
        break;
    }
}

static void example(void) {
    struct board board = new_board(3);
    explain(apply(&board, A, C));
    explain(apply(&board, A, C));
    explain(apply(&board, B, C));
}
// ANCHOR_END: example

// Makes and prints the move, if the board allows it.
static bool try_move(struct board *board, enum peg from,
                     enum peg to) {
    struct outcome outcome = apply(board, from, to);
    if (outcome.kind == MOVED) {
        printf("Move disk %d from %c to %c\n",
               outcome.moved.disk, "ABC"[from], "ABC"[to]);
    }
    return outcome.kind == MOVED;
}

struct pair {
    enum peg one, other;
};

static void solve(int disks) {
    struct board board = new_board(disks);
    const struct pair odd[] = {{A, C}, {A, B}, {B, C}};
    const struct pair even[] = {{A, B}, {A, C}, {B, C}};
    const struct pair *pairs = disks % 2 == 1 ? odd : even;
    int turn = 0;
    while (board.heights[C] < disks) {
        struct pair pair = pairs[turn];
        if (!try_move(&board, pair.one, pair.other)) {
            try_move(&board, pair.other, pair.one);
        }
        turn = (turn + 1) % 3;
    }
}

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
    solve((int)disks);
}
