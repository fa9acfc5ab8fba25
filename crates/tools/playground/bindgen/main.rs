//! `bindgen WASM FOLDER` writes the JavaScript that calls the playground's WebAssembly. This is the
//! library behind the `wasm-bindgen` command, which has six times as many crates to build.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("usage: bindgen WASM FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.omit_default_module_path(true).remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
