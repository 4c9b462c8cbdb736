//! Which dice to reroll, found over every way that they can fall. Worths are in hundredths of HP.
//!
//! The lattice knows no order among the dice, and so no marks. Its plain blows are scaled up by what marks add on
//! average, and its best few holds are then corrected by some imagined falls of the real dice.

use super::lattice::{self, EMPTY, HANDFULS};
use super::outlook::{Outlook, side_gains};
use crate::bots::duel::reckoning::{Aid, damage_of, is_in, opened, sits_out};
use crate::rules::content::duel::{Bend, Gain, Law};
use crate::rules::duel::{Command, Placement, View};
use crate::rules::random::Rng;
use std::sync::LazyLock;

const MOST_GUARDS: usize = 3;
/// Imagined guards show this, and their real pips are added afterwards.
const GUARD_FACE: u8 = 3;
/// A reroll from the duel's pool could be used in a later turn.
const SPARE_REROLL_WORTH: i32 = 30;
/// How many of the lattice's best holds are tried with their marks.
const FINALISTS: usize = 5;
const MOST_SCALED: i64 = 10_000_000;
const SAMPLES: usize = 18;

/// For each of six dice, its side in each imagined fall. Every side comes up equally often.
static SIDES: LazyLock<[[u8; SAMPLES]; 6]> = LazyLock::new(|| {
    let mut rng = Rng::seeded(1);
    std::array::from_fn(|_| {
        let mut sides = std::array::from_fn(|sample| 1 + (sample % 6) as u8);
        rng.shuffle(&mut sides);
        sides
    })
});

#[derive(Clone, Copy, Default)]
struct Blow {
    damage: i32,
    sweep: i32,
    /// Beside the guards' pips.
    block: i32,
    gains: i32,
}

/// What each handful of the dice that can roll would do after one more reroll, with the rest of them on guard.
pub struct Blows {
    free: Vec<usize>,
    by_handful: Vec<Blow>,
}

impl Blows {
    pub fn of(view: &View) -> Blows {
        let mut plain = opened(view).without_marks();
        for (die, real) in plain.dice.iter_mut().zip(&view.dice) {
            die.traces.erased = 0;
            die.traces.tapped = real.traces.tapped;
        }
        let mut blows = Blows { by_handful: Blows::each_handful(&plain, MOST_GUARDS, Blow::of), free: free_dice(view) };
        if has_special_faces(view) {
            let pairs = blows.samples(view, u32::MAX);
            let real: i64 = pairs.iter().map(|(real, _)| i64::from(real.damage)).sum();
            let plain: i64 = pairs.iter().map(|(_, plain)| i64::from(plain.damage)).sum();
            for blow in &mut blows.by_handful {
                blow.damage = (i64::from(blow.damage) * real / plain.max(1)).min(MOST_SCALED) as i32;
            }
        }
        blows
    }

    /// Imagined falls of some dice, each as the real dice would strike and as the lattice has it.
    fn samples(&self, view: &View, rolling: u32) -> Vec<(Blow, Blow)> {
        let mut trial =
            View { rerolls: (view.rerolls - 1).max(0), rerolls_used: view.rerolls_used + 1, ..opened(view) };
        let sample = |sample: usize| {
            for &die in self.free.iter().filter(|&&die| is_in(rolling, die)) {
                trial.dice[die].face = view.fall(die, SIDES[die][sample]);
            }
            (Blow::of(&trial), self.by_handful[self.handful(&trial)])
        };
        (0..SAMPLES).map(sample).collect()
    }

    fn handful(&self, view: &View) -> usize {
        self.free.iter().fold(EMPTY, |handful, &die| lattice::with(handful, view.dice[die].face))
    }

    /// Handfuls that would need more guards get the default.
    pub fn each_handful<T: Default>(view: &View, most_guards: usize, judge: fn(&View) -> T) -> Vec<T> {
        let free = free_dice(view);
        let mut trial =
            View { rerolls: (view.rerolls - 1).max(0), rerolls_used: view.rerolls_used + 1, ..view.clone() };
        let judged = |handful: &lattice::Handful| {
            if handful.faces.len() + most_guards < free.len() {
                return T::default();
            }
            for (place, &die) in free.iter().enumerate() {
                (trial.dice[die].face, trial.dice[die].placement) =
                    handful.faces.get(place).map_or((GUARD_FACE, Placement::Guard), |&face| (face, Placement::Free));
            }
            judge(&trial)
        };
        HANDFULS[..lattice::count(free.len())].iter().map(judged).collect()
    }

    /// The mean damage of a turn like this one.
    pub fn pace(&self, view: &View) -> i32 {
        let damages: Vec<i32> = self.by_handful.iter().map(|blow| blow.damage + blow.sweep).collect();
        let rolls = 1 + (view.kit.archetype.rerolls + view.passive(Gain::Rerolls)).max(0);
        if self.free.is_empty() { damages[EMPTY] } else { lattice::holding(&damages, self.free.len(), rolls, 0)[EMPTY] }
    }

