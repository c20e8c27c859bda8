//! The ordinary proof that a proof about a game with a parameter gives at one fraction.

use num_rational::BigRational;
use serde_json::Value;

use crate::formula::value_at;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, invalid};
use crate::kernel::game::exact;
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::parameter::{Point, allowing_formulas};
use crate::kernel::proof::parametric::{Part, Piece};
use crate::kernel::verified::{AnyChecked, Verified, check_here};
use crate::request::hints::FOR;

impl Verified {
    /// The ordinary answer where the parameter is this number: its piece with the number put in, and checked anew.
    ///
    /// # Errors
    /// If the game has no parameter, or the number is outside its range.
    pub fn at(&self, parameter: &BigRational) -> Result<Self> {
        let AnyChecked::Piecewise(checked) = self.checked() else {
            return Err(Error::Unsupported(say!["only an answer with ", FOR, " has a parameter to give a value"]));
        };
        let (game, at, budget) = (checked.game(), exact(parameter.clone())?, &mut Budget::for_formulas());
        let holds = |Piece { span, .. }: &&Piece| span.holds(&Point::Rational(at.clone()), budget).unwrap_or(false);
        let piece = checked.claim().pieces.iter().find(holds);
        let piece = piece.ok_or_else(|| invalid!("{} = {at} is outside the range {}", game.parameter, game.range))?;
        let value =
            |number: &Number| value_at(number, &at).ok_or_else(|| invalid!("a formula divides by zero at {at}"));
        // A part holds no text of the user's, so its stored form shows where all its numbers are.
        let unstored = |cause: serde_json::Error| invalid!("the piece cannot be stored: {cause}");
        let mut stored = serde_json::to_value(&piece.proof).map_err(unstored)?;
        allowing_formulas(&game.parameter, || put_in(&mut stored, &value))?;
        let part: Part = serde_json::from_value(stored).map_err(unstored)?;
        check_here(&game.family.map(value)?, &part, budget)
    }
}

fn put_in(stored: &mut Value, value: &impl Fn(&Number) -> Result<Number>) -> Result<()> {
    let plain = |text: &str| value(&Number::from_stored(text)?);
    match stored {
        Value::Array(all) => return all.iter_mut().try_for_each(|it| put_in(it, value)),
        Value::Object(all) => return all.values_mut().try_for_each(|it| put_in(it, value)),
        // A vector's weights must be whole.
        Value::String(text) if text.contains(':') => {
            let (strategies, weights): (Vec<_>, Vec<_>) = text.split(' ').filter_map(|it| it.split_once(':')).unzip();
            let weights = Budget::default().units(&weights.into_iter().map(plain).collect::<Result<Vec<_>>>()?)?.counts;
            *text =
                Vec::from_iter(strategies.iter().zip(weights).map(|(it, weight)| format!("{it}:{weight}"))).join(" ");
        }
        Value::String(text) if text.starts_with('[') => *text = plain(text)?.to_string(),
        _ => {}
    }
    Ok(())
}
