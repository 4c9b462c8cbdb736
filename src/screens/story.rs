//! Who says what along the road. It all follows from the run, and never asks for a tap.

use super::bubble::Line;
use crate::rules::company::Unit;
use crate::rules::content::company::PersonId;
use crate::rules::content::run::Site;
use crate::rules::run::people::News;
use crate::rules::run::{ChoiceMade, Event, Run, Stop};
use crate::rules::terms::{BattleKind, Mode, Outcome};
use crate::sound::Effect;
use crate::text::describe::people::{self, Mood, Occasion};
use crate::text::describe::{join, road_event};
use crate::text::{name, tr, word};
use crate::ui::{Column, Ui};
use strum::VariantArray;

fn journal(key: &str) -> Line {
    Line::new("icon.quill".into(), tr!("story.journal"), tr!(format!("story.{key}")))
}

fn boss(run: &Run, key: &str) -> Line {
    let boss = run.route.boss;
    let line = Line::new(boss.key(), name(boss), tr!(format!("story.{}.{key}", boss.as_str())));
    Line { voice: Some(Effect::voice_of(boss.as_str())), ..line }
}

/// Each lord has a line of their own in `group`.
fn lord(unit: &Unit, group: &str) -> Option<Line> {
    let person = unit.person?;
    Some(Line::said_by(person, word(&format!("story.{group}"), person.as_str())))
}

/// The second lord speaks, or Edric if that one has fallen.
fn companion(run: &Run, group: &str) -> Option<Line> {
    lord(run.roster.unit(run.setup.lord).or(run.roster.company.first())?, group)
}

fn at_boss(run: &Run) -> bool {
    run.route.here().is_some_and(|node| matches!(node.site, Site::Boss(_)))
}

fn at_first_place(run: &Run) -> bool {
    run.route.crossed.is_empty() && run.route.path.len() == 1
}

/// How many parts of a Journey's Final Boss are won, once the run has come to its act.
fn parts_won(run: &Run) -> Option<usize> {
    let left = run.route.map.last().filter(|_| run.route.boss.last && run.setup.mode == Mode::Journey)?.len();
    Some(BattleKind::VARIANTS.len().saturating_sub(left))
}

pub fn before_battle(run: &Run, kind: BattleKind) -> Vec<Line> {
    let lines = match run.setup.mode {
        Mode::LanternRoad => [None, None],
        _ if at_boss(run) => {
            let challenge = if parts_won(run).is_some() { kind.into() } else { "challenge" };
            let reply = companion(run, run.route.boss.as_str()).filter(|_| parts_won(run).is_none_or(|won| won == 0));
            [Some(boss(run, challenge)), reply]
        }
        _ if !at_first_place(run) => [None, None],
        Mode::DiceRoad => [Some(journal("opening.alone")), None],
        _ => [run.roster.company.first().and_then(|leader| lord(leader, "opening")), companion(run, "opening")],
    };
    lines.into_iter().flatten().collect()
}

fn says(person: PersonId, occasion: Occasion, note: String) -> Line {
    Line { note, ..Line::said_in(person, Mood::Glad, people::line(person, occasion)) }
}

/// New bonds and titles are spoken of. If there are none, one of those who gained a level has a word.
pub fn after_battle(run: &Run) -> Vec<Line> {
    let report = match &run.stop {
        Stop::Loot { report, .. } | Stop::Respite { report, .. } => Some(report),
        Stop::Result => return Vec::new(),
        _ => None,
    };
    // Nobody jokes over a fresh grave.
    if run.people.is_mourning() {
        return Vec::new();
    }
    let mut lines = Vec::new();
    for &news in &run.people.news {
        match news {
            News::Bond(pair) => lines.extend(pair.map(|person| says(person, Occasion::Bond, people::bond(pair)))),
            News::Title(titled) if run.roster.unit(titled.person).is_some() => {
                let note = join([people::new_title(titled), people::title_reason(run, titled)], "\n");
                lines.push(says(titled.person, Occasion::Title, note));
            }
            News::Title(_) | News::Death(_) => {}
        }
    }
    let level_ups = report.map_or(&[][..], |report| &report.level_ups);
    if lines.is_empty() && !level_ups.is_empty() {
        let (person, level_up) = &level_ups[run.progress.diary.battles.len() % level_ups.len()];
        let note = tr!("people.level", level = level_up.level);
        lines.push(says(*person, Occasion::Level(level_up.level as usize), note));
    }
    lines
}

fn after_choice(run: &Run, choice_made: &ChoiceMade) -> Line {
    let line =
        Line::new(choice_made.road_event.host.clone(), name(choice_made.road_event), road_event::ending(choice_made));
    Line { note: road_event::consequences(run, choice_made), ..line }
}

