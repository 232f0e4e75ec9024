// The Tower of Hanoi by a loop over three pairs of towers.
//
//     gcc -std=c11 three_pairs.c -o three_pairs
//     ./three_pairs 3

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DISKS = 64 };

// ANCHOR: solve
struct tower {
    char name;
    int height;
    int disks[MAX_DISKS];
};

// An empty peg takes any disk, as a huge disk would.
static int top(const struct tower *t) {
    return t->height > 0 ? t->disks[t->height - 1] : INT_MAX;
}

static void move_between(struct tower *one, struct tower *other) {
    struct tower *from = top(one) < top(other) ? one : other;
    struct tower *to = from == one ? other : one;
    int disk = from->disks[--from->height];
    to->disks[to->height++] = disk;
    printf("Move disk %d from %c to %c\n", disk, from->name,
           to->name);
}

static void solve(int disks) {
    struct tower a = {.name = 'A'}, b = {.name = 'B'},
                 c = {.name = 'C'};
    for (int disk = disks; disk > 0; disk--) {
        a.disks[a.height++] = disk;
    }
    // The wrong order would build the tower on B.
    struct tower *first = disks % 2 == 0 ? &b : &c;
    struct tower *second = disks % 2 == 0 ? &c : &b;
    struct tower *pairs[3][2] = {
        {&a, first}, {&a, second}, {&b, &c}};
    for (int turn = 0; c.height < disks; turn = (turn + 1) % 3) {
        move_between(pairs[turn][0], pairs[turn][1]);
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
