//! What a reader gives.

use crate::kernel::game::Game;
use crate::kernel::message::Message;

/// A game, and the choices that its reader made, each as a short clause.
#[derive(Debug, Clone)]
pub struct Imported {
    pub game: Game,
    pub notes: Vec<Message>,
}

impl Imported {
    pub fn new(game: impl Into<Game>) -> Self {
        Self { game: game.into(), notes: Vec::new() }
    }

    #[must_use]
    pub fn noting(mut self, note: impl Into<Message>) -> Self {
        self.notes.push(note.into());
        self
    }
}
