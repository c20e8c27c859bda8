//! `equiproof greater-than`

use equiproof::{BigRational, CallTies, Goal, GreaterThan, OneLap, Result, read_number};

use super::answering::AnswerFlags;

#[derive(clap::Args)]
pub struct Args {
    /// The secret is drawn from 1 to N
    #[arg(value_parser = equiproof::read_count, allow_negative_numbers = true, required_unless_present = "one_lap")]
    n: Option<u64>,
    /// How many players take turns
    #[arg(long, value_name = "P", value_parser = equiproof::read_count, allow_negative_numbers = true)]
    players: u64,
    #[command(flatten)]
    rules: GreaterThanRules,
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    output: AnswerFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rules of Greater Than")]
pub struct GreaterThanRules {
    /// What all players want: the most `points`, or to `survive`
    #[arg(long, default_value_t)]
    pub goal: Goal,
    /// Which of several equally good calls a player makes: `low` or `high`
    #[arg(long, default_value_t)]
    pub ties: CallTies,
}

#[derive(clap::Args)]
#[command(next_help_heading = "In place of the best calls")]
struct Question {
    /// Price "always raise by F of what is left", as in `1/3`, `0.4` or `40%`, and find the best reply
    #[arg(long, value_name = "F", value_parser = read_number, allow_negative_numbers = true)]
    fraction: Option<BigRational>,
    /// Score the round with these calls
    #[arg(long, value_name = "C1,C2,…", value_delimiter = ',', value_parser = equiproof::read_count)]
    #[arg(allow_hyphen_values = true, requires = "secret", conflicts_with_all = ["fraction", "goal", "ties"])]
    calls: Vec<u64>,
    /// The secret of that round
    #[arg(long, value_name = "R", value_parser = equiproof::read_count, allow_negative_numbers = true)]
    #[arg(requires = "calls", conflicts_with_all = ["fraction", "goal", "ties"])]
    secret: Option<u64>,
    /// Enclose the best fraction of the one-lap estimate, to --digits places (12 unless told)
    #[arg(long, conflicts_with_all = ["n", "fraction", "calls", "secret", "goal", "ties"])]
    one_lap: bool,
}

impl GreaterThanRules {
    pub fn apply(&self, game: GreaterThan) -> GreaterThan {
        game.with_goal(self.goal).with_ties(self.ties)
    }
}

pub fn run(Args { n, players, rules, question, output }: Args) -> Result<u8> {
    let Some(n) = n else {
        let digits = output.show.style.digits;
        return output.answer(digits.into_iter().try_fold(OneLap::new(players)?, OneLap::with_digits)?);
    };
    let game = rules.apply(GreaterThan::new(n, players)?);
    output.answer(match (question.fraction, question.secret) {
        (Some(fraction), _) => game.with_fraction(fraction)?,
        (None, Some(secret)) => game.with_round(question.calls, secret)?,
        (None, None) => game,
    })
}
