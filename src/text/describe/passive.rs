//! Passives and arts. Each clause says what its holder does, such as "deals 6 more damage when attacking".

use super::{join, list, sentences};
use crate::rules::content::company::{
    ArtId, Assist, Blow, Bonus, COMPANY, Chance, Count, MoveType, Passive, PassiveCondition, PassiveEffect, Stats,
    Touch, Trigger, Upshot, Whom,
};
use crate::rules::content::skirmish::{FELLOWSHIP, SKIRMISH};
use crate::text::{name, signed, tr, word};

pub(super) fn stats(stats: Stats) -> String {
    list(stats.nonzero().map(|(stat, by)| tr!("passive.stat", n = signed(by), stat = word("stat", stat))))
}

fn bonus(Bonus { attack, guard, hit, avoid, crit }: Bonus) -> String {
    let parts = [("attack", attack), ("guard", guard), ("hit", hit), ("avoid", avoid), ("crit", crit)];
    let nonzero = parts.into_iter().filter(|&(_, by)| by != 0);
    list(nonzero.map(|(term, by)| tr!(format!("passive.bonus.{term}"), n = signed(by))))
}

fn gets(what: String) -> String {
    if what.is_empty() { what } else { tr!("passive.gets", what = what) }
}

fn chance(Chance(stat, divisor): Chance, outcome: String) -> String {
    let key = if divisor == 1 { "effect.chance" } else { "effect.divided_chance" };
    tr!(key, stat = word("stat", stat), n = divisor, outcome = outcome)
}

fn blow(blow: &Blow) -> String {
    let parts = [
        (blow.percent != 100).then(|| tr!("blow.percent", n = blow.percent)),
        (blow.pierce > 0).then(|| tr!("blow.pierce", n = blow.pierce)),
        (blow.drain > 0).then(|| tr!("blow.drain", n = blow.drain)),
        blow.lethal.then(|| tr!("blow.lethal")),
        blow.inflict.map(|(status, phases)| touch(Whom::Target, Touch::Afflict(status, phases))),
    ];
    list(parts.into_iter().flatten())
}

fn blows(all: &[Blow]) -> String {
    match all {
        [first, rest @ ..] if !rest.is_empty() && rest.iter().all(|other| other == first) => {
            tr!("blow.many", n = all.len(), what = blow(first))
        }
        _ => join(all.iter().map(|one| tr!("blow.one", what = blow(one))), &tr!("blow.then")),
    }
}

fn people(whom: Whom) -> String {
    let kind: &str = whom.into();
    match whom {
        Whom::Allies(1) => tr!("whom.adjacent_allies"),
        Whom::NearTarget(n) | Whom::Foes(n) | Whom::NearestFoe(n) | Whom::Allies(n) | Whom::WeakestAlly(n) => {
            tr!(format!("whom.{kind}"), n = n)
        }
        _ => word("whom", whom),
    }
}

fn touch(whom: Whom, touch: Touch) -> String {
    touch_on(people(whom), touch)
}

pub(super) fn touch_on(whom: String, touch: Touch) -> String {
    let lasting = |turns: i32| tr!("touch.lasting", n = turns);
    let kind: &str = touch.into();
    match touch {
        Touch::Lay(affect, n, turns) => {
            let key = format!("touch.lay.{}", <&str>::from(affect));
            tr!(key, whom = whom, n = n, lasting = lasting(turns), hit = FELLOWSHIP.rally_hit)
        }
        Touch::Afflict(status, phases) => {
            tr!(format!("touch.afflict.{}", <&str>::from(status)), whom = whom, lasting = lasting(phases.into()))
        }
        Touch::Wound(n) | Touch::Heal(n) | Touch::Sunder(n) | Touch::Push(n) | Touch::Pull(n) => {
            tr!(format!("touch.{kind}"), whom = whom, n = n)
        }
        Touch::Cure | Touch::Refresh => tr!(format!("touch.{kind}"), whom = whom),
    }
}

fn upshot(upshot: Upshot) -> String {
    match upshot {
        Upshot::To(whom, does) => touch(whom, does),
        Upshot::Withdraw(n) | Upshot::Gold(n) | Upshot::Grow(n) | Upshot::Wall(n) => {
            tr!(format!("upshot.{}", <&str>::from(upshot)), n = n)
        }
        Upshot::Fire(hp, turns) => tr!("upshot.fire", hp = hp, n = turns),
        Upshot::ActAgain | Upshot::Recharge => word("upshot", upshot),
    }
}

/// A word for the forecast, where no skill gives it a name.
pub fn upshot_name(upshot: Upshot) -> String {
    match upshot {
        Upshot::To(_, Touch::Lay(affect, ..)) => word("skirmish.condition", affect),
        Upshot::To(_, Touch::Afflict(status, _)) => word("status", status),
        Upshot::To(_, touch) => word("upshot_name", touch),
        _ => word("upshot_name", upshot),
    }
}

