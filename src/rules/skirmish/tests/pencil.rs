use super::*;
use crate::rules::content::company::Status;
use crate::rules::content::run::Knack;
use crate::rules::content::walker::Stance;
use crate::rules::pencil::Pencil;
use crate::rules::terms::Goal;

fn holding(stance: Stance, knacks: &[Knack], rows: &[&str], foes: usize) -> Skirmish {
    let units = [edric()].into_iter().chain(vec![brigand(); foes]).collect();
    let mut board = board(rows, 1, units);
    board.page.pencil = Pencil { stances: vec![stance], charges: 1, knacks: knacks.to_vec() };
    board.page.purse = 100;
    skirmish(board)
}

fn draw(figure: Figure, columns: &[i16]) -> Command {
    let tiles: Vec<Tile> = columns.iter().map(|&column| Tile(column, 0)).collect();
    Command::Pencil(Stroke::new(figure, &tiles))
}

#[test]
fn a_wall_holds_for_two_turns_or_four_and_its_stroke_stays() {
    for (knacks, turns) in [(&[][..], 2), (&[Knack::Lasting], 4)] {
        let mut battle = holding(Stance::Record, knacks, &["0..1"], 1);
        battle.play(&[draw(Figure::Wall, &[1])]);
        assert_eq!(battle.apply(&draw(Figure::Wall, &[2])), Err(Refusal::PencilSpent));
        for _ in 0..turns {
            assert!(!has_blows(&battle.play(&[Command::EndTurn])));
        }
        assert!(has_blows(&battle.play(&[Command::EndTurn])));
        assert_eq!(battle.board.page.strokes.len(), 1);
    }
}

#[test]
fn a_bridge_crosses_water_and_can_be_undone() {
    let mut battle = holding(Stance::Record, &[], &["0~~.1"], 1);
    let start = battle.board.clone();
    let across = Command::Move { unit: FIRST, to: Tile(3, 0) };
    assert_eq!(battle.apply(&across), Err(Refusal::CannotReach));
    battle.play(&[draw(Figure::Bridge, &[0, 1, 2]), across, Command::Undo, Command::Undo]);
    assert_eq!(battle.board, start);
}

#[test]
fn a_drawn_wood_shelters_the_company_and_only_roots_the_enemy() {
    let mut battle = holding(Stance::Record, &[], &["01"], 1);
    let avoid = |battle: &Skirmish| [FIRST, SECOND].map(|id| battle.board.ratings(battle.get(id)).avoid);
    let [own, foes] = avoid(&battle);
    battle.play(&[draw(Figure::Wood, &[0, 1])]);
    assert_eq!(avoid(&battle), [own + 30, foes]);
    assert!(battle.get(SECOND).has(Status::Root));
}

#[test]
fn a_stroke_must_be_one_piece_in_sight_and_of_the_pencils_stance() {
    let mut battle = holding(Stance::Record, &[], &["0.......1"], 1);
    let refusals = [
        (draw(Figure::Wall, &[1, 3]), Refusal::StrokeBroken),
        (draw(Figure::Wall, &[1, 2, 1]), Refusal::StrokeBroken),
        (draw(Figure::Wall, &[1, 2, 3, 4, 5]), Refusal::StrokeTooLong),
        (draw(Figure::Wall, &[0]), Refusal::NothingDrawn),
        (draw(Figure::Wall, &[i16::MIN]), Refusal::NothingDrawn),
        (draw(Figure::Wall, &[]), Refusal::NothingDrawn),
        (draw(Figure::Seal, &[1]), Refusal::OtherStance),
    ];
    for (command, refusal) in refusals {
        assert_eq!(battle.apply(&command), Err(refusal));
    }
    battle.board.page.pencil.knacks.push(Knack::Broad);
    assert_eq!(battle.view().check(&draw(Figure::Wall, &[1, 2, 3, 4, 5, 6])), Ok(()));
    battle.board.fog = true;
    assert_eq!(battle.apply(&draw(Figure::Wall, &[4])), Err(Refusal::InFog));
}

#[test]
fn a_seal_keeps_a_friend_whole_a_foe_still_and_a_tile_shut() {
    for column in [0, 1, 2] {
        let mut battle = holding(Stance::Resist, &[], &["0.1"], 1);
        let events = battle.play(&[draw(Figure::Seal, &[column]), Command::EndTurn]);
        assert!(!battle.get(FIRST).unit.is_hurt());
        assert_eq!(has_blows(&events), column == 0);
        assert!(battle.board.overlays.is_empty() && battle.board.fighters.iter().all(|one| one.conditions.is_empty()));
    }
}

