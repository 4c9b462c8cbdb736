//! The Walker, wherever it is shown: level, stances, ascendancies, and what a run brought home.

use super::Tab;
use crate::rules::content::walker::{Stance, WALKER, WalkerClassId};
use crate::rules::run::Run;
use crate::rules::terms::BattleKind;
use crate::rules::walker::{Command, Walker};
use crate::save::Profile;
use crate::screens::{Action, common};
use crate::text::describe::{pencil, walker as words};
use crate::text::{name, tr, word};
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Card, Color, Column, Plate, Rect, Style, Ui, theme};
use strum::VariantArray;

pub fn level_bar(ui: &mut Ui, column: &mut Column, walker: &Walker) {
    let level = walker.level();
    let (from, to) = (WALKER.xp_for(level), WALKER.xp_for(level + 1));
    let earned = if level == WALKER.top_level { to - from } else { walker.xp - from };
    let rect = column.take(24.0);
    let share = ui.tween_from("walker-xp", 0.0, earned as f32 / (to - from) as f32);
    ui.labelled_bar(rect, share, theme::PURPLE, &tr!("walker.level", level = level, xp = earned, of = to - from));
}

/// For the result screen.
pub fn homecoming(ui: &mut Ui, column: &mut Column, run: &Run, profile: &Profile, actions: &mut Vec<Action>) {
    let Some(past_run) = profile.career.past_run_of(run) else { return };
    if past_run.repeat {
        return Card::new("icon.calendar", tr!("share.title"), tr!("share.paid")).show(ui, column);
    }
    let detail =
        tr!(if past_run.levels > 0 { "walker.gained_points" } else { "walker.gained_none" }, n = past_run.levels);
    let sprite = common::walker_sprite(&profile.career.walker);
    Card::new(sprite, tr!("walker.gained_xp", n = run.progress.earnings.walker_xp), detail)
        .accent(theme::GOLD)
        .show(ui, column);
    level_bar(ui, column, &profile.career.walker);
    let spend = Button::new("spend", tr!("walker.spend", n = profile.career.walker.points())).with_icon("icon.tree");
    if profile.career.walker.points() > 0 && ui.button(column.take(theme::MIN_CONTROL), spend.color(theme::PURPLE)) {
        actions.push(Action::OpenHome(Tab::Tree));
    }
    for &quest in &past_run.quests {
        Card::new(quest.faction.key(), tr!("quests.done", name = name(quest)), words::reward(quest))
            .accent(theme::GOOD)
            .show(ui, column);
    }
}

/// The stances that have been reached, of which the next run takes one.
pub fn stances(ui: &mut Ui, column: &mut Column, walker: &Walker, actions: &mut Vec<Action>) {
    if walker.class.is_some() {
        column.heading(ui, &tr!("walker.stance"));
    }
    for &stance in Stance::VARIANTS.iter().filter(|&&stance| walker.has_reached(stance)) {
        let card = Card::new(stance_sprite(stance), word("stance", stance), words::stance(stance, None));
        if card.selected(walker.stance() == Some(stance)).offer(ui, column, format!("stance-{}", <&str>::from(stance)))
        {
            actions.push(Action::Walker(Command::TakeStance(stance)));
        }
    }
}

pub fn stance_sprite(stance: Stance) -> String {
    format!("stance.{}", <&str>::from(stance))
}

pub fn ascendancies(ui: &mut Ui, column: &mut Column, walker: &Walker, actions: &mut Vec<Action>) {
    column.heading(ui, &tr!("walker.ascendancy"));
    for ascendancy in walker.class.iter().flat_map(|class| class.ascendancies) {
        let command = Command::Ascend(ascendancy);
        let card = Card::new(ascendancy.key(), name(ascendancy), words::effects(&ascendancy.effects));
        let card = card
            .selected(walker.ascendancy() == Some(ascendancy))
            .refused(walker.check(command).err().map(words::refusal));
        actions.extend(
            card.offer(ui, column, format!("ascend-{}", ascendancy.as_str())).then_some(Action::Walker(command)),
        );
    }
}

/// For a Walker who has not met the choice on the road.
pub fn pick_class(ui: &mut Ui, mut page: Rect, chosen: &mut Option<WalkerClassId>, actions: &mut Vec<Action>) {
    let reason = chosen.is_none().then(|| tr!("road.choose_first"));
    let button = Button::new("take-class", tr!("road.class.pick")).color(theme::GREEN).refused(reason);
    let confirmed = ui.button(page.cut_bottom(theme::BUTTON_HEIGHT), button);
    actions.extend(chosen.filter(|_| confirmed).map(|class| Action::Walker(Command::Become(class))));
    page.cut_bottom(GAP);
    ui.scroll("classes", page, |ui, column| {
        let plate = |class: WalkerClassId| {
            let plate = Plate::new(class.as_str(), name(class), class.key(), Color::opaque(class.faction.color));
            let plate = plate.detail(common::class_card(class, None).detail).badge(Some(stance_sprite(class.stance())));
            (class, plate.selected(*chosen == Some(class)))
        };
        *chosen = Plate::grid(ui, column, &WalkerClassId::all().map(plate).collect::<Vec<_>>()).or(*chosen);
        match *chosen {
            Some(class) => show_class(ui, column, class),
            None => column.text(ui, &tr!("road.class.about"), Style::QUOTE.centered()),
        }
    });
}

/// Its stance, and what that stance's pencil does in each battle.
fn show_class(ui: &mut Ui, column: &mut Column, class: WalkerClassId) {
    let stance = class.stance();
    let title = format!("{} · {}", word("stance", stance), name(class.faction));
    Card::new(stance_sprite(stance), title, words::stance(stance, None)).show(ui, column);
    for &kind in BattleKind::VARIANTS {
        let sprite = format!("node.{}", <&str>::from(kind));
        Card::new(sprite, word("battle", kind), pencil::stroke(stance, kind)).show(ui, column);
    }
}
