//! A formula in TeX's mathematics.

use super::math::{Term, is_tall, parse};

/// What goes between the dollar signs. `escape` writes text, in which a symbol is between dollar signs itself.
pub fn formula(text: &str, escape: fn(&str) -> String) -> Option<String> {
    Some(row(&parse(text)?, escape))
}

fn row(terms: &[Term], escape: fn(&str) -> String) -> String {
    terms.iter().map(|each| term(each, escape)).collect()
}

fn term(term: &Term, escape: fn(&str) -> String) -> String {
    let character = |character: &char| {
        let text = escape(&character.to_string());
        match text.strip_prefix('$').and_then(|rest| rest.strip_suffix('$')) {
            Some(command) if command.starts_with('\\') => format!("{command} "),
            Some(sign) => sign.into(),
            None if character.is_ascii() => text,
            None => format!("\\mbox{{{text}}}"),
        }
    };
    match term {
        Term::Number(digits) => digits.clone(),
        Term::Letter(letter) => character(letter),
        Term::Word(word) => format!("\\mbox{{{}}}", escape(word)),
        Term::Operator(sign) => format!(" {} ", character(sign).trim_end()),
        Term::Symbol('≈') => "{\\approx}".into(),
        Term::Symbol(sign) => character(sign),
        Term::Space => "\\ \\allowbreak ".into(),
        Term::Bracketed([open, close], inner) if is_tall(inner) => {
            format!("\\left{open}{}\\right{close}", row(inner, escape))
        }
        Term::Bracketed([open, close], inner) => format!("{open}{}{close}", row(inner, escape)),
        Term::Fraction(above, below) => format!("\\frac{{{}}}{{{}}}", row(above, escape), row(below, escape)),
        Term::Power(base, exponent) => format!("{}^{{{}}}", self::term(base, escape), exponent.replace('−', "-")),
        Term::Indexed(letter, index) => format!("{}_{{{index}}}", character(letter)),
        Term::Root(inner) => format!("\\sqrt{{{}}}", row(inner, escape)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::render::latex::escape;

    #[test]
    fn formulas_are_set_as_a_textbook_sets_them() {
        let cases = [
            ("3p + 2(1 − p) = 4p", r"3p + 2(1 - p) = 4p"),
            ("(1/2)p1 − 2/3", r"\frac{1}{2}p_{1} - \frac{2}{3}"),
            ("1/2 × (-1/3) = -1/6", r"\frac{1}{2} \times \left(-\frac{1}{3}\right) = -\frac{1}{6}"),
            ("−q²/(6(q + 2))", r"-\frac{q^{2}}{6(q + 2)}"),
            ("(4 − 5q)/(2 − q)¹²", r"\frac{4 - 5q}{(2 - q)^{12}}"),
            ("(3 − 2√5)/2 ≤ δ < 1", r"\frac{3 - 2\sqrt{5}}{2} \le \delta  < 1"),
            ("qr + 2·my_cost", r"qr + 2 \cdot \mbox{my\_cost}"),
            ("2e − 1 ≈ 1.5e-20", r"2e - 1 \approx 1.5 \times 10^{-20}"),
        ];
        for (plain, set) in cases {
            assert_eq!(formula(plain, escape).as_deref(), Some(set));
        }
    }

    #[test]
    fn what_is_no_formula_or_cannot_be_broken_is_left_as_text() {
        for plain in ["(1 + 2", "1 + 2)", "1/", "\\input{x}", "$x$", &"9".repeat(40), &"(".repeat(100_000)] {
            assert_eq!(formula(plain, escape), None);
        }
    }
}
