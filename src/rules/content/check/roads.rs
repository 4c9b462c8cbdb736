//! The acts of each mode, and the run's sheet.

use super::pass::{Check, Pass, Verdict, has_twins, is_percent};
use crate::rules::content::road_event::RoadEventId;
use crate::rules::content::run::{ActLayout, BossId, LieutenantDef, ROADS, RegionId, Roads, RunRules, Site};
use crate::rules::require;
use crate::rules::terms::{Act, BattleKind, Difficulty, Mode};
use strum::VariantArray;

/// A save with a longer map is refused.
const MOST_ROWS: usize = 12;

/// Every site that a map of this act can have.
pub fn sites(mode: Mode, act: Act) -> impl Iterator<Item = Site> {
    let layouts = ROADS.0.get(&mode).into_iter().flatten().filter(move |layout| layout.act == act);
    layouts.flat_map(ActLayout::sites)
}

pub fn follows_another(act: Act) -> bool {
    ROADS.0.values().any(|road| road.iter().skip(1).any(|layout| layout.act == act))
}

impl Check for Roads {
    const PASSES: &[Pass<Self>] = &[every_mode_starts, acts_come_once, every_act_is_sound, every_region_has_events];
}

fn every_mode_starts(roads: &Roads) -> Verdict {
    let first_act = |mode| roads.0.get(mode).and_then(|road| road.first());
    let starts = |mode| first_act(mode).is_some_and(|first| first.from == Difficulty::Normal);
    require(Mode::VARIANTS.iter().all(starts), "every mode needs a first act")
}

fn acts_come_once(roads: &Roads) -> Verdict {
    for (mode, road) in &roads.0 {
        let acts: Vec<Act> = road.iter().map(|layout| layout.act).collect();
        require(
            !has_twins(&acts),
            &format!("{}: an act is listed twice, and only the first is walked", <&str>::from(mode)),
        )?;
    }
    Ok(())
}

fn every_act_is_sound(roads: &Roads) -> Verdict {
    for (&mode, road) in &roads.0 {
        for layout in road {
            let verdict =
                rows_make_a_map(layout).and(lieutenants_have_rows(layout)).and(sites_suit_the_mode(layout, mode));
            verdict.map_err(|cause| format!("{}: {:?}: {cause}", <&str>::from(mode), layout.act))?;
        }
    }
    Ok(())
}

fn rows_make_a_map(ActLayout { act, rows, .. }: &ActLayout) -> Verdict {
    require(RegionId::all().any(|region| region.acts.contains(act)), "an act has no region")?;
    require(rows.len() <= MOST_ROWS, &format!("an act has at most {MOST_ROWS} rows"))?;
    let picks_fit = rows.iter().all(|(pick, sites)| (1..=sites.len().min(4)).contains(pick));
    require(picks_fit, "a row takes 1 to 4 of its sites")?;
    let ends_in_battle = rows.last().is_some_and(|(_, sites)| sites.iter().all(|site| site.battle().is_some()));
    require(ends_in_battle, "an act ends in a battle")
}

fn lieutenants_have_rows(ActLayout { act, rows, lieutenants, .. }: &ActLayout) -> Verdict {
    let has_elite = rows.iter().flat_map(|(_, sites)| sites).any(|site| matches!(site, Site::Elite(_)));
    require(!has_elite, "an elite is a lieutenant, and is listed under lieutenants")?;
    let fits = |(row, kinds): &(usize, Vec<BattleKind>)| row + 1 < rows.len() && rows[*row].0 < 4 && !kinds.is_empty();
    require(lieutenants.iter().all(fits), "a lieutenant needs a kind of battle, and room in a row before the boss")?;
    require(lieutenants.is_sorted_by(|a, b| a.0 < b.0), "lieutenants are listed by row, one to a row")?;
    if let [_, (second, _), (third, _)] = lieutenants[..] {
        require(second + 1 == third, "the third lieutenant's bridge leads from the second's row")?;
    }
    let mut bosses = BossId::all().filter(|boss| boss.region.acts.contains(act) && boss.rules(boss.region, *act));
    let are_all_met = lieutenants.is_empty() || bosses.all(|boss| LieutenantDef::of(boss).len() == lieutenants.len());
    require(are_all_met, "it needs a row for each of its boss's lieutenants")
}

fn sites_suit_the_mode(layout: &ActLayout, mode: Mode) -> Verdict {
    for site in layout.sites() {
        let needs_company = matches!(site, Site::Recruit | Site::Forge) || site.battle() == Some(BattleKind::Skirmish);
        require(mode.has_company() || !needs_company, "a skirmish, a recruit or a forge needs a mode with a company")?;
        if matches!(site, Site::Rest | Site::Event) {
            let mut regions = RegionId::all().filter(|region| region.acts.contains(&layout.act));
            let is_filled = regions.all(|region| has_event(site == Site::Rest, mode, region));
            require(is_filled, &format!("nothing in run/events.json can come at its {}", <&str>::from(site)))?;
        }
    }
    Ok(())
}

fn has_event(rest: bool, mode: Mode, region: RegionId) -> bool {
    RoadEventId::all().any(|event| event.rest == rest && event.comes_in(mode, region))
}

fn every_region_has_events(_: &Roads) -> Verdict {
    let needs = [(true, Mode::DiceRoad), (false, Mode::DiceRoad), (false, Mode::WarRoad)];
    let are_met = RegionId::all().all(|region| needs.iter().all(|&(rest, mode)| has_event(rest, mode, region)));
    require(are_met, "every region needs a rest and an event for Dice Road, and an event for War Road")
}

impl Check for RunRules {
    const PASSES: &[Pass<Self>] = &[every_battle_pays, counts_are_positive, boss_choice_is_offered];
}

fn every_battle_pays(rules: &RunRules) -> Verdict {
    require(rules.rewards.len() == BattleKind::VARIANTS.len(), "a kind of battle has no reward")
}

fn counts_are_positive(rules: &RunRules) -> Verdict {
    require(rules.dice_road_divisor > 0 && rules.recruit_choices > 0, "a divisor or a count is not positive")?;
    require(rules.blessing_choices > 1, "with under 2 blessing_choices, no blessing with a cost is offered")?;
    require(is_percent(rules.stances.ford_percent), "ford_percent must be from 0 to 100")?;
    require(is_percent(rules.art_leak_percent), "art_leak_percent must be from 0 to 100")
}

fn boss_choice_is_offered(rules: &RunRules) -> Verdict {
    let (act, items) = &rules.boss_choice;
    require(!items.is_empty(), "boss_choice offers nothing")?;
    let goes_on = ROADS.0.values().any(|road| road.iter().rev().skip(1).any(|layout| layout.act == *act));
    require(goes_on, "boss_choice is never offered, since no road goes on after its act")
}
