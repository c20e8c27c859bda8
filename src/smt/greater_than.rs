//! The rules of Greater Than in SMT-LIB. Rounds are played out call by call, for one secret at a time.

use super::script::{Script, any, int, real};
use crate::kernel::argument::{BestCalls, FolkFraction, OneLapOptimum, Round};
use crate::kernel::error::Result;
use crate::kernel::game::greater_than::{CallTies, Goal, GreaterThan};
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::Report;

const MAX_NUMBERS: usize = 30;
const MAX_PLAYERS: usize = 30;
const MAX_CALLS: usize = 100;
const MAX_PLAYERS_IN_ONE_LAP: usize = 12;
const MAX_PLACES: usize = 30;

const ROUNDS: &str = "\
(define-fun-rec outcome ((best Bool) (wait Int) (last Int) (call Int) (held Int) (secret Int)) Int
  (ite (or (>= call secret) (<= call last))
    (payoff (= wait 0) (- call secret) held)
    (outcome best (mod (- wait 1) players) call
      (ite (and best (= wait 1)) (claimed call) (usual call))
      (ite (= wait 0) (- call last) held) secret)))";

const TOTALS: &str = "\
(define-fun-rec total ((best Bool) (wait Int) (last Int) (call Int) (secret Int)) Int
  (ite (> secret n) 0 (+ (outcome best wait last call 0 secret) (total best wait last call (+ secret 1)))))
(define-fun worth ((last Int) (call Int)) Int (total true 0 last call (+ last 1)))";

const BEATEN: &str = "\
(define-fun-rec beaten ((last Int) (rival Int)) Bool
  (ite (> rival n) false
    (or (> (worth last rival) (worth last (claimed last)))
      (and (= (worth last rival) (worth last (claimed last))) (preferred rival (claimed last)))
      (beaten last (+ rival 1)))))";

pub fn best_calls(proof: &Checked<BestCalls>) -> Result<Script> {
    let claim = proof.claim();
    let mut script = open(&proof.title(), proof.game(), &claim.calls, &claim.payoffs)?;
    script.part("Everyone makes the claimed calls.");
    script.line("(define-fun usual ((last Int)) Int (claimed last))");
    play_out(&mut script, proof.game());
    Ok(script)
}

pub fn fraction(proof: &Checked<FolkFraction>) -> Result<Script> {
    let claim = proof.claim();
    let mut script = open(&proof.title(), proof.game(), &claim.replies, &claim.payoffs)?;
    script.comment("What the first player expects by making the claimed calls, while the others keep to the fraction.");
    script.define("reply_value", "Real", real(&claim.reply_value));
    script.part("The usual call steps the fraction of what is left, rounded, and at least 1.");
    script.define("fraction", "Real", real(&proof.facts().fraction));
    script.line("(define-fun rounded ((left Int)) Int (to_int (+ (* fraction (to_real left)) 0.5)))");
    script.line("(define-fun usual ((last Int)) Int (+ last (ite (< (rounded (- n last)) 1) 1 (rounded (- n last)))))");
    play_out(&mut script, proof.game());
    script.deny(
        "The claimed calls earn the first player something else than the reply's value.",
        "(distinct (* reply_value (to_real n)) (to_real (worth 0 call_after_0)))",
    );
    Ok(script)
}

/// States the game's size and the claim.
fn open(title: &str, game: &GreaterThan, calls: &[u32], payoffs: &[Number]) -> Result<Script> {
    Script::limit(calls.len(), MAX_NUMBERS, "numbers to call")?;
    Script::limit(payoffs.len(), MAX_PLAYERS, "players")?;
    let mut script = Script::new(title, "ALL");
    script.part("The game: a secret from 1 to n, and so many players.");
    script.define("n", "Int", game.n);
    script.define("players", "Int", game.players);
    script.part("The claim: the best call after each last call (0 at the start), and what each seat expects.");
    list(&mut script, "claimed", "call_after", 0, calls);
    for (seat, payoff) in (1..).zip(payoffs) {
        script.define(format_args!("payoff_{seat}"), "Real", real(payoff));
    }
    Ok(script)
}

/// Names each whole number `entry_INDEX`, and defines a function from the indices to them.
fn list(script: &mut Script, function: &str, entry: &str, first: usize, numbers: &[impl std::fmt::Display]) {
    let mut cases = String::new();
    for (index, number) in (first..).zip(numbers) {
        script.define(format_args!("{entry}_{index}"), "Int", int(number));
        cases += &format!("(ite (= i {index}) {entry}_{index} ");
    }
    script.line(format_args!("(define-fun {function} ((i Int)) Int {cases}0{})", ")".repeat(numbers.len())));
}

