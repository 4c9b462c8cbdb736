//! The skirmish's boons, strokes, powers and places.

use super::items::wields;
use super::pass::{Check, Pass, Verdict, is_percent};
use crate::rules::content::Id;
use crate::rules::content::duel::{ElementDef, MaterialDef};
use crate::rules::content::run::{AffixId, PowerId};
use crate::rules::content::skirmish::{
    AffixEffect, AffixForms, Boon, BoonKind, Fellowship, LONGEST_STROKE, Places, PowerEffect, PowerForm, PowerForms,
    Stakes, Strokes, TerrainDef,
};
use crate::rules::require;

/// A status may last no longer, and nobody is moved further by a boon.
const MOST_TURNS: i32 = 8;
const LONGEST_SIDE: usize = 32;

impl Check for Boon {
    const PASSES: &[Pass<Self>] = &[|boon| {
        let most = if boon.kind == BoonKind::Chill { MOST_TURNS } else { 100 };
        require((1..=most).contains(&boon.amount), &format!("a boon's amount must be from 1 to {most}"))
    }];
}

impl Check for Strokes {
    const PASSES: &[Pass<Self>] = &[strokes_reach, strokes_last, drawn_ground_is_open];
}

fn strokes_reach(strokes: &Strokes) -> Verdict {
    let fits = |tiles: &usize| (1..=LONGEST_STROKE).contains(tiles);
    let has_length = strokes.length.iter().chain(&strokes.foes_bought).all(fits);
    require(has_length, &format!("a stroke must have from 1 to {LONGEST_STROKE} tiles"))?;
    let has_radii = strokes.seal_radius.iter().chain(&strokes.ring_radius).all(|radius| (0..=3).contains(radius));
    require(has_radii, "a ring's radius must be from 0 to 3")?;
    let percents = [strokes.ring_heal_percent, strokes.spring_heal_percent, strokes.cut_percent];
    require(percents.iter().all(|percent| (1..=100).contains(percent)), "a stroke's percentage must be from 1 to 100")
}

fn strokes_last(strokes: &Strokes) -> Verdict {
    let pairs = [strokes.wall_turns, strokes.seal_turns, strokes.bought_turns, strokes.root_turns.map(i32::from)];
    let lasts = pairs.iter().all(|&[plain, lasting]| 0 < plain && plain < lasting && lasting <= MOST_TURNS);
    require(lasts, &format!("a stroke lasts from 1 to {MOST_TURNS} turns, and a lasting one longer"))
}

fn drawn_ground_is_open(strokes: &Strokes) -> Verdict {
    let lists = [&strokes.kind_ground, &strokes.harsh_ground, &strokes.open_ground];
    require(lists.iter().all(|list| !list.is_empty()), "redrawn ground needs something to become")?;
    let drawn = [strokes.bridge, strokes.wood, strokes.blank];
    require(
        lists.into_iter().flatten().chain(&drawn).all(|terrain| terrain.is_open()),
        "everyone must be able to enter drawn ground",
    )
}

impl Check for PowerForms {
    const PASSES: &[Pass<Self>] = &[|forms| {
        for power in PowerId::all() {
            let form = forms.0.get(&power).ok_or(format!("{power:?} is missing"))?;
            form_acts(form).map_err(|cause| format!("{power:?}: {cause}"))?;
        }
        Ok(())
    }];
}

fn form_acts(form: &PowerForm) -> Verdict {
    use PowerEffect::*;
    let always_holds = matches!(form.does, Toll(_) | Bulwark { .. } | Mist | Requiem { .. });
    require(form.turns.is_empty() == always_holds, "a power has turns unless it always holds")?;
    let has_strength = match form.does {
        PressGang(_) | Mist => true,
        Tithe(amount) | Curfew(amount) | Hounds(amount) | Toll(amount) => amount > 0,
        Rockfall(amount) | Gale(amount) | Embers(amount) => amount > 0,
        Hex(turns) => (1..=MOST_TURNS).contains(&i32::from(turns)),
        Snares { count, damage: amount } | Bulwark { bearers: count, guard: amount } => count > 0 && amount > 0,
        Brambles { count, terrain } => count > 0 && terrain.is_open(),
        Requiem { hp_percent, until_turn } => (1..=100).contains(&hp_percent) && until_turn > 0,
        WarDrums(stats) => stats.nonzero().next().is_some(),
    };
    require(has_strength, "its numbers make it do nothing")
}

