//! The siege: two players summon and merge guardians against the raiders on a shared road.

mod assault;
mod captain;
mod combat;
mod command;
pub mod field;
mod hunt;
mod might;
mod missions;
mod orders;
mod pet;
pub mod placing;
mod raider;
mod recipe;
pub mod road;
#[cfg(test)]
pub mod tests;
mod view;
mod waves;

pub use assault::Mark;
pub use captain::Captain;
pub use command::{Aim, Command, Event, Hit, Origin, Refusal};
pub use field::{Field, Stack};
pub use missions::Mission;
pub use raider::{Raider, armour_percent};
pub use view::{Defeat, View};
pub use waves::chief;

use super::battle::{BattleResult, BattleSetup};
use super::content::run::{RunEffect, RunStat};
use super::content::siege::{ECONOMY, Tally, WAVES};
use super::content::walker::Deed;
use super::modifier;
use super::random::Stream;
use crate::rules::content::run::Rank;
use crate::rules::terms::{Act, Mode, Seat};
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 10;

/// A stream for each kind of roll, so that nothing else a player does changes the next one.
#[derive(Clone, Serialize, Deserialize)]
struct Luck {
    summons: Stream,
    merges: Stream,
    lucky_rolls: Stream,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Siege {
    view: View,
    /// Drawn from once a tick.
    combat: Stream,
    /// By side.
    luck: [Luck; 2],
}

impl Siege {
    pub fn new(setup: &BattleSetup, waves: u32) -> Siege {
        let mut stream = setup.stream;
        let opening = if setup.mode == Mode::LanternRoad { &WAVES.lantern_road } else { WAVES.opening(setup.act) };
        let lineup = waves::lineup(setup, waves, &mut stream.draw());
        let assaulted = lineup.iter().any(|kind| kind.assault.is_some());
        let missions = missions::draw(waves, assaulted, opening.purse, &mut stream.draw());
        let gear = &setup.gear;
        let mut partner = Field::new(opening.purse, opening.odds_level);
        (partner.missions, partner.perks) = (missions, gear.twist.map(|twist| twist.perks.clone()).unwrap_or_default());
        let mut player = partner.clone();
        (player.recipes, player.treasures) = (gear.recipes.clone(), gear.treasures.clone());
        player.perks.extend(gear.artifacts.iter().flat_map(|artifact| &artifact.def().perks));
        player.perks.extend(
            modifier::effects(&setup.modifiers)
                .filter_map(|effect| if let RunEffect::Siege(perk) = effect { Some(perk) } else { None }),
        );
        let percent = modifier::adjustment(&setup.modifiers, RunStat::CaptainPercent);
        player.captains =
            setup.units.iter().filter_map(|unit| Captain::of(unit, percent)).take(captain::POSTS).collect();
        setup.kept_upgrades.iter().for_each(|&upgrade| player.grant(upgrade));
        let view = View {
            outcome: None,
            defeat: None,
            waves,
            lineup,
            act_boss: if let Rank::Boss(boss) = setup.rank { Some(boss) } else { None },
            toughness: waves::toughness(setup, opening.health),
            captain_scale: WAVES.opening(Act::Act1).health.midpoint(opening.health),
            crowded: false,
            crowds: Vec::new(),
            tick: 0,
            wave: 1,
            wave_tick: 0,
            spawned: 0,
            raiders: Vec::new(),
            pet: gear.pet,
            twist: gear.twist,
            marks: Vec::new(),
            hunt_turns_at: (WAVES.hunt.from_wave.max(1) - 1) * WAVES.wave_ticks,
            spark_rate: spark_rate(setup),
            fields: [player, partner],
        };
        let luck = Seat::BOTH.map(|_| Luck {
            summons: stream.fork("summons"),
            merges: stream.fork("merges"),
            lucky_rolls: stream.fork("lucky rolls"),
        });
        Siege { view, combat: stream.fork("combat"), luck }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn apply(&mut self, seat: Seat, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.view.check_for(seat, command)?;
        let mut events = Vec::new();
        self.obey(seat, command, &mut events);
        Ok(events)
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.view.outcome.is_some() {
            return;
        }
        self.view.spawn();
        let mut rng = self.combat.draw();
        self.let_pet_act(&mut rng, events);
        self.view.fight(&mut rng, events);
        self.view.advance_assault(&mut rng, events);
        self.view.end_tick(events);
    }

    pub fn result(&self) -> Option<BattleResult> {
        let (view, field) = (&self.view, self.view.field(Seat::Player));
        let deeds = [
            (Deed::Mythics, field.tally(Tally::Crafts)),
            (Deed::Hunts, field.tally(Tally::Hunts)),
            (Deed::Missions, field.missions_done() as i64),
        ];
        Some(BattleResult {
            sparks: view.sparks(),
            clean: !view.crowded,
            length_percent: view.wave * 10,
            deeds: deeds.map(|(deed, times)| (deed, times as u32)).into(),
            charm: field.dealt.iter().max_by_key(|entry| entry.1).map(|entry| entry.0),
            kept_upgrade: Some(view.kept_upgrade()),
            ..BattleResult::new(view.outcome?, 0)
        })
    }

    /// Refuses a loaded state that play could not have reached, or that would panic.
    pub fn validate(&self) -> Result<(), String> {
        self.view.validate()
    }
}

/// Percent of the tabled sparks.
fn spark_rate(setup: &BattleSetup) -> u32 {
    let twist = if setup.gear.twist.is_some() { ECONOMY.sparks.twist } else { 100 };
    if setup.pays_extra { ECONOMY.sparks.difficulties[setup.difficulty as usize] * twist / 100 } else { 100 }
}

/// `percent` of `amount`, saturating.
fn percent_of(amount: i64, percent: i64) -> i64 {
    amount.saturating_mul(percent) / 100
}
