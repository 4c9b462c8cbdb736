//! Cuts quads to their clip. The graphics card could do it, but only with a draw call for each clip.

use super::{Color, Rect};
use macroquad::models::Vertex;

/// Whether a quad needs no cutting. This runs for every quad, so it works on bare floats.
pub fn holds(clip: Rect, [a, b, c, d]: &[Vertex; 4]) -> bool {
    let (right, bottom) = (clip.x + clip.w, clip.y + clip.h);
    let has = |vertex: &Vertex| {
        let (x, y) = (vertex.position.x, vertex.position.y);
        x >= clip.x && x <= right && y >= clip.y && y <= bottom
    };
    has(a) && has(b) && has(c) && has(d)
}

/// The quads that cover what is left of this one.
pub fn cut(clip: Rect, quad: [Vertex; 4]) -> Vec<[Vertex; 4]> {
    let mut corners = quad.to_vec();
    corners = keep(&corners, &|vertex| vertex.position.x - clip.x);
    corners = keep(&corners, &|vertex| clip.right() - vertex.position.x);
    corners = keep(&corners, &|vertex| vertex.position.y - clip.y);
    corners = keep(&corners, &|vertex| clip.bottom() - vertex.position.y);
    let last = corners.len().saturating_sub(1);
    // A fan from the first corner. A triangle that is left over repeats its last.
    let blade = |second: usize| [0, second, second + 1, last.min(second + 2)].map(|corner| corners[corner]);
    (1..last).step_by(2).map(blade).collect()
}

/// The part of a convex shape in which `depth` is not negative.
fn keep(corners: &[Vertex], depth: &dyn Fn(&Vertex) -> f32) -> Vec<Vertex> {
    let mut kept = Vec::with_capacity(corners.len() + 1);
    for (index, from) in corners.iter().enumerate() {
        let to = &corners[(index + 1) % corners.len()];
        let (here, there) = (depth(from), depth(to));
        if here >= 0.0 {
            kept.push(*from);
        }
        if here * there < 0.0 {
            let share = here / (here - there);
            let color = Color(from.color).mix(Color(to.color), share).0;
            kept.push(Vertex {
                position: from.position.lerp(to.position, share),
                uv: from.uv.lerp(to.uv, share),
                color,
                ..*from
            });
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::vec2;

    const CLIP: Rect = Rect::new(0.0, 0.0, 10.0, 10.0);

    /// Its texture lies where it does, and its red grows from left to right.
    fn diamond(x: f32, radius: f32) -> [Vertex; 4] {
        [(-1.0, 0.0), (0.0, -1.0), (1.0, 0.0), (0.0, 1.0)].map(|(across, down)| {
            let at = vec2(x, 5.0) + vec2(across, down) * radius;
            let color = [(100.0 + 10.0 * at.x) as u8, 0, 0, 255];
            Vertex { position: at.extend(0.0), uv: at, color, normal: Default::default() }
        })
    }

    fn area(quads: &[[Vertex; 4]]) -> f32 {
        quads.iter().map(|[a, b, c, d]| (c.uv - a.uv).perp_dot(d.uv - b.uv).abs() / 2.0).sum()
    }

    #[test]
    fn what_is_left_covers_just_the_overlap_and_keeps_its_texture_and_colour() {
        assert!(holds(CLIP, &diamond(5.0, 5.0)));
        for (quad, overlap) in [(diamond(0.0, 4.0), 16.0), (diamond(5.0, 8.0), 92.0), (diamond(-5.0, 4.0), 0.0)] {
            assert!(!holds(CLIP, &quad));
            let left = cut(CLIP, quad);
            assert!((area(&left) - overlap).abs() < 0.01, "{} is not {overlap}", area(&left));
            for vertex in left.as_flattened() {
                assert!(vertex.uv.distance(vertex.position.truncate()) < 0.01);
                assert!((f32::from(vertex.color[0]) - 100.0 - 10.0 * vertex.uv.x).abs() <= 1.0);
            }
        }
    }
}
