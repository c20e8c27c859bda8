"""Programs with more arguments, locals, constants or branches than a byte can number."""

from collections.abc import Iterator

from program import Program, as_main

MAX_VARIABLES = 224


def programs() -> Iterator[Program]:
    for size in (7, 17, 33, 65, 130, 260, 600):

        def listed(pattern: str, size: int = size) -> str:
            return ", ".join(pattern.format(k) for k in range(size))

        def lines(*patterns: str, size: int = size) -> list[str]:
            return [pattern.format(k) for k in range(size) for pattern in patterns]

        names, numbers, last = listed("a{}"), listed("{}"), f"a{size - 1}"
        weighted = f"sum(k * a for k, a in enumerate([{names}]))"
        # Each of these holds all the names in one function.
        crowded = [
            [f"def f({names}):", f"    return {weighted}", f"return f({numbers}), f(*range({size}))"],
            [f"def f({listed('a{0}={0}')}):", f"    return {weighted}", f"return f(), f(1, {last}=0)"],
            [*lines("a{0} = 1000003 * {0}"), f"return {weighted}"],
            [f"{names} = range({size})", f"f = lambda: {weighted}", f"{last} += 1", "return f()"],
            [f"{names} = {numbers}", f"{names} = {', '.join(names.split(', ')[::-1])}", f"return {weighted}"],
        ]
        others = [
            ["def f(**named):", "    return sum(named.values())", f"return f({listed('a{0}={0}')})"],
            ["x = 1", f"return sum([{listed('x + {}')}]), max({listed('x * {}')}), len({{{listed('{0}: x')}}})"],
            ["x = 0", "for k in range(3):", *lines("    if k != {0}:", "        x += 100000{0}"), "return x"],
            ["x = ''", *lines("x += 's{0}'"), "return len(x), x[-9:]"],
        ]
        yield from (Program(as_main(body), may_refuse=size > MAX_VARIABLES, raises=False) for body in crowded)
        yield from (Program(as_main(body), raises=False) for body in others)
