//! A bot on the map: where to step, and how to use its stance.

use super::judgement::Judgement;
use crate::rules::company;
use crate::rules::content::run::Site;
use crate::rules::content::walker::Stance;
use crate::rules::run::{Command, Node, Power, Run};
use crate::rules::terms::BattleKind;

/// A slip must be this much more appealing than the best road.
const SLIP_COST: i32 = 10;
/// So must the last lieutenant, for its burnt bridge to be worth the stance's price.
const BRIDGE_COST: i32 = 12;
/// What breaking a power adds to an elite, for a Walker in health.
const POWER_WORTH: i32 = 30;
/// What each unbroken power takes from the boss's battle in which it is feared.
const FEAR: i32 = 12;
/// Enough to outweigh any other battle, but not a needed church or recruit.
const PREFERENCE: i32 = 35;

pub fn choose(run: &Run, &Judgement { prefers, foresight, daring, .. }: &Judgement) -> Option<Command> {
    let row = run.route.map.get(run.route.path.len())?;
    let fit = run.kit.hp * 3 >= run.kit.max_hp * 2;
    let taste = |node: &Node| {
        let preferred = prefers.is_some() && node.site.battle() == prefers;
        PREFERENCE * i32::from(preferred) + daring * i32::from(fit && node.site == Site::Elite(BattleKind::Duel))
    };
    let worths = run.route.map[run.route.path.len()..].iter().rev().fold(Vec::new(), |beyond: Vec<i32>, row| {
        let onward = |node: &Node| node.next.iter().map(|&next| beyond[next]).max().unwrap_or(0) * foresight / 100;
        row.iter().map(|node| draw_of(run, node) + taste(node) + onward(node)).collect()
    });
    let is_across_ashes = |index| run.route.burnt_bridge() == Some((run.route.path.len(), index));
    let needs_mending = |index| is_across_ashes(index) && run.check(&Command::MendBridge).is_ok();
    let toll = |index| SLIP_COST * i32::from(run.would_slip_to(index)) + BRIDGE_COST * i32::from(needs_mending(index));
    let open = (0..row.len()).filter(|&index| run.check(&Command::Travel(index)).is_ok() || needs_mending(index));
    let way = open.max_by_key(|&index| worths[index] - toll(index))?;
    if needs_mending(way) {
        return Some(Command::MendBridge);
    }
    let stance = stance_order(run, way).filter(|order| run.check(order).is_ok());
    Some(stance.unwrap_or(Command::Travel(way)))
}

fn draw_of(run: &Run, node: &Node) -> i32 {
    let healing = node.was.is_some() && run.loadout.stance == Some(Stance::Accept);
    appeal(run, node.site) + 20 * i32::from(node.seal.is_some()) + 12 * i32::from(healing)
}

fn stance_order(run: &Run, way: usize) -> Option<Command> {
    let row = run.route.path.len();
    match run.loadout.stance? {
        Stance::Record => {
            let sites = &run.route.rewriting.draft.as_ref()?.sites;
            (0..sites.len()).max_by_key(|&choice| appeal(run, sites[choice])).map(Command::Draft)
        }
        Stance::Resist => {
            // The seal is kept for the last lieutenant's bridge, for as long as all three may yet be beaten.
            if let Some(last) = run.route.powers.across_the_river().filter(|last| last.0 > row) {
                let is_passed = |power: &Power| match power.node {
                    Some((post, index)) => !power.broken && (post < row || post == row && index != way),
                    None => false,
                };
                if !run.route.powers.0.iter().any(is_passed) {
                    return if last.0 == row + 1 { Some(Command::Seal(last)) } else { None };
                }
            }
            let beyond = run.route.map[row][way].next.iter().map(|&index| (row + 1, index));
            beyond.max_by_key(|&(row, index)| appeal(run, run.route.map[row][index].site)).map(Command::Seal)
        }
        Stance::Price => {
            let (row, index) = run.route.rewriting.last?;
            let node = &run.route.map[row][index];
            (appeal(run, node.was?) + SLIP_COST >= appeal(run, node.site)).then_some(Command::SellRewrite)
        }
        Stance::Accept | Stance::Slip => None,
    }
}

fn appeal(run: &Run, site: Site) -> i32 {
    let walker_health = run.kit.hp * 100 / run.kit.max_hp;
    let rich = run.gold >= run.prize(Site::Battle(BattleKind::Duel)) * 5;
    let promotable = run.roster.company.iter().any(|unit| company::check_promotion(unit).is_ok())
        && run.gold >= run.prices().promotion();
    let fit_for = |kind| match kind {
        BattleKind::Skirmish => run.roster.company.len().min(5) as i32 * 2 + 40,
        BattleKind::Duel => walker_health * 6 / 10,
        BattleKind::Siege => 30 + walker_health / 4,
    };
    match site {
        Site::Recruit if run.roster.company.len() < 6 => 90,
        Site::Church if promotable || !run.roster.fallen.is_empty() && run.gold >= run.prices().revival() => 80,
        Site::Church | Site::Rest => 110 - walker_health,
        Site::Shop if rich => 70,
        Site::Forge | Site::Event => 45,
        Site::Recruit | Site::Shop => 20,
        Site::Battle(kind) => fit_for(kind),
        Site::Elite(kind) if run.route.powers.0.is_empty() => fit_for(kind) - 15,
        Site::Elite(kind) => fit_for(kind) - 15 + POWER_WORTH * walker_health / 100,
        Site::Boss(kind) => {
            let feared = run.route.powers.unbroken().iter().filter(|power| power.feared_in == kind).count();
            fit_for(kind) - FEAR * feared as i32
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::id;
    use crate::rules::run::Stop;
    use crate::rules::terms::Mode;
    use crate::rules::{Game, setup::Setup};

    fn next_site(run: &Run) -> Site {
        let Some(Command::Travel(way)) = choose(run, &Judgement::casual(None)) else { panic!("it takes no step") };
        run.route.node((run.route.path.len(), way)).site
    }

    #[test]
    fn it_goes_for_a_lieutenant_unless_it_is_hurt_and_meets_the_boss_away_from_its_powers() {
        let mut runs = (1..).map(|seed| Game::new(Setup::new(Mode::Journey, seed)).view().run.clone());
        let mut run = runs.find(|run| run.route.boss == id("reeve")).unwrap();
        run.stop = Stop::Map;
        run.loadout.stance = None;
        assert_eq!(next_site(&run), Site::Elite(BattleKind::Duel));
        run.kit.hp = run.kit.max_hp / 3;
        assert_eq!(next_site(&run), Site::Battle(BattleKind::Duel));

        run.kit.hp = run.kit.max_hp;
        run.route.path = vec![0; run.route.map.len() - 1];
        for (left, kind) in [("curfew", BattleKind::Duel), ("tithe", BattleKind::Siege)] {
            run.route.powers.0.iter_mut().for_each(|power| power.broken = power.id != id(left));
            assert_eq!(next_site(&run), Site::Boss(kind));
        }
    }
}
