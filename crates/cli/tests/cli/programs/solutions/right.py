def slide(row):
    tiles, slid = [tile for tile in row if tile], []
    while tiles:
        tile = tiles.pop(0)
        slid.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
    return slid + [0] * (len(row) - len(slid))


def search(board, moves):
    best = max(map(max, board))
    for _ in range(4 if moves else 0):
        board = list(zip(*board[::-1]))
        best = max(best, search([slide(row) for row in board], moves - 1))
    return best


MOVES = 5
print(search([list(map(int, input().split())) for _ in range(int(input()))], MOVES))
