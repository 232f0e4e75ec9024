// A recursion that returns a value.
//
//     gcc -std=c11 total.c -o total
//     ./total

#include <stdio.h>

static int total(int n) {
    if (n == 0) {
        return 0;
    }
    return n + total(n - 1);
}

int main(void) {
    printf("%d\n", total(3));
}
