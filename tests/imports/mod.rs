//! Finds what each Rust or Slint source imports, and which imports break the layout.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, mem};

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use walkdir::WalkDir;

/// A source file's path with no extension. A `mod.rs` or an `index.slint` stands for its folder.
pub type Module = Vec<String>;
pub type Sources = BTreeMap<Module, String>;
pub type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// The code of each source in a folder, without unit tests and without the programs' entry points.
pub fn sources(folder: &str, extension: &str) -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut sources = Sources::new();

    for entry in WalkDir::new(root.join(folder)) {
        let path = entry.unwrap().into_path();
        let relative = path.strip_prefix(root).unwrap().with_extension("");
        let module = module_of(&relative.to_string_lossy());
        let has_extension = path.extension().is_some_and(|own| own == extension);
        let is_entry_point = relative.starts_with("src/bin");

        if has_extension && !is_entry_point && !module.iter().any(|part| is_exempt(part)) {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            sources.insert(module, code.into());
        }
    }
    sources
}

/// The view tests are a layer of the app, so they are checked like any other.
fn is_exempt(name: &str) -> bool {
    let is_unit_tests = name.ends_with("tests") && name != "view_tests";
    is_unit_tests || ["testing", "main"].contains(&name)
}

pub fn module_of(path: &str) -> Module {
    let mut parts = Module::new();
    for part in path.split(['/', '\\']) {
        match part {
            ".." => {
                parts.pop();
            }
            "mod" | "lib" | "index" => (),
            _ => parts.push(part.into()),
        }
    }
    parts
}

/// `pub(in crate::app)` imports nothing.
fn is_visibility(group: &Group) -> bool {
    group.stream().into_iter().next().is_some_and(|first| first.to_string() == "in")
}

/// Adds every path in `tokens`, in a `use` or elsewhere, with `prefix` before it.
fn find_paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Vec<String>>) {
    let mut path = Vec::new();
    let mut colons = 0;

    for token in tokens {
        match token {
            TokenTree::Punct(sign) if sign.as_char() == ':' => colons += 1,
            TokenTree::Ident(name) if colons == 2 => {
                path.push(name.to_string());
                colons = 0;
            }
            TokenTree::Group(group) if colons == 2 && group.delimiter() == Delimiter::Brace => {
                find_paths(group.stream(), &mem::take(&mut path), found);
            }
            other => {
                found.push(mem::take(&mut path));
                colons = 0;
                match other {
                    TokenTree::Ident(name) => path = [prefix, &[name.to_string()]].concat(),
                    TokenTree::Group(group) if !is_visibility(&group) => {
                        find_paths(group.stream(), &[], found);
                    }
                    _ => (),
                }
            }
        }
    }
    found.push(path);
}

/// The module that a path leads to, from the module in which it is written.
fn resolve(from: &Module, path: &[String], sources: &Sources) -> Module {
    let mut target = from.clone();
    for part in path {
        match part.as_str() {
            "crate" => {
                let crate_root = from.iter().position(|folder| folder == "src").unwrap();
                target.truncate(crate_root + 1);
            }
            "super" => target.truncate(target.len() - 1),
            "self" => (),
            _ => {
                target.push(part.clone());
                if !sources.contains_key(&target) {
                    target.pop();
                    break;
                }
            }
        }
    }
    target
}

pub fn rust_imports(sources: &Sources) -> Imports {
    let mut imports = Imports::new();
    for (file, code) in sources {
        let mut paths = Vec::new();
        find_paths(code.parse().unwrap(), &[], &mut paths);
        paths.retain(|path| path.len() > 1);

        let targets = paths.iter().map(|path| resolve(file, path, sources));
        imports.insert(file.clone(), targets.collect());
    }
    imports
}

/// The files that a Slint source imports from, as it writes them but with no extension.
fn imported_files(code: &str) -> Vec<&str> {
    let mut files = Vec::new();
    for after_from in code.split(" from \"").skip(1) {
        if let Some((file, _)) = after_from.split_once(".slint\";") {
            files.push(file);
        }
    }
    files
}

pub fn slint_imports(sources: &Sources) -> Imports {
    let mut imports = Imports::new();
    for (file, code) in sources {
        let is_index = sources.keys().any(|other| other != file && other.starts_with(file));
        let folder = if is_index { file.join("/") } else { file[..file.len() - 1].join("/") };

        let mut targets = BTreeSet::new();
        for imported in imported_files(code) {
            let target = module_of(&format!("{folder}/{imported}"));
            if sources.contains_key(&target) {
                targets.insert(target);
            }
        }
        imports.insert(file.clone(), targets);
    }
    imports
}

/// Every import that points up or closes a circle. Among siblings, a folder counts as one.
pub fn violations(imports: &Imports, layers: &[(&str, &str)]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut between_siblings = Imports::new();

    for (from, targets) in imports {
        for to in targets {
            // A folder may import what is in it.
            if to.starts_with(from) {
                continue;
            }

            let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
            let is_own_folder = shared == to.len();
            if !is_own_folder {
                let siblings = between_siblings.entry(from[..=shared].into()).or_default();
                siblings.insert(to[..=shared].into());
            }
            if is_own_folder || is_below(layers, &from[..=shared], &to[shared]) {
                found.insert(format!("{} points up to {}", from.join("/"), to.join("/")));
            }
        }
    }

    for start in between_siblings.keys() {
        if leads_back(start, &between_siblings) {
            found.insert(format!("{} is in a circle", start.join("/")));
        }
    }
    found
}

/// Whether `module` is in a lower layer than its sibling. Most folders have no layers.
fn is_below(layers: &[(&str, &str)], module: &[String], sibling: &str) -> bool {
    let (name, folder) = module.split_last().unwrap();
    let Some((_, order)) = layers.iter().find(|(path, _)| *path == folder.join("/")) else {
        return false;
    };

    let depth = |name: &str| order.split(' ').position(|layer| layer == name).expect(name);
    depth(name) > depth(sibling)
}

/// Whether following imports from `start` comes back to it.
fn leads_back(start: &Module, imports: &Imports) -> bool {
    let mut reached = BTreeSet::new();
    let mut pending = vec![start];

    while let Some(module) = pending.pop() {
        for target in imports.get(module).into_iter().flatten() {
            if reached.insert(target) {
                pending.push(target);
            }
        }
    }
    reached.contains(start)
}
