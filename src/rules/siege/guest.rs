//! What changes when a second person takes the partner's seat.

use super::numbers::percent_of;
use super::road::HOST;
use super::{Refusal, View, placing};
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, PerkStat, PetDef, Price};
use crate::rules::refuse_unless;
use crate::rules::terms::Seat;

impl View {
    pub fn players(&self) -> u8 {
        1 + u8::from(self.guest.is_some())
    }

    /// The seats that people have.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::BOTH.into_iter().take(self.players().into())
    }

    pub fn pet_of(&self, seat: Seat) -> Option<Id<PetDef>> {
        if seat == HOST { self.pet } else { self.guest?.pet }
    }

    pub(super) fn spark_rate_of(&self, seat: Seat) -> u32 {
        self.guest.filter(|_| seat != HOST).map_or(self.spark_rate, |guest| guest.spark_rate)
    }

    /// A perk that acts on the road. Of two players', the kinder holds.
    pub(super) fn road_perk(&self, stat: PerkStat) -> i32 {
        let perks = self.seats().map(|seat| self.field(seat).perk(stat));
        if matches!(stat, PerkStat::RaiderLimit | PerkStat::BossTime) { perks.max() } else { perks.min() }.unwrap_or(0)
    }

    pub(super) fn scaled_on_road(&self, stat: PerkStat, amount: i64) -> i64 {
        percent_of(amount, 100 + i64::from(self.road_perk(stat)))
    }

    /// Whether the other field has the guardian that a Mythic for two asks of it. Any other Mythic asks for none.
    pub fn has_witness(&self, seat: Seat, mythic: Id<GuardianDef>) -> bool {
        mythic.witness.is_none_or(|witness| self.field(seat.other()).count_of(witness) > 0)
    }

    /// The kinds of guardian that stand on both fields.
    pub fn kinds_in_common(&self) -> Vec<Id<GuardianDef>> {
        let mut kinds: Vec<_> = self.field(HOST).stacks().map(|(_, stack)| stack.guardian).collect();
        kinds.sort_unstable();
        kinds.dedup();
        kinds.retain(|&guardian| self.field(HOST.other()).count_of(guardian) > 0);
        kinds
    }

    pub(super) fn check_send(&self, seat: Seat, cell: usize) -> Result<(), Refusal> {
        refuse_unless(self.players() == 2, Refusal::NoFriend)?;
        let guardian = self.field(seat).stack(cell).ok_or(Refusal::NoGuardian)?.guardian;
        refuse_unless(!guardian.tier.stands_alone(), Refusal::TooGreatToSend)?;
        refuse_unless(placing::cell_for(self, seat.other(), guardian, None).is_some(), Refusal::FriendIsFull)
    }

    pub(super) fn check_gift(&self, seat: Seat, coins: i64) -> Result<(), Refusal> {
        refuse_unless(self.players() == 2, Refusal::NoFriend)?;
        refuse_unless(coins > 0, Refusal::Unchanged)?;
        self.field(seat).afford(Price { coins, stones: 0 })
    }
}
