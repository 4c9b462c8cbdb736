//! Finds the languages: each folder of `data/text/` is one.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Language {
    /// The folder's name, such as `en` or `en-gb`.
    code: String,
    files: Vec<PathBuf>,
}

/// These are no part of the game's catalog of texts. The bundler puts the page's own into the page.
const APART: [&str; 3] = ["language.json", "causes.json", "page.json"];

/// English first, and then by code.
pub fn find_all(root: &Path) -> Vec<Language> {
    let mut languages: Vec<Language> =
        entries(root).iter().filter(|path| path.is_dir()).map(|path| read(path)).collect();
    languages.sort_by_key(|language| language.code != "en");
    languages
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.expect("a folder can be listed").path()).collect();
    paths.sort();
    paths
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read(folder: &Path) -> Language {
    let code = name_of(folder);
    let is_word = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_lowercase());
    assert!(code.split('-').all(is_word), "{}: name it by a code in small letters, such as en-gb", folder.display());
    assert!(folder.join("language.json").is_file(), "{} has no language.json", folder.display());
    let mut files = entries(folder);
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    Language { code, files }
}

/// Every character beyond ASCII that a language writes, in both cases.
pub fn characters(languages: &[Language]) -> BTreeSet<char> {
    let mut characters = BTreeSet::new();
    for file in languages.iter().flat_map(|language| &language.files) {
        let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        for character in text.chars().filter(|character| !character.is_ascii()) {
            characters.extend(character.to_lowercase().chain(character.to_uppercase()));
        }
    }
    characters
}

/// What `src/text/languages.rs` includes.
pub fn to_rust(languages: &[Language], embeds_packs: bool) -> String {
    let variants: String = languages.iter().map(Language::variant).collect();
    let folders: String = languages.iter().map(|language| language.folder(embeds_packs)).collect();
    let files: String = languages.iter().flat_map(Language::listing).collect();
    format!(
        "#[derive(Clone, Copy, Debug, Default, PartialEq, EnumString, IntoStaticStr, VariantArray)]
        pub enum Language {{ #[default] {variants} }}
        static FOLDERS: &[Folder] = &[{folders}];
        pub static FILES: &[(&str, &str)] = &[{files}];"
    )
}

impl Language {
    fn variant(&self) -> String {
        let name: String = self.code.split('-').map(|part| part[..1].to_uppercase() + &part[1..]).collect();
        format!("#[strum(serialize = {:?})] {name},\n", self.code)
    }

    fn file(&self, name: &str) -> Option<&PathBuf> {
        self.files.iter().find(|file| name_of(file) == name)
    }

    /// Within `OUT_DIR`. English is part of the game, and so not among the packs that a page fetches.
    pub fn pack_path(&self) -> String {
        if self.code == "en" { "english".to_owned() } else { format!("packs/{}", self.code) }
    }

    /// All its words, as one JSON object.
    pub fn pack(&self) -> String {
        let read = |file: &PathBuf| {
            let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
            text.lines().map(str::trim).collect::<String>()
        };
        let causes = self.file("causes.json").map_or("[]".to_owned(), read);
        let texts = self.files.iter().filter(|file| !APART.contains(&name_of(file).as_str()));
        format!(r#"{{"causes":{causes},"texts":[{}]}}"#, texts.map(read).collect::<Vec<_>>().join(","))
    }

    fn folder(&self, embeds_packs: bool) -> String {
        let about = self.include(self.file("language.json").expect("it was there when the folder was read"));
        if embeds_packs || self.code == "en" {
            let pack = format!(r#"include_str!(concat!(env!("OUT_DIR"), "/", {:?}))"#, self.pack_path());
            format!("Folder {{ about: {about}, pack: Some({pack}) }},\n")
        } else {
            format!("Folder {{ about: {about}, pack: None }},\n")
        }
    }

    fn listing(&self) -> impl Iterator<Item = String> {
        self.files.iter().map(|file| format!("({:?}, {}),\n", self.path(file), self.include(file)))
    }

    /// Within `data/`.
    fn path(&self, file: &Path) -> String {
        format!("text/{}/{}", self.code, name_of(file))
    }

    fn include(&self, file: &Path) -> String {
        format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", {:?}))"#, self.path(file))
    }
}
