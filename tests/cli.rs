//! The command line, as `docs/interface.md` promises it.

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::{fs, path::Path};

fn run(arguments: &str, input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_three-roads"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn answers(arguments: &str, input: &[u8]) -> Vec<Value> {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn answer(arguments: &str) -> Value {
    answers(arguments, b"").remove(0)
}

fn converse(subcommand: &str, lines: &[Value]) -> Vec<Value> {
    answers(subcommand, lines.iter().map(|line| format!("{line}\n")).collect::<String>().as_bytes())
}

fn calc(question: Value) -> Value {
    converse("calc", &[question]).remove(0)
}

fn assert_fails(arguments: &str, code: i32, cause: &str) {
    let output = run(arguments, b"");
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(code) && message.contains(cause) && output.stdout.is_empty(),
        "{arguments}: {message}"
    );
}

#[test]
fn two_hundred_random_games_end_and_the_same_seeds_give_the_same_hash() {
    let result = answer("sim --bot random --games 200 --mode journey");
    assert_eq!((&result["games"], &result["stuck"]), (&json!(200), &json!(0)));
    for mode in ["journey", "tactics", "dice", "lane"] {
        let [first, again, other] =
            [1, 1, 11].map(|seed| answer(&format!("sim --bot random --games 10 --mode {mode} --seed {seed}")));
        assert!(first["stuck"] == 0 && first["hash"] == again["hash"] && first["hash"] != other["hash"], "{mode}");
    }
}

/// Plays so many games, each of which must come to its end. Win rates are left to `./build.sh soak balance`.
fn finish(games: u32, flags: &str) -> Value {
    let result = answer(&format!("sim --games {games} {flags}"));
    assert_eq!((&result["games"], &result["stuck"]), (&json!(games), &json!(0)), "{flags}");
    result
}

#[test]
fn the_casual_bot_finishes_war_roads_on_every_difficulty() {
    for flags in ["normal", "hard --lord voss", "lunatic --lord kira"] {
        finish(10, &format!("--bot casual --mode tactics --difficulty {flags}"));
    }
}

#[test]
fn the_casual_bot_finishes_journeys_and_levels_at_the_same_pace_on_any_route() {
    for (seed, kind) in [(1, "skirmish"), (21, "duel"), (41, "siege")] {
        let result = finish(6, &format!("--bot casual --mode journey --prefer {kind} --seed {seed}"));
        let [first, second, third] = ["act1", "act2", "act3"].map(|act| result["level_after"][act].as_f64().unwrap());
        assert!(first < 10.0 && (10.0..15.0).contains(&second) && third >= 15.0, "{kind}: {result}");
    }
}

#[test]
fn the_casual_bot_finishes_dice_roads_with_each_archetype() {
    for archetype in ["gambler", "strategist", "bruiser", "trickster", "elementalist", "wanderer"] {
        finish(2, &format!("--bot casual --mode dice --archetype {archetype}"));
    }
}

#[test]
fn the_casual_bot_finishes_lantern_roads() {
    finish(4, "--bot casual --mode lane");
}

#[test]
fn the_expert_wins_every_mode_and_finishes_it_on_lunatic_with_a_tree() {
    for mode in ["journey", "tactics", "dice", "lane"] {
        let wins = |seed| finish(1, &format!("--bot expert --mode {mode} --seed {seed}"))["wins"] == 1;
        assert!((1..=4).any(wins), "{mode}");
        finish(1, &format!("--bot expert --mode {mode} --difficulty lunatic --points 100"));
    }
}

#[test]
fn the_casual_bot_promotes_reclasses_and_uses_the_sickle() {
    let ends = (1..=25).flat_map(|seed| {
        [json!({"new": {"mode": "tactics", "seed": seed}}), json!({"bot": {"until": {"phase": "result"}}})]
    });
    let ends = converse("play", &ends.collect::<Vec<_>>());
    let units: Vec<&Value> = ends
        .iter()
        .flat_map(|end| ["company", "fallen"].map(|list| end["view"]["run"][list].as_array().unwrap()))
        .flatten()
        .collect();
    let people: Vec<Value> = serde_json::from_str(include_str!("../data/company/people.json")).unwrap();
    let classes: Vec<Value> = serde_json::from_str(include_str!("../data/company/classes.json")).unwrap();
    let line = |class: &Value| {
        classes.iter().find(|row| row["id"] == *class).map(|row| row.get("promotes_from").unwrap_or(&row["id"]))
    };
    let born_as = |unit: &Value| &people.iter().find(|person| person["id"] == unit["person"]).unwrap()["class"];
    assert!(units.iter().any(|unit| unit["class"] == "great_lord"));
    assert!(units.iter().any(|unit| line(&unit["class"]) != line(born_as(unit))));
    assert!(units.iter().any(|unit| unit["sickle_uses"] == 1));
}

