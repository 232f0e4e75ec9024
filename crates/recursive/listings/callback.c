// The Tower of Hanoi, with each move handed to a function.
//
//     gcc -std=c11 callback.c -o callback
//     ./callback 3

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DISKS = 64 };

// ANCHOR: solve
struct move {
    int disk;
    char from, to;
};

enum status { OK, TOO_HEAVY };

typedef enum status (*visitor)(struct move move, void *data);

static enum status move_tower(int disks, char from, char to,
                              char spare, visitor visit,
                              void *data) {
    if (disks == 0) {
        return OK;
    }
    enum status status =
        move_tower(disks - 1, from, spare, to, visit, data);
    if (status != OK) {
        return status;
    }
    status = visit((struct move){disks, from, to}, data);
    if (status != OK) {
        return status;
    }
    return move_tower(disks - 1, spare, to, from, visit, data);
}

static enum status print_move(struct move move, void *data) {
    (void)data; // This function needs no data.
    printf("Move disk %d from %c to %c\n", move.disk,
           move.from, move.to);
    return OK;
}

static enum status solve(int disks) {
    return move_tower(disks, 'A', 'C', 'B', print_move, NULL);
}
// ANCHOR_END: solve

// ANCHOR: example
static enum status robot(struct move move, void *data) {
    int *count = data;
    if (move.disk == 3) {
        return TOO_HEAVY;
    }
    *count += 1;
    return print_move(move, NULL);
}

static void example(void) {
    int count = 0;
    enum status status =
        move_tower(64, 'A', 'C', 'B', robot, &count);
    if (status == TOO_HEAVY) {
        printf("Stopped after %d moves: disk 3 is too heavy\n",
               count);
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
    return solve((int)disks) == OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
