//! The expert duellist: it solves its rerolls exactly, and prices every blow by the HP that it saves later.

pub mod build;
mod lattice;
mod outlook;

use crate::bots::duel::{self as casual, Finish, is_in};
use crate::rules::content::dice::{DUEL, Effect, Gain, Law};
use crate::rules::dice::{Command, Stance, Use, View};
use lattice::{EMPTY, HANDFULS};
use outlook::{Outlook, side_gains, worth_of_striking};

const MOST_GUARDS: usize = 3;
/// Imagined guards show this, and their real pips are added afterwards.
const GUARD_FACE: u8 = 3;
/// In hundredths of HP, like every worth here: what it keeps a consumable for, and a reroll from the duel's pool.
const CONSUMABLE_WORTH: i32 = 600;
const REUSABLE_WORTH: i32 = 200;
const SPARE_REROLL_WORTH: i32 = 30;
/// Of the ways to aim a consumable, only the most damaging few are thought through.
const AIMS: usize = 3;

/// The taps of its next decision.
pub fn decide(view: &View) -> Vec<Command> {
    if !view.rolled || view.has_hidden_dice() {
        return vec![casual::choose(view)];
    }
    let blows = Blows::of(view);
    let pace = blows.pace(view);
    let finish = best_finish(view, pace);
    let reroll = blows.best_reroll(view, pace).filter(|&(gain, _)| gain > 0);
    if let Some(using) = best_use(view, pace, finish.worth + reroll.map_or(0, |(gain, _)| gain), reroll.is_some()) {
        return vec![Command::Use(using)];
    }
    let dice = 0..view.dice.len();
    if let Some((_, rolling)) = reroll {
        let misplaced = dice.filter(|&die| is_in(rolling, die) != view.dice[die].would_roll());
        return misplaced.map(Command::Hold).chain([Command::Roll]).collect();
    }
    let misplaced = dice.filter(|&die| is_in(finish.guards, die) != (view.dice[die].stance == Stance::Guard));
    let aim = (finish.target != view.target).then_some(Command::Target(finish.target));
    misplaced.map(Command::Guard).chain(aim).chain([Command::Strike]).collect()
}

fn best_finish(view: &View, pace: i32) -> Finish {
    let targets = (0..view.foes.len()).filter(|&target| view.foes[target].is_alive());
    let finishes = targets.map(|target| casual::best_guards(view, target, &|trial| worth_of_striking(trial, pace)));
    finishes.max_by_key(|finish| finish.worth).expect("a duel that goes on has a foe")
}

/// The consumable that adds most to `worth`. One that acts on the strike waits until the rolling is done.
fn best_use(view: &View, pace: i32, worth: i32, rolls_on: bool) -> Option<Use> {
    let spendthrift = view.kit.consumables.len() == DUEL.consumable_slots;
    let gain = |(using, after): (Use, View)| {
        let price = match () {
            _ if using.item.reusable => REUSABLE_WORTH,
            _ if spendthrift => CONSUMABLE_WORTH / 2,
            _ => CONSUMABLE_WORTH,
        };
        let rolled_on = match using.item.effect {
            Effect::Heal(amount) => return (view.kit.max_hp - view.kit.hp - amount, using),
            Effect::Rerolls(_) | Effect::Cleanse(_) => {
                Blows::of(&after).best_reroll(&after, pace).map(|(gain, _)| gain)
            }
            _ => None,
        };
        let paid = 100 * (after.hp_lost - view.hp_lost);
        (best_finish(&after, pace).worth + rolled_on.unwrap_or(0).max(0) - paid - price - worth, using)
    };
    let timely = view.kit.consumables.iter().filter(|item| !rolls_on || matches!(item.effect, Effect::Lock));
    let trials = timely.flat_map(|&item| {
        let tried = |using| Some((using, view.clone().after(&Command::Use(using)).ok()?));
        let mut trials: Vec<(Use, View)> = view.uses(item).into_iter().filter_map(tried).collect();
        trials.sort_by_cached_key(|(_, after)| -after.score().tally().damage());
        trials.into_iter().take(AIMS)
    });
    trials.map(gain).filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain).map(|(_, using)| using)
}

#[derive(Clone, Copy, Default)]
struct Blow {
    damage: i32,
    sweep: i32,
    /// Beside the guards' pips.
    block: i32,
    gains: i32,
}

/// What each handful of the dice that can roll would do after one more reroll, with the rest of them on guard.
struct Blows {
    free: Vec<usize>,
    by_handful: Vec<Blow>,
}

impl Blows {
    fn of(view: &View) -> Blows {
        Blows { by_handful: Blows::each_handful(view, MOST_GUARDS, Blow::of), free: free_dice(view) }
    }

    /// Handfuls that would need more guards get the default.
    fn each_handful<T: Default>(view: &View, most_guards: usize, judge: fn(&View) -> T) -> Vec<T> {
        let free = free_dice(view);
        let mut trial =
            View { rerolls: (view.rerolls - 1).max(0), rerolls_used: view.rerolls_used + 1, ..view.clone() };
        let judged = |handful: &lattice::Handful| {
            if handful.faces.len() + most_guards < free.len() {
                return T::default();
            }
            for (place, &die) in free.iter().enumerate() {
                (trial.dice[die].face, trial.dice[die].stance) =
                    handful.faces.get(place).map_or((GUARD_FACE, Stance::Guard), |&face| (face, Stance::Free));
            }
            judge(&trial)
        };
        HANDFULS[..lattice::count(free.len())].iter().map(judged).collect()
    }

    /// The mean damage of a turn like this one.
    fn pace(&self, view: &View) -> i32 {
        let damages: Vec<i32> = self.by_handful.iter().map(|blow| blow.damage + blow.sweep).collect();
        let rolls = 1 + (view.kit.archetype.rerolls + view.passive(Gain::Rerolls)).max(0);
        if self.free.is_empty() { damages[EMPTY] } else { lattice::holding(&damages, self.free.len(), rolls, 0)[EMPTY] }
    }

    /// The dice to roll, and what that gains over striking with them as they lie.
    fn best_reroll(&self, view: &View, pace: i32) -> Option<(i32, u32)> {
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
        let lying = self.free.iter().fold(EMPTY, |handful, &die| lattice::with(handful, view.dice[die].face));
        let open = Blow::of(&casual::unguarded(view));
        // The table is for after the reroll, and some relics pay for not making it.
        let staying = ends[lying] + worth_of(&outlook, open) - worth_of(&outlook, self.by_handful[lying]);
        let rollable: u32 = self.free.iter().map(|die| 1 << die).sum();
        let mut trial = view.clone();
        let gain = |rolling: u32| {
            for (index, die) in trial.dice.iter_mut().enumerate() {
                die.stance = if is_in(rolling, index) { Stance::Free } else { Stance::Held };
            }
            trial.check(&Command::Roll).ok()?;
            let worth = mean_after(view, &worths, &self.free, rolling, EMPTY);
            Some((worth - 100 * trial.roll_cost() - price - staying, rolling))
        };
        (1..=rollable).filter(|rolling| rolling & !rollable == 0).filter_map(gain).max()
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
        let guards = view.dice.iter().filter(|die| die.stance == Stance::Guard);
        let (tally, pips) = (score.tally(), guards.map(|&die| view.block_of(die)).sum::<i32>());
        let (sweep, gains) = (score.total(Gain::Sweep), side_gains(view, &score));
        Blow { damage: tally.damage(), sweep, block: tally.block - pips, gains }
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
    (0..view.dice.len()).filter(|&die| view.dice[die].can_roll()).collect()
}
