#include <bits/stdc++.h>
const int MOVES = 5;
using Board = std::array<std::array<int, 20>, 20>;
int n, best;

void search(Board board, int moves) {
    for (auto &row : board) best = std::max(best, *std::max_element(row.begin(), row.end()));
    for (int turn = 0; moves > 0 && turn < 4; turn++) {
        Board turned{}, slid{};
        for (int row = 0; row < n; row++)
            for (int column = 0, end = 0, open = 0; column < n; column++) {
                int tile = turned[row][column] = board[n - 1 - column][row];
                if (tile && tile == open) slid[row][end - 1] *= 2, open = 0;
                else if (tile) slid[row][end++] = open = tile;
            }
        board = turned;
        search(slid, moves - 1);
    }
}

int main() {
    Board board{};
    std::cin >> n;
    for (int cell = 0; cell < n * n; cell++) std::cin >> board[cell / n][cell % n];
    search(board, MOVES);
    std::cout << best << '\n';
}
