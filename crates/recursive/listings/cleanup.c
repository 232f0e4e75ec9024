// The Tower of Hanoi, written to a log that is always closed.
//
//     gcc -std=c11 cleanup.c -o cleanup
//     ./cleanup 3

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DISKS = 64 };

struct log;
static void move_tower(int disks, char from, char to, char spare,
                       struct log *log);

// ANCHOR: solve
enum { MAX_WAITING = 1000, MAX_LINE = 100 };

struct log {
    FILE *out;
    char text[MAX_WAITING + MAX_LINE];
};

static void log_add(struct log *log, int disk, char from,
                    char to) {
    size_t used = strlen(log->text);
    snprintf(log->text + used, sizeof log->text - used,
             "Move disk %d from %c to %c\n", disk, from, to);
    if (strlen(log->text) > MAX_WAITING) {
        fputs(log->text, log->out);
        log->text[0] = '\0';
    }
}

static void log_close(struct log *log) {
    fputs(log->text, log->out);
    log->text[0] = '\0';
}

enum status { OK, STUCK };

static enum status solve(int disks, bool is_stuck) {
    enum status status = OK;
    struct log log = {stdout, ""};
    if (disks == 0) {
        goto done;
    }
    move_tower(disks - 1, 'A', 'B', 'C', &log);
    if (is_stuck) {
        status = STUCK;
        goto done;
    }
    log_add(&log, disks, 'A', 'C');
    move_tower(disks - 1, 'B', 'C', 'A', &log);
done:
    log_close(&log);
    return status;
}
// ANCHOR_END: solve

static void move_tower(int disks, char from, char to, char spare,
                       struct log *log) {
    if (disks == 0) {
        return;
    }
    move_tower(disks - 1, from, spare, to, log);
    log_add(log, disks, from, to);
    move_tower(disks - 1, spare, to, from, log);
}

// ANCHOR: example
static void example(void) {
    if (solve(3, true) == STUCK) {
        puts("Stopped: the largest disk is stuck");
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
    enum status status = solve((int)disks, false);
    return status == OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
