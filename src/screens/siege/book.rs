//! The recipe book, and the buttons that open it and make a Mythic.

use super::focus::{Chapter, OpenDialog};
use super::orders::Orders;
use super::widgets::{badge, highlight, statue, tier_color, tool};
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Tier};
use crate::rules::siege::{Command, Field};
use crate::text::describe::{join, siege as describe};
use crate::text::{name, tr, word};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Button, Card, Color, Column, Control, Dialog, Look, Rect, Style, Ui, theme, vec2};
use std::cmp::Reverse;
use strum::VariantArray;

/// A recipe's card: its least width, and the heights of its picture, its name, its ingredients and its last words.
const CARD_WIDTH: f32 = 156.0;
const PICTURE: f32 = 96.0;
const NAME: f32 = 22.0;
const INGREDIENTS: f32 = 36.0;
const FOOT: f32 = 46.0;
/// The picture of a recipe in full.
const PORTRAIT: f32 = 150.0;
const MYTHIC_GROUND: Color = Color::hex(0xb8483c);
const MOST_NAMED: usize = 2;

fn is_whole(field: &Field, mythic: Id<GuardianDef>) -> bool {
    field.recipes.contains(&mythic) && field.has_ingredients(mythic)
}

fn progress(field: &Field, mythic: Id<GuardianDef>) -> String {
    format!("{}/{}", field.ingredients(mythic).filter(|(_, present)| *present).count(), mythic.recipe.len())
}

/// The book's button, which shows the tracked recipe, and Make beside it once that is whole.
pub fn draw_buttons(ui: &mut Ui, mut rect: Rect, orders: &mut Orders) {
    let (field, corner) = (orders.field(), rect.at(1.0, 0.0));
    let other_ready = field.recipes.iter().any(|&mythic| field.tracked != Some(mythic) && is_whole(field, mythic));
    let mut label = tr!("siege.book.title");
    if let Some(mythic) = field.tracked {
        label = format!("{label}, {} {}", name(mythic), progress(field, mythic));
    }
    if other_ready {
        label = format!("{label}, {}", tr!("siege.ready"));
    }
    let dress = |button: Button| button.labelled(label).color(theme::ORANGE).shortcut('B');
    match field.tracked {
        Some(mythic) if is_whole(field, mythic) => {
            let make = rect.cut_right(rect.w - theme::MIN_CONTROL - 3.0);
            rect.cut_right(3.0);
            if orders.view.has_witness(orders.seat, mythic) {
                highlight(ui, make);
            }
            ui.button(rect, dress(Button::icon("book", "icon.recipe", String::new())));
            let button = Button::new("craft", tr!("siege.book.make")).with_icon(&mythic.key()).color(theme::RED);
            let label = describe::command(orders.view, orders.seat, &Command::Craft);
            orders.button(ui, make, button.labelled(label).shortcut('K'), Command::Craft);
        }
        Some(mythic) => {
            ui.button(rect, dress(Button::new("book", String::new())));
            draw_ingredients(ui, Rect { h: rect.h - 4.0, ..rect }.pad(space::TIGHT, space::TIGHT), field, mythic);
        }
        None => {
            tool(ui, rect, dress(Button::new("book", String::new())), "icon.recipe", &tr!("siege.book.button"), None);
        }
    }
    if other_ready {
        let bob = ui.sway(0.7, 0.0);
        badge(ui, corner + vec2(-space::SNUG, space::HAIR + bob), space::GAP, "icon.star", theme::GREEN);
    }
}

/// Portraits in a row: ticked if they stand on the field, and grey if not.
fn draw_ingredients(ui: &mut Ui, rect: Rect, field: &Field, mythic: Id<GuardianDef>) {
    for (slot, (part, present)) in rect.columns(mythic.recipe.len(), 2.0).zip(field.ingredients(mythic)) {
        let color = tier_color(part.tier);
        ui.gradient(slot, radius::MEDIUM, theme::NIGHT, if present { color.darker(0.25) } else { theme::NIGHT });
        ui.outline(slot, radius::MEDIUM, 1.5, color);
        let look = if present { Look::PLAIN } else { Look { grey: 0.6, flash: 0.15, ..Look::PLAIN } };
        ui.sprite_with(&part.key(), Rect::square(slot.center(), slot.h.min(slot.w * 1.25)), look);
        if present {
            badge(ui, slot.at(1.0, 1.0) - 6.0, 6.5, "icon.check", theme::GREEN);
        }
    }
}

