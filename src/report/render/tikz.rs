//! A picture in TikZ, with the colours that the preamble defines.

use crate::report::picture::{Anchor, Ink, Picture, Point, Shape, Stroke, WIDTH};

/// Units that TeX can measure: its lengths end at 16,383 points.
const FARTHEST: f64 = 20_000.0;

pub fn picture(picture: &Picture, escape: fn(&str) -> String) -> String {
    let shapes: String = picture.shapes.iter().map(|(ink, each)| shape(*ink, each, escape) + ";\n").collect();
    format!(
        "\\begin{{tikzpicture}}[x=0.75pt, y=-0.75pt, line join=round, inner sep=0pt, \
         font=\\sffamily\\fontsize{{9}}{{9}}\\selectfont]\n\
         \\useasboundingbox (0,0) rectangle {};\n{shapes}\\end{{tikzpicture}}",
        point(&(WIDTH, picture.height))
    )
}

fn shape(ink: Ink, shape: &Shape, escape: fn(&str) -> String) -> String {
    let colour = format!("ink{ink:?}").to_lowercase();
    match shape {
        Shape::Area { corners, opacity } => format!("\\fill[{colour}, opacity={opacity:.2}] {}", path(corners)),
        Shape::Line { points, stroke } => {
            let stroke = match stroke {
                Stroke::Thin => "line width=0.6pt",
                Stroke::Dashed => "line width=1pt, dashed",
                Stroke::Thick => "line width=1.8pt",
            };
            format!("\\draw[{colour}, {stroke}] {}", path(points))
        }
        Shape::Dot { centre, radius } => format!("\\fill[{colour}] {} circle ({:.1}pt)", point(centre), radius * 0.75),
        Shape::Label { at, anchor, text } => {
            let anchor = match anchor {
                Anchor::Start => "mid west",
                Anchor::Middle => "mid",
                Anchor::End => "mid east",
            };
            format!("\\node[{colour}, anchor={anchor}] at {} {{{}}}", point(at), escape(text))
        }
    }
}

/// A few points to a line, which keeps a long curve within TeX's buffer.
fn path(points: &[Point]) -> String {
    let line = |points: &[Point]| points.iter().map(point).collect::<Vec<_>>().join(" -- ");
    points.chunks(6).map(line).collect::<Vec<_>>().join(" --\n")
}

fn point(&(x, y): &Point) -> String {
    let [x, y] = [x, y].map(|length| if length.is_nan() { 0.0 } else { length.clamp(-FARTHEST, FARTHEST) });
    format!("({x:.1},{y:.1})")
}
