//! A QR code, for a phone's camera.

use super::{Color, Rect, Ui};
use qrcodegen::{QrCode, QrCodeEcc};

/// The modules of white that the standard asks for on each side.
const MARGIN: i32 = 4;

/// The dark runs of each row, worked out once.
pub struct Qr {
    side: i32,
    /// Column, row and length.
    runs: Vec<[i32; 3]>,
}

impl Qr {
    /// `None` if the text is too long for one.
    pub fn of(text: &str) -> Option<Qr> {
        let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
        let mut runs: Vec<[i32; 3]> = Vec::new();
        for row in 0..code.size() {
            for column in (0..code.size()).filter(|&column| code.get_module(column, row)) {
                match runs.last_mut() {
                    Some([_, _, length]) if code.get_module(column - 1, row) => *length += 1,
                    _ => runs.push([column, row, 1]),
                }
            }
        }
        Some(Qr { side: code.size() + 2 * MARGIN, runs })
    }

    pub fn draw(&self, ui: &mut Ui, room: Rect) {
        let square = Rect::square(room.center(), room.size().min_element());
        let module = square.w / self.side as f32;
        ui.fill(square, module, Color::WHITE);
        for run in &self.runs {
            let [x, y, w] = [run[0] + MARGIN, run[1] + MARGIN, run[2]].map(|modules| modules as f32 * module);
            ui.fill(Rect::new(square.x + x, square.y + y, w, module), 0.0, Color::hex(0));
        }
    }
}
