//! Draws a list of shapes as quads with one shader: a draw call for each backdrop, and for what lies between them.

use super::atlas::{self, Atlas};
use super::backdrop::Backdrops;
use super::deadline::Deadline;
use super::shelves::Full;
use super::stamp::{Stamp, Stamper};
use super::{Color, Placed, Rect, Shape, Slab, Sprite, Vec2, clip, raster, vec2};
use macroquad::camera::{Camera2D, set_camera};
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Vec4, vec4};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;

/// At a picture's very edge the filter would read whatever an evicted one left beside it. The rim is clear anyway.
const UNREAD_RIM: f32 = raster::MARGIN / 2.0;
/// The share of their detail that pictures keep each time that they do not fit the atlas.
const COARSER: f32 = 0.8;
/// A frame that uses less of the atlas than this has room for more detail.
const SPARSE: f32 = 0.25;
/// Even a frame that is late gives this much to pictures that can wait, or a slow device would never have them.
const LEAST_PAINTING_SECONDS: f64 = 0.008;
const CORNERS: [Vec2; 4] = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];

pub struct Renderer {
    material: Material,
    atlas: Atlas,
    backdrops: Backdrops,
    batches: Vec<Mesh>,
    /// Of the shape that is being added, in whole pixels. It is `None` if that is the whole screen.
    clip: Option<Rect>,
    /// Device pixels to a layout unit.
    scale: f32,
    /// Below 1 only when one frame's pictures do not fit the atlas at full density.
    detail: f32,
    /// The atlas has been emptied for what is on screen. If that does not make room, only less detail will.
    has_repacked: bool,
    /// For the pictures that this frame lacks.
    deadline: Deadline,
}

impl Renderer {
    pub const QUADS_PER_BATCH: usize = 2048;

    pub fn new() -> Result<Renderer, String> {
        let premultiplied =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let material = load_material(
            ShaderSource::Glsl { vertex: include_str!("shader.vert"), fragment: include_str!("shader.frag") },
            MaterialParams {
                pipeline_params: PipelineParams { color_blend: Some(premultiplied), ..Default::default() },
                ..Default::default()
            },
        )
        .map_err(|error| error.to_string())?;
        Ok(Renderer {
            material,
            atlas: Atlas::new(),
            backdrops: Backdrops::default(),
            batches: Vec::new(),
            clip: None,
            scale: 1.0,
            detail: 1.0,
            has_repacked: false,
            deadline: Deadline::NEVER,
        })
    }

    /// While a screen `is_opening`, pictures that are not ready when the frame is `due` are left to the next ones.
    pub fn draw(&mut self, shapes: &[Placed], framebuffer: Vec2, scale: f32, due: Deadline, is_opening: bool) {
        self.deadline = if is_opening { due.leaving(LEAST_PAINTING_SECONDS) } else { Deadline::NEVER };
        if scale != self.scale {
            (self.scale, self.detail) = (scale, 1.0);
        }
        // A frame that is behind leaves its packing for the next ones to finish.
        self.has_repacked &= self.is_behind();
        while self.build(shapes, framebuffer).is_err() {
            self.atlas.shelves.clear();
            if std::mem::replace(&mut self.has_repacked, true) {
                self.detail *= COARSER;
            }
        }
        if self.atlas.shelves.share_in_use() < SPARSE && !self.is_behind() {
            self.detail = (self.detail / COARSER).min(1.0);
        }
        if !self.is_behind() {
            self.backdrops.sharpen(Deadline::after(LEAST_PAINTING_SECONDS));
        }
        set_camera(&Camera2D { target: framebuffer / 2.0, zoom: 2.0 / framebuffer, ..Default::default() });
        gl_use_material(&self.material);
        self.batches.iter().for_each(draw_mesh);
    }

    /// What was last drawn will look better if it is drawn again.
    pub fn is_unfinished(&self) -> bool {
        self.backdrops.is_rough || self.is_behind()
    }

    /// What was last drawn lacks some of its pictures.
    pub fn is_behind(&self) -> bool {
        self.atlas.is_behind || self.backdrops.is_behind
    }

