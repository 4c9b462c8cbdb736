//! The rules of relics, consumables, combos, materials and the Walker.
//! A new `Gain` needs a line in `triggers_of`, and a new `Count` one in `range_of`.

use super::pass::{Verdict, has_twins};
use crate::rules::content::Id;
use crate::rules::content::duel::{Bend, Condition, Count, DUEL, Dice, ElementDef, FACES, Gain, Rule, Trigger};
use crate::rules::require;
use std::ops::RangeInclusive;

pub const MOST_DICE: i32 = 6;
pub const MOST_FOES: i32 = 3;
/// A consumable can make each die count as two.
const MOST_COUNTED_DICE: i32 = 2 * MOST_DICE;
const HIGHEST_FACE: i32 = *FACES.end() as i32;
const NO_LIMIT: i32 = i32::MAX;

/// What a rule is written on.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Relic,
    /// A blessing, a node of the tree, or any other modifier.
    Walker,
    Consumable,
    Combo,
    HandDie,
    GuardDie,
}

pub fn check(rules: &[Rule], holder: Holder) -> Verdict {
    let passes = [
        holder_reads_the_trigger,
        gain_is_read_on_its_trigger,
        amount_changes_something,
        what_always_holds_is_plain,
        growth_belongs_to_a_relic,
        duel_cap_goes_with_gathering,
        faces_exist,
        counts_can_vary,
        condition_can_hold_and_fail,
        count_can_pay,
        cap_can_be_reached,
        only_a_multiplier_compounds,
    ];
    rules.iter().try_for_each(|rule| passes.iter().try_for_each(|pass| pass(rule, holder)))
}

/// When the duel reads a gain. One that is read `Always` is asked for with `View::passive`.
fn triggers_of(gain: Gain) -> &'static [Trigger] {
    use Trigger::{Always, Death, DuelStart, Kill, Parry, Reroll, Strike, Stroke, Victory, Wound};
    match gain {
        Gain::Chips | Gain::Mult | Gain::Damage | Gain::DamagePercent => &[Strike],
        Gain::Block | Gain::Sweep | Gain::Level => &[Strike],
        Gain::ChipsPercent | Gain::MultPercent => &[Strike],
        Gain::MaxHp => &[Strike, DuelStart, Victory, Death],
        Gain::Gold | Gain::Heal | Gain::Growth | Gain::Wither | Gain::Bleed => {
            &[Strike, DuelStart, Victory, Reroll, Kill, Parry, Wound, Stroke, Death]
        }
        Gain::SpareRerolls | Gain::Strokes => &[Strike, DuelStart, Kill, Parry, Wound, Stroke, Death],
        Gain::Stun => &[Strike, DuelStart, Kill, Parry, Stroke],
        Gain::Rerolls | Gain::ElementPercent | Gain::ComboPercent | Gain::StatusPercent => &[Always],
        Gain::KeptBlock | Gain::ShortRuns | Gain::FaceElements => &[Always],
    }
}

/// The least and the most that a count can come to. `None` if the trigger comes when there is nothing to count.
fn range_of(count: &Count, trigger: Trigger, holder: Holder) -> Option<RangeInclusive<i32>> {
    let once_rolled = |range| if trigger == Trigger::DuelStart { None } else { Some(range) };
    let guards = i32::from(holder == Holder::GuardDie);
    let combos = i32::from(holder == Holder::Combo);
    match count {
        Count::Showing(_) | Count::Alike => once_rolled(0..=MOST_COUNTED_DICE),
        Count::Pairs | Count::Unmatched | Count::Run | Count::DistinctFaces => once_rolled(0..=MOST_DICE),
        Count::Pips => once_rolled(0..=MOST_COUNTED_DICE * HIGHEST_FACE),
        Count::Guards => once_rolled(guards..=MOST_DICE),
        Count::GuardPips => once_rolled(guards..=MOST_DICE * HIGHEST_FACE),
        Count::Elemental => once_rolled(2 * combos..=MOST_DICE),
        Count::Element(_) => once_rolled(0..=MOST_DICE),
        Count::Combos => once_rolled(combos..=MOST_DICE / 2),
        Count::Statuses => once_rolled(0..=Id::<ElementDef>::all().count() as i32),
        Count::RerollsLeft | Count::RerollsUsed | Count::Earned | Count::Streak => once_rolled(0..=NO_LIMIT),
        Count::Turn => once_rolled(1..=NO_LIMIT),
        Count::Levels => once_rolled(0..=DUEL.top_level - 1),
        Count::Foes if trigger == Trigger::Victory => None,
        Count::Foes => Some(1..=MOST_FOES),
        Count::Relics => Some(1..=DUEL.relic_slots as i32),
        Count::Consumables => Some(0..=DUEL.consumable_slots as i32),
        Count::ChangedDice => Some(0..=MOST_DICE),
        Count::Wounds | Count::Growth | Count::Purse | Count::Fallen | Count::Charges => Some(0..=NO_LIMIT),
        Count::HandDice | Count::HexedDice | Count::LastStands => once_rolled(0..=MOST_DICE),
        Count::WoundedBearers => Some(0..=MOST_DICE),
        Count::Block | Count::Marks if trigger != Trigger::Strike => None,
        Count::Block | Count::Marks | Count::Strokes => once_rolled(0..=NO_LIMIT),
        Count::EarlierRelics if holder != Holder::Relic => None,
        Count::EarlierRelics | Count::EmptySlots => Some(0..=DUEL.relic_slots as i32 - 1),
    }
}

