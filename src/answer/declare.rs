//! The macro that declares the fields of answers, and what it derives from them.

use num_rational::BigRational;

use crate::formula::Formula;
use crate::kernel::number::Number;

/// Declares structs whose fields are an answer's, and lists them in `RECORDS`. Each gets its JSON, `new` from the
/// required fields, and [`Field::map`]. A field under `optional` is an `Option`, which JSON leaves out if it is `None`.
///
/// After its doc comment, which Python shows too, a field may have these attributes, in this order:
/// - `#[diff(Play)]` or `#[diff(Game)]`: its [`Section`], if that is not `Value`.
/// - `#[python = "TYPE"]` or `"TYPE = DEFAULT"`, where Python's type does not follow from Rust's.
/// - `#[serde(…)]`.
macro_rules! records {
    ($(
        $(#[doc = $about:literal])+
        $(#[derive($derive:ident)])?
        pub struct $record:ident $(<$n:ident>)? {$(
            $(#[doc = $doc:literal])+
            $(#[diff($section:ident)])?
            $(#[python = $python:literal])?
            $(#[serde($($serde:tt)+)])?
            $field:ident: $type:ty,
        )+} $(optional {$(
            $(#[doc = $opt_doc:literal])+
            $(#[diff($opt_section:ident)])?
            $(#[python = $opt_python:literal])?
            $(#[serde($($opt_serde:tt)+)])?
            $opt_field:ident: $opt_type:ty,
        )+})?
    )+) => {
        $(
            $(#[doc = $about])+
            #[derive(Debug, Clone, PartialEq, serde::Serialize, $($derive)?)]
            #[non_exhaustive]
            pub struct $record $(<$n = num_rational::BigRational>)? {
                $($(#[doc = $doc])+ $(#[serde($($serde)+)])? pub $field: $type,)+
                $($(
                    $(#[doc = $opt_doc])+
                    #[serde(skip_serializing_if = "Option::is_none", $($($opt_serde)+)?)]
                    pub $opt_field: Option<$opt_type>,
                )+)?
            }

            impl $(<$n>)? $record $(<$n>)? {
                pub(crate) fn new($($field: $type),+) -> Self {
                    Self { $($field,)+ $($($opt_field: None,)+)? }
                }
            }

            impl<N: Scalar> Field<N> for $record $(<$n>)? {
                type With<M> = $record $(<<$n as Field<N>>::With<M>>)?;

                fn map<M>(self, convert: impl Fn(N) -> M + Copy) -> Self::With<M> {
                    $record {
                        $($field: Field::map(self.$field, convert),)+
                        $($($opt_field: Field::map(self.$opt_field, convert),)+)?
                    }
                }
            }
        )+

        /// Every struct that an answer's JSON holds, each after those that it holds. No part of the API.
        #[doc(hidden)]
        pub const RECORDS: &[Record] = &[$(Record {
            name: stringify!($record),
            doc: &[$($about),+],
            fields: &[
                $(records!(@field $field, $type, [$($doc)+], [$($section)?], [$($python)?], [$($($serde)+)?]),)+
                $($(records!(
                    @field $opt_field, Option<$opt_type>, [$($opt_doc)+],
                    [$($opt_section)?], [$($opt_python)?], [$($($opt_serde)+)?]
                ),)+)?
            ],
        }),+];
    };
    (@field $name:ident, $type:ty, [$($doc:tt)+], [$($section:ident)?], [$($python:literal)?], [$($serde:tt)*]) => {
        Declaration {
            name: stringify!($name),
            rust: stringify!($type),
            doc: &[$($doc),+],
            section: [$(Section::$section,)? Section::Value][0],
            python: [$($python,)? ""][0],
            serde: stringify!($($serde)*),
        }
    };
}
pub(super) use records;

/// A struct as it was declared.
pub struct Record {
    /// Its name.
    pub name: &'static str,
    /// The lines of its doc comment.
    pub doc: &'static [&'static str],
    /// Its fields, in the order of its JSON.
    pub fields: &'static [Declaration],
}

/// A field as it was declared.
pub struct Declaration {
    /// Its name in Rust, JSON and Python.
    pub name: &'static str,
    /// Its type.
    pub rust: &'static str,
    /// The lines of its doc comment.
    pub doc: &'static [&'static str],
    /// Where `diff` reports a change to it.
    pub section: Section,
    /// Its `python` attribute, or empty.
    pub python: &'static str,
    /// Its `serde` attribute, or empty.
    pub serde: &'static str,
}

/// A section of a [`Diff`](crate::Diff).
#[derive(Clone, Copy)]
pub enum Section {
    /// The field is not compared, since the games are.
    Game,
    /// It says what the game is worth.
    Value,
    /// It says how to play.
    Play,
}

/// A type of number from which an answer can be converted.
pub(crate) trait Scalar {}
impl Scalar for Number {}
impl Scalar for BigRational {}
impl Scalar for f64 {}
impl Scalar for Formula {}

/// A type that a field can have, in an answer whose numbers are `N`.
pub(crate) trait Field<N> {
    /// The same type with numbers `M`.
    type With<M>;

    /// Converts every number in it.
    fn map<M>(self, convert: impl Fn(N) -> M + Copy) -> Self::With<M>;
}

impl<N: Scalar> Field<N> for N {
    type With<M> = M;

    fn map<M>(self, convert: impl Fn(N) -> M + Copy) -> M {
        convert(self)
    }
}

impl<N, T: Field<N>> Field<N> for Option<T> {
    type With<M> = Option<T::With<M>>;

    fn map<M>(self, convert: impl Fn(N) -> M + Copy) -> Self::With<M> {
        self.map(|inner| inner.map(convert))
    }
}

impl<N, T: Field<N>> Field<N> for Vec<T> {
    type With<M> = Vec<T::With<M>>;

    fn map<M>(self, convert: impl Fn(N) -> M + Copy) -> Self::With<M> {
        self.into_iter().map(|entry| entry.map(convert)).collect()
    }
}

impl<N, T: Field<N>> Field<N> for [T; 2] {
    type With<M> = [T::With<M>; 2];

    fn map<M>(self, convert: impl Fn(N) -> M + Copy) -> Self::With<M> {
        self.map(|end| end.map(convert))
    }
}

/// Lets fields have these types, which hold no `N`.
macro_rules! without_numbers {
    ($($type:ty),+) => {$(
        impl<N> Field<N> for $type {
            type With<M> = Self;

            fn map<M>(self, _: impl Fn(N) -> M + Copy) -> Self {
                self
            }
        }
    )+};
}
pub(super) use without_numbers;
