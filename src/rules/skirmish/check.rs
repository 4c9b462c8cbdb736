//! Whether a command is allowed. It sees only what the player sees.

use super::{Attack, Board, Command, Fighter, FighterId, Parties, Refusal, Team, Tile, TurnLeft, View};
use crate::rules::content::company::{Assist, ItemKind, PassiveEffect, Spell, Stat, Status, Whom};
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::refuse_unless;
use crate::rules::terms::{Goal, Outcome};

impl View<'_> {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        let board = &self.board;
        if let Command::Rewind(moment) = *command {
            refuse_unless(board.outcome != Some(Outcome::Won), Refusal::Over)?;
            refuse_unless(self.timeline.rewinds > 0, Refusal::NoRewinds)?;
            return refuse_unless(moment < self.timeline.moments.len(), Refusal::NothingToUndo);
        }
        refuse_unless(board.outcome.is_none(), Refusal::Over)?;
        match *command {
            Command::Swap(..) | Command::Relieve(..) | Command::Begin if !board.is_deploying() => {
                Err(Refusal::AlreadyBegun)
            }
            Command::Swap(first, second) => {
                board.own(first).and(board.own(second))?;
                refuse_unless(first != second, Refusal::NoEffect)
            }
            Command::Relieve(leaving, reserve) => {
                refuse_unless(board.bench.iter().any(|fighter| fighter.id == reserve), Refusal::NotYours)?;
                refuse_unless(!board.own(leaving)?.unit.is_leader(), Refusal::LeaderMustFight)
            }
            Command::Begin => Ok(()),
            _ if board.is_deploying() => Err(Refusal::Deploying),
            Command::Undo => refuse_unless(self.timeline.can_undo(), Refusal::NothingToUndo),
            Command::Retreat => refuse_unless(board.turn >= SKIRMISH.retreat_turn, Refusal::TooEarlyToRetreat),
            Command::EndTurn => Ok(()),
            Command::Charm(cast) => board.check_cast(cast),
            Command::Pencil(stroke) => board.sketch(stroke).map(drop),
            _ => {
                let fighter = board.own(command.unit().ok_or(Refusal::NotYours)?)?;
                board.check_from(fighter, fighter.at, command)
            }
        }
    }
}

impl Board {
    fn own(&self, id: FighterId) -> Result<&Fighter, Refusal> {
        self.team(Team::Player).find(|fighter| fighter.id == id).ok_or(Refusal::NotYours)
    }

    /// Whether `fighter` could give its command if it stood on `from`.
    pub fn check_from(&self, fighter: &Fighter, from: Tile, command: &Command) -> Result<(), Refusal> {
        refuse_unless(fighter.turn_left != TurnLeft::Spent, Refusal::Spent)?;
        let target = || command.target().and_then(|id| self.fighter(id)).ok_or(Refusal::NoTarget);
        let neighbour = || {
            let ally = target()
                .ok()
                .filter(|ally| ally.team == fighter.team && ally.id != fighter.id)
                .ok_or(Refusal::NoTarget)?;
            refuse_unless(ally.at.distance(from) == 1, Refusal::OutOfRange).map(|()| ally)
        };
        let on_goal =
            |goal| refuse_unless(self.goal == goal && self.goal_tiles().any(|tile| tile == from), Refusal::NotOnGoal);
        match *command {
            Command::Move { to, .. } => {
                refuse_unless(to != from && self.reach(fighter).stops.contains(&to), Refusal::CannotReach)
            }
            Command::Wait(_) => Ok(()),
            _ if !fighter.can_act() => Err(Refusal::Spent),
            Command::Attack(attack) => self.check_attack(fighter, from, attack, target()?),
            Command::Staff { slot, .. } => self.check_staff(fighter, from, slot, target()?),
            Command::UseItem { slot, target, .. } if target == fighter.id => check_remedy(fighter, slot, fighter),
            Command::UseItem { slot, .. } => check_remedy(fighter, slot, neighbour()?),
            Command::Assist { assist: Assist::Peal, target, .. } => {
                refuse_unless(target == fighter.id, Refusal::NoTarget)?;
                self.check_assist(fighter, from, Assist::Peal, fighter)
            }
            Command::Assist { assist, .. } => self.check_assist(fighter, from, assist, neighbour()?),
            Command::Talk { .. } if target()?.team != fighter.team => {
                refuse_unless(self.can_win_over(fighter, target()?), Refusal::NotTheirFriend)?;
                refuse_unless(target()?.at.distance(from) == 1, Refusal::OutOfRange)
            }
            Command::Talk { .. } => refuse_unless(neighbour()?.can_talk() && fighter.can_talk(), Refusal::HasTalked),
            Command::Trade { .. } | Command::Visit(_) | Command::Escape(_) if fighter.guardian.is_some() => {
                Err(Refusal::OnlyAGuardian)
            }
            Command::Visit(_) if self.can_claim(from) => Ok(()),
            Command::Visit(_) => refuse_unless(
                self.place.is_some_and(|place| place.at == from && place.is_open()),
                Refusal::NothingToVisit,
            ),
            Command::Trade { slot, take, .. } => {
                refuse_unless(neighbour()?.guardian.is_none(), Refusal::OnlyAGuardian)?;
                let (giver, taker) = if take { (neighbour()?, fighter) } else { (fighter, neighbour()?) };
                taker.unit.check_room(giver.unit.items.get(slot).ok_or(Refusal::CannotUse)?.def).map_err(Refusal::Item)
            }
            Command::Equip { slot, .. } if fighter.unit.weapon_slot() == Some(slot) => Err(Refusal::NoEffect),
            Command::Equip { slot, .. } => fighter.unit.check_equip(slot).map_err(Refusal::Item),
            Command::Seize(_) => on_goal(Goal::Seize).and(refuse_unless(fighter.unit.is_lord(), Refusal::LordsOnly)),
            Command::Escape(_) => on_goal(Goal::Escape),
            _ => Err(Refusal::NotYours),
        }
    }

