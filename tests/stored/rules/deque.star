"""Two players take numbers from either end of a row: by how much the first one's sum is the larger.

After problem L of AtCoder's Educational DP Contest, whose input is the length of the row and then its numbers.
"""

def read(words):
    return {"row": words[1:]}

def game(row = [10, 80, 90, 30]):
    def step(state):
        low, high = state
        if low > high:
            return end(0)
        who = (len(row) - (high - low + 1)) % 2
        sign = 1 - 2 * who
        return choose(who, {"left": pay(sign * row[low], (low + 1, high)), "right": pay(sign * row[high], (low, high - 1))})

    return rules(2, start = (0, len(row) - 1), step = step)
