//! A user's labels come out as harmless text in every format. The LaTeX and browser tests open the same games.

use equiproof::{Output, Style};

use crate::command::samples::{hostile, page, plain};
use crate::common::{snapshot, z3};

#[test]
fn no_format_holds_a_control_character() {
    for verified in hostile() {
        let formats = [Output::Text, Output::Markdown, Output::Latex, Output::Html, Output::Svg, Output::Smtlib];
        let (pages, json) = (formats.map(|output| page(&verified, output)), verified.to_json(&Style::default(), true));
        for text in pages.into_iter().chain([json.unwrap(), verified.title(), verified.summary(&Style::default())]) {
            assert!(!text.contains(|c: char| c.is_control() && c != '\n') && !text.contains("two\nlines"), "{text}");
        }
    }
}

#[test]
fn markup_is_escaped() {
    for verified in hostile() {
        let markdown = page(&verified, Output::Markdown);
        assert!(markdown.contains("\\<script\\>") && markdown.contains("a\\|b") && !markdown.contains("a|b"));
        let html = page(&verified, Output::Html);
        assert!(html.contains("&lt;script&gt;") && !html.contains("<script"));
        let latex = page(&verified, Output::Latex);
        assert!(latex.contains("\\textbackslash{}input") && !latex.contains("\\input"));
        // Had `(assert false)` got in, the rules alone would be unsatisfiable.
        z3::assert_confirms(&page(&verified, Output::Smtlib));
    }
}

#[test]
fn hagar_in_every_format() {
    let hagar = &plain()[0];
    for output in [Output::Markdown, Output::Latex, Output::Html, Output::Smtlib] {
        snapshot!(format!("hagar/{output:?}").to_lowercase(), page(hagar, output));
    }
}
