//! Works out one fighter's numbers against one foe.

use super::situation::Situation;
use crate::rules::company::Item;
use crate::rules::content::company::{
    ArtId, Blow, Bonus, Forging, Parry, PassiveEffect, Proficiency, Stat, Stats, Weapon,
};
use crate::rules::content::skirmish::{BoonKind, FELLOWSHIP, SKIRMISH, TerrainId};
use crate::rules::skirmish::Ability;
use crate::rules::skirmish::{Attack, Board, ConditionKind, Fighter, Team, Tile};

type Passives = Vec<(Option<Ability>, &'static PassiveEffect)>;

/// One of the two in a fight, with its numbers against the other.
pub(super) struct Combatant {
    /// After paying for an art.
    pub hp: i32,
    pub max_hp: i32,
    pub stats: Stats,
    pub speed: i32,
    /// Strikes in each of its turns: 0 if it cannot strike.
    pub volley: usize,
    /// Less the foe's cover and bonuses, which nothing pierces.
    power: i32,
    /// The foe's DEF or RES.
    resistance: i32,
    pub hit: i32,
    pub crit: i32,
    pub magic: bool,
    pub effective: bool,
    pub triangle: i32,
    pub blows: &'static [Blow],
    pub drain: i32,
    /// The HP that a foe whom it has hit loses after the fight.
    pub poison: i32,
    /// The HP that it loses itself, if it has hit.
    pub recoil: i32,
    /// The most that one of its blows can take from the foe.
    pub heaviest: i32,
    /// A blow that leaves the foe this much HP or less kills it.
    pub finishes_at: i32,
    pub uses_art: bool,
    pub is_boss: bool,
    pub cheated_death: bool,
    /// Those whose conditions hold.
    pub passives: Passives,
}

impl Combatant {
    pub fn effects(&self) -> impl Iterator<Item = &'static PassiveEffect> {
        self.passives.iter().map(|&(_, effect)| effect)
    }

    pub fn has(&self, wanted: impl Fn(&PassiveEffect) -> bool) -> bool {
        self.effects().any(wanted)
    }

    pub fn damage(&self, blow: &Blow) -> i32 {
        let whole = (self.power - self.resistance * (100 - blow.pierce) / 100).max(0);
        (whole * blow.percent / 100).min(self.heaviest)
    }

    pub fn can_parry(&self, parry: Parry, foe: &Combatant) -> bool {
        match parry {
            Parry::HalvePhysical => !foe.magic,
            Parry::HalveMagic => foe.magic,
            Parry::Survive => !self.cheated_death,
            Parry::StopFollowUp => true,
        }
    }
}

/// A fighter as it stands, before the foe is known.
struct ArmedFighter<'a> {
    fighter: &'a Fighter,
    item: Option<&'a Item>,
    art: Option<ArtId>,
    hp: i32,
    terrain: TerrainId,
    stats: Stats,
    bonus: Bonus,
    passives: Passives,
    /// These two come from boons.
    is_sure: bool,
    drain: i32,
}

pub(super) fn pair(
    board: &Board,
    attack: Attack,
    (attacker, from): (&Fighter, Tile),
    defender: &Fighter,
) -> [Combatant; 2] {
    let distance = from.distance(defender.at);
    let strikes = |fighter: &Fighter, slot: Option<usize>, art| {
        slot.is_some_and(|slot| fighter.can_use(slot) && board.in_range(fighter, slot, art, distance))
    };
    let (slot, held) = (attacker.unit.weapon_slots().find(|&slot| slot == attack.slot), defender.unit.weapon_slot());
    let places = [(attacker, from), (defender, defender.at)];
    let first = ArmedFighter::new(board, places, Some(true), slot, attack.art);
    let second = ArmedFighter::new(board, [places[1], places[0]], Some(false), held, None);
    let reaches_anywhere = second.has(|effect| matches!(effect, PassiveEffect::CounterAtAnyRange))
        && held.is_some_and(|slot| defender.can_use(slot));
    let is_stopped = defender.is_helpless()
        || defender.is(ConditionKind::Disarmed)
        || attack.art.is_some_and(|art| art.no_counter)
        || first.has(|effect| matches!(effect, PassiveEffect::NoCounter));
    let counters = (reaches_anywhere || strikes(defender, held, None)) && !is_stopped;
    [first.against(&second, strikes(attacker, slot, attack.art)), second.against(&first, counters)]
}

