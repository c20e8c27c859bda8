//! The interpreter's errors as ours: with their line, and with what to write in place of Python that Starlark lacks.

use starlark::ErrorKind;

use super::meter::{self, MAX_CALL_DEPTH};
use super::numbers::FLOAT;
use super::source::Source;
use crate::kernel::error::{Error, invalid};
use crate::kernel::message::Place;
use crate::rules::trail::{detail, shorten};

const IMPORT: &str = "there is no `import`, and none is needed: Fraction, sum, pow, divmod, gcd, lcm, comb, factorial, \
    permutations, combinations and product are built in";
const POWER: &str = "there is no `**`: write pow(a, b)";
const TRY: &str = "there are no exceptions: test with `if`, and stop with fail(\"why\")";
const GLOBAL: &str = "a function cannot assign to a name outside it: put what changes into the state";

/// What to write in place of the token at which parsing stops.
const TOKENS: [(&str, &str); 16] = [
    ("**", POWER),
    ("while", "there is no `while`: write `for _ in range(1000000):` and leave it with `break`"),
    ("import", IMPORT),
    ("from", IMPORT),
    ("is", "there is no `is`: write `x == None` or `x != None`"),
    ("class", "there is no `class`: a state is a tuple"),
    ("assert", "there is no `assert`: write `if not ok: fail(\"why\")`"),
    ("raise", TRY),
    ("try", TRY),
    ("global", GLOBAL),
    ("nonlocal", GLOBAL),
    ("del", "there is no `del`: write items.pop(key)"),
    ("yield", "there is no `yield`: append to a list, and return it"),
    ("@", "there are no decorators; equal states are visited once, so `step` needs no cache"),
    ("“", "this is a typographic quote: write \""),
    ("−", "this is a typographic minus: write -"),
];

/// What to write, for an error whose message holds this.
const MESSAGES: [(&str, &str); 13] = [
    ("`(iter)` not supported on type `string`", "a string is not a list of letters: write `text.elems()`"),
    (
        "Immutable",
        "`step` cannot change what was made outside it: change a copy, such as list(items), and put what \
        changes into the state",
    ),
    ("not hashable", "a key or a member of a set cannot be a list: write tuple(items)"),
    ("types `bool`", "True and False are not numbers: write int(a > b)"),
    ("and `bool`", "True and False are not numbers: write int(a > b)"),
    ("attribute `sort`", "write items = sorted(items)"),
    ("attribute `reverse`", "write items = reversed(items)"),
    ("attribute `copy`", "write list(items) or dict(items)"),
    ("Variable `frozenset`", "as part of a state, write tuple(sorted(items))"),
    ("Variable `round`", "write floor(x), ceil(x) or floor(x + Fraction(1, 2))"),
    ("Variable `math`", IMPORT),
    ("Variable `itertools`", IMPORT),
    ("Variable `random`", "nothing is drawn at random: list the cases with chance([(weight, next), …])"),
];

pub fn of_syntax(error: &starlark::Error, source: &Source) -> Error {
    let at = error.span().map_or(0, |place| place.span.begin().get() as usize).min(source.code.len());
    let message = error.without_diagnostic().to_string();
    let message = message.strip_prefix("Parse error: ").unwrap_or(&message);
    let (before, rest) = source.code.split_at(at);
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let begins = |token: &str| {
        let after = rest.strip_prefix(token.as_bytes());
        after.is_some_and(|after| !token.bytes().all(|byte| in_word(&byte)) || !after.first().is_some_and(in_word))
    };
    let hint = TOKENS.iter().find(|(token, _)| begins(token)).map(|(_, hint)| *hint).or_else(|| {
        Some(match open_bracket(before) {
            _ if message.contains("not associative") => "comparisons do not chain: write `a < b and b < c`",
            Some(b'(') if begins("for") => "there is no generator expression: write a list, as in sum([x for x in xs])",
            Some(b'{') if begins("for") || begins(",") || (begins("}") && message.contains("':'")) => {
                "there is no set in braces: write set([a, b]); a dict's entries are `key: value`"
            }
            _ if begins("*") => "`*` does not unpack here: join with `+`, or slice, as in items[1:]",
            _ if message.contains("trailing comma") => "write a tuple of one as (x,), and in place of `*rest` a slice",
            _ => return None,
        })
    });
    source.at(at, invalid!("{}", hint.map_or_else(|| shorten(message, 300), String::from)))
}

/// The innermost bracket that is open at the end of `code`.
fn open_bracket(code: &[u8]) -> Option<u8> {
    let mut closed = 0;
    code.iter().rev().copied().find(|byte| {
        closed += i32::from(b")]}".contains(byte)) - i32::from(b"([{".contains(byte));
        closed < 0
    })
}

pub fn of_running(error: &starlark::Error) -> Error {
    let message = shorten(&error.without_diagnostic().to_string(), 400);
    let ours = match error.kind() {
        ErrorKind::Native(cause) | ErrorKind::Other(cause) => cause.downcast_ref::<Error>().cloned(),
        ErrorKind::StackOverflow(_) => Some(Error::Limit(
            format!("calls are nested past the limit of {MAX_CALL_DEPTH}: the recursion is too deep").into(),
        )),
        ErrorKind::Fail(_) => Some(invalid!("{message}")),
        _ => None,
    };
    let cause = meter::take_excess().or(ours).unwrap_or_else(|| {
        match MESSAGES.iter().find(|(part, _)| message.contains(part)) {
            Some((_, hint)) => invalid!("{message}; {hint}"),
            None if message.contains("`float`") => invalid!("{FLOAT}"),
            None => invalid!("{message}"),
        }
    });
    let callers = error.call_stack().frames.iter().rev().filter_map(|frame| frame.location.as_ref());
    let mut lines: Vec<usize> =
        error.span().into_iter().chain(callers).map(|at| at.resolve_span().begin.line + 1).collect();
    lines.dedup();
    let Some((line, callers)) = lines.split_first() else { return cause };
    let cause = cause.on(Place::line(*line));
    let callers: Vec<String> = callers.iter().take(5).map(|line| format!("line {line}")).collect();
    if callers.is_empty() { cause } else { detail(cause, &format!("called from {}", callers.join(", from "))) }
}

#[doc(hidden)]
impl From<Error> for starlark::Error {
    fn from(error: Error) -> Self {
        Self::new_native(error)
    }
}
