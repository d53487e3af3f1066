//! What `docs/architecture.md` says of the source, checked against its imports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree, Visibility};

/// Each imports only from those before it. Names in one group know nothing of each other.
const LAYERS: [&[&str]; 10] = [
    &["logic", "search"],
    &["bridge", "wumpus"],
    &["graph", "sentences"],
    &["inference"],
    &["text"],
    &["formats"],
    &["course"],
    &["state"],
    &["cli", "host"],
    &["ui"],
];

type Name = Vec<String>;

#[derive(Default)]
struct Module {
    text: String,
    /// Every path that it names, as written.
    paths: Vec<Name>,
    exports: BTreeMap<String, Name>,
}

impl Module {
    fn add_tree(&mut self, mut path: Name, tree: &UseTree, is_export: bool) {
        let (ident, known_as) = match tree {
            UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.add_tree(path, &inner.tree, is_export);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|one| self.add_tree(path.clone(), one, is_export));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(name) => (&name.ident, &name.rename),
        };
        path.extend((ident != "self").then(|| ident.to_string()));
        if is_export {
            self.exports.insert(known_as.to_string(), path);
        } else {
            self.paths.push(path);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(Vec::new(), &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    // `pub(in crate::state)` imports nothing, and a module written inline is a test.
    fn visit_visibility(&mut self, _: &Visibility) {}
    fn visit_attribute(&mut self, _: &Attribute) {}
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

struct Source(BTreeMap<Name, Module>);

impl Source {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        source
    }

    fn add_folder(&mut self, folder: &Path, parent: &[String]) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let name = match path.file_stem().unwrap().to_str().unwrap() {
                "tests" | "fuzz" | "main" => continue,
                "mod" | "lib" => parent.to_vec(),
                stem => [parent, &[stem.into()]].concat(),
            };
            if path.is_dir() {
                self.add_folder(&path, &name);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.add(name, std::fs::read_to_string(path).unwrap());
            }
        }
    }

    fn add(&mut self, name: Name, text: String) {
        let mut module = Module::default();
        module.visit_file(&syn::parse_file(&text).unwrap());
        self.0.insert(name, Module { text, ..module });
    }

    /// The module that defines what `path` names in `from`. A re-export is followed.
    fn home(&self, from: &[String], path: &[String]) -> Name {
        let mut here = from.to_vec();
        for (index, part) in path.iter().enumerate() {
            let child = [&here[..], std::slice::from_ref(part)].concat();
            match part.as_str() {
                "crate" => here.clear(),
                "super" => _ = here.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => here = child,
                _ => match self.0[&here].exports.get(part).filter(|origin| origin.len() > 1) {
                    Some(origin) => {
                        return self.home(&here, &[origin, &path[index + 1..]].concat());
                    }
                    None => break,
                },
            }
        }
        here
    }

    fn imports(&self) -> BTreeSet<(Name, Name)> {
        let of = |(name, module): (&Name, &Module)| {
            Vec::from_iter(module.paths.iter().map(|path| (name.clone(), self.home(name, path))))
        };
        self.0.iter().flat_map(of).filter(|(from, to)| from != to).collect()
    }

    fn circles(&self) -> Vec<Vec<String>> {
        let imports = self.imports();
        let imported = |name: &Name| {
            Vec::from_iter(
                imports.iter().filter(|(from, _)| from == name).map(|(_, to)| to.clone()),
            )
        };
        let names = Vec::from_iter(self.0.keys().cloned());
        let groups = pathfinding::prelude::strongly_connected_components(&names, imported);
        let circles = groups.into_iter().filter(|group| group.len() > 1);
        circles.map(|group| group.iter().map(|name| name.join("/")).collect()).collect()
    }

    fn imports_against_the_layers(&self) -> Vec<String> {
        // The files at the top of `src` come before every layer.
        let layer = |name: &Name| LAYERS.iter().position(|layer| layer.contains(&&*name[0]));
        let is_against = |(from, to): &(Name, Name)| {
            !from.is_empty()
                && !to.is_empty()
                && from[0] != to[0]
                && layer(to).is_some_and(|imported| Some(imported) >= layer(from))
        };
        let against = self.imports().into_iter().filter(is_against);
        against.map(|(from, to)| format!("{} imports {}", from.join("/"), to.join("/"))).collect()
    }

    /// The files under `folder` that have a path with `part` in it.
    fn naming(&self, folder: &str, part: &str) -> Vec<String> {
        let names_it = |module: &Module| module.paths.iter().flatten().any(|one| one == part);
        self.under(folder).filter(|(_, module)| names_it(module)).map(|(name, _)| name).collect()
    }

    fn under(&self, folder: &str) -> impl Iterator<Item = (String, &Module)> {
        let named = self.0.iter().map(|(name, module)| (name.join("/"), module));
        named.filter(move |(name, _)| name.starts_with(folder))
    }
}

const NONE: [&str; 0] = [];

#[test]
fn layers_run_one_way_and_no_files_import_each_other() {
    let source = Source::read();
    assert_eq!(source.imports_against_the_layers(), NONE);
    assert_eq!(source.circles(), Vec::<Vec<String>>::new());
}

#[test]
fn a_circle_and_an_import_against_the_layers_are_found() {
    let mut source = Source::read();
    source.add(vec!["logic".into(), "clause".into()], "use crate::wumpus::working::Base;".into());
    assert_eq!(source.imports_against_the_layers(), ["logic/clause imports wumpus/working/base"]);
    assert!(source.circles().concat().contains(&"logic/clause".into()));
}

#[test]
fn each_part_is_kept_from_what_it_must_not_know() {
    let source = Source::read();
    assert_eq!(source.naming("wumpus/working", "Cave"), NONE);
    for (part, knowers) in [("yew", &["ui"][..]), ("web_sys", &["host", "ui"])] {
        let mut naming = source.naming("", part);
        assert!(!naming.is_empty());
        naming.retain(|name| !knowers.iter().any(|layer| name.starts_with(layer)));
        assert_eq!(naming, NONE, "{part}");
    }
    // A strict content policy refuses the attribute.
    let is_styled = |text: &str| text.contains("style={") || text.contains("style=\"");
    let styled = source.under("ui").filter(|(_, module)| is_styled(&module.text));
    assert_eq!(Vec::from_iter(styled.map(|(name, _)| name)), NONE);
}
