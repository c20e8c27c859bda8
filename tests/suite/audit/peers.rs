//! The real output of Gambit, Nashpy and OpenSpiel, from the Python that `EQUIPROOF_PYTHON` names.

use std::process::Command;

use equiproof::audit::Audit;
use equiproof::{Game, ReadOptions, read_game};
use num_traits::ToPrimitive;

use crate::audit::{audit, game, outcomes, stored};
use crate::common::{ROOT, python, run};

const PART: &str = "=====\n";

/// What the script prints, split at each call of `part()`. `None` if there is no Python with the peers.
fn printed(script: &str) -> Option<Vec<String>> {
    let script = format!("def part(): print({PART:?}, end='', flush=True)\n{script}");
    let output = run(Command::new(python()?).arg("-").current_dir(ROOT), script).ok();
    Some(output.split_terminator(PART).map(Into::into).collect())
}

#[track_caller]
fn assert_passes(game: &Game, claims: &str, tolerance: &str) -> Audit {
    let found = audit(game, claims, tolerance);
    assert!(found.passes(), "{claims}{:?}", outcomes(&found));
    found
}

#[test]
fn the_tools_of_gambit() {
    let (venture, poker) = ("tests/cases/joint_venture.efg", "tests/cases/three_card_poker.efg");
    let (table, three) = ("examples/games/inspection.nfg", "tests/cases/three_players.nfg");
    let calls = [
        ("enummixed", venture, "0", 3),
        ("enummixed -D", venture, "0", 3),
        ("enummixed -c", "tests/cases/degenerate_3x2.nfg", "0", 6),
        ("enummixed -d 8", "examples/games/poker.efg", "1/1000000", 1),
        ("enumpure", venture, "0", 2),
        ("enumpure -D", venture, "0", 2),
        ("enumpure -D", three, "0", 4),
        ("lp", poker, "0", 1),
        ("lp -S", poker, "0", 1),
        ("lp -D", poker, "0", 1),
        ("lcp -S -D", "examples/games/beer-quiche.efg", "0", 1),
        ("lcp -D", "examples/games/centipede.efg", "0", 1),
        ("enumpoly -V", table, "1/10000", 1),
        ("gnm -V", table, "1/10000", 1),
        ("simpdiv -V", table, "1/10000", 1),
        ("logit", table, "1/10000", 1),
        ("logit -S", venture, "1/10000", 1),
    ];
    let lines: Vec<String> = calls.iter().map(|(call, file, ..)| format!("{call} {file}")).collect();
    let script = format!(
        "import importlib
for tool, *arguments in map(str.split, {lines:?}):
    importlib.import_module('pygambit.cli.' + tool).main(arguments, standalone_mode=False)
    part()"
    );
    let Some(outputs) = printed(&script) else { return };
    assert_eq!(outputs.len(), calls.len());
    for ((call, file, tolerance, least), output) in calls.iter().zip(outputs) {
        assert!(assert_passes(&stored(file), &output, tolerance).claims.len() >= *least, "{call}: {output}");
    }
}

/// pygambit's own regrets, of profiles that are far from any equilibrium, show that each number is put in its place.
#[test]
fn the_profiles_of_pygambit() {
    let script = "import pygambit as gbt
game = gbt.read_efg('tests/cases/three_card_poker.efg')
for profile in game.random_strategy_profile(denom=50), game.random_behavior_profile(denom=50):
    print(profile); part()
    print(profile.max_regret()); part()
print(gbt.nash.lcp_solve(game)); part()
print(gbt.nash.enummixed_solve(gbt.read_nfg('examples/games/inspection.nfg')).equilibria)";
    let Some(outputs) = printed(script) else { return };
    let poker = stored("tests/cases/three_card_poker.efg");
    for pair in outputs[..4].chunks(2) {
        let regrets = crate::audit::finding(&poker, &pair[0], "0").regrets;
        assert_eq!(regrets.iter().max().unwrap().to_string(), pair[1].trim(), "{}", pair[0]);
    }
    assert_passes(&poker, &outputs[4], "0");
    assert_passes(&stored("examples/games/inspection.nfg"), &outputs[5], "0");
}

#[test]
fn the_arrays_of_nashpy() {
    let script = "import nashpy, numpy
for rows, columns in (2, 2), (3, 2), (12, 12):
    a, b = numpy.random.default_rng(1).integers(-999, 999, (2, rows, columns))
    print(rows, columns); print(*a.flat, *b.flat); part()
    game = nashpy.Game(a, b)
    found = [game.lemke_howson(0), game.lemke_howson(rows)] + (list(game.vertex_enumeration()) if rows < 4 else [])
    found = [pair for pair in found if not numpy.isnan(pair[1]).any()]
    print(len(found)); part()
    print(found); part()
    print(*found, sep='\\n'); part()
    for x, y in found: print(x, y)
    part()";
    let Some(outputs) = printed(script) else { return };
    assert_eq!(outputs.len(), 15);
    for parts in outputs.chunks(5) {
        for claims in &parts[2..] {
            assert_eq!(assert_passes(&game(&parts[0]), claims, "1/10000").claims.len().to_string(), parts[1].trim());
        }
    }
}

#[test]
fn the_policies_of_openspiel_have_its_nash_conv() {
    let script = "import json, sys, numpy, pyspiel
from open_spiel.python import policy
sys.path.insert(0, 'examples'); sys.dont_write_bytecode = True
from export_openspiel import lines
venture = open('tests/cases/joint_venture.efg').read()
crossed = venture.replace('\"his site\" { \"port\" \"hill\" }', '\"\" { \"hill\" \"port\" }')
games = [(pyspiel.load_efg_game(text), text) for text in (venture, crossed)]
for name in 'kuhn_poker(players=3)', 'leduc_poker(suit_isomorphism=True)':
    games.append((pyspiel.load_game(name), '\\n'.join(lines(pyspiel.load_game(name)))))
for game, text in games:
    table = policy.TabularPolicy(game)
    weights = numpy.random.default_rng(1).random(table.legal_actions_mask.shape) * table.legal_actions_mask
    table.action_probability_array = weights / weights.sum(axis=1, keepdims=True)
    native = policy.python_policy_to_pyspiel_policy(table)
    print(text); part()
    print(pyspiel.nash_conv(game, native)); part()
    print(table.to_dict()); part()
    print(json.dumps({state: dict(pairs) for state, pairs in table.to_dict().items()}, indent=1)); part()
    print(native); part()";
    let Some(outputs) = printed(script) else { return };
    assert_eq!(outputs.len(), 20);
    for parts in outputs.chunks(5) {
        let game = read_game(&parts[0], &ReadOptions::default().round_chance(true)).unwrap();
        for claim in &parts[2..] {
            let ours = crate::audit::finding(&game, claim, "0").nash_conv.to_f64().unwrap();
            assert!((ours - parts[1].trim().parse::<f64>().unwrap()).abs() < 1e-4, "{ours} {}", parts[1]);
        }
    }
}
