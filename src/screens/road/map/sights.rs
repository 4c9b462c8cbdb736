//! What the Walker draws where the roads leave room: landmarks, the region's name, a compass and notes.

use super::plan::Plan;
use crate::text::{name, tr};
use crate::ui::scale::{radius, space};
use crate::ui::{Look, Memo, Rect, Style, Ui, Vec2, theme, vec2};

/// Gaps are looked for at this many points to a place's side.
const FINENESS: f32 = 5.0;
/// The least and the greatest radius of a gap, in sides of a place.
const GAP_RADIUS: [f32; 2] = [0.4, 0.95];
const MOST_GAPS: usize = 18;
const MOST_REPEATS: usize = 2;
/// How much narrower a gap may be, for each unit that it lies nearer to the first rows, and still be taken first.
const NEARNESS: f32 = 0.05;
/// A picture does not fill its box, so the box may be wider than the gap.
const OVERHANG: f32 = 2.4;
/// The side of a lesser picture at most, in sides of a place.
const LESSER: f32 = 1.1;
/// How far a label reaches to each side of its place, and below it.
const LABEL_REACH: Vec2 = vec2(46.0, 16.0);
const SCROLL: f32 = 116.0;
const TITLE: Style = Style::NAME.size(19.0).color(theme::RED_INK);
const TITLE_HEIGHT: f32 = 20.0;
const REMARK: Style = Style::HAND.size(14.0).color(theme::SEPIA).tilted(-0.08);
const REMARK_LINE: f32 = 16.0;
/// Writing cannot shrink, so it is left out of a gap with a smaller radius.
const WRITING_ROOM: f32 = 36.0;

/// Open ground. Its middle is measured from the page's corner.
#[derive(Clone, Copy)]
struct Gap {
    middle: Vec2,
    radius: f32,
}

/// The gaps of the last page drawn, from the best, by the page's luck, size and direction.
#[derive(Default)]
pub struct Sights(Memo<(f32, Vec2, bool), Vec<Gap>>);

impl Sights {
    pub fn draw(&mut self, ui: &mut Ui, plan: &Plan) {
        let gaps = self.0.get((plan.luck(0, 0), plan.page.size(), plan.upright), || find_gaps(plan));
        let region = plan.run.route.region;
        let Some((landmark, lesser)) = region.scenery.split_first() else { return };
        let mut holdings = plan.run.holdings.iter().map(|holding| format!("map.{}", <&str>::from(holding.ground)));
        let mut lesser = lesser.iter().cycle().take(lesser.len() * MOST_REPEATS);
        let scroll_room = plan.page.pad(SCROLL * 0.42, 0.0);
        for (rank, gap) in gaps.iter().enumerate() {
            let center = plan.page.at(0.0, 0.0) + gap.middle;
            let side = gap.radius * OVERHANG;
            let remark = |which: &str| tr!(format!("map.margin.{}.{which}", region.as_str()));
            match (rank, gap.radius >= WRITING_ROOM) {
                (0, _) => draw_picture(ui, landmark, center, side, side),
                (1, true) => {
                    draw_title(ui, center.clamp(scroll_room.at(0.0, 0.0), scroll_room.at(1.0, 1.0)), &name(region))
                }
                (2, true) => draw_remark(ui, center, &remark("first")),
                (3, _) => draw_picture(ui, "map.compass", center, side.min(plan.side * 1.5), side),
                (5, true) => draw_remark(ui, center, &remark("second")),
                _ => {
                    let Some(sprite) = holdings.next().or_else(|| lesser.next().cloned()) else { continue };
                    draw_picture(ui, &sprite, center, side.min(plan.side * LESSER), plan.side * LESSER);
                }
            }
        }
    }
}

/// It is rasterised at `full_side`, so that one picture serves every gap.
fn draw_picture(ui: &mut Ui, sprite: &str, center: Vec2, side: f32, full_side: f32) {
    ui.glow(Rect::square(center, side * 0.9), side, radius::LARGE, theme::PAPER.alpha(0.7));
    ui.sprite_with(sprite, Rect::square(center, full_side), Look::PLAIN.scaled(side / full_side));
}

fn draw_title(ui: &mut Ui, center: Vec2, title: &str) {
    ui.sprite("map.scroll", Rect::square(center + vec2(0.0, space::SNUG), SCROLL));
    ui.fill(Rect::around(center, ui.text_width(title, TITLE) / ui.text_scale, TITLE_HEIGHT), 0.0, theme::SLIP);
    ui.text_at(center, title, TITLE, 1.0);
}

/// It is part of the picture, so it keeps its size when the player enlarges text.
fn draw_remark(ui: &mut Ui, center: Vec2, words: &str) {
    let width = words.lines().map(|line| ui.text_width(line, REMARK)).fold(0.0, f32::max) / ui.text_scale;
    let patch = Rect::around(center, width, REMARK_LINE * words.lines().count() as f32);
    ui.glow(patch.inset(-space::GAP), radius::LARGE, space::GAP, theme::SLIP);
    for (line, rect) in words.lines().zip(patch.rows(words.lines().count(), 0.0)) {
        ui.text_at(rect.center(), line, REMARK, 1.0);
    }
}

/// Takes the widest open ground again and again, until none is worth drawing in.
fn find_gaps(plan: &Plan) -> Vec<Gap> {
    let [least, most] = GAP_RADIUS.map(|share| share * plan.side);
    let corner = plan.page.at(0.0, 0.0);
    let mut lines = plan.roads_off_the_page();
    lines.extend(plan.roads().into_iter().map(|road| road.points));
    let (roads, river) = (lines.concat(), plan.river_course());
    let places: Vec<Vec2> = plan.spots().map(|spot| plan.point(spot)).chain([plan.trailhead()]).collect();
    let reach = vec2(LABEL_REACH.x, (plan.side + LABEL_REACH.y) / 2.0);
    let open = |middle: Vec2| {
        let at = corner + middle;
        let from_line = |line: &[Vec2]| line.iter().map(|point| point.distance_squared(at)).fold(f32::MAX, f32::min);
        let from_place = |&place: &Vec2| {
            ((at - place - vec2(0.0, LABEL_REACH.y / 2.0)).abs() - reach).max(Vec2::ZERO).length() + space::TIGHT
        };
        let radius = places.iter().map(from_place).fold(middle.min(plan.page.size() - middle).min_element(), f32::min);
        let radius = radius.min(from_line(&river).sqrt() - space::ROOMY);
        let radius = if radius < least { radius } else { radius.min(from_line(&roads).sqrt() - space::TIGHT) };
        Gap { middle, radius: radius.min(most) }
    };
    let step = plan.side / FINENESS;
    let count = (plan.page.size() / step).as_ivec2();
    let grid = (0..count.y).flat_map(|row| (0..count.x).map(move |column| vec2(column as f32, row as f32) * step));
    let mut candidates: Vec<Gap> = grid.map(open).collect();
    let first_rows = plan.trailhead().midpoint(plan.page.center()) - corner;
    let worth = |gap: &Gap| gap.radius - gap.middle.distance(first_rows) * NEARNESS;
    let best = std::iter::from_fn(|| {
        candidates.retain(|gap| gap.radius >= least);
        let taken = *candidates.iter().max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
        for gap in &mut candidates {
            gap.radius = gap.radius.min(gap.middle.distance(taken.middle) - taken.radius - plan.side / 2.0);
        }
        Some(taken)
    });
    best.take(MOST_GAPS).collect()
}
