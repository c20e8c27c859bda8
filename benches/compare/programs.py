"""Linear programs in the LP format, with exact fractions."""

from fractions import Fraction

Terms = list[tuple[Fraction | int, str]]
TERMS_PER_LINE = 6


def maximise_v(at_least_zero: list[Terms], equations: list[tuple[Terms, int]], free: list[str]) -> str:
    """Variables other than `v` and those in `free` are not negative."""
    rows = [(terms, ">= 0") for terms in at_least_zero] + [(terms, f"= {right}") for terms, right in equations]
    lines = ["Maximize", " obj: + 1 v", "Subject To"]
    for index, (terms, bound) in enumerate(rows):
        words = [f"{'-' if factor < 0 else '+'} {abs(factor)} {variable}" for factor, variable in terms if factor]
        parts = (" ".join(words[start : start + TERMS_PER_LINE]) for start in range(0, len(words), TERMS_PER_LINE))
        lines.append(f" c{index}: " + "\n  ".join(parts) + f" {bound}")
    return "\n".join([*lines, "Bounds", *(f" {variable} free" for variable in ["v", *free]), "End", ""])
