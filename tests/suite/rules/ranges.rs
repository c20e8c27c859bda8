//! `uniform` and `choose_between`, against the same games with an edge for each number.

use equiproof::rules::{Next, Rules, Setup, Unfolding, choose_between, end, unfold, uniform};
use equiproof::{Decision, Output, Place, Result, Style, Verified, diff, solve};

use super::{payoff, stepping, unfolded};
use crate::common::{setting, snapshot};

const FLAT: &str = "
def place(k, key): return k if key is None else key + (k,)
def uniform(low, high, key=None): return chance([(1, place(k, key)) for k in range(low, high + 1)])
def choose_between(who, low, high, key=None): return choose(who, {k: place(k, key) for k in range(low, high + 1)})
";

#[track_caller]
fn solved(text: &str) -> Verified {
    solve(unfolded(text, "").unwrap()).unwrap()
}

/// A game on three layers of 41 states. With cycles, each state may end play by chance.
fn random_game(random: &mut fastrand::Rng, has_cycles: bool, is_opposed: bool) -> String {
    let keys = ["None", "(1,)", "('far', 10**30)"];
    let mut steps = String::new();
    for (layer, key) in keys.iter().enumerate() {
        for number in -20..=20 {
            let (gain, other) = (random.i32(0..3), random.i32(0..3));
            let payoffs = if is_opposed { gain.to_string() } else { format!("[{gain}, {other}]") };
            let target = if has_cycles { random.usize(0..3) } else { layer + 1 };
            let low = random.i32(-20..=10);
            let range = format!("{low}, {}, {}", random.i32(low..=20), keys[target % 3]);
            let word = match random.u8(0..4) {
                _ if target == 3 => format!("end({payoffs})"),
                player @ 0..2 => format!("choose_between({player}, {range})"),
                2 => format!("uniform({range})"),
                _ => format!("end({payoffs})"),
            };
            let word = if has_cycles { format!("chance([(1, end({payoffs})), (1, {word})])") } else { word };
            let state = if layer == 0 { number.to_string() } else { format!("{key} + ({number},)") };
            steps += &format!("        {state}: lambda: {word},\n");
        }
    }
    format!(
        "def game():\n    steps = {{\n{steps}    }}\n    return rules(2, uniform(-20, 20), lambda state: steps[state]())\n"
    )
}

/// The policy in the order of the states' names, with each run of moves spelt out.
fn policy(verified: &Verified) -> Vec<(String, String, usize, String, Vec<i32>)> {
    let moves = |label: &str| {
        let (low, high) = label.split_once("..").unwrap_or((label, label));
        low.parse().unwrap()..=high.parse().unwrap()
    };
    let row = |it: Decision| {
        let (played, among) = (it.played(), it.moves.iter().flat_map(|(label, _)| moves(label)).collect());
        (it.state, it.after, it.player, played, among)
    };
    let mut rows: Vec<_> = verified.policy().unwrap().map(row).collect();
    rows.sort();
    rows
}

#[test]
fn values_and_policies_are_those_of_the_flat_game() {
    let mut random = fastrand::Rng::with_seed(setting("EQUIPROOF_SEED", 0));
    for (has_cycles, is_opposed) in [(false, true), (false, false), (true, true)].repeat(8) {
        let text = random_game(&mut random, has_cycles, is_opposed);
        let (shared, flat) = (solved(&text), solved(&format!("{FLAT}{text}")));
        assert_eq!(shared.answer().payoffs, flat.answer().payoffs, "{text}");
        assert_eq!(policy(&shared), policy(&flat), "{text}");
        let ties_matter = |it: &Verified| it.summary(&Style::default()).contains("Ties matter");
        assert_eq!(ties_matter(&shared), ties_matter(&flat), "{text}");
        let changes = diff(&flat, &shared, &Style::default()).unwrap();
        assert_eq!(changes.game.shown, ["a range in one game is written out in the other"]);
        assert_eq!(changes.value.count + changes.play.count, 0, "{}", changes.summary());
        for output in [Output::Text, Output::Svg] {
            assert!(!shared.explain(output, &Style::default().full(true)).unwrap().contains("range"), "{text}");
        }
    }
}

#[test]
fn a_cycle_with_no_chance_is_left() {
    let body = "return end(1) if state == 29 else choose_between(0, 0, 40)";
    assert_eq!(payoff(unfolded(&stepping(body), "")), "1");
}

#[test]
fn ranges_share_their_blocks() {
    let text = stepping("return end(0) if state == 2000 else pay(1, choose_between(0, state + 1, 2000))");
    let verified = solved(&text);
    let proof: serde_json::Value = serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap();
    let length = |list: &str| proof["game"]["graph"][list].as_array().unwrap().len();
    assert!(length("nodes") <= 3 * 2001 && length("next") < 15 * 2000, "{} {}", length("nodes"), length("next"));
    let table = verified.policy_table(b'\t').unwrap();
    assert_eq!((table.lines().count(), table.lines().nth(1)), (2001, Some("0\t\tPlayer 1\t1\t1, 2..2000")));
}

