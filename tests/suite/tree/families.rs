//! Families of trees from the textbooks, whose answers are known at every size.

use equiproof::{BigRational, Question};
use num_traits::One;

use crate::common::{number, texts};
use crate::tree::{asked, solved};

/// Writes an .efg file of two players, node by node.
struct Efg(String, usize);

impl Efg {
    fn new() -> Self {
        Self("EFG 2 R \"\" { \"\" \"\" }\n".into(), 0)
    }

    /// A number that no set or outcome has yet.
    fn fresh(&mut self) -> usize {
        self.1 += 1;
        self.1
    }

    fn decision(&mut self, player: usize, set: usize, actions: usize) {
        self.0 += &format!("p \"\" {player} {set} \"\" {{ {}}} 0\n", "\"\" ".repeat(actions));
    }

    fn open_decision(&mut self, player: usize, actions: usize) {
        let set = self.fresh();
        self.decision(player, set, actions);
    }

    fn chance(&mut self, probabilities: &[String]) {
        let (set, moves) = (self.fresh(), probabilities.iter().map(|it| format!("\"\" {it} ")).collect::<String>());
        self.0 += &format!("c \"\" {set} \"\" {{ {moves}}} 0\n");
    }

    fn leaf(&mut self, [first, second]: [i64; 2]) {
        let outcome = self.fresh();
        self.0 += &format!("t \"\" {outcome} \"\" {{ {first} {second} }}\n");
    }
}

/// The prisoner's dilemma, repeated. The second action defects.
pub fn dilemma(rounds: usize) -> String {
    fn play(efg: &mut Efg, left: usize, paid: [i64; 2]) {
        if left == 0 {
            return efg.leaf(paid);
        }
        let set = efg.fresh();
        efg.decision(1, set, 2);
        for row in [[[3, 3], [0, 5]], [[5, 0], [1, 1]]] {
            efg.decision(2, set, 2);
            row.iter().for_each(|cell| play(efg, left - 1, [paid[0] + cell[0], paid[1] + cell[1]]));
        }
    }
    let mut efg = Efg::new();
    play(&mut efg, rounds, [0, 0]);
    efg.0
}

/// Alternating offers of whole coins, of which one is lost after each refusal.
pub fn bargaining(coins: i64, rounds: usize) -> String {
    fn offer(efg: &mut Efg, coins: i64, left: usize, proposer: usize) {
        if left == 0 {
            return efg.leaf([0, 0]);
        }
        efg.open_decision(proposer, coins as usize + 1);
        for given in 0..=coins {
            efg.open_decision(3 - proposer, 2);
            efg.leaf(if proposer == 1 { [coins - given, given] } else { [given, coins - given] });
            offer(efg, coins - 1, left - 1, 3 - proposer);
        }
    }
    let mut efg = Efg::new();
    offer(&mut efg, coins, rounds, 1);
    efg.0
}

/// Spence's job market: schooling costs an abler worker less, and the firm wants her wage to match her ability.
pub fn signalling(types: i64, messages: i64) -> String {
    let mut efg = Efg::new();
    efg.chance(&vec![format!("1/{types}"); types as usize]);
    for ability in 0..types {
        efg.open_decision(1, messages as usize);
        for years in 0..messages {
            efg.decision(2, years as usize + 1, types as usize);
            (0..types).for_each(|wage| efg.leaf([4 * wage - years * (types - ability), -(wage - ability).pow(2)]));
        }
    }
    efg.0
}

#[test]
fn the_repeated_dilemma_has_defection_in_every_subgame() {
    let answer = solved(&dilemma(6)).answer();
    assert_eq!((texts(&answer.payoffs.unwrap()), answer.subgame_perfect), (vec!["6".to_owned(); 2], Some(true)));
    assert_eq!(texts(&answer.strategies.unwrap().concat()), ["0", "1"].repeat(2 * 1365));
}

#[test]
fn a_proposer_offers_what_the_other_would_keep_next() {
    // The last proposer keeps all 8 coins. The one before keeps 9 − 8, and the first 10 − 1.
    assert_eq!(texts(&solved(&bargaining(10, 3)).answer().payoffs.unwrap()), ["9", "1"]);
}

#[test]
fn a_long_run_of_chance_moves_is_within_the_limit_on_work() {
    let (mut efg, rounds) = (Efg::new(), 6000);
    for round in 0..rounds {
        efg.open_decision(round % 2 + 1, 2);
        efg.leaf([0, 0]);
        efg.chance(&["1/100".into(), "99/100".into()]);
        efg.leaf([1, 1]);
    }
    efg.leaf([0, 0]);
    let ends = BigRational::one() - number("99/100").pow(rounds as i32);
    assert_eq!(texts(&solved(&efg.0).answer().payoffs.unwrap()), texts(&[ends.clone(), ends]));
}

#[test]
fn partners_with_the_same_payoffs_agree_on_a_code() {
    // One sees a card and names a number, and both win if the other then names the card.
    let (mut efg, cards) = (Efg::new(), 16);
    efg.chance(&vec![format!("1/{cards}"); cards]);
    for card in 0..cards {
        efg.open_decision(1, cards);
        for said in 0..cards {
            efg.decision(2, said + 1, cards);
            (0..cards).for_each(|guess| efg.leaf([i64::from(guess == card) * 2 + i64::from(said == card); 2]));
        }
    }
    for question in [Question::Equilibrium, Question::Sequential] {
        assert_eq!(texts(&asked(&efg.0, &question).answer().payoffs.unwrap()), ["3", "3"]);
    }
}