/// The count that a condition tests, and the values that pass.
fn test_of(condition: &Condition) -> Option<(&Count, RangeInclusive<i32>)> {
    match condition {
        Condition::AtLeast(least, count) => Some((count, *least..=NO_LIMIT)),
        Condition::AtMost(most, count) => Some((count, 0..=*most)),
        Condition::Without(count) => Some((count, 0..=0)),
        Condition::Contains(_) | Condition::OneOf(_) => None,
    }
}

/// The most times over that the rule can pay, given that its condition holds.
fn most_payments(rule: &Rule, holder: Holder) -> i32 {
    let Some(per) = &rule.per else { return 1 };
    let mut most = range_of(per, rule.on, holder).map_or(0, |range| *range.end());
    if let Some((tested, passing)) = rule.when.as_ref().and_then(test_of)
        && tested == per
    {
        most = most.min(*passing.end());
    }
    most / rule.every.unwrap_or(1)
}

fn name<T: Into<&'static str>>(word: T) -> &'static str {
    word.into()
}

fn holder_reads_the_trigger(rule: &Rule, holder: Holder) -> Verdict {
    let lasts = matches!(holder, Holder::Relic | Holder::Walker);
    require(lasts || rule.on == Trigger::Strike, "its rules can fire only on a strike")
}

fn gain_is_read_on_its_trigger(rule: &Rule, _: Holder) -> Verdict {
    let triggers = triggers_of(rule.gain);
    let names: Vec<&str> = triggers.iter().copied().map(name).collect();
    let cause = format!("{} does nothing on {}: use {}", name(rule.gain), name(rule.on), names.join(" or "));
    require(triggers.contains(&rule.on), &cause)
}

fn amount_changes_something(rule: &Rule, _: Holder) -> Verdict {
    require(rule.amount != 0, "an amount of 0 does nothing")?;
    require(rule.amount.unsigned_abs() <= 1000, "an amount is over 1000")?;
    let can_fall = matches!(rule.gain, Gain::Chips | Gain::Rerolls);
    require(rule.amount > 0 || can_fall, "only chips and rerolls can be lost")?;
    require(rule.gain != Gain::FaceElements || rule.amount == 1, "face_elements is a switch, so its amount is 1")?;
    let neutral = if rule.gain == Gain::DamagePercent { 100 } else { 0 };
    require(rule.amount != neutral || rule.per.is_some(), "a damage_percent of 100 changes nothing")
}

fn what_always_holds_is_plain(rule: &Rule, _: Holder) -> Verdict {
    let is_plain = rule.when.is_none() && rule.per.is_none();
    require(is_plain || rule.on != Trigger::Always, "what always holds cannot count or have a condition")
}

fn growth_belongs_to_a_relic(rule: &Rule, holder: Holder) -> Verdict {
    let uses_growth =
        matches!(rule.gain, Gain::Growth | Gain::Wither) || rule.counts().any(|count| *count == Count::Growth);
    require(!uses_growth || holder == Holder::Relic, "only a relic grows")
}

