def game():
    return rules(1, start = chance([(1, end(pips)) for pips in range(1, 7)]))
