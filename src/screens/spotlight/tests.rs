use super::*;
use crate::platform::Input;
use crate::rules::content::id;
use crate::rules::terms::Mode;
use crate::rules::{Game, setup::Setup};
use crate::text::{self, Language};
use crate::ui::{Viewport, vec2};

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
