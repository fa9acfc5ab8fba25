import sys

read = sys.stdin.readline
n = int(read())
board = [list(map(int, read().split())) for _ in range(n)]

# This plays no move yet. Print the largest tile that the moves can make.
print(max(map(max, board)))
