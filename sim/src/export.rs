//! The editor's pictures as files: `nonogram export`, and the Export button.

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use nonogram_core::Large;
use nonogram_core::puzzle::Grid;
use nonogram_core::save::{MY_PICTURES, my_picture};
use nonogram_formats::untrusted::one_line;
use nonogram_formats::{Document, Format};

use crate::caption::{NOTICE_BYTES, ending, legible, shortened};
use crate::output::replace;
use crate::store::{ReadOnly, Saves, default_folder};
use crate::terminal::{Reported, note};
use crate::values::one_of;

/// Where the button writes, within the data folder.
const EXPORTS: &str = "exports";
const FORMATS: &[Format] = &[Format::Non, Format::Xml, Format::Id, Format::Text, Format::Svg];

#[derive(Args)]
#[group(id = "export")]
pub struct Options {
    /// Where to write a file for each picture
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// The files' format and extension
    #[arg(long, default_value = "non", value_parser = one_of(FORMATS, Format::name))]
    format: Format,
    /// The folder of saves [default: the window's]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let saves =
        options.data_dir.clone().or_else(default_folder).context("no data folder: give --data-dir")?;
    let (mut store, mut paths, mut has_failed) = (ReadOnly::new(saves.clone()), Vec::new(), false);
    for index in 0..MY_PICTURES {
        if let Some(picture) = my_picture(&mut store, index) {
            paths.push(write_picture(picture, index, &options.folder, options.format)?);
        }
        if let Some(trouble) = store.take_trouble() {
            note(&trouble);
            has_failed = true;
        }
    }
    ensure!(has_failed || !paths.is_empty(), "{}: no picture has been drawn in the editor", saves.display());
    for path in paths {
        writeln!(io::stdout(), "{}", one_line(&path.to_string_lossy())).context("standard output")?;
    }
    if has_failed { Err(Reported.into()) } else { Ok(()) }
}

/// Does what the Export button asks, and gives the notice that says how it went.
pub fn on_request(saves: &mut Saves, index: usize) -> String {
    const DONE: &str = "Exported to ";
    let Some(picture) = my_picture(saves, index) else {
        return "Nothing to export: draw something first.".into();
    };
    let Some(folder) = saves.folder() else { return "Not exported: there is no data folder.".into() };
    match write_picture(picture, index, &folder.join(EXPORTS), Format::Non) {
        Ok(path) => {
            let path = legible(&path::absolute(&path).unwrap_or(path).to_string_lossy());
            format!("{DONE}{}", ending(&path, NOTICE_BYTES - DONE.len()))
        }
        Err(error) => shortened(&legible(&format!("Not exported: {}", error.root_cause())), NOTICE_BYTES),
    }
}

/// Takes the first name that is free or holds this very picture, so no earlier export is lost.
fn write_picture(picture: Grid<Large>, index: usize, folder: &Path, format: Format) -> Result<PathBuf> {
    let number = index + 1;
    let mut document = Document::from_picture(picture);
    document.title = format!("My picture {number}");
    let text = format.file([&document])?;
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut copy = 1;
    loop {
        let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
        let path = folder.join(format!("my-picture-{number}{suffix}.{}", format.name()));
        if path.symlink_metadata().is_err() {
            return replace(&path, text.as_bytes()).map(|()| path);
        }
        if path.is_file() && fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
            return Ok(path);
        }
        copy += 1;
    }
}
