//! The pirates' rules in SMT-LIB. The prover tries every split of the coins, and knows nothing of prices.

use std::ops::RangeInclusive;

use super::script::{Script, all, apply, real};
use crate::kernel::argument::Split;
use crate::kernel::check::pirates::{Facts, Round};
use crate::kernel::error::Result;
use crate::kernel::game::pirates::{Majority, Pirates, Ties};
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::Report;

const MAX_PIRATES: usize = 14;

/// The pirates who are left, by their numbers in the whole crew.
struct Crew {
    size: usize,
    proposer: usize,
    pirates: RangeInclusive<usize>,
}

impl Crew {
    fn all(&self, term: impl Fn(usize) -> String) -> String {
        all(self.pirates.clone().map(term))
    }

    fn sum(&self, term: impl Fn(usize) -> String) -> String {
        apply("+", "0", self.pirates.clone().map(term))
    }

    /// Whether the pirate votes for so many coins, rather than let the next proposer try.
    fn agrees(&self, pirate: usize, coins: &str) -> String {
        match (pirate == self.proposer, self.size - 1) {
            (true, _) => format!("(agrees {coins}_{pirate} false 0.0)"),
            (false, rest) => format!("(agrees {coins}_{pirate} lives_{rest}_{pirate} share_{rest}_{pirate})"),
        }
    }

    fn passes(&self, coins: &str) -> String {
        format!("(enough {} {})", self.sum(|pirate| format!("(one_if {})", self.agrees(pirate, coins))), self.size)
    }
}

pub fn write(split: &Checked<Split>) -> Result<Script> {
    Script::limit(split.count(), MAX_PIRATES, "pirates")?;
    let mut script = Script::new(&split.title(), "ALL");
    state_rules(&mut script, split.game());
    for size in 1..=split.count() {
        let proposer = split.proposer(size);
        let (crew, facts) = (Crew { size, proposer, pirates: proposer..=split.count() }, split.facts_of(size));
        state_crew(&mut script, &crew, &facts);
        match split.evidence().keeps[size - 1] {
            None => deny_escape(&mut script, &crew),
            Some(keeps) => {
                describe_best_offers(&mut script, &crew, &facts, keeps);
                deny_other_offers(&mut script, &crew);
                deny_other_shares(&mut script, &crew, split.game().ties);
            }
        }
        if size == split.facts().survivors {
            script.part("The claim: whether this offer, which is the one that stands, is the only best one.");
            script.define("unique", "Bool", split.claim().unique);
            let one_way = format!("(or (= prize_{size} 0) (= winners_{size} 0) (= winners_{size} equals_{size}))");
            script.deny(
                "The best offers are one when claimed to be several, or the reverse.",
                differs("unique", &one_way),
            );
        }
        if let Some(offer) = split.game().offer.as_ref().filter(|_| size == split.count()) {
            deny_other_votes(&mut script, &crew, split, offer);
        }
    }
    Ok(script)
}

fn differs(claimed: &str, truth: &str) -> String {
    format!("(not (= {claimed} {truth}))")
}

fn state_rules(script: &mut Script, game: &Pirates) {
    script
        .part("The game. Pirate 1 is the most senior, and a name such as share_3_5 is about pirate 5 in a crew of 3.");
    script.define("coins", "Int", game.coins);
    script.line("(define-fun one_if ((holds Bool)) Int (ite holds 1 0))");
    script.comment("Whether so many votes pass an offer, with so many aboard.");
    let enough = match &game.majority {
        Majority::Strict => "(> (* 2 ayes) aboard)".into(),
        Majority::Half => "(>= (* 2 ayes) aboard)".into(),
        Majority::AtLeast(numer, denom) => format!("(>= (* {denom} ayes) (* {numer} aboard))"),
        Majority::Votes(votes) => {
            all((1..).zip(votes).map(|(crew, needed)| format!("(=> (= aboard {crew}) (>= ayes {needed}))")))
        }
    };
    script.line(format_args!("(define-fun enough ((ayes Int) (aboard Int)) Bool {enough})"));
    let (gold, beats) = if game.merciful { ("no less", ">=") } else { ("more", ">") };
    script.comment(&format!(
        "A pirate votes yes to live, or else for {gold} than the share that follows if the offer fails."
    ));
    script.line(format_args!(
        "(define-fun agrees ((offered Int) (lives Bool) (share Real)) Bool (or (not lives) ({beats} (to_real offered) \
         share)))"
    ));
    script.comment("Any offer at all.");
    (1..=game.count).for_each(|pirate| script.declare(format_args!("offer_{pirate}"), "Int"));
}

fn state_crew(script: &mut Script, crew: &Crew, facts: &Facts) {
    let Crew { size, proposer, .. } = crew;
    script.part(&format!(
        "A crew of {size}, where pirate {proposer} proposes. The claim: who lives, and with what share."
    ));
    for (pirate, share) in crew.pirates.clone().zip(&facts.shares) {
        script.define(format_args!("lives_{size}_{pirate}"), "Bool", share.is_some());
        script.define(format_args!("share_{size}_{pirate}"), "Real", real(share.as_ref().unwrap_or(&Number::ZERO)));
    }
    script.comment("The rules: an offer hands out all the coins, and is put to the vote.");
    let (whole, sum) =
        (crew.all(|pirate| format!("(>= offer_{pirate} 0)")), crew.sum(|pirate| format!("offer_{pirate}")));
    script.define(format_args!("is_split_{size}"), "Bool", format_args!("(and {whole} (= {sum} coins))"));
    script.define(format_args!("passes_{size}"), "Bool", crew.passes("offer"));
}

