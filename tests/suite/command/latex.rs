//! Every kind of derivation compiles.

use equiproof::Output;

use crate::command::Desk;
use crate::command::samples::{hostile, page, plain};
use crate::common::has_tool;

#[test]
fn pdflatex_compiles_every_kind() {
    if !has_tool("pdflatex") {
        return;
    }
    for verified in plain().iter().chain(&hostile()) {
        let desk = Desk::with(&[("page.tex", &page(verified, Output::Latex))]);
        let log = desk.shell("pdflatex -halt-on-error -interaction=nonstopmode -no-shell-escape page.tex").ok();
        assert!(log.contains("Output written") && !log.contains("Overfull"), "{}: {log}", verified.title());
    }
}