#[test]
fn bad_arguments_exit_2_and_bad_files_exit_1_with_the_cause() {
    assert_fails("sim", 2, "--mode is required");
    assert_fails("sim --mode chess", 2, "chess");
    assert_fails("sim --mode dice --seed 4294967296", 2, "seed");
    assert_fails("sim --mode lane --waves 30", 2, "20, 40 or 80");
    assert_fails("sim --mode tactics --lord edric", 2, "second lord");
    assert_fails("sim --mode dice --bot genius", 2, "genius");
    assert_fails("sim --mode dice --without boots", 2, "boots");
    assert_fails("inspect no-such-file.json", 1, "no-such-file.json");
    assert_fails("inspect Cargo.toml", 1, "Cargo.toml");
    assert_fails("check no-such-folder", 1, "no-such-folder");
}

#[test]
fn play_answers_every_line_and_a_refused_one_changes_nothing() {
    let input = b"{\"do\":\"continue\"}\n{\"new\":{\"mode\":\"journey\"}}\nnonsense\n\xff\n\n{\"do\":\"continue\"}\n{\"new\":{\"mode\":\"dice\",\"sede\":2}}\n{\"bot\":{\"until\":{}}}\n";
    let replies = answers("play", input);
    assert_eq!(
        replies.iter().map(|reply| reply["error"].is_string()).collect::<Vec<_>>(),
        [true, false, true, true, true, true, true, false]
    );
    assert_eq!(replies[7]["hash"], replies[1]["hash"]);
    assert_eq!((&replies[1]["phase"], &replies[1]["outcome"]), (&json!("skirmish"), &Value::Null));
    let parts: Vec<&String> = replies[1]["view"].as_object().unwrap().keys().collect();
    assert_eq!(parts, ["battle", "run"]);
}

/// The seed of every random stream within a value.
fn stream_seeds(value: &Value) -> Vec<String> {
    match value {
        Value::Object(fields) if fields.contains_key("drawn") && fields.contains_key("seed") => {
            vec![fields["seed"].to_string()]
        }
        Value::Object(fields) => fields.values().flat_map(stream_seeds).collect(),
        Value::Array(items) => items.iter().flat_map(stream_seeds).collect(),
        _ => Vec::new(),
    }
}

/// Whoever knew the seed of a stream would know the coming rolls, under whatever name it was given away.
fn assert_hides_the_rolls(answer: &Value, save: &Path) {
    let seeds = stream_seeds(&serde_json::from_slice(&fs::read(save).unwrap()).unwrap());
    assert!(seeds.len() >= 4, "a run has four streams, and this save only {seeds:?}");
    let text = answer.to_string();
    let numbers: Vec<&str> = text.split(|letter: char| !letter.is_ascii_digit()).collect();
    let told: Vec<&String> = seeds.iter().filter(|seed| numbers.contains(&seed.as_str())).collect();
    assert!(told.is_empty(), "{} gives away {told:?}", answer["phase"]);
}

#[test]
fn every_phase_hides_the_rolls_and_its_legal_commands_have_labels_and_are_accepted() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("save.json");
    for (mode, phase) in ["skirmish", "loot", "recruit", "blessing", "map", "duel", "shop"]
        .map(|phase| ("journey", phase))
        .into_iter()
        .chain([("lane", "siege"), ("tactics", "church"), ("tactics", "forge"), ("tactics", "crossroads")])
    {
        let reach = |seed| {
            converse(
                "play",
                &[
                    json!({"new": {"mode": mode, "seed": seed}}),
                    json!({"bot": {"until": {"phase": phase}}}),
                    json!({"save": file}),
                ],
            )
            .remove(1)
        };
        let state = (1..20).map(reach).find(|state| state["error"].is_null()).unwrap();
        assert_eq!(answer(&format!("inspect {}", file.display())), json!({"version": 5, "hash": state["hash"]}));
        assert_hides_the_rolls(&state, &file);
        let legal = state["legal"].as_array().unwrap();
        assert!(legal.iter().all(|entry| entry["kind"].is_string() && entry["label"] != ""), "{phase}");
        let tries: Vec<Value> =
            legal.iter().take(150).flat_map(|entry| [json!({"load": file}), json!({"do": entry["command"]})]).collect();
        assert!(converse("play", &tries).iter().all(|reply| reply["error"].is_null()), "{phase}");
    }
}

