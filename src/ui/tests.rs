use super::*;
use crate::platform::{Input, Key, Pointer, Touch};
use Touch::{Cancel, Down, Move, Up};

const A: Vec2 = vec2(50.0, 30.0);
const B: Vec2 = vec2(250.0, 30.0);
const BOARD: Rect = Rect::new(0.0, 400.0, 390.0, 400.0);

/// Two controls, a list and a board, with a log of what reached them.
struct Bench {
    ui: Ui,
    log: Vec<String>,
    dialog_open: bool,
    board: Rect,
}

impl Bench {
    fn new() -> Bench {
        let ui = Ui::new(Viewport::new(vec2(390.0, 844.0)));
        let mut bench = Bench { ui, log: Vec::new(), dialog_open: false, board: BOARD };
        bench.pass(0.0);
        bench.pass(0.0);
        bench
    }

    fn pass(&mut self, seconds: f32) {
        self.ui.pass(seconds, |ui| {
            let controls = [
                Control::new("a", "A", Rect::square(A, 60.0)).inspectable().draggable(),
                Control::new("b", "B", Rect::square(B, 60.0)).shortcut('B'),
            ];
            for control in controls {
                self.log.extend(ui.held(&control.id).then(|| format!("hold {}", control.id)));
                self.log.extend(ui.control(control.clone()).then_some(control.id));
            }
            self.log.extend(ui.dropped().map(|drag| format!("drop {} at {}", drag.id, drag.at.x)));
            ui.scroll("list", Rect::new(10.0, 100.0, 300.0, 200.0), |ui, column| {
                for id in (0..10).map(|row| format!("row-{row}")) {
                    self.log.extend(ui.button(column.take(50.0), Button::new(&id, id.clone())).then_some(id));
                }
            });
            self.board = ui.camera("board", BOARD, vec2(10.0, 10.0), 40.0..=120.0, vec2(5.0, 5.0));
            if self.dialog_open {
                self.dialog_open = !Dialog::new("test", "Test".into()).show(ui, |_, _| {});
            }
        });
    }

    fn send(&mut self, input: Input) {
        self.ui.feed(&input);
        self.pass(0.0);
    }

    fn touch(&mut self, finger: u64, steps: &[(Touch, Vec2)]) {
        for &(touch, at) in steps {
            self.send(Input::Pointer { id: Pointer::Finger(finger), touch, at });
        }
    }
}

#[test]
fn a_cancelled_or_interrupted_touch_does_nothing() {
    let mut bench = Bench::new();
    bench.touch(0, &[(Down, B), (Cancel, B), (Up, B), (Down, B)]);
    bench.send(Input::Hidden);
    bench.touch(0, &[(Up, B)]);
    assert_eq!(bench.log, [""; 0]);
    bench.touch(0, &[(Down, B), (Up, B)]);
    assert_eq!(bench.log, ["b"]);
}

#[test]
fn a_dialog_swallows_the_tap_that_closes_it() {
    let mut bench = Bench::new();
    bench.dialog_open = true;
    bench.pass(0.0);
    bench.send(Input::Key(Key::Letter('B')));
    bench.touch(0, &[(Down, B), (Up, B)]);
    assert!(!bench.dialog_open);
    assert_eq!(bench.log, [""; 0]);
}

#[test]
fn a_long_press_inspects_and_is_no_tap() {
    let mut bench = Bench::new();
    for at in [A, B] {
        bench.touch(0, &[(Down, at)]);
        bench.pass(0.6);
        bench.touch(0, &[(Up, at)]);
    }
    assert_eq!(bench.log, ["hold a", "b"]);
}

#[test]
fn a_drag_drops_where_it_is_released() {
    let mut bench = Bench::new();
    bench.touch(0, &[(Down, A), (Move, B), (Up, B)]);
    assert_eq!(bench.log, ["drop a at 250"]);
}

#[test]
fn dragging_a_list_scrolls_it_and_taps_no_row() {
    let mut bench = Bench::new();
    let (low, high) = (vec2(100.0, 280.0), vec2(100.0, 164.0));
    bench.touch(0, &[(Down, low), (Move, high), (Up, high), (Down, high), (Up, high)]);
    assert_eq!(bench.log, ["row-3"]);
}

#[test]
fn a_pinch_zooms_around_the_fingers() {
    let mut bench = Bench::new();
    let center = BOARD.center();
    bench.touch(0, &[(Down, center - Vec2::X * 20.0)]);
    bench.touch(1, &[(Down, center + Vec2::X * 20.0), (Move, center + Vec2::X * 60.0), (Up, center)]);
    assert_eq!(bench.board.w, 800.0);
    assert_eq!(bench.log, [""; 0]);
}

#[test]
fn the_keyboard_reaches_rows_that_are_scrolled_out_of_view() {
    let mut bench = Bench::new();
    for key in [Key::Next, Key::Arrow(Vec2::X), Key::Accept] {
        bench.send(Input::Key(key));
    }
    (0..10).for_each(|_| bench.send(Input::Key(Key::Next)));
    bench.send(Input::Key(Key::Accept));
    assert_eq!(bench.log, ["b", "row-9"]);
    assert!(bench.ui.mirror().controls.iter().any(|control| control.id == "row-9"));
}

#[test]
fn the_audit_finds_small_controls_and_text_that_does_not_fit() {
    let mut ui = Ui::new(Viewport::new(vec2(360.0, 640.0)));
    ui.pass(0.0, |ui| {
        ui.control(Control::new("tiny", "Tiny", Rect::new(0.0, 0.0, 43.0, 60.0)));
        ui.control(Control::new("astray", "Astray", Rect::new(330.0, 0.0, 60.0, 60.0)));
        ui.text(Rect::new(0.0, 100.0, 40.0, 16.0), "Far too many words", Style::BODY);
    });
    assert_eq!(
        ui.layout_faults(),
        ["\"Far too many words\" does not fit 40 x 16", "tiny is 43.0 px, under 44", "astray is cut off"]
    );
}
