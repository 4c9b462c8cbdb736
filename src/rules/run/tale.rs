//! What the choices of an event or a rest do.

use super::{Event, Refusal, Report, Run, Stop, Streams, Ware};
use crate::rules::content::tale::{Fate, TaleId};
use crate::rules::dice::Shelf;
use crate::rules::random::Rng;
use crate::rules::{dice, refuse_unless};

impl Run {
    /// The spares of which one would have to go, to make room for `ware`.
    pub fn in_the_way_of(&self, ware: Ware) -> Vec<dice::Ware> {
        let Ware::Kit(ware) = ware else { return Vec::new() };
        let full = matches!(self.kit.check_take(ware), Err(dice::Refusal::RelicsFull | dice::Refusal::ConsumablesFull));
        self.kit.spares().into_iter().filter(|&spare| full && spare.shelf() == ware.shelf()).collect()
    }

    /// No event comes twice until all have come.
    pub(super) fn begin_tale(&mut self, rest: bool, rng: &mut Rng) -> Stop {
        let times_told = |tale: &TaleId| self.tales_told.iter().filter(|told| *told == tale).count();
        let shuffled = rng.sample(TaleId::all().filter(|tale| tale.rest == rest), usize::MAX);
        let tale = shuffled.into_iter().min_by_key(times_told).expect("validation found a tale");
        self.tales_told.push(tale);
        Stop::Event(tale)
    }

    /// What `Fate::GiveUp` would take.
    pub fn newest_spare(&self, shelf: Shelf) -> Option<dice::Ware> {
        self.kit.spares().into_iter().rfind(|&spare| spare.shelf() == shelf)
    }

    pub fn coin(&self, amount: i32) -> i32 {
        dice::gold_in(self.setup.mode, amount)
    }

    pub(super) fn check_fates(&self, fates: &[Fate]) -> Result<(), Refusal> {
        fates.iter().try_for_each(|fate| match *fate {
            Fate::Gold(amount) => self.check_purse(-self.coin(amount)),
            Fate::Hp(change) => refuse_unless(self.kit.hp + change > 0, Refusal::WouldKill),
            Fate::MaxHp(change) => refuse_unless(self.kit.max_hp + change > 0, Refusal::WouldKill),
            Fate::GiveUp(shelf) => refuse_unless(self.newest_spare(shelf).is_some(), Refusal::NothingToGive),
            Fate::HealPercent(_) | Fate::Offer(..) | Fate::Gamble { .. } => Ok(()),
        })
    }

    pub(super) fn choose(&mut self, index: usize, streams: &mut Streams) -> Option<Event> {
        let Stop::Event(tale) = self.stop else { return None };
        let event = self.meet(&tale.def().choices[index].fates, &mut streams.offers.draw());
        if matches!(self.stop, Stop::Event(_)) {
            self.move_on(streams);
        }
        event
    }

    fn meet(&mut self, fates: &[Fate], rng: &mut Rng) -> Option<Event> {
        let mut event = None;
        for fate in fates {
            match fate {
                Fate::Gold(amount) => self.gold = (self.gold + self.coin(*amount)).max(0),
                Fate::Hp(change) => self.mend_walker(*change),
                Fate::HealPercent(percent) => self.mend_walker(self.kit.max_hp * percent / 100),
                Fate::MaxHp(change) => self.kit.toughen(*change),
                Fate::GiveUp(shelf) => self.newest_spare(*shelf).into_iter().for_each(|spare| self.kit.discard(spare)),
                Fate::Offer(shelf, count) => {
                    let drawn = self.kit.draw(*shelf, *count, self.act, rng).into_iter();
                    self.stop =
                        Stop::Loot { wares: drawn.map(Ware::Kit).collect(), picks: 1, report: Report::default() };
                }
                Fate::Gamble { percent, win, lose } => {
                    let won = rng.percent(*percent);
                    self.meet(if won { win } else { lose }, rng);
                    event = Some(Event::Gambled(won));
                }
            }
        }
        event
    }

    /// Heals or hurts the Walker, within 1 and full HP.
    pub(super) fn mend_walker(&mut self, change: i32) {
        self.kit.hp = (self.kit.hp + change).clamp(1, self.kit.max_hp);
    }
}
