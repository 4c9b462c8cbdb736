//! Watching a run again. The stage plays it as ever, under a bar that takes all the taps.

use super::Action;
use super::stage::Stage;
use crate::rules::terms::Outcome;
use crate::rules::{Command, siege};
use crate::save::{Chapter, Lessons, Profile, Replay};
use crate::text::describe::road;
use crate::text::{tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Dialog, Plate, Rect, Ui, theme};

const BAR_HEIGHT: f32 = 72.0;
const WIDEST_BAR: f32 = 340.0;
const GAUGE: f32 = 5.0;
/// At 1×, between two commands of a battle, and for a page of the road.
const BEATS: [f32; 2] = [0.45, 1.3];
const FASTEST: u32 = 8;

pub struct Watcher {
    replay: Replay,
    stage: Option<Stage>,
    /// It has no lesson to take, and earns nothing.
    onlooker: Profile,
    speed: u32,
    is_paused: bool,
    is_listing_battles: bool,
    /// Since the last command was played out.
    waited: f32,
}

impl Watcher {
    pub fn new(replay: Replay) -> Watcher {
        let onlooker = Profile { lessons: Lessons::FINISHED, ..Profile::default() };
        Watcher { replay, stage: None, onlooker, speed: 1, is_paused: false, is_listing_battles: false, waited: 0.0 }
    }

    /// Returns whether the player left.
    pub fn draw(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) -> bool {
        ui.paused |= self.is_paused || self.is_listing_battles;
        ui.pace *= self.speed as f32;
        let is_running = !ui.paused && !self.replay.is_over();
        let (ticks, is_playing_out) = self.draw_stage(ui);
        if is_running {
            self.advance(ui, ticks, is_playing_out);
        }
        if self.is_listing_battles {
            self.is_listing_battles = !self.list_battles(ui);
            return false;
        }
        self.bar(ui, actions)
    }

    /// Returns the ticks that a siege's clock has let pass, and whether a command is still being played out.
    fn draw_stage(&mut self, ui: &mut Ui) -> (u32, bool) {
        let (view, mut wishes) = (self.replay.game().view(), Vec::new());
        let stage = Stage::current(&mut self.stage, &view);
        self.onlooker.settings.siege_speed = self.speed;
        stage.carry_on();
        stage.draw(ui, &view, &self.onlooker, 0, &mut wishes);
        let ticks = wishes.iter().find_map(|wish| match wish {
            Action::Command(Command::Siege(siege::Command::Wait { ticks })) => Some(*ticks),
            _ => None,
        });
        (ticks.unwrap_or(0), ui.take_busy() || stage.is_showing_a_moment())
    }

    fn advance(&mut self, ui: &mut Ui, ticks: u32, is_playing_out: bool) {
        ui.keep_animating();
        let view = self.replay.game().view();
        let is_fighting = view.battle.is_some() && view.battle_outcome().is_none();
        let beat = BEATS[usize::from(!is_fighting)];
        self.waited = if is_playing_out { 0.0 } else { self.waited + ui.seconds * ui.pace };
        if is_fighting && self.replay.game().tick() > 0 {
            self.run_siege(ui, ticks);
        } else if self.waited >= beat {
            self.step(ui);
        }
    }

    /// Each order is given in its own tick, and takes no time.
    fn run_siege(&mut self, ui: &mut Ui, mut ticks: u32) {
        let is_on = |replay: &Replay| !replay.is_over() && replay.game().siege().is_some_and(|it| it.outcome.is_none());
        while is_on(&self.replay) && (ticks > 0 || self.replay.ticks_to_wait() == 0) {
            ticks -= u32::from(self.replay.ticks_to_wait() > 0);
            self.step(ui);
        }
    }

    fn step(&mut self, ui: &mut Ui) {
        let events = self.replay.step();
        let view = self.replay.game().view();
        Stage::current(&mut self.stage, &view).show_events(ui, &view, &events);
        self.waited = 0.0;
    }

    fn bar(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) -> bool {
        ui.cover("replay", true);
        let mut screen = ui.viewport.rect;
        let mut bar = screen.cut_bottom(BAR_HEIGHT);
        if !ui.viewport.portrait {
            bar = bar.cut_right(WIDEST_BAR);
        }
        ui.leather(bar);
        let gauge = bar.cut_top(GAUGE);
        ui.fill(Rect { w: gauge.w * self.replay.percent() as f32 / 100.0, ..gauge }, 0.0, theme::GOLD);
        let mut row = bar.pad(space::GAP, 0.0).centered(bar.w, theme::MIN_CONTROL);
        let mut next = || {
            let place = row.cut_left(theme::MIN_CONTROL);
            row.cut_left(space::TIGHT);
            place
        };
        let left = ui.button(next(), Button::icon("stop-watching", "icon.close", tr!("replay.leave")));
        let (icon, label) = if self.is_paused { ("icon.play", "replay.play") } else { ("icon.pause", "replay.pause") };
        self.is_paused ^= ui.button(next(), Button::icon("pause-replay", icon, tr!(label)).shortcut('P'));
        let speed = Button::new("replay-speed", format!("{}×", self.speed)).shortcut('F').repeatable();
        if ui.button(next(), speed.labelled(tr!("replay.speed", speed = self.speed))) {
            self.speed = if self.speed == FASTEST { 1 } else { self.speed * 2 };
        }
        self.is_listing_battles =
            ui.button(next(), Button::icon("battles", "icon.flag", tr!("replay.battles")).shortcut('B'));
        let take_over = Button::new("take-over", tr!("replay.take_over")).color(theme::RED);
        if ui.button(row, take_over.refused(self.replay.is_over().then(|| tr!("replay.over")))) {
            actions.extend(self.replay.take_over().map(|practice| Action::Practise(Box::new(practice))));
        }
        left || ui.is_backing_out()
    }

    /// Returns whether it was closed.
    fn list_battles(&mut self, ui: &mut Ui) -> bool {
        let plates: Vec<_> =
            (0..).zip(&self.replay.chapters).map(|(index, it)| (index, self.plate(index, it))).collect();
        let mut chosen = None;
        let closed = Dialog::new("battles", tr!("replay.battles"))
            .show(ui, |ui, column| chosen = Plate::grid(ui, column, &plates));
        if let Some(chapter) = chosen {
            self.replay.jump_to(chapter);
            (self.stage, self.waited) = (None, 0.0);
        }
        closed || chosen.is_some()
    }

    fn plate(&self, index: usize, chapter: &Chapter) -> Plate {
        let (sprite, name) = (format!("node.{}", <&str>::from(chapter.kind)), word("battle", chapter.kind));
        let is_lost = chapter.outcome == Some(Outcome::Lost);
        Plate::new(
            format!("battle-{index}"),
            format!("{}. {name}", index + 1),
            sprite,
            super::common::wax(chapter.kind),
        )
        .tag(road::act(self.replay.game().setup().mode, chapter.act), theme::MUTED)
        .badge(is_lost.then_some("icon.skull").or(chapter.is_boss.then_some("icon.crown")))
        .selected(self.replay.chapter() == Some(index))
    }
}
