//! A picture as data. The origin is the top left corner, and labels are 12 units high.

pub use super::labels::{CHARACTER, fit, fit_all, width_of};

/// Every picture is this wide, so that its labels can still be read on a phone.
pub const WIDTH: f64 = 480.0;
/// From one line of labels to the next.
pub const LABEL_HEIGHT: f64 = 14.0;

/// The characters that a number takes up in a crowded picture.
pub const NUMBER_ROOM: usize = 5;

pub type Point = (f64, f64);

/// A colour by its role. Each has a light and a dark form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Text,
    /// Grey, for axes and side remarks.
    Faint,
    /// The background.
    Paper,
    /// Blue, for the first player or the main series.
    First,
    /// Orange, for the second.
    Second,
    /// Green.
    Third,
    /// Red.
    Alert,
}

/// The colours of the first players.
pub const INKS: [Ink; 4] = [Ink::First, Ink::Second, Ink::Third, Ink::Alert];

#[derive(Debug, Clone, Copy)]
pub enum Stroke {
    Thin,
    Dashed,
    Thick,
}

/// The part of a label that lies at its point.
#[derive(Debug, Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// The left and the right end of a label at `x`.
    fn span(self, x: f64, text: &str) -> [f64; 2] {
        let before = match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        };
        [-before, 1.0 - before].map(|share| x + share * width_of(text))
    }
}

pub enum Shape {
    Area { corners: Vec<Point>, opacity: f64 },
    Line { points: Vec<Point>, stroke: Stroke },
    Dot { centre: Point, radius: f64 },
    Label { at: Point, anchor: Anchor, text: String },
}

pub struct Picture {
    pub height: f64,
    /// What to see in it, in a sentence or two.
    pub caption: String,
    pub shapes: Vec<(Ink, Shape)>,
}

impl Picture {
    pub fn new(height: f64, caption: impl Into<String>) -> Self {
        Self { height, caption: caption.into(), shapes: Vec::new() }
    }

    /// A filled rectangle between two opposite corners.
    pub fn rect(&mut self, (left, top): Point, (right, bottom): Point, ink: Ink, opacity: f64) {
        self.area(vec![(left, top), (right, top), (right, bottom), (left, bottom)], ink, opacity);
    }

    pub fn area(&mut self, corners: Vec<Point>, ink: Ink, opacity: f64) {
        self.shapes.push((ink, Shape::Area { corners, opacity }));
    }

    pub fn line(&mut self, points: impl Into<Vec<Point>>, ink: Ink, stroke: Stroke) {
        self.shapes.push((ink, Shape::Line { points: points.into(), stroke }));
    }

    pub fn dot(&mut self, centre: Point, radius: f64, ink: Ink) {
        self.shapes.push((ink, Shape::Dot { centre, radius }));
    }

    /// A label whose middle is at the height of `at`.
    pub fn label(&mut self, at: Point, anchor: Anchor, ink: Ink, text: impl Into<String>) {
        let text = Some(text.into()).filter(|text| !text.is_empty());
        self.shapes.extend(text.map(|text| (ink, Shape::Label { at, anchor, text })));
    }

    /// A label at the first of these heights at which it prints over no other. If there is none, it is left out.
    pub fn label_where_free(&mut self, x: f64, heights: &[f64], anchor: Anchor, ink: Ink, text: String) {
        let [left, right] = anchor.span(x, &text);
        let meets = |shape: &Shape, y: f64| {
            let Shape::Label { at, anchor, text } = shape else { return false };
            let [start, end] = anchor.span(at.0, text);
            start < right && left < end && (at.1 - y).abs() < LABEL_HEIGHT
        };
        if let Some(&y) = heights.iter().find(|&&y| !self.shapes.iter().any(|(_, shape)| meets(shape, y))) {
            self.label((x, y), anchor, ink, text);
        }
    }

    /// Adds a key to the colours under what is drawn, and makes the picture taller for it.
    pub fn legend(&mut self, entries: &[(Ink, f64, &str)]) {
        let mut left = WIDTH;
        for &(ink, opacity, text) in entries {
            let width = 32.0 + width_of(text);
            if left + width > WIDTH {
                (left, self.height) = (12.0, self.height + 20.0);
            }
            let middle = self.height - 12.0;
            self.rect((left, middle - 5.0), (left + 12.0, middle + 5.0), ink, opacity);
            self.label((left + 17.0, middle), Anchor::Start, Ink::Text, text);
            left += width;
        }
    }

    /// A key to the [`INKS`] of the first players.
    pub fn player_legend<'a>(&mut self, names: impl Iterator<Item = &'a str>, opacity: f64) {
        let names: Vec<String> = fit_all(names.take(INKS.len()), 190.0);
        self.legend(&Vec::from_iter(names.iter().zip(INKS).map(|(name, ink)| (ink, opacity, name.as_str()))));
    }
}