/// What is said about a command on the road: how a choice ended, and a recruit's greeting.
pub fn after_command(run: &Run, events: &[&Event]) -> Vec<Line> {
    let mut lines = Vec::new();
    for event in events {
        match event {
            Event::Told(choice_made) => lines.push(after_choice(run, choice_made)),
            Event::Joined(person) => lines.push(says(*person, Occasion::Join, people::trait_heading(*person))),
            _ => {}
        }
    }
    lines
}

fn at_stop(run: &Run) -> Vec<Line> {
    let region =
        || journal(&format!("region.{}", if run.route.boss.last { "edge" } else { run.route.region.as_str() }));
    match &run.stop {
        _ if run.setup.mode == Mode::LanternRoad => Vec::new(),
        Stop::Map if run.route.path.is_empty() => vec![region()],
        Stop::Map if parts_won(run) == Some(0) && run.route.path.len() + 1 == run.route.map.len() => {
            vec![boss(run, "challenge")]
        }
        // The other modes open with a battle, and their first map has the rewriting step to explain.
        Stop::Loot { .. } if at_first_place(run) && matches!(run.setup.mode, Mode::Journey | Mode::DiceRoad) => {
            vec![region()]
        }
        Stop::Loot { report, .. } if at_boss(run) && report.gold > 0 => vec![boss(run, "beaten")],
        Stop::Respite { .. } if run.route.boss.last => {
            vec![boss(run, if parts_won(run) == Some(1) { "shaken" } else { "worn" })]
        }
        Stop::Result if run.route.laps > 0 => vec![journal("endless")],
        Stop::Result if run.outcome == Some(Outcome::Won) && !run.setup.mode.leads_to_the_eraser() => {
            vec![boss(run, "beaten"), journal("short")]
        }
        Stop::Result if run.outcome == Some(Outcome::Won) => {
            [boss(run, "beaten"), journal("ending.journal")].into_iter().chain(companion(run, "ending")).collect()
        }
        Stop::Result => vec![journal("loss")],
        _ => Vec::new(),
    }
}

/// Heads a stop's list with whatever is said there.
pub fn tell(ui: &mut Ui, column: &mut Column, run: &Run) {
    for line in at_stop(run) {
        let rect = column.take(line.height(ui, column.width()));
        line.draw(ui, rect, 1.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::id;
    use crate::rules::content::run::{BossId, RegionId};
    use crate::rules::{Game, setup::Setup};

    fn speakers(lines: &[Line]) -> Vec<&str> {
        lines.iter().map(|line| line.speaker.as_str()).collect()
    }

    /// A missing text fails a debug assertion as it is looked up.
    #[test]
    fn every_boss_is_answered_by_the_second_lord_or_else_by_edric() {
        for second in PersonId::all().filter(|&person| person.lord.is_some() && !Unit::of_person(person).is_leader()) {
            let mut run = Game::new(Setup { lord: second, ..Setup::new(Mode::Journey, 1) }).view().run.clone();
            assert_eq!(speakers(&before_battle(&run, BattleKind::Skirmish)), ["Edric", &name(second)]);
            run.route.path = vec![0; run.route.map.len()];
            for (foe, &kind) in BossId::all().flat_map(|foe| BattleKind::VARIANTS.iter().map(move |kind| (foe, kind))) {
                let mut run = Run::clone(&run);
                run.route.boss = foe;
                assert_eq!(speakers(&before_battle(&run, kind)), [name(foe), name(second)]);
                run.roster.company.truncate(1);
                assert_eq!(speakers(&before_battle(&run, kind)), [&name(foe), "Edric"]);
            }
            (run.stop, run.outcome) = (Stop::Result, Some(Outcome::Won));
            for foe in BossId::all() {
                run.route.boss = foe;
                assert_eq!(speakers(&at_stop(&run)), [name(foe), tr!("story.journal"), name(second)]);
            }
        }
    }

    #[test]
    fn a_new_bond_is_spoken_by_both_and_a_recruit_says_hello() {
        let mut run = Game::new(Setup::new(Mode::Journey, 1)).view().run.clone();
        run.people.news = vec![News::Bond(["edric", "sera"].map(id))];
        let lines = after_battle(&run);
        assert_eq!(speakers(&lines), ["Edric", "Sera"]);
        assert_eq!(lines[1].note, "Bond: Edric and Sera");
        run.people.news.push(News::Death(id("wren")));
        assert!(after_battle(&run).is_empty());
        assert_eq!(
            after_command(&run, &[&Event::Joined(id("marzanna"))])[0].spoken(),
            "Marzanna: Fine. Trait: Farther"
        );
    }

    #[test]
    fn each_region_has_a_line_of_its_own_and_only_on_entering() {
        let mut run = Game::new(Setup::new(Mode::DiceRoad, 1)).view().run.clone();
        run.stop = Stop::Map;
        assert!(at_stop(&run).is_empty());
        run.route.path.clear();
        let line = |region| {
            run.route.region = region;
            at_stop(&run).remove(0).words
        };
        let lines: std::collections::BTreeSet<String> = RegionId::all().map(line).collect();
        assert_eq!(lines.len(), RegionId::all().count());
    }
}
