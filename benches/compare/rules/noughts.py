"""Three in a row on a board of three rows, which is a string."""

from equiproof import choose, end, rules


def game(size=4):
    cells = {(row, column) for row in range(3) for column in range(size)}
    ways = [[(r + k * down, c + k * right) for k in range(3)] for r, c in sorted(cells) for down, right in DIRECTIONS]
    lines = [[r * size + c for r, c in way] for way in ways if all(cell in cells for cell in way)]

    def step(board):
        mover = board.count("x") - board.count("o")
        last = "ox"[mover]
        if any(board[a] == board[b] == board[c] == last for a, b, c in lines):
            return end(1 if last == "x" else -1)
        moves = {at: board[:at] + "xo"[mover] + board[at + 1 :] for at, cell in enumerate(board) if cell == "."}
        return choose(mover, moves) if moves else end(0)

    return rules(2, "." * (3 * size), step)


DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]
