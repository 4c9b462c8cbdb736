//! Prints the picture of a finished run, to be saved or shared.

use crate::art::Print;
use crate::rules::run::Run;
use crate::screens::picture;
use crate::ui::{Rect, Ui, Viewport};

pub const NAME: &str = "three-roads-run.png";
/// Pixels to a layout unit. More would keep a phone waiting.
const DENSITY: f32 = 2.5;

pub fn print(run: &Run) -> Print {
    let mut ui =
        Ui::new(Viewport { rect: Rect::new(0.0, 0.0, picture::SIZE.x, picture::SIZE.y), zoom: 1.0, portrait: true });
    ui.pass(0.0, |ui| picture::draw(ui, ui.viewport.rect, run));
    Print::of(&ui.frame().shapes, picture::SIZE, DENSITY)
}
