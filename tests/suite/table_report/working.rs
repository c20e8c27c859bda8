//! The working for small tables, against solutions worked by hand from the payoffs.

use equiproof::{Output, Question, ReadOptions, Search, Style, ask, read_game};

use crate::common::snapshot;

fn steps(table: &str, question: &Question, output: Output) -> String {
    let game = read_game(table, &ReadOptions::default()).unwrap();
    ask(game, question, &Search::default()).unwrap().explain(output, &Style::default()).unwrap()
}

#[track_caller]
fn shows(table: &str, question: &Question, lines: &[&str]) {
    let page = steps(table, question, Output::Text);
    let flowing = page.split_whitespace().collect::<Vec<_>>().join(" ");
    lines.iter().for_each(|line| assert!(flowing.contains(line), "{line:?} is not in\n{page}"));
}

#[test]
fn the_indifference_equations_are_set_up_and_solved() {
    let battle = ";Opera;Football\nOpera;(3, 2);(0, 0)\nFootball;(0, 0);(2, 3)";
    let lines = ["(Opera, Opera) and (Football, Football)", "2p = 3 − 3p 5p = 3 p = 3/5", "3q = 2 − 2q 5q = 2 q = 2/5"];
    shows(battle, &Question::AllEquilibria, &lines);
    let lines = ["p1 + p2 + p3 = 1", "p1 = 1/3, p2 = 1/3, p3 = 1/3, v = 0", "no saddle point"];
    shows("0,-1,1\n1,0,-1\n-1,1,0", &Question::Equilibrium, &lines);
}

#[test]
fn strategies_are_struck_out_by_pure_ones_and_by_mixes() {
    let table = ";L;R\nT;(3, 0);(0, 1)\nM;(0, 0);(3, 1)\nB;(1, 1);(1, 0)";
    let lines = [
        "drops B, which the mix 1/2 T + 1/2 M dominates: 3/2 > 1 against L and 3/2 > 1 against R",
        "drops L, which R dominates: 1 > 0 against T and 1 > 0 against M",
        "That leaves M for",
    ];
    shows(table, &Question::Equilibrium, &lines);
}

#[test]
fn a_dominating_mix_is_a_simple_one_and_may_need_three_strategies() {
    // The mix that dominates by most is 13/30 T + 17/30 M, but halves will do.
    let lines = ["drops B, which the mix 1/2 T + 1/2 M dominates: 17/2 > 1 against L and 13/2 > 1 against R"];
    shows(";L;R\nT;17;0\nM;0;13\nB;1;1", &Question::Equilibrium, &lines);
    let lines = ["drops D, which the mix 1/3 A + 1/3 B + 1/3 C dominates: 2 > 1 against X"];
    shows(";X;Y;Z\nA;6;0;0\nB;0;6;0\nC;0;0;6\nD;1;1;1", &Question::Equilibrium, &lines);
}

#[test]
fn two_rows_against_many_columns_are_solved_by_a_drawing() {
    let table = ";A;B;C\nUp;2;3;11\nDown;7;5;2";
    shows(table, &Question::Equilibrium, &["B: 5 − 2p", "0 3/11 C 3/11 2/3 B 2/3 1 A", "p = 3/11", "49/11"]);
    snapshot!("table/graphical_method", steps(table, &Question::Equilibrium, Output::Html));
}
