#include <stdio.h>

struct tower {
    int disks[3];
    int height;
};

int main(void) {
    struct tower tower = {0};
    // Should check that there is a disk.
    int disk = tower.disks[tower.height - 1];
    printf("Move disk %d\n", disk);
}