    fn build(&mut self, shapes: &[Placed], framebuffer: Vec2) -> Result<(), Full> {
        self.backdrops.begin_frame();
        self.batches.clear();
        self.atlas.shelves.begin_frame();
        self.atlas.is_behind = false;
        let stamper = Stamper { scale: self.scale, detail: self.detail };
        let mut stamps = Vec::new();
        let mut last_clip = None;
        for Placed { shape, clip } in shapes {
            if last_clip.replace(clip) != Some(clip) {
                self.clip_to(*clip, framebuffer);
            }
            if let Shape::Backdrop { sprite, rect, focus } = shape {
                self.add_backdrop(*sprite, *rect, *focus);
                continue;
            }
            let atlas = &self.atlas.texture;
            if !self.batches.last().is_some_and(|open| open.texture.as_ref() == Some(atlas)) {
                self.open_batch(atlas.clone());
            }
            if let Shape::Slab(slab) = shape {
                self.add_slab(slab);
            }
            stamper.stamp(shape, &mut stamps);
            for stamp in stamps.drain(..) {
                self.add_stamp(&stamp)?;
            }
        }
        Ok(())
    }

    fn clip_to(&mut self, clip: Rect, framebuffer: Vec2) {
        let [first, last] = [clip.at(0.0, 0.0), clip.at(1.0, 1.0)].map(|corner| (corner * self.scale).round());
        let is_whole_screen = first.max_element() <= 0.0 && last.cmpge(framebuffer).all();
        let size = (last - first).max(Vec2::ZERO);
        self.clip = if is_whole_screen { None } else { Some(Rect::new(first.x, first.y, size.x, size.y)) };
    }

    fn open_batch(&mut self, texture: Texture2D) {
        self.batches.push(Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(texture) });
    }

    fn add_quad(&mut self, vertex: impl Fn(Vec2) -> Vertex) {
        let quad = CORNERS.map(vertex);
        match self.clip {
            Some(clip) if !clip::holds(clip, &quad) => clip::cut(clip, quad).iter().for_each(|part| self.push(part)),
            _ => self.push(&quad),
        }
    }

    fn push(&mut self, quad: &[Vertex; 4]) {
        if let Some(Mesh { vertices, texture: Some(texture), .. }) = self.batches.last()
            && vertices.len() >= Self::QUADS_PER_BATCH * 4
        {
            self.open_batch(texture.clone());
        }
        let Some(mesh) = self.batches.last_mut() else { return };
        let first = mesh.vertices.len() as u16;
        mesh.vertices.extend_from_slice(quad);
        mesh.indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
    }

    fn add_slab(&mut self, slab: &Slab) {
        let (center, half) = (slab.rect.center() * self.scale, slab.rect.size() * self.scale / 2.0);
        let radius = (slab.radius * self.scale).min(half.min_element());
        let softness = slab.softness(self.scale);
        let normal = vec4(half.x, half.y, if slab.cut { -radius } else { radius }, slab.stroke * self.scale);
        let turn = Vec2::from_angle(slab.angle);
        self.add_quad(|corner| {
            let local = (corner * 2.0 - 1.0) * (half + softness);
            let color = if corner.y == 0.0 { slab.top } else { slab.bottom };
            Vertex { position: (center + turn.rotate(local)).extend(softness), uv: local, color: color.0, normal }
        });
    }

    fn add_stamp(&mut self, stamp: &Stamp) -> Result<(), Full> {
        let Some(slot) = self.atlas.slot(stamp.picture, self.deadline)? else { return Ok(()) };
        let (texels, offset) = (slot.texels.inset(UNREAD_RIM), slot.offset + UNREAD_RIM);
        self.add_quad(|corner| Vertex {
            position: stamp.placement.transform_point2(offset + corner * texels.size()).extend(0.0),
            uv: texels.at(corner.x, corner.y) / atlas::SIZE.as_vec2(),
            color: stamp.color.0,
            normal: vec4(stamp.flash, stamp.grey, 0.0, 0.0),
        });
        Ok(())
    }

    fn add_backdrop(&mut self, sprite: Sprite, rect: Rect, focus: f32) {
        let Some(texture) = self.backdrops.texture(sprite, rect.size() * self.scale, focus, self.deadline) else {
            return;
        };
        self.open_batch(texture);
        let scale = self.scale;
        self.add_quad(|corner| Vertex {
            position: (rect.at(corner.x, corner.y) * scale).extend(0.0),
            uv: corner,
            color: Color::WHITE.0,
            normal: Vec4::ZERO,
        });
    }
}
