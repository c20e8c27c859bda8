//! LaTeX's `array`, `tabular`, `pmatrix` and their like. The cells lose their markup and make a grid.

use super::parameter;
use super::source::{line_at, locate, offset_in};
use super::table::{self, Choice, Doubt, Grid, Hints, Layout, Origin, cell};
use crate::kernel::error::{Result, invalid, quote, require};

/// Each environment, with the number of arguments before its first cell.
const ENVIRONMENTS: [(&str, usize); 11] = [
    ("array", 1),
    ("tabular", 1),
    ("tabular*", 2),
    ("tabularx", 2),
    ("longtable", 1),
    ("game", 2),
    ("matrix", 0),
    ("pmatrix", 0),
    ("bmatrix", 0),
    ("Bmatrix", 0),
    ("smallmatrix", 0),
];
/// Commands that only change how the text after them looks.
const STYLES: &str = "hline toprule midrule bottomrule left right textbf textit textrm textsf texttt text emph mathbf \
                      mathit mathrm mathsf boldsymbol bm underline boxed fbox mbox bf it rm bfseries itshape \
                      displaystyle small centering caption subcaption noindent hfill medskip bigskip par quad qquad \
                      ast star";
/// The same, with one argument that is not text.
const STYLES_WITH_ARGUMENT: &str = "begin end label vspace cline cmidrule hhline phantom hphantom hspace color \
    textcolor cellcolor rowcolor noalign rotatebox";
const MAX_DEPTH: usize = 16;
const MAX_SPAN: usize = 1_000;

/// The first environment of a table: the text before it, its rows, and the text after it.
fn find(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices("\\begin{").find_map(|(at, begin)| {
        let (name, mut rest) = text[at + begin.len()..]
            .split_at_checked(text[at + begin.len()..].bytes().take(16).position(|it| it == b'}')?)?;
        let &(_, arguments) = ENVIRONMENTS.iter().find(|(known, _)| *known == name)?;
        rest = &rest[1..];
        for _ in 0..arguments {
            skip_options(&mut rest);
            argument(&mut rest);
        }
        if name == "game" {
            skip_options(&mut rest);
        }
        let (rows, after) = rest.split_once(&format!("\\end{{{name}}}")).unwrap_or((rest, &rest[rest.len()..]));
        Some((&text[..at], rows, after))
    })
}

pub fn is_table(text: &str) -> bool {
    find(text).is_some()
}

pub fn grid(source: &str, hints: Hints) -> Result<Grid> {
    let text = source.split_inclusive('\n').map(without_comment).collect::<String>();
    let (mut rest, mut grid, mut starts) = (text.as_str(), Grid::new(Origin::Text(b'&')), Vec::new());
    let (mut line, mut counted) = (1, 0);
    while let Some((before, body, after)) = find(rest) {
        let at = |cause| locate(&text, offset_in(&text, body), cause);
        require!(body.as_bytes().as_ptr_range().end != after.as_ptr(), at(invalid!("the table has no \\end")));
        require!(
            !is_computed(before, after),
            at(invalid!("the matrix has a factor or an exponent, which is not worked out: write each payoff as it is"))
        );
        starts.push(offset_in(&text, body));
        grid.groups = groups(&rest[before.len()..offset_in(rest, body)]).map_err(at)?;
        grid.players = players(&rest[before.len()..offset_in(rest, body)]).unwrap_or_default();
        let has_triples =
            body.split(['&', '$']).any(|it| plain(it, 0).is_ok_and(|it| cell::arity(&tidy(&it)) > Some(2)));
        if has_triples {
            grid.push(line, [caption(before, &rest[before.len()..offset_in(rest, body)])], true)?;
        }
        for mut row in body.split("\\\\") {
            if row.contains("\\midrule") {
                grid.push(line, [""], true)?;
            }
            if row.starts_with('[') && row.split(']').next().is_some_and(|it| it.ends_with(char::is_alphabetic)) {
                skip_options(&mut row);
            }
            let cells = plain(row, 0).map_err(at)?;
            let offset = offset_in(&text, row) + row.find('&').unwrap_or(row.trim_end().len());
            (line, counted) = (line + line_at(&text[counted..], offset - counted) - 1, offset);
            if cells.contains(|letter: char| !letter.is_whitespace()) {
                grid.push(line, cells.split(NEXT_CELL).map(tidy), true)?;
            }
        }
        grid.push(line, [""], true)?;
        rest = after;
    }
    require!(!starts.is_empty(), invalid!("there is no array, tabular or matrix outside the comments"));
    let most = if hints.layout == Some(Layout::Stacked) { 2 } else { 1 };
    if let Some(&start) = starts.get(most).filter(|_| !table::has_three_players(&grid)) {
        let doubt = Doubt::new("this is one table too many").or("several games", Choice::Edit("keep one"));
        return Err(locate(&text, start, doubt.or_stacked().into()));
    }
    Ok(grid)
}

