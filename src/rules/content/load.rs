//! Puts a folder of content into use, and checks it. The browser never does, so none of this is in its download.

use super::check::{Check, Verdict};
use super::{
    Def, Id, Sheet, Source, Table, achievement, company, duel, road_event, roadside, run, siege, skirmish, walker,
};
use serde::de::DeserializeOwned;

/// Loads every file through `read`, which gets its path and built-in text, and validates the whole.
/// Content is loaded once in a process, so another `data/` folder must be given before any use.
pub fn load(read: &dyn Fn(&str, &'static str) -> Result<String, String>) -> Result<Vec<&'static Source>, String> {
    let files = files();
    let sources: Vec<&Source> = files.iter().map(|file| file.source()).collect();
    sources.iter().try_for_each(|source| source.load(read(source.path, source.built_in)?))?;
    files.iter().try_for_each(|file| file.parse())?;
    files.iter().try_for_each(|file| file.check())?;
    Ok(sources)
}

/// They are checked in this order: maps rely on a force for every act, and the tree on a start for every class.
fn files() -> Vec<&'static dyn DataFile> {
    vec![
        company::ClassDef::table(),
        company::PersonDef::table(),
        company::TitleDef::table(),
        company::SkillDef::table(),
        company::ArtDef::table(),
        company::ItemDef::table(),
        &company::COMPANY,
        skirmish::TerrainDef::table(),
        &skirmish::FORCES,
        skirmish::TemplateDef::table(),
        &skirmish::SKIRMISH,
        &skirmish::STROKES,
        &skirmish::POWER_FORMS,
        &skirmish::FELLOWSHIP,
        &skirmish::PLACES,
        &skirmish::STAKES,
        run::RegionDef::table(),
        run::PowerDef::table(),
        run::AffixDef::table(),
        &skirmish::AFFIX_FORMS,
        run::BossDef::table(),
        run::BlessingDef::table(),
        run::LootDef::table(),
        run::ShelfDef::table(),
        run::LieutenantDef::table(),
        &run::ROADS,
        &run::RUN,
        road_event::MemoryDef::table(),
        road_event::RoadEventDef::table(),
        duel::ArchetypeDef::table(),
        duel::RelicDef::table(),
        duel::ConsumableDef::table(),
        duel::ElementDef::table(),
        duel::ComboDef::table(),
        duel::MaterialDef::table(),
        duel::FoeDef::table(),
        duel::EncounterDef::table(),
        &duel::DUEL,
        duel::MarkDef::table(),
        &duel::CLASS_MARKS,
        &duel::FORMS,
        siege::GuardianDef::table(),
        siege::RaiderDef::table(),
        siege::MissionDef::table(),
        siege::PetDef::table(),
        siege::TreasureDef::table(),
        siege::ArtifactDef::table(),
        siege::TwistDef::table(),
        &siege::ECONOMY,
        &siege::CHARMS,
        &siege::WAVES,
        &siege::STROKES,
        &roadside::AFFIXES,
        &roadside::CAPTAINS,
        &roadside::ROADSIDE,
        &roadside::POWERS,
        walker::FactionDef::table(),
        walker::WalkerClassDef::table(),
        walker::GlossaryDef::table(),
        walker::QuestDef::table(),
        walker::ClusterDef::table(),
        walker::TreeNodeDef::table(),
        walker::AscendancyDef::table(),
        walker::UpgradeDef::table(),
        &walker::WALKER,
        run::RungDef::table(),
        &run::LADDER,
        run::CompanyDef::table(),
        run::ChallengeDef::table(),
        run::OmenDef::table(),
        achievement::PageDef::table(),
        achievement::AchievementDef::table(),
    ]
}

/// A file of `data/`, as `check` sees it.
trait DataFile {
    fn source(&self) -> &Source;
    fn parse(&self) -> Result<(), String>;
    /// Every file's `parse` comes first, so that ids can be followed.
    fn check(&self) -> Verdict;
}

impl<T: Def + Check> DataFile for Table<T> {
    fn source(&self) -> &Source {
        Table::source(self)
    }

    fn parse(&self) -> Result<(), String> {
        Table::parse(self)
    }

    fn check(&self) -> Verdict {
        for row in Id::<T>::all() {
            row.check().map_err(|cause| format!("{}: {:?}: {cause}", self.source().path, row.id()))?;
        }
        Ok(())
    }
}

impl<T: DeserializeOwned + Check> DataFile for Sheet<T> {
    fn source(&self) -> &Source {
        &self.source
    }

    fn parse(&self) -> Result<(), String> {
        Sheet::parse(self)
    }

    fn check(&self) -> Verdict {
        T::check(self).map_err(|cause| format!("{}: {cause}", self.source.path))
    }
}
