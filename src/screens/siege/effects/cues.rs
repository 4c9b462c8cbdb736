//! What each event looks like.

use super::{FINALE_SECONDS, SiegeEffects, float};
use crate::rules::content::Id;
use crate::rules::content::roadside::Form;
use crate::rules::content::siege::{GuardianDef, Missile, PetTrick, Price, Upgrade, WAVES};
use crate::rules::siege::road::{self, CELL, HOST};
use crate::rules::siege::{Captain, Event, Raider, View};
use crate::rules::terms::Seat;
use crate::screens::siege::board::Board;
use crate::screens::siege::looks::BLANK;
use crate::screens::siege::looks::leader_sprite;
use crate::screens::siege::missiles::{self, Visual};
use crate::screens::siege::widgets::tier_color;
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::{Ui, theme};

impl SiegeEffects {
    pub fn show(&mut self, ui: &mut Ui, board: Board, view: &View, event: &Event) {
        crate::screens::siege::sounds::play(ui, view, board.seat, event);
        let mine = board.seat;
        match *event {
            Event::Struck { seat, cell, guardian, skill, ref hits } => {
                self.strike(board, view, (seat, cell), guardian, skill, hits);
                if seat == mine {
                    self.call_out(ui, board, cell, guardian, skill, &hits[0]);
                }
            }
            Event::CaptainStruck { post, ref hits } => self.captain_strike(ui, board, view, post, hits),
            Event::Arrived { seat, cell, guardian, origin } => {
                self.arrive(ui, board, view, (seat, cell), guardian, origin)
            }
            Event::WentOn => {}
            Event::Merged { seat, cell } => self.merged = (seat == mine).then_some(cell),
            Event::Entered { kind, entrance, .. } if kind.boss => self.usher_boss(ui, board, view, entrance),
            Event::Slain { kind, at, .. } if kind.is_great() => {
                let bounty = event.pay_for(mine);
                self.visuals.push((Visual::Blast { color: theme::GOLD, radius: 3 * CELL }, at, 0.0));
                ui.effects.burst(board.at(at), theme::GOLD, 40, board.cell * 2.5);
                let mut cheer = tr!(if kind.boss { "siege.boss_slain" } else { "siege.hunt.won" });
                // The other seat's quarry pays this one nothing.
                if bounty != Price::default() {
                    float(ui, board.at(at), format!("+{}", describe::price(bounty)), theme::GOLD, 20.0);
                    cheer = format!("{cheer}  +{}", describe::price(bounty));
                }
                self.fanfare.proclaim(ui, cheer, theme::GOLD);
            }
            Event::Slain { kind, at, .. } => self.add(Visual::Fallen(kind), at),
            Event::WaveBegan { wave, .. } => {
                let leader = describe::leader(view, wave);
                let wages = describe::price(event.pay_for(mine));
                if !view.leader().boss {
                    let text = format!("{}  +{wages}", tr!("siege.wave_banner", wave = wave));
                    self.fanfare.proclaim_with(ui, leader_sprite(view, wave), text, theme::CREAM);
                }
                if let Some(quirk) = view.leader().quirk.filter(|_| WAVES.two_seats.leaders.contains(&view.leader())) {
                    self.fanfare.proclaim(ui, word("friend.shared_wave", quirk), theme::GOLD);
                }
                ui.announce(tr!("siege.wave_began", wave = wave, name = leader, wages = wages));
            }
            Event::Moved { seat, from, to } => {
                [from, to].into_iter().for_each(|cell| self.bearings[seat as usize][cell].arriving = 0.5);
                if seat == mine {
                    ui.announce(tr!("siege.moved", place = describe::place(to)));
                }
            }
            Event::RollFailed { seat, .. } if seat == mine => {
                float(ui, board.cell_rect(mine, 14).at(1.0, 1.0), tr!("siege.missed"), theme::BAD, 22.0);
                ui.announce(tr!("siege.missed"));
            }
            Event::Sold { seat, cell, guardian, price } if seat == mine => {
                let price = describe::price(price);
                float(ui, board.cell_rect(mine, cell).center(), format!("+{price}"), theme::GOLD, 18.0);
                ui.announce(tr!("siege.sold", name = name(guardian), price = price));
            }
            Event::Upgraded { seat, upgrade } if seat == mine => self.upgrade(ui, view, seat, upgrade),
            Event::Ended { .. } => self.finale = FINALE_SECONDS,
            Event::MissionDone { seat, mission } if seat == mine => {
                let text = tr!("siege.missions.banner", name = name(mission), price = describe::price(mission.reward));
                self.fanfare.proclaim(ui, text, theme::GOOD);
            }
            Event::Trick { seat, pet } if seat == mine => self.show_trick(ui, board, view, pet.trick),
            Event::Handed { seat, cell, .. } => self.handed_from = Some(road::cell_center(seat, cell)),
            Event::Gave { seat, coins } => self.show_gift(ui, board, seat, coins),
            Event::HuntBegan => {
                if let Some(quarry) = view.quarry() {
                    self.visuals.push((
                        Visual::Blast { color: theme::ORANGE, radius: 2 * CELL },
                        quarry.position(),
                        0.0,
                    ));
                }
                self.fanfare.proclaim(ui, tr!("siege.hunt.began"), theme::ORANGE.lighter(0.4));
            }
            Event::HuntEnded { won: false } => self.fanfare.proclaim(ui, tr!("siege.hunt.lost"), theme::BAD),
            Event::Marked if view.marks.iter().any(|mark| mark.seat == mine) => {
                self.fanfare.proclaim(ui, tr!("siege.marked"), theme::BAD);
            }
            Event::Assaulted { seat, cell, victim } => self.assault(ui, board, view, seat, cell, victim),
            Event::Drew { seat, stroke } => {
                let on_the_road = stroke.hazard().map(|(_, stretch)| stretch.middle());
                if let Some(at) = on_the_road.or(stroke.cell().map(|cell| road::cell_center(seat, cell))) {
                    ui.effects.burst(board.at(at), BLANK, 20, board.cell * 1.5);
                }
            }
            Event::Recharged { seat } | Event::Sharpened { seat } if seat == mine => {
                self.fanfare.proclaim_with(ui, "pencil.plain".to_owned(), tr!("siege.pencil.recharged"), theme::CREAM);
            }
            Event::Erased { seat, cell, .. } => {
                self.mark_cell(ui, board, (seat, cell), tr!("siege.eraser.rubbed"), BLANK)
            }
            Event::Laid { patch } => self.blast(patch.stretch.middle(), BLANK, 1),
            Event::Slipped { from, to, .. } => self.slip(from, to),
            Event::Ordered { post } => self.order(ui, view, post),
            Event::OrderRenewed { post } => {
                float(ui, board.at(Captain::post(post)), tr!("siege.captain.renewed"), theme::GOLD, 16.0)
            }
            Event::Helped { owner, stretch } => self.help(ui, board, owner, stretch),
            Event::Wounded { from, ref hits, .. } => self.wound(from, hits),
            Event::Roused { seat, cell, .. } => self.add(Visual::Beam(theme::GOLD), road::cell_center(seat, cell)),
            Event::Kindled { seat } | Event::Cleansed { seat } => {
                for (cell, _) in view.field(seat).stacks() {
                    self.add(Visual::Beam(theme::SKY), road::cell_center(seat, cell));
                }
            }
            Event::Earned { price, at, .. } => {
                float(ui, board.at(at), format!("+{}", describe::price(price)), theme::GOLD, 14.0)
            }
            Event::Delayed { ticks } => {
                float(ui, board.rect.at(0.5, 0.1), format!("+{}", describe::clock(ticks)), theme::GOOD, 20.0)
            }
            Event::PowerActed { power } => self.fanfare.proclaim_with(ui, power.key(), name(power), theme::BAD),
            Event::Troubled { seat, trouble } => {
                self.mark_cell(ui, board, (seat, trouble.cell), describe::trouble(trouble.kind), theme::BAD)
            }
            Event::TroubleEnded { seat, trouble } => self.end_trouble(ui, board, view, seat, trouble),
            Event::Hexed { seat, cell } => {
                self.mark_cell(ui, board, (seat, cell), tr!("siege.roadside.hexed"), theme::BAD)
            }
            Event::Unhexed { .. } => self.fanfare.proclaim(ui, tr!("siege.roadside.freed"), theme::GOOD),
            Event::Dragged { prey: Some((cell, guardian)), .. } => self.drag_away(ui, board, cell, guardian),
            Event::Drummed { .. } => {
                let is_drummer =
                    |raider: &&Raider| raider.errand.is_some_and(|errand| matches!(errand.form(), Form::Drums { .. }));
                view.raiders
                    .iter()
                    .filter(is_drummer)
                    .for_each(|drummer| self.blast(drummer.position(), theme::RED, 3));
            }
            Event::Rose { at, .. } => self.add(Visual::Beam(theme::PURPLE), at),
            Event::Grew { seat, cell, .. } => self.add(Visual::Beam(theme::ORANGE), road::cell_center(seat, cell)),
            Event::Devoured { seat, cell, guardian } => {
                self.mark_cell(ui, board, (seat, cell), tr!("siege.devoured", name = name(guardian)), theme::ORANGE)
            }
            Event::Burst { at, reach } => self.add(Visual::Blast { color: theme::PURPLE, radius: reach }, at),
            Event::Fed { raider, .. } | Event::Swelled { raider, .. } => {
                if let Some(raider) = view.raider(raider) {
                    self.add(Visual::Beam(theme::RED), raider.position());
                }
            }
            Event::Robbed { seat, price } => {
                if seat == mine {
                    float(ui, board.rect.at(0.5, 0.95), format!("−{}", describe::price(price)), theme::BAD, 14.0);
                }
            }
            // A won hunt is cheered as its quarry falls, and the other seat's dealings are its own.
            Event::HuntEnded { won: true }
            | Event::Marked
            | Event::Trick { .. }
            | Event::RollFailed { .. }
            | Event::Sold { .. }
            | Event::Upgraded { .. }
            | Event::MissionDone { .. } => {}
            // These show in the view itself, or in the event that follows them.
            Event::Paid { .. }
            | Event::IngredientsUsed { .. }
            | Event::Aimed { .. }
            | Event::Tracked { .. }
            | Event::Entered { .. }
            | Event::Affixed { .. }
            | Event::Dazed { .. }
            | Event::Advanced
            | Event::Ticked
            | Event::HuntCalled { .. }
            | Event::Unmade { .. }
            | Event::Sent { .. }
            | Event::Recharged { .. }
            | Event::Sharpened { .. }
            | Event::Dragged { prey: None, .. }
            | Event::CellMarked { .. } => {}
        }
    }

