#include <iostream>
#include <vector>

int main() {
    int n, best = 0;
    std::cin >> n;
    std::vector<std::vector<int>> board(n, std::vector<int>(n));
    for (auto& row : board)
        for (int& tile : row) {
            std::cin >> tile;
            if (tile > best) best = tile;
        }

    // This plays no move yet. Print the largest tile that the moves can make.
    std::cout << best << '\n';
}
