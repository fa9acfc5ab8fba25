#include <stdio.h>

int n, board[20][20];

int main(void) {
    int best = 0;
    scanf("%d", &n);
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++) {
            scanf("%d", &board[row][column]);
            if (board[row][column] > best) best = board[row][column];
        }

    // This plays no move yet. Print the largest tile that the moves can make.
    printf("%d\n", best);
}
