//! What the functions of containers give in a .star file, as the reader that was built on Starlark gave it.

/// Each expression, and its `repr`.
pub const CASES: &[(&str, &str)] = &[
    (
        r#"[type(x) for x in [1, 1 << 70, True, None, "a", (), [], {}, set(), range(1), Fraction(1, 2)]]"#,
        r#"["int", "int", "bool", "NoneType", "string", "tuple", "list", "dict", "set", "range", "Fraction"]"#,
    ),
    (
        "[type(x) for x in [len, int, type, lambda: 1, [].append, end(1), pay(1, 2), rules(1, end(0))]]",
        r#"["function", "function", "function", "function", "function", "next", "next", "tuple"]"#,
    ),
    (r#"[hash(x) for x in ["", "a", "hello, world", "é😀"]]"#, "[0, 97, -640608884, 1996812]"),
    (
        "[dir(x) for x in [1, None, (), [], Fraction(1, 2)]]",
        r#"[[], [], [], ["append", "clear", "extend", "index", "insert", "pop", "remove"], []]"#,
    ),
    (r#"[hasattr(x, "index") for x in ["", [], (), {}, range(1)]]"#, "[True, True, False, False, False]"),
    (r#"[hasattr([], "sort"), hasattr(1, "numerator"), hasattr(Fraction(1, 2), "numerator")]"#, "[False, False, True]"),
    (r#"[getattr({1: 2}, "keys")(), getattr("a", "upper")(), getattr((), "count", 7)]"#, r#"[[1], "A", 7]"#),
    (r#"getattr(Fraction(2, 3), "denominator")"#, "3"),
    (
        r#"[sum(["b", "c"], "a"), sum(all=[[1], [2]], start=[]), sum([True, Fraction(1, 2)])]"#,
        r#"["abc", [1, 2], Fraction(3, 2)]"#,
    ),
    (
        "[zip(), zip([1, 2]), zip([1, 2, 3], (4, 5)), zip([1], {2: 3}, range(9))]",
        "[[], [(1,), (2,)], [(1, 4), (2, 5)], [(1, 2, 0)]]",
    ),
    (r#"[map(str, [1, 2]) + ["3"], filter(lambda x: x % 2, range(5))[-1]]"#, r#"[["1", "2", "3"], 3]"#),
    (
        "[enumerate([5, 6]), enumerate([5], True), enumerate([5], start=1 << 70)]",
        "[[(0, 5), (1, 6)], [(1, 5)], [(1180591620717411303424, 5)]]",
    ),
    (
        "[reversed([1, 2]), reversed((1, 2)), reversed({1: 2, 3: 4}), reversed(set([3, 1])), reversed(range(3))]",
        "[[2, 1], [2, 1], [3, 1], [1, 3], [2, 1, 0]]",
    ),
    (
        "[permutations([1, 2]), permutations(all=[1, 2, 3], r=2), permutations([1], 2), permutations([])]",
        "[[(1, 2), (2, 1)], [(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)], [], [()]]",
    ),
    (
        "[combinations(all=range(4), r=2), combinations([1], 2), combinations([], 0)]",
        "[[(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)], [], [()]]",
    ),
    (
        "[combinations_with_replacement(all=[1, 2], r=3), combinations_with_replacement([], 1)]",
        "[[(1, 1, 1), (1, 1, 2), (1, 2, 2), (2, 2, 2)], []]",
    ),
    (
        "[product(), product([1, 2], [3], repeat=2), product([1], []), product([], repeat=0)]",
        "[[()], [(1, 3, 1, 3), (1, 3, 2, 3), (2, 3, 1, 3), (2, 3, 2, 3)], [], [()]]",
    ),
    ("[[d.keys(), d.values(), d.items()[0]] for d in [{3: 4, 1: 2}]]", "[[[3, 1], [4, 2], (3, 4)]]"),
    ("[[d.popitem(), d.pop(9, default=7), d] for d in [{3: 4, 1: 2}]]", "[[(3, 4), 7, {1: 2}]]"),
    ("[[s.pop(), s] for s in [set([3, 1, 2])]]", "[[2, set([3, 1])]]"),
    ("[[1, 2, 3].index(3, -1, None), [1, 2, 3].index(1, None), [1, 2, 3].index(2, -9, 9)]", "[2, 0, 1]"),
    ("[min(2, 1, default=0), max(1, 2, 3, key=lambda x: -x, default=0), min([], default=1, key=None)]", "[1, 1, 1]"),
    (
        "[max([1, 2, 3], key=lambda x: x % 2), sorted([1, 2, 3, 4], key=lambda x: x % 2, reverse=True)]",
        "[1, [1, 3, 2, 4]]",
    ),
    (
        "[sorted([(None, 2), (None, 1)]), sorted({2: 0, 1: 0}), sorted([1, Fraction(1, 2), 0])]",
        "[[(None, 1), (None, 2)], [1, 2], [0, Fraction(1, 2), 1]]",
    ),
    (
        "[range(3), range(1, 3), range(10)[::-2], range(True), range(0, 1 << 33, 1 << 32) + [1]]",
        "[range(3), range(1, 3), range(9, -1, -2), [0], [0, 4294967296, 1]]",
    ),
    (
        "[range(-2000000000, 2000000000, 1000000000), range(2147483647, 2147483649)]",
        "[[-2000000000, -1000000000, 0, 1000000000], [2147483647, 2147483648]]",
    ),
    (
        "[set([3, 1, 2]).intersection([2, 3]), set([3, 1]).union([2, 1, 0]), set([3, 1, 2]).difference([1])]",
        "[set([3, 2]), set([3, 1, 2, 0]), set([3, 2])]",
    ),
    (
        "[set([3, 1, 2]).symmetric_difference([5, 1, 4]), set([1]).issubset({1: 2}), set([1]).issuperset([1, 1])]",
        "[set([3, 2, 5, 4]), True, True]",
    ),
    (
        "[dict([[1, 2], (3, 4)], a=5), dict({1: 2}), tuple({1: 2}), list(set([2, 1])), (1, 2, 1).count(1)]",
        r#"[{1: 2, 3: 4, "a": 5}, {1: 2}, (1,), [2, 1], 2]"#,
    ),
];
