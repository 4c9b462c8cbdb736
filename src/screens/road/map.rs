//! The act's map: a landscape with roads between its places.

use super::{RoadScreen, frame};
use crate::rules::content::run::{RUN, Site};
use crate::rules::run::{Command, Node, Run};
use crate::rules::seam::BattleKind;
use crate::screens::common::{Scenery, scatter};
use crate::text::describe::{join, road, sentences};
use crate::text::{name, tr, word};
use crate::ui::{Button, Control, Look, Rect, Style, Ui, Vec2, theme, vec2};

/// Rows hold four nodes at most, so a row and an index make one number.
const ROW_STRIDE: usize = 4;
const SCENERY_SPACING: f32 = 46.0;

struct Chart<'a> {
    run: &'a Run,
    area: Rect,
    portrait: bool,
    node_size: f32,
}

impl Chart<'_> {
    /// Rows go up the screen, or across it. Row -1 is where the act begins.
    fn point(&self, row: isize, index: usize) -> Vec2 {
        let rows = self.run.map.len() as f32;
        let width = usize::try_from(row).map_or(1, |row| self.run.map[row].len()) as f32;
        let salt = self.run.setup.seed as i32 ^ self.run.act as i32;
        let wander = (scatter(salt, row as i32 * 7 + index as i32) - 0.5) * 0.07;
        let across = 0.5 + (index as f32 - (width - 1.0) / 2.0) * (0.9 / width.max(2.6)) + wander;
        let along = (row as f32 + 0.85) / (rows + 0.45);
        if self.portrait {
            self.area.at(across, 1.0 - along.max(-0.05))
        } else {
            self.area.at(along.max(-0.05), across)
        }
    }

    fn road(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let bend = |t: f32| {
            let sideways = t * t * (3.0 - 2.0 * t);
            from + (to - from) * if self.portrait { vec2(sideways, t) } else { vec2(t, sideways) }
        };
        (0..=8).map(|step| bend(step as f32 / 8.0)).collect()
    }

    /// Every road, with whether the company has walked it or can walk it now.
    fn roads(&self) -> Vec<(Vec<Vec2>, bool)> {
        let path = &self.run.path;
        let live = |row: usize, to: usize| path.get(row).map_or(path.len() == row, |&taken| taken == to);
        let mut roads: Vec<_> = (0..self.run.map[0].len())
            .map(|to| (self.road(self.point(-1, 0), self.point(0, to)), live(0, to)))
            .collect();
        for (row, nodes) in self.run.map.iter().enumerate() {
            for (from, node) in nodes.iter().enumerate() {
                let curve = |&to: &usize| {
                    let (start, end) = (self.point(row as isize, from), self.point(row as isize + 1, to));
                    // The roads to the boss all meet at one crossing, where nine of their own would be a tangle.
                    let points = if row + 2 == self.run.map.len() && node.next.len() > 1 {
                        let middle = start.midpoint(end);
                        let crossing = if self.portrait {
                            vec2(self.area.center().x, middle.y)
                        } else {
                            vec2(middle.x, self.area.center().y)
                        };
                        [self.road(start, crossing), self.road(crossing, end)].concat()
                    } else {
                        self.road(start, end)
                    };
                    (points, path.get(row) == Some(&from) && live(row + 1, to))
                };
                roads.extend(node.next.iter().map(curve));
            }
        }
        roads
    }

    fn draw_land(&self, ui: &mut Ui, land: Rect) {
        let (scenery, roads) = (Scenery::of(self.run.region), self.roads());
        ui.gradient(land, 0.0, scenery.ground.darker(0.14), scenery.ground);
        for (width, color) in [(15.0, scenery.road.darker(0.5)), (11.0, scenery.road)] {
            roads.iter().for_each(|(points, _)| ui.polyline(points, width, color));
        }
        for (points, _) in roads.iter().filter(|(_, live)| *live) {
            points.iter().for_each(|&point| ui.disc(point, 2.6, theme::RED.darker(0.2)));
        }
        let cells = (land.size() / SCENERY_SPACING).ceil().as_ivec2();
        for (column, row) in (0..=cells.y).flat_map(|row| (0..=cells.x).map(move |column| (column, row))) {
            let luck = |salt: i32| scatter(column * 31 + salt, row * 17 + self.run.act as i32);
            let feet =
                land.at(0.0, 0.0) + (vec2(column as f32 + luck(1), row as f32 + luck(2)) - 0.4) * SCENERY_SPACING;
            let clearance = |point: &Vec2| point.distance(feet - vec2(0.0, 14.0));
            let by_road = roads.iter().flat_map(|(points, _)| points).any(|point| clearance(point) < 27.0);
            let by_node = roads
                .iter()
                .filter_map(|(points, _)| points.last())
                .any(|point| clearance(point) < self.node_size * 0.85);
            if !by_road && !by_node {
                let kinds = &self.run.region.scenery;
                let sprite =
                    if luck(3) < 0.6 { &kinds[(luck(4) * kinds.len() as f32) as usize] } else { "terrain.tuft" };
                ui.figure(sprite, feet, 38.0, Look::tinted(scenery.foliage).mirrored(luck(5) < 0.5));
            }
        }
    }

    /// Returns whether it was tapped.
    fn draw_node(&self, ui: &mut Ui, (row, index): (usize, usize), chosen: bool) -> bool {
        let (run, center) = (self.run, self.point(row as isize, index));
        let site = run.map[row][index].site;
        let reachable = row == run.path.len() && run.ways().contains(&index);
        let behind = row < run.path.len() || row == run.path.len() && !reachable;
        let rect = Rect::square(center, self.node_size);
        let plot = Rect::around(rect.at(0.5, 0.72), rect.w * 1.08, rect.h * 0.62);
        if reachable {
            let pulse = 0.8 + 0.2 * ui.sway(1.3, 0.0);
            ui.glow(rect.inset(-2.0), rect.w, 10.0, theme::CREAM.alpha(pulse));
        }
        let road = Scenery::of(run.region).road;
        ui.fill(plot.inset(-2.0), rect.w, if chosen { theme::INK } else { road.darker(0.5) });
        ui.fill(plot, rect.w, if chosen || reachable { theme::GOLD } else { road });
        let grown = ui.tween(&format!("node-{row}-{index}"), if chosen { 1.16 } else { 1.0 });
        let look = Look { grey: if behind { 0.85 } else { 0.0 }, ..Look::PLAIN }.scaled(grown);
        let landmark = match site {
            Site::Rest => "node.recruit".to_owned(),
            _ => format!("node.{}", site.battle().map_or(site.into(), <&str>::from)),
        };
        let corner = Rect::square(rect.at(0.9, 0.75), rect.w * 0.46);
        match site {
            Site::Boss(_) => {
                ui.sprite_with(&run.boss.key(), rect.inset(-2.0), look.mirrored(true));
                ui.sprite_with(&landmark, corner.inset(-3.0), look);
            }
            _ => ui.sprite_with(&landmark, rect, look),
        }
        if matches!(site, Site::Elite(_)) {
            ui.sprite_with("icon.skull", corner, look);
        }
        if chosen {
            let tip = rect.at(0.5, -0.14) + vec2(0.0, 3.0 * ui.sway(0.8, 0.0));
            ui.sprite_with(
                "icon.pointer",
                Rect::square(tip, 24.0),
                Look { angle: std::f32::consts::FRAC_PI_2, ..Look::PLAIN },
            );
        }
        let label = tr!("map.node", row = row + 1, site = road::site(run, site));
        let (id, label) = if reachable {
            (format!("node-{index}"), tr!("map.reachable", label = label))
        } else {
            (format!("place-{row}-{index}"), label)
        };
        ui.control(Control::new(id, label, rect).selected(chosen))
    }

    fn draw_traveller(&self, ui: &mut Ui) {
        let Some(&index) = self.run.path.last() else { return };
        let sprite = self.run.company.first().map_or_else(|| self.run.kit.archetype.key(), |leader| leader.class.key());
        let feet = self.point(self.run.path.len() as isize - 1, index)
            + vec2(0.0, self.node_size * 0.42 - 2.0 * ui.sway(0.9, 0.0).abs());
        ui.figure(&sprite, feet, self.node_size * 1.05, Look::PLAIN);
    }
}

