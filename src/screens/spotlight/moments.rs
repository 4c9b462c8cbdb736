//! The tableaux that a command on the road leads to.

use super::tableau::{Subject, Tableau};
use crate::rules::Event;
use crate::rules::content::run::{PowerId, Site};
use crate::rules::run::{self, Change, Power, ProgressChange, Run, Stop};
use crate::rules::terms::{BattleKind, Outcome};
use crate::screens::gathering::Gathering;
use crate::sound::Cue;
use crate::text::describe::{people, road};
use crate::text::{name, tr, word};
use crate::ui::theme;

/// What the road's events call for, in order, each with its sound.
pub fn of(run: &Run, events: &[Event]) -> Vec<(Tableau, Cue)> {
    let moment = |event: &Event| match event {
        Event::Run(Change::Stop(Stop::Battle)) => entrance(run).map(|tableau| (tableau, Cue::Boss)),
        &Event::Road(run::Event::Broke(power)) => Some((broken_power(run, power), Cue::Shatter)),
        Event::Run(Change::Progress(ProgressChange::Fought(_))) => levels(run).map(|tableau| (tableau, Cue::LevelUp)),
        Event::Run(Change::Ended(Outcome::Won)) => Some((ending(Outcome::Won), Cue::Mythic)),
        Event::Run(Change::Ended(Outcome::Lost)) => Some((ending(Outcome::Lost), Cue::Fail)),
        _ => None,
    };
    events.iter().filter_map(moment).chain(newcomers(run, events).map(|tableau| (tableau, Cue::Triumph))).collect()
}

/// Those who join at once share a tableau.
fn newcomers(run: &Run, events: &[Event]) -> Option<Tableau> {
    let (mut living, mut news) = (Vec::new(), Vec::new());
    for event in events {
        if let Event::Road(joined @ run::Event::Joined(person)) = event {
            living.extend(run.roster.unit(*person).map(people::figure_of));
            news.push(road::event(run, joined));
        }
    }
    if living.is_empty() {
        return None;
    }
    let subject = Subject::Newcomers(Gathering { living, fallen: Vec::new(), outcome: Outcome::Won });
    Some(Tableau { heading: tr!("moment.joined"), words: news.join(" "), color: theme::GREEN, subject })
}

/// A siege's boss comes with the last wave, and makes its entrance then.
fn entrance(run: &Run) -> Option<Tableau> {
    if run.prologue.is_some() || run.ambush.is_some() || run.battle_here()? == BattleKind::Siege {
        return None;
    }
    let (boss, powers) = (run.route.boss, &run.route.powers);
    if matches!(run.route.here()?.site, Site::Boss(_)) {
        let as_it_acts = |&power: &Power| Power { broken: run.is_undone(power), ..power };
        let subject = Subject::Foe { sprite: boss.key(), powers: powers.0.iter().map(as_it_acts).collect() };
        return Some(Tableau { heading: name(boss), words: String::new(), color: theme::RED, subject });
    }
    let power = *powers.held_at(run.route.spot()?)?;
    let lieutenant = power.lieutenant?;
    let subject = Subject::Foe { sprite: lieutenant.figure.clone(), powers: vec![power] };
    Some(Tableau { heading: name(lieutenant), words: tr!("moment.lieutenant"), color: theme::PURPLE, subject })
}

fn broken_power(run: &Run, power: PowerId) -> Tableau {
    let words = road::event(run, &run::Event::Broke(power));
    Tableau { heading: tr!("moment.broken"), words, color: theme::TEAL, subject: Subject::Seal(power) }
}

fn levels(run: &Run) -> Option<Tableau> {
    let (Stop::Loot { report, .. } | Stop::Respite { report, .. }) = &run.stop else { return None };
    let mut risen = report.level_ups.clone();
    // Somebody who gained two levels is shown once, with the gains of both.
    risen.dedup_by(|(person, later), (same, earlier)| {
        if person == same {
            earlier.level = later.level;
            earlier.gains += later.gains;
        }
        person == same
    });
    // Nobody cheers over a fresh grave.
    if risen.is_empty() || run.people.is_mourning() {
        return None;
    }
    Some(Tableau {
        heading: tr!("moment.level_up"),
        words: String::new(),
        color: theme::BLUE,
        subject: Subject::Levels(risen),
    })
}

fn ending(outcome: Outcome) -> Tableau {
    let color = if outcome == Outcome::Won { theme::ORANGE } else { theme::BLUE_INK.darker(0.3) };
    Tableau {
        heading: word("result", outcome),
        words: word("moment.ending", outcome),
        color,
        subject: Subject::Company(outcome),
    }
}
