//! `pack MODULE.wasm FOLDER NAME PRESET` writes NAME.js, NAME.d.ts and NAME.xz into FOLDER.
//!
//! It stands in for wasm-bindgen's command and for xz, so that neither need be installed.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name, preset] = &arguments[..] else {
        return Err("usage: pack MODULE.wasm FOLDER NAME PRESET".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.demangle(false).remove_name_section(true).remove_producers_section(true).generate(folder)?;

    // Hosts compress with gzip at best, which leaves the module two fifths larger.
    let mut options = XzOptions::with_preset(preset.parse()?);
    options.set_check_sum_type(CheckType::Crc32);
    let folder = Path::new(folder);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(&fs::read(folder.join(format!("{name}_bg.wasm")))?)?;
    Ok(fs::write(folder.join(format!("{name}.xz")), writer.finish()?)?)
}
