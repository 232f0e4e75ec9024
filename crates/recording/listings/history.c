// The Tower of Hanoi, read from a history of saved boards.
//
//     gcc -std=c11 history.c -o history
//     ./history 3

#include <stdio.h>
#include <stdlib.h>

// Every board stays in memory, and 20 disks make a million.
enum { MAX_DISKS = 20 };

// ANCHOR: solve
struct tower {
    int height;
    int disks[MAX_DISKS];
};

struct board {
    struct tower towers[3];
};

static void push(struct tower *tower, int disk) {
    tower->disks[tower->height] = disk;
    tower->height++;
}

struct history {
    size_t length;
    struct board *boards;
};

static void save(struct history *history,
                 const struct board *board) {
    history->boards[history->length] = *board;
    history->length++;
}

static void play(int disks, int from, int to, int spare,
                 struct board *board, struct history *history) {
    if (disks == 0) {
        return;
    }
    play(disks - 1, from, spare, to, board, history);
    board->towers[from].height--;
    push(&board->towers[to], disks);
    save(history, board);
    play(disks - 1, spare, to, from, board, history);
}

// The caller frees `boards`. NULL means: out of memory.
static struct history solve(int disks) {
    struct board board = {0};
    for (int disk = disks; disk > 0; disk--) {
        push(&board.towers[0], disk);
    }
    struct history history = {0};
    history.boards = malloc(((size_t)1 << disks) * sizeof board);
    if (history.boards != NULL) {
        save(&history, &board);
        play(disks, 0, 2, 1, &board, &history);
    }
    return history;
}
// ANCHOR_END: solve

// One tower got shorter, and one got taller.
static void print_move(const struct tower before[3],
                       const struct tower after[3]) {
    int from = 0, to = 0;
    for (int peg = 0; peg < 3; peg++) {
        if (after[peg].height < before[peg].height) {
            from = peg;
        } else if (after[peg].height > before[peg].height) {
            to = peg;
        }
    }
    int disk = after[to].disks[after[to].height - 1];
    printf("Move disk %d from %c to %c\n", disk, "ABC"[from],
           "ABC"[to]);
}

int main(int argc, char **argv) {
    const char *text = argc > 1 ? argv[1] : "3";
    char *end;
    long disks = strtol(text, &end, 10);
    if (end == text || *end || disks < 0 || disks > MAX_DISKS) {
        fprintf(stderr, "Give 0 to %d disks.\n", MAX_DISKS);
        return EXIT_FAILURE;
    }
    struct history history = solve((int)disks);
    if (history.boards == NULL) {
        perror("No room for the boards");
        return EXIT_FAILURE;
    }
    for (size_t i = 1; i < history.length; i++) {
        print_move(history.boards[i - 1].towers,
                   history.boards[i].towers);
    }
    free(history.boards);
}
