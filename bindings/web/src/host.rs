//! What the module tells the worker while it runs.

use equiproof::Search;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;
use web_time::{Duration, Instant};

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = host)]
    fn progress(json: &str);
    #[wasm_bindgen(js_namespace = host)]
    fn printed(text: &str);
    #[wasm_bindgen(js_namespace = host)]
    fn panicked(message: &str);
}

/// A panic and a lack of memory both end in a trap. This lets the worker tell them apart.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}

/// A search whose progress, and whatever its rules print, reaches the page.
pub fn watched() -> Search {
    let last = std::sync::Mutex::new(Instant::now());
    Search::default().on_print(printed).on_progress(move |now| {
        if let Some(mut last) = last.lock().ok().filter(|last| last.elapsed() >= BETWEEN_REPORTS) {
            *last = Instant::now();
            let advice = now.advice.map(equiproof::Message::parts);
            let report = json!({ "stage": now.stage, "done": now.done, "total": now.total, "advice": advice });
            progress(&report.to_string());
        }
    })
}
