//! The same questions put to Gambit, from the Python that `EQUIPROOF_PYTHON` names.

use std::process::Command;

use equiproof::answer::{PureEquilibria, SecurityLevels, Survivors};
use equiproof::{Concept, Table};
use serde_json::{Value, json};

use super::{asked, random_table};
use crate::common::{python, run, texts};

/// Gambit removes only what a pure strategy dominates.
const GAMBIT: &str = "
import json, sys
import numpy as np
import pygambit as gambit

def undominated(game, strict):
    support = gambit.supports.undominated_strategies_solve(game, strict=strict)
    def left(player, payoffs):
        kept = [at for at, own in enumerate(game.get_strategies(player)) if own in list(support[player])]
        # Of strategies with equal payoffs Gambit keeps one, although neither dominates the other.
        return [at for at, row in enumerate(payoffs) if any((row == payoffs[other]).all() for other in kept)]
    return [left(player, np.moveaxis(arrays[at], at, 0)) for at, player in enumerate(game.players)]

def level(payoffs, player):
    own = np.moveaxis(payoffs, player, 0).reshape(payoffs.shape[player], -1)
    game = gambit.StrategicGame.from_arrays(own, -own)
    return str(gambit.nash.lp_solve(game, rational=True).equilibrium.payoffs[next(iter(game.players))])

for line in sys.stdin:
    shape, lists = json.loads(line)
    arrays = [np.array([int(payoff) for payoff in own], dtype=object).reshape(shape) for own in lists]
    game = gambit.StrategicGame.from_arrays(*arrays)
    choices = lambda found: [[found[player][own] for own in game.get_strategies(player)].index(1) for player in game.players]
    print(json.dumps({
        'pure': sorted(map(choices, gambit.nash.enumpure_solve(game).equilibria)),
        'levels': [level(own, player) for player, own in enumerate(arrays)],
        'undominated': [undominated(game, strict) for strict in (True, False)],
    }))
";

fn line(table: &Table) -> String {
    let proof: Value = serde_json::from_str(&asked(table, Concept::Pure).proof().to_json().unwrap()).unwrap();
    format!("{}\n", json!([table.shape(), proof["game"]["payoffs"]]))
}

#[test]
fn gambit_agrees() {
    let Some(python) = python() else { return };
    let shapes: [&[usize]; 5] = [&[2, 2], &[4, 3], &[2, 5], &[2, 2, 2], &[3, 2, 2]];
    let tables: Vec<Table> =
        (0..60).map(|seed| random_table(shapes[seed % 5], [1, 2, 9][seed % 3], seed as u64)).collect();
    let printed = run(Command::new(python).args(["-c", GAMBIT]), tables.iter().map(line).collect::<String>()).ok();
    assert_eq!(printed.lines().count(), tables.len());
    for (table, theirs) in tables.iter().zip(printed.lines()) {
        let theirs: Value = serde_json::from_str(theirs).unwrap();
        let pure: PureEquilibria = asked(table, Concept::Pure).result().unwrap();
        assert_eq!(json!(pure.choices), theirs["pure"], "{table:?}");
        let levels: SecurityLevels = asked(table, Concept::Maximin).result().unwrap();
        assert_eq!(json!(texts(&levels.payoffs)), theirs["levels"], "{table:?}");
        for (index, concept) in [Concept::Dominance, Concept::WeakDominance].into_iter().enumerate() {
            let found: Survivors = asked(table, concept).result().unwrap();
            let mut left: Vec<Vec<usize>> = table.shape().iter().map(|&count| (0..count).collect()).collect();
            for gone in found.rounds.iter().take(1).flatten().filter(|gone| gone.by.len() == 1) {
                left[gone.player].retain(|&own| own != gone.strategy);
            }
            assert_eq!(json!(left), theirs["undominated"][index], "{concept} in {table:?}");
        }
    }
}
