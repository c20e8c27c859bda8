//! A whole LaTeX document, which needs only TikZ and the packages of a basic installation.

use super::{tex_math, tikz};
use crate::report::grid::{Cell, Grid};
use crate::report::page::{Block, Page};
use crate::report::printable::{printable, with_minus};
use crate::report::text::{Mark, Text};

const PREAMBLE: &str = include_str!("preamble.tex");
/// Lines in one `tabular`, which cannot break across pages.
const LINES_TO_A_BOX: usize = 30;
/// Characters in a row after which its columns of words are wrapped.
const WIDE_ROW: usize = 95;

pub fn document(page: &Page) -> String {
    let blocks: Vec<String> = page.blocks.iter().map(block).collect();
    let title = format!("\\begin{{center}}\\LARGE\\bfseries {}\\end{{center}}", escape(&page.title));
    format!("{PREAMBLE}\\begin{{document}}\n{title}\n\n{}\n\\end{{document}}\n", blocks.join("\n\n"))
}

fn block(block: &Block) -> String {
    match block {
        Block::Section(text) => format!("\\section*{{{}}}", escape(text)),
        Block::Heading(text) => format!("\\subsection*{{\\boldmath {}}}", written(text, false)),
        Block::Headline(text) => format!("{{\\bfseries\\boldmath {}}}", written(text, false)),
        Block::Paragraph(text) => written(text, false),
        Block::Shortened(text) => escape(text),
        Block::Formulas(lines) => {
            let lines = Vec::from_iter(lines.iter().map(|line| written(line, true)));
            format!("\\begin{{quote}}\\raggedright\n{}\n\\end{{quote}}", lines.join("\\par\\nopagebreak\n"))
        }
        Block::List(items) => {
            let items: String = items.iter().map(|item| format!("\\item {}\n", written(item, true))).collect();
            format!("\\begin{{itemize}}\n{items}\\end{{itemize}}")
        }
        Block::Grid(cells) => grid(cells),
        Block::Figure(picture) => {
            format!("\\pictured{{{}}}{{{}}}", tikz::picture(picture, escape), escape(&picture.caption))
        }
    }
}

/// `is_large` is for a text that stands apart, and so has room for tall fractions.
fn written(text: &Text, is_large: bool) -> String {
    text.written(|mark, piece| match mark {
        Mark::Plain => escape(piece),
        Mark::Underlined => format!("\\underline{{{}}}", escape(piece)),
        Mark::Struck => format!("\\struck{{{}}}", escape(piece)),
        Mark::Math => match tex_math::formula(piece, escape) {
            Some(formula) if is_large && formula.contains("\\frac") => format!("$\\tall {formula}$"),
            Some(formula) => format!("${formula}$"),
            None => escape(piece),
        },
    })
}

fn grid(grid: &Grid) -> String {
    let row = |cells: &Vec<Cell>| Vec::from_iter(cells.iter().map(|cell| written(cell, true))).join(" & ") + " \\\\\n";
    let longest = |column: usize| grid.rows.iter().map(|row| row[column].text().chars().count()).max().unwrap_or(0);
    let is_wide = (0..grid.header.len()).map(|column| longest(column) + 3).sum::<usize>() > WIDE_ROW;
    let align = |column: usize| match longest(column) {
        long if long > 60 || (is_wide && long > 35) => "P",
        _ if grid.holds_words(column) => "l",
        _ => "r",
    };
    let columns: String = (0..grid.header.len()).map(align).collect();
    let boxed = |rows: &[Vec<Cell>]| {
        let (header, body) = (row(&grid.header), rows.iter().map(row).collect::<String>());
        format!(
            "\\fitted{{\\begin{{tabular}}{{{columns}}}\n\\hline\n{header}\\hline\n{body}\\hline\n\\end{{tabular}}}}"
        )
    };
    // A paragraph column is about 35 characters wide.
    let wrapped: Vec<usize> = (0..grid.header.len()).filter(|&column| align(column) == "P").collect();
    let height = |cells: &Vec<Cell>| {
        let lines = wrapped.iter().map(|&column| cells[column].text().chars().count().div_ceil(35)).max();
        lines.unwrap_or(0).max(1) * if row(cells).contains("\\tall ") { 2 } else { 1 }
    };
    // Boxes of about one size leave no row alone in the last.
    let all: usize = grid.rows.iter().map(height).sum();
    let most = (all.div_ceil(all.div_ceil(LINES_TO_A_BOX).max(1)) + 1).min(LINES_TO_A_BOX);
    let (mut boxes, mut start, mut lines) = (Vec::new(), 0, 0);
    for (at, height) in grid.rows.iter().map(height).enumerate() {
        if lines + height > most && at > start {
            boxes.push(boxed(&grid.rows[start..at]));
            (start, lines) = (at, 0);
        }
        lines += height;
    }
    boxes.push(boxed(&grid.rows[start..]));
    boxes.join("\n\n")
}

