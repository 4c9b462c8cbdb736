//! Pan and pinch over something that may be larger than its window.

use super::frame::Surface;
use super::{Rect, Ui, Vec2};
use std::ops::RangeInclusive;

pub(super) struct Camera {
    /// The point of the content in the middle of the window, in the content's own units.
    center: Vec2,
    /// Layout units to one of the content's.
    zoom: f32,
    /// The zoom's lower limit when last laid out; a new one means that the window changed.
    least_zoom: f32,
    most_zoom: f32,
    heading_for: Option<Vec2>,
    pub used: bool,
}

impl Camera {
    pub fn pan(&mut self, by: Vec2) {
        self.center -= by / self.zoom;
        self.heading_for = None;
    }

    pub fn can_zoom(&self) -> bool {
        self.least_zoom < self.most_zoom
    }

    /// Zooms so that the point at `from_center` stays where it is.
    pub fn zoom_at(&mut self, from_center: Vec2, factor: f32) {
        let zoom = (self.zoom * factor).clamp(self.least_zoom, self.most_zoom);
        self.center += from_center / self.zoom - from_center / zoom;
        self.zoom = zoom;
    }
}

impl Ui {
    /// Returns where content of this `size` lies on the screen. It opens zoomed out, on `start`.
    pub fn camera(&mut self, id: &str, window: Rect, size: Vec2, zoom: RangeInclusive<f32>, start: Vec2) -> Rect {
        let (least_zoom, most_zoom) = zoom.into_inner();
        let fresh = Camera { center: start, zoom: least_zoom, least_zoom, most_zoom, heading_for: None, used: true };
        let mut camera = self.cameras.remove(id).filter(|camera| camera.least_zoom == least_zoom).unwrap_or(fresh);
        let slack = (size / 2.0 - window.size() / 2.0 / camera.zoom).max(Vec2::ZERO);
        let within_reach = |point: Vec2| point.clamp(size / 2.0 - slack, size / 2.0 + slack);
        if let Some(target) = camera.heading_for.map(within_reach) {
            let arrived = self.calm || self.signals.skip || camera.center.distance(target) * camera.zoom < 1.0;
            camera.center =
                if arrived { target } else { camera.center.lerp(target, 1.0 - (-14.0 * self.seconds).exp()) };
            camera.heading_for = (!arrived).then_some(target);
            if !arrived {
                self.set_busy();
            }
        }
        camera.center = within_reach(camera.center);
        let corner = window.center() - camera.center * camera.zoom;
        let content = Rect::new(corner.x, corner.y, size.x * camera.zoom, size.y * camera.zoom);
        self.frame.surfaces.push(Surface { id: id.to_owned(), rect: window });
        self.cameras.insert(id.to_owned(), Camera { used: true, ..camera });
        content
    }

    /// Zooms a camera about its middle.
    pub fn zoom_camera(&mut self, id: &str, factor: f32) {
        self.cameras.get_mut(id).into_iter().for_each(|camera| camera.zoom_at(Vec2::ZERO, factor));
        self.frame.unsettled = true;
    }

    /// Puts a camera over `center`, in the content's own units, and zooms it in to `zoom` if it is further out.
    pub fn aim_camera(&mut self, id: &str, center: Vec2, zoom: f32) {
        if let Some(camera) = self.cameras.get_mut(id) {
            (camera.center, camera.zoom, camera.heading_for) = (center, camera.zoom.max(zoom), None);
        }
        self.frame.unsettled = true;
    }

    /// Glides a camera just far enough to bring `area`, in layout units, into `window`.
    pub fn reveal(&mut self, id: &str, window: Rect, area: Rect) {
        let before = Vec2::new(area.x - window.x, area.y - window.y).min(Vec2::ZERO);
        let beyond = Vec2::new(area.right() - window.right(), area.bottom() - window.bottom()).max(Vec2::ZERO);
        if let Some(camera) = self.cameras.get_mut(id).filter(|_| before + beyond != Vec2::ZERO) {
            camera.heading_for = Some(camera.center + (before + beyond) / camera.zoom);
            self.frame.animating = true;
        }
    }
}
