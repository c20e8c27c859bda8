//! What can be asked about a game.

use std::fmt;
use std::str::FromStr;

use num_rational::BigRational;
use serde::{Serialize, Serializer};

use crate::kernel::error::{Error, Result, invalid, quote};
use crate::kernel::game::Game;
use crate::kernel::message::{Hint, say};
use crate::kernel::proof::parametric::Aim;
use crate::request::hints::{ALL, CONCEPT, LEADER, STRATEGIC_FORM, WEIGHTS};

/// A question about a game, for [`ask`](crate::ask). Each names the type that [`result`](crate::Verified::result)
/// gives.
///
/// Write one out, or build it as the command does from its flags:
///
/// ```
/// use equiproof::{Concept, Question};
///
/// let concept: Concept = "commitment".parse()?;
/// assert_eq!(Question::from(concept).led_by(1)?, Question::Commitment { leader: 1 });
/// assert!(Question::from(concept).all().is_err());
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub enum Question {
    /// One equilibrium: a [`NashEquilibrium`](crate::answer::NashEquilibrium) of a table or a tree, or a puzzle's own
    /// answer.
    #[default]
    Equilibrium,
    /// Every extreme Nash equilibrium: an [`EquilibriumList`](crate::answer::EquilibriumList).
    AllEquilibria,
    /// Every Nash equilibrium of a table in pure strategies:
    /// [`PureEquilibria`](crate::answer::PureEquilibria).
    PureEquilibria,
    /// What survives the iterated removal of strictly dominated strategies:
    /// [`Survivors`](crate::answer::Survivors).
    Dominance,
    /// What survives the iterated removal of weakly dominated strategies, if each round removes all that it can:
    /// [`Survivors`](crate::answer::Survivors).
    WeakDominance,
    /// What each player of a table can secure, whatever the others do:
    /// [`SecurityLevels`](crate::answer::SecurityLevels).
    Maximin,
    /// The correlated equilibrium with the largest weighted sum of payoffs:
    /// [`CorrelatedEquilibrium`](crate::answer::CorrelatedEquilibrium).
    Correlated {
        /// A weight for each player's payoff. `None` weighs each by 1.
        weights: Option<Vec<BigRational>>,
    },
    /// The coarse correlated equilibrium with the largest weighted sum of payoffs:
    /// [`CorrelatedEquilibrium`](crate::answer::CorrelatedEquilibrium).
    CoarseCorrelated {
        /// A weight for each player's payoff. `None` weighs each by 1.
        weights: Option<Vec<BigRational>>,
    },
    /// The best mixed strategy for one of two players to announce (strong Stackelberg equilibrium), in a table or in
    /// a Bayesian game where only the follower has types: [`Commitment`](crate::answer::Commitment).
    Commitment {
        /// Who announces: 0 for the row player, 1 for the column player. See [`Game::player`].
        leader: usize,
    },
    /// One subgame-perfect equilibrium of a tree.
    SubgamePerfect,
    /// The subgame-perfect equilibria of a tree.
    AllSubgamePerfect,
    /// One sequential equilibrium of a tree, with its beliefs.
    Sequential,
    /// A question for tables, asked about a tree's reduced strategic form. A table is its own strategic form.
    StrategicForm(Box<Question>),
    /// An interval of at most this width around the value of a game on states: a
    /// [`StatesValue`](crate::answer::StatesValue).
    Within(BigRational),
    /// The value of a game on states modulo this number, from 2 up: a [`StatesResidue`](crate::answer::StatesResidue).
    /// An infinite value has none, and gives a [`StatesValue`](crate::answer::StatesValue).
    Residue(u64),
    /// A question about a game with a parameter, and also where its value is greatest or least:
    /// [`Pieces`](crate::answer::Pieces).
    Optimum(Aim, Box<Question>),
}