fn status(field: &Field, mythic: Id<GuardianDef>) -> String {
    match () {
        _ if !field.recipes.contains(&mythic) => tr!("siege.book.locked"),
        _ if is_whole(field, mythic) => tr!("siege.ready"),
        _ if field.tracked == Some(mythic) => tr!("siege.book.tracked", progress = progress(field, mythic)),
        _ => progress(field, mythic),
    }
}

fn chapter_of(mythic: Id<GuardianDef>) -> Chapter {
    match mythic.talent {
        None => Chapter::Might,
        Some(talent) if talent.is_of_the_purse() => Chapter::Purse,
        Some(_) => Chapter::Layout,
    }
}

/// What an unlocked recipe still lacks, once that is few enough to name.
fn missing(field: &Field, mythic: Id<GuardianDef>) -> Option<String> {
    let parts: Vec<_> = field.ingredients(mythic).filter(|(_, present)| !present).map(|(part, _)| name(part)).collect();
    let is_near = field.recipes.contains(&mythic) && (1..=MOST_NAMED).contains(&parts.len());
    is_near.then(|| tr!("siege.book.missing", parts = parts.join(", ")))
}

/// A chapter's recipes, nearest to whole first and the locked ones last. Returns the dialog that is open afterwards.
pub fn contents(ui: &mut Ui, field: &Field, chapter: Chapter) -> Option<OpenDialog> {
    let mut mythics = Tier::Mythic.guardians();
    mythics.extend(field.recipes.iter().filter(|mythic| mythic.witness.is_some()));
    mythics.retain(|&mythic| chapter == Chapter::All || chapter_of(mythic) == chapter);
    mythics.sort_by_cached_key(|&mythic| {
        let is_tracked = field.tracked == Some(mythic);
        Reverse((field.recipes.contains(&mythic), is_whole(field, mythic), is_tracked, field.readiness(mythic)))
    });
    let mut next = OpenDialog::Book(chapter);
    let closed = Dialog::new("siege-book", tr!("siege.book.title")).show(ui, |ui, column| {
        let tabs = column.take(theme::MIN_CONTROL).columns(Chapter::VARIANTS.len(), space::TIGHT);
        for (rect, &tab) in tabs.zip(Chapter::VARIANTS) {
            let button = Button::new(format!("chapter-{}", <&str>::from(tab)), word("siege.book.chapter", tab));
            let color = if tab == chapter { theme::BLUE } else { theme::SLATE };
            if ui.button(rect, button.selected(tab == chapter).color(color)) {
                next = OpenDialog::Book(tab);
            }
        }
        column.text(ui, &word("siege.book.about", chapter), Style::SMALL);
        let across = ((column.width() / CARD_WIDTH) as usize).max(1);
        for row in mythics.chunks(across) {
            let places = column.take(PICTURE + NAME + INGREDIENTS + FOOT).columns(across, space::GAP);
            for (rect, &mythic) in places.zip(row) {
                if offer_card(ui, rect, field, mythic) {
                    next = OpenDialog::Recipe(mythic, chapter);
                }
            }
        }
    });
    (!closed).then_some(next)
}

/// The Mythic in rays, with how near it is to whole.
fn draw_picture(ui: &mut Ui, rect: Rect, field: &Field, mythic: Id<GuardianDef>) {
    let (locked, whole) = (!field.recipes.contains(&mythic), is_whole(field, mythic));
    let ground = match chapter_of(mythic) {
        _ if locked => theme::SLATE,
        Chapter::Layout => theme::BLUE,
        Chapter::Purse => theme::TEAL,
        Chapter::All | Chapter::Might => MYTHIC_GROUND,
    };
    ui.sunburst(rect, ground);
    statue(ui, rect, mythic, Look { grey: f32::from(locked), ..Look::PLAIN });
    if locked {
        badge(ui, rect.at(1.0, 0.0) + vec2(-space::ROOMY, space::ROOMY), 10.0, "icon.lock", theme::SLATE);
    }
    let style = Style::LABEL.size(13.0).outlined().color(if whole { theme::GOOD } else { theme::CREAM });
    ui.text(rect.inset(space::TIGHT).cut_bottom(16.0), &status(field, mythic), style);
}

