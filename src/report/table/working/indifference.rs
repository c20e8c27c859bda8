//! The equations that fix a mixed equilibrium: each mix leaves the opponent indifferent.

use crate::kernel::number::Number;
use crate::kernel::proof::table::Claim;
use crate::report::mixes::{support, total};
use crate::report::page::Page;
use crate::report::table::graph::{LETTERS, Line};
use crate::report::table::sheet::Sheet;
use crate::report::text::{math, text};
use crate::report::wording::{join_and, linear};

const MOST_EQUILIBRIA: usize = 4;

pub fn show(sheet: &Sheet, equilibria: &[Claim], page: &mut Page) {
    let is_mixed = |claim: &Claim| claim.strategies.iter().any(|own| support(own).len() > 1);
    let mixed: Vec<_> = (1..).zip(equilibria).filter(|(_, claim)| is_mixed(claim)).collect();
    for index in page.pick(mixed.len(), MOST_EQUILIBRIA).into_iter().flatten() {
        let (number, claim) = mixed[index];
        page.heading(match equilibria.len() {
            1 => "Solve the indifference equations".into(),
            _ => format!("Solve the indifference equations of equilibrium {number}"),
        });
        if index == 0 {
            page.say(
                "A player mixes only strategies that do equally well, and that is a condition on the other's mix.",
            );
        }
        for mixer in 0..2 {
            let (mix, replier) = (&claim.strategies[mixer], 1 - mixer);
            let played = support(mix);
            let view = sheet.table.view(replier);
            let earned = |reply: usize| total(played.iter().map(|&own| &mix[own] * &*view.payoff(reply, own)));
            let mut ties =
                Vec::from_iter((0..sheet.table.shape[replier]).filter(|&it| earned(it) == claim.payoffs[replier]));
            ties.sort_by_key(|&reply| claim.strategies[replier][reply].is_zero());
            match played[..] {
                [only] => page.say(format!("{} plays {}.", sheet.subject(mixer), sheet.strategy(mixer, only))),
                [first, second] => one_unknown(sheet, mixer, [first, second], &ties, &mix[first], page),
                _ => several_unknowns(sheet, mixer, &played, &ties, mix, page),
            }
        }
    }
}

fn one_unknown(sheet: &Sheet, mixer: usize, pair: [usize; 2], ties: &[usize], probability: &Number, page: &mut Page) {
    let (replier, letter) = (1 - mixer, LETTERS[mixer]);
    let [first, second] = pair.map(|own| sheet.strategy(mixer, own));
    let setting = format!("Let {} play {first} with probability ", sheet.player(mixer));
    let setting = text![setting, math(letter), format!(", and else {second}.")];
    let line = |reply| Line(pair.map(|own| sheet.amount(replier, reply, own)));
    let Some(&other) = ties.iter().find(|&&it| line(it).crossing(&line(ties[0])).as_ref() == Some(probability)) else {
        return page.say(text![
            setting,
            " No equation fixes ",
            math(letter),
            format!("; the answer takes {}.", page.exact(probability))
        ]);
    };
    page.say(setting.and(format!(
        " Against that, each strategy of {} {}:",
        sheet.player(replier),
        sheet.earns(replier)
    )));
    let tied = [ties[0], other];
    for reply in tied {
        let mut forms = vec![line(reply).as_average(page, letter), line(reply).simplified(page, letter)];
        forms.dedup();
        page.named_formula(sheet.strategy(replier, reply), forms.join(" = "));
    }
    page.say("Set the two equal, and solve:");
    let [steep, flat] = if line(tied[0]).slope() > line(tied[1]).slope() { tied } else { [tied[1], tied[0]] }.map(line);
    let gathered = linear(page, [(&steep.slope() - &flat.slope(), letter.into())]);
    let mut steps = vec![
        format!("{} = {}", steep.simplified(page, letter), flat.simplified(page, letter)),
        format!("{gathered} = {}", page.exact(&(&flat.0[1] - &steep.0[1]))),
        format!("{letter} = {}", page.exact(probability)),
    ];
    steps.dedup();
    steps.into_iter().for_each(|step| page.formula(step));
}

fn several_unknowns(sheet: &Sheet, mixer: usize, played: &[usize], ties: &[usize], mix: &[Number], page: &mut Page) {
    let replier = 1 - mixer;
    let letters = Vec::from_iter((1..=played.len()).map(|index| format!("{}{index}", LETTERS[mixer])));
    let names = join_and(&Vec::from_iter(played.iter().map(|&own| sheet.strategy(mixer, own).into())));
    page.say(text![
        format!("Let {} play {names} with probabilities ", sheet.player(mixer)),
        math(letters.join(", ")),
        format!(". Each best response of {} then {} the same amount ", sheet.player(replier), sheet.earns(replier)),
        math("v"),
        ":"
    ]);
    let payoffs = |reply| played.iter().map(move |&own| sheet.amount(replier, reply, own));
    for &reply in ties {
        let sum = linear(page, payoffs(reply).zip(letters.iter().cloned()));
        page.named_formula(sheet.strategy(replier, reply), format!("{sum} = v"));
    }
    page.formula(format!("{} = 1", letters.join(" + ")));
    let level = total(payoffs(ties[0]).zip(played).map(|(payoff, &own)| &payoff * &mix[own]));
    let values = letters.iter().zip(played).map(|(letter, &own)| format!("{letter} = {}", page.exact(&mix[own])));
    let solution = format!("{}, v = {}", Vec::from_iter(values).join(", "), page.exact(&level));
    page.say("These linear equations are solved by");
    page.formula(solution);
}
