#include <stdio.h>

struct move {
    char from, to;
};

static struct move *solve(void) {
    struct move moves[] = {{'A', 'C'}};
    return moves; // Should be memory from malloc.
}

int main(void) {
    struct move first = solve()[0];
    printf("%c to %c\n", first.from, first.to);
}
