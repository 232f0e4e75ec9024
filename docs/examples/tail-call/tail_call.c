// The second inner call, turned into a loop.
//
//     gcc -std=c11 tail_call.c -o tail_call
//     ./tail_call

#include <stdio.h>

// ANCHOR: example
static void move_tower(int disks, char from, char to,
                       char spare) {
    while (disks > 0) {
        move_tower(disks - 1, from, spare, to);
        printf("Move disk %d from %c to %c\n", disks, from, to);
        disks--;
        char old_from = from;
        from = spare;
        spare = old_from;
    }
}
// ANCHOR_END: example

int main(void) {
    move_tower(2, 'A', 'C', 'B');
}
