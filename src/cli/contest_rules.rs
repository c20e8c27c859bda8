//! What `answers`, `generate`, `judge` and `stress` share: the kind of game with its rules, and the form of its answers.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Subcommand;
use equiproof::contest::{Form, Problem, Tolerance};
use equiproof::rules::{RulesFile, Setting};
use equiproof::{BigRational, Error, Format, Request, Result, read_number};

use super::greater_than::GreaterThanRules;
use super::pirates::PirateRules;
use super::reading::{TextFlags, name_of};
use super::rules::StateLimit;
use super::{arguments, guard};

const DEFAULT_PLACES: usize = 12;

// `Rest` holds the command's own positional arguments.
#[derive(Subcommand)]
#[command(subcommand_value_name = "KIND", subcommand_help_heading = "Kinds", disable_help_subcommand = true)]
pub enum ProblemKind<Rest: clap::Args> {
    /// An input is a count and then the gold, or the gold in braces; the answer is the value
    Hagar {
        #[command(flatten)]
        rest: Rest,
        /// How many battalions the king posts
        #[arg(long, value_name = "K", default_value = "1", help_heading = "Hagar's rules")]
        #[arg(value_parser = equiproof::read_count, allow_negative_numbers = true)]
        battalions: u64,
    },
    /// An input is `COUNT COINS`; the answer is the shares, with X for a pirate who goes overboard
    Pirates {
        #[command(flatten)]
        rest: Rest,
        #[command(flatten)]
        rules: PirateRules,
    },
    /// An input is `N PLAYERS`; the answer is the first player's value
    GreaterThan {
        #[command(flatten)]
        rest: Rest,
        #[command(flatten)]
        rules: GreaterThanRules,
    },
    /// An input is `ROWS COLUMNS` and then a zero-sum table; the answer is the value
    #[command(aliases = ["table", "zero-sum"])]
    Matrix {
        #[command(flatten)]
        rest: Rest,
    },
    /// A rules file, whose name may stand for this word if it ends in .py or .star; an input's words fill its parameters
    Rules {
        /// The rules, in UTF-8
        #[arg(value_name = "RULES")]
        file: PathBuf,
        #[command(flatten)]
        rest: Rest,
        /// Fix a parameter for all inputs, whose words then fill the others
        #[arg(long = "set", value_name = "NAME=VALUE", help_heading = "Rules files")]
        settings: Vec<Setting>,
        /// What an infinite value is written as, such as -1 [default: inf or -inf]
        #[arg(long, value_name = "WORD", allow_hyphen_values = true, help_heading = "Rules files")]
        infinite: Option<String>,
        #[command(flatten)]
        limit: StateLimit,
    },
}

impl<Rest: clap::Args> ProblemKind<Rest> {
    pub fn into_parts(self) -> Result<(Problem, Rest)> {
        Ok(match self {
            Self::Hagar { rest, battalions } => (Problem::hagar(battalions), rest),
            Self::Pirates { rest, rules } => (Problem::pirates(rules.majority(), rules.merciful, rules.ties), rest),
            Self::GreaterThan { rest, rules } => (Problem::greater_than(rules.goal, rules.ties), rest),
            Self::Matrix { rest } => (Problem::matrix(), rest),
            Self::Rules { file, rest, settings, infinite, limit } => {
                if settings.iter().any(Setting::is_range) {
                    return Err(Error::Invalid("each input is one game, so --set takes no range".into()));
                }
                let files = guard::reading([&file])?;
                let dialect = Format::of_path(&file).and_then(Format::dialect);
                let rules = RulesFile::new(&TextFlags::default().read(&file)?, dialect);
                let rules = rules.map_err(|error| error.at(name_of(&file)))?;
                let problem = Problem::rules(rules, Setting::combinations(&settings)?.concat(), limit.unfolding())
                    .with_guard(files);
                (infinite.as_deref().into_iter().try_fold(problem, Problem::with_infinite)?, rest)
            }
        })
    }
}

