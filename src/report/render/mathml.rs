//! A formula in MathML, which browsers set with no script.

use super::math::{Term, is_tall, parse, unbroken, width};
use super::svg::escape;

/// Characters of a formula that stays on one line.
const SHORT: usize = 16;

/// `is_large` gives fractions the size of the text around them.
pub fn formula(text: &str, is_large: bool) -> Option<String> {
    let (terms, style) = (parse(text)?, if is_large { r#" displaystyle="true""# } else { "" });
    Some(if is_whole(&terms) {
        let plain = format!(r#"<annotation encoding="text/plain">{}</annotation>"#, escape(text));
        format!("<math{style}><semantics>{}{plain}</semantics></math>", row(&terms))
    } else {
        // A browser breaks no line within one element.
        Vec::from_iter(unbroken(&terms).map(|run| format!("<math{style}>{}</math>", row(run)))).join("<wbr>")
    })
}

/// The most characters that the formula needs side by side, if it is set.
pub fn least_width(text: &str) -> Option<usize> {
    let terms = parse(text)?;
    if is_whole(&terms) { Some(width(&terms)) } else { unbroken(&terms).map(width).max() }
}

fn is_whole(terms: &[Term]) -> bool {
    width(terms) <= SHORT || unbroken(terms).count() == 1
}

fn row(terms: &[Term]) -> String {
    match terms {
        [only] => term(only),
        _ => format!("<mrow>{}</mrow>", terms.iter().map(term).collect::<String>()),
    }
}

fn term(term: &Term) -> String {
    match term {
        Term::Number(digits) => format!("<mn>{digits}</mn>"),
        Term::Letter(letter) => format!("<mi>{letter}</mi>"),
        Term::Word(word) => format!("<mtext>{word}</mtext>"),
        Term::Operator(sign) => format!(r#"<mo form="infix">{}</mo>"#, escape(&sign.to_string())),
        Term::Symbol(sign) => format!(r#"<mo lspace="0" rspace="0">{}</mo>"#, escape(&sign.to_string())),
        Term::Space => r#"<mspace width="0.3em"/>"#.into(),
        Term::Bracketed([open, close], inner) => {
            let fixed = if is_tall(inner) { "" } else { r#" stretchy="false""# };
            format!("<mrow><mo{fixed}>{open}</mo>{}<mo{fixed}>{close}</mo></mrow>", row(inner))
        }
        Term::Fraction(above, below) => format!("<mfrac>{}{}</mfrac>", row(above), row(below)),
        Term::Power(base, exponent) => format!("<msup>{}<mn>{exponent}</mn></msup>", self::term(base)),
        Term::Indexed(letter, index) => format!("<msub><mi>{letter}</mi><mn>{index}</mn></msub>"),
        Term::Root(inner) => format!("<msqrt>{}</msqrt>", row(inner)),
    }
}
