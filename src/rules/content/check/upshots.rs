//! What follows from a fight, a staff or the start of a turn.

use super::pass::Verdict;
use crate::rules::content::company::{Touch, Trigger, Upshot, Whom};
use crate::rules::require;

/// A save allows a status 9 phases, and one that is inflicted in its bearer's own phase gets one more.
const LONGEST_STATUS: u8 = 8;

pub fn status_lasts(phases: u8) -> Verdict {
    require((1..=LONGEST_STATUS).contains(&phases), &format!("a status lasts 1 to {LONGEST_STATUS} phases"))
}

fn is_amount(amount: i32) -> Verdict {
    require((1..1000).contains(&amount), "an amount, a distance or a number of turns must be from 1 to 999")
}

pub fn check(trigger: Trigger, upshot: Upshot) -> Verdict {
    match upshot {
        Upshot::To(whom, touch) => return touch_suits_the_trigger(trigger, whom, touch),
        Upshot::Withdraw(amount) | Upshot::Grow(amount) | Upshot::Wall(amount) => is_amount(amount)?,
        Upshot::Fire(hp, turns) => is_amount(hp).and(is_amount(turns))?,
        Upshot::Gold(gold) => is_amount(gold)?,
        Upshot::ActAgain | Upshot::Recharge => {}
    }
    let pays = matches!(upshot, Upshot::Gold(_) | Upshot::Grow(_) | Upshot::Recharge);
    require(!pays || trigger == Trigger::Kill, "only a kill pays, so that stalling does not")?;
    require(trigger != Trigger::Turn, "it can only follow a fight")
}

fn touch_suits_the_trigger(trigger: Trigger, whom: Whom, touch: Touch) -> Verdict {
    touch_is_felt(whom, touch)?;
    let is_around_the_unit =
        matches!(whom, Whom::Itself | Whom::Foes(_) | Whom::NearestFoe(_) | Whom::Allies(_) | Whom::WeakestAlly(_));
    if trigger == Trigger::Turn {
        return require(is_around_the_unit, "there is no target as a turn begins");
    }
    require(trigger != Trigger::Kill || whom != Whom::Target, "the target of a kill is gone")?;
    let may_have_fought =
        matches!(whom, Whom::Itself | Whom::Target | Whom::Group | Whom::Foes(_) | Whom::NearestFoe(_));
    let changes_hp = matches!(touch, Touch::Wound(_) | Touch::Heal(_));
    require(!may_have_fought || !changes_hp, "the forecast would miss that HP: use poison, recoil or drain")
}

pub fn touch_is_felt(whom: Whom, touch: Touch) -> Verdict {
    if let Whom::NearTarget(tiles)
    | Whom::Foes(tiles)
    | Whom::NearestFoe(tiles)
    | Whom::Allies(tiles)
    | Whom::WeakestAlly(tiles) = whom
    {
        is_amount(tiles)?;
    }
    match touch {
        Touch::Wound(amount) | Touch::Heal(amount) | Touch::Sunder(amount) => is_amount(amount),
        Touch::Push(tiles) | Touch::Pull(tiles) => {
            require(whom != Whom::Itself, "nobody pushes or pulls themselves")?;
            is_amount(tiles)
        }
        Touch::Lay(_, amount, turns) => is_amount(amount).and(is_amount(turns)),
        Touch::Afflict(_, phases) => status_lasts(phases),
        Touch::Cure | Touch::Refresh => Ok(()),
    }
}
