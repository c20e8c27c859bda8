"""Solves games exactly, and proves the answers.

>>> import equiproof as ep
>>> result = ep.solve([[3, -1], [-2, 1]])
>>> result.value
Fraction(1, 7)
>>> ep.check(result.proof).verified
True
"""

from ._answer import ClosedForms, Deviation, Enclosures, Equilibrium, Removal, Temptation
from ._audit import Audit, Claim, Nearby, Switch, audit
from ._bayesian import bayesian
from ._contest import Problem, Verdict
from ._decision import Decision
from ._errors import Error, InvalidInput, LimitExceeded, NoAnswer, OutOfMemory, Rejected, Unsupported
from ._files import parse, property_names, read
from ._formula import Formula, parameter
from ._game import Game
from ._impartial import impartial, octal
from ._inputs import convert, game
from ._intervals import End, Interval, Optimum
from ._mdp import mdp
from ._native import VERSION as __version__
from ._native import Next, chance, choose, choose_between, end, pay, together, uniform
from ._pieces import Piece, Policy
from ._puzzles import greater_than, hagar, pirates
from ._repeated import repeated
from ._result import Result
from ._review import Benchmark, Changes, Diff, bench, diff
from ._rules import rules
from ._solving import check, explain, solve
from ._stress import Failure, StressReport, generate, stress
from ._tables import table

__all__ = [
    "Audit",
    "Benchmark",
    "Changes",
    "Claim",
    "ClosedForms",
    "Decision",
    "Deviation",
    "Diff",
    "Enclosures",
    "End",
    "Equilibrium",
    "Error",
    "Failure",
    "Formula",
    "Game",
    "Interval",
    "InvalidInput",
    "LimitExceeded",
    "Nearby",
    "Next",
    "NoAnswer",
    "Optimum",
    "OutOfMemory",
    "Piece",
    "Policy",
    "Problem",
    "Rejected",
    "Removal",
    "Result",
    "StressReport",
    "Switch",
    "Temptation",
    "Unsupported",
    "Verdict",
    "__version__",
    "audit",
    "bayesian",
    "bench",
    "chance",
    "check",
    "choose",
    "choose_between",
    "convert",
    "diff",
    "end",
    "explain",
    "game",
    "generate",
    "greater_than",
    "hagar",
    "impartial",
    "mdp",
    "octal",
    "parameter",
    "parse",
    "pay",
    "pirates",
    "property_names",
    "read",
    "repeated",
    "rules",
    "solve",
    "stress",
    "table",
    "together",
    "uniform",
]

# Tracebacks and pickles then use the public names, which will not move.
for _name in __all__:
    if getattr(globals()[_name], "__module__", "").startswith("equiproof._"):
        globals()[_name].__module__ = __name__
