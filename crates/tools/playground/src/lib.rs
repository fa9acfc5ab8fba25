//! What the playground's page calls: a thin layer over the libraries, with JSON in and out.
//!
//! `site/engine/protocol.js` has the shape of every request and reply.

mod boards;
mod dialect;
pub mod figures;

mod host;
mod judge;
mod menu;
mod race;
mod request;
mod runner;
mod study;

use maxtile_boards::text::decode;
use serde_json::from_str;
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers the JSON `request` with the function called `name`.
///
/// # Errors
/// If the request cannot be met, with a sentence for the user.
#[wasm_bindgen]
pub fn call(name: &str, request: &str) -> Result<String, String> {
    answer(name, request).map(|reply| reply.to_string()).map_err(|error| error.to_string())
}

fn answer(name: &str, request: &str) -> request::Reply {
    match name {
        "menu" => Ok(menu::menu()),
        "read" => boards::read(&from_str(request)?),
        "decode" => Ok(decode(&from_str::<Vec<u8>>(request)?).0.into()),
        "check" => boards::check(&from_str(request)?),
        "generate" => boards::generate(&from_str(request)?),
        "solve" => study::solve(&from_str(request)?),
        "play" => Ok(study::play(&from_str(request)?)),
        "stages" => study::stages(&from_str(request)?),
        "trace" => study::trace(&from_str(request)?),
        "figure" => Ok(figures::draw(&from_str::<String>(request)?)?.data()),
        "race" => race::run(&from_str(request)?),
        "dialect" => dialect::next(&from_str(request)?),
        "judge" => judge::run(&from_str(request)?),
        _ => Err(format!("there is no call named {name}").into()),
    }
}
