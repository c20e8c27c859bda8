"""A match to so many games, in which the server wins a point 3 times in 5."""

from typing import NamedTuple

from equiproof import chance, end, rules


class Score(NamedTuple):
    games: int = 0
    lost: int = 0
    points: int = 0
    against: int = 0


def game(size=80):
    def settled(score):
        if max(score.points, score.against) >= 4 and abs(score.points - score.against) >= 2:
            won = score.points > score.against
            return Score(games=score.games + won, lost=score.lost + (not won))
        return score._replace(points=3, against=3) if score.points == score.against == 4 else score

    def step(score):
        if size in (score.games, score.lost):
            return end(score.games == size)
        wins = 3 if (score.games + score.lost) % 2 == 0 else 2
        up, down = score._replace(points=score.points + 1), score._replace(against=score.against + 1)
        return chance([(wins, settled(up)), (5 - wins, settled(down))])

    return rules(1, Score(), step)
