//! The Walker in words.

use super::{effect, join, road, sentences};
use crate::rules::code::CodeError;
use crate::rules::content::company::{Effect, Passive};
use crate::rules::content::run::{Boon, RUN};
use crate::rules::content::siege::Perk;
use crate::rules::content::walker::{FactionId, Kind, QuestId, Stance, TalentId, WALKER};
use crate::rules::daily;
use crate::rules::favour::Favour;
use crate::rules::run::Run;
use crate::rules::setup::{Mode, Setup};
use crate::rules::walker::{Refusal, Walker};
use crate::text::{name, tr, word};

pub fn refusal(refusal: Refusal) -> String {
    let named = match refusal {
        Refusal::Gated(region) => name(region),
        Refusal::NeedsQuest(quest) => name(quest),
        Refusal::Excluded(rival) => talent_name(rival),
        Refusal::TooFewSpent => WALKER.ascend_at.to_string(),
        _ => String::new(),
    };
    tr!(format!("walker.refusal.{}", <&str>::from(refusal)), name = named)
}

/// A small node goes by its cluster's name.
pub fn talent_name(talent: TalentId) -> String {
    if talent.kind == Kind::Small { name(talent.cluster) } else { name(talent) }
}

pub fn rank(faction: FactionId, tier: usize) -> String {
    tr!(format!("{}.{tier}", faction.as_str().replace("faction.", "rank.")))
}

/// A line for each.
pub fn boons(boons: &[Boon]) -> String {
    join(boons.iter().map(|boon| sentences([effect::boon(boon)])), "\n")
}

/// With the numbers of a run, or with none the tabled ones.
pub fn stance(stance: Stance, run: Option<&Run>) -> String {
    let tabled = &RUN.stances;
    tr!(
        format!("stance_help.{}", <&str>::from(stance)),
        n = run.map_or(tabled.uses[stance as usize], |run| run.stance_uses(stance)),
        heal = run.map_or(tabled.accept_heal_percent, |run| run.stance_gain(tabled.accept_heal_percent)),
        growth = road::gold(run.map_or(tabled.seal_growth, Run::seal_growth)),
        price = road::gold(run.map_or(tabled.rewrite_price, Run::rewrite_price)),
        sale = road::gold(run.map_or(tabled.rewrite_sale, Run::rewrite_sale)),
    )
}

pub fn talent_title(talent: TalentId) -> String {
    if talent.kind == Kind::Small {
        talent_name(talent)
    } else {
        format!("{} · {}", talent_name(talent), word("tree.kind", talent.kind))
    }
}

/// All that a node does.
pub fn talent(talent: TalentId) -> String {
    let rivals = talent.quest.map(|_| join(talent.rivals().map(talent_name), ", ")).filter(|rivals| !rivals.is_empty());
    let parts = [
        talent.stance.map(|taken| stance(taken, None)),
        Some(boons(&talent.gifts)),
        (!talent.costs.is_empty()).then(|| tr!("road.blessing.cost", cost = boons(&talent.costs))),
        rivals.map(|rivals| tr!("walker.refusal.excluded", name = rivals)),
    ];
    join(parts.into_iter().flatten(), "\n")
}

/// For a screen reader.
pub fn talent_label(walker: &Walker, node: TalentId) -> String {
    let state = if walker.owns(node) {
        "owned"
    } else if walker.lock(node).is_some() {
        "locked"
    } else {
        "open"
    };
    format!("{}, {}. {}", talent_title(node), word("tree.state", state), talent(node))
}

