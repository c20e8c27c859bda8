//! Every kind of derivation compiles.

use equiproof::Output;

use crate::command::Desk;
use crate::command::samples::pages;
use crate::common::has_tool;

#[test]
fn pdflatex_compiles_every_kind() {
    if !has_tool("pdflatex") {
        return;
    }
    for (name, page) in pages(Output::Latex) {
        let desk = Desk::with(&[("page.tex", &page)]);
        let log = desk.shell("pdflatex -halt-on-error -interaction=nonstopmode -no-shell-escape page.tex").ok();
        assert!(log.contains("Output written") && !log.contains("Overfull"), "{name}: {log}");
    }
}
