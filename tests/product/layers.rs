//! The core is laid out as `docs/architecture.md` says: which modules use which, and where the words are.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/src");

struct Place {
    row: u32,
    side: String,
}

fn places() -> BTreeMap<String, Place> {
    let page = fs::read_to_string(Path::new(SOURCE).join("../../docs/architecture.md")).unwrap();
    let place = |line: &str| {
        let cells: Vec<&str> = line.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        let ["", row, module, side, ..] = cells[..] else { return None };
        Some((module.into(), Place { row: row.parse().ok()?, side: side.into() }))
    };
    page.lines().filter_map(place).collect()
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The module of each name that the crate's root exports.
fn exports() -> BTreeMap<String, String> {
    let root = fs::read_to_string(Path::new(SOURCE).join("lib.rs")).unwrap();
    let mut exports = BTreeMap::new();
    for statement in root.split("\npub use ").skip(1) {
        let mut names = statement.split(';').next().unwrap().split(|letter| !is_in_name(letter));
        let module = names.next().unwrap();
        exports.extend(names.map(|name| (name.into(), module.into())));
    }
    exports
}

/// The first name of `path`, or of each path in its braces.
fn heads(path: &str) -> Vec<String> {
    let head = |path: &str| path.trim_start().chars().take_while(|&letter| is_in_name(letter)).collect();
    let (mut heads, mut depth): (Vec<String>, _) = (vec![head(path)], 0);
    for (at, letter) in path.char_indices() {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        match (depth, letter) {
            (0, _) => break,
            (1, '{' | ',') => heads.push(head(&path[at + 1..])),
            _ => {}
        }
    }
    heads.retain(|head| !head.is_empty());
    heads
}

/// The code of each file in a file or folder, `depth` modules down, with paths from the crate's root
/// spelled `crate::`. Comments and tests are left out.
fn code_in(path: &Path, depth: usize) -> Vec<(PathBuf, String)> {
    let stem = path.file_stem().unwrap().to_str().unwrap();
    if stem.ends_with("tests") {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| code_in(&entry.unwrap().path(), depth + 1))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|&line| line != "mod tests {");
    let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
    vec![(path.into(), code.replace(&"super::".repeat(depth - usize::from(stem == "mod")), "crate::"))]
}

/// What a file or folder takes from the crate's root.
fn names_used(path: &Path, depth: usize) -> BTreeSet<String> {
    code_in(path, depth).iter().flat_map(|(_, code)| code.split("crate::").skip(1).flat_map(heads)).collect()
}

/// The strings in `code` that have a letter in them, apart from those of assertions.
fn words_in(code: &str) -> Vec<&str> {
    let statements = code.split(';').filter(|statement| !statement.contains("assert!("));
    let strings = statements.flat_map(|statement| statement.split('"').skip(1).step_by(2));
    strings.filter(|string| string.split(' ').any(is_word)).collect()
}

fn is_word(text: &str) -> bool {
    !text.starts_with('{') && text.contains(char::is_alphabetic)
}

#[test]
fn every_word_that_the_player_reads_is_in_one_place() {
    // Buttons and screens have names in scripts too.
    let elsewhere = |path: &Path| !["ui/button.rs", "ui/view.rs"].iter().any(|names| path.ends_with(names));
    let files =
        ["app", "board", "play", "ui"].map(|module| code_in(&Path::new(SOURCE).join(module), 1)).concat();
    let has_words = files.iter().filter(|(path, code)| elsewhere(path) && !words_in(code).is_empty());
    let folders: BTreeSet<_> = has_words.map(|(path, _)| path.parent().unwrap()).collect();
    assert_eq!(Vec::from_iter(folders), [Path::new(SOURCE).join("ui/words")]);
}

#[test]
fn each_module_uses_only_lower_rows_of_its_own_side() {
    let (places, exports) = (places(), exports());
    let place = |module: &str| places.get(module).unwrap_or_else(|| panic!("the table lacks `{module}`"));
    let (mut modules, mut faults) = (BTreeSet::new(), Vec::new());
    for entry in fs::read_dir(SOURCE).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module == "lib" {
            continue;
        }
        modules.insert(module.to_owned());
        for name in names_used(&path, 1) {
            let other = exports.get(&name).unwrap_or(&name);
            let (user, used) = (place(module), place(other));
            let may_cross = user.side == "both" || used.side == "shared";
            if other != module && !(used.row < user.row && (used.side == user.side || may_cross)) {
                faults.push(format!("`{module}` may not use `{other}`"));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(places.keys().eq(&modules), "the table has a module that the core lacks");
}

#[test]
fn uses_are_found_however_they_are_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mod.rs");
    let code = "use crate::{a::{B, C},\n D,\n};\nuse super::e::F;\n// crate::g\nfn h() { crate::i::j(1, k) }";
    fs::write(&path, code).unwrap();
    assert_eq!(Vec::from_iter(names_used(&path, 2)), ["D", "a", "e", "i"]);
}
