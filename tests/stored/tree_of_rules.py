"""A small tree, typed as it is drawn."""

from equiproof import choose, end, rules


def game():
    return rules(["Entrant", "Incumbent"], choose(0, {
        "stay out": end([0, 4]),
        "enter": choose(1, {"fight": end([-1, 1]), "share": end([2, 2])}),
    }))