/// sgame's first two options, of two or three.
fn players(opening: &str) -> Option<Vec<String>> {
    let options = opening.strip_prefix("\\begin{game}")?.split('[').skip(1).take(2);
    let name = |option: &str| Some(tidy(&plain(option.split(']').next()?, 0).ok()?));
    options.map(name).collect::<Option<Vec<_>>>().filter(|names| names.len() == 2 && !names.concat().is_empty())
}

/// sgame's last option, or else the last line of text before a matrix.
fn caption(before: &str, opening: &str) -> String {
    let option =
        opening.strip_suffix(']').and_then(|it| it.rsplit_once('[')).filter(|_| opening.matches('[').count() != 2);
    let texts = option.map(|(_, last)| last).into_iter().chain(before.lines().rev().flat_map(|it| it.rsplit("\\\\")));
    let mut texts =
        texts.filter_map(|text| plain(text, 0).ok()).map(|text| tidy(&text.replace(['[', ']', NEXT_CELL], " ")));
    texts.find(|text| text.contains(char::is_alphabetic)).unwrap_or_default()
}

/// The size of the groups that a description of columns such as `r@{,}l` or `cc|cc` makes.
fn groups(opening: &str) -> Result<Option<usize>> {
    let columns: String = opening.split_once('}').unwrap_or_default().1.split_whitespace().collect();
    require!(
        !columns.contains("@{.}"),
        invalid!("a decimal point stands between two columns: write each payoff in one cell")
    );
    let widths = columns.rsplit('|').map(|group| group.matches(['l', 'c', 'r']).count()).filter(|&width| width > 0);
    let [last, before] = [0, 1].map(|back| widths.clone().nth(back));
    Ok(if columns.contains("@{,") { Some(2) } else { last.filter(|&width| width > 1 && before == last) })
}

fn without_comment(line: &str) -> std::borrow::Cow<'_, str> {
    let is_escaped = |at: usize| line[..at].bytes().rev().take_while(|&it| it == b'\\').count() % 2 == 1;
    match line.match_indices('%').find(|&(at, _)| !is_escaped(at)) {
        Some((at, _)) => format!("{}\n", &line[..at]).into(),
        None => line.into(),
    }
}

/// `\frac12 \begin{pmatrix}`, `-\left[\begin{array}`, `B^T = \begin{pmatrix}` or `\end{pmatrix}^T`
fn is_computed(before: &str, after: &str) -> bool {
    let before = before.trim_end().trim_end_matches(['(', '[']).trim_end_matches("\\left").trim_end();
    let after = after.trim_start().trim_start_matches("\\right").trim_start_matches([')', ']']).trim_start();
    let formula = before.rsplit(['=', '$', '\n', '[']).next().unwrap_or_default();
    let name = before.strip_suffix('=').unwrap_or_default().trim_end().trim_end_matches('}');
    let is_factor = |end: &str| end.ends_with(|last: char| last.is_ascii_digit() || last == '-');
    after.starts_with(['^', '\'', '/', '+'])
        || ["\\cdot", "\\times", "\\frac"].iter().any(|it| after.starts_with(it))
        || ["^T", "^{T", "\\top", "\\intercal"].iter().any(|it| name.ends_with(it))
        || is_factor(formula)
        || [formula.rsplit([' ', '&']).next(), after.split(['$', '\n']).next()]
            .into_iter()
            .flatten()
            .any(parameter::is_meant)
        || ["frac", "\\cdot", "\\times"].iter().any(|it| formula.contains(it))
}

