// Three tempting ways to 2^n - 1. Each goes wrong somewhere.
//
//     gcc -fsanitize=undefined overflow.c -o overflow -lm
//     ./overflow wide 64

#include <math.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    int n = 0;
    int has_n = argc == 3 && sscanf(argv[2], "%4d", &n) == 1;
    const char *way = has_n ? argv[1] : "";
    // ANCHOR: ways
    if (strcmp(way, "int") == 0) {
        printf("%d\n", (1 << n) - 1);
    } else if (strcmp(way, "wide") == 0) {
        printf("%llu\n", (1ULL << n) - 1);
    } else if (strcmp(way, "float") == 0) {
        printf("%.0f\n", pow(2, n) - 1);
    }
    // ANCHOR_END: ways
    else {
        fputs("Give int, wide or float, then a number.\n", stderr);
        return 1;
    }
}
