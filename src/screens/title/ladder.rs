//! Choosing a rung and a starting company. Each shows only once there is a choice.

use crate::rules::career::{Career, Record};
use crate::rules::content::run::{CompanyId, Form};
use crate::rules::modifier::Modifier;
use crate::rules::setup::Setup;
use crate::rules::terms::{Difficulty, TOP_RUNG};
use crate::screens::run_rules;
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Column, Control, Plate, Rect, Style, Ui, theme};
use strum::VariantArray;

const COMPANIES_ACROSS: usize = 3;
const PORTRAIT: f32 = 56.0;
const RUNGS_HEIGHT: f32 = 16.0;

/// Returns the rung after any tap.
pub fn rungs(ui: &mut Ui, column: &mut Column, setup: Setup, record: Record) -> u8 {
    let named = difficulties(ui, column, setup.rung, record);
    if record.highest_win.is_none() {
        return setup.rung;
    }
    let stepped = stepper(ui, column.take(theme::MIN_CONTROL), setup.rung, record);
    run_rules::show_rungs(ui, column, setup);
    named.or(stepped).unwrap_or(setup.rung)
}

fn difficulties(ui: &mut Ui, column: &mut Column, rung: u8, record: Record) -> Option<u8> {
    let option = |&difficulty: &Difficulty| {
        let easier = Difficulty::VARIANTS[(difficulty as usize).saturating_sub(1)];
        let lock = (!record.open_rungs().contains(&difficulty.rung()))
            .then(|| tr!("title.locked", difficulty = word("difficulty", easier)));
        let control =
            Control::option(format!("difficulty-{}", <&str>::from(difficulty)), word("difficulty", difficulty));
        (difficulty, control.refused(lock))
    };
    let options = Difficulty::VARIANTS.iter().map(option).collect();
    ui.ringed(column.take(theme::MIN_CONTROL), Difficulty::at(rung), options).map(Difficulty::rung)
}

fn stepper(ui: &mut Ui, mut row: Rect, rung: u8, record: Record) -> Option<u8> {
    let open = record.open_rungs();
    let (lower, higher) = (open.iter().rfind(|&&it| it < rung), open.iter().find(|&&it| it > rung));
    let button = |id: &str, icon: &str, label: &str| Button::icon(id, icon, tr!(label)).repeatable();
    let why_not_up = tr!(if rung == TOP_RUNG { "ladder.top" } else { "ladder.win_first" });
    let down = button("rung-down", "icon.minus", "ladder.down").refused(lower.is_none().then(|| tr!("ladder.bottom")));
    let up = button("rung-up", "icon.plus", "ladder.up").refused(higher.is_none().then_some(why_not_up));
    let went_down = ui.button(row.cut_left(theme::MIN_CONTROL), down);
    let went_up = ui.button(row.cut_right(theme::MIN_CONTROL), up);
    row = row.pad(space::GAP, 0.0);
    draw_ladder(ui, row.cut_bottom(RUNGS_HEIGHT), rung, record);
    ui.text(row, &tr!("ladder.rung", n = rung), Style::NAME.centered());
    lower.filter(|_| went_down).or(higher.filter(|_| went_up)).copied()
}

/// It lies on its side. The rungs that were won are thick, and the chosen one is ringed.
fn draw_ladder(ui: &mut Ui, rect: Rect, chosen: u8, record: Record) {
    for height in [0.15, 0.85] {
        ui.line(rect.at(0.0, height), rect.at(1.0, height), 2.0, theme::WOOD);
    }
    for (place, rung) in rect.columns(usize::from(TOP_RUNG) + 1, 0.0).zip(0..) {
        let (width, color) = if record.highest_win >= Some(rung) { (4.0, theme::AMBER) } else { (1.5, theme::WOOD) };
        ui.line(place.at(0.5, 0.15), place.at(0.5, 0.85), width, color);
        if rung == chosen {
            ui.ring(place.center(), rect.h / 2.0, 2.5, theme::RED);
        }
    }
}

/// Returns the company after any tap.
pub fn companies(ui: &mut Ui, column: &mut Column, setup: Setup, career: &Career) -> CompanyId {
    let plate = |company: CompanyId| {
        let (id, chosen) = (format!("company-{}", company.as_str()), company == setup.company);
        let plate = Plate::new(id, name(company), &company.sprite, if chosen { theme::RED } else { theme::SLATE });
        (company, plate.badge(chosen.then_some("icon.check")).selected(chosen))
    };
    let plates: Vec<_> = career.companies().into_iter().map(plate).collect();
    if plates.len() < 2 {
        return setup.company;
    }
    column.heading(ui, &tr!(if setup.mode.has_company() { "ladder.company" } else { "ladder.kit" }));
    let mut chosen = setup.company;
    for row in plates.chunks(COMPANIES_ACROSS) {
        chosen = Plate::line(ui, column, row, COMPANIES_ACROSS, PORTRAIT).unwrap_or(chosen);
    }
    let rule =
        Some(Modifier::Company(setup.company, Form::of(setup.mode))).filter(|_| setup.company != CompanyId::usual());
    rule.and_then(|rule| run_rules::card(rule, setup.mode)).inspect(|card| card.show(ui, column));
    chosen
}
