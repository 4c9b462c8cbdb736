//! What an event puts into words: floating text with its sparks, and sentences for a screen reader.

use super::field::Field;
use crate::rules::skirmish::combat::Strike;
use crate::rules::skirmish::{Board, Event, FighterId, Place, Temptation, Tile};
use crate::text::describe::{holding, siege, skirmish, skirmish_ground, skirmish_stakes};
use crate::text::{name, signed, tr, word};
use crate::ui::{Color, Ui, theme};

/// The sizes of floating text.
const NOTE_SIZE: f32 = 15.0;
const MISS_SIZE: f32 = 20.0;
const HP_SIZE: f32 = 22.0;
const HIT_SIZE: f32 = 34.0;
const CRIT_SIZE: f32 = 38.0;

/// The board as the player sees it, just before an event.
pub struct Teller<'a>(pub &'a Board);

impl Teller<'_> {
    fn tile_of(&self, id: FighterId) -> Option<Tile> {
        self.0.fighter(id).map(|fighter| fighter.at)
    }

    fn float(&self, ui: &mut Ui, field: &Field, unit: FighterId, text: String, color: Color, size: f32) {
        if let Some(tile) = self.tile_of(unit) {
            ui.effects.float(field.tile(tile).at(0.5, -0.25), text, color, size);
        }
    }

    fn burst(&self, ui: &mut Ui, field: &Field, unit: FighterId, color: Color, count: usize) {
        if let Some(tile) = self.tile_of(unit) {
            ui.effects.burst(field.center(tile), color, count, field.cell * 0.9);
        }
    }

    /// Sets off an event's floating words and sparks.
    pub fn show(&self, ui: &mut Ui, field: &Field, event: &Event) {
        let mut note = |unit, text, color| self.float(ui, field, unit, text, color, NOTE_SIZE);
        match *event {
            Event::Ambushed(unit) => note(unit, tr!("skirmish.float.ambush"), theme::BAD),
            Event::Resisted(unit) => note(unit, tr!("skirmish.float.resisted"), theme::CREAM),
            Event::Cured(unit) => note(unit, tr!("skirmish.float.cured"), theme::GOOD),
            Event::Refreshed(unit) => note(unit, tr!("skirmish.float.refreshed"), theme::GOLD),
            Event::GainedXp { unit, xp } => note(unit, tr!("skirmish.float.xp", n = xp), theme::SKY),
            Event::Afflicted { unit, status, .. } => note(unit, word("status", status), theme::MUTED),
            Event::Affected { unit, condition } => note(unit, word("skirmish.condition", condition.kind), theme::SKY),
            Event::BoonActed { unit, boon } => note(unit, word("skirmish.boon_name", boon), theme::GOLD),
            Event::Backed { unit, .. } => note(unit, tr!("skirmish.float.backed"), theme::GOLD),
            Event::PaidToll(unit) => note(unit, tr!("skirmish.float.toll"), theme::BAD),
            Event::GoldFound(gold) => {
                let giver = self.0.place.filter(|place| place.visited && self.0.at(place.at).is_some());
                let from = giver.map_or(field.window.center(), |place| field.center(place.at));
                ui.effects.float(from, format!("+{gold}¤"), theme::GOLD, HP_SIZE)
            }
            Event::AffixActed(unit) => {
                if let Some(affix) = self.0.fighter(unit).and_then(|fighter| fighter.affix) {
                    note(unit, name(affix), theme::BAD);
                }
            }
            Event::Joined(unit) => self.burst(ui, field, unit, theme::SKY, 18),
            Event::GroundActed(tile) => {
                ui.effects.float(field.center(tile), name(self.0.map[tile]), theme::CREAM, NOTE_SIZE);
                dust(ui, field, &[tile], theme::WOOD);
            }
            Event::CargoRolled(tile) => dust(ui, field, &[tile], theme::PAPER),
            Event::CargoStruck => {
                if let Some(cargo) = self.0.cargo {
                    ui.effects.float(field.center(cargo.at), signed(-1), theme::BAD, HIT_SIZE);
                    dust(ui, field, &[cargo.at], theme::WOOD);
                }
            }
            Event::Sharpened | Event::Recharged => {
                ui.effects.float(field.window.at(0.2, 0.95), tr!("skirmish.float.stroke"), theme::CREAM, HP_SIZE);
            }
            Event::Drew { stroke, .. } => dust(ui, field, &stroke.tiles, theme::PAPER),
            Event::Erased(ref tiles) => dust(ui, field, tiles, theme::BAD),
            Event::RocksFell(ref tiles) => dust(ui, field, tiles, theme::SLATE),
            Event::Struck { by, at, art, ref strike, .. } => {
                if let Some(art) = art {
                    note(by, name(art), theme::GOLD);
                }
                self.show_strike(ui, field, by, at, strike);
            }
            Event::Cast(cast) => {
                note(cast.target, siege::skill_name(cast.charm), theme::SKY);
                self.burst(ui, field, cast.target, theme::SKY, 24);
            }
            Event::Used { on, .. } => self.burst(ui, field, on, theme::GOOD, 10),
            Event::HpChanged { unit, by } => {
                self.float(ui, field, unit, signed(by), if by > 0 { theme::GOOD } else { theme::BAD }, HP_SIZE);
            }
            Event::Fell { unit, gold } => {
                if gold > 0 {
                    note(unit, format!("+{gold}¤"), theme::GOLD);
                }
                self.burst(ui, field, unit, theme::CREAM, 12);
            }
            Event::Leveled { unit, .. } => self.burst(ui, field, unit, theme::GOLD, 18),
            _ => {}
        }
    }

    fn show_strike(&self, ui: &mut Ui, field: &Field, by: FighterId, at: FighterId, strike: &Strike) {
        let (text, color, size, sparks) = match (strike.hit, strike.crit) {
            (false, _) => (tr!("skirmish.float.miss"), theme::MUTED, MISS_SIZE, 0),
            (true, true) => (tr!("skirmish.float.crit", n = strike.damage), theme::GOLD, CRIT_SIZE, 16),
            (true, false) => (strike.damage.to_string(), theme::CREAM, HIT_SIZE, 8),
        };
        self.float(ui, field, at, text, color, size);
        self.burst(ui, field, at, color, sparks);
        for (unit, skills) in [(by, &strike.skills), (at, &strike.parries)] {
            for &skill in skills {
                self.float(ui, field, unit, skirmish::ability(skill), theme::GOLD, NOTE_SIZE);
            }
        }
        if strike.drained > 0 {
            self.float(ui, field, by, signed(strike.drained), theme::GOOD, HP_SIZE);
        }
    }
}

