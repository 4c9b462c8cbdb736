//! The Walker in words.

use super::{effect, join, road, sentences};
use crate::rules::code::CodeError;
use crate::rules::content::company::{Passive, PassiveEffect};
use crate::rules::content::run::{CompanyId, RUN, RunEffect};
use crate::rules::content::siege::Perk;
use crate::rules::content::walker::{FactionId, QuestId, Stance, TreeNodeId, TreeNodeKind, WALKER};
use crate::rules::daily::{self, Period};
use crate::rules::run::Run;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::rules::walker::{Refusal, Walker};
use crate::text::{name, tr, word};

pub fn refusal(refusal: Refusal) -> String {
    let named = match refusal {
        Refusal::Gated(region) => name(region),
        Refusal::NeedsQuest(quest) => name(quest),
        Refusal::Excluded(rival) => tree_node_name(rival),
        Refusal::TooFewSpent => WALKER.ascend_at.to_string(),
        _ => String::new(),
    };
    tr!(format!("walker.refusal.{}", <&str>::from(refusal)), name = named)
}

/// A small node goes by its cluster's name.
pub fn tree_node_name(tree_node: TreeNodeId) -> String {
    if tree_node.kind == TreeNodeKind::Small { name(tree_node.cluster) } else { name(tree_node) }
}

pub fn rank(faction: FactionId, tier: usize) -> String {
    tr!(format!("{}.{tier}", faction.as_str().replace("faction.", "rank.")))
}

/// A line for each.
pub fn effects(effects: &[RunEffect]) -> String {
    join(effects.iter().map(|effect| sentences([effect::run_effect(effect)])), "\n")
}

/// With the numbers of a run, or with none the tabled ones.
pub fn stance(stance: Stance, run: Option<&Run>) -> String {
    let tabled = &RUN.stances;
    tr!(
        format!("stance_help.{}", <&str>::from(stance)),
        n = run.map_or(tabled.uses[stance as usize], |run| run.stance().uses(stance)),
        heal = run.map_or(tabled.accept_heal_percent, |run| run.stance().gain(tabled.accept_heal_percent)),
        growth = road::gold(run.map_or(tabled.seal_growth, |run| run.stance().seal_growth())),
        price = road::gold(run.map_or(tabled.rewrite_price, |run| run.stance().rewrite_price())),
        sale = road::gold(run.map_or(tabled.rewrite_sale, |run| run.stance().rewrite_sale())),
    )
}

pub fn tree_node_title(tree_node: TreeNodeId) -> String {
    if tree_node.kind == TreeNodeKind::Small {
        tree_node_name(tree_node)
    } else {
        format!("{} · {}", tree_node_name(tree_node), word("tree.kind", tree_node.kind))
    }
}

/// All that a node does.
pub fn tree_node(tree_node: TreeNodeId) -> String {
    let rivals =
        tree_node.quest.map(|_| join(tree_node.rivals().map(tree_node_name), ", ")).filter(|rivals| !rivals.is_empty());
    let parts = [
        tree_node.stance.map(|taken| stance(taken, None)),
        Some(effects(&tree_node.gifts)),
        (!tree_node.costs.is_empty()).then(|| tr!("road.blessing.cost", cost = effects(&tree_node.costs))),
        rivals.map(|rivals| tr!("walker.refusal.excluded", name = rivals)),
    ];
    join(parts.into_iter().flatten(), "\n")
}

/// For a screen reader.
pub fn tree_node_label(walker: &Walker, node: TreeNodeId) -> String {
    let state = if walker.owns(node) {
        "owned"
    } else if walker.lock(node).is_some() {
        "locked"
    } else {
        "open"
    };
    format!("{}, {}. {}", tree_node_title(node), word("tree.state", state), tree_node(node))
}

