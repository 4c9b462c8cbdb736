//! How long a frame may go on painting pictures.

use macroquad::miniquad::date;

#[derive(Clone, Copy)]
pub struct Deadline(Option<f64>);

impl Deadline {
    pub const NEVER: Deadline = Deadline(None);

    pub fn after(seconds: f64) -> Deadline {
        Deadline(Some(date::now() + seconds))
    }

    /// It is put off if it would leave less than this.
    pub fn leaving(self, seconds: f64) -> Deadline {
        Deadline(self.0.map(|end| end.max(date::now() + seconds)))
    }

    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|end| date::now() >= end)
    }
}
