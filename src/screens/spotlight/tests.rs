use super::*;
use crate::bots::Bot;
use crate::platform::Input;
use crate::rules::content::id;
use crate::rules::random::Rng;
use crate::rules::run;
use crate::rules::terms::Mode;
use crate::rules::{Game, setup::Setup};
use crate::seats;
use crate::text::{self, Language};
use crate::ui::{Viewport, vec2};
use std::collections::HashSet;

struct Bench {
    ui: Ui,
    run: Run,
    spotlight: Spotlight,
}

impl Bench {
    fn new(width: f32, height: f32) -> Bench {
        let run = Game::new(Setup::new(Mode::Journey, 1)).view().run.clone();
        Bench { ui: Ui::new(Viewport::new(vec2(width, height))), run, spotlight: Spotlight::default() }
    }

    fn show(&mut self, moment: BigMoment) {
        self.spotlight.push(moment);
        self.pass(0.0);
    }

    fn pass(&mut self, seconds: f32) {
        self.ui.pass(seconds, |ui| self.spotlight.draw(ui, &self.run));
    }

    fn tap(&mut self) {
        self.ui.feed(&Input::Activate("continue".to_owned()));
        self.pass(0.0);
    }
}

fn fall(person: &str, survivors: &[&str]) -> BigMoment {
    BigMoment::Fall { person: id(person), survivors: survivors.iter().map(|name| id(name)).collect() }
}

#[test]
fn a_cut_in_is_announced_and_passes_by_itself_or_at_a_tap() {
    let mut bench = Bench::new(390.0, 844.0);
    bench.show(BigMoment::Critical(id("wren")));
    assert_eq!(bench.ui.mirror().status, "CRITICAL! Wren: “I’ll want that back.”");
    bench.spotlight.push(BigMoment::Critical(id("edric")));
    bench.pass(1.0);
    assert!(bench.spotlight.is_showing());
    bench.pass(0.2);
    assert!(!bench.spotlight.is_showing());

    bench.show(BigMoment::Critical(id("wren")));
    assert_eq!(bench.ui.mirror().status, "CRITICAL! Wren: “Get him, Agnes!”");
    bench.pass(0.4);
    bench.tap();
    assert!(!bench.spotlight.is_showing());
}

#[test]
fn each_death_ignores_a_hasty_tap_and_then_waits_for_one() {
    let mut bench = Bench::new(390.0, 844.0);
    bench.spotlight.push(fall("wren", &[]));
    bench.spotlight.push(fall("bartek", &[]));
    for name in ["Wren", "Bartek"] {
        bench.pass(0.0);
        bench.pass(0.3);
        bench.tap();
        bench.pass(60.0);
        assert_eq!(bench.ui.frame().dialog, Some("fall"));
        assert!(bench.ui.mirror().status.starts_with(name));
        bench.tap();
    }
    assert!(!bench.spotlight.is_showing());
}

#[test]
fn a_friend_answers_a_death_before_whoever_is_nearest() {
    let mut run = Bench::new(390.0, 844.0).run;
    let survivors = ["sera", "bartek"].map(id);
    assert_eq!(Fall::new(&run, id("wren"), &survivors).mourner, Some(id("sera")));
    run.people.bonds.push([id("bartek"), id("wren")]);
    assert_eq!(Fall::new(&run, id("wren"), &survivors).mourner, Some(id("bartek")));
    assert_eq!(Fall::new(&run, id("wren"), &[]).mourner, None);
}

/// A scene could show only one person's lines.
#[test]
fn everyones_lines_fit_the_smallest_screens_in_both_languages() {
    let mut faults = Vec::new();
    for (width, height, text_scale) in [(360.0, 640.0, 1.0), (360.0, 640.0, 1.5), (844.0, 390.0, 1.5)] {
        let mut bench = Bench::new(width, height);
        bench.ui.text_scale = text_scale;
        for (person, language) in PersonId::all().flat_map(|person| [(person, Language::En), (person, Language::Pl)]) {
            text::set_language(language);
            let spotlight = [
                BigMoment::Critical(person),
                BigMoment::Critical(person),
                BigMoment::LastStand(person),
                BigMoment::Fall { person, survivors: vec![id("ludmila")] },
            ];
            for moment in spotlight {
                bench.show(moment);
                bench.pass(0.5);
                bench.pass(0.0);
                faults.extend(bench.ui.layout_faults().iter().map(|fault| format!("{width} {person:?}: {fault}")));
                bench.spotlight.showing = None;
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// Every tableau that the casual bot's Journey leads to, with the run as it then stood.
fn tableaux_of_a_journey() -> Vec<(Run, Vec<Event>)> {
    let (mut game, mut rng) = (Game::new(Setup::new(Mode::Journey, 1)), Rng::seeded(1));
    let mut found = Vec::new();
    while let Some(command) = Bot::Casual.choose(&game.view(), &mut rng) {
        let events = seats::give(&mut game, &command).unwrap();
        if !moments::of(game.view().run, &events).is_empty() {
            found.push((game.view().run.clone(), events));
        }
    }
    found
}

#[test]
fn a_journey_stages_its_bosses_recruits_levels_broken_powers_and_end_and_each_fits_and_is_over_in_two_seconds() {
    let (mut subjects, mut faults) = (Vec::new(), Vec::new());
    for (number, (run, events)) in tableaux_of_a_journey().into_iter().enumerate() {
        for (tableau, cue) in moments::of(&run, &events) {
            subjects.push(std::mem::discriminant(&tableau.subject));
            let (width, height) = [(360.0, 640.0), (844.0, 390.0), (1920.0, 1080.0)][number % 3];
            let mut bench = Bench { run: run.clone(), ..Bench::new(width, height) };
            bench.ui.text_scale = [1.0, 1.5][number % 2];
            bench.show(BigMoment::Tableau(tableau, cue));
            bench.pass(1.5);
            faults.extend(bench.ui.layout_faults());
            assert!(bench.ui.frame().busy && bench.ui.take_cues().contains(&cue.into()));
            bench.pass(0.45);
            assert!(!bench.spotlight.is_showing());
        }
    }
    assert_eq!(faults, [""; 0]);
    assert_eq!(subjects.into_iter().collect::<HashSet<_>>().len(), 5);
}

#[test]
fn a_tap_skips_one_tableau_and_not_the_next() {
    let mut bench = Bench::new(390.0, 844.0);
    bench.spotlight.watch(&bench.run, &[id("mist"), id("gale")].map(|power| Event::Road(run::Event::Broke(power))));
    for power in ["Mist", "Gale"] {
        bench.pass(0.0);
        bench.pass(0.4);
        assert!(bench.ui.mirror().status.contains(power), "{}", bench.ui.mirror().status);
        bench.tap();
    }
    assert!(!bench.spotlight.is_showing());
}