macro_rules! concepts {
    ($($concept:ident $name:literal $meaning:literal,)*) => {
        /// A solution concept. Its name is the one that `--concept` takes, and that JSON answers give.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Concept {
            #[default]
            $(#[doc = concat!($meaning, ".")] $concept,)*
        }

        impl Concept {
            /// Every concept.
            pub const ALL: &[Self] = &[$(Self::$concept),*];

            /// Its name, such as `weak-dominance`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$concept => $name,)*
                }
            }

            /// What it asks, in a line.
            pub fn meaning(self) -> &'static str {
                match self {
                    $(Self::$concept => $meaning,)*
                }
            }
        }
    };
}

concepts! {
    Nash "nash" "A Nash equilibrium",
    Pure "pure" "Every Nash equilibrium in pure strategies",
    Dominance "dominance" "Iterated removal of strictly dominated strategies",
    WeakDominance "weak-dominance" "Iterated removal of weakly dominated strategies",
    Maximin "maximin" "What each player can secure",
    Correlated "correlated" "The correlated equilibrium with the largest total payoff",
    CoarseCorrelated "coarse-correlated" "The coarse correlated equilibrium with the largest total payoff",
    Commitment "commitment" "The best mixed strategy for a leader to announce (strong Stackelberg)",
    SubgamePerfect "subgame-perfect" "A subgame-perfect equilibrium of a tree",
    Sequential "sequential" "A sequential equilibrium of a tree, with beliefs",
}

impl FromStr for Concept {
    type Err = Error;

    /// Reads a name in either case, with hyphens, underscores or spaces.
    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        Self::ALL.iter().copied().find(|concept| concept.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|concept| concept.name()).collect();
            invalid!("there is no concept {}: choose from {}", quote(text), names.join(", "))
        })
    }
}

impl FromStr for Aim {
    type Err = Error;

    /// Reads `max` or `min`, in either case.
    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "max" | "maximum" => Ok(Self::Max),
            "min" | "minimum" => Ok(Self::Min),
            _ => Err(invalid!("there is no optimum {}: choose max or min", quote(text))),
        }
    }
}

impl fmt::Display for Concept {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl Serialize for Concept {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// The concept's question, with equal weights, and with the first player as the leader.
impl From<Concept> for Question {
    fn from(concept: Concept) -> Self {
        match concept {
            Concept::Nash => Self::Equilibrium,
            Concept::Pure => Self::PureEquilibria,
            Concept::Dominance => Self::Dominance,
            Concept::WeakDominance => Self::WeakDominance,
            Concept::Maximin => Self::Maximin,
            Concept::Correlated => Self::Correlated { weights: None },
            Concept::CoarseCorrelated => Self::CoarseCorrelated { weights: None },
            Concept::Commitment => Self::Commitment { leader: 0 },
            Concept::SubgamePerfect => Self::SubgamePerfect,
            Concept::Sequential => Self::Sequential,
        }
    }
}

impl Question {
    /// The concept that the question is about.
    pub fn concept(&self) -> Concept {
        match self {
            Self::Equilibrium | Self::AllEquilibria | Self::Within(_) | Self::Residue(_) => Concept::Nash,
            Self::PureEquilibria => Concept::Pure,
            Self::Dominance => Concept::Dominance,
            Self::WeakDominance => Concept::WeakDominance,
            Self::Maximin => Concept::Maximin,
            Self::Correlated { .. } => Concept::Correlated,
            Self::CoarseCorrelated { .. } => Concept::CoarseCorrelated,
            Self::Commitment { .. } => Concept::Commitment,
            Self::SubgamePerfect | Self::AllSubgamePerfect => Concept::SubgamePerfect,
            Self::Sequential => Concept::Sequential,
            Self::StrategicForm(question) | Self::Optimum(_, question) => question.concept(),
        }
    }

