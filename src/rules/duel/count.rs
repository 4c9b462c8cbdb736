//! Fires a rule: tests its condition, and counts what it pays for.

use super::hand::Faces;
use super::reading::MOST_DICE;
use super::{Die, Line, Placement, Source, View, gold_in};
use crate::rules::content::duel::{Condition, Count, DUEL, Gain, Rule};

const MOST_PAID: i32 = 1_000_000;

/// What a rule sees of a strike, beside the view.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    pub faces: Faces,
    /// How many more times each die scores. What is paid for each die is paid again, but no condition is met by it.
    pub repeats: [i32; MOST_DICE],
    pub marks: i32,
}

impl Seen {
    pub fn of(faces: Faces) -> Seen {
        Seen { faces, repeats: [0; MOST_DICE], marks: 0 }
    }
}

impl View {
    /// Adds what the rule gives to `lines`, which are those of the score so far.
    pub(super) fn fire(&self, rule: &Rule, source: Source, seen: &Seen, lines: &mut Vec<Line>) {
        if rule.when.as_ref().is_some_and(|condition| !self.holds(condition, source, seen, lines)) {
            return;
        }
        let paid_for = |count| self.count(count, source, seen, lines) + self.count_again(count, seen);
        let times = rule.per.as_ref().map_or(1, paid_for) / rule.every.unwrap_or(1);
        let (firings, amount) = match rule.per {
            _ if !rule.compounds => (1, rule.amount.saturating_mul(times)),
            // Growth has no limit, so it makes one line and not one for each point.
            Some(Count::Growth) => (1, compounded(rule.amount, times)),
            _ => (times, rule.amount),
        };
        let mut amount = amount.min(rule.most.unwrap_or(MOST_PAID));
        if let (Some(most), Source::Relic(relic)) = (rule.most_a_duel, source) {
            amount = amount.min(most - self.gathered.get(&relic).unwrap_or(&0)).max(0);
        }
        if let (Gain::Wither, Source::Relic(relic)) = (rule.gain, source) {
            amount = amount.min(self.kit.growth_of(relic));
        }
        if rule.gain == Gain::Gold {
            amount = gold_in(self.mode, amount);
        }
        if amount != 0 {
            lines.extend((0..firings).map(|_| Line { source, gain: rule.gain, amount }));
        }
    }

    pub(super) fn holds(&self, condition: &Condition, source: Source, seen: &Seen, lines: &[Line]) -> bool {
        let count = |count| self.count(count, source, seen, lines);
        match condition {
            Condition::Contains(hand) => seen.faces.contains(*hand),
            Condition::OneOf(hands) => seen.faces.hand.is_some_and(|hand| hands.contains(&hand)),
            Condition::AtLeast(least, what) => count(what) >= *least,
            Condition::AtMost(most, what) => count(what) <= *most,
            Condition::Without(what) => count(what) == 0,
        }
    }

