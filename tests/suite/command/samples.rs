//! A proof of each kind, small and large, for the tests that open pages.

use std::sync::LazyLock;

use equiproof::audit::Auditor;
use equiproof::{Output, Proof, ReadOptions, Search, Style, Verified, check, read_game, solve_with};

use crate::common::equiproof;

/// Each would do harm in some format, were it not escaped.
pub const HOSTILE: [&str; 6] =
    ["<script>alert(1)</script>", "\\input{x}%$&#_^~", ")(assert false)", "a|b", "two\nlines", "\u{1b}[31m\u{9b}é♞"];

pub fn page(verified: &Verified, output: Output) -> String {
    verified.explain(output, &Style::default()).unwrap()
}

/// A page of every sample, and of audits of those that are hostile, each with its name.
pub fn pages(output: Output) -> Vec<(String, String)> {
    static PLAIN: LazyLock<Vec<Verified>> = LazyLock::new(plain);
    let hostile = hostile();
    let audited = |verified: &Verified| {
        let game = verified.game();
        let auditor = Auditor::new(&game).unwrap();
        let audit = auditor.read("NE,1,0,1/3,2/3\nNE,0.25,0.75,0.25,0.75\nNE,0.5,0.49,1,0\nNE,1").unwrap();
        (format!("An audit of {}", verified.title()), auditor.explain(&audit, output, &Style::default()).unwrap())
    };
    PLAIN.iter().chain(&hostile).map(|it| (it.title(), page(it, output))).chain(hostile.iter().map(audited)).collect()
}

pub fn plain() -> Vec<Verified> {
    let castles: String = (1..=300).map(|gold| format!(" {gold}")).collect();
    let commands = [
        "hagar 1 3 4 8 --battalions 2",
        &format!("hagar {castles}"),
        "pirates 5 100",
        "pirates 5 100 --offer 98,0,1,0,1",
        "pirates 500 100 --majority half",
        "greater-than 20 --players 3",
        "greater-than 10000 --players 3 --goal survive",
        "greater-than 20 --players 3 --fraction 1/3",
        "greater-than 20 --players 3 --calls 5,9,15 --secret 12",
        "greater-than --one-lap --players 3",
        "solve tests/cases/tournament.nfg",
        "solve tests/cases/wide_fractions.nfg",
        "solve tests/cases/degenerate_3x2.nfg --all",
        "solve tests/cases/three_card_poker.efg",
        "solve tests/cases/tip_then_hide.efg",
        "solve tests/cases/joint_venture.efg --all",
        "solve tests/cases/joint_venture.efg --all --concept subgame-perfect",
        "solve examples/games/beer-quiche.efg --concept sequential",
        "solve examples/games/poker.efg --strategic-form",
        "solve tests/cases/pennies_after_entry.efg --all",
        "solve examples/rules/kuhn.py",
        "solve examples/rules/grid.py",
        "solve tests/cases/lopsided.csv --all",
        "solve examples/games/commute.drn --reach work --reward minutes --minimize",
        "solve examples/rules/pig.py --set goal=20",
        "solve examples/rules/inspection.py",
        "solve examples/rules/entry.py",
        "solve examples/rules/sheriff.py",
        "solve examples/rules/patrol.py --concept commitment",
        "solve examples/rules/forest.py --set ages=40",
        "solve tests/cases/market_share.py --within 1e-9",
        "solve tests/stored/states_bounded.prism --property Pmax=?[F<=4(floor=3)]",
        "solve examples/rules/kayles.py",
        "solve examples/rules/unequal_split.py --set heaps=40,9",
        "solve tests/cases/only_irrational.efg",
        "solve tests/cases/three_irrational.nfg --all",
        "solve tests/cases/mirrors.py --as mod",
        "solve tests/cases/stop_or_toss.py --modulus 18446744073709551557",
        "solve examples/parameters/golden.csv --for q=0..1 --optimum min",
        "solve examples/parameters/standards.csv --for q=0..3 --all",
        "solve examples/parameters/kuhn.py --for b=0..inf",
        "solve examples/parameters/baseball.py --for p=1/100..1",
        "solve examples/parameters/price_war.csv --sustain 1,1 --punish 3,3 --rounds 2",
    ];
    let proved = |command| check(&Proof::from_json(&equiproof(&format!("{command} --proof -")).ok()).unwrap()).unwrap();
    commands.map(proved).into()
}

/// A zero-sum table, another table, all its equilibria, and a tree, with hostile names wherever one goes.
pub fn hostile() -> Vec<Verified> {
    let [a, b, c, d, e, f] = HOSTILE.map(|label| serde_json::to_string(label).unwrap());
    let names = format!(r#""title": {a}, "players": [{e}, {f}]"#);
    let table = format!(r#"{names}, "labels": [[{a}, {b}], [{c}, {d}]], "payoffs": [[3, 0], [0, 1]]"#);
    let zero_sum = format!(r#"{{"kind": "matrix", {table}}}"#);
    let general = format!(r#"{{"kind": "bimatrix", {table}, "column_payoffs": [[1, 0], [0, 2]]}}"#);
    let [a, b, c, d, e, f] = HOSTILE.map(|label| format!("\"{label}\""));
    let reply = |first, second| format!("p {d} 2 1 {b} {{ {c} {d} }} 0\nt {a} {first}\nt {b} {second}\n");
    let (left, right) = (reply("1 \"\" { 3 -3 }", "0"), reply("0", "2 \"\" { 1 -1 }"));
    let tree = format!("EFG 2 R {a} {{ {e} {f} }}\np {c} 1 1 {e} {{ {a} {b} }} 0\n{left}{right}");
    let solved = |(text, all): (&String, bool)| {
        solve_with(read_game(text, &ReadOptions::default()).unwrap(), &Search::default().all(all)).unwrap()
    };
    [(&zero_sum, false), (&general, false), (&general, true), (&tree, false)].map(solved).into()
}
