//! A card's description. A line of facts that are parted by dots is set as a row of tags, and the rest as prose.

use super::scale::{radius, space};
use super::{Rect, Style, Ui, Vec2, theme, vec2};

const PROSE: Style = Style::BODY.size(14.0);
const FACT: Style = Style::LABEL.size(theme::MIN_TEXT).centered();
/// Fewer facts than this read well as a line.
const LEAST_FACTS: usize = 3;

/// A piece of the description, and its place from the top left corner.
enum Piece<'a> {
    Prose(&'a str, Rect),
    Fact(&'a str, Rect),
}

impl Ui {
    /// The pieces, and their whole height.
    fn lay_out_detail<'a>(&self, text: &'a str, width: f32) -> (Vec<Piece<'a>>, f32) {
        let (mut pieces, mut top) = (Vec::new(), 0.0);
        for line in text.lines() {
            let facts: Vec<&str> = line.split('·').map(str::trim).collect();
            if facts.len() < LEAST_FACTS {
                let height = self.text_height(line, PROSE, width);
                pieces.push(Piece::Prose(line, Rect::new(0.0, top, width, height)));
                top += height;
                continue;
            }
            let (mut pen, mut row_height) = (vec2(0.0, top + space::HAIR), 0.0);
            for fact in facts {
                let wide = (self.text_width(fact, FACT) + space::GAP).min(width);
                if pen.x + wide > width {
                    pen = vec2(0.0, pen.y + row_height + space::HAIR);
                }
                row_height = self.text_height(fact, FACT, wide - space::TIGHT) + space::HAIR;
                pieces.push(Piece::Fact(fact, Rect::new(pen.x, pen.y, wide, row_height)));
                pen.x += if wide < width { wide + space::HAIR } else { width };
            }
            top = pen.y + row_height + space::HAIR;
        }
        (pieces, top)
    }

    pub fn detail_height(&self, text: &str, width: f32) -> f32 {
        self.lay_out_detail(text, width).1
    }

    /// With `underlines`, the terms that a tap would explain are underlined.
    pub fn detail(&mut self, corner: Vec2, width: f32, text: &str, underlines: bool) {
        for piece in self.lay_out_detail(text, width).0 {
            match piece {
                Piece::Prose(line, rect) => {
                    if underlines {
                        self.underline_terms(rect.shift(corner), line, PROSE);
                    }
                    self.prose(rect.shift(corner), line, PROSE);
                }
                Piece::Fact(fact, rect) => {
                    self.fill(rect.shift(corner), radius::SMALL, theme::RAISED);
                    self.prose(rect.shift(corner).pad(space::HAIR, 0.0), fact, FACT);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Viewport;

    #[test]
    fn facts_flow_within_the_width_and_never_overlap() {
        let ui = Ui::new(Viewport::new(vec2(390.0, 844.0)));
        let (pieces, height) = ui.lay_out_detail("Sword · Might 6 · Hit 95 · Crit 10 · Weight 3\nSharp · old", 140.0);
        let tags: Vec<Rect> = pieces
            .iter()
            .filter_map(|piece| if let Piece::Fact(_, rect) = piece { Some(*rect) } else { None })
            .collect();
        assert_eq!((tags.len(), pieces.len()), (5, 6));
        for (index, tag) in tags.iter().enumerate() {
            assert!(tag.right() <= 140.0 && tag.bottom() < height);
            assert!(tags[..index].iter().all(|other| other.intersect(*tag).is_empty()));
        }
    }
}