impl Check for AffixForms {
    const PASSES: &[Pass<Self>] = &[
        |affixes| require(affixes.one_in > 0, "one_in must be positive"),
        |affixes| {
            for affix in AffixId::all() {
                let effect = affixes.forms.get(&affix).ok_or(format!("{affix:?} is missing"))?;
                require(affix_acts(*effect), &format!("{affix:?}: its numbers must be from 1 to 100"))?;
            }
            Ok(())
        },
    ];
}

fn affix_acts(effect: AffixEffect) -> bool {
    use AffixEffect::*;
    let is_felt = |amount: i32| (1..=100).contains(&amount);
    match effect {
        Barrier => true,
        Stride(amount) | Regrowth(amount) | Thorns(amount) | Leech(amount) | Burst(amount) => is_felt(amount),
        Rise(amount) | Ward(amount) | Rage(amount) | Plate(amount) | Cover(amount) => is_felt(amount),
        Banner { range, attack } => is_felt(range) && is_felt(attack),
        Grudge(stats) => stats.nonzero().next().is_some() && stats.nonzero().all(|(_, by)| is_felt(by)),
        Bounty { stats, gold, last_turn } => {
            stats.nonzero().all(|(_, by)| is_felt(by)) && gold > 0 && is_felt(last_turn)
        }
    }
}

impl Check for Stakes {
    const PASSES: &[Pass<Self>] = &[|stakes| {
        let clocks = [stakes.distance, stakes.last_turn, stakes.par_turns, stakes.foes_per_par_turn];
        let prizes = [stakes.chest_percent, stakes.caravan_percent, stakes.par_percent];
        let cargo = [stakes.stores_hp, stakes.wagon_hp, stakes.escort_range];
        let are_sane = clocks.iter().chain(&prizes).chain(&cargo).all(|number| (1..1000).contains(number));
        require(are_sane && stakes.wagon_pace > 0, "its numbers must be from 1 to 999")
    }];
}

impl Check for Fellowship {
    const PASSES: &[Pass<Self>] = &[every_change_is_worn, |fellowship| {
        let turns = [fellowship.ailment_turns, fellowship.rally_turns, fellowship.guardian_turns];
        require(turns.iter().all(|&turns| turns > 0), "ailments, rallies and guardians must last a turn")
    }];
}

fn every_change_is_worn(fellowship: &Fellowship) -> Verdict {
    let has_elements = Id::<ElementDef>::all().all(|element| fellowship.elements.contains_key(&element));
    let has_materials = Id::<MaterialDef>::all().all(|material| fellowship.materials.contains_key(&material));
    require(has_elements && has_materials, "every element and material needs a boon")?;
    fellowship.elements.values().chain(fellowship.materials.values()).try_for_each(Boon::check)
}

impl Check for Places {
    const PASSES: &[Pass<Self>] = &[
        |places| {
            require([places.percent, places.fort_percent].into_iter().all(is_percent), "a chance is no percentage")
        },
        |places| {
            let is_open = [places.village, places.fort, places.ashes].iter().all(|terrain| terrain.is_open());
            require(is_open, "everyone must be able to enter a village, a fort and ashes")
        },
        prologue_can_be_played,
    ];
}

fn prologue_can_be_played(places: &Places) -> Verdict {
    let scene = &places.prologue;
    let width = scene.rows.first().map_or(0, |row| row.chars().count());
    let is_even = scene.rows.iter().all(|row| row.chars().count() == width);
    let is_known = scene.rows.concat().chars().all(|symbol| TerrainDef::with_symbol(symbol).is_some());
    let fits = width.max(scene.rows.len()) <= LONGEST_SIDE;
    require(is_even && is_known && fits, "the prologue's map must be a rectangle of terrain symbols")?;
    require(scene.rows.concat().matches(places.village.symbol).count() == 1, "the prologue needs one village")?;
    let stands: Vec<[i16; 2]> = scene.starts.iter().copied().chain(scene.foes.iter().map(|foe| foe.at)).collect();
    for (index, &[column, row]) in stands.iter().enumerate() {
        let symbol = scene.rows.get(row as usize).and_then(|row| row.chars().nth(column as usize));
        let is_open = symbol.and_then(TerrainDef::with_symbol).is_some_and(|terrain| terrain.is_open());
        require(is_open && !stands[..index].contains(&[column, row]), "someone in the prologue has nowhere to stand")?;
    }
    let are_armed = scene.foes.iter().all(|foe| wields(foe.class, &foe.weapon));
    require(!scene.starts.is_empty() && !scene.foes.is_empty() && are_armed, "the prologue needs two armed sides")
}
