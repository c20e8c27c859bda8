"""Kayles.

Pins stand in rows. A throw knocks down one pin, or two that stand side by side. Who throws last wins.
"""

from equiproof import impartial, octal


def game(rows=(7, 10**18)):
    return impartial(rows, octal("0.77"))
