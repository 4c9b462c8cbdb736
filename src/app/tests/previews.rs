//! Over bots' games, what the player is shown before a command is what the command does.

use crate::bots::{Bot, Player};
use crate::rules::content::duel::Quirk;
use crate::rules::duel::{self, View as Duel};
use crate::rules::run::{self, Run};
use crate::rules::setup::Setup;
use crate::rules::skirmish::{self, Board, combat::Strike};
use crate::rules::terms::Mode;
use crate::rules::{BattleView, Command, Event, Game, View, siege};
use crate::seats;
use std::collections::BTreeMap;

/// How many times each kind of preview was put to the test.
type Checked = BTreeMap<&'static str, usize>;

fn check<T: PartialEq + std::fmt::Debug>(checked: &mut Checked, what: &'static str, shown: T, happened: T) {
    assert_eq!(shown, happened, "{what}");
    *checked.entry(what).or_default() += 1;
}

fn skirmish(checked: &mut Checked, [before, after]: [&Board; 2], command: skirmish::Command, events: &[Event]) {
    let events = events.iter().filter_map(|event| if let Event::Skirmish(event) = event { Some(event) } else { None });
    match command {
        // Fog hides part of the outcome, and the last unit's action brings the enemy's whole phase with it.
        _ if before.fog || before.turn != after.turn => {}
        skirmish::Command::Move { unit, to } => {
            let shown = before.threats_to(before.fighter(unit).unwrap())[to] > 0;
            check(
                checked,
                if shown == before.danger()[to] { "danger" } else { "danger left behind" },
                shown,
                after.danger()[to],
            );
        }
        skirmish::Command::Attack(attack) => {
            let is_plain =
                |strike: &Strike| strike.hit && !strike.crit && strike.skills.len() + strike.parries.len() == 0;
            let is_foreseen = |event: &skirmish::Event| match event {
                skirmish::Event::Struck { strike, .. } => is_plain(strike),
                skirmish::Event::Phase { .. } | skirmish::Event::Leveled { .. } | skirmish::Event::Trick { .. } => {
                    false
                }
                _ => true,
            };
            if events.clone().all(is_foreseen) {
                let from = before.fighter(attack.unit).unwrap().at;
                let fight = before.fight(attack, from).unwrap();
                let is_poisoned = (0..2).filter_map(|side| fight.forecast(side)).any(|forecast| forecast.poison > 0);
                let hp = [attack.unit, attack.target].map(|id| after.fighter(id).map_or(0, |fighter| fighter.unit.hp));
                check(
                    checked,
                    if is_poisoned { "poisoned fight" } else { "fight" },
                    before.plain_outcome(attack, from).unwrap(),
                    hp,
                );
            }
        }
        _ => {}
    }
}

fn duel(checked: &mut Checked, [before, after]: [&Duel; 2], command: &duel::Command, events: &[Event]) {
    if matches!(command, duel::Command::Strike | duel::Command::Cast(_)) {
        let forecast = before.forecast_of(command);
        let mends = |event: &Event| match *event {
            Event::Duel(duel::Event::Quirked { foe, quirk }) => {
                matches!(
                    before.foes[foe].quirks().nth(quirk),
                    Some(Quirk::Regenerates(_) | Quirk::Drains(_) | Quirk::Revives(_))
                )
            }
            _ => matches!(event, Event::Duel(duel::Event::Schemed { .. })),
        };
        let risen = |event: &Event| if let Event::Duel(duel::Event::Rose { hp, .. }) = event { *hp } else { 0 };
        let hp_left = |duel: &Duel| duel.foes.iter().map(duel::Foe::hp_left).sum::<i32>();
        if !events.iter().any(mends) {
            let what = if before.foes[before.target].shield > 0 { "shielded strike" } else { "strike" };
            check(
                checked,
                what,
                forecast.foe_losses.iter().sum(),
                hp_left(before) + events.iter().map(risen).sum::<i32>() - hp_left(after),
            );
        }
        check(checked, "answer", (forecast.hp_loss, forecast.outcome), (after.hp_lost - before.hp_lost, after.outcome));
    }
}

