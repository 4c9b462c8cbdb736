//! What `sim --report` adds: the content met, the size of Strikes, the builds, the fallen, and what marks change.

use super::content::{self, Encounters};
use crate::bots::{Bot, is_swayed_by_marks};
use crate::rules::content::duel::Build;
use crate::rules::terms::{Act, BattleKind};
use crate::rules::{BattleView, Command, View, duel};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

/// So many relics that serve one build make it the game's.
const FULL_BUILD: usize = 3;

/// One game's.
#[derive(Default)]
pub struct Notes {
    encounters: Encounters,
    strikes: BTreeMap<Act, Vec<i64>>,
    /// The kinds of battle in which a unit died.
    deadly: BTreeSet<BattleKind>,
    /// The battle that was just left, and how many had fallen before it.
    left: Option<(BattleKind, usize)>,
    /// Of the turns of duels, those in which marks changed what the expert held or guarded.
    swayed_turns: usize,
    is_turn_swayed: bool,
    /// What most of the relics served in the last duel, if at least `FULL_BUILD` did.
    build: Option<Build>,
}

impl Notes {
    pub fn watch(&mut self, bot: Bot, view: &View, next: Option<&Command>) {
        self.encounters.watch(view);
        let fallen = view.run.roster.fallen.len();
        if let Some((kind, fallen_before)) = self.left.take()
            && fallen > fallen_before
        {
            self.deadly.insert(kind);
        }
        match (&view.battle, next) {
            (Some(battle), Some(Command::Continue)) => self.left = Some((battle.kind(), fallen)),
            (Some(BattleView::Duel(duel)), Some(Command::Duel(duel::Command::Roll))) if duel.rolled => {
                self.weigh_marks(bot, duel);
            }
            (Some(BattleView::Duel(duel)), Some(Command::Duel(duel::Command::Strike))) => {
                self.weigh_marks(bot, duel);
                self.swayed_turns += usize::from(std::mem::take(&mut self.is_turn_swayed));
                self.build = duel.kit.build().filter(|&(_, relics)| relics >= FULL_BUILD).map(|(build, _)| build);
                self.strikes.entry(view.run.route.act).or_default().push(duel.score().tally().damage().into());
            }
            _ => {}
        }
    }

    fn weigh_marks(&mut self, bot: Bot, duel: &duel::View) {
        if bot == Bot::Expert && !duel.bearers.is_empty() && !self.is_turn_swayed {
            self.is_turn_swayed = is_swayed_by_marks(duel);
        }
    }
}

/// Each game comes with whether it was won.
pub fn of(bot: Bot, games: &[(&Notes, bool)]) -> Vec<(&'static str, Value)> {
    let encounters: Vec<_> = games.iter().map(|&(notes, won)| (&notes.encounters, won)).collect();
    let deadly = |kind| games.iter().filter(|(notes, _)| notes.deadly.contains(&kind)).count();
    let mut fields = vec![
        ("content", json!(content::tally(&encounters))),
        ("strike_by_act", json!(median_strikes(games))),
        ("best_tenth_strike", json!(best_tenth_strike(games))),
        ("builds", builds(games)),
        ("met_in_a_game", content::met_in_a_game(&encounters)),
        ("fallen", json!({ "skirmish": deadly(BattleKind::Skirmish), "duel": deadly(BattleKind::Duel) })),
    ];
    if bot == Bot::Expert {
        let turns: usize = games.iter().flat_map(|(notes, _)| notes.strikes.values()).map(Vec::len).sum();
        let swayed: usize = games.iter().map(|(notes, _)| notes.swayed_turns).sum();
        fields.push(("turns_changed_by_marks_percent", json!(100 * swayed / turns.max(1))));
    }
    fields
}

fn median_strikes(games: &[(&Notes, bool)]) -> Vec<i64> {
    let mut by_act = BTreeMap::<Act, Vec<i64>>::new();
    for (notes, _) in games.iter().filter(|(_, won)| *won) {
        for (&act, strikes) in &notes.strikes {
            by_act.entry(act).or_default().extend(strikes);
        }
    }
    by_act.into_values().map(|strikes| percentile(strikes, 50)).collect()
}

/// Of the games won, each by the median Strike of its last act with a duel.
fn best_tenth_strike(games: &[(&Notes, bool)]) -> i64 {
    let last_acts = games.iter().filter(|(_, won)| *won).filter_map(|(notes, _)| notes.strikes.values().next_back());
    percentile(last_acts.map(|strikes| percentile(strikes.clone(), 50)).collect(), 90)
}

fn percentile(mut strikes: Vec<i64>, percent: usize) -> i64 {
    strikes.sort_unstable();
    strikes.get(strikes.len() * percent / 100).copied().unwrap_or(0)
}

fn builds(games: &[(&Notes, bool)]) -> Value {
    let counted = |&build: &Build| {
        let played = games.iter().filter(|(notes, _)| notes.build == Some(build));
        (build, json!({ "played": played.clone().count(), "won": played.filter(|(_, won)| *won).count() }))
    };
    json!(Build::VARIANTS.iter().map(counted).collect::<BTreeMap<_, _>>())
}