/// States how a round goes, given the functions `claimed` and `usual`, and denies the claimed calls and payoffs.
fn play_out(script: &mut Script, game: &GreaterThan) {
    let (goal, payoff) = match game.goal {
        Goal::Points => {
            ("Who busts loses the overshoot; the others score the step that they hold.", "(- overshoot) held")
        }
        Goal::Survive => ("All that counts is not to bust.", "0 1"),
    };
    script.part(goal);
    script.line(format_args!("(define-fun payoff ((busts Bool) (overshoot Int) (held Int)) Int (ite busts {payoff}))"));
    script.part(
        "One player's payoff from a round in which `call` now follows `last`. It is their turn in `wait` turns, and \
         their last step was `held`. From here they make the claimed calls if `best`; all other calls are the usual \
         ones. A call that reaches the secret ends the round. So does one that fails to rise, which is ruled \
         out below.",
    );
    script.line(ROUNDS);
    script.part("The sum over the secrets from `secret` to n. All above the last call are equally likely.");
    script.line(TOTALS);
    script.part(&format!(
        "Whether a call from `rival` to n is better than the claimed one, or wins a tie ({}).",
        game.ties
    ));
    let order = if game.ties == CallTies::Low { '<' } else { '>' };
    script.line(format_args!("(define-fun preferred ((call Int) (other Int)) Bool ({order} call other))"));
    script.line(BEATEN);

    let somewhere = |term: fn(u64) -> String| any((0..game.n).map(term));
    script.deny(
        "Some claimed call does not rise, or is above n.",
        somewhere(|last| format!("(not (< {last} call_after_{last} (+ n 1)))")),
    );
    script.deny(
        "In some position another call beats the claimed one. If none does, then by induction from the end no other \
         plan does.",
        somewhere(|last| format!("(beaten {last} {})", last + 1)),
    );
    let differs = |seat: u64| {
        format!("(distinct (* payoff_{seat} (to_real n)) (to_real (total false {} 0 (usual 0) 1)))", seat - 1)
    };
    script
        .deny("When all make the usual calls, some seat expects something else.", any((1..=game.players).map(differs)));
}

pub fn round(proof: &Checked<Round>) -> Result<Script> {
    let ((calls, secret), scores) = (proof.round(), &proof.claim().scores);
    Script::limit(calls.len(), MAX_CALLS, "calls")?;
    Script::limit(scores.len(), MAX_PLAYERS, "players")?;
    let mut script = Script::new(&proof.title(), "ALL");
    script.part("The round. Turns count from 1, and (call 0) is 0.");
    script.define("n", "Int", proof.game().n);
    script.define("players", "Int", scores.len());
    script.define("secret", "Int", secret);
    script.define("turns", "Int", calls.len());
    list(&mut script, "call", "call", 1, calls);
    script.part("The claim: each seat's score.");
    list(&mut script, "claimed", "score", 1, scores);
    script.part("Who reaches the secret loses the overshoot; any other call scores its step.");
    script.line(
        "(define-fun score ((turn Int)) Int \
         (ite (>= (call turn) secret) (- secret (call turn)) (- (call turn) (call (- turn 1)))))",
    );

    script.part("Any turn of the round, and any seat.");
    script.declare("turn", "Int");
    script.declare("seat", "Int");
    script.rule("(and (<= 1 turn turns) (<= 1 seat players))");
    script.deny(
        "A call does not rise or is above n, or the round does not end with the first call that reaches the secret.",
        "(not (and (< (call (- turn 1)) (call turn) (+ n 1)) (= (= turn turns) (>= (call turn) secret))))",
    );
    script.deny(
        "A seat's last turn scores something else than claimed.",
        "(and (= seat (+ (mod (- turn 1) players) 1)) (> (+ turn players) turns) (distinct (claimed seat) (score \
         turn)))",
    );
    script.deny("A seat that had no turn is claimed to score.", "(and (> seat turns) (distinct (claimed seat) 0))");
    Ok(script)
}

pub fn one_lap(proof: &Checked<OneLapOptimum>) -> Result<Script> {
    let (game, claim) = (proof.game(), proof.claim());
    Script::limit(game.players as usize, MAX_PLAYERS_IN_ONE_LAP, "players")?;
    Script::limit(game.digits, MAX_PLACES, "decimal places")?;
    let mut script = Script::new(&proof.title(), "QF_NRA");
    script.part("The chance that none of the other players busts, when each steps the fraction p of what is left.");
    let factors = vec!["(- 1.0 p)"; game.players as usize - 1].join(" ");
    script.line(format_args!("(define-fun all_safe ((p Real)) Real (* 1.0 {factors}))"));
    script.comment("The estimate: the step is scored if another player busts, and half of it is lost in a bust.");
    script.line("(define-fun estimate ((p Real)) Real (* p (- (* (- 1.0 p) (- 1.0 (all_safe p))) (/ p 2.0))))");
    script.part("The claim: every best fraction lies from low to high.");
    script.define("low", "Real", real(&claim.low));
    script.define("high", "Real", real(&claim.high));
    script.part("Any other fraction.");
    script.declare("other", "Real");
    script.rule("(<= 0.0 other 1.0)");
    let (digits, units) = (game.digits, "0".repeat(game.digits));
    script.part(&format!("The interval is within 0 to 1, and no wider than 10^-{digits}."));
    script.define("narrow", "Bool", format!("(and (<= 0.0 low high 1.0) (<= (* (- high low) 1{units}.0) 1.0))"));
    script.comment("The other fraction is outside the interval, and as good as the nearer end.");
    script.define("rival_below", "Bool", "(and (< other low) (>= (estimate other) (estimate low)))");
    script.define("rival_above", "Bool", "(and (> other high) (>= (estimate other) (estimate high)))");
    // There is one question and no `push`, after which z3 would not use its solver for polynomials.
    script.part("The interval is not as asked for, or there is such a rival.");
    script.rule("(or (not narrow) rival_below rival_above)");
    script.line("(check-sat)");
    Ok(script)
}
