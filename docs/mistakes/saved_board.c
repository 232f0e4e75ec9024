#include <stdio.h>

struct board {
    int heights[3];
    int towers[3][3];
};

int main(void) {
    struct board board = {{3, 0, 0}, {{3, 2, 1}}};
    struct board history[] = {board}; // This is a copy.
    board.heights[0]--;
    printf("%d disks were on A\n", history[0].heights[0]);
}
