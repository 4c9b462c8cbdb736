//! The buttons under the thumb, which change with the selection.

use super::SkirmishScreen;
use super::dialogs::OpenDialog;
use super::highlights::Highlights;
use super::questions;
use super::selection::{Selection, can_talk};
use crate::rules::content::company::{Chance, Spell};
use crate::rules::skirmish::combat::DEFENDER;
use crate::rules::skirmish::{Cast, Command, Fighter, Plan, TurnLeft, View};
use crate::text::describe::skirmish::refusal;
use crate::text::{tr, word};
use crate::ui::scale::space::{SNUG, TIGHT};
use crate::ui::{Button, Rect, Ui, theme};

/// The pencil's share of the row of buttons.
const PENCIL_SHARE: f32 = 0.215;
/// A narrower button shows only a picture.
const CAPTIONED: f32 = 64.0;

struct Orders<'a> {
    ui: &'a mut Ui,
    view: &'a View<'a>,
    commands: &'a mut Vec<Command>,
}

impl Orders<'_> {
    /// A button that gives one command, or says why it cannot.
    fn give(&mut self, rect: Rect, button: Button, command: Command) {
        let reason = self.view.check(&command).err().map(refusal);
        self.commands.extend(self.ui.button(rect, button.refused(reason)).then_some(command));
    }

    fn undo(&mut self, rect: Rect) {
        self.give(rect, Button::icon("undo", "icon.undo", tr!("undo")).shortcut('U').repeatable(), Command::Undo);
    }

    fn back(&mut self, rect: Rect) -> bool {
        self.ui.button(
            rect,
            if rect.w < CAPTIONED {
                Button::icon("back", "icon.back", tr!("back"))
            } else {
                Button::new("back", tr!("back"))
            },
        )
    }
}

/// The first button shrinks to a picture, to leave the other two their words.
fn beside_pencil(mut row: Rect) -> [Rect; 3] {
    let first = row.cut_left(theme::MIN_CONTROL);
    row.cut_left(TIGHT);
    let [second, third] = row.split([1.0, 1.3], TIGHT);
    [first, second, third]
}

impl SkirmishScreen {
    pub(super) fn orders(&mut self, ui: &mut Ui, mut row: Rect, view: &View, commands: &mut Vec<Command>) {
        let board = &*view.board;
        let is_aiming = matches!(self.selection, Selection::Aim(_) | Selection::Charm(_));
        let has_pencil = board.page.pencil.is_in_hand() && !board.is_deploying() && !is_aiming;
        if has_pencil {
            self.pencil_button(ui, row.cut_left((row.w * PENCIL_SHARE).max(CAPTIONED + SNUG)), board);
            row.cut_left(TIGHT);
        }
        let rects = if has_pencil { beside_pencil(row) } else { row.split([1.0, 1.15, 1.45], SNUG) };
        let mut orders = Orders { ui, view, commands };
        match (self.selection, self.selection.fighter(&view.board)) {
            (_, fighter) if view.board.is_deploying() => self.deployment_orders(&mut orders, rects, fighter),
            (Selection::Aim(plan), Some(fighter)) => self.aim_orders(&mut orders, rects, fighter, plan),
            (Selection::Draw(stroke), _) => orders.commands.extend(self.drawing_orders(orders.ui, row, view, stroke)),
            (Selection::Charm(cast), _) => self.charm_orders(&mut orders, rects, cast),
            (_, Some(fighter)) => self.unit_orders(&mut orders, rects, fighter),
            (_, None) => {
                orders.undo(rects[0]);
                self.danger_toggle(orders.ui, rects[1]);
                if orders.ui.button(
                    rects[2],
                    Button::new("end-turn", tr!("skirmish.end_turn")).color(theme::BLUE).shortcut('E'),
                ) {
                    self.selection = Selection::Nothing;
                    self.give_or_ask(&mut orders, Command::EndTurn);
                }
            }
        }
    }

    fn give_or_ask(&mut self, orders: &mut Orders, command: Command) {
        match questions::warning(&orders.view.board, command) {
            Some(_) => self.open_dialog = Some(OpenDialog::Question(command)),
            None => orders.commands.push(command),
        }
    }

    fn danger_toggle(&mut self, ui: &mut Ui, rect: Rect) {
        let button = Button::new("danger", tr!("skirmish.danger")).selected(self.shows_danger).shortcut('D');
        self.shows_danger ^=
            ui.button(rect, button.color(if self.shows_danger { theme::PURPLE } else { theme::SLATE }));
    }

