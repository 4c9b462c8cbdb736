use super::validate::Validate;
use crate::rules::content::Id;
use crate::rules::content::run::RunEffect;
use crate::rules::content::walker::*;
use crate::rules::require;

const FACTIONS: usize = 5;

impl Validate for FactionDef {
    fn validate(&self) -> Result<(), String> {
        require(FactionId::all().count() == FACTIONS, "there are exactly five factions")?;
        require(
            WalkerClassId::all().filter(|class| class.faction == self.id).count() == 1,
            "it needs exactly one class",
        )?;
        self.perks.iter().try_for_each(|perks| RunEffect::validate_all(perks))
    }
}

impl Validate for WalkerClassDef {
    fn validate(&self) -> Result<(), String> {
        require(self.stance_node().is_some(), "its starting cluster has no stance")?;
        let entry = Id::<GlossaryDef>::all().find(|entry| entry.as_str() == self.id.as_str());
        let entry = entry.ok_or("the glossary has no entry for it")?;
        let shares_name = Id::<GlossaryDef>::all().any(|other| other != entry && other.pl == entry.pl);
        require(!shares_name || entry.note.contains("rank"), "its glossary note must tell the class from the rank")
    }
}

impl Validate for GlossaryDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.pl.is_empty() && !self.en.is_empty(), "it needs a Polish and an English name")
    }
}

impl Validate for QuestDef {
    fn validate(&self) -> Result<(), String> {
        require(self.tier < TIERS && self.count > 0, "its tier or count is out of range")
    }
}

impl Validate for UpgradeDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.prices.is_empty() && !self.effects.is_empty(), "it needs a price and an effect")?;
        RunEffect::validate_all(&self.effects)
    }
}

impl Validate for WalkerRules {
    fn validate(&self) -> Result<(), String> {
        require(self.level_xp[0] > 0 && self.ascend_at <= self.top_level, "the levels are out of range")?;
        require(self.tiers[0] == 0 && self.tiers.is_sorted(), "the tiers must rise from 0")
    }
}

impl Validate for ClusterDef {}

impl Validate for TreeNodeDef {
    fn validate(&self) -> Result<(), String> {
        require(self.stance.is_some() || !self.gifts.is_empty(), "it gives nothing")?;
        require(self.neighbours().next().is_some() && !self.links.contains(&self.id), "it links to no other node")?;
        if self.kind == Kind::Keystone {
            require(self.quest.is_some() && !self.costs.is_empty(), "a keystone needs a quest and a drawback")?;
            require(self.neighbours().count() == 1, "no path may lead through a keystone")?;
        } else {
            require(self.quest.is_none() && self.rivals().next().is_none(), "only a keystone has a quest or a rival")?;
        }
        RunEffect::validate_all(&self.gifts).and(RunEffect::validate_all(&self.costs))
    }
}

impl Validate for AscendancyDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.effects.is_empty(), "it gives nothing").and(RunEffect::validate_all(&self.effects))
    }
}