/// One effect that does what two do, if there is one.
fn sum(a: &RunEffect, b: &RunEffect) -> Option<RunEffect> {
    Some(match (a, b) {
        (RunEffect::Gold(a), RunEffect::Gold(b)) => RunEffect::Gold(a + b),
        (RunEffect::MaxHp(a), RunEffect::MaxHp(b)) => RunEffect::MaxHp(a + b),
        (RunEffect::Rewinds(a), RunEffect::Rewinds(b)) => RunEffect::Rewinds(a + b),
        (RunEffect::LordGrowth(a), RunEffect::LordGrowth(b)) => RunEffect::LordGrowth(a + b),
        (RunEffect::LordStats(a), RunEffect::LordStats(b)) => RunEffect::LordStats(*a + *b),
        (RunEffect::Adjust(run_stat, a), RunEffect::Adjust(other, b)) if run_stat == other => {
            RunEffect::Adjust(*run_stat, a + b)
        }
        (RunEffect::Siege(a), RunEffect::Siege(b)) if (a.stat, a.of) == (b.stat, b.of) => {
            RunEffect::Siege(Perk { amount: a.amount + b.amount, ..*a })
        }
        (
            RunEffect::Passive(Passive { when, effect: PassiveEffect::Combat(a) }),
            RunEffect::Passive(Passive { when: other, effect: PassiveEffect::Combat(b) }),
        ) if when == other => {
            let mut both = *a;
            both.add(*b, 1);
            RunEffect::Passive(Passive { when: *when, effect: PassiveEffect::Combat(both) })
        }
        _ => return None,
    })
}

/// A line for each kind of effect: those of a kind added up, and other repeats counted. The road's come first, and then each battle's.
pub fn totals(effects: impl Iterator<Item = &'static RunEffect>) -> Vec<(&'static RunEffect, String)> {
    let mut kinds: Vec<(&RunEffect, Option<RunEffect>, usize)> = Vec::new();
    for effect in effects {
        match kinds
            .iter_mut()
            .find(|kind| sum(kind.0, effect).is_some() || effect::run_effect(kind.0) == effect::run_effect(effect))
        {
            Some((first, total, repeats)) => match sum(total.as_ref().unwrap_or(first), effect) {
                Some(more) => *total = Some(more),
                None => *repeats += 1,
            },
            None => kinds.push((effect, None, 1)),
        }
    }
    let group = |effect: &RunEffect| match effect {
        RunEffect::Passive(_) | RunEffect::Skirmish(_) => 1,
        RunEffect::Duel(_) | RunEffect::Bend(_) => 2,
        RunEffect::Siege(_) | RunEffect::Roadside(_) => 3,
        _ => 0,
    };
    let line = |(first, total, repeats): &(&'static RunEffect, Option<RunEffect>, usize)| {
        let words = effect::run_effect(total.as_ref().unwrap_or(first));
        (*first, sentences([if *repeats > 1 { format!("{words} (×{repeats})") } else { words }]))
    };
    (0..4).flat_map(|wanted| kinds.iter().filter(move |kind| group(kind.0) == wanted)).map(line).collect()
}

pub fn quest(quest: QuestId) -> String {
    let deed = tr!(format!("deed.{}", <&str>::from(quest.deed)), n = quest.count);
    sentences([if quest.one_run { tr!("quests.one_run", deed = deed) } else { deed }])
}

pub fn reward(quest: QuestId) -> String {
    let keystones = TreeNodeId::all()
        .filter(|tree_node| tree_node.quest == Some(quest))
        .map(|tree_node| tr!("quests.opens", name = name(tree_node)));
    join([tr!("quests.reputation", n = quest.reputation)].into_iter().chain(keystones), " ")
}

pub fn date(day: u32) -> String {
    date_of_seed(Period::Daily.seed(day))
}

/// Of a daily, or of a weekly's Monday.
pub fn date_of_seed(seed: u32) -> String {
    let [year, month, day] = daily::date_of_seed(seed);
    format!("{year}-{month:02}-{day:02}")
}

/// The choices of a set-up that matter in its mode.
pub fn setup(setup: Setup) -> String {
    let parts = [
        (setup.mode != Mode::LanternRoad).then(|| name(setup.class)),
        setup.mode.has_duels().then(|| name(setup.archetype)),
        setup.mode.has_company().then(|| name(setup.lord)),
        (setup.mode == Mode::LanternRoad).then(|| tr!("share.waves", n = setup.waves)),
        setup.stance.filter(|_| setup.mode != Mode::LanternRoad).map(|stance| word("stance", stance)),
        setup.twist.map(name),
        (setup.company != CompanyId::usual()).then(|| name(setup.company)),
        (setup.points > 0).then(|| format!("★{}", setup.points)),
    ];
    join(parts.into_iter().flatten(), " · ")
}

pub fn code_error(error: CodeError) -> String {
    let character = match error {
        CodeError::Character(typed) if typed.is_ascii_graphic() => typed.to_string(),
        CodeError::Character(typed) => format!("U+{:04X}", u32::from(typed)),
        _ => String::new(),
    };
    tr!(format!("share.error.{}", <&str>::from(error)), character = character)
}
