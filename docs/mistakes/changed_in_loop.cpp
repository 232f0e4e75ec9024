#include <iostream>
#include <vector>

int main() {
    std::vector<int> tower = {3, 2, 1};
    int sum = 0;
    for (int disk : tower) {
        sum += disk;
        tower.pop_back(); // Should wait until the loop has ended.
    }
    std::cout << sum << '\n';
}
