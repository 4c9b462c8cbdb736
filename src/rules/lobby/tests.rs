use super::*;
use crate::rules::content::id;
use crate::rules::random::Rng;

/// 5 January 2026.
const A_MONDAY: u32 = 20_458;

fn with_sparks(sparks: u32) -> Lobby {
    Lobby { sparks, ..Lobby::default() }
}

fn all_prizes() -> Vec<Prize> {
    Shelf::VARIANTS.iter().flat_map(|shelf| shelf.prizes()).collect()
}

#[test]
fn a_new_lobby_has_only_the_free_recipes() {
    let (lobby, free) = (Lobby::default(), ["phoenix", "thunder_king", "moon_huntress", "gilded_toad"]);
    assert_eq!(lobby.gear(None), Gear { recipes: free.map(id).into(), ..Gear::standard() });
    assert!(!lobby.can_unlock_any());
}

#[test]
fn an_unlock_takes_its_price_once_and_equips_the_prize() {
    let magpie = Prize::Pet(id("magpie"));
    assert_eq!(with_sparks(magpie.sparks() - 3).apply(Command::Unlock(magpie)), Err(Refusal::NoSparks(3)));
    let mut lobby = with_sparks(2 * magpie.sparks());
    assert_eq!(lobby.apply(Command::Equip(magpie)), Err(Refusal::Locked));
    lobby.apply(Command::Unlock(magpie)).unwrap();
    assert_eq!(lobby.apply(Command::Unlock(magpie)), Err(Refusal::Owned));
    assert_eq!((lobby.sparks, lobby.gear(None).pet), (magpie.sparks(), Some(id("magpie"))));
}

#[test]
fn a_treasure_waits_for_its_recipe() {
    let (mut lobby, trident, queen) = (with_sparks(1000), Prize::Treasure(id("pearl_trident")), id("tide_queen"));
    assert_eq!(lobby.apply(Command::Unlock(trident)), Err(Refusal::NeedsRecipe(queen)));
    [Prize::Recipe(queen), trident].into_iter().for_each(|prize| lobby.apply(Command::Unlock(prize)).unwrap());
    assert!(lobby.gear(None).recipes.contains(&queen));
    assert_eq!(lobby.equipped(), [trident]);
}

#[test]
fn a_pet_takes_the_place_of_the_last_but_an_artifact_needs_a_free_slot() {
    let (mut lobby, pets, artifacts) = (with_sparks(1000), Shelf::Pets.prizes(), Shelf::Artifacts.prizes());
    pets[..2].iter().chain(&artifacts[..4]).for_each(|&prize| lobby.apply(Command::Unlock(prize)).unwrap());
    lobby.apply(Command::Equip(pets[1])).unwrap();
    assert_eq!(lobby.apply(Command::Equip(artifacts[3])), Err(Refusal::NoSlot));
    lobby.apply(Command::Unequip(artifacts[0])).unwrap();
    lobby.apply(Command::Equip(artifacts[3])).unwrap();
    assert_eq!(lobby.equipped(), [artifacts[1], artifacts[2], pets[1], artifacts[3]]);
}

#[test]
fn no_commands_make_or_overspend_sparks_or_overfill_a_slot() {
    let prizes = all_prizes();
    for seed in 0..20 {
        let (mut rng, mut lobby, mut earned) = (Rng::seeded(seed), Lobby::default(), 0);
        for _ in 0..4000 {
            let income = rng.below(12) as u32;
            (earned, lobby.sparks) = (earned + income, lobby.sparks + income);
            let command =
                [Command::Unlock, Command::Equip, Command::Unequip][rng.below(3)](*rng.pick(&prizes).unwrap());
            let before = lobby.clone();
            assert_eq!(lobby.apply(command).is_err(), lobby == before, "seed {seed}: {command:?}");
            let spent: u32 = prizes.iter().filter(|&&prize| lobby.owns(prize)).map(|prize| prize.sparks()).sum();
            assert_eq!(lobby.sparks + spent, earned, "seed {seed}");
            assert!(Shelf::VARIANTS.iter().all(|&shelf| lobby.equipped_from(shelf).count() <= shelf.slots()));
            assert_eq!(lobby.validate().and(lobby.gear(None).validate()), Ok(()));
        }
        assert!(prizes.iter().all(|&prize| lobby.owns(prize)), "seed {seed} left something locked");
    }
}

#[test]
fn a_saved_lobby_with_impossible_gear_is_refused() {
    let (pets, recipe) = (Shelf::Pets.prizes(), Shelf::Recipes.prizes()[0]);
    for equipped in [vec![pets[2]], vec![pets[0], pets[0]], vec![pets[0], pets[1]], vec![recipe]] {
        assert!(Lobby { sparks: 0, unlocked: pets[..2].into(), equipped }.validate().is_err());
    }
}

#[test]
fn the_twist_changes_on_mondays_and_cycles_through_all_eight() {
    for day in A_MONDAY..A_MONDAY + 120 {
        let weekday = (day - A_MONDAY) % 7;
        assert_eq!(twist_of(day) != twist_of(day - 1), weekday == 0, "day {day}");
        assert_eq!(days_left_of_twist(day), 7 - weekday);
    }
    let weeks: Vec<_> = (0..9).map(|week| twist_of(A_MONDAY + 7 * week)).collect();
    assert_eq!(Id::all().filter(|twist| weeks[..8].contains(twist)).count(), 8);
    assert_eq!(weeks[8], weeks[0]);
}
