//! Not built yet.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> equiproof::Result<u8> {
    Err(equiproof::Error::Unsupported("not built yet".into()))
}
