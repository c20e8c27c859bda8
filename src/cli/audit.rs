//! `equiproof audit`

use std::path::{Path, PathBuf};

use equiproof::audit::{Audit, Auditor};
use equiproof::{BigRational, Error, Output, Result, Style, read_number};

use super::answering::StyleFlags;
use super::derivation::{DerivationFlags, Store};
use super::reading::{GameFlags, name_of, opening};
use super::{console, guard};

#[derive(clap::Args)]
pub struct Args {
    /// A table or a tree, of any number of players; `-` is standard input
    game: PathBuf,
    /// The output of Gambit, lrsnash, Nashpy or OpenSpiel, JSON, or names such as (Up, Left); `-` is standard input
    claims: PathBuf,
    /// Let a claim pass if no player can gain more than this
    #[arg(long, value_name = "T", value_parser = read_number, default_value = "0", allow_hyphen_values = true)]
    tolerance: BigRational,
    /// Take every claim about a tree to be over the plans of its reduced strategic form
    #[arg(long)]
    strategic_form: bool,
    #[command(flatten)]
    input: GameFlags,
    /// Store the proof of each exact equilibrium that is offered for a rounded claim, as claim-N.json
    #[arg(long, value_name = "FOLDER", help_heading = "Output")]
    proofs: Option<PathBuf>,
    /// Print one JSON object, and nothing else
    #[arg(long, help_heading = "Output", conflicts_with_all = ["steps", "format", "exercise"])]
    json: bool,
    /// Print the worked solution: who gains by which deviation
    #[arg(long, help_heading = "Output")]
    steps: bool,
    #[command(flatten)]
    derivation: DerivationFlags,
    #[command(flatten)]
    style: StyleFlags,
}

pub fn run(args: Args) -> Result<u8> {
    if [&args.game, &args.claims] == [Path::new("-"); 2] {
        return Err(Error::Invalid("standard input can hold the game or the claims, not both".into()));
    }
    let mut files = guard::reading([&args.game, &args.claims])?;
    args.proofs.iter().try_for_each(|folder| files.claim_numbered(folder.join("claim-"), ".json"))?;
    args.derivation.claim(&mut files)?;
    let reading = args.input.reading(&args.game)?;
    let opening = opening(&reading, &args.game, !args.json);
    let game = reading.into_game();
    let game = game.to_audit(args.strategic_form).map_err(|error| error.at(name_of(&args.game)))?;
    let auditor = Auditor::new(&game).map_err(|error| error.at(name_of(&args.game)))?.tolerance(args.tolerance)?;
    let audit = auditor.read(&args.input.text.read(&args.claims)?).map_err(|error| error.at(name_of(&args.claims)))?;
    args.proofs.map(|folder| store_proofs(&auditor, &audit, &folder)).transpose()?;
    let style = args.style.style();
    console::print(if args.json {
        audit.to_json()?
    } else if args.derivation.are_given() {
        console::tell(opening.trim_end());
        let markdown = |style: &Style, store: Store| auditor.markdown_with_pictures(&audit, style, store);
        args.derivation.write_with(style, |output, style| auditor.explain(&audit, output, style), markdown)?
    } else if args.steps {
        format!("{opening}\n{}", auditor.explain(&audit, Output::Text, &style)?)
    } else {
        format!("{opening}\n{}", audit.summary(&style))
    })?;
    if audit.is_past_limit() {
        return Err(Error::Limit("a claim is past a limit, and was not judged".into()));
    }
    Ok(if audit.passes() { console::ANSWERED } else { console::REJECTED })
}

fn store_proofs(auditor: &Auditor, audit: &Audit, folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder)
        .map_err(|cause| Error::Io(format!("cannot make {}: {cause}", folder.display()).into()))?;
    for (number, claim) in (1..).zip(&audit.claims) {
        if let Some(nearby) = claim.finding.as_ref().ok().and_then(|finding| finding.nearby.as_ref()) {
            auditor.prove(&nearby.strategies)?.proof().save(folder.join(format!("claim-{number}.json")))?;
        }
    }
    Ok(())
}
