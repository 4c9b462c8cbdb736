//! The match's missions, a few to a page.

use super::widgets::{badge, base, gauge};
use crate::rules::content::siege::{Tally, Tier};
use crate::rules::siege::{Field, Mission};
use crate::text::describe::siege as describe;
use crate::text::{name, tr};
use crate::ui::scale::space;
use crate::ui::{Button, Dialog, Rect, Style, Ui, theme};

const PAGE: usize = 3;
const ROW: f32 = 72.0;
const SEAL: f32 = 60.0;

fn title(field: &Field) -> String {
    tr!("siege.missions.title", done = field.missions_done(), count = field.missions.len())
}

pub fn draw_button(ui: &mut Ui, rect: Rect, field: &Field) {
    ui.button(rect, Button::new("missions", String::new()).labelled(title(field)).shortcut('O'));
    let mut face = rect.centered(rect.w, 46.0).pad(space::HAIR, 3.0);
    ui.sprite("icon.mission", face.cut_top(23.0));
    ui.text(face.cut_top(14.0), &format!("{}/{}", field.missions_done(), field.missions.len()), Style::BADGE);
}

/// The nearest to done come first, and the done ones last. Returns the page that is open afterwards.
pub fn show(ui: &mut Ui, field: &Field, page: usize) -> Option<usize> {
    let mut missions = field.missions.clone();
    missions.sort_by_key(|&mission| (mission.done, -100 * field.progress(mission) / mission.def.count));
    let (pages, id) = (0..missions.len().div_ceil(PAGE), |page| format!("page-{}", page + 1));
    let tab = |(index, key): (usize, char)| {
        let button = Button::new(id(index), tr!("siege.missions.page", page = index + 1)).shortcut(key);
        button.selected(index == page).color(if index == page { theme::BLUE } else { theme::SLATE })
    };
    let dialog =
        pages.clone().zip('1'..='9').map(tab).fold(Dialog::new("siege-missions", title(field)), Dialog::button);
    let closed = dialog.show(ui, |ui, column| {
        for &mission in missions.iter().skip(page * PAGE).take(PAGE) {
            draw_row(ui, column.take(ROW * ui.text_scale), field, mission);
        }
    });
    (!closed).then(|| pages.into_iter().find(|&index| ui.tapped(&id(index))).unwrap_or(page))
}

fn emblem(tally: Tally) -> String {
    let sprite = match tally {
        Tally::CommonKinds => return base(Tier::Common),
        Tally::RareKinds => return base(Tier::Rare),
        Tally::EpicKinds => return base(Tier::Epic),
        Tally::LegendaryKinds => return base(Tier::Legendary),
        Tally::Summons => "siege.horn",
        Tally::Merges => "icon.merge",
        Tally::Sales | Tally::Coins => "icon.gold",
        Tally::LuckyWins | Tally::LuckyMisses | Tally::Stones => "icon.stone",
        Tally::Upgrades => "icon.anvil",
        Tally::Crafts => "icon.recipe",
        Tally::Hunts => "icon.hunt",
        Tally::Casts => "icon.spark",
        Tally::Stuns => "icon.stun",
        Tally::Kills => "icon.skull",
        Tally::Criticals => "icon.target",
        Tally::SwiftBosses => "icon.hourglass",
        Tally::Dodges => "icon.boot",
    };
    sprite.to_owned()
}

fn draw_row(ui: &mut Ui, rect: Rect, field: &Field, mission: Mission) {
    ui.well(rect);
    let mut task = rect.pad(space::SNUG, space::SNUG);
    let seal = task.cut_left(SEAL).centered(SEAL, SEAL);
    task.cut_left(space::SNUG);
    ui.seal(seal, if mission.done { theme::GREEN } else { theme::BLUE }, &emblem(mission.def.tally));
    let (mut top, bar) = (task.cut_top(21.0 * ui.text_scale), task.cut_bottom(17.0 * ui.text_scale));
    let reward = top.cut_right(68.0);
    if mission.done {
        badge(ui, seal.at(0.82, 0.82), 10.0, "icon.check", theme::GREEN);
    }
    ui.text(top, &name(mission.def), Style::NAME.color(if mission.done { theme::GOOD } else { theme::CREAM }));
    ui.text(reward, &format!("+{}", describe::price(mission.def.reward)), Style::LABEL.right().color(theme::GOLD));
    ui.text(task, &describe::mission(&mission.def), Style::SMALL);
    gauge(ui, bar, field.progress(mission), mission.def.count, if mission.done { theme::GREEN } else { theme::BLUE });
}
