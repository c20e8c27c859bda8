//! Keyword arguments, whose errors name the keyword.

use std::str::FromStr;

use equiproof::rules::Unfolding;
use equiproof::{Aim, BigRational, Error, Request, Search, Style};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::errors::{Fallible, describe, invalid, keyword};
use crate::numbers::{count, number, spell};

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
        self.get(name, |value| Ok(spell(value)?.parse()?))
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

    pub fn list<T>(
        &self,
        name: &str,
        mut read: impl FnMut(&Bound<'py, PyAny>) -> Fallible<T>,
    ) -> Fallible<Option<Vec<T>>> {
        self.get(name, |list| list.try_iter()?.map(|item| read(&item?)).collect())
    }

    pub fn number(&self, name: &str) -> Fallible<Option<BigRational>> {
        self.get(name, number)
    }

    pub fn digits(&self) -> Fallible<Option<usize>> {
        Ok(self.get("digits", count)?.map(Request::digits).transpose()?)
    }

    pub fn style(&self) -> Fallible<Style> {
        let style = Style::default().wording(keyword).digits(self.digits()?);
        Ok(style.full(self.flag("full")?).exercise(self.flag("exercise")?))
    }

    pub fn request(&self) -> Fallible<Request> {
        let mut request = Request::default();
        request.concept = self.text("concept")?.map(|name| name.parse()).transpose()?.unwrap_or_default();
        request.all = self.flag("all")?;
        request.weights = self.list("weights", number)?;
        request.leader = self.get("leader", spell)?;
        request.strategic_form = self.flag("strategic_form")?;
        request.within = self.number("within")?;
        let usual = self.choice("form", &[("mod", Request::USUAL_MODULUS)])?;
        request.modulus = self.get("modulus", count)?.or(usual);
        request.chance_of = self.text("chance_of")?;
        request.optimum = self.choice("optimum", &[("max", Aim::Max), ("min", Aim::Min)])?;
        request.fast = self.flag("fast")?;
        request.digits = self.get("digits", count)?;
        request.time_limit = self.number("time_limit")?;
        request.size_limit = self.get("size_limit", count)?;
        Ok(request)
    }

    pub fn search(&self) -> Fallible<Search> {
        Ok(self.request()?.search(Search::default())?)
    }

    pub fn unfolding(&self) -> Fallible<Unfolding> {
        Ok(Unfolding::default().state_limit(self.get("state_limit", count)?))
    }
}

pub fn text(value: &Bound<'_, PyAny>) -> Fallible<String> {
    let text = value.cast::<PyString>().map_err(|_| invalid(format!("a string is needed, not {}", describe(value))))?;
    Ok(text.to_string_lossy().into())
}
