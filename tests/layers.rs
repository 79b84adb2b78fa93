//! The layout's rules, checked on the sources. No tool checks both Rust and Slint file by file.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use walkdir::WalkDir;

/// The children of a folder, top layer first. A layer imports only from those after it.
const LAYERS: [(&str, &str); 3] = [
    ("src", "fuzzing app cli store history games platform"),
    (
        "src/app",
        "view_tests launch wiring director opening crash self_check screens board ufo shell bridge paint",
    ),
    ("ui", "app screens games board ufo shell state widgets theme"),
];

/// A source file's path with no extension. A `mod.rs` or an `index.slint` is its folder.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// Each source, without its tests.
fn sources(folder: &str, extension: &str) -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths = WalkDir::new(root.join(folder)).into_iter().map(|entry| entry.unwrap().into_path());
    let source = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
        let relative = path.strip_prefix(root).unwrap().with_extension("");
        (module(&relative.to_string_lossy()), code)
    };
    let is_product = |(module, _): &(Module, String)| {
        !module
            .iter()
            .any(|part| part.ends_with("tests") || ["testing", "main", "bin"].contains(&&**part))
    };
    paths
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .map(source)
        .filter(is_product)
        .collect()
}

fn module(path: &str) -> Module {
    let mut parts = Module::new();
    for part in path.split(['/', '\\']) {
        match part {
            ".." => _ = parts.pop(),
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
fn rust_paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Vec<String>>) {
    let (mut path, mut colons) = (Vec::new(), 0);
    for token in tokens {
        match token {
            TokenTree::Punct(sign) if sign.as_char() == ':' => colons += 1,
            TokenTree::Ident(name) if colons == 2 => {
                (colons, ()) = (0, path.push(name.to_string()))
            }
            TokenTree::Group(group) if colons == 2 && group.delimiter() == Delimiter::Brace => {
                rust_paths(group.stream(), &std::mem::take(&mut path), found);
            }
            other => {
                found.push(std::mem::take(&mut path));
                colons = 0;
                match other {
                    TokenTree::Ident(name) => path = [prefix, &[name.to_string()]].concat(),
                    TokenTree::Group(group) if !is_visibility(&group) => {
                        rust_paths(group.stream(), &[], found)
                    }
                    _ => (),
                }
            }
        }
    }
    found.push(path);
}

fn rust_imports(sources: &BTreeMap<Module, String>) -> Imports {
    let imports = |(file, code): (&Module, &String)| {
        let mut paths = Vec::new();
        rust_paths(code.parse().unwrap(), &[], &mut paths);
        let resolve = |path: Vec<String>| {
            let mut target = file.clone();
            for part in &path {
                let child = [&target[..], std::slice::from_ref(part)].concat();
                match part.as_str() {
                    "crate" => target.truncate(1),
                    "super" => _ = target.pop(),
                    "self" => (),
                    _ if sources.contains_key(&child) => target = child,
                    _ => break,
                }
            }
            target
        };
        (file.clone(), paths.into_iter().filter(|path| path.len() > 1).map(resolve).collect())
    };
    sources.iter().map(imports).collect()
}

fn slint_imports(sources: &BTreeMap<Module, String>) -> Imports {
    let imports = |(file, code): (&Module, &String)| {
        let is_folder =
            sources.keys().any(|other| other.len() > file.len() && other.starts_with(file));
        let folder = file[..file.len() - usize::from(!is_folder)].join("/");
        let names = code.split(" from \"").skip(1).filter_map(|rest| rest.split_once(".slint\";"));
        let targets = names.map(|(name, _)| module(&format!("{folder}/{name}")));
        (file.clone(), targets.filter(|target| sources.contains_key(target)).collect())
    };
    sources.iter().map(imports).collect()
}

/// Every import that points up or closes a circle. Among siblings, a folder counts as one.
fn violations(imports: &Imports) -> BTreeSet<String> {
    let (mut found, mut between_siblings) = (BTreeSet::new(), Imports::new());
    for (from, to) in imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to))) {
        let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
        let points_up = match (from.get(shared), to.get(shared)) {
            (None, _) => false,
            (_, None) => true,
            (Some(upper), Some(lower)) => {
                between_siblings
                    .entry(from[..=shared].into())
                    .or_default()
                    .insert(to[..=shared].into());
                LAYERS.iter().filter(|(folder, _)| *folder == from[..shared].join("/")).any(
                    |(_, order)| {
                        let place =
                            |name: &str| order.split(' ').position(|it| it == name).expect(name);
                        place(upper) > place(lower)
                    },
                )
            }
        };
        found
            .extend(points_up.then(|| format!("{} points up to {}", from.join("/"), to.join("/"))));
    }
    for start in between_siblings.keys() {
        let (mut reached, mut next) = (BTreeSet::new(), vec![start]);
        while let Some(module) = next.pop() {
            next.extend(
                between_siblings.get(module).into_iter().flatten().filter(|to| reached.insert(*to)),
            );
        }
        found
            .extend(reached.contains(start).then(|| format!("{} is in a circle", start.join("/"))));
    }
    found
}

