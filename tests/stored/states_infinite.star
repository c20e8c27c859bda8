"""A machine that pays for ever once it jams, and an owner who may shut it down first."""

def game():
    places = {
        "open": choose(0, {"leave": end(1), "play": pay(-1, chance([(1, "jammed"), (1, "watched")]))}),
        "watched": choose(1, {"shut": end(0), "allow": "open"}),
        "jammed": pay(1, "jammed"),
    }
    return rules(["Gambler", "Owner"], "open", lambda place: places[place])
