//! Leduc poker, liar's dice and Goofspiel, with the rules that OpenSpiel gives them.

use equiproof::Game;

use super::efg::Efg;

/// The usual game has three ranks and two suits.
pub fn leduc(ranks: usize, suits: usize) -> Game {
    let mut poker = Leduc { efg: Efg::new(), deck: ranks * suits, suits, cards: Vec::new() };
    poker.deal("", 1);
    poker.efg.game()
}

struct Leduc {
    efg: Efg,
    deck: usize,
    suits: usize,
    /// Each player's card, then the one on the table.
    cards: Vec<usize>,
}

impl Leduc {
    fn deal(&mut self, history: &str, stake: i32) {
        let left: Vec<usize> = (0..self.deck).filter(|card| !self.cards.contains(card)).collect();
        self.efg.fair_chance(left.len());
        for card in left {
            self.cards.push(card);
            match self.cards.len() {
                1 => self.deal(history, stake),
                _ => self.bet(history, "", [stake; 2]),
            }
            self.cards.pop();
        }
    }

    fn bet(&mut self, earlier: &str, round: &str, stakes: [i32; 2]) {
        let (player, table) = (round.len() % 2, self.cards.get(2).copied());
        let (may_fold, may_raise) = (stakes[0] != stakes[1], round.matches('r').count() < 2);
        let seen = format!("{} {earlier} {table:?} {round}", self.cards[player]);
        self.efg.choice(player, seen, 1 + usize::from(may_fold) + usize::from(may_raise));
        if may_fold {
            self.efg.leaf([-stakes[0], stakes[1]][player]);
        }
        let called = stakes[1 - player];
        match table {
            _ if round.is_empty() => self.bet(earlier, "c", stakes),
            None => self.deal(&format!("{round}c"), called),
            Some(table) => {
                let rank = |card: usize| card / self.suits;
                let hand = |player: usize| (rank(self.cards[player]) == rank(table), rank(self.cards[player]));
                self.efg.leaf(called * hand(0).cmp(&hand(1)) as i32);
            }
        }
        if may_raise {
            let mut raised = stakes;
            raised[player] = called + if table.is_some() { 4 } else { 2 };
            self.bet(earlier, &format!("{round}r"), raised);
        }
    }
}

/// One die each, whose highest face is wild.
pub fn dice(sides: usize) -> Game {
    let mut efg = Efg::new();
    efg.fair_chance(sides);
    for first in 0..sides {
        efg.fair_chance(sides);
        (0..sides).for_each(|second| bid(&mut efg, sides, [first, second], &[]));
    }
    efg.game()
}

fn bid(efg: &mut Efg, sides: usize, dice: [usize; 2], bids: &[usize]) {
    let (player, higher) = (bids.len() % 2, bids.last().map_or(0, |last| last + 1)..2 * sides);
    efg.choice(player, format!("{} {bids:?}", dice[player]), higher.len() + usize::from(!bids.is_empty()));
    higher.for_each(|next| bid(efg, sides, dice, &[bids, &[next]].concat()));
    if let Some(doubted) = bids.last() {
        let is_true = dice.iter().filter(|&&die| die == doubted % sides || die == sides - 1).count() > doubted / sides;
        efg.leaf(if is_true == (player == 1) { 1 } else { -1 });
    }
}

/// The prizes come from the highest down, and the players learn only who won each.
pub fn goofspiel(cards: usize) -> Game {
    let mut efg = Efg::new();
    play_for_prize(&mut efg, cards, [&[], &[]]);
    efg.game()
}

fn play_for_prize(efg: &mut Efg, cards: usize, played: [&[usize]; 2]) {
    let wins: Vec<i64> = played[0].iter().zip(played[1]).map(|(first, second)| first.cmp(second) as i64).collect();
    if wins.len() == cards {
        return efg.leaf(wins.iter().rev().zip(1..).map(|(win, prize)| win * prize).sum::<i64>().signum());
    }
    let hand = |player: usize| (0..cards).filter(move |card| !played[player].contains(card));
    let seen = |player: usize| format!("{:?} {wins:?}", played[player]);
    efg.choice(0, seen(0), cards - wins.len());
    for first in hand(0) {
        efg.choice(1, seen(1), cards - wins.len());
        for second in hand(1) {
            play_for_prize(efg, cards, [&[played[0], &[first]].concat(), &[played[1], &[second]].concat()]);
        }
    }
}
