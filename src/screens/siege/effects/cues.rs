//! What each event looks like.

use super::{FINALE_SECONDS, SiegeEffects, float};
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Missile, Tier, Trick, Upgrade};
use crate::rules::siege::road::{self, CELL};
use crate::rules::siege::{Event, Origin, View};
use crate::rules::terms::Seat;
use crate::screens::siege::board::Board;
use crate::screens::siege::missiles::{self, Mark};
use crate::screens::siege::tier_color;
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::{Ui, theme, vec2};

impl SiegeEffects {
    pub fn show(&mut self, ui: &mut Ui, board: Board, view: &View, event: &Event) {
        crate::screens::siege::sounds::play(ui, view, event);
        match *event {
            Event::Struck { side, cell, guardian, skill, ref hits } => {
                self.strike(board, view, (side, cell), guardian, skill, hits);
                if side == Seat::Player {
                    self.call_out(ui, board, cell, guardian, skill, hits[0]);
                }
            }
            Event::CaptainStruck { post, ref hits } => self.captain_strike(board, view, post, hits),
            Event::Arrived { side, cell, guardian, origin } => self.arrive(ui, board, side, cell, guardian, origin),
            Event::Slain { kind, at, bounty } if kind.is_great() => {
                self.marks.push((Mark::Blast { color: theme::GOLD, radius: 3 * CELL }, at, 0.0));
                ui.effects.burst(board.at(at), theme::GOLD, 40, board.cell * 2.5);
                float(ui, board.at(at), format!("+{}", describe::price(bounty)), theme::GOLD, 20.0);
                let cheer = tr!(if kind.boss { "siege.boss_slain" } else { "siege.hunt.won" });
                self.fanfare.proclaim(ui, format!("{cheer}  +{}", describe::price(bounty)), theme::GOLD);
            }
            Event::Slain { kind, at, .. } => self.mark(Mark::Fallen(kind), at),
            Event::WaveBegan { wave, wages } => {
                let (leader, wages) = (describe::leader(view, wave), describe::price(wages));
                if view.leader().boss {
                    self.fanfare.proclaim(ui, leader.clone(), theme::BAD);
                } else {
                    self.fanfare.proclaim(
                        ui,
                        format!("{}  +{wages}", tr!("siege.wave_banner", wave = wave)),
                        theme::CREAM,
                    );
                }
                ui.announce(tr!("siege.wave_began", wave = wave, name = leader, wages = wages));
            }
            Event::Moved { side, from, to } => {
                [from, to].into_iter().for_each(|cell| self.poses[side as usize][cell].arriving = 0.5);
                if side == Seat::Player {
                    ui.announce(tr!("siege.moved", place = describe::place(to)));
                }
            }
            Event::RollFailed { side: Seat::Player, .. } => {
                float(ui, board.cell_rect(Seat::Player, 14).at(1.0, 1.0), tr!("siege.missed"), theme::BAD, 22.0);
                ui.announce(tr!("siege.missed"));
            }
            Event::Sold { side: Seat::Player, cell, guardian, price } => {
                let price = describe::price(price);
                float(ui, board.cell_rect(Seat::Player, cell).center(), format!("+{price}"), theme::GOLD, 18.0);
                ui.announce(tr!("siege.sold", name = name(guardian), price = price));
            }
            Event::Upgraded { side: Seat::Player, upgrade } => self.upgrade(ui, view, upgrade),
            Event::Ended { .. } => self.finale = FINALE_SECONDS,
            Event::MissionDone { side: Seat::Player, mission } => {
                let text = tr!("siege.missions.banner", name = name(mission), price = describe::price(mission.reward));
                self.fanfare.proclaim(ui, text, theme::GOOD);
            }
            Event::Trick { pet } => self.show_trick(ui, board, view, pet.trick),
            Event::HuntBegan => {
                if let Some(quarry) = view.quarry() {
                    self.marks.push((Mark::Blast { color: theme::ORANGE, radius: 2 * CELL }, quarry.position(), 0.0));
                }
                self.fanfare.proclaim(ui, tr!("siege.hunt.began"), theme::ORANGE.lighter(0.4));
            }
            Event::HuntEnded { won: false } => self.fanfare.proclaim(ui, tr!("siege.hunt.lost"), theme::BAD),
            Event::Marked if view.marks.iter().any(|mark| mark.side == Seat::Player) => {
                self.fanfare.proclaim(ui, tr!("siege.marked"), theme::BAD);
            }
            Event::Assaulted { side, cell, victim } => self.assault(ui, board, view, side, cell, victim),
            // A won hunt is cheered as its quarry falls, and the partner's dealings are its own.
            Event::HuntEnded { won: true }
            | Event::Marked
            | Event::RollFailed { side: Seat::Partner, .. }
            | Event::Sold { side: Seat::Partner, .. }
            | Event::Upgraded { side: Seat::Partner, .. }
            | Event::MissionDone { side: Seat::Partner, .. } => {}
        }
    }

