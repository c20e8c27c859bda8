//! A stored proof: a game, a claim about it, and the evidence, under the name of an argument.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::kernel::argument::{self, Argument, each_argument};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::GameMut;
use crate::kernel::game::tree::Tree;

const FORMAT: &str = "equiproof";
const VERSION: u64 = 1;

/// A proof by the argument `A`, as it is stored.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct Document<A: Argument> {
    format: String,
    version: u64,
    argument: String,
    /// The tree whose reduced strategic form `game` is, if the proof is about a tree's table of plans.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strategic_form_of: Option<Tree>,
    pub game: A::Game,
    pub claim: A::Claim,
    pub evidence: A::Evidence,
}

impl<A: Argument> Document<A> {
    pub fn new(game: A::Game, claim: A::Claim, evidence: A::Evidence) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            argument: A::NAME.into(),
            strategic_form_of: None,
            game,
            claim,
            evidence,
        }
    }
}

/// The fields that say how to read the rest of a stored proof.
#[derive(Debug, Deserialize)]
#[serde(expecting = "a proof, which is a JSON object")]
pub struct Header {
    format: String,
    version: u64,
    argument: Option<String>,
}

impl Header {
    fn argument(&self) -> Result<&str> {
        require!(self.format == FORMAT, invalid!("the format is {}, not \"{FORMAT}\"", quote(&self.format)));
        let version = self.version;
        require!(
            version == VERSION,
            Error::Unsupported(
                format!("the proof has format version {version}, and this release reads version {VERSION}").into()
            )
        );
        self.argument.as_deref().ok_or_else(|| invalid!("the proof names no argument"))
    }
}

/// A game, a claim about it and the evidence, which nobody has checked yet.
///
/// Clones are cheap. [`check`](crate::check) turns a sound proof into a [`Verified`](crate::Verified).
#[derive(Debug, Clone)]
pub struct Proof(pub(in crate::kernel) AnyDocument);

macro_rules! documents {
    ($($variant:ident $details:tt,)*) => {
        #[derive(Debug, Clone)]
        pub(in crate::kernel) enum AnyDocument {
            $($variant(Arc<Document<argument::$variant>>),)*
        }

        $(impl From<Document<argument::$variant>> for Proof {
            fn from(document: Document<argument::$variant>) -> Self {
                Self(AnyDocument::$variant(Arc::new(document)))
            }
        })*

        impl Proof {
            /// Reads the whole document that `header` was read from. The inner error is that of its syntax.
            pub(crate) fn read<'de, D: Deserializer<'de>>(
                header: &Header,
                document: D,
            ) -> Result<Result<Self, D::Error>> {
                let name = header.argument()?;
                $(if name == argument::$variant::NAME {
                    let document = Document::<argument::$variant>::deserialize(document);
                    return Ok(document.map(Self::from));
                })*
                Err(Error::Unsupported(format!("the proof uses the unknown argument {}", quote(name)).into()))
            }

            pub(crate) fn strategic_form_of(&self) -> Option<&Tree> {
                match &self.0 {
                    $(AnyDocument::$variant(document) => document.strategic_form_of.as_ref(),)*
                }
            }

            /// Makes a new proof about a table one about this tree. `None` if the proof has been cloned.
            pub(crate) fn about(mut self, tree: Tree) -> Option<Self> {
                match &mut self.0 {
                    $(AnyDocument::$variant(document) => Arc::get_mut(document)?.strategic_form_of = Some(tree),)*
                }
                Some(self)
            }

            /// The game, and the tree whose strategic form it is. `None` if the proof has been cloned.
            pub(crate) fn games_mut(&mut self) -> Option<(GameMut<'_>, Option<&mut Tree>)> {
                match &mut self.0 {
                    $(AnyDocument::$variant(document) => {
                        let document = Arc::get_mut(document)?;
                        Some(((&mut document.game).into(), document.strategic_form_of.as_mut()))
                    })*
                }
            }

            pub(crate) fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match &self.0 {
                    $(AnyDocument::$variant(document) => document.serialize(serializer),)*
                }
            }
        }
    };
}
each_argument!(documents);
