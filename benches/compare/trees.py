"""OpenSpiel's games as .efg files, and their sequence form for the peers."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from importlib import import_module
from itertools import count
from typing import Any

from programs import Terms, maximise_v

SPECS = {
    "kuhn": "kuhn_poker",
    "leduc": "leduc_poker",
    "dice": "liars_dice(dice_sides={})",
    "goofspiel": "turn_based_simultaneous_game(game=goofspiel(num_cards={},imp_info=True,points_order=descending))",
}
# OpenSpiel gives chances as doubles.
LARGEST_DENOMINATOR = 1000
LONGEST_NODE_NAME = 10


class SequenceForm:
    def __init__(self, root: Any) -> None:
        # For each information set of each player, the sequence before it and those after it.
        self.sets: list[dict[str, tuple[int, range]]] = [{}, {}]
        self.sequences = [1, 1]
        self.payoffs: defaultdict[tuple[int, int], Fraction] = defaultdict(Fraction)
        self.walk(root, (0, 0), Fraction(1))

    def walk(self, state: Any, last: tuple[int, int], reach: Fraction) -> None:
        if state.is_terminal():
            self.payoffs[last] += reach * Fraction(state.returns()[0])
        elif state.is_chance_node():
            for action, chance in state.chance_outcomes():
                self.walk(state.child(action), last, reach * Fraction(chance).limit_denominator(LARGEST_DENOMINATOR))
        else:
            mover, key, actions = state.current_player(), state.information_state_string(), state.legal_actions()
            if key not in self.sets[mover]:
                first = self.sequences[mover]
                self.sequences[mover] += len(actions)
                self.sets[mover][key] = (last[mover], range(first, self.sequences[mover]))
            for action, sequence in zip(actions, self.sets[mover][key][1], strict=True):
                self.walk(state.child(action), (sequence, last[1]) if mover == 0 else (last[0], sequence), reach)

    def lp(self) -> str:
        """The first player's program: `x` is her plan, and `q` what it earns in each set of the second."""
        replies: list[Terms] = [[] for _ in range(self.sequences[1])]
        replies[0].append((-1, "v"))
        for (own, other), payoff in self.payoffs.items():
            replies[other].append((payoff, f"x{own}"))
        earnings = [f"q{index}" for index in range(len(self.sets[1]))]
        for earned, (parent, sequences) in zip(earnings, self.sets[1].values(), strict=True):
            replies[parent].append((1, earned))
            for sequence in sequences:
                replies[sequence].append((-1, earned))
        flows: list[tuple[Terms, int]] = [
            ([(-1, f"x{parent}"), *((1, f"x{sequence}") for sequence in sequences)], 0)
            for parent, sequences in self.sets[0].values()
        ]
        return maximise_v(replies, [*flows, ([(1, "x0")], 1)], earnings)


def efg_lines(game: Any) -> Iterator[str]:
    """The text that OpenSpiel exports. Its own exporter takes quadratic time, which is many minutes for dice-6."""
    yield f'EFG 2 R "{game}" {{ "Pl0" "Pl1" }} \n'
    leaves, draws = count(1), count(1)
    sets: list[dict[str, int]] = [{}, {}]
    pending = [(game.new_initial_state(), "")]
    while pending:
        state, indent = pending.pop()
        name, mover = str(state), state.current_player()
        labels = {action: f'"{state.action_to_string(mover, action)}" ' for action in state.legal_actions()}
        if state.is_terminal():
            kind, rest = "t", '{} "" {{ {} {} }}'.format(next(leaves), *state.returns())
        elif state.is_chance_node():
            chances = "".join(f"{labels[action]}{chance:.16f} " for action, chance in state.chance_outcomes())
            kind, rest = "c", f'{next(draws)} "" {{ {chances} }} 0'
        else:
            number = sets[mover].setdefault(state.information_state_string(), len(sets[mover]) + 1)
            kind, rest = "p", f'{mover + 1} {number} "" {{ {"".join(labels.values())} }} 0'
        yield f'{indent}{kind} "{name if len(name) <= LONGEST_NODE_NAME else ""}" {rest}\n'
        pending += [(state.child(action), indent + " ") for action in reversed(labels)]


def efg_and_lp(family: str, sizes: list[int]) -> tuple[str, str]:
    game = import_module("pyspiel").load_game(SPECS[family].format(*sizes))
    return "".join(efg_lines(game)), SequenceForm(game.new_initial_state()).lp()
