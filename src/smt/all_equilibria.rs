//! A list of equilibria in SMT-LIB. Its tree of cases has no part in it: the solver searches for itself.

use super::script::{Script, all, any, real, sum};
use super::table::{chances, declare_mix, define_mix, earns, is_distribution, state_rules};
use crate::kernel::argument::AllEquilibria;
use crate::kernel::error::Result;
use crate::kernel::verified::Checked;
use crate::report::Report;
use crate::report::all_equilibria::components::{components, distinct_mixes};

const MAX_STRATEGIES: usize = 14;
const MAX_EQUILIBRIA: usize = 64;
const MIXES: [&str; 2] = ["x", "y"];

/// The player's mix in the equilibrium with this index.
fn listed(player: usize, index: usize) -> String {
    format!("{}{}", MIXES[player], index + 1)
}

pub fn write(list: &Checked<AllEquilibria>) -> Result<Script> {
    let (table, equilibria) = (list.game(), &list.claim().equilibria);
    Script::limit(table.shape[0] + table.shape[1], MAX_STRATEGIES, "rows and columns together")?;
    Script::limit(equilibria.len(), MAX_EQUILIBRIA, "extreme equilibria")?;
    let mut writer = Writer { list, script: Script::new(&list.title(), "ALL") };
    state_rules(table, &mut writer.script);
    writer.define_equilibrium();
    (0..equilibria.len()).for_each(|index| writer.state_claim(index));
    (0..equilibria.len()).for_each(|index| writer.deny_entry(index));
    if list.claim().complete {
        writer.deny_completeness();
    }
    Ok(writer.script)
}

struct Writer<'a> {
    list: &'a Checked<AllEquilibria>,
    script: Script,
}

impl Writer<'_> {
    fn constants(&self, player: usize, mix: &str) -> Vec<String> {
        chances(mix, self.list.game().shape[player]).collect()
    }

    /// That the two mixes are an equilibrium.
    fn equilibrium(&self, mixes: [&str; 2]) -> String {
        format!("(equilibrium {} {})", self.constants(0, mixes[0]).join(" "), self.constants(1, mixes[1]).join(" "))
    }

    fn define_equilibrium(&mut self) {
        let table = self.list.game();
        let constants = (0..2).flat_map(|player| self.constants(player, MIXES[player]));
        let parameters: Vec<String> = constants.map(|chance| format!("({chance} Real)")).collect();
        self.script.part(
            "The chances x of the rows and y of the columns are an equilibrium if both are distributions, and each \
             strategy is either not played or earns as much as any other.",
        );
        self.script.line(format_args!("(define-fun equilibrium ({}) Bool (and", parameters.join(" ")));
        for (player, mix) in MIXES.iter().enumerate() {
            let (count, earned) = (table.shape[player], |it| earns(table, player, it, MIXES[1 - player]));
            self.script.line(format_args!("  {}", is_distribution(mix, count)));
            for (own, chance) in chances(mix, count).enumerate() {
                let others = (0..count).filter(|&other| other != own);
                let is_best = all(others.map(|other| format!("(>= {} {})", earned(own), earned(other))));
                self.script.line(format_args!("  (or (= {chance} 0.0) {is_best})"));
            }
        }
        self.script.line("))");
    }

    fn state_claim(&mut self, index: usize) {
        let claim = &self.list.claim().equilibria[index];
        self.script.part(&format!("The claim: extreme equilibrium {}, and what the two players expect.", index + 1));
        for player in 0..2 {
            define_mix(&listed(player, index), &claim.strategies[player], &mut self.script);
            self.script.define(
                format_args!("payoff{}_{}", index + 1, player + 1),
                "Real",
                real(&claim.payoffs[player]),
            );
        }
    }

    fn deny_entry(&mut self, index: usize) {
        let (table, number, [x, y]) = (self.list.game(), index + 1, [0, 1].map(|player| listed(player, index)));
        let pays = |player: usize| {
            let term =
                |(own, chance)| format!("(* {chance} {})", earns(table, player, own, &listed(1 - player, index)));
            let expected = sum(self.constants(player, &listed(player, index)).into_iter().enumerate().map(term));
            format!("(= {expected} payoff{number}_{})", player + 1)
        };
        let holds = all([self.equilibrium([&x, &y]), pays(0), pays(1)]);
        self.script
            .deny(&format!("Entry {number} is no equilibrium with those payoffs."), format_args!("(not {holds})"));

        for player in 0..2 {
            let own = listed(player, index);
            self.script
                .case(&format!("Take two mixes u and v, whose midpoint is {own}, both in equilibrium in its place."));
            for end in ["u", "v"] {
                declare_mix(end, table.shape[player], &mut self.script);
                self.script.rule(self.equilibrium(if player == 0 { [end, &y] } else { [&x, end] }));
            }
            let each = || 1..=table.shape[player];
            self.script.rule(all(each().map(|it| format!("(= (+ u_{it} v_{it}) (* 2.0 {own}_{it}))"))));
            let differ = any(each().map(|it| format!("(distinct u_{it} v_{it})")));
            self.script.deny(&format!("They differ, so that entry {number} is not extreme."), differ);
        }
    }

    fn deny_completeness(&mut self) {
        let equilibria = &self.list.claim().equilibria;
        self.script.case("Take any equilibrium.");
        for (player, mix) in MIXES.iter().enumerate() {
            declare_mix(mix, self.list.game().shape[player], &mut self.script);
        }
        self.script.rule(self.equilibrium(MIXES));
        // So short a list is well within the work that grouping may take.
        let sets: Vec<_> = components(equilibria).into_iter().flat_map(|it| it.convex_sets).flatten().collect();
        for (number, set) in (1..).zip(&sets) {
            let corners: Vec<String> = set.iter().map(|index| (index + 1).to_string()).collect();
            self.script.comment(&format!("It lies in the set that these entries span: {}.", corners.join(", ")));
            let inside = all((0..2).map(|player| self.is_average(player, &distinct_mixes(equilibria, set, player))));
            self.script.define(format_args!("in_set_{number}"), "Bool", inside);
        }
        self.script.comment("It lies outside all these sets.");
        self.script.rule(format_args!("(not {})", any((1..=sets.len()).map(|number| format!("in_set_{number}")))));
        // Left to itself, z3 gives up on weights under a quantifier.
        let has_weights = sets.iter().any(|set| set.len() > 1);
        self.script.line(if has_weights { "(check-sat-using (then simplify qsat))" } else { "(check-sat)" });
        self.script.line("(pop 1)");
    }

    /// That the player's unknown mix is a weighted average of those in these equilibria.
    fn is_average(&self, player: usize, corners: &[usize]) -> String {
        let equals = |term: &dyn Fn(usize) -> String| {
            all((1..=self.list.game().shape[player]).map(|it| format!("(= {}_{it} {})", MIXES[player], term(it))))
        };
        if let [only] = corners {
            return equals(&|it| format!("{}_{it}", listed(player, *only)));
        }
        let weights = || chances("w", corners.len());
        let bound: Vec<String> = weights().map(|weight| format!("({weight} Real)")).collect();
        let average = equals(&|it| {
            sum(weights().zip(corners).map(|(weight, &index)| format!("(* {}_{it} {weight})", listed(player, index))))
        });
        format!("(exists ({}) (and {} {average}))", bound.join(" "), is_distribution("w", corners.len()))
    }
}
