"""Formulas and irrational numbers for LaTeX, and for SymPy, which is imported only when it is asked for."""

import re
from fractions import Fraction
from importlib import import_module
from typing import Any

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_GREEK = (
    "alpha|beta|gamma|delta|epsilon|zeta|eta|theta|iota|kappa|lambda|mu|nu|"
    "xi|pi|rho|sigma|tau|upsilon|phi|chi|psi|omega"
)
_SIGNS = str.maketrans({"−": "-", "·": r" \cdot ", "∞": r"\infty", "…": r"\ldots"})


def latex(text: str, name: str = "") -> str:
    """From the text that the library prints for a formula in this parameter, or for a number."""
    if name:
        word = f"\\{name}" if re.fullmatch(_GREEK, name) else "\\mathit{" + name.replace("_", r"\_") + "}"
        text = text.replace(name, name if len(name) == 1 else f"{{{word}}}")
    text = re.sub(f"[{_RAISED}]+", lambda it: "^{" + "".join(str(_RAISED.index(c)) for c in it[0]) + "}", text)
    text = re.sub(r"√(\d+)", r"\\sqrt{\1}", text)
    return " ".join(map(_term, _split(text, " "))).translate(_SIGNS)


def _term(text: str) -> str:
    numer, *denom = _split(text, "/")
    if not denom:
        return text
    sign = "−" if numer.startswith("−") else ""
    return f"{sign}\\frac{{{_bare(numer.removeprefix(sign))}}}{{{_bare(denom[0])}}}"


def _split(text: str, mark: str) -> list[str]:
    """Cuts at each mark that is outside all brackets."""
    parts, depth = [""], 0
    for letter in text:
        depth += (letter == "(") - (letter == ")")
        if letter == mark and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return parts


def _bare(text: str) -> str:
    is_one_bracket = text.startswith("(") and _split(text, ")")[1:] == [""]
    return text[1:-1] if is_one_bracket else text


def sympy_quotient(coefficients: list[list[int]], name: str) -> Any:
    """Of a numerator and a denominator, each from the constant term up."""
    numer, denom = (_polynomial(terms, name).as_expr() for terms in coefficients)
    return numer / denom


def sympy_root(coefficients: list[int], low: Fraction) -> Any:
    """The least root above `low`, in radicals if it is quadratic."""
    sympy, polynomial = import_module("sympy"), _polynomial(coefficients, "x").sqf_part()
    below = polynomial.intervals(sup=sympy.Rational(low))
    return sympy.rootof(polynomial, len(below), radicals=True)


def _polynomial(coefficients: list[int], name: str) -> Any:
    sympy = import_module("sympy")
    return sympy.Poly(coefficients[::-1] or [0], sympy.Symbol(name))
