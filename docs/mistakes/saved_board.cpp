#include <iostream>
#include <vector>

using Board = std::vector<std::vector<int>>;

int main() {
    Board board = {{3, 2, 1}, {}, {}};
    std::vector<Board> history = {board}; // This is a copy.
    board[0].pop_back();
    std::cout << history[0][0].size() << " disks were on A\n";
}
