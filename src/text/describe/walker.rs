//! The Walker in words.

use super::{effect, road, sentences};
use crate::rules::content::run::{Boon, RUN};
use crate::rules::content::walker::{FactionId, Kind, Stance, TalentId, WALKER};
use crate::rules::run::Run;
use crate::rules::walker::Refusal;
use crate::text::{name, tr};

pub fn refusal(refusal: Refusal) -> String {
    let named = match refusal {
        Refusal::Gated(region) => name(region),
        Refusal::NeedsQuest(quest) => name(quest),
        Refusal::Excluded(rival) => talent_name(rival),
        Refusal::TooFewSpent => WALKER.ascend_at.to_string(),
        _ => String::new(),
    };
    tr!(format!("walker.refusal.{}", <&str>::from(refusal)), name = named)
}

/// A small node goes by its cluster's name.
pub fn talent_name(talent: TalentId) -> String {
    if talent.kind == Kind::Small { name(talent.cluster) } else { name(talent) }
}

pub fn rank(faction: FactionId, tier: usize) -> String {
    tr!(format!("{}.{tier}", faction.as_str().replace("faction.", "rank.")))
}

pub fn boons(boons: &[Boon]) -> String {
    sentences(boons.iter().map(effect::boon))
}

/// With the numbers of a run, or with none the tabled ones.
pub fn stance(stance: Stance, run: Option<&Run>) -> String {
    let tabled = &RUN.stances;
    tr!(
        format!("stance_help.{}", <&str>::from(stance)),
        n = run.map_or(tabled.uses[stance as usize], |run| run.stance_uses(stance)),
        heal = run.map_or(tabled.accept_heal_percent, |run| run.stance_gain(tabled.accept_heal_percent)),
        growth = road::gold(run.map_or(tabled.seal_growth, Run::seal_growth)),
        price = road::gold(run.map_or(tabled.rewrite_price, Run::rewrite_price)),
        sale = road::gold(run.map_or(tabled.rewrite_sale, Run::rewrite_sale)),
    )
}