    /// The dice to roll, and what that gains over striking with them as they lie.
    pub fn best_reroll(&self, view: &View, pace: i32) -> Option<(i32, u32)> {
        if view.rerolls_left() == 0 || self.free.is_empty() {
            return None;
        }
        let outlook = Outlook::new(view, pace);
        let ends = self.ends(view, &outlook);
        let (toll, price) = match view.law() {
            Some(Law::Toll(hp)) => (100 * hp, 0),
            Some(Law::Wary(shield)) => [outlook.after_blow(0, 0).1 - outlook.after_blow(-shield, 0).1; 2].into(),
            _ => (0, 0),
        };
        let price = price + if view.rerolls == 0 { SPARE_REROLL_WORTH } else { 0 };
        let worths = lattice::holding(&ends, self.free.len(), view.rerolls.max(1), toll);
        let lying = self.handful(view);
        let open = Blow::of(&opened(view));
        // The table is for after the reroll, and some relics pay for not making it.
        let staying = ends[lying] + worth_of(&outlook, open) - worth_of(&outlook, self.by_handful[lying]);
        let rollable: u32 = self.free.iter().map(|die| 1 << die).sum();
        let mut trial = view.clone();
        let mut gain = |rolling: u32| {
            for (index, die) in trial.dice.iter_mut().enumerate() {
                die.placement = if is_in(rolling, index) { Placement::Free } else { Placement::Held };
            }
            trial.check(&Command::Roll).ok()?;
            let worth = mean_after(view, &worths, &self.free, rolling, EMPTY);
            Some((worth - 100 * trial.roll_cost() - price - staying, rolling))
        };
        let of_free = |wanted: &dyn Fn(usize) -> bool| {
            self.free.iter().filter(|&&die| wanted(die)).map(|die| 1 << die).sum::<u32>()
        };
        let tossed = of_free(&|die| view.dice[die].is_tossed());
        let sets = (1..=rollable).filter(|rolling| rolling & !rollable == 0 && rolling & tossed == tossed);
        let mut gains: Vec<(i32, u32)> = sets.filter_map(&mut gain).collect();
        gains.sort_unstable_by(|one, other| other.cmp(one));
        if !has_special_faces(view) {
            return gains.first().copied();
        }
        let marked = of_free(&|die| view.mark_on(die).is_some());
        let best = gains.first()?.1;
        // It also tries keeping each marked die that its best hold would roll, and all of them.
        let keeps_marks = |rolling: u32| {
            rolling == best & !marked || (best ^ rolling).count_ones() == 1 && best & !rolling & marked != 0
        };
        let finalists =
            gains.iter().enumerate().filter(|&(place, &(_, rolling))| place < FINALISTS || keeps_marks(rolling));
        let corrected = |&(gain, rolling): &(i32, u32)| {
            let errors = self
                .samples(view, rolling)
                .into_iter()
                .map(|(real, plain)| worth_of(&outlook, real) - worth_of(&outlook, plain));
            (gain + errors.sum::<i32>() / SAMPLES as i32, rolling)
        };
        finalists.map(|(_, finalist)| corrected(finalist)).max()
    }

    /// The worth of each whole handful with its best guards.
    fn ends(&self, view: &View, outlook: &Outlook) -> Vec<i32> {
        let pips = |handful: usize| HANDFULS[handful].faces.iter().map(|&face| i32::from(face)).sum::<i32>();
        let percent = if let Some(Law::Gale(percent)) = view.law() { percent } else { 100 };
        let aftermaths: Vec<_> =
            self.by_handful.iter().map(|blow| outlook.after_blow(blow.damage, blow.sweep)).collect();
        let end = |whole: usize| {
            let (mut hands, mut best) = (vec![whole], i32::MIN);
            for _ in 0..=MOST_GUARDS {
                for &hand in &hands {
                    let (blow, (incoming, later)) = (self.by_handful[hand], aftermaths[hand]);
                    let block = blow.block + (pips(whole) - pips(hand)) * percent / 100;
                    best = best.max(outlook.wound(incoming - block) + later + blow.gains);
                }
                hands = hands.iter().flat_map(|&hand| HANDFULS[hand].without.iter().copied()).collect();
                hands.sort_unstable();
                hands.dedup();
            }
            best
        };
        let parts = lattice::count(self.free.len() - 1);
        (0..self.by_handful.len()).map(|handful| if handful < parts { 0 } else { end(handful) }).collect()
    }
}

impl Blow {
    fn of(view: &View) -> Blow {
        let score = view.score();
        let guards = (0..view.dice.len()).filter(|&die| view.guards(die) && !sits_out(view, die));
        let (tally, pips) = (score.tally(), guards.map(|die| view.block_of(view.dice[die])).sum::<i32>());
        let (sweep, gains) = (score.total(Gain::Sweep), side_gains(view, &score));
        let aid = Aid::of(view, &score);
        Blow { damage: damage_of(&score) + aid.damage, sweep, block: tally.block - pips + aid.block, gains }
    }
}

fn worth_of(outlook: &Outlook, blow: Blow) -> i32 {
    let (incoming, later) = outlook.after_blow(blow.damage, blow.sweep);
    outlook.wound(incoming - blow.block) + later + blow.gains
}

/// The lattice knows only plain dice, so each carved one that rolls is tried side by side.
fn mean_after(view: &View, worths: &[i32], dice: &[usize], rolling: u32, held: usize) -> i32 {
    let Some((&die, rest)) = dice.split_first() else { return worths[held] };
    let (make, showing) =
        (view.kit.dice[die], |face| mean_after(view, worths, rest, rolling, lattice::with(held, face)));
    match make.carved {
        _ if !is_in(rolling, die) => showing(view.dice[die].face),
        Some(_) => (1..=6).map(|side| showing(make.face(side))).sum::<i32>() / 6,
        None => mean_after(view, worths, rest, rolling, held),
    }
}

fn free_dice(view: &View) -> Vec<usize> {
    (0..view.dice.len()).filter(|&die| view.dice[die].can_roll() && !sits_out(view, die)).collect()
}

/// Whether it matters which die shows which face.
fn has_special_faces(view: &View) -> bool {
    view.blanks() > 0
        || view.bends().any(|bend| bend.minds_places() || bend == Bend::Climbs)
        || view.living_bearers().any(|(_, bearer)| bearer.all_marks().next().is_some())
}
