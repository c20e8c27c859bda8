//! `bindgen MODULE.wasm FOLDER NAME` writes NAME.js, NAME.d.ts and NAME_bg.wasm into FOLDER.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else { return Err("usage: bindgen MODULE.wasm FOLDER NAME".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.demangle(false).remove_name_section(true).remove_producers_section(true);
    Ok(bindgen.generate(folder)?)
}