pub(super) fn escape(text: &str) -> String {
    let text = with_minus(&printable(text));
    let (mut escaped, mut unbroken) = (String::with_capacity(text.len()), 0);
    for (index, c) in text.char_indices() {
        let after = &text[index + c.len_utf8()..];
        let opens = !text[..index].ends_with(|before: char| !" ([=".contains(before));
        escaped += &character(match c {
            '"' if opens => '“',
            '"' => '”',
            _ => c,
        });
        // TeX would join these pairs into a dash or a quotation mark.
        if matches!(c, '-' | '\'' | ',' | '–') && after.starts_with([c, if c == '–' { '-' } else { c }]) {
            escaped += "\\kern0pt{}";
        }
        // A long fraction may break, and its source lines stay within TeX's buffer.
        unbroken = if c == ' ' { 0 } else { unbroken + 1 };
        if unbroken > 0 && unbroken % 30 == 0 {
            escaped += "\\allowbreak\n";
        }
    }
    escaped
}

fn character(c: char) -> String {
    match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        // In braces, none of these is read as an optional argument or a star of the command before.
        '[' | ']' | '*' => format!("{{{c}}}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '`' => "\\textasciigrave{}".into(),
        '<' | '>' | '|' => format!("${c}$"),
        '−' => "$-$".into(),
        '′' => "$'$".into(),
        '…' => "\\dots{}".into(),
        '⁰' | '⁴'..='⁹' => format!("$^{}$", u32::from(c) - u32::from('⁰')),
        '¹' => "$^1$".into(),
        '²' => "$^2$".into(),
        '³' => "$^3$".into(),
        '₀'..='₉' => format!("$_{}$", u32::from(c) - u32::from('₀')),
        _ => match SYMBOLS.iter().find(|(symbol, _)| *symbol == c) {
            Some((_, command)) => format!("$\\{command}$"),
            None if is_in_font(c) => c.into(),
            None => format!("\\unicodechar{{{:04X}}}", u32::from(c)),
        },
    }
}

/// Whether LaTeX's own UTF-8 tables map the character into the T1 or TS1 encoding.
fn is_in_font(c: char) -> bool {
    let unmapped = matches!(c, 'Ħ' | 'ħ' | 'ĸ' | 'Ŀ' | 'ŀ' | 'ŉ' | 'Ŧ' | 'ŧ');
    matches!(c, ' '..='~' | '\u{a0}'..='ž' | '–' | '—' | '‘' | '’' | '“' | '”' | '€') && !unmapped
}

#[rustfmt::skip]
const SYMBOLS: &[(char, &str)] = &[
    ('≈', "approx"), ('≤', "le"), ('≥', "ge"), ('≠', "ne"), ('×', "times"), ('·', "cdot"), ('→', "rightarrow"),
    ('←', "leftarrow"), ('⌊', "lfloor"), ('⌋', "rfloor"), ('⌈', "lceil"), ('⌉', "rceil"), ('∞', "infty"),
    ('√', "surd"), ('±', "pm"), ('⇒', "Rightarrow"), ('∅', "emptyset"), ('∑', "sum"), ('✓', "surd"),
    ('∈', "in"), ('♠', "spadesuit"), ('♥', "heartsuit"), ('♦', "diamondsuit"), ('♣', "clubsuit"),
    ('α', "alpha"), ('β', "beta"), ('γ', "gamma"), ('δ', "delta"), ('ε', "varepsilon"), ('ζ', "zeta"), ('η', "eta"),
    ('θ', "theta"), ('ι', "iota"), ('κ', "kappa"), ('λ', "lambda"), ('μ', "mu"), ('ν', "nu"), ('ξ', "xi"), ('π', "pi"),
    ('ρ', "rho"), ('σ', "sigma"), ('τ', "tau"), ('υ', "upsilon"), ('φ', "varphi"), ('χ', "chi"), ('ψ', "psi"),
    ('ω', "omega"), ('Γ', "Gamma"), ('Δ', "Delta"), ('Θ', "Theta"), ('Λ', "Lambda"), ('Π', "Pi"), ('Σ', "Sigma"),
    ('Φ', "Phi"), ('Ψ', "Psi"), ('Ω', "Omega"),
];
