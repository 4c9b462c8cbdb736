//! The tray when no guardian is chosen: the coming waves and a line of advice.

use super::looks::leader_sprite;
use super::orders::Orders;
use super::{friend, header};
use crate::rules::siege::{Field, Stack, View};
use crate::rules::terms::Seat;
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::scale::{radius, space};
use crate::ui::{Control, Rect, Style, Ui, theme, vec2};

const CAPTION_HEIGHT: f32 = 16.0;
const AFFIX_SIDE: f32 = 22.0;

/// Cuts the row for a tray's buttons off its foot.
pub fn cut_buttons(rect: &mut Rect) -> Rect {
    let row = rect.cut_bottom((rect.h * 0.42).clamp(46.0, 54.0));
    rect.cut_bottom(space::TIGHT);
    row
}

/// This wave's leader and the next one's. Returns the wave that was just tapped.
pub fn waves(ui: &mut Ui, rect: Rect, view: &View) -> Option<u32> {
    let shown = [(view.wave, "now", 'W'), (view.wave + 1, "next", 'N')];
    let mut tapped = None;
    for (mut rect, (wave, when, key)) in rect.columns(shown.len(), space::TIGHT).zip(shown) {
        if wave > view.waves {
            continue;
        }
        let title = tr!(format!("siege.{when}"), name = describe::leader(view, wave));
        let label = format!("{title}, {}", describe::raider_traits(view, view.leader_of(wave), wave));
        if ui.control(Control::new(format!("wave-{when}"), label, rect).shortcut(key)) {
            tapped = Some(wave);
        }
        ui.well(rect);
        ui.sprite(&leader_sprite(view, wave), Rect { h: rect.h * 0.8, ..rect });
        if let Some(affix) = view.affix_of(wave) {
            ui.sprite(&affix.key(), Rect::square(rect.at(1.0, 0.0) + vec2(-0.5, 0.5) * AFFIX_SIDE, AFFIX_SIDE));
        }
        let color = if view.leader_of(wave).boss { theme::BAD } else { theme::CREAM };
        ui.text(rect.cut_bottom(CAPTION_HEIGHT), &word("siege.when", when), Style::BADGE.color(color));
    }
    tapped
}

/// The stack that the Merge button takes: the first that the tracked recipe can spare.
pub fn ready_to_merge(field: &Field) -> Option<(usize, Stack)> {
    field.stacks().find(|&(cell, stack)| field.layout().can_merge(cell) && !field.merge_spoils_recipe(stack))
}

/// The most pressing thing: a boss's mark, a boss's health, or a line of advice.
pub fn advice(ui: &mut Ui, mut rect: Rect, orders: &Orders) {
    let view = orders.view;
    let threatened = orders.field().stacks().any(|(cell, _)| view.is_marked(orders.seat, cell));
    if threatened && let Some(ticks) = view.ticks_to_assault() {
        ui.fill(rect.pad(0.0, space::HAIR), radius::MEDIUM, theme::RED.darker(0.35));
        ui.keep_in_sight(rect);
        ui.sprite("icon.warning", rect.cut_left(rect.h).inset(space::SNUG));
        let warning = tr!("siege.hint.dodge", time = describe::clock(ticks));
        return ui.text(rect.pad(space::TIGHT, 0.0), &warning, Style::LABEL.size(14.0));
    }
    if view.players() == 2 {
        friend::draw_button(ui, rect.cut_right(theme::MIN_CONTROL), orders.presence);
    } else if !view.prologue {
        crate::screens::coach::hint_button(ui, rect.cut_right(theme::MIN_CONTROL));
    }
    rect = rect.pad(space::TIGHT, 0.0);
    if let Some(boss) = view.boss() {
        header::draw_boss_bar(ui, rect.cut_bottom(rect.h * 0.55).pad(0.0, space::HAIR), view, boss);
    }
    let advice = friend::notice(orders).unwrap_or_else(|| hint(view, orders.seat));
    ui.text(rect, &advice, Style::SMALL.color(theme::CREAM));
}

fn hint(view: &View, seat: Seat) -> String {
    let field = view.field(seat);
    if view.boss().is_some() {
        return tr!("siege.hint.boss");
    }
    if let Some((_, stack)) = ready_to_merge(field) {
        return tr!("siege.hint.merge", name = name(stack.guardian), n = stack.count);
    }
    match view.wave {
        _ if !view.has_begun(seat) => tr!("siege.hint.start", limit = view.raider_limit(), waves = view.waves),
        _ if !field.has_room() => tr!("siege.hint.full"),
        ..=3 => tr!("siege.hint.summon"),
        _ if field.tracked.is_none() => tr!("siege.hint.mythic"),
        _ => tr!("siege.hint.steady"),
    }
}