fn duel_cap_goes_with_gathering(rule: &Rule, holder: Holder) -> Verdict {
    if holder != Holder::Relic {
        let is_endless = holder == Holder::Walker && rule.gathers();
        require(!is_endless, "only a relic has a cap on what a long duel gathers")?;
        return require(rule.most_a_duel.is_none(), "only a relic reads most_a_duel");
    }
    let cause = "most_a_duel goes with growth, levels, strokes or stuns that can come every turn, which need it";
    require(rule.gathers() == rule.most_a_duel.is_some(), cause)?;
    require(rule.most_a_duel.is_none_or(|most| most > 0), "most_a_duel must be positive, or nothing is gathered")
}

fn only_a_multiplier_compounds(rule: &Rule, _: Holder) -> Verdict {
    let multiplies = matches!(rule.gain, Gain::ChipsPercent | Gain::MultPercent);
    let has_a_limit = rule.per.is_some() && most_payments(rule, Holder::Relic) <= MOST_COUNTED_DICE;
    let can_compound = multiplies && (has_a_limit || rule.per == Some(Count::Growth));
    require(!rule.compounds || can_compound, "only a multiplier that counts a few things, or growth, compounds")
}

pub fn bend_changes_something(bend: Bend) -> Verdict {
    let is_sound = match bend {
        Bend::Turns(from, to) => FACES.contains(&from) && FACES.contains(&to) && from != to,
        Bend::Again(Dice::Between(lowest, highest)) => FACES.contains(&lowest) && (lowest..=6).contains(&highest),
        Bend::Wild(face) => FACES.contains(&face),
        Bend::GuardsAs(face) => (2..=6).contains(&face),
        Bend::BloodRerolls(amount) | Bend::Devours(amount) => (1..=100).contains(&amount),
        Bend::Echo(percent) | Bend::Splash(percent) | Bend::SavesWalker(percent) => (1..=100).contains(&percent),
        _ => true,
    };
    require(is_sound, "its bend has a face or an amount that is out of range")
}

fn faces_exist(rule: &Rule, _: Holder) -> Verdict {
    for count in rule.counts() {
        if let Count::Showing(faces) = count {
            let exist = !faces.is_empty() && faces.iter().all(|face| FACES.contains(face));
            require(exist && !has_twins(faces), "showing takes different faces from 1 to 6")?;
        }
    }
    Ok(())
}

fn counts_can_vary(rule: &Rule, holder: Holder) -> Verdict {
    for count in rule.counts() {
        let cause = format!("there is no {} to count on {}", name(count), name(rule.on));
        require(range_of(count, rule.on, holder).is_some(), &cause)?;
    }
    Ok(())
}

fn condition_can_hold_and_fail(rule: &Rule, holder: Holder) -> Verdict {
    let Some(condition) = &rule.when else { return Ok(()) };
    if let Condition::OneOf(hands) = condition {
        require(!hands.is_empty() && !has_twins(hands), "one_of takes one or more different hands")?;
    }
    let Some((count, passing)) = test_of(condition) else {
        return require(rule.on != Trigger::DuelStart, "there is no hand yet on duel_start");
    };
    let Some(possible) = range_of(count, rule.on, holder) else { return Ok(()) };
    let can_hold = passing.start() <= possible.end() && possible.start() <= passing.end();
    require(can_hold, &format!("its condition on {} never holds", name(count)))?;
    let can_fail = possible.start() < passing.start() || passing.end() < possible.end();
    require(can_fail, &format!("its condition on {} always holds", name(count)))
}

fn count_can_pay(rule: &Rule, holder: Holder) -> Verdict {
    require(rule.every.is_none_or(|every| every > 1 && rule.per.is_some()), "every must be 2 or more of a count")?;
    require(most_payments(rule, holder) > 0, "it never counts enough to pay")
}

fn cap_can_be_reached(rule: &Rule, holder: Holder) -> Verdict {
    let Some(most) = rule.most else { return Ok(()) };
    require(rule.per.is_some() && rule.amount > 0, "most caps only a positive amount that is paid per a count")?;
    require(most >= rule.amount, "most is less than one payment")?;
    require(most < rule.amount.saturating_mul(most_payments(rule, holder)), "its total never goes over most")
}