    pub(super) fn count(&self, count: &Count, source: Source, seen: &Seen, lines: &[Line]) -> i32 {
        let faces = seen.faces;
        let dice = |is_counted: fn(&Die) -> bool| self.dice.iter().filter(move |die| is_counted(die));
        let guards = || dice(|die| die.placement == Placement::Guard);
        let bearers = || self.bearers.iter().flatten();
        let relic = if let Source::Relic(relic) = source { Some(relic) } else { None };
        match count {
            Count::Showing(wanted) => {
                wanted.iter().filter(|&&face| !self.is_blighted(face)).map(|&face| faces.showing(face)).sum()
            }
            Count::Pairs => faces.pairs(),
            Count::Unmatched => faces.groups(1) - faces.groups(2),
            Count::Run => faces.run(),
            Count::DistinctFaces => faces.groups(1),
            Count::Alike => faces.alike(),
            Count::Pips => faces.pips(),
            Count::HandDice => self.hand_dice().count() as i32,
            Count::HexedDice => dice(|die| die.hex.is_some() || die.locked).count() as i32,
            Count::Guards => guards().count() as i32,
            Count::GuardPips => guards().map(|&die| i32::from(self.guard_pips(die))).sum(),
            Count::Block => lines.iter().filter(|line| line.gain == Gain::Block).map(|line| line.amount).sum(),
            Count::RerollsLeft => self.rerolls,
            Count::RerollsUsed => self.rerolls_used,
            Count::Elemental => self.hand_elements().len() as i32,
            Count::Element(wanted) => self.hand_elements().iter().filter(|&element| element == wanted).count() as i32,
            Count::Combos => self.pairings().len() as i32,
            Count::Statuses => self.foes[self.target].statuses.len() as i32,
            Count::Earned => self.gold / gold_in(self.mode, 1),
            Count::Purse => self.purse.saturating_add(self.gold) / gold_in(self.mode, 1),
            Count::Turn => self.turn,
            Count::Wounds => self.kit.max_hp - self.kit.hp,
            Count::Foes => self.foes.iter().filter(|foe| foe.is_alive()).count() as i32,
            Count::Levels => faces.hand.map_or(0, |hand| self.level(hand) - 1),
            Count::Streak => self.streak_of(faces.hand),
            Count::Relics => self.kit.relics.len() as i32,
            Count::EarlierRelics => self.working_relics().take_while(|&other| Some(other) != relic).count() as i32,
            Count::EmptySlots => DUEL.relic_slots.saturating_sub(self.kit.relics.len()) as i32,
            Count::Consumables => self.kit.consumables.len() as i32,
            Count::ChangedDice => self.kit.dice.iter().filter(|make| make.changes().next().is_some()).count() as i32,
            Count::Growth => relic.map_or(0, |relic| self.kit.growth_of(relic)),
            Count::Marks => seen.marks,
            Count::WoundedBearers => bearers().filter(|bearer| (1..bearer.max_hp).contains(&bearer.hp)).count() as i32,
            Count::LastStands => (0..self.bearers.len()).filter(|&die| self.makes_last_stand(die)).count() as i32,
            Count::Fallen => self.fallen + bearers().filter(|bearer| bearer.hp == 0).count() as i32,
            Count::Strokes => self.drawn.len() as i32,
            Count::Charges => self.pencil.charges,
        }
    }

    /// What the dice that score again add to a count that is of dice or of their pips.
    fn count_again(&self, count: &Count, seen: &Seen) -> i32 {
        let of_die = |index: usize| {
            let (die, is_in_hand) = (self.dice[index], self.is_in_hand(index));
            match count {
                Count::Guards => i32::from(self.guards(index)),
                Count::GuardPips if self.guards(index) => self.guard_pips(die).into(),
                _ if !is_in_hand || self.is_blighted(die.face) => 0,
                Count::Showing(wanted) => wanted.contains(&die.face).into(),
                Count::Pips => die.face.into(),
                Count::HandDice => 1,
                Count::Run => seen.faces.is_in_longest_run(die.face).into(),
                Count::Alike => (seen.faces.showing(die.face) == seen.faces.alike()).into(),
                Count::Unmatched => (seen.faces.showing(die.face) == 1).into(),
                Count::Elemental => self.element_of(die).is_some().into(),
                Count::Element(wanted) => (self.element_of(die) == Some(*wanted)).into(),
                _ => 0,
            }
        };
        (0..self.dice.len()).filter(|&die| seen.repeats[die] > 0).map(|die| seen.repeats[die] * of_die(die)).sum()
    }
}

/// The percentage that is added in all when `percent` is added so many times over.
fn compounded(percent: i32, times: i32) -> i32 {
    let (mut whole, most) = (100, i64::from(MOST_PAID));
    for _ in 0..times {
        whole += (whole * i64::from(percent) + 50) / 100;
        if whole > most {
            return MOST_PAID;
        }
    }
    whole as i32 - 100
}
