//! A bot on the map: where to step, and how to use its stance.

use super::judgement::Judgement;
use crate::rules::company;
use crate::rules::content::run::Site;
use crate::rules::content::walker::Stance;
use crate::rules::run::{Command, Node, Run};
use crate::rules::terms::BattleKind;

/// A slip must be this much more appealing than the best road.
const SLIP_COST: i32 = 10;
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
    let worth = |index: usize| worths[index] - if run.would_slip_to(index) { SLIP_COST } else { 0 };
    let open = (0..row.len()).filter(|&index| run.check(&Command::Travel(index)).is_ok());
    let way = open.max_by_key(|&index| worth(index))?;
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
        Site::Battle(kind) | Site::Boss(kind) => fit_for(kind),
        Site::Elite(kind) => fit_for(kind) - 15,
    }
}
