//! Keyword arguments, whose errors name the keyword.

use std::str::FromStr;
use std::time::Duration;

use equiproof::rules::Unfolding;
use equiproof::{BigRational, Error, Search, Style};
use num_traits::ToPrimitive;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::errors::{Fallible, describe, invalid};
use crate::numbers::{count, number};

/// As on the command line.
const MOST_DIGITS: u64 = 10_000;

/// One that is `None` counts as left out.
#[derive(FromPyObject)]
pub struct Keywords<'py>(Bound<'py, PyDict>);

impl<'py> Keywords<'py> {
    pub fn get<T>(&self, name: &str, read: impl FnOnce(&Bound<'py, PyAny>) -> Fallible<T>) -> Fallible<Option<T>> {
        let value = self.0.get_item(name)?.filter(|value| !value.is_none());
        value.map(|value| read(&value).map_err(|failure| failure.at(name))).transpose()
    }

    pub fn flag(&self, name: &str) -> Fallible<bool> {
        let truth = |value: &Bound<'py, PyAny>| {
            value.extract().map_err(|_| invalid(format!("it is True or False, not {}", describe(value))))
        };
        Ok(self.get(name, truth)?.unwrap_or(false))
    }

    pub fn text(&self, name: &str) -> Fallible<Option<String>> {
        self.get(name, text)
    }

    pub fn parsed<T: FromStr<Err = Error>>(&self, name: &str) -> Fallible<Option<T>> {
        self.get(name, |value| Ok(crate::numbers::spell(value)?.parse()?))
    }

    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Fallible<Option<T>> {
        self.get(name, |value| {
            let word = text(value)?.to_ascii_lowercase().replace('_', "-");
            choices.iter().find(|(name, _)| *name == word).map(|&(_, choice)| choice).ok_or_else(|| {
                let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
                invalid(format!("{word:?} is none of {}", names.join(", ")))
            })
        })
    }

    pub fn list<T>(&self, name: &str, read: impl Fn(&Bound<'py, PyAny>) -> Fallible<T>) -> Fallible<Option<Vec<T>>> {
        self.get(name, |list| list.try_iter()?.map(|item| read(&item?)).collect())
    }

    pub fn number(&self, name: &str) -> Fallible<Option<BigRational>> {
        self.get(name, number)
    }

    pub fn digits(&self) -> Fallible<Option<usize>> {
        self.get("digits", |value| match count(value)? {
            digits @ ..=MOST_DIGITS => Ok(digits as usize),
            _ => Err(Error::Limit(format!("the limit is {MOST_DIGITS}")).into()),
        })
    }

    pub fn style(&self) -> Fallible<Style> {
        Ok(Style::default().digits(self.digits()?).full(self.flag("full")?).exercise(self.flag("exercise")?))
    }

    pub fn search(&self) -> Fallible<Search> {
        let seconds = |value: &Bound<'py, PyAny>| {
            let seconds = number(value)?.to_f64().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            seconds.ok_or_else(|| invalid("it must be a number of seconds, such as 60 or 0.5"))
        };
        let search = self.get("time_limit", seconds)?.into_iter().fold(Search::default(), Search::time_limit);
        Ok(self.get("size_limit", count)?.into_iter().fold(search, Search::size_limit).digits(self.digits()?))
    }

    pub fn unfolding(&self) -> Fallible<Unfolding> {
        Ok(Unfolding::default().state_limit(self.get("state_limit", count)?))
    }
}

pub fn text(value: &Bound<'_, PyAny>) -> Fallible<String> {
    let text = value.cast::<PyString>().map_err(|_| invalid(format!("a string is needed, not {}", describe(value))))?;
    Ok(text.to_string_lossy().into())
}
