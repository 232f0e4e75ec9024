// The Tower of Hanoi by a loop over three pairs of towers.
//
//     gcc -std=c11 three_pairs.c -o three_pairs
//     ./three_pairs 3

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DISKS = 64 };

// ANCHOR: solve
enum peg { A, B, C };
static const char names[] = {'A', 'B', 'C'};

struct pair {
    enum peg from, to;
};

struct tower {
    int height;
    int disks[MAX_DISKS];
};

static int top(const struct tower *tower) {
    return tower->disks[tower->height - 1];
}

static void push(struct tower *tower, int disk) {
    tower->disks[tower->height] = disk;
    tower->height++;
}

static int pop(struct tower *tower) {
    int disk = top(tower);
    tower->height--;
    return disk;
}

static bool can_move(const struct tower *from,
                     const struct tower *to) {
    return from->height > 0
        && (to->height == 0 || top(from) < top(to));
}

static void solve(int disks) {
    struct tower towers[3] = {0};
    for (int disk = disks; disk > 0; disk--) {
        push(&towers[A], disk);
    }
    const struct pair odd[] = {{A, C}, {A, B}, {B, C}};
    const struct pair even[] = {{A, B}, {A, C}, {B, C}};
    const struct pair *pairs = disks % 2 == 1 ? odd : even;
    int turn = 0;
    while (towers[A].height > 0 || towers[B].height > 0) {
        struct pair pair = pairs[turn];
        if (!can_move(&towers[pair.from], &towers[pair.to])) {
            pair = (struct pair){pair.to, pair.from};
        }
        int disk = pop(&towers[pair.from]);
        push(&towers[pair.to], disk);
        printf("Move disk %d from %c to %c\n", disk,
               names[pair.from], names[pair.to]);
        turn = (turn + 1) % 3;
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