#[test]
fn a_report_lists_every_id_and_leaves_the_games_as_they_were() {
    let flags = "sim --mode dice --games 6";
    let [plain, report] = ["", " --report"].map(|more| answer(&format!("{flags}{more}")));
    assert_eq!((&plain["hash"], &plain["content"]), (&report["hash"], &Value::Null));
    let ids = &answer("check")["ids"];
    for table in ["relic", "class", "mythic", "blessing", "map", "tale", "boss", "power"] {
        let rows = report["content"][table].as_object().unwrap();
        assert_eq!(rows.len(), ids[table].as_array().unwrap().len(), "{table}");
        for (id, row) in rows {
            let counts = ["won", "taken", "met"].map(|count| row[count].as_u64().unwrap());
            assert!(counts.is_sorted() && counts[2] <= 6, "{id}: {row}");
        }
    }
    assert_eq!(report["content"]["relic"]["loaded_dice"], json!({"met": 6, "taken": 6, "won": report["wins"]}));
    assert_eq!(report["fallen"], json!({"skirmish": 0, "duel": 0}));
    assert_eq!(report["strike_by_act"].as_array().unwrap().len(), if report["wins"] == 0 { 0 } else { 5 });
}

#[test]
fn without_the_pencil_or_marks_the_same_seed_plays_differently() {
    let commands = |more| answer(&format!("sim --mode journey --games 1{more}"))["commands"].clone();
    let whole = commands("");
    assert!(whole != commands(" --without pencil") && whole != commands(" --without marks"));
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (source, copy) = (entry.path(), to.join(entry.file_name()));
        if source.is_dir() { copy_folder(&source, &copy) } else { fs::copy(source, copy).map(drop).unwrap() }
    }
}

#[test]
fn check_counts_the_content_and_names_what_is_wrong_in_a_folder() {
    let counts = &answer("check")["counts"];
    for (table, least) in [("class", 31), ("skill", 35), ("art", 24), ("terrain", 12), ("map", 16), ("blessing", 20)] {
        assert!(counts[table].as_i64() >= Some(least), "{table}");
    }
    let items = include_str!("../data/company/items.json");
    assert!(items.matches("{\"weapon\":").count() + items.matches("{\"staff\":").count() >= 60);
    assert!(items.matches("{\"accessory\":").count() >= 17);

    let faults = [
        ("walker/glossary.json", "\"class.tropiciel\"", "\"class.other\"", "the glossary has no entry for it"),
        ("company/classes.json", "\"vantage\"", "\"vintage\"", "unknown skill \"vintage\""),
        ("company/items.json", "\"might\"", "\"mite\"", "unknown field `mite`"),
        ("company/arts.json", "\"lunge\"", "\"grounder\"", "grounder is used twice"),
        ("skirmish/maps.json", "~~=~~=~~", "~~~~~~~~", "river_crossing"),
        ("text/en/company.json", "\"myrmidon\":", "\"myrmidom\":", "class.myrmidon"),
    ];
    for (file, right, wrong, cause) in faults {
        let folder = tempfile::tempdir().unwrap();
        copy_folder(Path::new("data"), folder.path());
        let path = folder.path().join(file);
        fs::write(&path, fs::read_to_string(&path).unwrap().replacen(right, wrong, 1)).unwrap();
        assert_fails(&format!("check {}", folder.path().display()), 1, cause);
    }
}