#[test]
fn the_ends_may_be_the_least_and_the_greatest_integers() {
    for (low, high) in [("-2**62", "20 - 2**62"), ("2**62 - 21", "2**62 - 1")] {
        let body = format!("return uniform({low}, {high}) if state == 0 else end(state - ({low}))");
        assert_eq!(payoff(unfolded(&stepping(&body), "")), "10");
    }
}

fn guessing(high: u32, best: u32) -> String {
    format!(
        "def game():
    def step(state):
        if state == 'pick':
            return choose_between(0, 1, {high}, ('roll',))
        if state[0] == 'roll':
            return pay(-abs(state[1] - {best}), uniform(0, state[1], ('paid',)))
        return end(Fraction(state[1], 7))
    return rules(1, 'pick', step)"
    )
}

#[test]
fn a_derivation_shows_the_numbers_of_a_range() {
    let text = solved(&guessing(100, 37)).explain(Output::Text, &Style::default().digits(2)).unwrap();
    snapshot!("rules/ranges", text);
}

#[test]
fn a_diff_tells_of_whole_ranges() {
    let changes = |old: &str, new: &str| diff(&solved(old), &solved(new), &Style::default()).unwrap().summary();
    let old = guessing(100, 37);
    for (new, wanted) in [
        (guessing(101, 37), "choose_between(0, 1, 100) -> choose_between(0, 1, 101)"),
        (old.replace("'roll'", "'throw'"), r#"play went to ("roll", 1), and now goes to ("throw", 1)"#),
        (old.replace("-abs(state[1] - 37)", "9 * (state[1] == 50) - abs(state[1] - 37) / 2"), "37 -> 50"),
    ] {
        let changes = changes(&old, &new);
        assert!(changes.contains(wanted) && !changes.contains("<range>"), "{changes}");
    }
}

#[test]
fn a_range_is_flat_in_a_tree() {
    let body = "if state == 0:\n    return uniform(1, 20)\nif isinstance(state, int):\n    \
        return choose(0, {'keep': end(state), 'swap': choose_between(0, 0, 11, ('new',))}, knows=())\nreturn end(state[1])";
    assert_eq!(payoff(unfolded(&stepping(body), "")), "11");
}

#[test]
fn a_misused_range_is_an_error_at_its_line() {
    for (word, reason) in [
        ("uniform(3, 2)", "the range from 3 to 2 is empty"),
        ("choose(0, {'on': choose_between(0, 3, -2)}, knows=())", "the range from 3 to -2 is empty"),
        ("uniform(0, 0.5)", "an end of a range is an integer from -2**62 to 2**62 - 1, not Fraction(1, 2)"),
        ("uniform(0, 2**62)", "an end of a range is an integer"),
        ("uniform(-2**62, 2**62 - 1)", "too many numbers in one range"),
        ("uniform(0, 20, 'a')", "the `key` of a range is a tuple or None"),
        ("uniform(0, 20, ([],))", "a state cannot be or hold the list"),
        ("choose_between(1, 0, 20)", "there is no player 1"),
        ("choose(0, {'<range>': end(0)})", "is kept for the parts of a range"),
    ] {
        let error = unfolded(&stepping(&format!("next = {word}\nreturn next")), "").unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
        assert_eq!(Place::of(&error).unwrap().line, 3, "{error}");
    }
    let unreached = "never = uniform(1, 0)\nreturn chance([(0, never), (1, end(5))])";
    assert_eq!(payoff(unfolded(&stepping(unreached), "")), "5");
}

#[test]
fn the_path_of_an_error_has_only_the_move() {
    let body = "return choose_between(0, 1, 100) if state == 0 else end(1 // (state - 45))";
    let error = unfolded(&stepping(body), "").unwrap_err().to_string();
    assert!(error.contains("path: start -> 0 [45] -> 45"), "{error}");
}

#[test]
fn rules_in_rust_have_ranges() {
    struct Pick(i64);

    impl Rules for Pick {
        type State = (bool, i64);

        fn setup(&self) -> Setup {
            Setup::new(1)
        }

        fn start(&self) -> Result<Next<Self::State>> {
            Ok(choose_between(0, -3, self.0, |k| (false, k)))
        }

        fn step(&self, &(is_over, k): &Self::State) -> Result<Next<Self::State>> {
            Ok(if is_over { end(k) } else { uniform(-3, k, |k| (true, k)) })
        }
    }

    assert_eq!(payoff(unfold(&Pick(13), &Unfolding::default())), "5");
    let error = unfold(&Pick(-4), &Unfolding::default()).unwrap_err();
    assert!(error.to_string().contains("the range from -3 to -4 is empty"), "{error}");
}