fn about(run: &Run, node: &Node) -> String {
    let what = match (node.omen, node.site.battle()) {
        (Some(omen), _) => {
            let vision = tr!("map.vision", goal = word("goal", omen.goal), class = name(omen.mainstay));
            sentences([vision].into_iter().chain(omen.fog.then(|| tr!("map.fog"))))
        }
        (None, Some(BattleKind::Siege)) => tr!("site_help.siege", waves = RUN.journey_waves, hp = RUN.lost_siege_hp),
        (None, Some(kind)) => word("site_help", kind),
        (None, None) => word("site_help", node.site),
    };
    let prize = node
        .site
        .battle()
        .map(|_| tr!("map.prize", gold = road::gold(run.prize(node.site)), n = node.site.loot_picks()));
    join([what].into_iter().chain(prize), " ")
}

impl RoadScreen {
    pub(super) fn map(&mut self, ui: &mut Ui, run: &Run, commands: &mut Vec<Command>) {
        let (mut land, portrait) = (ui.viewport.rect, ui.viewport.portrait);
        let mut panel =
            if portrait { land.cut_bottom(if land.h > 700.0 { 188.0 } else { 160.0 }) } else { land.cut_right(250.0) };
        let mut area = land;
        let header = area.cut_top(theme::HEADER);
        let room = if portrait { area.h } else { area.w } / (run.map.len() as f32 + 0.45);
        let chart = Chart { run, area, portrait, node_size: (room * 0.72).clamp(46.0, 68.0) };
        let mut tapped = None;
        ui.clipped(land, |ui| {
            chart.draw_land(ui, land);
            for (row, index) in run
                .map
                .iter()
                .enumerate()
                .rev()
                .flat_map(|(row, nodes)| (0..nodes.len()).map(move |index| (row, index)))
            {
                let key = row * ROW_STRIDE + index;
                tapped = chart.draw_node(ui, (row, index), self.chosen == Some(key)).then_some(key).or(tapped);
            }
            chart.draw_traveller(ui);
        });
        frame::header(ui, header, run);

        let chosen = self.chosen.map(|key| (key / ROW_STRIDE, key % ROW_STRIDE));
        let node = chosen.and_then(|(row, index)| run.map.get(row)?.get(index));
        let travel = chosen
            .filter(|&(row, _)| row == run.path.len())
            .map(|(_, index)| Command::Travel(index))
            .filter(|go| run.check(go).is_ok());
        let reason = travel.is_none().then(|| tr!(if node.is_some() { "map.ahead" } else { "map.hint" }));
        let fights = node.is_some_and(|node| node.site.battle().is_some());
        panel = panel.inset(10.0);
        let go = Button::new("go", tr!(if fights { "map.fight" } else { "map.go" })).color(if fights {
            theme::RED
        } else {
            theme::GREEN
        });
        let confirmed = ui.button(panel.cut_bottom(theme::BUTTON_HEIGHT), go.refused(reason).shortcut('G'));
        panel.cut_bottom(theme::GAP);
        ui.scroll("node", panel, |ui, column| {
            let place = tr!("title.progress", act = word("act", run.act), region = name(run.region));
            column.text(
                ui,
                &node.map_or(place, |node| road::site(run, node.site)),
                Style::HEADING.size(18.0).color(theme::GOLD),
            );
            column.text(ui, &node.map_or_else(|| tr!("map.hint"), |node| about(run, node)), Style::BODY.size(14.0));
        });
        commands.extend(travel.filter(|_| confirmed || tapped.is_some() && tapped == self.chosen));
        self.chosen = tapped.or(self.chosen);
    }
}
