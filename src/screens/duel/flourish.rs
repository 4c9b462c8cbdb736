//! The words and sparks that an event throws up.

use super::die::element_color;
use super::icons::gain_color;
use super::layout::Layout;
use super::replay::{Actor, Replay};
use super::shelf;
use super::tempo::acts_after_the_blow;
use crate::rules::content::duel::{Gain, Hand, Timing};
use crate::rules::duel::{Event, Line, Source, View};
use crate::text::{self, describe, signed, tr};
use crate::ui::scale::space;
use crate::ui::{Color, Ui, Vec2, theme, vec2};

/// The sizes of what floats up.
const REMARK: f32 = 17.0;
const CALL: f32 = 22.0;
const BLOW: f32 = 32.0;
const STRIKE: f32 = 46.0;
const HUGE_STRIKE: f32 = 68.0;

pub fn show(ui: &mut Ui, layout: &Layout, replay: &Replay, event: &Event) {
    let view = replay.shown();
    let (walker, middle) = (layout.walker_chest(), layout.field.at(0.5, 0.55));
    let bearer = |die: usize| layout.slots[die].bearer.center();
    let told = || describe::duel::event(view, event).unwrap_or_default();
    match *event {
        Event::Rolled { .. } | Event::Undone | Event::Updated(_) | Event::LastStand { .. } => {}
        Event::Used(using) => {
            call(ui, using.die.map_or(layout.tray.center(), bearer), text::name(using.item), theme::GOLD)
        }
        Event::Cast(charm) => {
            call(ui, layout.guardian(view.guardians.len().min(2)), describe::siege::skill_name(charm), theme::SKY);
            ui.effects.burst(layout.foes[view.target].chest(), theme::SKY, 26, 110.0);
        }
        Event::Intercepted { .. } => call(ui, layout.guardian(0), tr!("duel.blocked"), theme::SKY),
        Event::Scored(line) => score(ui, layout, view, &line),
        Event::Marked { die, mark } => {
            if acts_after_the_blow(mark) || mark.effect.timing() == Timing::Tap {
                call(ui, bearer(die), text::name(mark), theme::GOLD);
            }
        }
        Event::Hit { foe, damage: damage @ 1.., absorbed, element: None } if replay.jolt(Actor::Company) > 0.0 => {
            strike(ui, layout, foe, damage, replay.is_ablaze());
            stopped(ui, layout.foes[foe].chest(), damage, absorbed);
        }
        Event::Hit { foe, damage, absorbed, element } => {
            blow(ui, layout.foes[foe].chest(), damage, absorbed, element.map_or(theme::GOLD, element_color));
        }
        Event::PhaseBroken { foe } => {
            ui.effects.float(layout.foes[foe].head(), tr!("duel.broken"), theme::CREAM, CALL);
            ui.effects.burst(layout.foes[foe].chest(), theme::PURPLE.lighter(0.4), 26, 110.0);
        }
        Event::Slain { foe } | Event::Rose { foe, .. } => {
            ui.effects.burst(layout.foes[foe].chest(), theme::CREAM, 22, 80.0)
        }
        Event::Attacked { damage, blocked, .. } => {
            ui.effects.shake(if damage > 0 { space::TIGHT } else { 0.0 });
            blow(ui, walker, damage, blocked, theme::BAD);
        }
        Event::Burned { hp } | Event::Paid { hp } => blow(ui, walker, hp, 0, theme::BAD),
        Event::Guarded { die, .. } => call(ui, bearer(die), tr!("duel.safe"), theme::SKY),
        Event::Wounded { die, damage, .. } => blow(ui, bearer(die), damage, 0, theme::BAD),
        Event::Fell { die, .. } => ui.effects.burst(bearer(die), theme::MUTED, 22, 60.0),
        Event::Mended { die, hp } => call(ui, die.map_or(walker, bearer), format!("{} ♥", signed(hp)), theme::GOOD),
        Event::Schemed { foe, scheme } => {
            ui.effects.float(layout.foes[foe].chest(), describe::duel::cry(scheme), theme::SKY, CALL)
        }
        Event::Grew => {
            for (spot, _) in layout.foes.iter().zip(&view.foes).filter(|(_, foe)| foe.is_alive()) {
                ui.effects.burst(spot.chest(), theme::RED, 10, 55.0);
            }
            ui.effects.float(middle, told(), theme::BAD, REMARK);
        }
        Event::Drew(_) => call(ui, layout.tray.at(0.5, 0.2), told(), theme::CREAM),
        Event::Sharpened | Event::StrokesErased => ui.effects.float(middle, told(), theme::CREAM, REMARK),
        Event::Spent { gold } => ui.effects.float(walker, format!("{} ¤", signed(-gold)), theme::GOLD, REMARK),
        Event::Erased { die, face } => call(ui, layout.slots[die].die.center(), format!("−⚄{face}"), theme::CREAM),
        Event::Broke(_) => call(ui, layout.shelf.center(), told(), theme::BAD),
        Event::Quirked { foe, quirk } => ui.effects.float(
            layout.foes[foe].head(),
            describe::duel::quirk_name(&view.foes[foe], quirk),
            theme::BAD,
            CALL,
        ),
        Event::Wielded(_) => call(ui, middle, told(), theme::BAD),
    }
}

