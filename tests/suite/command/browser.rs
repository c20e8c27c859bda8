//! Every kind of page in a real browser, on a phone and on a desk, in light and in dark mode.

use equiproof::Output;

use crate::command::Desk;
use crate::command::samples::pages;
use crate::common::has_tool;

/// Chromium's sandbox does not start for root, who runs the tests in a container.
const CHROMIUM: &str = "chromium --headless --disable-gpu --disable-quic --no-first-run --user-data-dir=profile \
    --disable-background-networking --disable-component-update --disable-sync \
    $(test $(id -u) = 0 && echo --no-sandbox)";

#[test]
fn pages_fit_and_load_nothing() {
    if !has_tool("chromium") {
        return;
    }
    let mut frames = Vec::new();
    for (name, html) in pages(Output::Html) {
        assert!(!html.contains("url(") && !html.contains("@import"));
        let [name, html] = [name, html].map(|text| html_escape::encode_safe(&text).into_owned());
        for width in [360, 1000] {
            frames.push(format!(r#"<iframe name="{name} at {width}" width="{width}" srcdoc="{html}"></iframe>"#));
        }
    }
    let probe = format!("<!DOCTYPE html><meta charset=utf-8><body><script>{}</script>", include_str!("probe.js"));
    let desk = Desk::with(&[("all.html", &(probe + &frames.concat()))]);
    for (mode, ink) in [("", "dark"), ("--force-dark-mode --blink-settings=preferredColorScheme=0", "light")] {
        let found = desk.shell(&format!("{CHROMIUM} {mode} --dump-dom \"file://$PWD/all.html\"")).ok();
        assert!(found.contains(&format!("{} pages in {ink} ink; faults: []", frames.len())), "{found}");
    }
}