    fn upgrade(&mut self, ui: &mut Ui, view: &View, seat: Seat, upgrade: Upgrade) {
        let field = view.field(seat);
        for (cell, stack) in field.stacks().filter(|(_, stack)| Upgrade::of(stack.guardian.tier) == upgrade) {
            self.visuals.push((Visual::Beam(tier_color(stack.guardian.tier)), road::cell_center(seat, cell), 0.0));
        }
        ui.announce(describe::upgraded(field, upgrade));
    }

    fn assault(
        &mut self,
        ui: &mut Ui,
        board: Board,
        view: &View,
        seat: Seat,
        cell: usize,
        victim: Option<Id<GuardianDef>>,
    ) {
        let post = road::cell_center(seat, cell);
        if let Some(boss) = view.boss() {
            self.visuals.push((Visual::Shot { missile: Missile::Fire, from: boss.position(), size: 0.4 }, post, 0.0));
        }
        self.visuals.push((Visual::Blast { color: theme::RED, radius: CELL }, post, 0.0));
        self.bearings[seat as usize][cell].arriving = 0.6;
        if seat == board.seat {
            let harm = victim.and(view.assault()).map(|assault| word("siege.harmed", assault.harm));
            let (text, color) = match harm {
                Some(_) if view.field(seat).layout().is_sheltered(cell) => (tr!("siege.sheltered"), theme::GOOD),
                Some(harm) => (harm, theme::BAD),
                None => (tr!("siege.dodged"), theme::GOOD),
            };
            ui.effects.burst(board.at(post), color, 14, board.cell * 1.2);
            ui.announce(format!("{text} {}", describe::place(cell)));
            float(ui, board.at(post), text, color, 18.0);
        }
    }

