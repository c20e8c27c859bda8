"""One call of a function or a method in each program, from the patterns in data/.

A pattern is statements between ` ; `, and last the expression to return. One that starts with `? ` may be refused.

    $pool       a value from data/pools.txt
    @pool       the same, held in `x`, which is returned too, as the call may change it
    `a, b?`     arguments from these pools, now and then wrong in kind or in number; `?` marks an optional one
    `name:a`    one that is given by position or by this keyword, whether or not CPython allows it
    `name=a`    one that is given by keyword
"""

import re
from collections.abc import Iterator
from random import Random

from program import Program, as_main, complete, entries, table

POOLS = table("pools")
HOLE = re.compile(r"\$([a-z_]+)")
HELD = re.compile(r"@([a-z_]+)")
ARGUMENTS = re.compile(r"`(.*?)`")
PARAMETER = re.compile(r"(?:(\w+)([:=]))?(@?\w+)(\??)")


def fill(random: Random, text: str) -> str:
    return HOLE.sub(lambda hole: fill(random, random.choice(POOLS[hole[1]])), text)


def arguments(random: Random, parameters: str) -> str:
    positional: list[str] = []
    named: list[str] = []
    skipped = False
    for name, sign, pool, optional in PARAMETER.findall(parameters):
        if random.random() < (0.4 if optional else 0.02):
            skipped = skipped or sign != "="
            continue
        # Whether a flag must be an integer depends on CPython's version.
        value = "$any" if random.random() < 0.07 and pool != "flag" else pool if pool[0] == "@" else f"${pool}"
        if sign == "=" or name and (skipped or named or random.random() < 0.2):
            named.append(f"{name}={value}")
        elif not skipped:
            positional.append(value)
    if random.random() < 0.03:
        positional.append("$small")
    if random.random() < 0.01:
        named.append("other=1")
    return f"({', '.join(positional + named)})"


def expand(random: Random, pattern: str) -> Program:
    text = ARGUMENTS.sub(lambda found: arguments(random, found[1]), pattern.removeprefix("? "))
    *lines, result = text.split(" ; ")
    if held := HELD.search(result):
        lines.append(f"x = ${held[1]}")
        result = f"{HELD.sub('x', result)}, x"
    return Program(complete(fill(random, as_main([*lines, f"return {result}"]))), pattern.startswith("? "))


def programs(name: str, random: Random) -> Iterator[Program]:
    patterns = entries(name)
    while True:
        random.shuffle(patterns)
        for pattern in patterns:
            yield expand(random, pattern)