fn any_split(script: &mut Script, crew: &Crew) {
    script.case(&format!("Pirate {} may propose any split.", crew.proposer));
    script.rule(format_args!("is_split_{}", crew.size));
}

fn deny_escape(script: &mut Script, crew: &Crew) {
    let (size, rest) = (crew.size, crew.size - 1);
    any_split(script, crew);
    script.deny("One of them passes.", format_args!("passes_{size}"));
    let as_before = crew.all(|pirate| match pirate == crew.proposer {
        true => format!("(not lives_{size}_{pirate})"),
        false => {
            format!("(= lives_{size}_{pirate} lives_{rest}_{pirate}) (= share_{size}_{pirate} share_{rest}_{pirate})")
        }
    });
    script.deny(
        "The proposer lives, or the others do not fare as in the smaller crew.",
        format_args!("(not {as_before})"),
    );
}

fn describe_best_offers(script: &mut Script, crew: &Crew, facts: &Facts, keeps: u64) {
    let (size, Round { cutoff, chosen, .. }) = (crew.size, facts.rounds[crew.size - 1]);
    script.comment(
        "The claim: a best offer pays each pirate a fixed sum, and a prize to so many winners among the tied.",
    );
    for (pirate, &price) in crew.pirates.clone().zip(&facts.prices) {
        let (fixed, tied) = match pirate == crew.proposer {
            true => (keeps, false),
            false => (if price < cutoff { price } else { 0 }, price == cutoff && cutoff > 0),
        };
        script.define(format_args!("fixed_{size}_{pirate}"), "Int", fixed);
        script.define(format_args!("tied_{size}_{pirate}"), "Bool", tied);
    }
    script.define(format_args!("prize_{size}"), "Int", cutoff);
    script.define(format_args!("winners_{size}"), "Int", if cutoff > 0 { chosen } else { 0 });
    script.define(format_args!("equals_{size}"), "Int", crew.sum(|pirate| format!("(one_if tied_{size}_{pirate})")));
    let wins = |pirate| format!("(and tied_{size}_{pirate} (= offer_{pirate} (+ fixed_{size}_{pirate} prize_{size})))");
    let pays = crew.all(|pirate| format!("(or (= offer_{pirate} fixed_{size}_{pirate}) {})", wins(pirate)));
    let winners = crew.sum(|pirate| format!("(one_if {})", wins(pirate)));
    script.define(format_args!("claimed_{size}"), "Bool", format_args!("(and {pays} (= {winners} winners_{size}))"));
}

fn deny_other_offers(script: &mut Script, crew: &Crew) {
    let Crew { size, proposer, .. } = crew;
    let (offered, keeps) = (format!("offer_{proposer}"), format!("fixed_{size}_{proposer}"));
    any_split(script, crew);
    script.deny("One that passes leaves the proposer more.", format_args!("(and passes_{size} (> {offered} {keeps}))"));
    any_split(script, crew);
    script.deny(
        "One that passes and leaves as much is not among the claimed best offers.",
        format_args!("(and passes_{size} (= {offered} {keeps}) (not claimed_{size}))"),
    );
    script.deny(
        "There is no claimed best offer, or one is not a split that passes and leaves the proposer that much.",
        format_args!(
            "(or (not (<= 0 winners_{size} equals_{size})) \
             (and claimed_{size} (not (and is_split_{size} passes_{size} (= {offered} {keeps})))))"
        ),
    );
}

fn deny_other_shares(script: &mut Script, crew: &Crew, ties: Ties) {
    let size = crew.size;
    let comes_in_time = |ahead: RangeInclusive<usize>| {
        let tied = apply("+", "0", ahead.map(|pirate| format!("(one_if tied_{size}_{pirate})")));
        format!("(to_real (ite (<= {tied} winners_{size}) prize_{size} 0))")
    };
    let prize = |pirate: usize| match ties {
        Ties::Senior => comes_in_time(crew.proposer..=pirate),
        Ties::Junior => comes_in_time(pirate..=*crew.pirates.end()),
        Ties::Random => format!("(/ (to_real (* prize_{size} winners_{size})) (to_real equals_{size}))"),
        Ties::Cautious => format!("(to_real (ite (= winners_{size} equals_{size}) prize_{size} 0))"),
    };
    let rule = match ties {
        Ties::Senior | Ties::Junior => format!("the most {ties} of the tied win"),
        Ties::Random => "each of the tied is as likely to win as any other".into(),
        Ties::Cautious => "a prize counts only if all the tied win".into(),
    };
    let follow = crew.all(|pirate| {
        let share = format!("(+ (to_real fixed_{size}_{pirate}) (ite tied_{size}_{pirate} {} 0.0))", prize(pirate));
        format!("(and lives_{size}_{pirate} (= share_{size}_{pirate} {share}))")
    });
    script.deny(
        &format!("Somebody goes overboard, or has another share than the best offers give if {rule}."),
        format_args!("(not {follow})"),
    );
}

fn deny_other_votes(script: &mut Script, crew: &Crew, split: &Checked<Split>, offer: &[u64]) {
    let votes = &split.claim().votes;
    script.part("The given offer. The claim: how each pirate votes on it, and whether it passes.");
    for (pirate, (coins, vote)) in (1..).zip(offer.iter().zip(votes)) {
        script.define(format_args!("given_{pirate}"), "Int", coins);
        script.define(format_args!("vote_{pirate}"), "Bool", vote);
    }
    script.define("given_passes", "Bool", split.game().is_carried_by(votes));
    let as_claimed = crew.all(|pirate| format!("(= vote_{pirate} {})", crew.agrees(pirate, "given")));
    script.deny("Some pirate votes the other way.", format_args!("(not {as_claimed})"));
    script.deny("The vote goes the other way.", differs("given_passes", &crew.passes("given")));
}