    /// Asks for all such equilibria, as `--all` does.
    ///
    /// # Errors
    /// Unless the concept is `nash`, `pure` or `subgame-perfect`.
    pub fn all(self) -> Result<Self> {
        match self {
            Self::Equilibrium | Self::AllEquilibria => Ok(Self::AllEquilibria),
            Self::SubgamePerfect | Self::AllSubgamePerfect => Ok(Self::AllSubgamePerfect),
            Self::PureEquilibria => Ok(self),
            Self::StrategicForm(question) => question.all()?.in_strategic_form(),
            Self::Optimum(aim, question) => Ok(Self::Optimum(aim, Box::new(question.all()?))),
            _ => Err(self.takes_no(ALL, "nash, pure and subgame-perfect")),
        }
    }

    /// Weighs the players' payoffs, as `--weights` does.
    ///
    /// # Errors
    /// Unless the concept is `correlated` or `coarse-correlated`.
    pub fn weighted(self, weights: Vec<BigRational>) -> Result<Self> {
        match self {
            Self::Correlated { .. } => Ok(Self::Correlated { weights: Some(weights) }),
            Self::CoarseCorrelated { .. } => Ok(Self::CoarseCorrelated { weights: Some(weights) }),
            Self::StrategicForm(question) => question.weighted(weights)?.in_strategic_form(),
            _ => Err(self.takes_no(WEIGHTS, "correlated and coarse-correlated")),
        }
    }

    /// Chooses the leader, counting from 0. `--leader` counts from 1, as [`Game::player`] reads it.
    ///
    /// # Errors
    /// Unless the concept is `commitment`.
    pub fn led_by(self, leader: usize) -> Result<Self> {
        match self {
            Self::Commitment { .. } => Ok(Self::Commitment { leader }),
            Self::StrategicForm(question) => question.led_by(leader)?.in_strategic_form(),
            _ => Err(self.takes_no(LEADER, "commitment")),
        }
    }

    /// Asks about a tree's table of plans, as `--strategic-form` does.
    ///
    /// # Errors
    /// If the concept needs the tree itself: `subgame-perfect` or `sequential`.
    pub fn in_strategic_form(self) -> Result<Self> {
        match self {
            Self::SubgamePerfect | Self::AllSubgamePerfect | Self::Sequential => Err(Error::Invalid(say![
                STRATEGIC_FORM,
                format!(" leaves out the tree's order of moves, which the concept {} needs", self.concept())
            ])),
            Self::StrategicForm(_) => Ok(self),
            _ => Ok(Self::StrategicForm(Box::new(self))),
        }
    }

    fn takes_no(&self, option: Hint, concepts: &str) -> Error {
        Error::Invalid(say![option, " goes with ", CONCEPT, format!(" {concepts}, not with {}", self.concept())])
    }
}

impl Game {
    /// The position from 0 of the player who has this number, counting from 1, or else this name. The game is a table,
    /// a tree or a game on states.
    ///
    /// # Errors
    /// If there is no such player, or several have the name.
    pub fn player(&self, name: &str) -> Result<usize> {
        let (count, names) = match self {
            Self::Table(table) => (table.shape.len(), &table.players),
            Self::Tree(tree) => (tree.players.len(), &tree.players),
            Self::States(game) => (game.header.players.len(), &game.header.players),
            other => return Err(Error::Unsupported(format!("no player can be chosen in {}", other.name()).into())),
        };
        let name = name.trim();
        if let Some(number) = name.parse::<usize>().ok().filter(|number| (1..=count).contains(number)) {
            return Ok(number - 1);
        }
        let wanted = name.to_lowercase();
        let has_name = |&player: &usize| !name.is_empty() && names[player].trim().to_lowercase() == wanted;
        match (0..names.len()).filter(has_name).collect::<Vec<_>>()[..] {
            [player] => Ok(player),
            [] => Err(invalid!("the game has no player {}: give a name, or a number from 1 to {count}", quote(name))),
            _ => Err(invalid!("several players are called {}: give a number from 1 to {count}", quote(name))),
        }
    }
}