#[test]
fn calc_fills_a_unit_in_and_takes_its_own_answer_back() {
    let filled = calc(
        json!({"op": "unit", "unit": {"class": "Wyvern Lord", "level": 6, "weapon": "Hand Axe", "stats": {"STR": 15}}}),
    );
    let unit = &filled["unit"];
    assert_eq!(
        (&unit["skills"], &unit["move_type"], &unit["hp"]),
        (&json!(["Intimidate", "Stun"]), &json!("Flying"), &json!(25))
    );
    assert_eq!(
        (&unit["proficiencies"], &unit["growths"]["HP"], &unit["stats"]["STR"]),
        (&json!({"Lance": "M", "Axe": "P"}), &json!(77), &json!(15))
    );
    assert_eq!(calc(json!({"op": "unit", "unit": unit})), filled);
    assert_eq!(calc(json!({"op": "unit", "unit": {"class": "Bard"}}))["error"], "no class is named \"Bard\"");
    assert!(
        calc(json!({"op": "unit", "unit": {"class": "Mage", "level": 0}}))["error"].as_str().unwrap().contains("level")
    );
}

#[test]
fn calc_uses_items_fights_loots_and_shops() {
    let seal = |class| {
        calc(
            json!({"op": "use", "unit": {"class": class, "level": 15}, "item": "Infantry Second Seal", "to": "Knight"}),
        )
    };
    assert_eq!(
        (&seal("Myrmidon")["unit"]["skills"], &seal("Lord")["error"]),
        (&json!(["Guard"]), &json!("Lords cannot change class."))
    );

    let (sword, bow) = (
        json!({"class": "Myrmidon", "weapon": "Iron Sword", "scroll_skills": ["Sol"]}),
        json!({"class": "Archer", "weapon": "Iron Bow"}),
    );
    let fight =
        calc(json!({"op": "fight", "attacker": sword, "defender": bow, "distance": 1, "trials": 1000, "seed": 1}));
    assert_eq!(fight["attacker"]["forecast"], json!({"damage": 7, "hit": 100, "crit": 0, "strikes": 1}));
    assert_eq!(
        (&fight["attacker"]["hits"], &fight["defender"]["forecast"], &fight["defender"]["deaths"]),
        (&json!(1000), &Value::Null, &json!(0))
    );
    assert!((50..110).contains(&fight["attacker"]["skills"]["Sol"].as_i64().unwrap()));

    let loot = calc(json!({"op": "loot", "act": "act2", "proficiencies": ["Sword"], "draws": 1000, "seed": 1}));
    assert!(
        loot["items"]["Sol Scroll"].is_number()
            && loot["items"]["Hammer"].is_null()
            && loot["categories"]["special_items"].is_number()
    );
    assert_eq!(calc(json!({"op": "shop", "act": "act3", "difficulty": "hard"}))["items"]["Herb"], 400);
}

#[test]
fn calc_scores_hands() {
    let hand = |dice: &[u8], archetype: &str, using: &[&str]| {
        calc(json!({"op": "hand", "dice": dice, "archetype": archetype, "using": using}))
    };
    let house = hand(&[5, 5, 5, 2, 2], "gambler", &[]);
    assert_eq!((&house["hand"], &house["relic_chips"]), (&json!("full_house"), &json!(24)));
    assert_eq!(hand(&[1, 2, 2, 3, 4], "trickster", &[])["gold"], 3);
    let roar = hand(&[6, 6, 1, 2, 4], "bruiser", &["Titan's Roar"]);
    assert_eq!((&roar["hand"], &roar["relic_chips"]), (&json!("four_alike"), &json!(32)));
    assert_eq!(roar["damage"], 2 * roar["chips"].as_i64().unwrap() * roar["mult"].as_i64().unwrap());
    assert_eq!(calc(json!({"op": "hand", "dice": [1, 2, 3, 4, 5, 6]}))["hand"], "grand_straight");
    assert!(hand(&[1, 2, 3, 4, 7], "gambler", &[])["error"].is_string());
}

#[test]
fn calc_lists_the_tree_with_links_both_ways_and_a_start_for_each_class() {
    let tree = calc(json!({"op": "tree"}));
    let nodes = tree["nodes"].as_array().unwrap();
    let node = |id: &Value| nodes.iter().find(|node| node["id"] == *id).unwrap();
    assert!((150..=200).contains(&nodes.len()));
    assert_eq!(node(&tree["starts"]["class.cartographer"])["region"], "plenny");
    assert_eq!(tree["starts"].as_object().unwrap().len(), 5);
    for from in nodes {
        assert!(
            from["links"]
                .as_array()
                .unwrap()
                .iter()
                .all(|to| node(to)["links"].as_array().unwrap().contains(&from["id"]))
        );
    }
}

