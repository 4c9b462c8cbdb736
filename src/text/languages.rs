//! The languages. The build script lists the folders of `data/text/` as `Language`, English first, as `FOLDERS` in the
//! same order, and as `FILES`, which has the path and contents of every file for `check`.

use super::catalog::Catalog;
use super::grammar::Grammar;
use crate::rules::{from_json, from_text};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use std::sync::OnceLock;
use strum::{EnumString, IntoStaticStr, VariantArray};

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The contents of a language's files.
struct Folder {
    about: &'static str,
    /// Its words, unless the page has to fetch them.
    pack: Option<&'static str>,
}

struct Words {
    causes: Vec<[String; 2]>,
    catalog: Catalog,
}

impl Words {
    fn from_pack(pack: &str) -> Result<Words, String> {
        let mut pack: Value = serde_json::from_str(pack).map_err(|error| error.to_string())?;
        let mut catalog = Catalog::default();
        for file in pack["texts"].as_array_mut().into_iter().flatten() {
            catalog.add_tree("", file.take())?;
        }
        Ok(Words { causes: from_json(&pack["causes"])?, catalog })
    }
}

type ByLanguage<T> = [OnceLock<T>; Language::VARIANTS.len()];

static FETCHED: ByLanguage<String> = [const { OnceLock::new() }; _];

const VALID: &str = "the built-in text is valid";

impl Language {
    /// The first of a device's languages, such as `en-GB`, that the game has, with its country or without.
    pub fn first_of(tags: &[String]) -> Option<Language> {
        tags.iter().find_map(|tag| {
            let tag = tag.to_ascii_lowercase().replace('_', "-");
            tag.parse().ok().or_else(|| tag.split('-').next()?.parse().ok())
        })
    }

    /// Reads a saved choice. A language that this build lacks is no choice, so that the save still opens.
    pub fn if_known<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Language>, D::Error> {
        Ok(Option::<String>::deserialize(deserializer)?.and_then(|code| code.parse().ok()))
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        &self.grammar().name
    }

    pub(super) fn grammar(self) -> &'static Grammar {
        static GRAMMARS: ByLanguage<Grammar> = [const { OnceLock::new() }; _];
        GRAMMARS[self as usize].get_or_init(|| from_text(FOLDERS[self as usize].about).expect(VALID))
    }

    /// A page fetches each translation as a pack, and until that has come the game speaks English.
    pub fn has_arrived(self) -> bool {
        self.words().is_some()
    }

    /// It is parsed only if the player uses it.
    pub fn take_pack(self, pack: String) {
        FETCHED[self as usize].get_or_init(|| pack);
    }

    fn words(self) -> Option<&'static Words> {
        static WORDS: ByLanguage<Words> = [const { OnceLock::new() }; _];
        let pack = FOLDERS[self as usize].pack.or_else(|| FETCHED[self as usize].get().map(String::as_str))?;
        Some(WORDS[self as usize].get_or_init(|| Words::from_pack(pack).expect(VALID)))
    }

    pub(super) fn causes(self) -> &'static [[String; 2]] {
        self.words().map_or(&[], |words| &words.causes)
    }

    pub(super) fn catalog(self) -> &'static Catalog {
        &self.words().or_else(|| Language::En.words()).expect("English is built in").catalog
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::Settings;

    #[test]
    fn the_font_can_draw_every_text_name_and_cause() {
        for language in Language::VARIANTS {
            let texts = language.catalog().iter().map(|(_, text)| text);
            let causes = language.causes().iter().map(|[_, cause]| cause.as_str());
            for text in texts.chain(causes).chain([language.name()]) {
                assert_eq!(text.chars().find(|&character| !crate::art::font::can_draw(character)), None, "{text}");
            }
        }
    }

    /// A law with the name of a broken power would make it seem that the boss had kept it.
    #[test]
    fn no_law_has_the_name_of_a_power() {
        for language in Language::VARIANTS {
            let names = |prefix: &str| -> Vec<&str> {
                language.catalog().iter().filter(|(key, _)| key.starts_with(prefix)).map(|(_, text)| text).collect()
            };
            let (laws, powers) = (names("duel.law_name."), names("power."));
            assert!(!laws.is_empty() && !powers.is_empty());
            assert_eq!(laws.iter().find(|law| powers.contains(law)), None);
        }
    }

    /// Such a name may begin with a vowel, as "Axe" and "Archer" do. No face does.
    #[test]
    fn english_puts_no_a_before_a_name_that_is_filled_in() {
        for (key, text) in Language::En.catalog().iter() {
            assert!(!format!(" {}", text.to_lowercase().replace("{face}", "1")).contains(" a {"), "{key}: {text}");
        }
    }

    #[test]
    fn a_save_keeps_the_code_and_opens_without_the_language() {
        let saved = crate::rules::to_json(&Settings { language: Some(Language::Pl), ..Settings::default() });
        assert!(saved.contains(r#""language":"pl""#), "{saved}");
        assert_eq!(from_text::<Settings>(&saved).unwrap().language, Some(Language::Pl));
        assert_eq!(from_text(&saved.replace(r#""pl""#, r#""tlh""#)), Ok(Settings::default()));
    }
}
