"""Four games of examples/rules in Storm's language, and its exact solving of them."""

import tempfile
import time
from collections import Counter
from importlib import import_module
from itertools import product


def grid(size: int) -> list[str]:
    ways = [f"({axis}'={step})" for axis in "xy" for step in (f"max({axis}-1,0)", f"min({axis}+1,{size - 1})")]
    moves = (" + ".join(f"{7 if way == aim else 1}/10:{way}" for way in ways) for aim in ways)
    return [
        f"formula goal = x={size - 1} & y={size - 1};",
        "formula over = goal | mod(x*x+3*y+x*y,17)=5;",
        f"module game x:[0..{size - 1}]; y:[0..{size - 1}];",
        *(f"[] !over -> {move};" for move in moves),
        "[] over -> true; endmodule",
    ]


def shut_the_box(cards: int) -> list[str]:
    sides = (cards + 1) // 2
    rolls = Counter(tuple(sorted(dice)) for dice in product(range(1, sides + 1), repeat=2))
    throw = " + ".join(f"{ways}/{sides * sides}:(roll'={roll})" for roll, ways in enumerate(rolls.values(), 1))
    turns = [(roll, 1 << card - 1) for roll, (x, y) in enumerate(rolls, 1) for card in {x, y, x + y} if card <= cards]
    return [
        f"formula goal = down={(1 << cards) - 1};",
        f"module game down:[0..{(1 << cards) - 1}]; roll:[0..{len(rolls)}];",
        f"[throw] roll=0 & !goal -> {throw};",
        *(f"[] roll={n} -> (roll'=0) & (down'=down+{bit}*(1-2*mod(floor(down/{bit}),2)));" for n, bit in turns),
        "[] goal -> true; endmodule",
        'rewards "cost" [throw] true : 1; endrewards',
    ]


def slow_chain(arm: int) -> list[str]:
    return [
        f"formula goal = place=-{arm};",
        f"module game place:[-{arm}..{arm}] init 0;",
        "[] place=0 -> 7/10:(place'=-1) + 3/10:(place'=1);",
        f"[] 0<place & place<{arm} -> 1/2:(place'=place+1) + 1/2:(place'=0);",
        f"[] -{arm}<place & place<0 -> 1/2:(place'=place-1) + 1/2:(place'=0);",
        f"[] goal | place={arm} -> true; endmodule",
    ]


def solitaire_pig(goal: int) -> list[str]:
    def adding(pips: int) -> str:
        is_short = f"bank+total+{pips}<{goal}"
        return f"1/6:(total'={is_short} ? total+{pips} : 0) & (bank'={is_short} ? bank : {goal})"

    return [
        f"formula goal = bank={goal};",
        f"module game bank:[0..{goal}]; total:[0..{goal}];",
        f"[roll] !goal -> 1/6:(total'=0) + {' + '.join(map(adding, range(2, 7)))};",
        "[] total>0 -> (bank'=bank+total) & (total'=0);",
        "[] goal -> true; endmodule",
        'rewards "cost" [roll] total=0 : 1; endrewards',
    ]


MODELS = {model.__name__: model for model in (grid, shut_the_box, slow_chain, solitaire_pig)}


def solve(name: str, size: int) -> tuple[float, str]:
    """The seconds of solving alone, by the quickest exact method that is known for the game, and the value."""
    stormpy, environments = import_module("stormpy"), import_module("stormpy.environments")
    lines = ["mdp", *MODELS[name](size), 'label "reached" = goal;']
    with tempfile.NamedTemporaryFile("w", suffix=".prism") as file:
        print(*lines, sep="\n", file=file, flush=True)
        program = stormpy.parse_prism_program(file.name)
    has_cost = any(line.startswith("rewards") for line in lines)
    question = stormpy.parse_property(f'{"Rmin" if has_cost else "Pmax"}=? [F "reached"]', program)
    model = stormpy.build_model[stormpy.Rational](program, question)
    environment = environments.default(model)
    solver, linear = environment.solver(), environments.EquationSolverType
    if name == "solitaire_pig":
        solver.set_linear_equation_solver_type(linear.ELIMINATION)
    elif not has_cost:
        solver.min_max().method = environments.MinMaxMethod.POLICY_ITERATION
        solver.set_linear_equation_solver_type(linear.EIGEN)
    start = time.perf_counter()
    result = stormpy.model_checking(model, question, only_initial_states=True, environment=environment)
    return time.perf_counter() - start, str(result.get_value(model.initial_states[0]))