/// Moves the kind before the flags. Only then can clap read a rule's flag that was typed first, for `--ties`
/// means another thing to each kind. Where a rules file stands for the kind, it puts `rules` there. Also gives
/// testlib's `-appes` the second hyphen that clap needs.
pub fn kind_first(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_kind = |word: &OsString| word.to_str().is_some_and(ProblemKind::<()>::has_subcommand);
    let is_rules = |word: &OsString| Format::of_path(word).is_some_and(Format::is_for_rules);
    if let [_, command, rest @ ..] = &mut arguments[..]
        && ["answers", "generate", "judge", "stress"].iter().any(|name| command == name)
        && let Some(kind) =
            rest.iter().take_while(|word| *word != "--").position(|word| is_kind(word) || is_rules(word))
        && (kind == 0 || rest[0].as_encoded_bytes().starts_with(b"-"))
    {
        if is_kind(&rest[kind]) { rest[..=kind].rotate_right(1) } else { arguments.insert(2, "rules".into()) }
    }
    if arguments.get(1).is_some_and(|command| command == "judge") {
        arguments
            .iter_mut()
            .filter(|word| word.eq_ignore_ascii_case("-appes"))
            .for_each(|word| *word = "--appes".into());
    }
    arguments
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Writing {
    /// In lowest terms
    Fraction,
    /// Correctly rounded
    Decimal,
    /// P/Q as P times the inverse of Q, modulo M
    Mod,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The problem's files")]
pub struct FileFlags {
    /// How answers are written [default: fraction]
    #[arg(long = "as", value_name = "FORM", ignore_case = true)]
    writing: Option<Writing>,
    /// Places of a decimal answer [default: 12]
    #[arg(long, value_name = "D", value_parser = arguments::digits)]
    digits: Option<usize>,
    /// The modulus of a residue [default: 998244353]
    #[arg(long, value_name = "M", value_parser = equiproof::read_count, allow_negative_numbers = true)]
    modulus: Option<u64>,
    /// Accept only the exact answer, as a whole number or a fraction in lowest terms
    #[arg(long, conflicts_with_all = ["tolerance", "absolute_tolerance", "relative_tolerance"])]
    lowest_terms: bool,
    /// The error that an answer may have, absolute or relative [default: none for a whole number or a fraction; for
    /// decimals and for Hagar, 1e-9 or what rounding to --digits needs]
    #[arg(long, value_name = "T", value_parser = read_number, allow_hyphen_values = true)]
    tolerance: Option<BigRational>,
    /// The absolute error that it may have; given alone, no other passes
    #[arg(long, value_name = "T", value_parser = read_number, allow_hyphen_values = true)]
    absolute_tolerance: Option<BigRational>,
    /// The relative error that it may have; given alone, no other passes
    #[arg(long, value_name = "T", value_parser = read_number, allow_hyphen_values = true)]
    relative_tolerance: Option<BigRational>,
    /// The encoding of inputs [default: UTF-8, or what a byte order mark says]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

impl FileFlags {
    pub fn apply(self, problem: Problem) -> Result<Problem> {
        let form = self.form()?;
        if self.lowest_terms && form != Form::Fraction {
            return Err(Error::Invalid("--lowest-terms goes only with `--as fraction`".into()));
        }
        let problem = problem.with_form(form)?.with_lowest_terms(self.lowest_terms);
        let problem = self.encoding.as_deref().into_iter().try_fold(problem, Problem::with_encoding)?;
        match [self.absolute_tolerance, self.relative_tolerance].map(|own| own.or_else(|| self.tolerance.clone())) {
            [None, None] => Ok(problem),
            [absolute, relative] => {
                Ok(problem.with_tolerance(Tolerance::new(absolute.unwrap_or_default(), relative.unwrap_or_default())?))
            }
        }
    }

    fn form(&self) -> Result<Form> {
        match (self.writing, self.digits, self.modulus) {
            (None | Some(Writing::Fraction), None, None) => Ok(Form::Fraction),
            (None | Some(Writing::Decimal), places, None) => Ok(Form::Decimal(places.unwrap_or(DEFAULT_PLACES))),
            (None | Some(Writing::Mod), None, modulus) => Ok(Form::Residue(modulus.unwrap_or(Request::USUAL_MODULUS))),
            _ => {
                Err(Error::Invalid("--digits goes only with `--as decimal`, and --modulus only with `--as mod`".into()))
            }
        }
    }
}
