//! What the map tells of a place before the company steps there.

use super::{charm, clause, duel, holding, join, powers, road, sentences};
use crate::rules::content::duel::Scale;
use crate::rules::content::run::{AffixId, RUN, Site};
use crate::rules::run::{Run, Spot};
use crate::rules::siege::chief;
use crate::rules::terms::BattleKind;
use crate::rules::terms::Mode;
use crate::text::{name, tr, word};

pub fn title(run: &Run, spot: Spot) -> String {
    match run.route.powers.held_at(spot).and_then(|power| power.lieutenant) {
        Some(lieutenant) => name(lieutenant),
        None if matches!(run.route.node(spot).site, Site::Boss(_)) => name(run.route.boss),
        None => road::site(run, run.route.node(spot).site),
    }
}

/// A headline, which may be empty, and the details. What matters most comes first, since a small note scrolls.
pub fn of(run: &Run, spot: Spot) -> [String; 2] {
    let route = &run.route;
    let node = route.node(spot);
    if let Some(kind) = route.closed.filter(|&kind| node.site == Site::Boss(kind)) {
        return [tr!("map.closed"), tr!("map.closed_rule", battle = word("battle", kind))];
    }
    let is_cut_off = route.burnt_bridge() == Some(spot);
    let mut headline = node.site.battle().map(|kind| stakes(run, spot, kind)).unwrap_or_default();
    let mut lines = Vec::new();
    if is_cut_off {
        lines.extend(run.loadout.stance.map(|stance| powers::crossing(run, stance)));
        lines.push(std::mem::replace(&mut headline, tr!("map.burnt")));
    }
    if let Some(draft) = route.draft_at(spot) {
        lines.push(tr!("map.drafted", site = road::site(run, draft.sites[draft.chosen])));
    }
    match node.site.battle() {
        Some(kind) => lines.extend([forms(run, spot, kind), vision(run, spot, kind)]),
        None => lines.push(word("site_help", node.site)),
    }
    if route.powers.across_the_river() == Some(spot) && spot.0 >= route.path.len() && !is_cut_off {
        lines.push(powers::river_rule(run));
    }
    lines.extend(node.seal.map(|gold| tr!("map.sealed", gold = road::gold(gold))));
    lines.extend(node.was.map(|was| tr!("map.was", was = road::site(run, was))));
    [headline, join(lines, "\n")]
}

fn stakes(run: &Run, spot: Spot, kind: BattleKind) -> String {
    let route = &run.route;
    match (route.powers.held_at(spot), route.node(spot).site, run.powers_at(spot).len()) {
        (Some(&power), ..) if power.broken || spot.0 < route.path.len() => powers::standing(run, power),
        (Some(power), ..) => tr!("map.lieutenant", battle = word("elite", kind), power = name(power.id)),
        (None, Site::Boss(_), 0) => tr!("map.no_powers", battle = word("battle", kind)),
        (None, Site::Boss(_), left) => tr!("map.powers_left", battle = word("battle", kind), n = left),
        (None, ..) => String::new(),
    }
}

/// The powers that would act there, each in the form that it takes in that battle.
fn forms(run: &Run, spot: Spot, kind: BattleKind) -> String {
    let route = &run.route;
    let form = |power| format!("{}: {}", name(power), powers::form(run, power, kind));
    let mut lines: Vec<String> = run.powers_at(spot).into_iter().map(form).collect();
    if route.boss.last && route.node(spot).site == Site::Boss(kind) {
        if route.map[spot.0].len() > 1 {
            lines.push(tr!("map.final"));
        }
        if route.erased > 0 {
            lines.push(tr!("map.erased", n = route.erased));
        }
    }
    join(lines, "\n")
}

fn vision(run: &Run, spot: Spot, kind: BattleKind) -> String {
    let node = run.route.node(spot);
    let seen = match (node.vision, node.foes) {
        (Some(vision), _) => {
            let mut seen = vec![tr!("map.vision", goal = word("goal", vision.goal), class = name(vision.mainstay))];
            if vision.fog {
                seen.push(tr!("map.fog"));
            }
            sentences(seen)
        }
        (None, Some(group)) => duel::vision(&group.foes),
        (None, None) if kind == BattleKind::Siege => siege(run, node.site),
        (None, None) => word("site_help", kind),
    };
    let affixed =
        |id| tr!("map.affix", name = name(id), does = clause(&affix(id, kind, run.duel_scale(spot), run.setup.mode)));
    join([seen].into_iter().chain(node.affix.map(|id| sentences([affixed(id)]))), "\n")
}

/// `scale` is that of a duel's foes.
pub fn affix(affix: AffixId, kind: BattleKind, scale: Scale, mode: Mode) -> String {
    match kind {
        BattleKind::Duel => tr!("duel.affixed", does = clause(&duel::quirk(&affix.duel, scale, mode))),
        BattleKind::Skirmish => tr!("skirmish.affixed", does = clause(&super::skirmish::affix(affix))),
        BattleKind::Siege => super::siege::affix(affix),
    }
}

fn siege(run: &Run, site: Site) -> String {
    let route = &run.route;
    let raiders = join(route.region.raiders.iter().map(|&kind| name(kind)), ", ");
    let boss = match site {
        Site::Boss(_) => name(route.boss),
        _ => name(chief(route.region, route.rank_at(site))),
    };
    let mut parts = vec![tr!("site_help.siege", waves = RUN.journey_waves, hp = RUN.lost_siege_hp)];
    parts.push(super::siege::ground(route.region));
    if !run.holdings.is_empty() {
        parts.push(tr!("map.by_the_road", names = join(run.holdings.iter().copied().map(holding), ", ")));
    }
    parts.push(tr!("map.siege_vision", raiders = raiders, boss = boss));
    parts.extend([tr!("charm.prize"), charm::making_way(run.outgoing_charm())]);
    join(parts, " ")
}