fn call(ui: &mut Ui, at: Vec2, said: String, color: Color) {
    ui.effects.float(at, said, color, CALL);
    ui.effects.burst(at, color, 12, 50.0);
}

/// The company's own blow.
fn strike(ui: &mut Ui, layout: &Layout, foe: usize, damage: i32, is_huge: bool) {
    let spot = layout.foes[foe];
    let (size, reach) = if is_huge { (HUGE_STRIKE, space::ROOMY) } else { (STRIKE, space::TIGHT) };
    ui.effects.slash(
        spot.chest(),
        spot.height * size / STRIKE * 0.65,
        if is_huge { theme::ORANGE } else { theme::GOLD },
    );
    ui.effects.float(spot.chest(), format!("−{}", describe::siege::amount(damage.into())), theme::GOLD, size);
    ui.effects.burst(spot.chest(), theme::GOLD, size as usize / 2, 2.5 * size);
    ui.effects.shake(reach);
}

/// A star over whatever scores, and chips that fly from there to the sum.
fn score(ui: &mut Ui, layout: &Layout, view: &View, line: &Line) {
    let name = || describe::duel::source_name(line);
    let (at, named) = match line.source {
        Source::Hand(hand) if line.gain == Gain::Chips => return celebrate(ui, layout, hand),
        Source::Hand(_) => return,
        Source::Die(die) => (layout.slots[die].die.at(0.5, 1.0), None),
        Source::Mark { die, .. } => (layout.slots[die].bearer.at(0.5, -0.2), Some(name())),
        Source::Relic(relic) => {
            let slot = view.kit.relics.iter().position(|&owned| owned == relic).unwrap_or(0);
            (shelf::place_of(layout.shelf, view, slot).at(0.6, 0.95), None)
        }
        Source::Foe(foe) => (layout.foes[foe].chest(), None),
        Source::Status(_) | Source::Law(_) => (layout.foes[view.target].chest(), Some(name())),
        Source::Consumable(_) => (layout.shelf.at(0.85, 0.5), None),
        _ => (layout.tray.at(0.5, 0.0), Some(name())),
    };
    let Some(color) = gain_color(line.gain) else {
        let said = describe::duel::line(line);
        let color = if line.gain == Gain::Heal { theme::GOOD } else { theme::CREAM };
        return ui.effects.float(at, describe::join(named.into_iter().chain([said]), " "), color, CALL);
    };
    let [figure, unit] = describe::duel::in_short(line);
    // Plain chips are most of what is counted, and go without saying.
    let caption = named.or((line.gain != Gain::Chips).then_some(unit)).unwrap_or_default();
    ui.effects.fly(at, layout.plate_of(line.gain).center(), color);
    ui.effects.star(at, figure, caption, color);
}

/// A full house or better is called out, the louder the rarer it is.
fn celebrate(ui: &mut Ui, layout: &Layout, hand: Hand) {
    let Some(rank) = (hand as usize).checked_sub(Hand::FullHouse as usize) else { return };
    let at = layout.field.at(0.5, 0.45);
    ui.effects.float(at, text::word("hand", hand) + "!", theme::GOLD, 28.0 + rank as f32);
    ui.effects.burst(at, theme::GOLD, 24 + 6 * rank, 130.0 + 12.0 * rank as f32);
    layout.slots.iter().for_each(|slot| ui.effects.burst(slot.die.center(), theme::CREAM, 6, 46.0));
}

fn blow(ui: &mut Ui, at: Vec2, damage: i32, absorbed: i32, color: Color) {
    if damage > 0 {
        ui.effects.float(at, signed(-damage), color, BLOW);
        ui.effects.burst(at, color, 12, 60.0);
    }
    stopped(ui, at, damage, absorbed);
}

/// What a shield or a block took of a blow.
fn stopped(ui: &mut Ui, at: Vec2, damage: i32, absorbed: i32) {
    if absorbed > 0 {
        let said = if damage > 0 { format!("⛨ {absorbed}") } else { tr!("duel.blocked") };
        ui.effects.float(at + vec2(0.0, STRIKE), said, theme::SKY, REMARK);
    }
}
