//! Which file imports which, with re-exports followed to the file that defines a name.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path as FilePath, PathBuf};

/// Such as `["rules", "run", "state"]`.
pub type Path = Vec<String>;
pub type Graph = BTreeMap<Path, BTreeSet<Path>>;

#[derive(Default)]
struct File {
    /// Every path that it names, but for those that it only re-exports.
    named: Vec<Path>,
    /// Those of its `use` lines, re-exports too.
    used: Vec<Path>,
}

fn module_of(file: &FilePath) -> Path {
    let file = file.with_extension("");
    let parts = file.iter().skip(1).map(|part| part.to_str().unwrap().to_owned());
    parts.filter(|part| part != "mod" && part != "main").collect()
}

fn is_colon(token: Option<&TokenTree>) -> bool {
    matches!(token, Some(TokenTree::Punct(mark)) if mark.as_char() == ':')
}

/// Reads `a::b` or `a::{b, c::d}` from the start of `tokens`. Returns how many it took.
fn read_path(tokens: &[TokenTree], mut path: Path, found: &mut Vec<Path>) -> usize {
    match tokens.first() {
        Some(TokenTree::Group(list)) if list.delimiter() == Delimiter::Brace => {
            let list: Vec<TokenTree> = list.stream().into_iter().collect();
            for item in list.split(|token| token.to_string() == ",") {
                read_path(item, path.clone(), found);
            }
            1
        }
        Some(TokenTree::Ident(name)) => {
            if name != "self" {
                path.push(name.to_string());
            }
            if is_colon(tokens.get(1)) && is_colon(tokens.get(2)) {
                return 3 + read_path(&tokens[3..], path, found);
            }
            found.push(path);
            1
        }
        _ => 0,
    }
}

fn read_file(tokens: TokenStream, file: &mut File) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let word = |index: Option<usize>| match index.map(|index| &tokens[index]) {
        Some(TokenTree::Ident(word)) => word.to_string(),
        _ => String::new(),
    };
    let mut at = 0;
    while at < tokens.len() {
        if let TokenTree::Group(group) = &tokens[at] {
            read_file(group.stream(), file);
            at += 1;
            continue;
        }
        let mut paths = Vec::new();
        let taken = read_path(&tokens[at..], Path::new(), &mut paths);
        paths.retain(|path| path.len() > 1);
        let is_use = word(at.checked_sub(1)) == "use";
        if is_use {
            file.used.extend(paths.iter().cloned());
        }
        if !is_use || word(at.checked_sub(2)) != "pub" {
            file.named.extend(paths);
        }
        at += taken.max(1);
    }
}

/// The file that defines what `path` names when it is read in `module`. `None` for what is not this crate's.
fn resolve(files: &BTreeMap<Path, File>, mut module: Path, path: &[String]) -> Option<Path> {
    for (index, name) in path.iter().enumerate() {
        let child = [&module[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            _ if files.contains_key(&child) => module = child,
            _ => {
                let import = files[&module].used.iter().find(|used| used.last() == Some(name) && used[0] != *name);
                return match import {
                    Some(import) => resolve(files, module, &[import, &path[index + 1..]].concat()),
                    None if index > 0 => Some(module),
                    None => None,
                };
            }
        }
    }
    Some(module)
}

pub fn between_files(sources: Vec<(PathBuf, String)>) -> Graph {
    let mut files = BTreeMap::<Path, File>::new();
    for (path, text) in sources {
        read_file(text.parse().unwrap(), files.entry(module_of(&path)).or_default());
    }
    let imports = |module: &Path, file: &File| {
        let others = file.named.iter().filter_map(|path| resolve(&files, module.clone(), path));
        others.filter(|other| other != module).collect()
    };
    files.iter().map(|(module, file)| (module.clone(), imports(module, file))).collect()
}

/// The imports between the files and folders that lie side by side, with each folder taken as one.
pub fn between_siblings(files: &Graph) -> Graph {
    let mut siblings = Graph::new();
    for (from, to) in files.iter().flat_map(|(from, imports)| imports.iter().map(move |to| (from, to))) {
        if let Some(fork) = from.iter().zip(to).position(|(ours, theirs)| ours != theirs) {
            siblings.entry(from[..=fork].to_vec()).or_default().insert(to[..=fork].to_vec());
        }
    }
    siblings
}

/// The shortest ring that `start` is in, as `a -> b -> a`.
pub fn ring_from(graph: &Graph, start: &Path) -> Option<String> {
    let mut ways = std::collections::VecDeque::from([vec![start]]);
    let mut seen = BTreeSet::new();
    while let Some(way) = ways.pop_front() {
        for next in graph.get(*way.last()?).into_iter().flatten().filter(|next| seen.insert(*next)) {
            let longer = [&way[..], &[next]].concat();
            if next == start {
                return Some(longer.iter().map(|path| path.join("/")).collect::<Vec<_>>().join(" -> "));
            }
            ways.push_back(longer);
        }
    }
    None
}