#[test]
fn redrawn_ground_heals_takes_sides_and_cannot_be_undone() {
    let mut battle = holding(Stance::Accept, &[], &["0.1."], 1);
    battle.board.fighters[0].unit.hp = 1;
    battle.play(&[draw(Figure::Redraw, &[1])]);
    assert_eq!(battle.get(FIRST).unit.hp, 10);
    let [own, foes, outside] = [0, 2, 3].map(|column| battle.board.map[Tile(column, 0)]);
    assert!(own.guard > 0 && (foes.avoid < 0 || foes.burn > 0) && outside == id("plain"));
    assert_eq!(battle.apply(&Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_bought_foe_fights_its_own_side_for_gold_but_no_commander_is_for_sale() {
    let mut battle = holding(Stance::Price, &[], &["01.2"], 2);
    battle.board.fighters[2].lieutenant = Some(id("bailiff"));
    assert_eq!(battle.apply(&draw(Figure::Bribe, &[3])), Err(Refusal::NotForSale));
    battle.board.page.purse = 12;
    assert_eq!(battle.apply(&draw(Figure::Bribe, &[1])), Err(Refusal::TooDear(13)));
    battle.board.page.purse = 13;
    let events = battle.play(&[draw(Figure::Bribe, &[1]), Command::EndTurn]);
    let first_blow = events.iter().find(|event| matches!(event, Event::Struck { .. }));
    assert!(matches!(first_blow, Some(Event::Struck { by: SECOND, at: THIRD, .. })));
    assert_eq!((battle.board.page.purse, battle.board.page.spent), (0, 13));
}

#[test]
fn a_slip_swaps_two_but_never_a_boss_and_never_onto_a_goal() {
    let mut battle = holding(Stance::Slip, &[], &["0.1.2.3"], 3);
    battle.board.goal = Goal::Seize;
    battle.board.map[Tile(4, 0)] = id("throne");
    battle.board.fighters[3].boss = Some(id("reeve"));
    assert_eq!(battle.apply(&draw(Figure::Swap, &[0, 4])), Err(Refusal::OntoGoal));
    assert_eq!(battle.apply(&draw(Figure::Swap, &[0, 6])), Err(Refusal::Immovable));
    battle.play(&[draw(Figure::Swap, &[0, 2])]);
    assert_eq!([FIRST, SECOND].map(|id| battle.get(id).at), [Tile(2, 0), Tile(0, 0)]);
}

#[test]
fn a_cutting_stroke_wounds_and_a_great_blow_sharpens_once() {
    let mut battle = holding(Stance::Resist, &[Knack::Cutting, Knack::Sharpened], &["01.2"], 2);
    battle.play(&[draw(Figure::Seal, &[1])]);
    assert_eq!([SECOND, THIRD].map(|id| battle.get(id).unit.hp), [15, 22]);
    battle.board.fighters[0].unit.stats[Stat::Str] = 30;
    battle.play(&[Command::Attack(attack(FIRST, SECOND))]);
    assert_eq!(
        battle.board.page.pencil,
        Pencil { stances: vec![Stance::Resist], charges: 1, knacks: vec![Knack::Cutting] }
    );
}

#[test]
fn the_eraser_rubs_out_tiles_and_strokes_and_the_pencil_draws_them_back() {
    let mut battle = holding(Stance::Record, &[], &["0f.#1"], 1);
    battle.play(&[draw(Figure::Wall, &[1])]);
    let mut exec = Executor::new(&mut battle.board, &mut battle.timeline, &mut battle.stream);
    drawing::erase(&mut exec, &[Tile(1, 0), Tile(2, 0), Tile(3, 0)]);
    let board = &battle.board;
    assert_eq!((board.blanks().count(), board.overlays.len()), (2, 2));
    assert_eq!((board.page.strokes.len(), board.page.pencil.charges), (0, 1));
    battle.play(&[draw(Figure::Mend, &[0])]);
    assert_eq!([1, 2].map(|column| battle.board.map[Tile(column, 0)].as_str()), ["forest", "blank"]);
}