fn dust(ui: &mut Ui, field: &Field, tiles: &[Tile], color: Color) {
    for &tile in tiles {
        ui.effects.burst(field.center(tile), color, 8, field.cell * 0.7);
    }
}

/// The log's picture and words for an event that is about to happen on `board`. Mere moves are left out.
pub fn log_line(board: &Board, event: &Event) -> Option<(String, String)> {
    let sprite = match *event {
        Event::Moved { .. } => return None,
        Event::Phase { .. } => "icon.flag".to_owned(),
        Event::Struck { weapon, .. } => weapon.key(),
        Event::Fell { .. } => "icon.skull".to_owned(),
        Event::Leveled { .. } => "icon.up".to_owned(),
        Event::Drew { .. } => "pencil.plain".to_owned(),
        Event::PowerActed(power) => power.key(),
        _ => "icon.star".to_owned(),
    };
    Some((sprite, sentence(board, event)?))
}

/// What is announced of an event that is about to happen on `board`.
pub fn sentence(board: &Board, event: &Event) -> Option<String> {
    let who = |id| skirmish::name_of(board, id);
    Some(match *event {
        Event::Phase { team, .. } => word("skirmish.phase", team) + ".",
        Event::Moved { unit, ref path } => {
            tr!("skirmish.said.moved", who = who(unit), tile = skirmish::tile(*path.last()?))
        }
        Event::Struck { by, at, ref strike, .. } => {
            let key = if strike.hit { "skirmish.said.hit" } else { "skirmish.said.miss" };
            tr!(key, who = who(by), whom = who(at), n = strike.damage)
        }
        Event::Cast(cast) => tr!("duel.event.used", item = siege::skill_name(cast.charm)),
        Event::Fell { unit, .. } => tr!("skirmish.said.fell", who = who(unit)),
        Event::Leveled { unit, ref level_up } => tr!("road.loot.level_up", who = who(unit), level = level_up.level),
        Event::Drew { stroke, .. } => skirmish::stroke(board, stroke) + ".",
        Event::PowerActed(power) => format!("{}: {}", name(power), skirmish::power(power)),
        Event::PowersBroken => tr!("skirmish.said.broken"),
        Event::Affected { unit, condition } => {
            format!("{}: {}.", who(unit), word("skirmish.condition", condition.kind))
        }
        Event::Talked { unit, with } => tr!("skirmish.said.talked", who = who(unit), whom = who(with)),
        Event::Visited(_) => skirmish_ground::stake(board, Place { visited: true, ..board.place? }),
        Event::Burnt => tr!("skirmish.said.burnt", place = holding(board.place?.holding)),
        Event::Settled(fate) => skirmish_stakes::temptation(board, Temptation { fate, ..board.temptation? }),
        Event::CargoStruck => tr!("skirmish.said.struck", what = skirmish_stakes::cargo_name(board.goal)),
        Event::CargoRolled(tile) => {
            tr!("skirmish.said.rolled", tile = skirmish::tile(tile))
        }
        Event::Restored => tr!("skirmish.said.restored"),
        _ => return None,
    })
}