/// Stands for an `&` that parts two cells.
const NEXT_CELL: char = '\u{1f}';

/// Stand around a fraction, which needs brackets only in a formula.
const AROUND_FRACTION: [char; 2] = ['\u{1d}', '\u{1e}'];

/// The text of a row without its markup.
fn plain(mut rest: &str, depth: usize) -> Result<String> {
    require!(depth < MAX_DEPTH, invalid!("the commands are nested too deeply"));
    let mut text = String::new();
    while let Some(letter) = rest.chars().next() {
        if letter == '{' && parameter::is_named() {
            refuse_unseen_brackets(&text, rest)?;
        }
        rest = &rest[letter.len_utf8()..];
        match letter {
            '&' => text.push(NEXT_CELL),
            // A star marks a best response.
            '^' if ["*", "{*}", "\\ast", "{\\ast}", "\\star", "{\\star}"].contains(&argument_as_written(rest)) => {
                argument(&mut rest);
            }
            '^' if parameter::is_named() && rest.trim_start().starts_with('{') => {
                text += &format!("^{}", grouped(&plain(argument(&mut rest), depth + 1)?));
                text.extend(
                    rest.starts_with(|next: char| next.is_alphanumeric() || ".{\\".contains(next)).then_some(' '),
                );
            }
            '{' | '}' | '$' => {}
            '~' => text.push(' '),
            '\\' => command(&mut rest, &mut text, depth)?,
            _ => text.push(letter),
        }
    }
    Ok(text)
}

/// Braces are not printed, so `{1-q}/2` reads one way in the source and another on paper.
fn refuse_unseen_brackets(before: &str, rest: &str) -> Result<()> {
    const LONGEST_GROUP: usize = 500;
    // The limit keeps many braces within each other from taking quadratic time.
    let near = rest.char_indices().nth(LONGEST_GROUP).map_or(rest, |(end, _)| &rest[..end]);
    let group = argument_as_written(near);
    let after = rest[group.len()..].trim_start();
    let is_sum = group.trim_start_matches(['{', ' ', '-', '+']).contains(['+', '-']) && !group.contains(['&', ',']);
    let is_operand = before.trim_end().ends_with(|last: char| "/-*·×".contains(last) || last.is_ascii_digit())
        || after.starts_with(['/', '*', '('])
        || after.starts_with('^') && !["^*", "^{*", "^\\", "^{\\"].iter().any(|star| after.starts_with(star))
        || ["\\cdot", "\\times"].iter().any(|it| after.starts_with(it));
    require!(
        !(is_sum && is_operand),
        invalid!(
            "the braces of {} are not printed, so its sum could be read in two ways: write round brackets",
            quote(group)
        )
    );
    Ok(())
}

