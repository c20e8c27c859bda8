"""Each operator on each pair of kinds of value, at the edges of machine integers, and without brackets."""

from collections.abc import Iterator
from itertools import product
from random import Random

from program import Program, as_main, complete, table

ARITHMETIC = "+ - * / // % ** << >> & | ^".split()
COMPARISONS = "== != < <= > >=".split()
TESTS = [*COMPARISONS, "in", "not in", "is", "is not"]
UNARY = ["-", "+", "~", "not "]
EDGES = [sign * 2**bits + by for bits in (26, 28, 29, 31, 32, 62, 63, 64) for sign in (1, -1) for by in (-1, 0, 1)]
SMALL = ["0", "1", "-1", "2", "-2", "3", "-7", "10", "True", "False"]
SHIFTS = [-1, 0, 1, 2, 3, 5, 26, 28, 29, 30, 31, 32, 33, 35, 61, 62, 63, 64, 65, 128]
OF_ONE = (
    "-a ; ~a ; abs(a) ; int(a) ; round(a) ; round(a, -1) ; floor(a) ; ceil(a) ; trunc(a) ; str(a) ; int(str(a)) ; "
    "hex(a) ; bin(a) ; oct(a) ; a.bit_length() ; a.bit_count() ; isqrt(a) ; a.numerator, a.denominator ; f'{a}' ; "
    "comb(a, 2) ; list(range(a - 2, a + 2)) ; list(range(a + 1, a - 2, -1)) ; list(enumerate('abc', a)) ; "
    "first(count(a - 2)) ; [k for k in range(a - 1, a + 2)] ; [1, 2, 3][a:], [1, 2, 3][:a] ; 'abc'[::a] ; [1][a] ; "
    "len(range(a)) ; range(a)[-1] ; {a: 1}[a + 1 - 1] ; (a, 1) in {(a * 3 // 3, True)} ; a * a // a == a"
).split(" ; ")
OF_TWO = (
    "divmod(a, b) ; gcd(a, b) ; lcm(a, b) ; min(a, b) ; max([a, b]) ; sum([a, b, a]) ; sum(k for k in (a, b)) ; "
    "prod([a, b]) ; Fraction(a, b) ; sorted([a, b, 0]) ; pow(a, 5, b) ; pow(3, a, b) ; (a, b) < (b, a) ; {a, b} ; "
    "a + b - b in {a} ; int(a) in range(b) ; range(0, a, b)[:2] ; first(range(a, b * 3, b))"
).split(" ; ")


def applied(random: Random, a: str, operator: str, b: str) -> str:
    """Constants, locals and conditions are each compiled in their own way."""
    forms = [
        [f"return ({a}) {operator} ({b})"],
        [f"a = {a}", f"return a {operator} ({b})"],
        [f"b = {b}", f"return ({a}) {operator} b"],
        [f"a = {a}", f"b = {b}", f"return a {operator} b"],
        [f"a = {a}", f"b = {b}", f"if a {operator} b:", "    return 1", "return 0"],
    ]
    if operator in ARITHMETIC:
        forms[-1] = [f"a = old = {a}", f"a {operator}= {b}", "return a, old"]
        forms.append([f"a = [{a}]", "old = a[0]", f"a[0] {operator}= {b}", "return a, old"])
    return complete(as_main(random.choice(forms)))


def kinds(random: Random) -> Iterator[Program]:
    values = table("kinds")
    for operator, kind in product(UNARY, values):
        for value in values[kind]:
            source = complete(as_main([f"a = {value}", f"return {operator}a"]))
            yield Program(source, kind == "inf" and operator == "+")
    every = list(product(values, [*ARITHMETIC, *COMPARISONS, "in", "is"], values))
    # Most pairs of kinds are errors, so those that go together get further turns.
    groups = ["bool int fraction", "set frozenset view", "dict counter", "tuple named", "str", "list", "deque", "range"]
    while True:
        cases = every + [
            (random.choice(group), random.choice([*ARITHMETIC, *TESTS, "and", "or", "@"]), random.choice(group))
            for group in map(str.split, random.choices(groups, [6, 6, 3, 2, 1, 1, 1, 1], k=len(every) // 4))
        ]
        random.shuffle(cases)
        for left, operator, right in cases:
            source = applied(random, random.choice(values[left]), operator, random.choice(values[right]))
            is_odd = "inf" in (left, right) or left == "counter" and right not in ("counter", "dict")
            yield Program(source, is_odd and operator in ARITHMETIC)


def edges(random: Random) -> Iterator[Program]:
    def integer() -> str:
        return str(random.choice(EDGES)) if random.random() < 0.75 else random.choice(SMALL)

    def number() -> str:
        return integer() if random.random() < 0.75 else f"Fraction({integer()}, {integer()})"

    while True:
        a, b, operator = number(), number(), random.choice(ARITHMETIC * 2 + COMPARISONS)
        if random.random() < 0.3:
            check = random.choice(OF_ONE + OF_TWO)
            yield Program(complete(as_main([f"a = {a}", *[f"b = {b}"] * (check in OF_TWO), f"return {check}"])))
            continue
        if operator in ("<<", ">>"):
            b = str(random.choice(SHIFTS))
        elif operator == "**":
            small_base = random.choice(SMALL), str(random.choice(SHIFTS))
            a, b = random.choice([(a, str(random.randint(-3, 4))), small_base])
        yield Program(applied(random, a, operator, b))


def precedence(random: Random) -> Iterator[Program]:
    operators = [*"+ - * + - * / // % & | ^ >> and or".split(), *COMPARISONS, "if a else", "if not b else"]
    while True:
        parts: list[str] = []
        for _ in range(random.randint(3, 6)):
            prefix = random.choice(["", "", "", "", "", "-", "~", "+", "- -"])
            if (not parts or parts[-1] in ("and", "or")) and random.random() < 0.2:
                prefix = "not "
            power = random.choice([""] * 9 + [" ** 2", " ** -1", " ** 2 ** 0", " ** -b ** 2"])
            parts += [prefix + random.choice("ab12357") + power, random.choice(operators)]
        if random.random() < 0.2:
            parts[-1:] = ["<<", random.choice(["1 + b", "2 * b", "b | 1"]), ""]
        values = f"a, b = {random.randint(-3, 9)}, {random.randint(0, 2)}"
        yield Program(as_main([values, f"return {' '.join(parts[:-1])}"]))
