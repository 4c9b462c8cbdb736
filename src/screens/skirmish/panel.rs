//! The slip of paper that describes what is selected.

use super::dialogs::OpenDialog;
use super::field::Field;
use super::roster::{self, FACES_HEIGHT};
use super::selection::{Selection, can_talk};
use super::{SkirmishScreen, charms, drawing, forecast, forecast_card, looks, stakes};
use crate::rules::content::company::{Spell, Stat};
use crate::rules::skirmish::{Board, Command, Fighter, Intent, Plan, Refusal, Role, Team, Tile, TurnLeft, View};
use crate::screens::cards::item_card;
use crate::screens::company::hp_bar;
use crate::text::describe::{
    charm, company, effect, holding, join, passive, sentences, skirmish, skirmish_ground, skirmish_stakes,
};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Control, Look, Rect, Style, Ui, theme, vec2};

/// The width of the powers' badges on the briefing.
const POWERS_WIDTH: f32 = 56.0;
const PICTURE: f32 = 64.0;
/// A taller panel has room for the company's faces.
const SHORT: f32 = 80.0;
const SHOWN_STATS: [Stat; 6] = [Stat::Str, Stat::Mag, Stat::Spd, Stat::Def, Stat::Res, Stat::Mov];

impl SkirmishScreen {
    pub(super) fn panel(&mut self, ui: &mut Ui, rect: Rect, field: &Field, view: &View, selection: Selection) {
        let board = &*view.board;
        ui.note(rect);
        let inside = rect.pad(space::ROOMY, space::SNUG);
        let subject = if let Selection::Look(tile) = selection { board.at(tile) } else { selection.fighter(board) };
        let (label, open_dialog) = match (selection, subject) {
            (Selection::Aim(plan), _) => match self.forecasts.of(board, plan) {
                Some(sides) => {
                    forecast_card::draw(ui, rect, &sides);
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
            (Selection::Draw(stroke), _) => {
                let help = skirmish_ground::figure(board, stroke.figure);
                return draw_note(
                    ui,
                    inside,
                    &looks::figure_sprite(stroke.figure),
                    &drawing::prompt(board, stroke),
                    &help,
                );
            }
            (_, Some(fighter)) => {
                let intents = self.intents.get((), || board.intents());
                let intent = intents.iter().copied().find(|intent| intent.unit == fighter.id);
                draw_fighter(ui, inside, board, fighter, intent);
                (
                    format!("{}: {}", tr!("skirmish.details"), skirmish::fighter_name(fighter)),
                    OpenDialog::Fighter(fighter.id),
                )
            }
            (Selection::Look(tile), None) => return draw_tile(ui, inside, board, tile),
            _ => {
                let mut room = inside;
                // A wide window lists the company under the panel, so it has room here for the foes.
                if !ui.viewport.portrait {
                    roster::draw_foes(ui, room.cut_bottom(FACES_HEIGHT), self.animation.board());
                } else if room.h > SHORT {
                    self.faces(ui, room.cut_bottom(FACES_HEIGHT), field, board);
                }
                return self.briefing(ui, room);
            }
        };
        ui.sprite_with("icon.info", Rect::square(rect.at(1.0, 0.0) + vec2(-14.0, 14.0), 16.0), Look::PLAIN.faded(0.7));
        if ui.control(Control::new("details", label, rect).shortcut('I')) {
            self.open_dialog = Some(open_dialog);
        }
    }

    /// The goal, what is most pressing, and the powers that act.
    fn briefing(&mut self, ui: &mut Ui, mut rect: Rect) {
        let board = self.animation.board();
        let powers: Vec<_> = board.acting_powers().map(|(power, _)| power).collect();
        let mut is_tapped = false;
        if !powers.is_empty() {
            let room = rect.cut_right(POWERS_WIDTH);
            for (cell, power) in room.rows(powers.len(), 0.0).zip(&powers) {
                ui.sprite(&power.key(), cell.inset(-space::HAIR));
            }
            let label = tr!("skirmish.powers", names = join(powers.into_iter().map(name), ", "));
            is_tapped = ui.control(Control::new("powers", label, room));
        }
        draw_briefing(ui, rect, board);
        if is_tapped {
            self.open_dialog = Some(OpenDialog::Goal);
        }
    }
}

/// A picture with a heading and a few lines beside it. Where room is short, the picture gives way.
fn draw_note(ui: &mut Ui, mut rect: Rect, sprite: &str, heading: &str, lines: &str) {
    let prose = Style::SMALL.size(14.0);
    let beside = rect.w - PICTURE - space::GAP;
    if ui.text_height(heading, ui.smallest(Style::NAME), beside) + ui.text_height(lines, ui.smallest(prose), beside)
        < rect.h
    {
        ui.sprite(sprite, rect.cut_left(PICTURE).inset(space::TIGHT));
        rect.cut_left(space::GAP);
    }
    let wanted = ui.text_height(heading, Style::NAME, rect.w) + ui.text_height(lines, prose, rect.w) + space::GAP;
    if wanted < rect.h {
        rect = rect.centered(rect.w, wanted);
        ui.text(rect.cut_top(ui.text_height(heading, Style::NAME, rect.w) + space::GAP), heading, Style::NAME);
        return ui.text(rect, lines, prose);
    }
    // The heading gets the room that it needs at its smallest, and a share of what is left over.
    let [least, rest] = [(heading, Style::NAME), (lines, Style::SMALL)]
        .map(|(text, style)| ui.text_height(text, ui.smallest(style), rect.w));
    ui.text(rect.cut_top(rect.h * least / (least + rest)), heading, Style::NAME);
    ui.text(rect, lines, prose);
}

fn draw_briefing(ui: &mut Ui, rect: Rect, board: &Board) {
    let next =
        board.arrivals.iter().map(|arrival| arrival.turn).min().map(|turn| tr!("skirmish.arrivals", turn = turn));
    let open_place = board.place.filter(|place| place.is_open());
    let hint = if ui.frame().busy {
        tr!("skirmish.hint.skip")
    } else if let Some(temptation) = board.open_temptation() {
        skirmish_stakes::temptation(board, temptation)
    } else if board.is_deploying() && board.brigand().is_none() {
        tr!("skirmish.hint.deploy")
    } else if let Some(place) = open_place {
        skirmish_ground::stake(board, place)
    } else {
        next.unwrap_or_else(|| tr!("skirmish.hint.select"))
    };
    let sprite = match board.open_temptation() {
        Some(temptation) => stakes::lure_sprite(temptation.lure),
        None => open_place.map_or("icon.flag".to_owned(), looks::place_sprite),
    };
    draw_note(ui, rect, &sprite, &word("skirmish.aim", board.goal), &hint);
}

fn draw_tile(ui: &mut Ui, rect: Rect, board: &Board, tile: Tile) {
    if let Some(place) = board.place.filter(|place| place.at == tile) {
        let stake = skirmish_ground::stake(board, place);
        return draw_note(ui, rect, &looks::place_sprite(place), &holding(place.holding), &stake);
    }
    if let Some(cargo) = board.cargo.filter(|cargo| cargo.at == tile) {
        let about = skirmish_stakes::cargo(board.goal, cargo);
        return draw_note(ui, rect, stakes::cargo_sprite(board.goal), &skirmish_stakes::cargo_name(board.goal), &about);
    }
    if let Some(temptation) = board.temptation.filter(|_| board.tempting_tile() == Some(tile)) {
        let card = super::briefing::temptation_card(board, temptation);
        return draw_note(ui, rect, &card.sprite, &card.title, &card.detail);
    }
    let terrain = board.map[tile];
    if let Some(overlay) = board.overlays_at(tile).last() {
        let lines = join([skirmish_ground::overlay(overlay), effect::terrain(terrain)], " ");
        return draw_note(ui, rect, looks::overlay_sprite(overlay.kind), &name(terrain), &lines);
    }
    let arrival = board.arrivals.iter().find(|arrival| arrival.fighter.at == tile);
    let news = [
        arrival.map(|arrival| tr!("skirmish.arrival", class = name(arrival.fighter.unit.class), turn = arrival.turn)),
        board.marked.contains(&tile).then(|| tr!("skirmish.marked")),
        (!board.sees(tile)).then(|| tr!("skirmish.fogged")),
    ];
    // A short panel has no room for both what the ground does and what it costs.
    let costs = if terrain.does.is_some() && rect.h <= SHORT { String::new() } else { effect::move_costs(terrain) };
    let news = news.into_iter().flatten().next().unwrap_or(costs);
    let sprite = crate::screens::common::terrain_sprite(terrain);
    draw_note(ui, rect, &sprite, &name(terrain), &join([effect::terrain(terrain), news], " "));
}

fn draw_support(ui: &mut Ui, rect: Rect, view: &View, plan: Plan) {
    let board = &*view.board;
    let [Some(user), Some(target)] = [plan.action.unit(), plan.action.target()].map(|id| board.fighter(id?)) else {
        return;
    };
    let Command::Staff { slot, .. } = plan.action else {
        let detail = match plan.action {
            Command::Assist { assist, .. } => sentences([passive::assist(assist)]),
            _ => String::new(),
        };
        return draw_note(ui, rect, &looks::sprite(target), &skirmish::command(view, plan.action), &detail);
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

fn draw_fighter(ui: &mut Ui, mut rect: Rect, board: &Board, fighter: &Fighter, intent: Option<Intent>) {
    let unit = &fighter.unit;
    let has_hint = rect.h > 100.0;
    let intent = intent.map(|intent| skirmish_stakes::intent(board, intent));
    if has_hint {
        rect = rect.centered(rect.w, 220.0);
        let can_visit = || board.check_from(fighter, fighter.at, &Command::Visit(fighter.id)).is_ok();
        let hint = match (fighter.team, fighter.turn_left) {
            (Team::Enemy, _) => match (board.open_temptation(), &intent) {
                (Some(open), _) if fighter.role == Role::Waver => skirmish_stakes::temptation(board, open),
                (_, Some(intent)) => intent.clone(),
                (_, None) => word("role", fighter.role),
            },
            _ if board.is_deploying() => tr!("skirmish.hint.deploy"),
            (_, TurnLeft::Fresh) if fighter.staff_slots().next().is_some() => tr!("skirmish.hint.heal"),
            (_, TurnLeft::Fresh) => tr!("skirmish.hint.act"),
            (_, TurnLeft::Moved(_)) if can_visit() && !board.can_claim(fighter.at) => tr!("skirmish.coach.visit"),
            (_, TurnLeft::Moved(_)) if can_talk(board, fighter) => tr!("skirmish.hint.talk"),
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
        Style::NAME,
    );
    hp_bar(ui, rect.cut_top(rect.h * 0.5).centered(rect.w, 18.0), unit, looks::team_color(fighter.team));
    let arms = unit.weapon().or(unit.items.first()).map(company::item_name);
    let ground = tr!("skirmish.stands_on", terrain = name(board.map[fighter.at]));
    match intent {
        Some(intent) if !has_hint => ui.text(rect, &intent, Style::SMALL),
        _ => ui.text(rect, &join(arms.into_iter().chain([ground]), " · "), Style::SMALL),
    }
}
