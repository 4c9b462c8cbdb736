//! The factions: standing, perks, quests, and swearing to another.

use crate::rules::content::walker::{Deed, FactionId, QuestId, TIERS, WALKER, WalkerClassId};
use crate::rules::walker::{Command, Walker};
use crate::screens::Action;
use crate::text::describe::{join, walker as words};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Card, Color, Column, Dialog, Look, Plate, Rect, Style, Ui, theme, vec2};

#[derive(Default)]
pub struct FactionsTab {
    open: Option<FactionId>,
}

/// How near the Walker is to the top rank, from 0 to 1, and to the next in words.
fn standing(walker: &Walker, faction: FactionId) -> (f32, String) {
    let (tier, reputation) = (walker.tier(faction), walker.reputation(faction));
    let words = match WALKER.tiers.get(tier + 1) {
        Some(next) => tr!("factions.toward", rank = words::rank(faction, tier + 1), n = reputation, of = next),
        None => tr!("factions.top"),
    };
    (reputation as f32 / WALKER.tiers[TIERS - 1] as f32, words)
}

fn standing_bar(ui: &mut Ui, column: &mut Column, walker: &Walker, faction: FactionId) {
    let (rect, (share, words)) = (column.take(22.0), standing(walker, faction));
    ui.bar(rect, share, Color::opaque(faction.color).darker(0.25));
    ui.text(rect, &words, Style::BADGE);
}

/// One of its own stands for it.
fn member(faction: FactionId) -> String {
    WalkerClassId::all().find(|class| class.faction == faction).map_or(faction.key(), |class| class.key())
}

fn plate(walker: &Walker, faction: FactionId) -> Plate {
    let sworn = walker.allegiance() == Some(faction);
    let quests = QuestId::all().filter(|&quest| quest.faction == faction && walker.is_on(quest)).count();
    let rank = tr!("factions.standing", rank = words::rank(faction, walker.tier(faction)), n = quests);
    let (share, toward) = standing(walker, faction);
    Plate::new(faction.as_str(), name(faction), member(faction), Color::opaque(faction.color))
        .badge(Some(faction.key()))
        .tag(if sworn { tr!("factions.sworn") } else { String::new() }, theme::BAD)
        .detail(join([rank, toward], "\n"))
        .gauge(share)
        .selected(sworn)
}

fn quest_card(walker: &Walker, quest: QuestId) -> Card {
    let lock = if quest.sworn && walker.allegiance() != Some(quest.faction) {
        tr!("quests.sworn_only")
    } else {
        tr!("quests.from_rank", rank = words::rank(quest.faction, quest.tier))
    };
    let (done, on) = (walker.has_done(quest), walker.is_on(quest));
    let detail =
        join([words::quest(quest), words::reward(quest)].into_iter().chain((!done && !on).then_some(lock)), "\n");
    let sprite = if done {
        "icon.check"
    } else if on {
        deed_sprite(quest.deed)
    } else {
        "icon.lock"
    };
    let card = Card::new(sprite, name(quest), detail).tag(format!("{}/{}", walker.progress(quest), quest.count));
    card.accent(if done {
        theme::GOOD
    } else if on {
        theme::GOLD
    } else {
        theme::MUTED
    })
    .look(Look::PLAIN.scaled(0.85))
}

fn deed_sprite(deed: Deed) -> &'static str {
    match deed {
        Deed::Skirmishes => "node.skirmish",
        Deed::Duels => "node.duel",
        Deed::Sieges => "node.siege",
        Deed::Elites => "icon.skull",
        Deed::Bosses => "node.boss",
        Deed::CleanWins => "icon.shield",
        Deed::Steps => "icon.boot",
        Deed::Rewritten => "pencil.plain",
        Deed::Events => "node.event",
        Deed::Churches => "node.church",
        Deed::Purchases => "node.shop",
        Deed::Sales => "icon.gold",
        Deed::Forgings => "node.forge",
        Deed::Recruits => "node.recruit",
        Deed::Mythics => "icon.recipe",
        Deed::Hunts => "icon.hunt",
        Deed::Missions => "icon.mission",
        Deed::Charms => "icon.charm",
    }
}

impl FactionsTab {
    pub fn draw(&mut self, ui: &mut Ui, page: Rect, walker: &Walker, actions: &mut Vec<Action>) {
        ui.scroll("factions", page, |ui, column| {
            for faction in FactionId::all() {
                self.open = plate(walker, faction).offer(ui, column).then_some(faction).or(self.open);
            }
            column.text(ui, &tr!("factions.about"), Style::SMALL);
        });
        self.open.take_if(|&mut faction| details(ui, walker, faction, actions));
    }
}

/// Returns whether it was closed.
fn details(ui: &mut Ui, walker: &Walker, faction: FactionId, actions: &mut Vec<Action>) -> bool {
    let (command, sworn) = (Command::Swear(faction), walker.allegiance() == Some(faction));
    let swear = Button::new("swear", tr!("factions.swear"))
        .color(theme::PURPLE)
        .refused(walker.check(command).err().map(words::refusal));
    let dialog = (!sworn).then_some(swear).into_iter().fold(Dialog::new("faction", name(faction)), Dialog::button);
    let closed = dialog.show(ui, |ui, column| {
        let (rank, creed) = (words::rank(faction, walker.tier(faction)), word("creed", faction.as_str()));
        Card::new(member(faction), rank, creed).show_large(ui, column, Color::opaque(faction.color));
        standing_bar(ui, column, walker, faction);
        column.heading(ui, &tr!("factions.quests"));
        for quest in QuestId::all().filter(|quest| quest.faction == faction) {
            quest_card(walker, quest).show(ui, column);
            if walker.is_on(quest) && walker.progress(quest) > 0 {
                let bar = column.take(space::GAP).shift(vec2(0.0, -space::TIGHT));
                ui.bar(bar, walker.progress(quest) as f32 / quest.count as f32, theme::GOLD);
            }
        }
        column.heading(ui, &tr!("factions.perks"));
        for (tier, perks) in faction.perks.iter().enumerate().filter(|(_, perks)| !perks.is_empty()) {
            let held = sworn && tier <= walker.tier(faction);
            let card = Card::new(
                if held { "icon.check" } else { "icon.lock" },
                words::rank(faction, tier),
                words::effects(perks),
            );
            card.accent(if held { theme::GOOD } else { theme::MUTED }).look(Look::PLAIN.scaled(0.75)).show(ui, column);
        }
    });
    if ui.tapped("swear") {
        ui.toast(tr!("factions.swore", name = name(faction)));
        actions.push(Action::Walker(command));
    }
    closed
}
