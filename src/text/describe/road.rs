//! The map and the stops along it.

use super::{company, duel, join, powers, road_event};
use crate::rules::content::Id;
use crate::rules::content::duel::ArchetypeDef;
use crate::rules::content::run::{RegionId, Site};
use crate::rules::content::walker::WalkerClassId;
use crate::rules::run::{Command, Event, Leaving, Place, Refusal, Run, Spot, Stop, Ware};
use crate::rules::terms::{Act, Mode};
use crate::text::{name, tr, word};

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Company(refusal) => company::refusal(refusal),
        Refusal::Kit(refusal) => duel::refusal(refusal),
        Refusal::Lacks(need) => road_event::lack(need),
        _ => word("road.refusal", refusal),
    }
}

/// Empty on Short Road, which borrows a later act and has no first one.
pub fn act(mode: Mode, act: Act) -> String {
    if mode == Mode::ShortRoad { String::new() } else { word("act", act) }
}

/// Such as "Act 1 · Plenny".
pub fn progress(mode: Mode, reached: Act, region: RegionId) -> String {
    join([act(mode, reached), name(region)], " · ")
}

pub fn site(run: &Run, site: Site) -> String {
    match site {
        Site::Battle(kind) => word("battle", kind),
        Site::Elite(kind) => word("elite", kind),
        Site::Boss(kind) => format!("{} · {}", name(run.route.boss), word("battle", kind)),
        _ => word("site", site),
    }
}

/// A lieutenant goes by name, and any other place by what it is.
pub fn place(run: &Run, spot: Spot) -> String {
    let what = site(run, run.route.node(spot).site);
    match run.route.powers.held_at(spot).and_then(|power| power.lieutenant) {
        Some(lieutenant) => format!("{} · {what}", name(lieutenant)),
        None => what,
    }
}

pub fn gold(amount: i32) -> String {
    format!("{amount}\u{a0}¤")
}

pub fn ware(ware: Ware) -> String {
    match ware {
        Ware::Gold(amount) => tr!("road.gold", n = amount),
        Ware::Item(item) => name(item),
        Ware::Kit(ware) => duel::ware_name(ware),
        Ware::Charm(charm) => super::charm::title(charm),
    }
}

pub fn event(run: &Run, event: &Event) -> String {
    match *event {
        Event::Gained(gained) => tr!("road.news.gained", what = ware(gained)),
        Event::Joined(person) => tr!("road.news.joined", who = name(person)),
        Event::Left(person) => tr!("road.news.left", who = name(person)),
        Event::Used(item, person) => tr!("road.news.used", what = name(item), who = name(person)),
        Event::ChangedClass(person) => {
            tr!(
                "road.news.changed_class",
                who = name(person),
                class = run.roster.unit(person).map(|unit| name(unit.class)).unwrap_or_default()
            )
        }
        Event::Forged(item) => tr!("road.news.forged", what = name(item)),
        Event::Sold(sold, 0) => tr!("road.news.discarded", what = ware(sold)),
        Event::Sold(sold, price) => tr!("road.news.sold", what = ware(sold), price = gold(price)),
        Event::Told(ref choice_made) => {
            join([road_event::ending(choice_made), road_event::consequences(run, choice_made)], " ")
        }
        Event::Became(class) => tr!("road.news.became", class = name(class)),
        Event::Rewrote((row, index)) => {
            let node = &run.route.map[row][index];
            tr!("road.news.rewrote", was = site(run, node.was.unwrap_or(node.site)), now = site(run, node.site))
        }
        Event::Unsealed(amount) => tr!("road.news.unsealed", gold = gold(amount)),
        Event::Broke(power) => tr!("road.news.broke", power = name(power), boss = name(run.route.boss)),
        Event::BridgeBurnt => tr!("road.news.bridge_burnt", who = powers::last_lieutenant(run)),
        Event::BridgeMended => tr!("road.news.bridge_mended", who = powers::last_lieutenant(run)),
        Event::Accepted(None) => tr!("road.news.accepted"),
        Event::Accepted(Some(blessing)) => tr!("road.news.blessed", name = name(blessing)),
    }
}

/// For a legal command.
pub fn command(run: &Run, command: Command) -> String {
    let item = |place: Place| run.roster.item(place).map(company::item_name).unwrap_or_default();
    let what = match (command, &run.stop) {
        (Command::Travel(way), _) => place(run, (run.route.path.len(), way)),
        (Command::MendBridge, _) => run.loadout.stance.map(|stance| powers::crossing(run, stance)).unwrap_or_default(),
        (Command::Seal((row, index)) | Command::BuyRewrite((row, index)), _) => {
            tr!("map.node", row = row + 1, site = place(run, (row, index)))
        }
        (Command::Draft(choice), _) => {
            run.route.rewriting.draft.iter().map(|draft| site(run, draft.sites[choice])).collect()
        }
        (Command::TakeClass(index), _) => WalkerClassId::all().nth(index).map(name).unwrap_or_default(),
        (Command::TakeArchetype(index), _) => Id::<ArchetypeDef>::all().nth(index).map(name).unwrap_or_default(),
        (Command::Bless(index), Stop::Blessing(offers)) => name(offers[index]),
        (Command::EnterRegion(index), Stop::Crossroads(regions)) => name(regions[index]),
        (Command::Recruit(index), Stop::Recruit(units)) => company::unit_name(&units[index]),
        (Command::Take(index), Stop::Loot { wares, .. }) => ware(wares[index]),
        (Command::Buy(index), Stop::Shop(stock)) => {
            format!("{}, {}", ware(stock[index]), gold(run.prices().of(stock[index])))
        }
        (Command::MoveRelic(slot), _) => name(run.kit.relics[slot]),
        (Command::Discard(spare), _) => duel::ware_name(spare),
        (Command::Replace { offer, leaving }, _) => {
            let leaving = match leaving {
                Leaving::Spare(spare) => duel::ware_name(spare),
                Leaving::Member(person) => name(person),
            };
            format!("{leaving}; {}", self::command(run, run.offers()[offer]))
        }
        (Command::Choose(index), Stop::Event(road_event)) => road_event::option(run, &road_event.def().choices[index]),
        (Command::Sell(place) | Command::Equip(place), _) => item(place),
        (Command::Revive(person) | Command::Promote(person) | Command::Prefer(person), _) => name(person),
        (Command::PromoteTo(person, class), _) => format!("{}, {}", name(person), name(class)),
        (Command::Remake(place, into), _) => format!("{} → {}", item(place), name(into)),
        (Command::Appoint(person), _) => name(person),
        (Command::Bear(die, person), _) => format!("{}, {}", name(person), die + 1),
        (Command::Forge(place, aspect), _) => format!("{}, {}", item(place), company::forging(aspect)),
        (Command::Give(place, to), _) => {
            format!("{} → {}", item(place), to.map_or_else(|| tr!("company.convoy"), name))
        }
        (Command::UseItem { item: place, on, purpose }, _) => join(
            [
                item(place),
                name(on),
                run.roster.unit(on).map(|unit| company::purpose(unit, purpose)).unwrap_or_default(),
            ],
            ", ",
        ),
        _ => String::new(),
    };
    join([word("road.command", command), what], ": ")
}
