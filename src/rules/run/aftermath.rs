//! What a finished battle does to the run.

use super::stop::NextStop;
use super::{Report, Run, Stop, Streams, Ware, loot};
use crate::rules::battle::BattleResult;
use crate::rules::company::Unit;
use crate::rules::content::run::{BlessingId, Occasion, RUN, RunStat, Site};
use crate::rules::random::Rng;
use crate::rules::terms::{BattleKind, Outcome};

impl Run {
    pub fn conclude(&mut self, result: BattleResult, streams: &mut Streams) {
        let Some((site, kind)) = self.here().and_then(|node| Some((node.site, node.site.battle()?))) else { return };
        let (act, boss, outcome) = (self.act, self.is_at_boss(), result.outcome);
        self.settle_battle(site, kind, result, streams);
        self.log_battle(act, kind, boss, outcome);
        self.cap_counts();
    }

    pub fn is_at_boss(&self) -> bool {
        self.path.len() == self.map.len()
    }

    /// Whether losing the present battle ends the run.
    pub fn defeat_is_final(&self, kind: BattleKind, leader_fell: bool) -> bool {
        match kind {
            BattleKind::Skirmish => leader_fell || self.is_at_boss(),
            BattleKind::Duel => true,
            BattleKind::Siege => !self.has_duels() || self.kit.hp <= RUN.lost_siege_hp,
        }
    }

    fn settle_battle(&mut self, site: Site, kind: BattleKind, result: BattleResult, streams: &mut Streams) {
        self.sparks = self.sparks.saturating_add(result.sparks);
        self.record_battle(site, kind, &result);
        let charm = self.settle_charms(&result);
        if kind == BattleKind::Duel {
            self.rest_champion();
        }
        result.units.into_iter().for_each(|unit| self.welcome_back(unit));
        let ends_act = self.is_at_boss();
        if result.outcome == Outcome::Lost {
            return self.suffer_defeat(kind, ends_act, streams);
        }
        self.kept_upgrades.extend(result.kept_upgrade);
        let victories = self.victories.entry(kind).or_insert(0);
        *victories = victories.saturating_add(1);
        let report = Report { charm, ..self.pay(site, kind, result.gold, &mut streams.growth.draw()) };
        self.offer_archetype(kind);
        if ends_act && self.next_act().is_none() {
            if self.map.last().is_some_and(|parts| parts.len() > 1) {
                return self.finish_part(result.clean, report);
            }
            if let (true, (_, purse @ Ware::Gold(_))) =
                (self.has_company(), loot::draw(self.act, None, &mut streams.offers.draw()))
            {
                self.gain(purse);
            }
            return self.end(Outcome::Won);
        }
        let gift = (ends_act && self.has_company()).then_some(Ware::Item(RUN.boss_gift));
        if let Some(gift) = gift {
            self.gain(gift);
            self.rewinds += RUN.rewinds_per_boss;
            self.next_stops.extend((self.act == RUN.boss_choice.0).then_some(NextStop::BossChoice));
        }
        if ends_act {
            self.next_stops.push(NextStop::NextAct);
            self.mend_walker(RUN.boss_walker_hp);
        }
        self.rest(if ends_act { 100 } else { RUN.rest_percent + self.adjustment(RunStat::RestPercent) });
        let picks = site.loot_picks();
        let wares = self.roll_loot(picks - 1, &mut streams.offers.draw());
        self.stop = Stop::Loot { wares, picks, report: Report { gift, ..report } };
    }

    /// The Final Boss waits on each of its roads until all are won. A clean win blesses the parts that are left.
    fn finish_part(&mut self, clean: bool, report: Report) {
        let (Some(won), [.., before, parts]) = (self.path.pop(), &mut self.map[..]) else {
            return self.end(Outcome::Won);
        };
        parts.remove(won);
        before.iter_mut().for_each(|node| node.next = (0..parts.len()).collect());
        let triumph = BlessingId::of(Occasion::Triumph).first().copied().filter(|_| clean);
        triumph.into_iter().for_each(|blessing| self.bless(blessing));
        self.rest(100);
        self.mend_walker(RUN.boss_walker_hp);
        self.stop = Stop::Respite { triumph, report };
    }

    /// The fallen keep their gear, and come back with it if they are revived.
    fn welcome_back(&mut self, mut unit: Unit) {
        let Some(index) = self.company.iter().position(|member| member.person == unit.person) else { return };
        unit.recharge_items();
        if unit.hp > 0 {
            self.company[index] = unit;
        } else {
            self.company.remove(index);
            self.fallen.push(unit);
        }
    }

    fn suffer_defeat(&mut self, kind: BattleKind, ends_act: bool, streams: &mut Streams) {
        let fatal = self.defeat_is_final(kind, !self.company.iter().any(Unit::is_leader));
        if kind == BattleKind::Siege && self.has_duels() {
            self.kit.hp = (self.kit.hp - RUN.lost_siege_hp).max(0);
        }
        if fatal {
            return self.end(Outcome::Lost);
        }
        if ends_act {
            self.path.pop();
        }
        self.move_on(streams);
    }

    /// What winning at a site pays, beside what is earned within the battle.
    pub fn prize(&self, site: Site) -> i32 {
        let Some(kind) = site.battle() else { return 0 };
        let percent = match site {
            Site::Elite(_) => RUN.rank_gold_percents[0],
            Site::Boss(_) => RUN.rank_gold_percents[1],
            _ => 100,
        };
        self.in_own_coin(self.income(RUN.rewards[&kind].gold * percent / 100, RunStat::GoldPercent))
    }

    fn income(&self, amount: i32, run_stat: RunStat) -> i32 {
        amount * RUN.income_percent(self.setup.difficulty, &self.modifiers(), run_stat) / 100
    }

    /// The whole company learns from every battle, and those behind learn more.
    fn pay(&mut self, site: Site, kind: BattleKind, earned: i32, rng: &mut Rng) -> Report {
        // A duel's gold comes from relics, whose amounts are exact.
        let gold = self.prize(site)
            + if kind == BattleKind::Skirmish { self.income(earned, RunStat::GoldPercent) } else { earned };
        self.win_gold(gold);
        let (xp, mut level_ups) = (self.income(RUN.rewards[&kind].xp, RunStat::XpPercent), Vec::new());
        let best = self.company.iter().map(Unit::total_level).max().unwrap_or(1);
        let [per_level, most_levels] = RUN.catch_up;
        for unit in &mut self.company {
            for _ in 0..unit.add_xp(xp + per_level * (best - unit.total_level()).min(most_levels)) {
                level_ups.extend(unit.person.map(|person| (person, unit.level_up(rng))));
            }
        }
        Report { gold, xp: if self.has_company() { xp } else { 0 }, level_ups, ..Report::default() }
    }
}
