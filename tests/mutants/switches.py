"""Rewrites the kernel so that one build holds all of cargo-mutants' mutants, and a variable picks one.

Each function's body becomes a `match` with an arm for each of its mutants. To build each mutant apart would take days.
"""

import hashlib
import json
import re
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

SWITCH = """
/// The mutant to be. Where REACHED names a file, the function's name is added to it once.
fn mutant(function: &str, is_noted: &std::sync::Once) -> u64 {
    static CHOSEN: std::sync::LazyLock<u64> =
        std::sync::LazyLock::new(|| std::env::var("MUTANT").map_or(0, |number| number.parse().unwrap()));
    is_noted.call_once(|| {
        if let Some(path) = std::env::var_os("REACHED") {
            let mut file = std::fs::File::options().append(true).open(path).unwrap();
            std::io::Write::write_all(&mut file, format!("{function}\\n").as_bytes()).unwrap();
        }
    });
    *CHOSEN
}
"""
TOKEN = re.compile(r"""\"(?:\\.|[^"\\])*"|'.'|[()\[\]{},]""", re.S)


@dataclass(frozen=True)
class Mutant:
    name: str
    function: str
    #: It stays the same until the function changes.
    number: int
    #: The function's body, with the change.
    body: str
    #: Whether it lies in a call that charges the budget or adds to it, and so changes only what work costs.
    is_price: bool


@dataclass
class Function:
    name: str
    #: Where its body lies in the file.
    start: int
    end: int
    gives_iterator: bool
    mutants: list[Mutant]


def spell_out_requirements(source: str) -> str:
    """Writes each `require!` as an `if`, on the same lines, since cargo-mutants does not look into macros.

    The `&& true` gives it one more mutant, `|| true`, which drops the whole check.
    """
    while (start := source.find("require!(")) >= 0:
        first, depth, comma = start + len("require!("), 0, 0
        for token in TOKEN.finditer(source, first):
            depth += (token[0] in "([{") - (token[0] in ")]}")
            if depth < 0:
                break
            if depth == 0 and token[0] == "," and not comma:
                comma = token.start()
        condition, otherwise = source[first:comma], source[comma + 1 : token.start()]
        check = f"if ({condition}) && true {{}} else {{ return Err(Into::into({otherwise})); }}"
        source = source[:start] + check + source[token.end() :]
    return source


def start_of_body(source: str, signature: int) -> int:
    depth = 0
    for token in TOKEN.finditer(source, signature):
        if token[0] == "{" and depth == 0:
            return token.start()
        depth += (token[0] in "([{") - (token[0] in ")]}")
    raise ValueError(f"no body follows {source[signature : signature + 40]!r}")


def is_in_charge(before: str) -> bool:
    """Whether the text ends within the brackets of a call that charges the budget, or adds to it."""
    *earlier, arguments = re.split(r"\.(?:spend\w*|allow_\w+|hold|reach|reset_room)\(", before)
    return bool(earlier) and min(accumulate((letter == "(") - (letter == ")") for letter in arguments), default=0) >= 0


def find_functions(crate: Path, sources: dict[str, str]) -> dict[str, list[Function]]:
    """Asks cargo-mutants for the mutants of these files."""
    for file, source in sources.items():
        # It passes over any function called `new`.
        (crate / file).write_text(re.sub(r"\bfn new\b", "fn nEw", source))
    command = ["cargo", "mutants", "--list", "--json", "--file", "src/kernel/**/*.rs"]
    listed = json.loads(subprocess.run(command, cwd=crate, check=True, stdout=subprocess.PIPE).stdout)
    found: dict[str, dict[int, Function]] = defaultdict(dict)
    for entry in filter(lambda entry: entry["function"], listed):
        file, source = entry["file"], sources[entry["file"]]
        lines = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]
        spans = entry["span"], entry["function"]["span"]
        low, high, first, end = (
            lines[it[at]["line"] - 1] + it[at]["column"] - 1 for it in spans for at in ("start", "end")
        )
        # A function within another is switched as a part of it.
        function = next((it for it in found[file].values() if it.start < low < it.end), None)
        if function is None:
            signature = re.compile(r"\bfn \w").search(source, first)
            assert signature
            start = start_of_body(source, signature.start())
            name = f"{file} {entry['function']['function_name']}".replace("nEw", "new")
            function = found[file][start] = Function(
                name, start, end, "-> impl" in source[signature.start() : start], []
            )
        # This gives `&mut`, and the compiler would blame the whole function and not the one arm.
        if function.gives_iterator and "Box::leak" in entry["replacement"]:
            continue
        body = source[function.start : low] + entry["replacement"] + source[high : function.end]
        number = int(hashlib.sha256((function.name + body).encode()).hexdigest()[:15], 16)
        is_price = is_in_charge(source[function.start : low])
        function.mutants.append(Mutant(entry["name"].replace("nEw", "new"), function.name, number, body, is_price))
    return {file: sorted(functions.values(), key=lambda it: it.start) for file, functions in found.items()}


def switched(source: str, functions: list[Function], left_out: set[int]) -> tuple[str, list[int]]:
    """The file with its switches, and for each of its lines the number of the mutant that it belongs to, or 0."""
    pieces: list[tuple[str, int]] = []
    done = 0
    for function in functions:
        arms = {mutant.number: mutant.body for mutant in function.mutants if mutant.number not in left_out}
        choice = f"crate::mutant({json.dumps(function.name)}, &NOTED)"
        head = f"{{ static NOTED: std::sync::Once = std::sync::Once::new(); match {choice} {{"
        pieces.append((source[done : function.start] + head, 0))
        for depth, (number, body) in enumerate([(0, source[function.start : function.end]), *arms.items()]):
            if function.gives_iterator:
                # The arms need one type.
                wrappers = ["Right"] * depth + ["Left"] * (depth < len(arms))
                body = "".join(f"rayon::iter::Either::{side}(" for side in wrappers) + body + ")" * len(wrappers)
            pattern = number or f"chosen if !matches!(chosen, {'|'.join(map(str, arms))})" if arms else "_"
            pieces.append((f"{pattern} => {body},", number))
        pieces.append(("_ => unreachable!() } }", 0))
        done = function.end
    pieces.append((source[done:], 0))
    return "\n".join(text for text, _ in pieces), [number for text, number in pieces for _ in text.split("\n")]
