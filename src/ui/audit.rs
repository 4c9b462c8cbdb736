//! Finds what a player would wince at in a laid-out frame.

use super::{Rect, Ui, contrast, theme};
use crate::art::{Shape, font};

const TOLERANCE: f32 = 0.6;
/// Two texts on one line that are closer than this read as one word.
const LEAST_GAP: f32 = 3.0;

fn encloses(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-TOLERANCE);
    inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() && inner.bottom() <= outer.bottom()
}

fn overlap(a: Rect, b: Rect) -> Option<Rect> {
    Some(a.intersect(b)).filter(|shared| shared.size().min_element() > TOLERANCE)
}

impl Ui {
    pub fn layout_faults(&self) -> Vec<String> {
        let mut faults = self.frame.faults.clone();
        if self.frame.unsettled {
            faults.push("the layout never settles".to_owned());
        }
        if self.is_split() {
            faults.extend(self.panes.all.iter().flat_map(|pane| pane.ui.layout_faults()));
        } else {
            self.audit_controls(&mut faults);
        }
        self.audit_text(&mut faults);
        self.audit_legibility(&mut faults);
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
                } else if overlap(control.visible_rect(), later.visible_rect()).is_some() {
                    faults.push(format!("{later} overlaps {id}", later = later.id));
                }
            }
        }
    }

    fn audit_text(&self, faults: &mut Vec<String>) {
        for placed in &self.frame.shapes[self.frame.top_layer..] {
            let Shape::Text(run) = &placed.shape else { continue };
            if run.size * self.viewport.zoom < theme::MIN_TEXT {
                faults.push(format!("{:?} is under {} px", run.text, theme::MIN_TEXT));
            }
            if !encloses(placed.clip, run.ink()) && !self.can_be_dragged(placed.clip) {
                faults.push(format!("{:?} is cut off", run.text));
            }
            if run.text.ends_with('…') {
                faults.push(format!("{:?} is cut short", run.text));
            }
            if let Some(missing) = run.text.chars().find(|&character| !font::can_draw(character)) {
                faults.push(format!("the font lacks {missing:?}"));
            }
        }
    }

    /// Floating numbers and fading text are on their way out, and are not held to this.
    fn audit_legibility(&self, faults: &mut Vec<String>) {
        let shapes = &self.frame.shapes;
        let lasting = |index: usize| match &shapes[index].shape {
            Shape::Text(run) if run.color.0[3] == 255 && !self.frame.effects.contains(&index) => {
                Some((index, run, overlap(run.ink(), shapes[index].clip)?))
            }
            _ => None,
        };
        let texts: Vec<_> = (self.frame.top_layer..shapes.len()).filter_map(lasting).collect();
        for (position, &(index, run, rect)) in texts.iter().enumerate() {
            for &(later_index, later, later_rect) in &texts[position + 1..] {
                // A toast, a banner or a speech bubble hides what is beneath it.
                let hidden = |shared: Rect| contrast::is_veiled(&shapes[index..later_index], shared);
                if overlap(rect, later_rect).is_some_and(|shared| !hidden(shared)) {
                    faults.push(format!("{:?} overlaps {:?}", later.text, run.text));
                } else if (run.origin.y - later.origin.y).abs() < run.size / 3.0
                    && overlap(rect.pad(-LEAST_GAP - TOLERANCE, 0.0), later_rect).is_some_and(|shared| !hidden(shared))
                {
                    faults.push(format!("{:?} runs into {:?}", later.text, run.text));
                }
            }
            let under = self.frame.control_at(rect.center());
            let ratio = contrast::of_text(run, rect, shapes[index].clip, &shapes[..index]);
            if ratio < contrast::LEAST && under.is_none_or(|control| control.refusal.is_none()) {
                faults.push(format!("{:?} has a contrast of {ratio:.1}", run.text));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::ui::*;

    const BOX: Rect = Rect::new(20.0, 20.0, 200.0, 50.0);

    fn faults(screen: impl FnOnce(&mut Ui)) -> String {
        let mut ui = Ui::new(Viewport::new(vec2(390.0, 844.0)));
        ui.pass(0.0, screen);
        ui.layout_faults().join("; ")
    }

    #[test]
    fn overlaps_and_text_cut_short_are_faults() {
        let texts = faults(|ui| ["One", "Two"].iter().for_each(|text| ui.text(BOX, text, Style::BODY)));
        assert_eq!(texts, r#""Two" overlaps "One""#);
        let cramped = faults(|ui| {
            ui.text(BOX, "28%", Style::BODY.right());
            ui.text(BOX.shift(vec2(BOX.w, 0.0)), "10", Style::BODY);
        });
        assert_eq!(cramped, r#""10" runs into "28%""#);
        let controls = faults(|ui| {
            ui.control(Control::new("a", "A", BOX));
            ui.control(Control::new("b", "B", BOX.shift(vec2(197.0, 0.0)).intersect(ui.clip)));
        });
        assert_eq!(controls, "b overlaps a");
        assert!(faults(|ui| ui.text(BOX, "And so …", Style::BODY)).contains("cut short"));
    }

    #[test]
    fn contrast_is_measured_against_what_lies_beneath() {
        let on_black = |grey: u32| {
            faults(|ui| {
                ui.fill(BOX, 0.0, Color::hex(0));
                ui.text(BOX, "Grey", Style::BODY.color(Color::hex(grey)));
            })
        };
        // The darkest grey that WCAG allows on black, and the next.
        assert_eq!(on_black(0x757575), "");
        assert!(on_black(0x747474).contains("contrast"));
        let on_picture = |style| {
            faults(|ui| {
                ui.backdrop("backdrop.title", BOX, 0.5);
                ui.text(BOX, "Sky", style);
            })
        };
        assert!(on_picture(Style::BODY).contains("contrast"));
        assert_eq!(on_picture(Style::BODY.outlined()), "");
        assert!(on_picture(Style::BODY.outlined().color(theme::SLATE)).contains("contrast"));
    }
}
