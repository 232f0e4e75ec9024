// A recursion with one inner call.
//
//     gcc -std=c11 countdown.c -o countdown
//     ./countdown

#include <stdio.h>

static void countdown(int n) {
    if (n == 0) {
        return;
    }
    printf("before %d\n", n);
    countdown(n - 1);
    printf("after %d\n", n);
}

int main(void) {
    countdown(3);
}