#[test]
fn imports_point_down_and_close_no_circle() {
    for imports in [rust_imports(&sources("src", "rs")), slint_imports(&sources("ui", "slint"))] {
        assert!(imports.values().flatten().count() > 100);
        assert_eq!(violations(&imports), BTreeSet::new());
    }
}

#[test]
fn a_bad_import_is_found_however_it_is_written() {
    for (file, added, expected) in [
        (
            "src/games/random",
            "use crate::{store::Folder};",
            "src/games/random points up to src/store",
        ),
        (
            "src/app/shell/cache",
            "fn f() { m!(super::super::director::x()) }",
            "src/app/shell/cache points up to src/app/director",
        ),
        (
            "src/games/ufo/field",
            "use super::Scene;",
            "src/games/ufo/field points up to src/games/ufo",
        ),
        ("src/games/ufo/field", "use super::scene::Scene;", "src/games/ufo/scene is in a circle"),
        (
            "ui/widgets/text",
            r#"import { Shell } from "../state/index.slint";"#,
            "ui/widgets/text points up to ui/state",
        ),
    ] {
        let mut all =
            if file.starts_with("ui") { sources("ui", "slint") } else { sources("src", "rs") };
        *all.get_mut(&module(file)).unwrap() += added;
        let imports = if file.starts_with("ui") { slint_imports(&all) } else { rust_imports(&all) };
        assert!(violations(&imports).contains(expected), "{expected}");
    }
}

#[test]
fn no_screen_names_a_game_that_is_not_its_own() {
    let mut all = sources("src/app/screens", "rs");
    all.extend(sources("src/app/board", "rs"));
    ["ui/screens", "ui/board", "ui/shell", "ui/widgets"]
        .iter()
        .for_each(|folder| all.extend(sources(folder, "slint")));
    // This is the list of the board games' stages.
    all.remove(&module("src/app/board"));
    for (file, code) in all {
        // Ultimate is built from tic-tac-toe.
        let own = file.join("/").replace("ultimate", "ultimate tictactoe");
        for game in ["tictactoe", "ultimate", "reversi", "ufo"] {
            assert!(
                own.contains(game) || !code.to_lowercase().contains(game),
                "{own} names {game}"
            );
        }
    }
}

#[test]
fn games_and_history_read_no_file_clock_or_variable() {
    for (file, code) in sources("src/games", "rs").into_iter().chain(sources("src/history", "rs")) {
        for word in ["fs::", "files::", "env::", "clock::", "::now("] {
            assert!(!code.contains(word), "{} uses {word}", file.join("/"));
        }
    }
}

#[test]
fn only_the_theme_has_colours_and_text_sizes() {
    for (file, code) in sources("ui", "slint").into_iter().filter(|(file, _)| file[1] != "theme") {
        let is_size = |line: &str| line.trim().starts_with("font-size") && line.contains("rem");
        assert_eq!(
            code.lines().find(|line| line.contains(" #") || is_size(line)),
            None,
            "{file:?}"
        );
    }
}
