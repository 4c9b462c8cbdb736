//! Finds what a player would wince at in a laid-out frame.

use super::{Rect, Ui, theme};
use crate::art::{Shape, font};

const TOLERANCE: f32 = 0.6;

fn encloses(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-TOLERANCE);
    inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() && inner.bottom() <= outer.bottom()
}

impl Ui {
    pub fn layout_faults(&self) -> Vec<String> {
        let mut faults = self.frame.faults.clone();
        if self.frame.unsettled {
            faults.push("the layout never settles".to_owned());
        }
        self.audit_controls(&mut faults);
        self.audit_text(&mut faults);
        faults
    }

    /// What is cut off by a list or a camera can be dragged into view.
    fn can_be_dragged(&self, clip: Rect) -> bool {
        self.frame.surfaces.iter().any(|surface| encloses(surface.rect, clip))
    }

    fn audit_controls(&self, faults: &mut Vec<String>) {
        for (index, control) in self.frame.controls.iter().enumerate() {
            let id = &control.id;
            let side = control.rect.size().min_element() * self.viewport.zoom;
            let least = if control.is_cell { theme::MIN_CELL } else { theme::MIN_CONTROL };
            if side < least - 0.05 {
                faults.push(format!("{id} is {side:.1} px, under {least}"));
            }
            if !encloses(control.clip, control.rect) && !self.can_be_dragged(control.clip) {
                faults.push(format!("{id} is cut off"));
            }
            if control.label.trim().is_empty() {
                faults.push(format!("{id} has no label"));
            }
            for later in &self.frame.controls[index + 1..] {
                if later.id == *id {
                    faults.push(format!("two controls are named {id}"));
                } else if !control.visible_rect().is_empty()
                    && later.visible_rect().contains(control.visible_rect().center())
                {
                    faults.push(format!("{later} covers {id}", later = later.id));
                }
            }
        }
    }

    fn audit_text(&self, faults: &mut Vec<String>) {
        for placed in &self.frame.shapes[self.frame.top_layer..] {
            let Shape::Text(run) = &placed.shape else { continue };
            let em = run.size * run.zoom;
            let ink =
                Rect::new(run.origin.x, run.origin.y - 0.75 * em, font::width(&run.text, run.weight, em), 0.9 * em);
            if run.size * self.viewport.zoom < theme::MIN_TEXT {
                faults.push(format!("{:?} is under {} px", run.text, theme::MIN_TEXT));
            }
            if !encloses(placed.clip, ink) && !self.can_be_dragged(placed.clip) {
                faults.push(format!("{:?} is cut off", run.text));
            }
            if let Some(missing) = run.text.chars().find(|&character| !font::can_draw(character)) {
                faults.push(format!("the font lacks {missing:?}"));
            }
        }
    }
}