fn offer_card(ui: &mut Ui, rect: Rect, field: &Field, mythic: Id<GuardianDef>) -> bool {
    let (missing, status, tracked) = (missing(field, mythic), status(field, mythic), field.tracked == Some(mythic));
    ui.fill(rect, radius::MEDIUM, if tracked { theme::GOLD } else { theme::EDGE });
    let mut inside = rect.inset(if tracked { stroke::BOLD } else { stroke::PLAIN });
    draw_picture(ui, inside.cut_top(PICTURE), field, mythic);
    ui.fill(inside, radius::SMALL, theme::SLIP);
    inside = inside.pad(space::TIGHT, 0.0);
    ui.text(inside.cut_top(NAME), &name(mythic), Style::NAME.centered());
    let parts = inside.cut_top(INGREDIENTS);
    draw_ingredients(ui, parts.centered(INGREDIENTS * mythic.recipe.len() as f32, INGREDIENTS), field, mythic);
    ui.text(inside, &describe::role(mythic), Style::SMALL.centered());
    if let Some(witness) = mythic.witness {
        let corner = Rect::square(rect.at(0.0, 0.0) + INGREDIENTS * 0.7, INGREDIENTS);
        ui.medallion(corner, &witness.key(), Look::PLAIN, theme::ORANGE);
    }
    let label = join([name(mythic), missing.unwrap_or_default(), status], ", ");
    ui.control(Control::new(format!("recipe-{}", mythic.as_str()), label, rect).selected(tracked))
}

/// One recipe in full. Returns the dialog that is open afterwards.
pub fn recipe(ui: &mut Ui, orders: &mut Orders, mythic: Id<GuardianDef>, chapter: Chapter) -> Option<OpenDialog> {
    let (field, track) = (orders.field(), Command::Track { guardian: mythic });
    let refusal = orders.check(&track).err().map(describe::refusal);
    let closed = Dialog::new("siege-recipe", name(mythic))
        .button(Button::new("all-recipes", tr!("siege.book.all")).shortcut('B'))
        .button(Button::new("track", tr!("siege.book.track")).color(theme::GREEN).refused(refusal).shortcut('T'))
        .show(ui, |ui, column| {
            if let Some(witness) = mythic.witness {
                let is_there = orders.view.has_witness(orders.seat, mythic);
                let about =
                    tr!(if is_there { "friend.witness_there" } else { "friend.witness_missing" }, name = name(witness));
                Card::new(witness.key(), tr!("friend.witness"), about).show(ui, column);
            }
            describe_recipe(ui, column, field, mythic);
        });
    if ui.tapped("track") {
        orders.commands.push(track);
        return None;
    }
    (!closed).then_some(if ui.tapped("all-recipes") {
        OpenDialog::Book(chapter)
    } else {
        OpenDialog::Recipe(mythic, chapter)
    })
}

fn describe_recipe(ui: &mut Ui, column: &mut Column, field: &Field, mythic: Id<GuardianDef>) {
    column.text(ui, &describe::role(mythic), Style::QUOTE.centered());
    draw_picture(ui, column.take(PORTRAIT), field, mythic);
    let mut row = column.take(88.0).centered(80.0 * mythic.recipe.len() as f32, 88.0);
    for (rect, &part) in row.cut_bottom(32.0).columns(mythic.recipe.len(), 6.0).zip(&mythic.recipe) {
        // Only a word that is too long for its column may borrow from the next.
        let smallest = ui.smallest(Style::SMALL);
        let width = name(part).split(' ').map(|word| ui.text_width(word, smallest)).fold(rect.w, f32::max);
        ui.text(
            Rect::around(rect.center(), width, rect.h),
            &name(part),
            Style::SMALL.size(12.0).centered().color(tier_color(part.tier).lighter(0.3)),
        );
    }
    draw_ingredients(ui, row, field, mythic);
    super::inspector::show_talent(ui, column, mythic, None);
    let skill = tr!("siege.skill_title", name = describe::skill_name(mythic), mana = mythic.mana);
    Card::new(super::inspector::skill_icon(field, mythic), skill, describe::unplaced_skill(field, mythic))
        .show(ui, column);
    super::inspector::show_aura_and_feat(ui, column, mythic, 1, None);
}
