//! The list of the files of `data/`.

use super::{Def, Sheet, Table};
use serde::de::DeserializeOwned;

/// Every table and sheet, as whichever trait the caller needs. One trait for all would bring `check` into the download.
/// They are checked in this order: maps rely on a force for every act, and the tree on a start for every class.
macro_rules! all_files {
    () => {{
        use $crate::rules::content::{achievement, company, duel, road_event, roadside, run, siege, skirmish, walker};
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
    }};
}
pub(super) use all_files;

/// A file that is parsed when it is first used, unless it has been read before.
pub trait Unread {
    fn read(&self);
}

impl<T: Def> Unread for Table<T> {
    fn read(&self) {
        self.rows();
    }
}

impl<T: DeserializeOwned> Unread for Sheet<T> {
    fn read(&self) {
        let _: &T = self;
    }
}

pub fn unread() -> Vec<&'static dyn Unread> {
    all_files!()
}
