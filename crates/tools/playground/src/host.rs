//! Calls back into the worker. `site/engine/start.js` is the other side.

use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = maxtileHost, js_name = progress)]
    fn progress_json(json: &str);

    /// Runs the user's program on `input`, and tells what it did, as JSON. For a transcript,
    /// that many bytes are kept from the start of each stream. Otherwise, a little of both ends is.
    #[wasm_bindgen(js_namespace = maxtileHost)]
    pub(crate) fn run(input: &str, transcript_bytes: Option<u32>) -> String;
}

/// Tells the page how far the work has come.
pub(crate) fn progress(news: &Value) {
    progress_json(&news.to_string());
}
