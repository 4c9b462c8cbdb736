//! Fuzzes the readers of JSON lines: each line gets an answer, and a refused one changes nothing.

mod names;

use super::{answer_line, calc, play::Session};
use crate::app::tests::edits::{Editor, Panics, any, cases, garble};
use crate::rules::content::company::{ClassId, ItemId, SkillId};
use crate::rules::content::duel::ConsumableDef;
use crate::rules::content::{Def, Id};
use crate::rules::random::Rng;
use crate::text::name;
use serde_json::{Value, json};

fn any_name<T: Def>(rows: impl Iterator<Item = Id<T>>, rng: &mut Rng) -> String {
    name(*any(rng, &rows.collect::<Vec<_>>()))
}

fn any_unit(rng: &mut Rng) -> Value {
    let (class, skill) = (any_name(ClassId::all(), rng), any_name(SkillId::all(), rng));
    let weapon = any_name(ItemId::all().filter(|item| item.weapon_kind().is_some()), rng);
    let unit = json!({"class": class, "level": rng.between(1, 20), "weapon": weapon, "scroll_skills": [skill]});
    calc::answer(&json!({"op": "unit", "unit": unit}).to_string()).unwrap()["unit"].take()
}

fn any_question(rng: &mut Rng) -> Value {
    let (item, class) = (any_name(ItemId::all(), rng), any_name(ClassId::all(), rng));
    match rng.below(8) {
        0 => json!({"op": "unit", "unit": any_unit(rng)}),
        1 => json!({"op": "use", "unit": any_unit(rng), "item": item}),
        2 => json!({"op": "use", "unit": any_unit(rng), "item": "Infantry Second Seal", "to": class}),
        3 => json!({"op": "loot", "act": "act3", "proficiencies": ["Sword"], "draws": 5, "seed": 1}),
        4 => json!({"op": "shop", "act": any(rng, &["act1", "post_act", "final_boss"]), "difficulty": "hard"}),
        5 => {
            let using = [any_name(Id::<ConsumableDef>::all(), rng)];
            json!({"op": "hand", "dice": [5, 5, 5, 2, 2], "archetype": "gambler", "using": using})
        }
        _ => json!({"op": "fight", "attacker": any_unit(rng), "defender": any_unit(rng), "distance": 1, "trials": 5}),
    }
}

fn spoil(mut line: Value, editor: &Editor, rng: &mut Rng) -> Vec<u8> {
    if rng.percent(20) {
        return garble(line.to_string().as_bytes(), rng);
    }
    editor.edit(&mut line, rng);
    // These are allowed, and only slow.
    for count in
        line.as_object_mut().into_iter().flatten().filter(|(key, _)| ["trials", "draws"].contains(&key.as_str()))
    {
        if count.1.as_u64().is_some_and(|count| (1000..=10_000_000).contains(&count)) {
            *count.1 = json!(1000);
        }
    }
    line.to_string().into_bytes()
}

#[test]
fn calc_answers_any_line() {
    let questions: Vec<Value> = (0..100).map(|seed| any_question(&mut Rng::seeded(seed))).collect();
    let (editor, mut panics, mut answered, cases) =
        (Editor::new(&questions), Panics::default(), 0, cases(1500, 100_000));
    for case in cases.clone() {
        let mut rng = Rng::seeded(case);
        let line = spoil(any_question(&mut rng), &editor, &mut rng);
        let answer = panics.watch(&String::from_utf8_lossy(&line), || answer_line(&line, calc::answer));
        answered += usize::from(answer.is_some_and(|answer| answer["error"].is_null()));
    }
    panics.assert_none();
    assert!(answered >= cases.len() / 10, "too few edits get past the parser to prove anything");
}

#[test]
fn calc_refuses_more_trials_or_draws_than_it_could_soon_answer() {
    for count in ["10000001", "4294967296", "18446744073709551616", "1e30", "-1"] {
        let unit = r#"{"class":"Myrmidon"}"#;
        let fight = format!(r#"{{"op":"fight","attacker":{unit},"defender":{unit},"trials":{count}}}"#);
        let loot = format!(r#"{{"op":"loot","act":"act1","draws":{count}}}"#);
        let [fight, loot] = [fight, loot].map(|line| calc::answer(&line).unwrap_err());
        assert!(fight.contains("trials") && loot.contains("draws"), "{fight}; {loot}");
    }
}

#[test]
fn play_answers_any_line_and_a_refused_one_changes_nothing() {
    let mut panics = Panics::default();
    for case in cases(8, 400) {
        let (mut rng, mut session) = (Rng::seeded(case), Session::default());
        let mode = ["journey", "tactics", "dice", "lane"][case as usize % 4];
        let new = json!({"new": {"mode": mode, "seed": case, "points": 50, "waves": 20, "lord": "sera"}});
        let skip = |count: usize| json!({"bot": {"until": {"skip": count}}});
        session.answer(&new.to_string()).unwrap();
        session.answer(&skip(rng.below(300)).to_string()).ok();
        let mut state = session.answer(&skip(0).to_string()).unwrap();
        let editor = Editor::new([&state["legal"], &new]);
        for _ in 0..60 {
            // A kind is picked first, or nearly every line would be a move.
            let legal = state["legal"].as_array().unwrap();
            let mut kinds: Vec<&Value> = legal.iter().map(|entry| &entry["kind"]).collect();
            kinds.dedup();
            let kind = rng.pick(&kinds).filter(|_| rng.percent(97));
            let of_kind: Vec<&Value> = legal.iter().filter(|entry| Some(&&entry["kind"]) == kind).collect();
            let sound = rng.pick(&of_kind).map_or(new.clone(), |entry| json!({"do": entry["command"]}));
            let line = spoil(sound, &editor, &mut rng);
            panics.watch(&format!("{case} {}", String::from_utf8_lossy(&line)), || {
                let refused = answer_line(&line, |line| session.answer(line))["error"].is_string();
                let next = session.answer(&skip(0).to_string()).unwrap();
                assert!(!refused || next["hash"] == state["hash"], "a refused line changed the game");
                state = next;
            });
        }
    }
    panics.assert_none();
}
