#include <stdio.h>
#include <stdlib.h>

int main(void) {
    printf("atoi: %d, %d\n", atoi("3x"), atoi("three"));
    char *end;
    long long number = strtoll("3x", &end, 10);
    printf("strtoll: %lld, stops at %s\n", number, end);
}
