//! `{"kind": "table", …}` for any number of players: nested lists, or flat ones with a `shape`.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::parsing::parse;
use super::values::{Count, Word, number};
use crate::import::source::{locate, offset_in};
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;

/// Each level is parsed again, so the depth is bounded. Deeper tables have flat lists.
const MAX_DEPTH: usize = 24;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    #[serde(rename = "kind")]
    _kind: Word,
    title: Option<String>,
    players: Option<Vec<String>>,
    labels: Option<Vec<Vec<String>>>,
    shape: Option<Vec<Count>>,
    #[serde(borrow)]
    payoffs: Option<&'a RawValue>,
    #[serde(borrow)]
    cells: Option<&'a RawValue>,
}

/// The fields that only a `matrix` or a `bimatrix` has.
const OF_TWO_PLAYERS: [&str; 4] = ["row_payoffs", "column_payoffs", "matrix", "rows"];

/// The table, unless the text has the fields of a `matrix` or a `bimatrix`.
pub fn read(text: &str) -> Option<Result<Table>> {
    let fields: Fields = match parse(text) {
        Ok(fields) => fields,
        Err(cause) => {
            let names: HashMap<String, IgnoredAny> = parse(text).unwrap_or_default();
            return (!OF_TWO_PLAYERS.iter().any(|&name| names.contains_key(name))).then_some(Err(cause));
        }
    };
    let depth = |raw: &RawValue| raw.get().chars().filter(|it| !it.is_whitespace()).take_while(|&it| it == '[').count();
    let is_matrix = fields.shape.is_none() && fields.payoffs.is_some_and(|payoffs| depth(payoffs) < 3);
    (!is_matrix).then(|| table(text, fields))
}

fn table(text: &str, Fields { title, players, labels, shape, payoffs, cells, .. }: Fields) -> Result<Table> {
    let mut lists = Lists { text, lengths: Vec::new(), numbers: Vec::new() };
    let given: Option<Vec<usize>> =
        shape.map(|shape| shape.iter().map(|it| it.0.try_into().unwrap_or(usize::MAX)).collect());
    let (found, payoffs): (&[usize], Vec<Vec<Number>>) = match (payoffs, cells) {
        (Some(payoffs), None) => {
            lists.take(payoffs, 0)?;
            let (count, shape) =
                lists.lengths.split_first().ok_or_else(|| invalid!("\"payoffs\" needs a list for each player"))?;
            (shape, lists.numbers.chunks(lists.numbers.len() / count).map(<[_]>::to_vec).collect())
        }
        (None, Some(cells)) => {
            lists.take(cells, 0)?;
            let (&count, shape) =
                lists.lengths.split_last().ok_or_else(|| invalid!("\"cells\" needs a list for each cell"))?;
            (
                shape,
                (0..count).map(|player| lists.numbers.iter().skip(player).step_by(count).cloned().collect()).collect(),
            )
        }
        _ => {
            return Err(invalid!(
                "give either \"payoffs\", a table for each player, or \"cells\", a table of lists of payoffs"
            ));
        }
    };
    let shape = given.unwrap_or_else(|| found.into());
    require!(found.len() == 1 || found == shape, invalid!("the shape is {shape:?}, but the lists make {found:?}"));
    require!(
        payoffs.len() == shape.len() || (found.len(), payoffs.len()) == (1, 1),
        invalid!(
            "there are payoffs for {} players, but strategies for {}: \"payoffs\" has a table for each player, and \
             \"cells\" a payoff for each player in its innermost lists",
            payoffs.len(),
            shape.len()
        )
    );
    let (title, players, labels) = (title.unwrap_or_default(), players.unwrap_or_default(), labels.unwrap_or_default());
    Ok(Table { title, players, labels, ..Table::from_payoffs(shape, payoffs)? })
}

/// The numbers of nested lists, all of whose lists at one depth are as long.
struct Lists<'a> {
    text: &'a str,
    lengths: Vec<usize>,
    numbers: Vec<Number>,
}

impl Lists<'_> {
    fn take(&mut self, raw: &RawValue, depth: usize) -> Result<()> {
        let text = self.text;
        let at = |cause| locate(text, offset_in(text, raw.get()), cause);
        if !raw.get().starts_with('[') {
            require!(depth == self.lengths.len(), at(invalid!("a list is needed here")));
            self.numbers.push(number(raw).map_err(at)?);
            return Ok(());
        }
        require!(depth < MAX_DEPTH, at(invalid!("the lists are nested too deeply: give a \"shape\" and flat lists")));
        let items: Vec<&RawValue> = parse(raw.get())?;
        require!(!items.is_empty(), at(invalid!("the table is empty: a player has no strategy")));
        if self.numbers.is_empty() {
            self.lengths.push(items.len());
        }
        let &length = self.lengths.get(depth).ok_or_else(|| at(invalid!("a payoff is needed here, not a list")))?;
        require!(
            items.len() == length,
            at(invalid!("this list has {} entries, but the first like it has {length}", items.len()))
        );
        items.into_iter().try_for_each(|item| self.take(item, depth + 1))
    }
}
