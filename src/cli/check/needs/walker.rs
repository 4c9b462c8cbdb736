//! Describes every row of the Walker, as the screens do.

use super::list::Needs;
use crate::rules::content::achievement::{AchievementDef, PageDef};
use crate::rules::content::walker::{AscendancyDef, FactionDef, QuestDef, TIERS, TreeNodeDef, UpgradeDef};
use crate::text::describe::{career, walker};
use crate::text::word;

pub fn add_all(needs: &mut Needs) {
    needs.add_table::<FactionDef>(|faction| {
        let ranks = (0..TIERS).map(|tier| walker::rank(faction, tier));
        let perks = faction.def().perks.iter().map(|perks| walker::effects(perks));
        ranks.chain(perks).chain([word("creed", faction.as_str())]).collect()
    });
    needs.add_table::<AchievementDef>(|achievement| vec![career::achievement(achievement)]);
    needs.add_table::<PageDef>(|page| vec![word("page_text", page.as_str())]);
    needs.add_table::<QuestDef>(|quest| vec![walker::quest(quest), walker::reward(quest)]);
    needs.add_table::<TreeNodeDef>(|node| vec![walker::tree_node_title(node), walker::tree_node(node)]);
    needs.add_table::<AscendancyDef>(|ascendancy| vec![walker::effects(&ascendancy.effects)]);
    needs.add_table::<UpgradeDef>(|upgrade| vec![walker::effects(&upgrade.effects)]);
}
