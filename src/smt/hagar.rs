//! Hagar's rules in SMT-LIB.

use super::script::{Script, all, any, real, sum};
use crate::kernel::argument::Raid;
use crate::kernel::error::Result;
use crate::kernel::verified::Checked;
use crate::report::Report;

const MAX_CASTLES: usize = 60;

pub fn write(raid: &Checked<Raid>) -> Result<Script> {
    let (game, claim) = (raid.game(), raid.claim());
    Script::limit(game.gold.len(), MAX_CASTLES, "castles")?;
    let each = |term: fn(usize) -> String| (1..=game.gold.len()).map(term);
    let mut script = Script::new(&raid.title(), "ALL");

    script.part("The game: each castle's gold, and how many castles the king guards at once.");
    for (castle, gold) in (1..).zip(&game.gold) {
        script.define(format_args!("gold_{castle}"), "Real", real(gold));
    }
    script.define("battalions", "Real", real(&game.guarded().into()));
    script.comment("What a raid yields, given the chance that its castle is guarded.");
    script.line("(define-fun loot ((gold Real) (guarded Real)) Real (* gold (- 1.0 guarded)))");

    script.part("The claim: the value, and the chances that each castle is raided and guarded.");
    script.define("value", "Real", real(&claim.value));
    for (castle, (attack, guard)) in (1..).zip(claim.attack.iter().zip(&claim.guard)) {
        script.define(format_args!("attack_{castle}"), "Real", real(attack));
        script.define(format_args!("guard_{castle}"), "Real", real(guard));
    }

    let attack =
        format!("{} (= {} 1.0)", all(each(|i| format!("(<= 0.0 attack_{i})"))), sum(each(|i| format!("attack_{i}"))));
    script.deny("The attack is not a probability distribution.", format_args!("(not (and {attack}))"));
    let guard = all(each(|i| format!("(<= 0.0 guard_{i} 1.0)")));
    script.deny(
        "The guard is not one that the king can post: chances from 0 to 1 that sum to his battalions.",
        format_args!("(not (and {guard} (= {} battalions)))", sum(each(|i| format!("guard_{i}")))),
    );
    script.deny(
        "Against the claimed guard, some raid earns more than the value.",
        any(each(|i| format!("(> (loot gold_{i} guard_{i}) value)"))),
    );

    script.case("The king may post any other guard, pure or mixed.");
    for castle in 1..=game.gold.len() {
        script.declare(format_args!("other_{castle}"), "Real");
        script.rule(format_args!("(<= 0.0 other_{castle} 1.0)"));
    }
    script.rule(format_args!("(= {} battalions)", sum(each(|i| format!("other_{i}")))));
    script.deny(
        "Against one of them, the claimed attack earns less than the value.",
        format_args!("(< {} value)", sum(each(|i| format!("(* attack_{i} (loot gold_{i} other_{i}))")))),
    );
    Ok(script)
}
