//! What comes of a raider's death.

use super::executor::Executor;
use super::numbers::percent_of;
use super::road::HOST;
use super::{Event, Raider, View, quirks};
use crate::rules::content::roadside::Form;
use crate::rules::content::siege::{ECONOMY, Hazard, PerkStat, Price, Quirk};
use crate::rules::terms::Seat;

/// Takes every raider with no health left off the road, or lets it rise.
pub(super) fn bury(siege: &mut Executor) {
    while let Some(raider) = siege.view().raiders.iter().find(|raider| raider.health == 0).cloned() {
        match risen_health(siege.view(), &raider) {
            Some(health) => siege.emit(Event::Rose { raider: raider.id, at: raider.position(), health }),
            None => slay(siege, &raider),
        }
    }
}

fn risen_health(view: &View, raider: &Raider) -> Option<i64> {
    for quirk in raider.quirks() {
        if let Quirk::Undying { percent } = quirk
            && !raider.risen
        {
            return Some(percent_of(raider.full_health, percent).max(1));
        }
    }
    let may_rise = !raider.risen && !raider.kind.is_great() && raider.errand.is_none() && !raider.burn.is_active();
    view.forms().find_map(|form| match form {
        Form::Requiem { percent } if may_rise => Some(percent_of(raider.full_health, percent).max(1)),
        _ => None,
    })
}

fn slay(siege: &mut Executor, raider: &Raider) {
    let kind = raider.kind;
    let at = raider.position();
    let [bounty, partner_bounty] = Seat::BOTH.map(|seat| bounty(siege.view(), seat, raider));
    if kind.is_quarry() {
        siege.emit(Event::HuntEnded { won: true });
    }
    siege.emit(Event::Slain { raider: raider.id, kind, at, bounty, partner_bounty });
    quirks::follow_death(siege, raider);
    let Some(errand) = raider.errand else { return };
    if errand.loot > 0 {
        siege.emit(Event::Earned { seat: HOST, price: Price { coins: errand.loot, stones: 0 }, at });
    }
    let mut left = siege.view().raiders.iter().filter_map(|raider| raider.errand);
    if errand.form() == Form::Hex && !left.any(|other| other.form() == Form::Hex) {
        siege.emit(Event::Unhexed { seat: HOST });
    }
}

/// Both seats are paid, whoever struck last, but for a quarry only the hunter is. An envoy pays nobody.
fn bounty(view: &View, seat: Seat, raider: &Raider) -> Price {
    if raider.kind.is_quarry() {
        return if seat == view.hunter() { view.hunt_reward(seat) } else { Price::default() };
    }
    if raider.errand.is_some() {
        return Price::default();
    }
    let mut price =
        view.field(seat).priced(PerkStat::Bounty, if raider.kind.boss { ECONOMY.boss } else { ECONOMY.kill });
    for quirk in raider.quirks() {
        if let Quirk::Gilded { coins, .. } = quirk
            && raider.prize_ticks(view.tick).is_some()
        {
            price.coins += coins;
        }
    }
    for patch in view.hazards() {
        if let Hazard::Stalls(coins) = patch.hazard
            && patch.stretch.covers(raider.distance)
        {
            price.coins += i64::from(coins);
        }
    }
    price
}
