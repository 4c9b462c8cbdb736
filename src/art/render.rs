//! Draws a list of shapes as quads with one shader: a draw call for each clip or backdrop.

use super::atlas::{self, Atlas, Full, Key, Slot};
use super::backdrop::Backdrops;
use super::{Color, Look, Placed, Rect, Shape, Slab, Sprite, TextRun, Vec2, font, vec2};
use macroquad::camera::{Camera2D, set_camera};
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Vec4, vec4};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;

/// Sprites are rasterised at sizes this far apart, so that zooming needs few pictures.
const SIZE_STEP: f32 = 1.19;
const CORNERS: [Vec2; 4] = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];

struct Batch {
    mesh: Mesh,
    clip: Rect,
}

pub struct Renderer {
    material: Material,
    atlas: Atlas,
    backdrops: Backdrops,
    batches: Vec<Batch>,
    /// Device pixels to a layout unit.
    scale: f32,
    /// Below 1 only when one frame's pictures do not fit the atlas at full density.
    detail: f32,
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
            scale: 1.0,
            detail: 1.0,
        })
    }

    pub fn draw(&mut self, shapes: &[Placed], framebuffer: Vec2, scale: f32) {
        if scale != self.scale {
            (self.scale, self.detail) = (scale, 1.0);
        }
        let mut evicted = false;
        while self.build(shapes).is_err() {
            self.atlas.evict_all();
            if std::mem::replace(&mut evicted, true) {
                self.detail *= 0.8;
            }
        }
        set_camera(&Camera2D { target: framebuffer / 2.0, zoom: 2.0 / framebuffer, ..Default::default() });
        gl_use_material(&self.material);
        for Batch { mesh, clip } in &self.batches {
            let [x, y, w, h] = [clip.x, clip.y, clip.w, clip.h].map(|value| (value * scale).round() as i32);
            crate::platform::scissor(Some((x, y, w, h)));
            draw_mesh(mesh);
        }
        crate::platform::scissor(None);
    }

    /// What was last drawn will look better if it is drawn again.
    pub fn is_unfinished(&self) -> bool {
        self.backdrops.unfinished
    }

    fn build(&mut self, shapes: &[Placed]) -> Result<(), Full> {
        self.backdrops.unfinished = false;
        self.batches.clear();
        for Placed { shape, clip } in shapes {
            if let Shape::Backdrop { sprite, rect, focus } = shape {
                self.add_backdrop(*sprite, *rect, *focus, *clip);
                continue;
            }
            let atlas = &self.atlas.texture;
            if !self.batches.last().is_some_and(|open| open.clip == *clip && open.mesh.texture.as_ref() == Some(atlas))
            {
                self.open_batch(atlas.clone(), *clip);
            }
            match shape {
                Shape::Slab(slab) => self.add_slab(slab),
                Shape::Sprite { sprite, rect, look } => self.add_sprite(*sprite, *rect, look)?,
                Shape::Text(run) => self.add_text(run)?,
                Shape::Backdrop { .. } => {}
            }
        }
        Ok(())
    }

    fn open_batch(&mut self, texture: Texture2D, clip: Rect) {
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(texture) };
        self.batches.push(Batch { mesh, clip });
    }

    fn add_quad(&mut self, vertex: impl Fn(Vec2) -> Vertex) {
        if let Some(Batch { mesh: Mesh { vertices, texture: Some(texture), .. }, clip }) = self.batches.last()
            && vertices.len() >= Self::QUADS_PER_BATCH * 4
        {
            self.open_batch(texture.clone(), *clip);
        }
        let Some(Batch { mesh, .. }) = self.batches.last_mut() else { return };
        let first = mesh.vertices.len() as u16;
        mesh.vertices.extend(CORNERS.map(vertex));
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    fn add_slab(&mut self, slab: &Slab) {
        let (center, half) = (slab.rect.center() * self.scale, slab.rect.size() * self.scale / 2.0);
        let radius = (slab.radius * self.scale).min(half.min_element());
        // Square corners get hard edges, so that tiles meet without a seam.
        let softness = if radius == 0.0 && slab.angle == 0.0 { 0.001 } else { 0.7 } + slab.blur * self.scale;
        let normal = vec4(half.x, half.y, if slab.cut { -radius } else { radius }, slab.stroke * self.scale);
        let turn = Vec2::from_angle(slab.angle);
        self.add_quad(|corner| {
            let local = (corner * 2.0 - 1.0) * (half + softness);
            let color = if corner.y == 0.0 { slab.top } else { slab.bottom };
            Vertex { position: (center + turn.rotate(local)).extend(softness), uv: local, color: color.0, normal }
        });
    }

    /// `place` maps a pixel of the rasterised picture to the framebuffer.
    fn add_picture(&mut self, slot: Slot, color: Color, normal: Vec4, place: impl Fn(Vec2) -> Vec2) {
        self.add_quad(|corner| Vertex {
            position: place(slot.offset + corner * slot.texels.size()).extend(0.0),
            uv: slot.texels.at(corner.x, corner.y) / f32::from(atlas::SIDE),
            color: color.0,
            normal,
        });
    }

    fn add_sprite(&mut self, sprite: Sprite, rect: Rect, look: &Look) -> Result<(), Full> {
        let side = rect.size().min_element() * self.scale;
        let pixels = SIZE_STEP.powf((side * self.detail).max(1.0).log(SIZE_STEP).ceil()).round();
        let Some(slot) = self.atlas.slot(Key::Sprite { sprite, pixels: pixels as u16, tint: look.tint })? else {
            return Ok(());
        };
        let (center, turn) = (rect.center() * self.scale, Vec2::from_angle(look.angle));
        self.add_picture(slot, look.color, vec4(look.flash, look.grey, 0.0, 0.0), |pixel| {
            center + turn.rotate((pixel / pixels - 0.5) * side * look.scale)
        });
        Ok(())
    }

    fn add_text(&mut self, run: &TextRun) -> Result<(), Full> {
        if run.outlined {
            self.add_glyphs(run, true)?;
        }
        self.add_glyphs(run, false)
    }

    fn add_glyphs(&mut self, run: &TextRun, halo: bool) -> Result<(), Full> {
        let opacity = f32::from(run.color.0[3]) / 255.0;
        let color = if halo { Color::INK.alpha(opacity) } else { run.color };
        let pixels = (run.size * self.scale * self.detail).round().max(1.0) as u16;
        let (em, zoom) = (run.size * run.zoom, run.zoom / self.detail);
        let turn = Vec2::from_angle(run.angle);
        let middle = run.origin + vec2(font::width(&run.text, run.weight, em) / 2.0, -0.36 * em);
        let turned = |point: Vec2| middle + turn.rotate(point - middle);
        let mut pen = run.origin;
        for character in run.text.chars() {
            if let Some(symbol) = font::symbol(character) {
                let rect = Rect::square(turned(pen + vec2(font::SYMBOL_EMS / 2.0, -0.36) * em), run.size);
                let color = if character == '→' { run.color } else { Color::WHITE.alpha(opacity) };
                if !halo {
                    self.add_sprite(symbol, rect, &Look { color, ..Look::PLAIN }.scaled(run.zoom))?;
                }
            } else if let Some(slot) = self.atlas.slot(Key::Glyph { character, weight: run.weight, pixels, halo })? {
                let origin = turned(pen) * self.scale;
                let origin = if run.angle == 0.0 { origin.round() } else { origin };
                self.add_picture(slot, color, Vec4::ZERO, |pixel| origin + turn.rotate(pixel * zoom));
            }
            pen.x += font::advance(character, run.weight) * em;
        }
        Ok(())
    }

    fn add_backdrop(&mut self, sprite: Sprite, rect: Rect, focus: f32, clip: Rect) {
        let texture = self.backdrops.texture(sprite, rect.size() * self.scale, focus);
        self.open_batch(texture, clip);
        let scale = self.scale;
        self.add_quad(|corner| Vertex {
            position: (rect.at(corner.x, corner.y) * scale).extend(0.0),
            uv: corner,
            color: Color::WHITE.0,
            normal: Vec4::ZERO,
        });
    }
}