    fn check_attack(&self, fighter: &Fighter, from: Tile, attack: Attack, target: &Fighter) -> Result<(), Refusal> {
        refuse_unless(target.team != fighter.team, Refusal::NoTarget)?;
        refuse_unless(fighter.weapon_slots().any(|slot| slot == attack.slot), Refusal::CannotUse)?;
        if let Some(art) = attack.art {
            refuse_unless(fighter.unit.items[attack.slot].arts.contains(&art), Refusal::CannotUse)?;
            refuse_unless(fighter.art_uses_left(art) > 0, Refusal::ArtSpent)?;
            refuse_unless(fighter.unit.hp > art.hp_cost, Refusal::ArtTooCostly)?;
        }
        refuse_unless(!self.hides(target.at, from), Refusal::Hidden)?;
        refuse_unless(self.in_range(fighter, attack.slot, attack.art, from.distance(target.at)), Refusal::OutOfRange)
    }

    fn check_staff(&self, fighter: &Fighter, from: Tile, slot: usize, target: &Fighter) -> Result<(), Refusal> {
        let staff = fighter.unit.items.get(slot).and_then(|item| item.def.def().staff());
        let staff = staff.filter(|_| fighter.can_use(slot)).ok_or(Refusal::CannotUse)?;
        let hostile = matches!(staff.spell, Spell::Afflict(..) | Spell::Hinder(_));
        refuse_unless(target.id != fighter.id && hostile == (target.team != fighter.team), Refusal::NoTarget)?;
        refuse_unless(self.in_range(fighter, slot, None, from.distance(target.at)), Refusal::OutOfRange)?;
        match staff.spell {
            Spell::Heal(_) | Spell::HealAll(_) => refuse_unless(target.unit.is_hurt(), Refusal::NoEffect),
            Spell::Cure => refuse_unless(!target.statuses.is_empty(), Refusal::NoEffect),
            Spell::Afflict(status, ..) => refuse_unless(!target.has(status), Refusal::NoEffect),
            Spell::Help(touch) | Spell::Hinder(touch) => {
                let touched = self.touched(Parties { own: fighter, from, target }, Whom::Target, touch);
                refuse_unless(!touched.is_empty(), Refusal::NoEffect)
            }
            Spell::Rescue if from.distance(target.at) == 1 => Err(Refusal::NoEffect),
            Spell::Rescue => refuse_unless(self.rescue_tile(from, target).is_some(), Refusal::NoRoom),
        }
    }

    pub(super) fn rescue_tile(&self, caster: Tile, target: &Fighter) -> Option<Tile> {
        caster
            .neighbours()
            .into_iter()
            .filter(|&tile| self.has_room(target, tile))
            .max_by_key(|tile| tile.distance(target.at))
    }

    pub fn assists<'a>(&'a self, fighter: &'a Fighter) -> impl Iterator<Item = Assist> {
        self.effects(fighter)
            .filter_map(|effect| if let PassiveEffect::Assist(assist) = effect { Some(*assist) } else { None })
    }

    fn check_assist(&self, fighter: &Fighter, from: Tile, assist: Assist, ally: &Fighter) -> Result<(), Refusal> {
        refuse_unless(self.assists(fighter).any(|known| known == assist), Refusal::CannotUse)?;
        match assist {
            Assist::Dance => refuse_unless(ally.can_be_refreshed(), Refusal::NoEffect),
            Assist::Poultice | Assist::Peal => refuse_unless(
                self.would_assist(Parties { own: fighter, from, target: ally }, assist),
                Refusal::NoEffect,
            ),
            Assist::Shove => refuse_unless(self.has_room(ally, from.beyond(ally.at)), Refusal::NoRoom),
            Assist::Pull => {
                let room = self.has_room(fighter, ally.at.beyond(from)) && self.can_stand(ally, from);
                refuse_unless(room && !fighter.has(Status::Root), Refusal::NoRoom)
            }
        }
    }

    /// The HP that a staff with this much power restores.
    pub fn healing(&self, caster: &Fighter, power: i32, target: &Fighter) -> i32 {
        (power + self.stats(caster)[Stat::Mag]).min(target.unit.max_hp() - target.unit.hp)
    }

    /// The percent chance of a status staff.
    pub fn staff_hit(&self, caster: &Fighter, base: i32, target: &Fighter) -> i32 {
        if self.is_immune(target) {
            return 0;
        }
        let lead = self.stats(caster)[Stat::Mag] - self.stats(target)[Stat::Res];
        (base + lead * SKIRMISH.staff_hit_per_mag).clamp(SKIRMISH.staff_hit_limits[0], SKIRMISH.staff_hit_limits[1])
    }
}

fn check_remedy(user: &Fighter, slot: usize, patient: &Fighter) -> Result<(), Refusal> {
    let Some(ItemKind::Remedy(remedy)) = user.unit.items.get(slot).map(|item| &item.def.def().kind) else {
        return Err(Refusal::CannotUse);
    };
    refuse_unless(remedy.cure || patient.id == user.id, Refusal::NoTarget)?;
    let heals = remedy.heal != Some(0) && patient.unit.is_hurt();
    let cures = remedy.cure && !patient.statuses.is_empty();
    let boosts = remedy.boost.nonzero().any(|(stat, by)| patient.boost.is_none_or(|boost| boost[stat] < by));
    refuse_unless(heals || cures || boosts, Refusal::NoEffect)
}
