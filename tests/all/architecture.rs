//! The rules of `docs/contributors/architecture.md`, held against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The code of each file under `src/FOLDER`, by its module path, less comments and tests.
fn sources(folder: &str) -> BTreeMap<String, String> {
    fn walk(path: PathBuf, found: &mut Vec<PathBuf>) {
        match fs::read_dir(&path) {
            _ if path.file_stem().is_some_and(|name| name == "tests") => {}
            Ok(entries) => entries.for_each(|entry| walk(entry.unwrap().path(), found)),
            Err(_) => found.push(path),
        }
    }
    let (root, mut paths) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new());
    walk(root.join(folder), &mut paths);
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("mod tests {").next().unwrap().lines();
        let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod");
        (parts.collect::<Vec<_>>().join("::"), code.join("\n"))
    };
    paths.into_iter().map(read).collect()
}

/// The first name of each path that follows `prefix` in `code`, with `{a, b::c}` giving `a` and `b`.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let paths = code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| path.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next())
}

#[test]
fn module_uses_only_those_above_it_in_the_manual() {
    let manual = include_str!("../../docs/contributors/architecture.md");
    let table = manual.split("## Modules").nth(1).unwrap().split("\n## ").next().unwrap();
    let rows = table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let order: Vec<_> = rows.collect();
    for (path, code) in sources("").iter().filter(|it| !["lib", "main"].contains(&&**it.0)) {
        let module = path.split("::").next().unwrap();
        let place = order.iter().position(|&it| it == module).expect(module);
        for used in names_after(code, "crate::") {
            assert!(!order[place + 1..].contains(&used), "{path} uses {used}");
        }
    }
}

#[test]
fn parts_of_the_app_and_its_screens_import_in_no_circle() {
    for parent in ["app", "app::screens"] {
        let mut uses = BTreeMap::<String, BTreeSet<String>>::new();
        for (path, code) in sources(&parent.replace("::", "/")) {
            let Some(inner) = path.strip_prefix(&format!("{parent}::")) else { continue };
            let (part, absolute) =
                (inner.split("::").next().unwrap(), format!("crate::{parent}::"));
            let siblings = names_after(&code, "super::").filter(|_| inner == part);
            let used = names_after(&code, &absolute).chain(siblings).filter(|&it| it != part);
            uses.entry(part.into()).or_default().extend(used.map(String::from));
        }
        let is_leaf = |uses: &BTreeMap<_, BTreeSet<_>>, part: &String| {
            uses[part].iter().all(|used| !uses.contains_key(used))
        };
        while let Some(leaf) = uses.keys().find(|part| is_leaf(&uses, part)).cloned() {
            uses.remove(&leaf);
        }
        assert!(uses.is_empty(), "{uses:#?}");
    }
}

#[test]
fn only_the_platform_and_the_hosts_name_the_system() {
    let system = [
        "std::fs",
        "std::thread",
        "std::env::var",
        "time::Instant",
        "SystemTime",
        "arboard",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        "metadata()",
        "canonicalize()",
    ];
    for (path, code) in sources("") {
        let module = path.split("::").next().unwrap();
        for name in system.iter().filter(|_| !["platform", "cli"].contains(&module)) {
            assert!(!code.contains(name), "{path} has {name}");
        }
        assert!(module == "desktop" || !code.contains("ggez"), "{path} names ggez");
    }
}