fn road(checked: &mut Checked, before: &Run, after: &View, command: run::Command) {
    let cost = match command {
        run::Command::Buy(_) => Some(before.prices().of(before.ware_of(command).unwrap())),
        run::Command::Sell(place) => Some(-before.prices().resale(before.roster.item(place).unwrap())),
        run::Command::Discard(spare) => Some(-before.prices().refund(spare)),
        run::Command::Revive(_) => Some(before.prices().revival()),
        run::Command::Promote(_) | run::Command::PromoteTo(..) => Some(before.prices().promotion()),
        run::Command::Remake(_, into) => Some(before.prices().remaking(into)),
        run::Command::Forge(place, _) => Some(before.prices().forging(before.roster.item(place).unwrap())),
        _ => None,
    };
    cost.into_iter().for_each(|cost| check(checked, "price", cost, before.gold - after.run.gold));
    // A law, a quirk and the powers are the foe's, and the map shows them.
    if let Some(BattleView::Duel(duel)) = after.battle
        && duel.law().is_none()
        && duel.powers.is_empty()
        && !duel.foes.iter().flat_map(duel::Foe::quirks).any(|quirk| matches!(quirk, Quirk::Hampers(_)))
    {
        let book = Duel::rehearsal(after.run.kit.clone(), after.run.modifiers(), before.setup.mode);
        check(checked, "rerolls", (book.rerolls, book.spare_rerolls), (duel.rerolls, duel.spare_rerolls));
    }
}

fn siege(checked: &mut Checked, [before, after]: [&siege::View; 2], command: &siege::Command, events: &[Event]) {
    let [before, after] = [before, after].map(|siege| siege.field(crate::rules::terms::Seat::Player));
    let pays = |event: &Event| matches!(event, Event::Siege(siege::Event::MissionDone { .. }));
    let cost = match *command {
        _ if events.iter().any(pays) => return,
        siege::Command::Summon => before.summon_price().coins,
        siege::Command::Upgrade { upgrade } => before.upgrade_price(upgrade).unwrap().coins,
        siege::Command::Sell { cell } => -before.sale_price(before.stack(cell).unwrap().guardian.tier).coins,
        _ => return,
    };
    check(checked, "coins", cost, before.purse.coins - after.purse.coins);
}

#[test]
fn over_bots_games_every_preview_equals_its_outcome() {
    let mut checked = Checked::new();
    for seed in 1..=12 {
        let mode = [Mode::WarRoad, Mode::DiceRoad, Mode::WarRoad, Mode::Journey][seed as usize % 4];
        let setup = Setup { rung: 7, points: 110, ..Setup::new(mode, seed) };
        let mut twin = Game::new(setup);
        Player { bot: Bot::Casual, prefers: None }.play(&mut Game::new(setup), None, &mut |before, next| {
            let Some(command) = next else { return };
            let events = seats::give(&mut twin, command).unwrap();
            let after = twin.view();
            match (command, &before.battle, &after.battle) {
                (Command::Road(command), ..) => road(&mut checked, before.run, &after, *command),
                (Command::Skirmish(command), Some(BattleView::Skirmish(was)), Some(BattleView::Skirmish(now))) => {
                    skirmish(&mut checked, [&was.board, &now.board], *command, &events);
                }
                (Command::Duel(command), Some(BattleView::Duel(was)), Some(BattleView::Duel(now))) => {
                    duel(&mut checked, [was, now], command, &events);
                }
                (Command::Siege(command), Some(BattleView::Siege(was)), Some(BattleView::Siege(now))) => {
                    siege(&mut checked, [was, now], command, &events);
                }
                _ => {}
            }
        });
    }
    assert_eq!(checked.len(), 10, "some kind of preview never came up: {checked:?}");
}
