//! Describes every row of the siege, as the screens do.

use super::list::Needs;
use crate::rules::charm::Pouch;
use crate::rules::content::Id;
use crate::rules::content::company::ClassDef;
use crate::rules::content::duel::{ElementDef, MaterialDef};
use crate::rules::content::run::{AffixDef, PowerDef, RegionDef};
use crate::rules::content::siege::{ArtifactDef, GuardianDef, MissionDef, PetDef, RaiderDef, TreasureDef, TwistDef};
use crate::rules::die::DieChange;
use crate::rules::holding::Ground;
use crate::rules::siege::Owner;
use crate::rules::terms::Act;
use crate::text::describe::{charm, siege};
use crate::text::word;
use strum::VariantArray;

pub fn add_all(needs: &mut Needs) {
    needs.add_table::<GuardianDef>(guardian);
    needs.add_table::<RaiderDef>(|raider| match raider.assault {
        Some(assault) => vec![siege::assault(assault), word("siege.harmed", assault.harm)],
        None => Vec::new(),
    });
    needs.add_table::<RaiderDef>(|raider| {
        raider.quirk.iter().flat_map(|&it| [siege::quirk_name(it), siege::quirk(it)]).collect()
    });
    needs.add_table::<AffixDef>(|affix| vec![siege::affix(affix)]);
    needs.add_table::<MissionDef>(|mission| vec![siege::mission(&mission)]);
    needs.add_table::<PetDef>(|pet| vec![siege::pet(&pet)]);
    needs.add_table::<TreasureDef>(|treasure| vec![siege::treasure(&treasure)]);
    needs.add_table::<ArtifactDef>(|artifact| vec![siege::perks(&artifact.perks)]);
    needs.add_table::<TwistDef>(|twist| vec![siege::perks(&twist.perks)]);
    needs.add_table::<RegionDef>(|region| vec![siege::ground(region), siege::fixture_name(Owner::Region(region))]);
    needs.add_table::<ClassDef>(|class| vec![siege::class_order(class)]);
    needs.add_table::<PowerDef>(|power| vec![siege::power(power)]);
    needs.add_table::<ElementDef>(|element| vec![siege::worn(DieChange::Element(element))]);
    needs.add_table::<MaterialDef>(|material| vec![siege::worn(DieChange::Material(material))]);
    needs.add("the ground held", || Ground::VARIANTS.iter().copied().map(siege::holding).collect());
    needs.add("the captains' bond", || vec![siege::bond()]);
}

fn guardian(guardian: Id<GuardianDef>) -> Vec<String> {
    let mut lines = vec![
        word("siege.tier", guardian.tier),
        siege::role(guardian),
        siege::skill_name(guardian),
        siege::tabled_strike(&guardian, &guardian.attack),
        siege::tabled_strike(&guardian, &guardian.skill),
        charm::uses(&Pouch::new(&[], Act::VARIANTS[0], &[]), guardian),
    ];
    lines.extend(guardian.aura.map(|aura| siege::aura(aura, 1)));
    lines.extend(guardian.talent.map(siege::talent));
    lines.extend(guardian.evolution.map(siege::feat));
    lines
}