    fn arrive(
        &mut self,
        ui: &mut Ui,
        board: Board,
        side: Seat,
        cell: usize,
        guardian: Id<GuardianDef>,
        origin: Origin,
    ) {
        let (post, color, rank) = (road::cell_center(side, cell), tier_color(guardian.tier), guardian.tier as usize);
        self.poses[side as usize][cell].arriving = 1.0;
        self.marks.push((Mark::Beam(color), post, 0.0));
        if side == Seat::Partner {
            if guardian.tier.stands_alone() {
                self.fanfare.proclaim(ui, tr!("siege.partners", name = name(guardian)), color.lighter(0.2));
            }
            return;
        }
        self.marks.push((Mark::Blast { color, radius: CELL * (rank as i32 + 1) * 2 / 3 }, post, 0.0));
        ui.effects.burst(board.at(post), color, 6 + 8 * rank, board.cell * (0.8 + 0.4 * rank as f32));
        let tier = word("siege.tier", guardian.tier);
        if guardian.tier.stands_alone() {
            self.fanfare.reveal(guardian, board.at(post));
        } else if guardian.tier >= Tier::Epic {
            self.fanfare.proclaim(ui, format!("{tier}: {}", name(guardian)), color.lighter(0.2));
        } else {
            float(ui, board.at(post) - vec2(0.0, board.cell * 0.4), name(guardian), color.lighter(0.4), 14.0);
        }
        ui.announce(tr!(format!("siege.arrived.{}", <&str>::from(origin)), name = name(guardian), tier = tier));
    }

    fn upgrade(&mut self, ui: &mut Ui, view: &View, upgrade: Upgrade) {
        let field = view.field(Seat::Player);
        for (cell, stack) in field.stacks().filter(|(_, stack)| Upgrade::of(stack.guardian.tier) == upgrade) {
            self.marks.push((Mark::Beam(tier_color(stack.guardian.tier)), road::cell_center(Seat::Player, cell), 0.0));
        }
        ui.announce(describe::upgraded(field, upgrade));
    }

    fn assault(
        &mut self,
        ui: &mut Ui,
        board: Board,
        view: &View,
        side: Seat,
        cell: usize,
        victim: Option<Id<GuardianDef>>,
    ) {
        let post = road::cell_center(side, cell);
        if let Some(boss) = view.boss() {
            self.marks.push((Mark::Shot { missile: Missile::Fire, from: boss.position(), size: 0.4 }, post, 0.0));
        }
        self.marks.push((Mark::Blast { color: theme::RED, radius: CELL }, post, 0.0));
        self.poses[side as usize][cell].arriving = 0.6;
        if side == Seat::Player {
            let harm = victim.and(view.assault()).map(|assault| word("siege.harmed", assault.harm));
            let (text, color) = harm.map_or_else(|| (tr!("siege.dodged"), theme::GOOD), |harm| (harm, theme::BAD));
            ui.effects.burst(board.at(post), color, 14, board.cell * 1.2);
            ui.announce(format!("{text} {}", describe::place(cell)));
            float(ui, board.at(post), text, color, 18.0);
        }
    }

    fn show_trick(&mut self, ui: &mut Ui, board: Board, view: &View, trick: Trick) {
        self.trick = 1.0;
        let (pet, color) = (board.nook(Seat::Player).at(0.5, 0.0), theme::GOLD);
        ui.effects.burst(pet, color, 8, board.cell);
        let (missile, most) = match trick {
            Trick::Fetch(gift) => return float(ui, pet, format!("+{}", describe::price(gift)), color, 18.0),
            // The guardian that it brings makes its own entrance.
            Trick::Summon => return,
            Trick::Mana(_) => {
                for (cell, _) in view.field(Seat::Player).stacks() {
                    self.mark(Mark::Beam(missiles::color(Missile::Ice)), road::cell_center(Seat::Player, cell));
                }
                return;
            }
            Trick::Bite(_) => (Missile::Blade, 1),
            Trick::Scorch(_) => (Missile::Fire, usize::MAX),
            Trick::Slow { .. } => (Missile::Ice, usize::MAX),
            Trick::Sunder { .. } => (Missile::Arrow, usize::MAX),
        };
        let from = road::Point { x: road::WIDTH, y: road::HEIGHT };
        self.marks.push((Mark::Blast { color: missiles::color(missile), radius: 2 * CELL }, from, 0.0));
        let spares_the_great = matches!(trick, Trick::Bite(_) | Trick::Scorch(_));
        for raider in view.raiders.iter().filter(|raider| !(spares_the_great && raider.kind.is_great())).take(most) {
            self.mark(Mark::Shot { missile, from, size: 0.16 }, raider.position());
        }
    }
}
