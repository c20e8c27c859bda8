//! Standard output, standard error and exit codes. Unlike `println!`, nothing here panics.

use std::io::{self, ErrorKind, Write};

use equiproof::{Error, Hint, Result, printable};

pub const ANSWERED: u8 = 0;
pub const REJECTED: u8 = 1;
pub const BAD_INPUT: u8 = 2;
pub const NO_ANSWER: u8 = 3;

/// A reader that has closed the pipe has seen all that it wants, which is no failure.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_ref()).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::Io(format!("cannot write to standard output: {cause}").into()))
        }
        _ => Ok(()),
    }
}

/// One line on standard error.
pub fn tell(line: &str) {
    // If standard error fails too, nobody is left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Tells of the error, and gives its exit code.
pub fn fail(error: &Error) -> u8 {
    let code = exit_code(error);
    let opening = if code == REJECTED { "rejected" } else { "error" };
    tell(&format!("{opening}: {}", error.message().worded(Hint::AS_FLAG)));
    error.message().details().iter().for_each(|line| tell(&format!("  | {line}")));
    code
}

pub fn exit_code(error: &Error) -> u8 {
    match error {
        Error::Rejected(_) => REJECTED,
        Error::NoAnswer(_) => NO_ANSWER,
        _ => BAD_INPUT,
    }
}

/// The line of JSON that stands for a missing answer among others, with the field that says which.
pub fn error_line(error: &Error, field: &str, place: impl Into<serde_json::Value>) -> String {
    let message = serde_json::Value::from(printable(&error.to_string()));
    let code = if let Error::Rejected(step) = error { format!(",\"code\":\"{}\"", step.code()) } else { String::new() };
    format!("{{\"verified\":false,\"{field}\":{},\"error\":{message}{code}}}\n", place.into())
}