/// One boon that does what two do, if there is one.
fn sum(a: &Boon, b: &Boon) -> Option<Boon> {
    Some(match (a, b) {
        (Boon::Gold(a), Boon::Gold(b)) => Boon::Gold(a + b),
        (Boon::MaxHp(a), Boon::MaxHp(b)) => Boon::MaxHp(a + b),
        (Boon::Rewinds(a), Boon::Rewinds(b)) => Boon::Rewinds(a + b),
        (Boon::LordGrowth(a), Boon::LordGrowth(b)) => Boon::LordGrowth(a + b),
        (Boon::LordStats(a), Boon::LordStats(b)) => Boon::LordStats(*a + *b),
        (Boon::Tweak(dial, a), Boon::Tweak(other, b)) if dial == other => Boon::Tweak(*dial, a + b),
        (Boon::Siege(a), Boon::Siege(b)) if (a.stat, a.of) == (b.stat, b.of) => {
            Boon::Siege(Perk { amount: a.amount + b.amount, ..*a })
        }
        (
            Boon::Passive(Passive { when, effect: Effect::Combat(a) }),
            Boon::Passive(Passive { when: other, effect: Effect::Combat(b) }),
        ) if when == other => {
            let mut both = *a;
            both.add(*b, 1);
            Boon::Passive(Passive { when: *when, effect: Effect::Combat(both) })
        }
        _ => return None,
    })
}

/// A line for each kind of boon: those of a kind added up, and other repeats counted. The road's come first, and then each battle's.
pub fn totals(boons: impl Iterator<Item = &'static Boon>) -> Vec<String> {
    let mut kinds: Vec<(&Boon, Option<Boon>, usize)> = Vec::new();
    for boon in boons {
        match kinds.iter_mut().find(|kind| sum(kind.0, boon).is_some() || effect::boon(kind.0) == effect::boon(boon)) {
            Some((first, total, repeats)) => match sum(total.as_ref().unwrap_or(first), boon) {
                Some(more) => *total = Some(more),
                None => *repeats += 1,
            },
            None => kinds.push((boon, None, 1)),
        }
    }
    let group = |boon: &Boon| match boon {
        Boon::Passive(_) => 1,
        Boon::Duel(_) => 2,
        Boon::Siege(_) => 3,
        _ => 0,
    };
    let line = |(first, total, repeats): &(&Boon, Option<Boon>, usize)| {
        let words = effect::boon(total.as_ref().unwrap_or(first));
        if *repeats > 1 { format!("{words} (×{repeats})") } else { words }
    };
    (0..4).flat_map(|wanted| kinds.iter().filter(move |kind| group(kind.0) == wanted)).map(line).collect()
}

/// What several nodes give together.
pub fn total_of(talents: &[TalentId]) -> String {
    let stances = talents.iter().filter_map(|talent| talent.stance).map(|stance| word("stance", stance));
    sentences(stances.chain(totals(talents.iter().flat_map(|&talent| Favour::Talent(talent).boons()))))
}

pub fn quest(quest: QuestId) -> String {
    let deed = tr!(format!("deed.{}", <&str>::from(quest.deed)), n = quest.count);
    sentences([if quest.one_run { tr!("quests.one_run", deed = deed) } else { deed }])
}

pub fn reward(quest: QuestId) -> String {
    let keystones = TalentId::all()
        .filter(|talent| talent.quest == Some(quest))
        .map(|talent| tr!("quests.opens", name = name(talent)));
    join([tr!("quests.reputation", n = quest.reputation)].into_iter().chain(keystones), " ")
}

pub fn date(day: u32) -> String {
    let [year, month, day] = daily::date(day);
    format!("{year}-{month:02}-{day:02}")
}

/// The choices of a set-up that matter in its mode.
pub fn setup(setup: Setup) -> String {
    let parts = [
        (setup.mode != Mode::LanternRoad).then(|| name(setup.class)),
        matches!(setup.mode, Mode::Journey | Mode::DiceRoad).then(|| name(setup.archetype)),
        matches!(setup.mode, Mode::Journey | Mode::WarRoad).then(|| name(setup.lord)),
        (setup.mode == Mode::LanternRoad).then(|| tr!("share.waves", n = setup.waves)),
        setup.stance.filter(|_| setup.mode != Mode::LanternRoad).map(|stance| word("stance", stance)),
        setup.twist.map(name),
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
