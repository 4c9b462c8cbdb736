//! The header, and the panel that describes what is selected.

use super::dialogs::OpenDialog;
use super::selection::Selection;
use super::{SkirmishScreen, charms, forecast, looks};
use crate::rules::content::company::{Spell, Stat};
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::skirmish::{Board, Command, Fighter, Plan, Refusal, Team, Tile, TurnLeft, View};
use crate::rules::terms::Goal;
use crate::screens::cards::item_card;
use crate::screens::company::hp_bar;
use crate::screens::{coach, common};
use crate::text::describe::{charm, company, effect, join, skirmish};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Control, Look, Rect, Style, Ui, theme, vec2};

const SHOWN_STATS: [Stat; 6] = [Stat::Str, Stat::Mag, Stat::Spd, Stat::Def, Stat::Res, Stat::Mov];

impl SkirmishScreen {
    pub(super) fn header(&mut self, ui: &mut Ui, mut rect: Rect, view: &View) {
        let board = self.animation.board();
        common::menu_button(ui, rect.cut_right(theme::HEADER));
        let rewinds = view.timeline.rewinds;
        let button = rect.cut_right(64.0).centered(64.0, theme::MIN_CONTROL);
        let rewind = Button::new("rewind", rewinds.to_string())
            .with_icon("icon.rewind")
            .labelled(tr!("skirmish.rewind.button", n = rewinds));
        if ui.button(button, rewind.color(theme::PURPLE).shortcut('R')) {
            self.open_dialog = Some(OpenDialog::Rewind(None));
        }
        let key = match board.goal {
            _ if board.is_deploying() => "skirmish.deploy",
            Goal::Survive => "skirmish.turn_of",
            _ => "skirmish.turn",
        };
        let title = tr!(key, turn = board.turn, last = SKIRMISH.survive_turns, goal = word("goal", board.goal));
        let has_charms = !view.board.pouch.charms.is_empty();
        if has_charms {
            let button = rect.cut_left(theme::HEADER).centered(theme::MIN_CONTROL, theme::MIN_CONTROL);
            let charms = Button::icon("charms", "icon.charm", tr!("charm.title")).color(theme::PURPLE).shortcut('C');
            if ui.button(button, charms) {
                self.open_dialog = Some(OpenDialog::Charms);
            }
        }
        coach::hint_button(ui, rect.cut_right(theme::MIN_CONTROL + 6.0));
        if ui.control(Control::new("goal", &title, rect.pad(space::TIGHT, space::HAIR))) {
            self.open_dialog = Some(OpenDialog::Goal);
        }
        if !has_charms && rect.w > 170.0 {
            ui.sprite("icon.flag", rect.cut_left(40.0).inset(space::GAP));
        }
        ui.text(rect.pad(space::HAIR, space::TIGHT), &title, Style::LABEL.size(18.0));
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, rect: Rect, view: &View, selection: Selection) {
        let board = &*view.board;
        ui.panel(rect);
        let inside = rect.pad(10.0, space::SNUG);
        let subject = if let Selection::Look(tile) = selection { board.at(tile) } else { selection.fighter(board) };
        let (label, open_dialog) = match (selection, subject) {
            (Selection::Aim(plan), _) => match self.forecasts.of(board, plan) {
                Some(sides) => {
                    forecast::draw(ui, rect, &sides);
                    (join(sides.iter().map(forecast::FighterForecast::label), ". "), OpenDialog::Forecast(plan))
                }
                None => return draw_support(ui, inside, view, plan),
            },
            (Selection::Charm(cast), _) => {
                return draw_note(
                    ui,
                    inside,
                    &cast.charm.key(),
                    &charm::title(cast.charm),
                    &charms::forecast(board, cast),
                );
            }
            (_, Some(fighter)) => {
                draw_fighter(ui, inside, board, fighter);
                (
                    format!("{}: {}", tr!("skirmish.details"), skirmish::fighter_name(fighter)),
                    OpenDialog::Fighter(fighter.id),
                )
            }
            (Selection::Look(tile), None) => return draw_tile(ui, inside, board, tile),
            _ => return draw_briefing(ui, inside, self.animation.board()),
        };
        // A forecast has the foe's name in that corner, so there the mark sits on the panel's edge.
        let inset = if matches!(open_dialog, OpenDialog::Forecast(_)) { 2.0 } else { 13.0 };
        ui.sprite_with("icon.info", Rect::square(rect.at(1.0, 0.0) + vec2(-13.0, inset), 16.0), Look::PLAIN.faded(0.7));
        if ui.control(Control::new("details", label, rect).shortcut('I')) {
            self.open_dialog = Some(open_dialog);
        }
    }
}

/// A picture with a heading and a few lines: beside them, or over them where the panel is tall.
fn draw_note(ui: &mut Ui, mut rect: Rect, sprite: &str, heading: &str, lines: &str) {
    if rect.h > 200.0 {
        rect = rect.centered(rect.w, 230.0);
        ui.sprite(sprite, rect.cut_top(64.0));
        ui.text(rect.cut_top(56.0), heading, Style::LABEL.centered());
        return ui.text(rect, lines, Style::SMALL.size(14.0).centered());
    }
    if rect.h > 80.0 {
        ui.sprite(sprite, rect.cut_left(64.0).inset(space::SNUG));
        rect.cut_left(space::GAP);
        rect = rect.centered(rect.w, 124.0);
    }
    ui.text(rect.cut_top(rect.h * if lines.len() > heading.len() * 2 { 0.26 } else { 0.5 }), heading, Style::LABEL);
    ui.text(rect, lines, Style::SMALL.size(14.0));
}

