//! A picture as SVG, which stands alone or inside a page.

use crate::report::picture::{Anchor, Ink, Picture, Point, Shape, Stroke, WIDTH};
use crate::report::printable::{printable, with_minus};

pub fn image(picture: &Picture) -> String {
    let (height, caption, style) = (picture.height.ceil(), escape(&picture.caption), include_str!("picture.css"));
    let shapes: String = picture.shapes.iter().map(|(ink, each)| shape(*ink, each) + "\n").collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img">
<title>{caption}</title>
<style>
{style}</style>
<rect class="paper" width="{WIDTH}" height="{height}"/>
{shapes}</svg>
"#
    )
}

/// Text for the inside of an SVG or HTML element.
pub fn escape(text: &str) -> String {
    html_escape::encode_text(&with_minus(&printable(text))).into_owned()
}

fn shape(ink: Ink, shape: &Shape) -> String {
    let class = format!("class=\"{}\"", format!("{ink:?}").to_lowercase());
    match shape {
        Shape::Area { corners, opacity } => {
            format!(r#"<polygon {class} points="{}" opacity="{opacity:.2}"/>"#, path(corners))
        }
        Shape::Line { points, stroke } => {
            let stroke = match stroke {
                Stroke::Thin => "",
                Stroke::Dashed => r#" stroke-width="1.4" stroke-dasharray="5 4""#,
                Stroke::Thick => r#" stroke-width="2.4""#,
            };
            format!(r#"<polyline {class} points="{}"{stroke}/>"#, path(points))
        }
        Shape::Dot { centre: (x, y), radius } => {
            format!(r#"<circle {class} cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#)
        }
        Shape::Label { at: (x, y), anchor, text } => {
            let anchor = match anchor {
                Anchor::Start => "",
                Anchor::Middle => r#" text-anchor="middle""#,
                Anchor::End => r#" text-anchor="end""#,
            };
            format!(r#"<text {class} x="{x:.1}" y="{y:.1}"{anchor}>{}</text>"#, escape(text))
        }
    }
}

fn path(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}