    fn deployment_orders(&mut self, orders: &mut Orders, rects: [Rect; 3], fighter: Option<&Fighter>) {
        self.danger_toggle(orders.ui, rects[0]);
        let reason = match fighter.zip(orders.view.board.bench.first()) {
            Some((fighter, reserve)) => orders.view.check(&Command::Relieve(fighter.id, reserve.id)).err().map(refusal),
            None if orders.view.board.bench.is_empty() => Some(tr!("skirmish.no_reserve")),
            None => Some(tr!("skirmish.hint.select")),
        };
        if orders.ui.button(rects[1], Button::new("replace-unit", tr!("skirmish.replace")).refused(reason)) {
            self.open_dialog = fighter.map(|fighter| OpenDialog::Reserve(fighter.id));
        }
        if orders.ui.button(rects[2], Button::new("begin", tr!("skirmish.begin")).color(theme::GREEN).shortcut('E')) {
            self.give_or_ask(orders, Command::Begin);
        }
    }

    fn unit_orders(&mut self, orders: &mut Orders, rects: [Rect; 3], fighter: &Fighter) {
        if fighter.turn_left != TurnLeft::Fresh && orders.view.timeline.can_undo() {
            orders.undo(rects[0]);
        } else if orders.back(rects[0]) {
            self.selection = Selection::Nothing;
        }
        let mut actions = Button::new("actions", tr!("skirmish.items")).shortcut('S');
        if can_talk(&orders.view.board, fighter) {
            actions = actions.detail(tr!("skirmish.talk"));
        }
        if orders.ui.button(rects[1], actions) {
            self.open_dialog = Some(OpenDialog::Actions(fighter.id));
        }
        let mut wins =
            [Command::Seize(fighter.id), Command::Escape(fighter.id), Command::Visit(fighter.id)].into_iter();
        let (command, color) = wins
            .find(|command| orders.view.check(command).is_ok())
            .map_or((Command::Wait(fighter.id), theme::TEAL), |win| (win, theme::AMBER));
        let kind: &str = command.into();
        let caption = match command {
            Command::Visit(_) if orders.view.board.can_claim(fighter.at) => tr!("skirmish.take"),
            _ => word("skirmish", command),
        };
        orders.give(rects[2], Button::new(kind, caption).color(color).shortcut('W'), command);
    }

    fn charm_orders(&mut self, orders: &mut Orders, rects: [Rect; 3], cast: Cast) {
        if orders.back(rects[0]) {
            self.selection = Selection::Nothing;
        }
        self.danger_toggle(orders.ui, rects[1]);
        let (kills, _) = orders.view.board.kills_and_damage(cast);
        let button = Button::new("cast", tr!("charm.cast")).color(theme::PURPLE).shortcut('A');
        let button = if kills > 0 { button.detail(tr!("charm.kills", n = kills)) } else { button };
        orders.give(rects[2], button, Command::Charm(cast));
    }

    fn aim_orders(&mut self, orders: &mut Orders, rects: [Rect; 3], fighter: &Fighter, plan: Plan) {
        let board = &orders.view.board;
        let highlights = self.highlights.get(self.selection, || Highlights::of(board, self.selection));
        let has_choice = highlights.alternatives.iter().any(|other| other.action != plan.action);
        let confirm = match (self.forecasts.of(board, plan), plan.action) {
            (Some(sides), _) => {
                let button = Button::new("attack", tr!("skirmish.attack")).color(theme::RED);
                if sides[DEFENDER].death == Chance::CERTAIN { button.detail(tr!("skirmish.lethal")) } else { button }
            }
            (None, Command::Assist { assist, .. }) => {
                Button::new("support", word("assist", assist)).color(theme::GREEN)
            }
            (None, Command::Staff { slot, .. })
                if fighter.unit.items[slot].def.staff().is_some_and(|staff| matches!(staff.spell, Spell::Heal(_))) =>
            {
                Button::new("support", tr!("skirmish.heal")).color(theme::GREEN)
            }
            (None, Command::Talk { .. }) => Button::new("support", tr!("skirmish.talk")).color(theme::GREEN),
            (None, _) => Button::new("support", tr!("skirmish.cast")).color(theme::GREEN),
        };
        if orders.back(rects[0]) {
            self.selection = self.selection.back();
        }
        let change =
            Button::new("change", tr!("skirmish.weapon")).refused((!has_choice).then(|| tr!("skirmish.only_way")));
        if orders.ui.button(rects[1], change.shortcut('S')) {
            self.open_dialog = Some(OpenDialog::Weapons(plan));
        }
        if orders.ui.button(rects[2], confirm.shortcut('A')) {
            orders.commands.extend(plan.commands(fighter));
        }
    }
}
