//! Pieces that several screens share.

use super::Action;
use crate::rules::code;
use crate::rules::content::Id;
use crate::rules::content::run::RegionDef;
use crate::rules::content::skirmish::{SKIRMISH, TerrainId};
use crate::rules::content::walker::WalkerClassId;
use crate::rules::run::Run;
use crate::rules::setup::Setup;
use crate::rules::terms::{BattleKind, Mode};
use crate::rules::walker::Walker;
use crate::text::describe::{join, pencil, walker};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Card, Color, Column, Rect, Style, Ui, theme};
use strum::VariantArray;

const SHARE_BUTTON: f32 = 132.0;

/// Opens the menu, which `Screens` draws. It takes the middle of `rect`.
pub fn menu_button(ui: &mut Ui, rect: Rect) {
    let button = Button::icon("menu", "icon.menu", tr!("menu.title"));
    ui.button(Rect::square(rect.center(), theme::MIN_CONTROL), button);
}

pub struct Scenery {
    pub ground: Color,
    /// The tint for `terrain.` sprites.
    pub foliage: Color,
    pub water: Color,
    pub backdrop: String,
}

impl Scenery {
    pub fn of(region: Id<RegionDef>) -> Scenery {
        Scenery {
            ground: Color::opaque(region.palette.ground),
            foliage: Color::opaque(region.palette.foliage),
            water: Color::opaque(region.palette.water),
            backdrop: format!("backdrop.{}", region.as_str()),
        }
    }
}

/// A fixed number from 0 to 1 for each pair, to scatter scenery without remembering it.
pub fn scatter(a: i32, b: i32) -> f32 {
    let mixed = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca6b).rotate_left(13);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d).wrapping_add(0x297a_2d39);
    ((mixed ^ mixed >> 13).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65536.0
}

/// A line of a list with a name on the left and its value on the right.
pub fn fact(ui: &mut Ui, column: &mut Column, name: &str, value: &str) {
    let (name_style, value_style) = (Style::BODY.color(theme::MUTED), Style::BODY.bold().right());
    let value_width = ui.text_width(value, value_style).min(column.width() * 0.6);
    let name_width = column.width() - value_width - space::GAP;
    let height = ui.text_height(name, name_style, name_width).max(ui.text_height(value, value_style, value_width));
    let mut row = column.take(height);
    ui.text(row.cut_left(name_width), name, name_style);
    ui.text(row.cut_right(value_width), value, value_style);
}

/// A row of buttons of which one is on. Returns the option that was just tapped.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, rect: Rect, current: T, options: Vec<(T, Button)>) -> Option<T> {
    let mut tapped = None;
    for (rect, (option, button)) in rect.columns(options.len(), space::GAP).zip(options) {
        let on = option == current;
        if ui.button(rect, button.selected(on).color(if on { theme::BLUE } else { theme::SLATE })) {
            tapped = Some(option);
        }
    }
    tapped
}

/// A Walker's class, with its faction, its stance, and what that stance's pencil does in each battle.
pub fn class_card(class: WalkerClassId, run: Option<&Run>) -> Card {
    let stance = format!("{}: {}", word("stance", class.stance()), walker::stance(class.stance(), run));
    let strokes = BattleKind::VARIANTS.iter().map(|&kind| {
        tr!("company.stroke_in", battle = word("card.battle", kind), what = pencil::stroke(class.stance(), kind))
    });
    let detail = join([stance].into_iter().chain(strokes), "\n");
    Card::new(class.key(), format!("{} · {}", name(class), name(class.faction)), detail)
}

/// A run's code, and the button that copies it.
pub fn share_row(ui: &mut Ui, column: &mut Column, setup: Setup, actions: &mut Vec<Action>) {
    let (mut row, code, style) = (column.take(theme::MIN_CONTROL), code::encode(setup), Style::LABEL.color(theme::SKY));
    let mut button = row.cut_right(SHARE_BUTTON);
    // A code is read out or typed, so a long one gets a line of its own and is never shrunk.
    if ui.text_width(&code, style) + space::GAP > row.w {
        row.w += button.w;
        button = column.take(theme::MIN_CONTROL);
    }
    ui.text(row, &code, style);
    let shared = ui.button(button, Button::new("share", tr!("share.copy")).with_icon("icon.export"));
    actions.extend(shared.then_some(Action::Share(setup)));
}

/// The same, with a warning if the code cannot carry all that the run set out with.
pub fn share_run(ui: &mut Ui, column: &mut Column, run: &Run, actions: &mut Vec<Action>) {
    share_row(ui, column, run.setup, actions);
    if !run.loadout.standard {
        column.text(ui, &tr!("share.own_loadout"), Style::SMALL);
    }
}

pub fn mode_sprite(mode: Mode) -> &'static str {
    match mode {
        Mode::Journey => "folk.walker",
        Mode::ShortRoad => "relic.milestone",
        Mode::WarRoad => "node.skirmish",
        Mode::DiceRoad => "node.duel",
        Mode::LanternRoad => "node.siege",
    }
}

/// Open ground and water are colours on a board, so a list shows what lies on them.
pub fn terrain_sprite(terrain: TerrainId) -> String {
    if terrain == SKIRMISH.ground { "terrain.flowers".to_owned() } else { terrain.key().replace("water", "ripple") }
}

/// The Walker's class, or a stranger until one is chosen.
pub fn walker_sprite(walker: &Walker) -> String {
    walker.class.map_or_else(|| "folk.walker".to_owned(), |class| class.key())
}

/// The colour of each battle's seal.
pub fn wax(kind: BattleKind) -> Color {
    [theme::RED, theme::BLUE, theme::AMBER.darker(0.14)][kind as usize]
}

/// The Walker as a run shows them: as their archetype where they walk alone with the dice.
pub fn walker_figure(run: &Run) -> String {
    if run.has_duels() && !run.has_company() { run.kit.archetype.key() } else { "folk.walker".to_owned() }
}