/// A fighter's numbers with the weapon in hand, where it stands, against no foe in particular.
pub struct Ratings {
    pub attack: i32,
    pub hit: i32,
    pub avoid: i32,
    pub crit: i32,
    /// SPD less the weight that STR does not carry.
    pub speed: i32,
}

impl Board {
    pub fn ratings(&self, fighter: &Fighter) -> Ratings {
        ArmedFighter::new(self, [(fighter, fighter.at); 2], None, fighter.unit.weapon_slot(), None).ratings()
    }
}

impl<'a> ArmedFighter<'a> {
    /// `places` is this fighter and its foe, each where it stands for this fight.
    fn new(
        board: &Board,
        places: [(&'a Fighter, Tile); 2],
        attacking: Option<bool>,
        slot: Option<usize>,
        art: Option<ArtId>,
    ) -> Self {
        let (fighter, at) = places[0];
        let item = slot.map(|slot| &fighter.unit.items[slot]);
        let hp = fighter.unit.hp - art.map_or(0, |art| art.hp_cost);
        let situation = Situation { board, places, attacking, hp };
        let of_weapon = item.and_then(|item| item.def.def().weapon()?.passive.as_ref());
        let of_arms = of_weapon.into_iter().chain(art.iter().flat_map(|art| &art.def().passives));
        let passives: Passives = (board.passives(fighter).chain(of_arms.map(|passive| (None, passive))))
            .filter(|(_, passive)| situation.holds(passive.when))
            .map(|(skill, passive)| (skill, &passive.effect))
            .collect();

        let mut stats = fighter.unit.stats + fighter.boost.unwrap_or_default();
        let mut bonus = auras(board, places);
        bonus.add(art.map(|art| art.bonus).unwrap_or_default(), 1);
        bonus.add(of_conditions(fighter), 1);
        bonus.add(board.affix_bonus(fighter, at), 1);
        for (_, effect) in &passives {
            match effect {
                PassiveEffect::Stats(more) => stats += *more,
                PassiveEffect::Combat(more) => bonus.add(*more, 1),
                PassiveEffect::PerAdjacentAlly(more) => bonus.add(*more, situation.allies_within(1)),
                PassiveEffect::Per(count, more) => bonus.add(*more, situation.count(*count)),
                _ => {}
            }
        }
        let is_sure = attacking == Some(true) && board.is_sure_to_hit(fighter);
        let drain = board.boon(fighter, BoonKind::Leech);
        ArmedFighter {
            fighter,
            item,
            art,
            hp,
            terrain: board.cover(fighter, at),
            stats,
            bonus,
            passives,
            is_sure,
            drain,
        }
    }

    fn has(&self, wanted: impl Fn(&PassiveEffect) -> bool) -> bool {
        self.passives.iter().any(|(_, effect)| wanted(effect))
    }

    /// The numbers of the effects that `amount` accepts.
    fn amounts(&self, amount: impl Fn(&PassiveEffect) -> Option<i32>) -> impl Iterator<Item = i32> {
        self.passives.iter().filter_map(move |(_, effect)| amount(effect))
    }

    fn weapon(&self) -> Option<&'static Weapon> {
        self.item?.def.def().weapon()
    }

    fn rating(&self, aspect: Forging) -> i32 {
        self.item.map_or(0, |item| item.rating(aspect))
    }

    /// Which way the triangle leans, and the hit and damage that it gives.
    fn triangle(&self, foe: &ArmedFighter) -> (i32, [i32; 2]) {
        let Some((own, other)) = self.weapon().zip(foe.weapon()) else { return (0, [0, 0]) };
        let lean = (i32::from(own.kind.beats(other.kind)) - i32::from(other.kind.beats(own.kind)))
            * if own.reaver { -1 } else { 1 };
        let rank = usize::from(self.fighter.unit.proficiencies.get(&own.kind) == Some(&Proficiency::Master));
        let wins = other.kind.is_in_triangle() && self.has(|effect| matches!(effect, PassiveEffect::WinTriangle));
        match if wins { 1 } else { lean } {
            1 => (1, SKIRMISH.advantage[rank]),
            -1 if !own.steady => (-1, SKIRMISH.disadvantage[rank]),
            _ => (0, [0, 0]),
        }
    }

    fn might_multiplier(&self, foe: &ArmedFighter) -> i32 {
        let move_type = foe.fighter.unit.class.move_type;
        let lists = [self.weapon().map(|weapon| &weapon.effective), self.art.map(|art| &art.def().effective)];
        match lists.into_iter().flatten().filter(|list| list.contains(&move_type)).count() {
            0 => 1,
            _ if foe.has(|effect| matches!(effect, PassiveEffect::NoWeakness)) => 1,
            sources => SKIRMISH.effective_multipliers[sources - 1],
        }
    }

    fn is_spell(&self) -> bool {
        self.weapon().is_some_and(|weapon| weapon.magic || weapon.kind.is_spell())
    }

    fn ratings(&self) -> Ratings {
        let (stats, bonus) = (self.stats, self.bonus);
        let avoid = 2 * stats[Stat::Spd] + stats[Stat::Lck] + self.terrain.avoid + bonus.avoid;
        let usual = stats[if self.is_spell() { Stat::Mag } else { Stat::Str }];
        let others =
            self.amounts(|effect| if let PassiveEffect::StrikeWith(stat) = effect { Some(stats[*stat]) } else { None });
        Ratings {
            attack: others.fold(usual, i32::max) + self.rating(Forging::Might) + bonus.attack,
            hit: self.rating(Forging::Hit) + 2 * stats[Stat::Skl] + stats[Stat::Lck] + bonus.hit,
            avoid: if self.fighter.is_helpless() { 0 } else { avoid },
            crit: stats[Stat::Skl] / 2 + self.rating(Forging::Crit) + bonus.crit,
            speed: stats[Stat::Spd]
                - (self.rating(Forging::Weight) - stats[Stat::Str] / SKIRMISH.strength_per_weight).max(0),
        }
    }

    fn avoid_against(&self, foe: &ArmedFighter) -> i32 {
        let ignored = foe.has(|effect| matches!(effect, PassiveEffect::IgnoreCover)) && !self.fighter.is_helpless();
        self.ratings().avoid - if ignored { self.terrain.avoid.max(0) } else { 0 }
    }

    fn crit_against(&self, foe: &ArmedFighter) -> i32 {
        if foe.has(|effect| matches!(effect, PassiveEffect::NoCrits)) {
            0
        } else if self.has(|effect| matches!(effect, PassiveEffect::SureCrit)) {
            100
        } else {
            (self.ratings().crit - foe.stats[Stat::Lck]).clamp(0, 100)
        }
    }

    /// What the foe's cover and bonuses take off each hit. Whatever lays it open counts even if they are ignored.
    fn guard_of(&self, foe: &ArmedFighter) -> i32 {
        let guard = foe.terrain.guard + foe.bonus.guard;
        if self.has(|effect| matches!(effect, PassiveEffect::IgnoreGuard)) { guard.min(0) } else { guard }
    }

    fn strikes_res(&self, foe: &ArmedFighter) -> bool {
        let [def, res] = [Stat::Def, Stat::Res].map(|stat| foe.stats[stat]);
        if def != res && self.has(|effect| matches!(effect, PassiveEffect::SeekWeakness)) {
            return res < def;
        }
        self.is_spell() || self.art.is_some_and(|art| art.against_res)
    }

    fn against(&self, foe: &ArmedFighter, strikes: bool) -> Combatant {
        let (stats, weapon, max_hp) = (self.stats, self.weapon(), self.fighter.unit.max_hp());
        let magic = self.strikes_res(foe);
        let (triangle, [triangle_hit, triangle_damage]) = self.triangle(foe);
        let multiplier = self.might_multiplier(foe);
        let of_art = self.art.map_or(0, |art| {
            art.adds_half.map_or(0, |stat| stats[stat] / 2) + if art.adds_missing_hp { max_hp - self.hp } else { 0 }
        });
        let own = self.ratings();
        let attack = own.attack + self.rating(Forging::Might) * (multiplier - 1);
        let hit = if foe.fighter.team == Team::Player && foe.fighter.is(ConditionKind::Sealed) {
            0
        } else if self.is_sure || self.has(|effect| matches!(effect, PassiveEffect::SureHit)) {
            100
        } else {
            (own.hit + triangle_hit - foe.avoid_against(self)).clamp(0, 100)
        };
        let twice = weapon.is_some_and(|weapon| weapon.strikes_twice) && self.art.is_none();
        let (mut of_size, mut recoil, mut finishes_at) = (0, 0, 0);
        for (_, effect) in &self.passives {
            match **effect {
                PassiveEffect::AddFoeHp(percent) => of_size += foe.fighter.unit.max_hp() * percent / 100,
                PassiveEffect::Recoil(hp) => recoil += hp,
                PassiveEffect::Finish(percent) if foe.fighter.boss.is_none() => {
                    finishes_at = finishes_at.max(foe.fighter.unit.max_hp() * percent / 100);
                }
                _ => {}
            }
        }
        let caps = foe.amounts(|effect| if let PassiveEffect::Cap(percent) = effect { Some(*percent) } else { None });
        Combatant {
            hp: self.hp,
            max_hp,
            stats,
            speed: own.speed,
            volley: if strikes && weapon.is_some() { 1 + usize::from(twice) } else { 0 },
            power: attack + triangle_damage + of_art + of_size - self.guard_of(foe),
            resistance: foe.stats[if magic { Stat::Res } else { Stat::Def }],
            hit,
            crit: self.crit_against(foe),
            magic,
            effective: multiplier > 1,
            triangle,
            blows: self
                .art
                .map(|art| art.def().blows.as_slice())
                .filter(|blows| !blows.is_empty())
                .unwrap_or(&[Blow::PLAIN]),
            drain: weapon.map_or(0, |weapon| weapon.drain) + self.drain,
            poison: weapon.map_or(0, |weapon| weapon.poison),
            recoil,
            heaviest: caps
                .map(|percent| foe.fighter.share_of_hp(percent))
                .fold(foe.fighter.most_damage_taken(), i32::min),
            finishes_at,
            uses_art: self.art.is_some(),
            is_boss: self.fighter.boss.is_some(),
            cheated_death: self.fighter.cheated_death,
            passives: self.passives.clone(),
        }
    }
}

fn of_conditions(fighter: &Fighter) -> Bonus {
    let mut bonus = Bonus::default();
    for condition in &fighter.conditions {
        match condition.kind {
            ConditionKind::Poisoned | ConditionKind::Tithed => bonus.attack -= condition.amount,
            ConditionKind::Shielded | ConditionKind::Bulwark => bonus.guard += condition.amount,
            ConditionKind::Hunted => bonus.guard -= condition.amount,
            ConditionKind::Exposed => bonus.guard -= condition.amount,
            ConditionKind::Dazzled => bonus.hit -= condition.amount,
            ConditionKind::Blooded => bonus.attack += condition.amount,
            ConditionKind::Rallied => {
                bonus.attack += condition.amount;
                bonus.hit += FELLOWSHIP.rally_hit;
            }
            _ => {}
        }
    }
    bonus
}

/// What the auras around it add to the first of `places`. Each skill counts once.
fn auras(board: &Board, places: [(&Fighter, Tile); 2]) -> Bonus {
    let ([(fighter, at), (foe, foe_at)], mut total, mut counted) = (places, Bonus::default(), Vec::new());
    for source in board.fighters.iter().filter(|source| source.id != fighter.id) {
        let distance = at.distance(if source.id == foe.id { foe_at } else { source.at });
        for skill in source.active_skills() {
            if let PassiveEffect::Aura { range, on_foes, bonus } = skill.passive.effect
                && distance <= range
                && on_foes == (source.team != fighter.team)
                && !counted.contains(&skill)
            {
                counted.push(skill);
                total.add(bonus, 1);
            }
        }
    }
    total
}