fn draw_briefing(ui: &mut Ui, rect: Rect, board: &Board) {
    let next =
        board.arrivals.iter().map(|arrival| arrival.turn).min().map(|turn| tr!("skirmish.arrivals", turn = turn));
    let hint = if ui.frame().busy {
        tr!("skirmish.hint.skip")
    } else if board.is_deploying() {
        tr!("skirmish.hint.deploy")
    } else {
        next.unwrap_or_else(|| tr!("skirmish.hint.select"))
    };
    draw_note(ui, rect, "icon.flag", &skirmish::goal_help(board.goal), &hint);
}

fn draw_tile(ui: &mut Ui, rect: Rect, board: &Board, tile: Tile) {
    let terrain = board.map[tile];
    let arrival = board.arrivals.iter().find(|arrival| arrival.fighter.at == tile);
    let news = [
        arrival.map(|arrival| tr!("skirmish.arrival", class = name(arrival.fighter.unit.class), turn = arrival.turn)),
        board.marked.contains(&tile).then(|| tr!("skirmish.marked")),
        (!board.sees(tile)).then(|| tr!("skirmish.fogged")),
    ];
    let news = news.into_iter().flatten().next().unwrap_or_else(|| effect::move_costs(terrain));
    let sprite = crate::screens::common::terrain_sprite(terrain);
    draw_note(ui, rect, &sprite, &name(terrain), &join([effect::terrain(terrain), news], " "));
}

fn draw_support(ui: &mut Ui, rect: Rect, view: &View, plan: Plan) {
    let board = &*view.board;
    let [Some(user), Some(target)] = [plan.action.unit(), plan.action.target()].map(|id| board.fighter(id?)) else {
        return;
    };
    let Command::Staff { slot, .. } = plan.action else {
        return draw_note(ui, rect, &looks::sprite(target), &skirmish::command(view, plan.action), "");
    };
    let (item, who) = (&user.unit.items[slot], skirmish::fighter_name(target));
    let heading = match item.def.staff().map(|staff| staff.spell) {
        Some(Spell::Heal(power) | Spell::HealAll(power)) => {
            tr!(
                "skirmish.forecast.heals",
                who = who,
                hp = target.unit.hp,
                after = target.unit.hp + board.healing(user, power, target)
            )
        }
        Some(Spell::Afflict(status, _, base)) => {
            tr!(
                "skirmish.forecast.afflicts",
                who = who,
                status = word("status", status),
                hit = board.staff_hit(user, base, target)
            )
        }
        _ => skirmish::command(view, plan.action),
    };
    let card = item_card(item, Some(&user.unit));
    draw_note(ui, rect, &card.sprite, &heading, &card.detail);
}

fn draw_fighter(ui: &mut Ui, mut rect: Rect, board: &Board, fighter: &Fighter) {
    let unit = &fighter.unit;
    if rect.h > 100.0 {
        rect = rect.centered(rect.w, 220.0);
        let hint = match (fighter.team, fighter.turn_left) {
            (Team::Enemy, _) => word("role", fighter.role),
            _ if board.is_deploying() => tr!("skirmish.hint.deploy"),
            (_, TurnLeft::Fresh) if fighter.staff_slots().next().is_some() => tr!("skirmish.hint.heal"),
            (_, TurnLeft::Fresh) => tr!("skirmish.hint.act"),
            (_, TurnLeft::Moved(_)) => tr!("skirmish.hint.moved"),
            (_, TurnLeft::Withdrawing(_)) => tr!("skirmish.hint.withdraw"),
            (_, TurnLeft::Spent) => skirmish::refusal(Refusal::Spent),
        };
        ui.text(rect.cut_bottom((rect.h * 0.23).max(30.0)), &hint, Style::SMALL.centered().color(theme::GOLD));
        let mut stats = board.stats(fighter);
        stats[Stat::Spd] = board.ratings(fighter).speed;
        for (mut cell, stat) in
            rect.cut_bottom((rect.h * 0.3).max(34.0)).columns(SHOWN_STATS.len(), 2.0).zip(SHOWN_STATS)
        {
            ui.text(
                cell.cut_top(cell.h * 0.45),
                &if stat == Stat::Spd { tr!("skirmish.attack_speed") } else { word("stat", stat) },
                Style::SMALL.size(12.0).centered(),
            );
            ui.text(cell, &stats[stat].to_string(), Style::LABEL.centered());
        }
    }
    ui.sprite_with(&looks::sprite(fighter), rect.cut_left(rect.h.min(76.0)), looks::look(fighter));
    rect = rect.centered(rect.w - space::GAP, 92.0);
    let mut title = rect.cut_top(rect.h * 0.33);
    title.cut_right(14.0);
    ui.text(
        title,
        &tr!("skirmish.name_level", name = skirmish::fighter_name(fighter), level = unit.level),
        Style::LABEL,
    );
    hp_bar(ui, rect.cut_top(rect.h * 0.5).centered(rect.w, 18.0), unit, looks::team_color(fighter.team));
    let arms = unit.weapon().or(unit.items.first()).map(company::item_name);
    ui.text(rect, &join(arms.into_iter().chain([name(board.map[fighter.at])]), " · "), Style::SMALL);
}
