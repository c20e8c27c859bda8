"""The exceptions."""

import re


class Error(Exception):
    """The base of all that equiproof raises."""


class InvalidInput(Error, ValueError):
    """The input is malformed or ambiguous, or breaks the rules of its game."""


class LimitExceeded(InvalidInput):
    """The input is past a stated limit."""


class Unsupported(InvalidInput):
    """The input is well-formed, but equiproof does not handle it, or the question does not apply to the game."""


class Rejected(Error, ValueError):
    """A proof does not prove its claim, or is about another game."""

    code: str = ""
    """The step that failed, such as `hagar.loot`. Unlike the message, it is the same in every release."""


class NoAnswer(Error, RuntimeError):
    """The search gave up, or reached its time limit with nothing to show."""


# Quoted text is the user's own, and is matched only to be passed over.
_FLAG = re.compile(
    r'"(?:[^"\\\n]|\\.)*"'
    r"|--(?P<choice>cells|hidden|labels|layout|input-format|concept) (?!(?:is|to|and|or)\b)(?P<word>[a-z][a-z-]*)"
    r"|--set (?P<parameter>\w+)=VALUE"
    r"|--(?P<named>reach|encoding) (?P<example>[A-Z]+\b|windows-\d+)"
    r"|--(?P<switch>all|fast|round-chance|strategic-form|minimize)\b"
    r"|--(?P<other>cells|labels|layout|input-format|concept|weights|leader|within|encoding|sheet|reach|reward|set"
    r"|(?:state|time|size)-limit|tolerance|digits)\b"
)


def in_keywords(message: str) -> str:
    """The library's message, with the command's flags written as keywords."""

    def keyword(flag: re.Match[str]) -> str:
        if flag["parameter"]:
            return f"{flag['parameter']}=…"
        if flag["named"]:
            return f'{flag["named"]}="{flag["example"]}"'
        name = flag["choice"] or flag["switch"] or flag["other"]
        value = f'"{flag["word"]}"' if flag["choice"] else "True" if flag["switch"] else "…"
        return f"{name.replace('-', '_')}={value}" if name else flag[0]

    return _FLAG.sub(keyword, message)


def from_library(kind: str, message: str, code: str | None) -> Error:
    """The exception for an error of the library. The native module calls this."""
    kinds = {it.__name__: it for it in (InvalidInput, LimitExceeded, Unsupported, Rejected, NoAnswer)}
    error: Error = kinds[kind](in_keywords(message))
    if isinstance(error, Rejected):
        error.code = code or ""
    return error
