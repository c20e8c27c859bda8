//! Trees from the textbooks at any size, as .efg files. The benchmarks use them too.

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

/// In each round both choose at once whether to give up. A round costs 1, and who outlasts the other wins 10.
pub fn attrition(rounds: i64) -> String {
    let mut efg = Efg::new();
    for cost in 0..rounds {
        let set = efg.fresh();
        efg.decision(1, set, 2);
        efg.decision(2, set, 2);
        efg.leaf([-cost, -cost]);
        efg.leaf([-cost, 10 - cost]);
        efg.decision(2, set, 2);
        efg.leaf([10 - cost, -cost]);
    }
    efg.leaf([-rounds, -rounds]);
    efg.0
}

/// The players take turns to stop for nothing or go on. After each turn, chance pays both 1 and ends one play in 100.
pub fn stopping(rounds: usize) -> String {
    let mut efg = Efg::new();
    for round in 0..rounds {
        efg.open_decision(round % 2 + 1, 2);
        efg.leaf([0, 0]);
        efg.chance(&["1/100".into(), "99/100".into()]);
        efg.leaf([1, 1]);
    }
    efg.leaf([0, 0]);
    efg.0
}

/// One partner sees a card and names one. Both get 1 if that is true, and 2 if the other then guesses the card.
pub fn code(cards: usize) -> String {
    let mut efg = Efg::new();
    efg.chance(&vec![format!("1/{cards}"); cards]);
    for card in 0..cards {
        efg.open_decision(1, cards);
        for said in 0..cards {
            efg.decision(2, said + 1, cards);
            (0..cards).for_each(|guess| efg.leaf([i64::from(guess == card) * 2 + i64::from(said == card); 2]));
        }
    }
    efg.0
}