/// Takes a command whose backslash has been read, and appends what it prints.
fn command(rest: &mut &str, text: &mut String, depth: usize) -> Result<()> {
    let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
    let name;
    (name, *rest) = rest.split_at(if letters > 0 { letters } else { rest.chars().next().map_or(0, char::len_utf8) });
    let mut next = || plain(argument(rest), depth + 1);
    let printed = match name {
        "frac" | "dfrac" | "tfrac" | "nicefrac" | "sfrac" => fraction(text, next()?.trim(), next()?.trim()),
        "cdot" if parameter::is_named() => "·".into(),
        "times" if parameter::is_named() => "×".into(),
        "diagbox" | "backslashbox" => format!("{}\\{}", next()?, next()?),
        "multicolumn" => {
            let span = next()?.trim().parse::<usize>().unwrap_or(1).clamp(1, MAX_SPAN);
            next()?;
            next()? + &String::from(NEXT_CELL).repeat(span - 1)
        }
        "multirow" => next().and_then(|_| next()).and_then(|_| next())?,
        "backslash" | "textbackslash" | "setminus" => "\\".into(),
        ">" => NEXT_CELL.into(),
        "sqrt" => "√".into(),
        "pi" => "π".into(),
        "infty" => "∞".into(),
        "," | ";" | ":" | " " => " ".into(),
        "!" | "(" | ")" => String::new(),
        _ if STYLES.split_whitespace().any(|style| style == name) => String::new(),
        _ if STYLES_WITH_ARGUMENT.split_whitespace().any(|style| style == name) => {
            skip_options(rest);
            argument(rest);
            String::new()
        }
        other => other.into(),
    };
    text.push_str(&printed);
    Ok(())
}

/// The spaces keep `1\frac12` from being read as 11/2. It gets no brackets, which would make it a product.
fn fraction(before: &str, numer: &str, denom: &str) -> String {
    let is_mixed = before.trim_end().ends_with(|last: char| last.is_ascii_digit())
        && !parameter::mentions(&format!("{numer} {denom}"));
    let [open, close] = AROUND_FRACTION;
    match parameter::is_named() && !is_mixed {
        true => format!("{open}{}/{}{close}", grouped(numer), grouped(denom)),
        false => format!(" {numer}/{denom} "),
    }
}

/// What stood in braces, in brackets unless it is one number or one word.
fn grouped(text: &str) -> String {
    let is_number = text.strip_prefix('-').unwrap_or(text).chars().all(|it| it.is_ascii_digit() || it == '.');
    if is_number || text.chars().all(char::is_alphabetic) { text.into() } else { format!("({text})") }
}

/// The cell with brackets around the fractions of its formulas, and spaces around the others.
fn with_brackets(cell: &str) -> String {
    let [open, close] = AROUND_FRACTION;
    let part = |part: &str| match parameter::mentions(part) {
        true => part.replace(open, "(").replace(close, ")"),
        false => part.replace(AROUND_FRACTION, " "),
    };
    cell.split_inclusive([',', ';', '|']).map(part).collect()
}

/// A cell with single spaces, and none after a minus or an opening bracket.
fn tidy(cell: &str) -> String {
    let bracketed = parameter::is_named().then(|| with_brackets(cell));
    let cell = bracketed.as_deref().unwrap_or(cell).split_whitespace().collect::<Vec<_>>().join(" ");
    // In a formula, `1 -q` could be a pair.
    let tight = if parameter::mentions(&cell) { cell.replace(" - ", "-") } else { cell.clone() };
    let tight = tight.replace("- ", "-").replace("( ", "(");
    if cell::is_numeric(&tight) { tight } else { cell }
}

/// A group with its braces, a command, or one character.
fn argument_as_written(rest: &str) -> &str {
    let rest = rest.trim_start();
    let mut depth = 0;
    let mut closes = |&(_, letter): &(usize, char)| {
        depth += i64::from(letter == '{') - i64::from(letter == '}');
        depth <= 0
    };
    let end = match rest.strip_prefix('\\') {
        Some(name) => 1 + name.bytes().take_while(u8::is_ascii_alphabetic).count(),
        None => rest.char_indices().find(&mut closes).map_or(rest.len(), |(at, letter)| at + letter.len_utf8()),
    };
    &rest[..end]
}

fn argument<'a>(rest: &mut &'a str) -> &'a str {
    let written = argument_as_written(rest);
    *rest = &rest.trim_start()[written.len()..];
    written
}

/// Takes `[t]` or `(lr)`.
fn skip_options(rest: &mut &str) {
    while let Some((_, after)) = (rest.strip_prefix('[').and_then(|it| it.split_once(']')))
        .or_else(|| rest.strip_prefix('(').and_then(|it| it.split_once(')')).filter(|(inside, _)| inside.len() < 3))
    {
        *rest = after;
    }
}
