#include <stdio.h>

int main(void) {
    int tower[] = {3, 2, 1};
    int height = 3;
    int sum = 0;
    for (int i = 0; i < height; i++) {
        sum += tower[i];
        height--; // Should wait until the loop has ended.
    }
    printf("%d\n", sum);
}