#[test]
fn play_names_the_cause_of_a_whole_entry_a_misspelt_until_and_a_stale_purchase() {
    let opening = [json!({"new": {"mode": "dice", "seed": 1}}), json!({"bot": {"until": {"legal": "buy"}}})];
    let shop = converse("play", &opening).remove(1);
    let entry = shop["legal"].as_array().unwrap().iter().find(|entry| entry["kind"] == "buy").unwrap();
    let buy = json!({"do": entry["command"]});
    let mistakes = [
        (entry.clone(), "whole entry"),
        (json!({"do": entry}), "whole entry"),
        (json!({"bot": {"until": {"phase": "shopp"}}}), "phase cannot be \"shopp\": it is one of archetype, blessing"),
        (json!({"bot": {"until": {"next": "atack"}}}), "next cannot be \"atack\""),
        (json!({"do": {"road": {"buy": 40}}}), "stale"),
        (buy.clone(), "stale"),
    ];
    let lines: Vec<Value> =
        opening.into_iter().chain([buy]).chain(mistakes.iter().map(|(line, _)| line.clone())).collect();
    let answers = converse("play", &lines);
    assert_eq!(answers[2]["error"], Value::Null);
    for (answer, (_, cause)) in answers[3..].iter().zip(mistakes) {
        assert!(answer["error"].as_str().is_some_and(|error| error.contains(cause)), "{cause}: {}", answer["error"]);
    }
}

#[test]
fn calc_words_a_relic_in_every_language_and_goes_on_in_english() {
    let replies =
        answers("calc", b"{\"op\":\"relic\",\"id\":\"clay_pig\"}\n{\"op\":\"unit\",\"unit\":{\"class\":\"Knight\"}}\n");
    let text = "Gain 4 chips for each relic you own, and gain 6 gold when you win a duel.";
    assert_eq!(replies[0]["en"], json!({"name": "Clay Pig", "text": text}));
    assert!(replies[0]["pl"]["text"].as_str().unwrap().contains("6 złota po wygranym pojedynku"), "{}", replies[0]);
    assert_eq!(replies[1]["unit"]["class"], "Knight");
}

#[test]
fn calc_turns_a_set_up_into_a_code_and_back() {
    let there = calc(json!({"op": "code", "setup": {"mode": "lane", "seed": 9, "stance": "slip", "twist": "giants"}}));
    assert_eq!(calc(json!({"op": "code", "code": there["code"]})), there);
    assert_eq!([&there["setup"]["twist"], &there["setup"]["waves"]], [&json!("giants"), &json!(20)]);
    assert_eq!(calc(json!({"op": "code", "code": "1MHR-07B9-10X4"}))["setup"]["seed"], 123_456);
    assert!(
        calc(json!({"op": "code", "code": "1MHR-07B9-10X5"}))["error"].as_str().unwrap().contains("does not add up")
    );
}

#[test]
fn a_recording_of_release_1_opens_with_a_notice() {
    let file = "tests/fixtures/release-1/recording.json";
    for answer in [answer(&format!("inspect {file}")), converse("play", &[json!({"load": file})]).remove(0)] {
        assert!(answer["notice"].as_str().unwrap().contains("rules of release 1"));
    }
}

#[test]
fn play_records_a_game_across_a_save_and_loads_the_recording() {
    let folder = tempfile::tempdir().unwrap();
    let [save, recording] = ["save.json", "recording.json"].map(|name| folder.path().join(name));
    let requests = [
        json!({"new": {"mode": "lane", "seed": 3}}),
        json!({"do": {"siege": "summon"}}),
        json!({"save": save}),
        json!({"load": save}),
        json!({"do": {"siege": {"wait": {"ticks": 100}}}}),
        json!({"record": recording}),
        json!({"load": recording}),
    ];
    let replies = answers("play", requests.map(|request| format!("{request}\n")).concat().as_bytes());
    assert_eq!((&replies[6]["hash"], &replies[6]["notice"]), (&replies[4]["hash"], &Value::Null));
    assert_eq!(replies[6]["view"]["battle"]["siege"]["tick"], 100);
    let file: Value = serde_json::from_slice(&fs::read(recording).unwrap()).unwrap();
    let commands = file["data"]["commands"].as_array().unwrap();
    assert_eq!(commands[0], json!({"seat": "player", "tick": 0, "command": {"siege": "summon"}}));
    assert!(commands.len() > 1 && commands[1..].iter().all(|entry| entry["seat"] == "partner"), "{commands:?}");
}