pub fn assist(assist: Assist) -> String {
    let Some(touches) = COMPANY.assists.get(&assist) else { return word("effect.assist", assist) };
    let each = touches.iter().enumerate().map(|(index, &(whom, does))| match whom {
        Whom::Target if index == 0 => touch_on(tr!("whom.neighbour"), does),
        Whom::Target => touch_on(tr!("whom.same"), does),
        _ => touch(whom, does),
    });
    tr!("effect.as_an_action", what = list(each))
}

pub fn effect(effect: &PassiveEffect) -> String {
    use PassiveEffect::*;
    match effect {
        Stats(more) => gets(stats(*more)),
        Combat(more) => gets(bonus(*more)),
        PerAdjacentAlly(more) => tr!("effect.per_adjacent_ally", bonus = bonus(*more)),
        Per(count, more) => {
            tr!(format!("effect.per.{}", <&str>::from(count)), bonus = bonus(*more), most = Count::MOST_TURNS)
        }
        Aura { range, on_foes, bonus: more } => {
            tr!(if *on_foes { "effect.foe_aura" } else { "effect.aura" }, n = range, bonus = bonus(*more))
        }
        Regenerate(n) | HealAdjacent(n) | FollowUpMargin(n) | Cap(n) | Finish(n) | AddFoeHp(n) | Recoil(n) => {
            tr!(format!("effect.{}", <&str>::from(effect)), n = n)
        }
        Range(kind, n) => tr!("effect.range", kind = word("weapon_any", *kind), n = n),
        StrikeWith(stat) => tr!("effect.strike_with", stat = word("stat", *stat)),
        OnHit(odds, all) => chance(*odds, tr!("blow.land", blows = blows(all))),
        ExtraStrike(odds) | Rally(odds) => chance(*odds, word("effect", effect)),
        WhenHit(odds, parry) => chance(*odds, word("parry", *parry)),
        Assist(kind) => assist(*kind),
        Then(trigger, what) => tr!(format!("trigger.{}", <&str>::from(trigger)), what = upshot(*what)),
        _ => word("effect", effect),
    }
}

pub fn passive(passive: &Passive) -> String {
    use PassiveCondition::*;
    let what = effect(&passive.effect);
    let key = format!("when.{}", <&str>::from(passive.when));
    match passive.when {
        Always => what,
        HpAtMost(n) | HpAbove(n) | Alone(n) | FoeHpAtMost(n) => tr!(key, n = n, what = what),
        On(terrain) => tr!(key, terrain = name(terrain), what = what),
        _ => tr!(key, what = what),
    }
}

pub(super) fn effective(against: &[MoveType]) -> Option<String> {
    let targets = list(against.iter().map(|&move_type| word("against", move_type)));
    (!against.is_empty()).then(|| tr!("trait.effective", n = SKIRMISH.effective_multipliers[0], targets = targets))
}

pub(super) fn range([nearest, furthest]: [i32; 2]) -> String {
    tr!("trait.range", range = if nearest == furthest { nearest.to_string() } else { format!("{nearest}–{furthest}") })
}

/// Such as "spends 6 HP on a single attack that draws no counter, up to 3 times a battle".
pub(super) fn art_clause(art: ArtId) -> String {
    let strikes = match art.blows.as_slice() {
        [] => String::new(),
        [one] => blow(one),
        many => tr!("blow.lands", blows = blows(many)),
    };
    let parts = [
        art.range.map(range),
        (art.extra_range > 0).then(|| tr!("trait.extra_range", n = art.extra_range)),
        Some(gets(bonus(art.bonus))),
        effective(&art.effective),
        art.adds_half.map(|stat| tr!("trait.adds_half", stat = word("stat", stat))),
        art.adds_missing_hp.then(|| tr!("trait.adds_missing_hp")),
        art.no_counter.then(|| tr!("effect.no_counter")),
        art.against_res.then(|| tr!("trait.against_res")),
        Some(strikes),
        (art.splash > 0).then(|| tr!("trait.splash", n = art.splash)),
        art.movement.map(|movement| word("movement", movement)),
    ];
    // A hit is what an attack is for, so what follows from one needs no mention of it.
    let passives = art.passives.iter().map(|own| match own {
        Passive { when: PassiveCondition::Always, effect: PassiveEffect::Then(Trigger::Hit, what) } => upshot(*what),
        _ => passive(own),
    });
    let follows_up = art.passives.iter().any(|own| own.effect == PassiveEffect::AlwaysFollowUp);
    let key = if follows_up { "trait.art_with_follow_up" } else { "trait.art" };
    tr!(key, hp = art.hp_cost, n = art.uses, what = list(parts.into_iter().flatten().chain(passives)))
}

pub fn art(art: ArtId) -> String {
    sentences([art_clause(art)])
}
