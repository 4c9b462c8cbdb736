//! Typed tables from `data/`, their ids and their validation.

/// Declares an area's files. A table is `Type: "name" = "path"`, and `unnamed` if players never
/// see its rows' names. A sheet is `STATIC: Type = "path"`.
macro_rules! data_files {
    (
        tables { $($def:ty: $name:literal = $path:literal $($unnamed:ident)?),* $(,)? }
        sheets { $($sheet:ident: $sheet_type:ty = $sheet_path:literal),* $(,)? }
    ) => {
        $(impl $crate::rules::content::Def for $def {
            fn table() -> &'static $crate::rules::content::Table<Self> {
                static TABLE: $crate::rules::content::Table<$def> = $crate::rules::content::Table::new(
                    $name,
                    $path,
                    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $path)),
                    stringify!($($unnamed)?).is_empty(),
                );
                &TABLE
            }

            fn id(&self) -> $crate::rules::content::Id<Self> {
                self.id
            }
        })*
        $(pub static $sheet: $crate::rules::content::Sheet<$sheet_type> = $crate::rules::content::Sheet::new(
            $sheet_path,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $sheet_path)),
        );)*
        pub(in crate::rules::content) fn files() -> Vec<&'static dyn $crate::rules::content::DataFile> {
            vec![$(<$def as $crate::rules::content::Def>::table(),)* $(&$sheet,)*]
        }
    };
}

pub mod company;
pub mod duel;
pub mod road_event;
pub mod run;
pub mod siege;
pub mod skirmish;
mod table;
pub mod walker;

pub use table::{DataFile, Def, Id, Sheet, Source, Table, Validate};

fn files() -> Vec<&'static dyn DataFile> {
    [
        company::files(),
        skirmish::files(),
        run::files(),
        road_event::files(),
        duel::files(),
        siege::files(),
        walker::files(),
    ]
    .concat()
}

/// Loads every file through `read`, which gets its path and built-in text, and validates the whole.
/// Content is loaded once in a process, so another `data/` folder must be given before any use.
pub fn load(read: &dyn Fn(&str, &'static str) -> Result<String, String>) -> Result<Vec<&'static Source>, String> {
    let files = files();
    let sources: Vec<&Source> = files.iter().map(|file| file.source()).collect();
    sources.iter().try_for_each(|source| source.load(read(source.path, source.built_in)?))?;
    files.iter().try_for_each(|file| file.parse())?;
    files.iter().try_for_each(|file| file.validate())?;
    Ok(sources)
}

/// The id of a built-in row that a test names.
#[cfg(test)]
pub fn id<T: Def>(name: &str) -> Id<T> {
    name.parse().unwrap()
}
