//! How a state or a label is shown. It must have been packed before, which bounds its size.

use equiproof::rules::View;
use equiproof::{BigInt, BigRational};
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyTuple};

use crate::errors::Fallible;
use crate::formulas::Formula;
use crate::numbers::small;
use crate::parts::{Class, Reader};

/// Where a member of a set is shown among the others.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    None,
    Number(BigRational),
    Text(String),
    Tuple(Vec<Rank>),
    Set(Vec<Rank>),
}

pub fn spell(object: &Bound<'_, PyAny>) -> Fallible<String> {
    let mut out = String::with_capacity(48);
    write(&mut out, object).map(|()| out)
}

/// The name of a state that has not been packed.
#[pyfunction]
pub fn state_name(state: &Bound<'_, PyAny>) -> Fallible<String> {
    measure(state, &mut Reader::new("a state"), 0).and_then(|()| spell(state))
}

fn measure(object: &Bound<'_, PyAny>, reader: &mut Reader<'_>, depth: usize) -> Fallible<()> {
    reader.count(1, depth)?;
    if object.is_instance_of::<PyTuple>() || object.is_instance_of::<PyFrozenSet>() {
        object.try_iter()?.try_for_each(|part| measure(&part?, reader, depth + 1))?;
    }
    Ok(())
}

fn write(out: &mut String, object: &Bound<'_, PyAny>) -> Fallible<()> {
    if let Some(small) = small(object) {
        out.push_str(itoa::Buffer::new().format(small));
    } else if let Ok(tuple) = object.cast::<PyTuple>() {
        write_tuple(out, tuple)?;
    } else if let Ok(set) = object.cast::<PyFrozenSet>() {
        out.push_str(&format!("{}(", set.get_type().name()?));
        for (at, (_, member)) in sorted(set)?.iter().enumerate() {
            out.push_str(if at == 0 { "{" } else { ", " });
            write(out, member)?;
        }
        out.push_str(if set.is_empty() { ")" } else { "})" });
    } else if let Some(formula) = Formula::varying(object) {
        out.push_str(&formula.python());
    } else {
        out.push_str(&Reader::new("a state").atom(object)?.0.to_string());
    }
    Ok(())
}

fn write_tuple(out: &mut String, tuple: &Bound<'_, PyTuple>) -> Fallible<()> {
    let class = (!tuple.is_exact_instance_of::<PyTuple>()).then(|| Class::of(tuple)).transpose()?;
    let fields = class.as_ref().and_then(|class| class.fields.as_ref()).filter(|fields| fields.len() == tuple.len());
    let mut written = 0;
    match (&class, fields) {
        (None, _) => out.push('('),
        (Some(class), Some(_)) => out.extend([&class.name, "("]),
        (Some(class), None) => {
            out.push_str(&format!("({:?}", format!("<{}>", class.name)));
            written += 1;
        }
    }
    for (at, item) in tuple.iter_borrowed().enumerate() {
        if written > 0 {
            out.push_str(", ");
        }
        if let Some(fields) = fields {
            out.extend([&fields[at], "="]);
        }
        write(out, &item)?;
        written += 1;
    }
    out.push_str(if written == 1 && fields.is_none() { ",)" } else { ")" });
    Ok(())
}

fn sorted<'py>(set: &Bound<'py, PyFrozenSet>) -> Fallible<Vec<(Rank, Bound<'py, PyAny>)>> {
    let ranked = |member: PyResult<Bound<'py, PyAny>>| member.map_err(Into::into).and_then(|it| Ok((rank(&it)?, it)));
    let mut members = set.try_iter()?.map(ranked).collect::<Fallible<Vec<_>>>()?;
    members.sort_by(|one, other| one.0.cmp(&other.0));
    Ok(members)
}

fn rank(object: &Bound<'_, PyAny>) -> Fallible<Rank> {
    Ok(if let Ok(tuple) = object.cast::<PyTuple>() {
        Rank::Tuple(tuple.iter_borrowed().map(|item| rank(&item)).collect::<Fallible<_>>()?)
    } else if let Ok(set) = object.cast::<PyFrozenSet>() {
        Rank::Set(sorted(set)?.into_iter().map(|(rank, _)| rank).collect())
    } else {
        match Reader::new("a state").atom(object)?.0.view() {
            View::Bool(truth) => Rank::Number(BigInt::from(truth).into()),
            View::Number(number) => Rank::Number(number),
            View::Text(text) => Rank::Text(text.into()),
            _ => Rank::None,
        }
    })
}
