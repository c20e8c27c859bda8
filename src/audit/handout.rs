//! An audit as a worked solution: for each claim, who gains by which deviation.

use super::auditor::Auditor;
use super::findings::{Audit, Claim, Finding, Switch};
use super::space::{StrategySpace, TableOrTree};
use super::text::{Summary, misstatements, number, verdict};
use crate::explain::Output;
use crate::kernel::budget::Budget;
use crate::kernel::check::table::earnings;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::number::Number;
use crate::report::table::deviations;
use crate::report::table::sheet::{Sheet, played_cells};
use crate::report::tree::named::NamedTree;
use crate::report::{Page, Picture, Style, count_of, render, tree};

const MOST_CLAIMS: usize = 12;

impl Auditor<'_> {
    /// The game, the verdict on each claim of an audit that this auditor has read, and the working: what each player
    /// could earn against the others. [`Output::Svg`] draws the first claim that is a profile.
    ///
    /// ```
    /// use equiproof::audit::Auditor;
    /// use equiproof::{Output, ReadOptions, Style, read_game};
    ///
    /// let game = read_game("2,-1\n-1,1\n", &ReadOptions::default())?;
    /// let auditor = Auditor::new(&game)?;
    /// let page = auditor.explain(&auditor.read("NE,1,0,1,0")?, Output::Text, &Style::default())?;
    /// assert!(page.contains("The column player can do better") && page.contains("a gain of 3"));
    /// # Ok::<(), equiproof::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the audit is of another game. An audit has no SMT-LIB script, and no picture if no claim is a profile.
    pub fn explain(&self, audit: &Audit, output: Output, style: &Style) -> Result<String> {
        let picture = || {
            let first = audit.claims.iter().find_map(|claim| claim.finding.as_ref().ok());
            let finding = first.ok_or_else(|| invalid!("no claim is a profile, so there is nothing to draw"))?;
            Ok(picture(self.space_of(finding)?, &finding.profile))
        };
        let script = || Err(Error::Unsupported("an audit has no SMT-LIB script".into()));
        output.write(style, || self.page(audit, style), picture, script)
    }

    /// As [`Verified::markdown_with_pictures`](crate::Verified::markdown_with_pictures).
    ///
    /// # Errors
    /// If the audit is of another game.
    pub fn markdown_with_pictures(
        &self,
        audit: &Audit,
        style: &Style,
        store: impl FnMut(String) -> String,
    ) -> Result<String> {
        Ok(render::markdown::document(&self.page(audit, style)?, store))
    }

    /// Where a finding's profile lies. Only what holds in this auditor's game may be told of it.
    fn space_of(&self, finding: &Finding) -> Result<&StrategySpace<'_>> {
        let space = if finding.strategic_form { self.spaces.plans()? } else { &self.spaces.own };
        let found =
            finding.payoffs.iter().zip(&finding.regrets).map(|(payoff, regret)| (number(payoff), number(regret)));
        require!(
            finding.profile.iter().map(Vec::len).eq(space.lengths.iter().copied())
                && space.standings(&finding.profile)?.into_iter().map(|own| (own.payoff, own.regret)).eq(found),
            invalid!("the audit is of another game")
        );
        Ok(space)
    }

    fn page(&self, audit: &Audit, style: &Style) -> Result<Page> {
        let (own, style) = (&self.spaces.own, style.for_handout());
        let mut page = Page::new(title(own), style);
        let (summary, count) = (Summary::new(audit, style), audit.claims.len());
        let mut shown = Vec::new();
        for index in page.pick(count, MOST_CLAIMS).into_iter().flatten() {
            let claim = &audit.claims[index];
            shown.push((index + 1, claim, claim.finding.as_ref().ok().map(|it| self.space_of(it)).transpose()?));
        }
        let findings = || shown.iter().filter_map(|(_, claim, _)| claim.finding.as_ref().ok());
        page.section("The game");
        describe(own, findings().find(|it| !it.strategic_form), &mut page);
        if let Some(finding) = findings().find(|it| it.strategic_form) {
            page.heading("Its strategic form");
            describe(self.spaces.plans()?, Some(finding), &mut page);
        }
        if page.is_exercise() {
            page.section("The exercise");
            page.say("Is each of these a Nash equilibrium? If not, say who gains by which deviation, and how much.");
            for (number, claim, space) in shown {
                if let Some((finding, space)) = claim.finding.as_ref().ok().zip(space) {
                    page.heading(format!("Claim {number}"));
                    page.write_decimals(finding.rounded);
                    show_profile(space, &finding.profile, &mut page);
                }
            }
            return Ok(page);
        }

        page.section("The answer");
        let subject = |number| if count == 1 { "The claim".into() } else { format!("Claim {number}") };
        let mut verdicts = Vec::from_iter(
            shown.iter().map(|&(number, claim, space)| sentences(&summary, subject(number), claim, space)),
        );
        match count {
            1 => page.headline(verdicts.remove(0)),
            _ => page.headline(format!("{} of {} passed.", summary.passed(), count_of(count, "claim"))),
        }
        page.list(verdicts);
        if !audit.tolerance.is_zero() {
            page.say(format!("A gain of up to {} is tolerated.", page.decimal(&audit.tolerance)));
        }
        for (number, claim, space) in shown {
            if let Some((finding, space)) = claim.finding.as_ref().ok().zip(space) {
                page.section(&subject(number));
                work_through(&summary, space, finding, &mut page)?;
            }
        }
        page.note_omissions();
        Ok(page)
    }
}

