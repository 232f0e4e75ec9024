#include <iostream>
#include <vector>

int main() {
    std::vector<int> tower;
    // Should check that there is a disk.
    int disk = tower.back();
    std::cout << "Move disk " << disk << '\n';
}
