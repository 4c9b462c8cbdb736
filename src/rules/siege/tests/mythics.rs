//! Recipes and evolutions.

use super::*;
use crate::rules::content::siege::Feat;

fn fill_up(siege: &mut Siege) {
    let filler = Stack::new(id("toad_king"), 1);
    mine(siege).cells.iter_mut().for_each(|cell| *cell = cell.or(Some(filler)));
}

#[test]
fn a_mythic_needs_a_recipe_that_is_unlocked_and_tracked() {
    let mut siege = geared(Gear { recipes: vec![id("phoenix")], ..Gear::standard() });
    assert_eq!(give_in_siege(&mut siege, &Command::Craft), Err(Refusal::NoRecipe));
    for locked in ["shadow_fox", "slinger", "dawn_phoenix"] {
        assert_eq!(give_in_siege(&mut siege, &Command::Track { guardian: id(locked) }), Err(Refusal::LockedRecipe));
    }
    give_in_siege(&mut siege, &Command::Track { guardian: id("phoenix") }).unwrap();
    assert_eq!(give_in_siege(&mut siege, &Command::Craft), Err(Refusal::MissingIngredients));
}

#[test]
fn every_ingredient_is_tracked_and_needed() {
    for mythic in Tier::Mythic.guardians() {
        for &part in &mythic.recipe {
            let mut siege = with_stacks(&[]);
            gather(&mut siege, mythic);
            mine(&mut siege).remove_one(part, None);
            let missing: Vec<_> = mine(&mut siege).ingredients(mythic).filter(|(_, present)| !present).collect();
            assert_eq!(missing, [(part, false)]);
            assert_eq!(give_in_siege(&mut siege, &Command::Craft), Err(Refusal::MissingIngredients));
        }
    }
}

#[test]
fn every_recipe_takes_only_its_ingredients_and_makes_a_mythic_that_attacks() {
    for mythic in Tier::Mythic.guardians() {
        let mut siege = with_stacks(&[(CELLS - 1, mythic.recipe[0].as_str(), 1)]);
        gather(&mut siege, mythic);
        give_in_siege(&mut siege, &Command::Craft).unwrap();
        let left: Vec<_> = mine(&mut siege).stacks().map(|(_, stack)| (stack.guardian, stack.count)).collect();
        assert_eq!(left, [(mythic, 1), (mythic.recipe[0], 1)]);
        siege.view.toughness *= 100;
        wait(&mut siege, 150);
        assert!(mine(&mut siege).dealt.iter().any(|entry| entry.0 == mythic), "{mythic:?}");
    }
}

#[test]
fn a_full_field_refuses_a_recipe_only_if_it_frees_no_cell() {
    for mythic in Tier::Mythic.guardians() {
        let mut siege = with_stacks(&[]);
        gather(&mut siege, mythic);
        let mut crowded = siege.clone();
        // A full stack of each ingredient comes first on the field, and the short ones must still give way.
        mine(&mut siege).cells.sort_by_key(Option::is_some);
        mythic.recipe.iter().enumerate().for_each(|(cell, part)| put(&mut siege, cell, part.as_str(), 3));
        fill_up(&mut siege);
        assert!(give_in_siege(&mut siege, &Command::Craft).is_ok(), "{mythic:?}");

        mine(&mut crowded).cells.iter_mut().flatten().for_each(|stack| stack.count = 3);
        fill_up(&mut crowded);
        assert_eq!(give_in_siege(&mut crowded, &Command::Craft), Err(Refusal::FieldFull));
    }
}

#[test]
fn every_immortal_is_earned_by_its_own_feat_and_attacks() {
    let evolving = Id::<GuardianDef>::all().filter_map(|mythic| Some((mythic, mythic.evolution?)));
    let (evolve, mut feats) = (Command::Evolve { cell: POST }, Vec::new());
    for (mythic, evolution) in evolving {
        let mut siege = with_stacks(&[(POST, mythic.as_str(), 1)]);
        mine(&mut siege).purse.coins = evolution.count - 1;
        let mut steps = 0;
        while siege.view.check(Seat::Player, &evolve) == Err(Refusal::FeatUnmet) && steps < 5000 {
            steps += 1;
            match evolution.feat {
                Feat::Twins => put(&mut siege, CELLS - steps, mythic.as_str(), 1),
                Feat::Hoard => mine(&mut siege).purse.coins += 1,
                Feat::Casts | Feat::Kills => {
                    let health = if evolution.feat == Feat::Kills { 1 } else { DUMMY_HEALTH };
                    line_up(&mut siege, &["slime"]);
                    siege.view.raiders[0].health = health;
                    fight(&mut siege, 5);
                }
            }
        }
        let field = mine(&mut siege);
        let done = match evolution.feat {
            Feat::Casts => field.tally(Tally::Casts),
            Feat::Kills => field.tally(Tally::Kills),
            Feat::Twins => field.count_of(mythic).into(),
            Feat::Hoard => field.purse.coins,
        };
        assert_eq!(done, evolution.count, "{mythic:?}");
        give_in_siege(&mut siege, &evolve).unwrap();
        let field = mine(&mut siege);
        assert_eq!(field.stacks().map(|(_, stack)| stack.guardian).collect::<Vec<_>>(), [evolution.into]);
        assert_eq!(field.purse.coins == 0, evolution.feat == Feat::Hoard);
        assert!(!spar(&mut siege, "slime", 20).is_empty());
        assert!(!feats.contains(&evolution.feat));
        feats.push(evolution.feat);

        put(&mut siege, 0, mythic.as_str(), 1);
        assert_eq!(give_in_siege(&mut siege, &Command::Evolve { cell: 0 }), Err(Refusal::OneImmortal));
        assert_eq!(give_in_siege(&mut siege, &evolve), Err(Refusal::NoEvolution));
    }
    assert_eq!(feats.len(), Tier::Immortal.guardians().len());
}
