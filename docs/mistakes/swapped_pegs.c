#include <stdio.h>

static void print_plan(char from, char to, char spare) {
    printf("From %c to %c, with %c as the spare\n", from, to,
           spare);
}

int main(void) {
    print_plan('A', 'B', 'C'); // Should be 'A', 'C', 'B'.
}
