//! Two players at one screen.

use crate::app::driver::{Driver, PHONE, TABLET};
use crate::platform::{Input, Key, MemoryStorage, Pad, PadButton, Pointer, Touch};
use crate::rules::siege::Field;
use crate::rules::terms::Seat;
use crate::ui::{Rect, Vec2, vec2};

const WIDE: Vec2 = vec2(1280.0, 720.0);

fn at(size: Vec2) -> Driver {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    driver.size = size;
    driver.app.follow_link(&[("mode", "lane"), ("seats", "2"), ("seed", "3")].map(|(a, b)| (a.into(), b.into())));
    driver.settle();
    driver
}

fn both<T>(driver: &Driver, of: impl Fn(&Field) -> T) -> [T; 2] {
    Seat::BOTH.map(|seat| of(driver.game().siege().unwrap().field(seat)))
}

fn summons(driver: &Driver) -> [u32; 2] {
    both(driver, |field| field.summons)
}

fn place(driver: &Driver, id: &str) -> Rect {
    driver.ui().frame().control(id).unwrap_or_else(|| panic!("no {id}")).rect
}

fn finger(driver: &Driver, number: u64, touch: Touch, at: Vec2) -> Input {
    Input::Pointer { id: Pointer::Finger(number), touch, at: at * driver.ui().viewport.zoom }
}

fn wait(driver: &mut Driver, seconds: u32) {
    (0..seconds * 10).for_each(|_| driver.frame(0.1, Vec::new()));
}

#[test]
fn two_fingers_that_are_down_at_once_each_work_their_own_buttons() {
    for size in [TABLET, vec2(600.0, 768.0), WIDE] {
        let mut driver = at(size);
        let [first, second] = ["summon", "summon.second"].map(|id| place(&driver, id).center());
        let touches =
            [(1, Touch::Down, first), (2, Touch::Down, second), (1, Touch::Up, first), (2, Touch::Up, second)];
        driver.frame(0.0, touches.map(|(number, touch, at)| finger(&driver, number, touch, at)).to_vec());
        assert_eq!(summons(&driver), [1, 1], "{size}");
        let middle = driver.ui().viewport.rect.center();
        assert!(if size == WIDE { first.x < middle.x && second.x > middle.x } else { second.y < middle.y });
    }
}

#[test]
fn each_has_a_side_of_the_keyboard_and_a_pad_of_their_own() {
    let mut driver = at(WIDE);
    driver.frame(0.0, ['S', '0', '0'].map(|key| Input::Key(Key::Letter(key))).to_vec());
    assert_eq!(summons(&driver), [1, 2]);

    driver.frame(0.0, ["summon", "summon.second"].map(|id| Input::Focus(id.to_owned())).to_vec());
    driver.frame(0.0, vec![Input::Key(Key::Space)]);
    assert_eq!(summons(&driver), [2, 2]);
    for (number, after) in [(5, [2, 3]), (2, [3, 3])] {
        let pad = Pad { number, ..Pad::default() };
        driver.frame(0.0, vec![Input::Pad(pad.with(PadButton::A)), Input::Pad(pad)]);
        assert_eq!(summons(&driver), after);
    }
}

#[test]
fn no_panel_stops_the_siege_or_reaches_into_the_other_half() {
    for (size, opener) in
        [TABLET, WIDE].into_iter().flat_map(|size| ["book", "menu", "pencil", "missions"].map(|id| (size, id)))
    {
        let mut driver = at(size);
        ["summon", "summon.second"].into_iter().for_each(|id| driver.tap(id));
        let own = |driver: &Driver| -> Vec<(String, Rect)> {
            let controls = driver.ui().frame().controls.iter().filter(|it| !it.id.ends_with(".second"));
            controls.map(|it| (it.id.clone(), it.rect)).collect()
        };
        let before = own(&driver);
        driver.tap(&format!("{opener}.second"));
        assert_eq!(own(&driver), before);
        let screen = driver.ui().viewport.rect;
        let half =
            if size == WIDE { Rect { w: screen.w / 2.0, ..screen } } else { Rect { y: screen.h / 2.0, ..screen } };
        for control in driver.ui().frame().controls.iter().filter(|it| it.id.ends_with(".second")) {
            assert!(control.visible_rect().intersect(half).size().min_element() < 0.5, "{}", control.id);
        }
        wait(&mut driver, 2);
        driver.tap("summon");
        assert!(driver.game().tick() >= 19 && summons(&driver) == [2, 1], "{opener}");
    }
}

#[test]
fn a_guardian_that_is_dragged_across_is_sent() {
    let mut driver = at(TABLET);
    ["summon", "summon.second"].into_iter().for_each(|id| driver.tap(id));
    let cell = |second: bool| {
        let mut cells = driver.ui().frame().controls.iter().filter(|it| it.id.starts_with("cell-"));
        cells.find(|it| it.id.ends_with(".second") == second).unwrap().rect.center()
    };
    let (from, to) = (cell(true), cell(false));
    driver.draw(&[from, from.midpoint(to), to]);
    assert_eq!(both(&driver, |field| field.stacks().map(|(_, stack)| stack.count).sum::<i32>()), [2, 0]);
}

#[test]
fn the_siege_waits_a_while_for_the_second_player_and_the_computer_never_plays_for_them() {
    let mut driver = at(TABLET);
    driver.tap("summon");
    wait(&mut driver, 9);
    assert_eq!(driver.game().tick(), 0);
    wait(&mut driver, 9);
    assert!(driver.game().tick() > 60);
    assert_eq!(summons(&driver), [1, 0]);
}

#[test]
fn on_a_phone_the_computer_has_the_second_seat_and_the_game_says_so() {
    let mut driver = at(PHONE);
    assert!(driver.words().contains("too small for two"));
    driver.tap("summon");
    wait(&mut driver, 6);
    assert!(summons(&driver)[1] > 0 && driver.find("summon.second").is_none());
}

#[test]
fn the_title_starts_a_game_for_two_with_the_second_players_pencil() {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    ["mode-lane", "players-here"].into_iter().for_each(|id| driver.tap(id));
    assert!(driver.find("start").is_none());
    driver.size = TABLET;
    driver.settle();
    ["second-stance-slip", "start"].into_iter().for_each(|id| driver.tap(id));
    let stances = both(&driver, |field| field.pencil.stances.iter().map(<&str>::from).collect::<Vec<_>>());
    assert_eq!(stances, [["record"], ["slip"]]);
}
