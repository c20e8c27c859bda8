//! The numbers, names and signs of a formula, in all their spellings.

const GREEK: &str = "α alpha β beta γ gamma δ delta ε epsilon ϵ epsilon ε varepsilon ζ zeta η eta θ theta κ kappa \
                     λ lambda μ mu ν nu ξ xi π pi ρ rho σ sigma τ tau φ phi ϕ phi φ varphi χ chi ψ psi ω omega";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Digits(&'a str),
    Name(&'a str),
    /// One of `+ - * / ^ ( ) { }`, however it was written; or any other character.
    Sign(char),
    /// An exponent such as `²`.
    Raised(u32),
    /// LaTeX's `\frac`.
    Fraction,
}

/// The name of a Greek letter, given the letter or a name for it.
pub fn greek(word: &str) -> Option<&'static str> {
    let mut words = GREEK.split(' ');
    let mut pairs = std::iter::from_fn(|| Some((words.next()?, words.next()?)));
    let (_, name) = (word.len() > 1).then(|| pairs.find(|&(letter, name)| word == letter || word == name))??;
    Some(name.trim_start_matches("var"))
}

/// `δ` and `delta` are one name. `Q` and `q` are two.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one == other || (one.is_ascii() != other.is_ascii() || one.starts_with("var")) && are_one_letter(one, other)
}

fn are_one_letter(one: &str, other: &str) -> bool {
    greek(one).is_some_and(|name| greek(other) == Some(name))
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let (token, length) = match first {
            '0'..='9' | '.' => (Token::Digits(&rest[..number_length(rest)]), number_length(rest)),
            '*' if rest.starts_with("**") => (Token::Sign('^'), 2),
            '\\' => command(word(&rest[1..])),
            _ if first.is_alphabetic() => (Token::Name(word(rest)), word(rest).len()),
            _ if RAISED.contains(first) => {
                let digits = rest.chars().map_while(|digit| RAISED.chars().position(|it| it == digit));
                let size = digits.fold(0_u32, |size, digit| size.saturating_mul(10).saturating_add(digit as u32));
                (Token::Raised(size), rest.len() - rest.trim_start_matches(|it| RAISED.contains(it)).len())
            }
            _ if "−‐‑‒–—－".contains(first) => (Token::Sign('-'), first.len_utf8()),
            _ if "·⋅×∗".contains(first) => (Token::Sign('*'), first.len_utf8()),
            _ => (Token::Sign(first), first.len_utf8()),
        };
        rest = &rest[length..];
        Some(token)
    })
    .filter(|&token| token != Token::Sign(' '))
}

fn command(name: &str) -> (Token<'_>, usize) {
    let token = match name {
        "frac" | "dfrac" | "tfrac" => Token::Fraction,
        "cdot" | "times" => Token::Sign('*'),
        "left" | "right" => Token::Sign(' '),
        _ if name.len() > 1 => Token::Name(name),
        _ => return (Token::Sign('\\'), 1),
    };
    (token, 1 + name.len())
}

fn word(text: &str) -> &str {
    text.split(|letter: char| !(letter.is_alphabetic() || letter.is_ascii_digit() || letter == '_'))
        .next()
        .unwrap_or("")
}

/// An `e` belongs to the number only if an exponent's digits follow it.
fn number_length(text: &str) -> usize {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    let exponent = rest.strip_prefix(['e', 'E']).map(|it| it.strip_prefix(['+', '-', '−']).unwrap_or(it));
    let exponent = exponent.filter(|it| it.starts_with(|first: char| first.is_ascii_digit()));
    text.len() - exponent.map_or(rest, |it| it.trim_start_matches(|letter: char| letter.is_ascii_digit())).len()
}
