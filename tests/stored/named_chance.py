"""An umbrella, once the weather is known."""

from equiproof import chance, choose, end, rules


def game():
    def step(day):
        wet = choose(0, {"take": end(-1), "leave": end(-4)})
        return chance({"rain": (1, wet), "sun": (2, end(2)), "fog": (1, day)})

    return rules(1, "morning", step)
