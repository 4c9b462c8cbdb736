//! What stands by the road for a whole siege.

use super::{Patch, Stretch};
use crate::rules::content::roadside::{CAPTAINS, ROADSIDE};
use crate::rules::content::run::{RegionId, RunEffect};
use crate::rules::content::siege::Boon;
use crate::rules::holding::{Ground, Holding};
use crate::rules::modifier::Modifier;
use crate::rules::require;
use serde::{Deserialize, Serialize};

/// Holdings stand behind the host's field.
const HOLDING_STRETCHES: [Stretch; 3] = [Stretch(4), Stretch(6), Stretch(5)];
/// Relics take the rest of the loops, beginning where the road leads into the straight.
const RELIC_STRETCHES: [u8; 7] = [3, 8, 7, 12, 10, 9, 11];
const MOST_BOONS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    Region(RegionId),
    Holding(Holding),
    Modifier(Modifier),
    Bond,
}

#[derive(Clone, Copy)]
pub struct Fixture {
    pub owner: Owner,
    pub stretch: Stretch,
    pub boon: Boon,
}

impl Fixture {
    pub fn patch(self) -> Option<Patch> {
        match self.boon {
            Boon::Lays(hazard) => Some(Patch { hazard, stretch: self.stretch, until: None }),
            Boon::Gives { .. } => None,
        }
    }

    /// Until it next gives its aid. The first comes after half a period, so that it is seen early.
    pub fn ticks_to_aid(self, tick: u32) -> Option<u32> {
        match self.boon {
            Boon::Gives { every, .. } => Some(every - (tick + every / 2) % every),
            Boon::Lays(_) => None,
        }
    }
}

/// What the run brings to the road. The boons themselves are read from the data.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surroundings {
    /// A siege that was saved before regions had their grounds has none.
    pub region: Option<RegionId>,
    pub holdings: Vec<Holding>,
    /// Those that set a boon by the road.
    pub modifiers: Vec<Modifier>,
    /// The two captains have a bond.
    pub bonded: bool,
}

pub fn holding_boon(ground: Ground) -> Boon {
    match ground {
        Ground::Village => ROADSIDE.village,
        Ground::Fort => ROADSIDE.fort,
        Ground::Ashes => Boon::Lays(ROADSIDE.ashes),
    }
}

pub fn region_fixtures(region: RegionId) -> Vec<Fixture> {
    let ground = &ROADSIDE.regions[&region];
    let listed = |stretch: Stretch| ground.stretches.contains(&stretch.0);
    let stretches = Stretch::all().filter(|&stretch| listed(stretch) || listed(stretch.mirrored()));
    stretches.map(|stretch| Fixture { owner: Owner::Region(region), stretch, boon: ground.boon }).collect()
}

impl Surroundings {
    pub fn fixtures(&self) -> Vec<Fixture> {
        let mut fixtures = self.region.map(region_fixtures).unwrap_or_default();
        for (&holding, stretch) in self.holdings.iter().zip(HOLDING_STRETCHES) {
            fixtures.push(Fixture { owner: Owner::Holding(holding), stretch, boon: holding_boon(holding.ground) });
        }
        let mut stretches = RELIC_STRETCHES.into_iter().map(Stretch).cycle();
        for &modifier in &self.modifiers {
            for effect in modifier.effects() {
                if let RunEffect::Roadside(boon) = *effect
                    && let Some(stretch) = stretches.next()
                {
                    fixtures.push(Fixture { owner: Owner::Modifier(modifier), stretch, boon });
                }
            }
        }
        if self.bonded {
            fixtures.push(Fixture { owner: Owner::Bond, stretch: Stretch::MIDDLE, boon: CAPTAINS.bond });
        }
        fixtures
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require(self.modifiers.len() <= MOST_BOONS, "the siege's road is impossible")?;
        Holding::validate(&self.holdings)
    }
}