/// The densest JSON of each shape, in each place that a file can be long.
#[test]
#[cfg(target_os = "linux")]
fn any_file_of_8_mb_is_read_within_150_mb() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let export = r#"1,"kind":"export","data":{"runs":{},"profile":["#;
    let old_recording =
        r#"1,"kind":"recording","data":{"setup":{"mode":"dice"},"hash":"","commands":[{"duel":"roll"},"#;
    let mut data = answer("record --bot random --mode dice")["data"].take();
    data.as_object_mut().unwrap().remove("commands");
    let recording =
        format!(r#"3,"kind":"recording","data":{},"commands":["#, data.to_string().strip_suffix('}').unwrap());
    let shapes = [
        (export, r#"{"a":0},"#, "larger than any save's"),
        (export, "[],", "larger than any save's"),
        (old_recording, "0,", "expected a name"),
        (old_recording, r#"{"duel":{"hold":0}},"#, "rules of release 1"),
        (&recording, "0,", "the log of commands is too long"),
    ];
    for (start, item, said) in shapes {
        let items = item.repeat(((8 << 20) - 100 - start.len()) / item.len());
        let text = format!(r#"{{"format":"three-roads","version":{start}{}]}}}}"#, items.trim_end_matches(','));
        fs::write(&file, text).unwrap();
        let mut limited = Command::new("sh");
        limited.args(["-c", r#"ulimit -v 146484 && exec "$0" inspect "$1" 2>&1"#, env!("CARGO_BIN_EXE_three-roads")]);
        let message = String::from_utf8(limited.arg(file.path()).output().unwrap().stdout).unwrap();
        assert!(message.contains(said), "{item}: {message}");
    }
}

#[test]
fn with_two_seats_play_lists_both_seats_commands_and_checks_each_against_its_own_purse() {
    let new = json!({"new": {"mode": "lane", "seats": 2}});
    let opening = converse("play", std::slice::from_ref(&new)).remove(0);
    let summons: Vec<_> = opening["legal"].as_array().unwrap().iter().filter(|it| it["kind"] == "summon").collect();
    assert_eq!(summons.iter().map(|entry| &entry["seat"]).collect::<Vec<_>>(), [0, 1]);

    let (second, wait) = (json!({"do": summons[1]["command"]}), json!({"do": {"siege": {"wait": {"ticks": 100}}}}));
    let mut lines = vec![new];
    lines.extend(vec![second; 12]);
    lines.extend([json!({"do": {"siege": "summon", "seat": 2}}), json!({"do": summons[0]["command"]}), wait]);
    let answers = converse("play", &lines);
    assert!(answers[12]["error"].as_str().unwrap().contains("coins"), "{}", answers[12]);
    assert_eq!(answers[13]["error"], "seat must be 0 or 1, not 2");
    let counts =
        |answer: &Value| [0, 1].map(|seat| answer["view"]["battle"]["siege"]["fields"][seat]["summons"].clone());
    assert!(counts(&answers[14])[0] == 1 && counts(&answers[14])[1].as_u64() > Some(3));
    assert_eq!(counts(&answers[15]), counts(&answers[14]), "the computer plays neither seat");
}

#[test]
fn a_second_seat_is_refused_where_there_is_none() {
    assert_fails("sim --mode dice --seats 2", 2, "only Lantern Road");
    assert_fails("sim --mode lane --seats 3", 2, "seats must be 1 or 2");
    assert_fails("--room a/b", 2, "4 to 32 letters and digits");
    assert_fails("--relay example.org", 2, "must begin with ws://");
    let answers = converse("play", &[json!({"new": {"mode": "lane"}}), json!({"do": {"siege": "summon", "seat": 1}})]);
    assert!(answers[1]["error"].as_str().unwrap().contains("seat 1 is the computer's"));
}
