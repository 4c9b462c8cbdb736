//! Keyboard focus: in drawing order by Tab, and by position with the arrows.

use super::{Control, Rect, Ui, Vec2, theme};

const MARGIN: f32 = 24.0;
const ARROW_SCROLL: f32 = 80.0;

impl Ui {
    /// Focuses a control, and scrolls or pans until it and its neighbours are in view.
    pub(super) fn focus_on(&mut self, id: String) {
        let to_show = self.frame.control(&id).map(|control| self.buried_near(control).unwrap_or(control));
        if let Some(control) = to_show {
            let (wanted, window) = (self.surroundings(control), control.clip);
            let overhang = Vec2::new(
                (window.x - wanted.x).max(0.0) - (wanted.right() - window.right()).max(0.0),
                (window.y - wanted.y).max(0.0) - (wanted.bottom() - window.bottom()).max(0.0),
            );
            if window != self.viewport.rect {
                self.move_surface(window.center(), overhang, None);
            }
        }
        self.focus = Some(id);
        self.focus_visible = true;
    }

    /// The first control of a list that shows only prose, if it comes just before or after `focused`.
    /// The page's Tab would otherwise pass the whole list by.
    fn buried_near(&self, focused: &Control) -> Option<&Control> {
        let order: Vec<&Control> = self.frame.usable_controls().collect();
        let place = order.iter().position(|control| control.id == focused.id)?;
        let first_of = |list: Rect| order.iter().copied().find(|control| control.clip == list);
        let buried = |list: &Rect| order.iter().all(|control| control.clip != *list || !control.is_in_view());
        let lists = [place.wrapping_sub(1), place + 1].into_iter().filter_map(|index| Some(order.get(index)?.clip));
        lists.filter(|list| focused.clip == self.viewport.rect && buried(list)).find_map(first_of)
    }

    /// What must show with a focused control. The page's Tab can reach only controls in view, so in a list that
    /// includes the edges of the controls before and after it, as far as there is room.
    fn surroundings(&self, control: &Control) -> Rect {
        let (near, window) = (control.rect.inset(-MARGIN), control.clip);
        let surface = self.frame.surface_at(window.center());
        // A camera's tools lie along its edge, and would hide what had only just come into view.
        let zooms = surface.and_then(|surface| self.cameras.get(&surface.id)).is_some_and(|camera| camera.can_zoom());
        if zooms && !(window.contains(near.at(0.0, 0.0)) && window.contains(near.at(1.0, 1.0))) {
            return near.inset(-theme::MIN_CONTROL - MARGIN);
        }
        if !surface.is_some_and(|surface| self.scrolls.contains_key(&surface.id)) {
            return near;
        }
        let others = || self.frame.usable_controls().filter(|other| other.clip == window).map(|other| other.rect);
        let above = others().map(Rect::bottom).filter(|&bottom| bottom <= control.rect.y).reduce(f32::max);
        let below = others().map(|rect| rect.y).filter(|&top| top >= control.rect.bottom()).reduce(f32::min);
        let top = above.map_or(near.y, |edge| (edge - MARGIN).max(control.rect.bottom() - window.h));
        let bottom = below.map_or(near.bottom(), |edge| (edge + MARGIN).min(control.rect.y + window.h));
        // Where both cannot show, the one that is still hidden wins.
        let top = if bottom > window.bottom() { top.max(bottom - window.h) } else { top };
        Rect { y: top, h: (bottom - top).min(window.h), ..near }
    }

    pub(super) fn focus_by(&mut self, step: isize) {
        let ids: Vec<&String> = self.frame.usable_controls().map(|control| &control.id).collect();
        let next = match ids.iter().position(|&id| Some(id) == self.focus.as_ref()) {
            Some(index) => (index as isize + step).rem_euclid(ids.len() as isize) as usize,
            None => 0,
        };
        if let Some(id) = ids.get(next).map(|id| id.to_string()) {
            self.focus_on(id);
        }
    }

    pub(super) fn focus_towards(&mut self, direction: Vec2) {
        let Some(from) = self.focus.as_ref().and_then(|id| self.frame.control(id)) else { return self.focus_by(1) };
        let nearest = self
            .frame
            .usable_controls()
            .map(|control| (control, control.rect.center() - from.rect.center()))
            .filter(|(_, offset)| offset.dot(direction) > 4.0)
            .min_by_key(|(_, offset)| (offset.dot(direction) + 2.5 * offset.perp_dot(direction).abs()) as i32);
        match (nearest, self.frame.surfaces.last()) {
            (Some((control, _)), _) => self.focus_on(control.id.clone()),
            // Prose has no controls to move between, and must still scroll.
            (None, Some(surface)) => self.move_surface(surface.rect.center(), -direction * ARROW_SCROLL, None),
            (None, None) => {}
        }
    }

    pub(super) fn draw_focus_ring(&mut self) {
        let focused = self.focus.as_ref().filter(|_| self.focus_visible).and_then(|id| self.frame.control(id));
        if let Some((rect, is_cell)) = focused.map(|control| (control.visible_rect(), control.is_cell)) {
            // Cells have no gap between them for the ring to lie in.
            let rect = if is_cell { rect } else { rect.inset(-4.0) };
            self.outline(rect, 14.0, 6.0, theme::INK);
            self.outline(rect.inset(1.5), 12.5, 3.0, theme::CREAM);
        }
    }
}