fn title(space: &StrategySpace) -> String {
    let question = "is it an equilibrium?";
    match &space.game {
        TableOrTree::Table(table) => Sheet::of(table).title(question),
        TableOrTree::Tree(tree, _) => format!("{}: {question}", tree::game::title(tree)),
    }
}

/// A shortened table keeps what the finding plays.
fn describe(space: &StrategySpace, finding: Option<&Finding>, page: &mut Page) {
    match &space.game {
        TableOrTree::Table(table) => {
            Sheet::of(table).describe(page, &finding.map(|it| played_cells(table, &it.profile)).unwrap_or_default());
        }
        TableOrTree::Tree(tree, _) => tree::game::describe(tree, None, page),
    }
}

/// The verdict, and who gains.
fn sentences(summary: &Summary, subject: String, claim: &Claim, space: Option<&StrategySpace>) -> String {
    let finding = match &claim.finding {
        Ok(finding) => finding,
        Err(cause) => return summary.refusal(&subject, cause),
    };
    summary.page.write_decimals(finding.rounded);
    let name = space.and_then(|space| match &space.game {
        TableOrTree::Table(table) => Sheet::of(table).named(&finding.profile),
        TableOrTree::Tree(tree, sequences) => tree::rows::named(&NamedTree::playing(tree, sequences, &finding.profile)),
    });
    let name = name.map(|name| format!(", {name},")).unwrap_or_default();
    // A table's players and strategies go by the names that the rest of the page has for them.
    let gains = match space.map(|space| &space.game) {
        Some(TableOrTree::Table(table)) => {
            let (sheet, switches) = (Sheet::of(table), finding.deviations.iter().enumerate());
            let gain = |(player, own): (usize, &Vec<Switch>)| {
                Some(deviations::gain(
                    &sheet,
                    player,
                    own.first()?.index,
                    &number(&finding.regrets[player]),
                    &summary.page,
                ))
            };
            switches.filter_map(gain).collect()
        }
        _ => summary.gains(finding),
    };
    let verdict = format!("{subject}{name} is {}.", verdict(finding));
    Vec::from_iter([verdict].into_iter().chain(gains).chain(misstatements(finding))).join(" ")
}

fn show_profile(space: &StrategySpace, profile: &[Vec<Number>], page: &mut Page) {
    match &space.game {
        TableOrTree::Table(table) => deviations::show_profile(&Sheet::of(table), profile, page),
        TableOrTree::Tree(tree, sequences) => {
            tree::rows::show_play(&NamedTree::playing(tree, sequences, profile), page)
        }
    }
}

fn picture(space: &StrategySpace, profile: &[Vec<Number>]) -> Picture {
    match &space.game {
        TableOrTree::Table(table) => Sheet::of(table).bars(profile, "The claim"),
        TableOrTree::Tree(tree, sequences) => tree::picture::draw(&NamedTree::playing(tree, sequences, profile)),
    }
}

fn work_through(summary: &Summary, space: &StrategySpace, finding: &Finding, page: &mut Page) -> Result<()> {
    let (profile, mut budget) = (&finding.profile, Budget::default());
    page.write_decimals(finding.rounded);
    show_profile(space, profile, page);
    page.list(summary.adjustments(finding));
    match &space.game {
        TableOrTree::Table(table) => {
            budget.allow_for(profile.iter().chain(&table.payoffs).flatten());
            deviations::explain(&Sheet::of(table), profile, &earnings(table, profile, &mut budget)?, page);
        }
        TableOrTree::Tree(tree, sequences) => {
            page.figure(picture(space, profile));
            tree::responses::explain_any(tree, sequences, profile, page);
        }
    }
    if let Some(nearby) = finding.nearby.as_ref().filter(|nearby| nearby.enclosures.is_none()) {
        page.write_decimals(false);
        page.heading("An exact equilibrium next to it");
        show_profile(
            space,
            &Vec::from_iter(nearby.strategies.iter().map(|own| own.iter().map(number).collect())),
            page,
        );
    }
    Ok(())
}
