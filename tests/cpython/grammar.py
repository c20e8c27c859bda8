"""Random programs, mostly well typed, from the patterns in data/expressions.txt and data/statements.txt.

A variable keeps one kind, which its name shows. Collections hold integers. In a pattern:

    $int        an expression of this kind, or a construct that is a method of `Writer`
    #int        a variable that can be read
    @int        one that can also be assigned
    !int        a new one
    @int1       the same variable wherever the pattern has `int1`; `int0` is the parameter of its `def`

No pattern may double a size without a bound, as a loop could repeat it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from program import Program, complete, data, table

LETTERS = {"int": "n", "frac": "q", "str": "s", "list": "xs", "tuple": "t", "dict": "d", "set": "u", "iter": "it"}
LETTERS |= {"point": "p", "fn": "f", "thunks": "fs", "grid": "g"}
SHOWN = {"iter": "list({})", "fn": "{}(2)", "thunks": "[f() for f in {}[:5]]"}
HOLE = re.compile(rf"(\$|[#@!](?=(?:{'|'.join(LETTERS)})\d?\b))([a-z_]+)(\d?)")
EXPRESSIONS = table("expressions")
STATEMENTS = [block.strip("\n") for block in data("statements").split("\n\n")[1:]]
EXITS = {
    "": [],
    "main": ["return note($int), log"],
    "return": ["return $int"],
    "yield": ["yield $int", "yield from $items"] * 3 + ["return"],
}
# Built-in names for variables to hide. Only `round` is also called.
SHADOWED = ["hex", "oct", "ord", "type", "format", "chr", "callable", "round"]


@dataclass
class Signature:
    name: str
    # Each parameter's name, and whether it has a default.
    positional: list[tuple[str, bool]]
    only_positional: int
    keywords: list[tuple[str, bool]]
    star: bool
    stars: bool


@dataclass
class Scope:
    kinds: dict[str, str] = field(default_factory=dict)
    own: list[str] = field(default_factory=list)
    functions: list[Signature] = field(default_factory=list)
    # The variables of the module, where this is a function.
    globals: list[str] = field(default_factory=list)
    in_loop: bool = False
    # "main", "return" or "yield" in a function, and empty at the top level.
    leaves: str = ""

    def copy(self) -> "Scope":
        return replace(self, kinds=dict(self.kinds), own=list(self.own), functions=list(self.functions))

    def reading(self, *integers: str) -> "Scope":
        """For a lambda's body and a comprehension's iterable, where `:=` cannot assign our variables."""
        return replace(self, kinds=self.kinds | dict.fromkeys(integers, "int"), own=[])

    def declare(self, name: str, kind: str) -> None:
        self.kinds[name] = kind
        self.own.append(name)

    def names(self, kind: str, sign: str = "#") -> list[str]:
        return [name for name in (self.own if sign == "@" else self.kinds) if self.kinds[name] == kind]


def indent(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


class Writer:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.made = 0

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def fresh(self, kind: str) -> str:
        self.made += 1
        return f"{LETTERS[kind]}{self.made}"

    def binder(self, scope: Scope) -> str:
        """A parameter or a comprehension's variable, which may hide another."""
        if self.chance(0.25):
            return self.random.choice(scope.names("int") + [self.random.choice(SHADOWED)])
        return self.fresh("int")

    def pick(self, patterns: list[str], scope: Scope) -> str:
        while True:
            pattern = self.random.choice(patterns)
            holes = HOLE.findall(pattern)
            new = [kind + tag for sign, kind, tag in holes if sign == "!" and tag]
            if all(scope.names(kind, sign) for sign, kind, tag in holes if sign in "#@" and kind + tag not in new):
                return pattern

    def fill(self, text: str, scope: Scope, depth: int, tagged: dict[str, str], new: dict[str, str]) -> str:
        def one(hole: re.Match[str]) -> str:
            sign, kind, tag = hole.groups()
            if sign == "$":
                iterable = text.endswith((" for k in ", " for f in ", " for row in "), 0, hole.start())
                return self.expression(kind, scope.reading() if iterable else scope, depth)
            if tag and kind + tag in tagged:
                return tagged[kind + tag]
            name = self.fresh(kind) if sign == "!" else self.random.choice(scope.names(kind, sign))
            if sign == "!":
                new[name] = kind
            tagged[kind + tag] = name
            return name

        return HOLE.sub(one, text)

    def expression(self, kind: str, scope: Scope, depth: int) -> str:
        if kind not in EXPRESSIONS:
            return str(getattr(self, kind)(scope, depth))
        if f"{kind}_leaf" not in EXPRESSIONS:
            return self.fill(self.pick(EXPRESSIONS[kind], scope), scope, depth, {}, {})
        if self.chance(0.001):
            return self.random.choice(["None", "()", "''", "(0)"])
        if depth > 0 and self.chance(0.7):
            return self.fill(self.pick(EXPRESSIONS[kind], scope), scope, depth - 1, {}, {})
        names = scope.names(kind)
        if names and self.chance(0.7):
            return self.random.choice(names)
        return self.fill(self.pick(EXPRESSIONS[f"{kind}_leaf"], scope), scope, 0, {}, {})

    def clauses(self, scope: Scope, depth: int) -> tuple[str, Scope]:
        text, inner = "", scope.copy()
        # Only the first variable hides another, as a later one would be unbound in the clauses before it.
        for name in [self.binder(scope), self.fresh("int")][: 1 + self.chance(0.2)]:
            names = [name, self.fresh("int")][: 1 + self.chance(0.2)]
            items = self.expression("items" if len(names) == 1 else "pairs", inner.reading(), depth)
            text += f" for {', '.join(names)} in {items}"
            inner.kinds |= dict.fromkeys(names, "int")
            inner.own = [own for own in inner.own if own not in names]
            if self.chance(0.3):
                text += f" if {self.expression('bool', inner, depth)}"
        return text, inner

    def comprehension(self, element: str, scope: Scope, depth: int) -> str:
        clauses, inner = self.clauses(scope, depth)
        return self.fill(element, inner, max(depth, 1), {}, {}) + clauses

    def each(self, scope: Scope, depth: int) -> str:
        return self.comprehension("$int", scope, depth)

    def each_entry(self, scope: Scope, depth: int) -> str:
        return self.comprehension("$int: $int", scope, depth)

    def each_thunk(self, scope: Scope, depth: int) -> str:
        return self.comprehension("$thunk", scope, depth)

    def each_row(self, scope: Scope, depth: int) -> str:
        return self.comprehension("[$each] + [0]", scope, 0)

    def thunk(self, scope: Scope, depth: int) -> str:
        name = self.random.choice(scope.names("int")[-2:] or ["1"])
        default = f" {name}={name}" if name != "1" and self.chance(0.25) else ""
        return f"(lambda{default}: {name} + {self.expression('int', scope.reading(), depth - 1)})"

    def unary(self, scope: Scope, depth: int) -> str:
        name = self.binder(scope)
        return f"(lambda {name}: {self.expression('int', scope.reading(name), max(depth, 1))})"

    def binary(self, scope: Scope, depth: int) -> str:
        a, b = self.binder(scope), self.fresh("int")
        return f"(lambda {a}, {b}: {a} - {b} + {self.expression('int', scope.reading(a, b), depth)})"

    def call(self, scope: Scope, depth: int) -> str:
        if not scope.functions:
            return self.fill("note($int)", scope, depth, {}, {})
        callee = self.random.choice(scope.functions)
        given = self.random.randint(callee.only_positional, len(callee.positional))
        extra = given == len(callee.positional) and self.chance(0.7 if callee.star else 0.01)
        positional = ["$int"] * (given + extra)
        rest = callee.positional[given:] + callee.keywords + [("extra", True)] * callee.stars
        names = [name for name, default in rest if self.chance(0.5 if default else 0.99)]
        self.random.shuffle(names)
        named = [f"**{{'{name}': $int}}" if self.chance(0.2) else f"{name}=$int" for name in names]
        if positional and self.chance(0.25):
            cut = self.random.randrange(len(positional))
            positional[cut:] = [f"*[{', '.join(positional[cut:])}]"]
        return self.fill(f"{callee.name}({', '.join(positional + named)})", scope, depth, {}, {})

    def body(self, scope: Scope, parameters: dict[str, str], leaves: str, depth: int) -> list[str]:
        outer = [name for name in scope.kinds if name not in parameters]
        shared = self.random.sample(outer, min(len(outer), self.random.randint(0, 3)))
        module = [name for name in outer if name in scope.globals or not scope.leaves]
        inner = Scope(scope.kinds | parameters, [*parameters, *shared], list(scope.functions), module, leaves=leaves)
        lines = [f"{'global' if name in module else 'nonlocal'} {name}" for name in shared]
        lines += self.statements(inner, depth, self.random.randint(0, 2))
        lines.append(self.fill(f"{leaves} $int", inner, 2, {}, {}))
        return lines

    def define(self, scope: Scope, depth: int) -> list[str]:
        count = self.random.choice([0, 1, 2, 2, 3, 4, 9])
        names = list(dict.fromkeys(self.binder(scope) for _ in range(count)))
        split = self.random.randint(0, len(names)) if self.chance(0.4) else len(names)
        required = self.random.randint(0, split)
        positional = [(name, index >= required) for index, name in enumerate(names[:split])]
        keywords = [(name, self.chance(0.5)) for name in names[split:]]
        only = self.random.randint(0, split) if self.chance(0.25) else 0
        signature = Signature(f"call{self.fresh('fn')}", positional, only, keywords, self.chance(0.2), self.chance(0.2))
        parameters = dict.fromkeys(names, "int")
        parts = [name + "=$int" * default for name, default in positional + keywords]
        if signature.star:
            parameters[rest := self.fresh("tuple")] = "tuple"
            parts.insert(split, f"*{rest}")
        elif keywords:
            parts.insert(split, "*")
        if only:
            parts.insert(only, "/")
        parts += ["**named"] * signature.stars
        lines = ["@noted"] * self.chance(0.15)
        lines.append(self.fill(f"def {signature.name}({', '.join(parts)}):", scope, 1, {}, {}))
        lines += indent(["note(named)"] * signature.stars + self.body(scope, parameters, "return", depth))
        scope.functions.append(signature)
        return [*lines, f"note({self.call(scope, 1)})"]

    def nested(self, word: str, scope: Scope, depth: int, tagged: dict[str, str]) -> list[str]:
        """The lines for a hole that stands alone on its line."""
        if word == "define":
            return self.define(scope, depth)
        if word in ("returning", "yielding"):
            return self.body(scope, {tagged["int0"]: "int"}, word[:-3], depth)
        inner = scope.copy()
        inner.in_loop |= word == "loop"
        lines = self.statements(inner, depth, self.random.randint(1, 2))
        exits = ["break", "continue"] * 2 * inner.in_loop + EXITS[scope.leaves]
        if exits and self.chance(0.15 if len(exits) == 1 else 0.6):
            leave = self.random.choice(exits)
            if word == "loop" or self.chance(0.5):
                lines.insert(self.random.choice([0, len(lines)]), self.fill(f"if $bool: {leave}", scope, 1, {}, {}))
            else:
                lines.append(self.fill(leave, inner, 1, {}, {}))
        # What a branch binds may be unbound after it.
        for name in inner.own:
            if name not in scope.kinds and self.chance(0.15):
                scope.declare(name, inner.kinds[name])
        return lines

    def statement(self, scope: Scope, depth: int) -> list[str]:
        compound = depth > 0 and self.chance(0.4)
        lines: list[str] = []
        tagged: dict[str, str] = {}
        passing: list[str] = []
        later: dict[str, str] = {}
        for line in self.pick(COMPOUND if compound else SIMPLE, scope).split("\n"):
            text = line.lstrip()
            margin = line[: len(line) - len(text)]
            if text in BLOCKS:
                lines += [margin + inner for inner in self.nested(text[1:], scope, depth - 1, tagged)]
                continue
            new: dict[str, str] = {}
            lines.append(self.fill(line, scope, self.random.choice([1, 1, 2]), tagged, new))
            for name, kind in new.items():
                if text.startswith("def "):
                    later[name] = kind
                else:
                    scope.declare(name, kind)
                    passing += [name] * (text.startswith("for ") and self.chance(0.8))
        for name in passing:
            del scope.kinds[name]
            scope.own.remove(name)
        for name, kind in later.items():
            if kind == "fn":
                scope.declare(name, kind)
        return lines

    def statements(self, scope: Scope, depth: int, count: int) -> list[str]:
        return [line for _ in range(count) for line in self.statement(scope, depth)]

    def variables(self, scope: Scope, kinds: list[str]) -> list[str]:
        lines = []
        for kind in kinds:
            lines.append(f"{(name := self.fresh(kind))} = {self.expression(kind, scope, 0)}")
            scope.declare(name, kind)
        return lines

    def module(self) -> str:
        top, lines = Scope(), []
        if self.chance(0.3):
            lines = self.variables(top, ["int", self.random.choice(list(LETTERS))])
            lines += self.statements(top, 1, self.random.randint(0, 2))
        shared = [name for name in top.kinds if self.chance(0.5)]
        scope = Scope(dict(top.kinds), list(shared), list(top.functions), list(top.kinds), leaves="main")
        body = [f"global {name}" for name in shared]
        body += self.variables(scope, ["int", "int", "list", *self.random.sample(list(LETTERS), 2)])
        body += self.statements(scope, 2, self.random.randint(1, 4))
        shown = [SHOWN.get(kind, "{}").format(name) for name, kind in scope.kinds.items()]
        text = "\n".join([*lines, "def main():", *indent([*body, f"return {', '.join(shown)}"])])
        return complete(text + (", log\n" if "note" in text else "\n"))


BLOCKS = ("$block", "$loop", "$define", "$returning", "$yielding")
COMPOUND = [pattern for pattern in STATEMENTS if any(block in pattern for block in BLOCKS)]
SIMPLE = [pattern for pattern in STATEMENTS if pattern not in COMPOUND] + EXPRESSIONS["statement"]


def programs(random: Random) -> Iterator[Program]:
    while True:
        yield Program(Writer(random).module(), fuel=2000)
