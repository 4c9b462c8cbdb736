//! The duel: the foes in their scenery, the bearers on their dice, and a table with the score and the buttons.

mod arena;
mod banner;
mod bearers;
mod calls;
mod dialogs;
mod die;
mod drawing;
mod figures;
mod fire;
mod flourish;
mod foe;
mod gauge;
mod hands;
mod header;
mod icons;
mod layout;
mod order;
mod plate;
mod popup;
pub mod receipt;
mod replay;
mod scene;
mod sheets;
mod shelf;
mod side;
mod sketch;
mod sounds;
mod spot;
mod sum;
mod summary;
mod table;
mod tempo;
mod tray;

use super::aside::Log;
use super::spotlight::{BigMoment, Spotlight};
use crate::rules::content::duel::MarkEffect;
use crate::rules::duel::{Command, Event, Stroke, View};
use crate::rules::run::Run;
use crate::text::describe;
use crate::ui::{Column, Memo, Ui};
use layout::Layout;
use popup::Popup;
use replay::Replay;
use scene::{Preview, Scene, Tapped};
use sketch::Sketch;

pub struct DuelScreen {
    replay: Replay,
    spotlight: Spotlight,
    /// A critical mark fires often, and only the first stops the game.
    has_cut_in: bool,
    log: Log,
    popup: Option<Popup>,
    sketch: Option<Sketch>,
    /// For the replay's count of applied events, whether it is playing, and the stroke in hand.
    preview: Memo<(usize, bool, Option<Stroke>), Preview>,
}

impl DuelScreen {
    pub fn new(view: &View) -> DuelScreen {
        let mut log = Log::default();
        for (index, foe) in view.foes.iter().enumerate().rev().filter(|(_, foe)| foe.is_alive()) {
            for (place, quirk) in foe.quirks().enumerate() {
                let said = describe::duel::quirk(quirk, foe.scale, view.mode);
                log.add(icons::quirk_icon(foe, place), format!("{}: {said}", describe::duel::foe_name(view, index)));
            }
            let said = format!("{}: {}", describe::duel::foe_name(view, index), describe::duel::intent_of(view, foe));
            log.add(icons::intent_icon(foe.intent()).to_owned(), said);
        }
        DuelScreen {
            log,
            replay: Replay::new(view),
            spotlight: Spotlight::default(),
            has_cut_in: false,
            popup: None,
            sketch: None,
            preview: Memo::default(),
        }
    }

    /// Takes what a command did, to play it out. `view` is the state after it.
    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[&Event]) {
        let told: Vec<String> = events.iter().filter_map(|event| describe::duel::event(view, event)).collect();
        if !told.is_empty() {
            ui.announce(told.join(" "));
        }
        self.replay.queue(events);
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, view: &View, commands: &mut Vec<Command>) {
        let layout = Layout::new(ui, view);
        if !self.spotlight.is_showing() {
            self.play_on(ui, &layout);
        }
        let shown = self.replay.shown();
        let is_playing = self.replay.is_playing();
        debug_assert!(is_playing || shown == view, "the events did not lead the screen to the duel's view");
        let stroke = self.sketch.as_ref().map(|sketch| sketch.0.clone());
        let key = (self.replay.applied(), is_playing, stroke.clone());
        let preview = self.preview.get(key, || Preview::of(shown, is_playing, stroke));
        let view_drawn = preview.drawn.as_ref().unwrap_or(shown);
        let scene =
            Scene { view: view_drawn, replay: &self.replay, layout: &layout, sketch: self.sketch.as_ref(), preview };
        let mut tapped = Vec::new();
        arena::draw(ui, &scene, run, &mut tapped);
        ui.wood(layout.table);
        header::draw(ui, &scene, run.gold, &mut tapped);
        tray::draw(ui, &scene, &mut tapped);
        calls::draw(ui, &scene);
        side::draw(ui, &scene, &self.log);
        table::draw(ui, &scene, &mut tapped);
        if let Some(sketch) = scene.sketch {
            drawing::follow_the_finger(ui, &scene, sketch, &mut tapped);
            if ui.take_back() {
                tapped.push(Tapped::Sketch(None));
            }
        }
        for tap in tapped {
            match tap {
                Tapped::Do(command) => commands.push(command),
                Tapped::Open(popup) => self.popup = Some(popup),
                Tapped::Sketch(sketch) => self.sketch = sketch,
            }
        }
        self.popup.take_if(|popup| popup.draw(ui, view, commands));
        self.spotlight.draw(ui, run);
    }

    fn play_on(&mut self, ui: &mut Ui, layout: &Layout) {
        let was_climbing = self.replay.climb().is_some();
        let events = self.replay.advance(ui);
        // All the numbers of a skipped strike at once would be a blur.
        let was_skipped = was_climbing && !self.replay.is_playing();
        for event in &events {
            if !was_skipped {
                flourish::show(ui, layout, &self.replay, event);
            }
            if let Some(said) = describe::duel::event(self.replay.shown(), event) {
                self.log.add(icons::event_icon(event), said);
            }
            if let Some(moment) = self.moment_of(event, was_skipped) {
                self.spotlight.push(moment);
            }
        }
    }

    /// A death is never skipped.
    fn moment_of(&mut self, event: &Event, was_skipped: bool) -> Option<BigMoment> {
        let view = self.replay.shown();
        let person = |die: usize| view.bearers[die].map(|bearer| bearer.person);
        match *event {
            Event::Fell { die, .. } => {
                let mut survivors: Vec<_> = view.living_bearers().collect();
                survivors.sort_by_key(|&(other, _)| other.abs_diff(die));
                Some(BigMoment::Fall {
                    person: person(die)?,
                    survivors: survivors.iter().map(|(_, it)| it.person).collect(),
                })
            }
            _ if was_skipped => None,
            Event::LastStand { die, .. } => person(die).map(BigMoment::LastStand),
            Event::Marked { die, mark } if mark.effect == MarkEffect::Critical && !self.has_cut_in => {
                self.has_cut_in = true;
                person(die).map(BigMoment::Critical)
            }
            _ => None,
        }
    }

    /// Adds how the battle went to the dialog that ends it.
    pub fn summary(ui: &mut Ui, column: &mut Column, view: &View) {
        summary::show(ui, column, view);
    }
}
