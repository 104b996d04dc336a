//! Writes the JavaScript bindings of a wasm file: `bindgen <input.wasm> <folder> <name>`.
//! As a workspace member, it shares `Cargo.lock` with the crate, so the two versions always match.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = arguments.as_slice() else {
        return Err("usage: bindgen <input.wasm> <folder> <name>".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
