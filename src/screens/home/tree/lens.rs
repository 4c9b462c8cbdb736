//! Where the tree's points lie on the screen.

use crate::rules::content::walker::TreeNodeId;
use crate::ui::{Rect, Vec2, vec2};

/// In the data's units.
pub fn at(tree_node: TreeNodeId) -> Vec2 {
    vec2(tree_node.at[0] as f32, tree_node.at[1] as f32)
}

pub struct Lens {
    pub window: Rect,
    /// Where the data's zero is on the screen.
    pub origin: Vec2,
    pub zoom: f32,
}

impl Lens {
    pub fn on_screen(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.zoom
    }

    pub fn place(&self, tree_node: TreeNodeId) -> Vec2 {
        self.on_screen(at(tree_node))
    }
}