    fn show_gift(&mut self, ui: &mut Ui, board: Board, giver: Seat, coins: i64) {
        let [from, to] = [giver, giver.other()].map(|seat| road::cell_center(seat, road::CELLS / 2));
        self.visuals.push((Visual::Shot { missile: Missile::Light, from, size: 0.3 }, to, 0.0));
        if giver != board.seat {
            float(ui, board.at(to), format!("+¤{coins}"), theme::GOLD, 22.0);
            ui.announce(tr!("friend.gave", n = coins));
        }
    }

    fn show_trick(&mut self, ui: &mut Ui, board: Board, view: &View, trick: PetTrick) {
        self.trick = 1.0;
        let pet = board.corner(board.seat).at(0.5, 0.0);
        let color = theme::GOLD;
        ui.effects.burst(pet, color, 8, board.cell);
        let missile = match trick {
            PetTrick::Fetch(gift) => return float(ui, pet, format!("+{}", describe::price(gift)), color, 18.0),
            // The guardian that it brings makes its own entrance.
            PetTrick::Summon => return,
            PetTrick::Mana(_) => {
                for (cell, _) in view.field(board.seat).stacks() {
                    self.add(Visual::Beam(missiles::color(Missile::Ice)), road::cell_center(board.seat, cell));
                }
                return;
            }
            PetTrick::Bite(_) => Missile::Blade,
            PetTrick::Scorch(_) => Missile::Fire,
            PetTrick::Slow { .. } => Missile::Ice,
            PetTrick::Sunder { .. } => Missile::Arrow,
        };
        let from = road::Point { x: road::WIDTH, y: if board.seat == HOST { road::HEIGHT } else { 0 } };
        self.visuals.push((Visual::Blast { color: missiles::color(missile), radius: 2 * CELL }, from, 0.0));
        for target in view.trick_targets(trick) {
            self.add(Visual::Shot { missile, from, size: 0.16 }, view.raiders[target].position());
        }
    }
}
