/// Straight (not premultiplied) sRGB with alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Color = Color::hex(0xffffff);
    pub const INK: Color = Color::hex(0x2a1f2d);

    pub const fn hex(rgb: u32) -> Color {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Color::opaque([red, green, blue])
    }

    pub const fn opaque([red, green, blue]: [u8; 3]) -> Color {
        Color([red, green, blue, 255])
    }

    /// This colour with its opacity multiplied by `factor`.
    pub fn alpha(self, factor: f32) -> Color {
        let [red, green, blue, alpha] = self.0;
        Color([red, green, blue, (f32::from(alpha) * factor.clamp(0.0, 1.0)) as u8])
    }

    pub fn mix(self, other: Color, share: f32) -> Color {
        let blend = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8;
        Color(std::array::from_fn(|channel| blend(self.0[channel], other.0[channel])))
    }

    /// WCAG's relative luminance, from 0 to 1.
    pub fn luminance(self) -> f32 {
        let linear = |channel: usize| {
            let value = f32::from(self.0[channel]) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
    }

    pub fn lighter(self, share: f32) -> Color {
        self.mix(Color::WHITE, share)
    }

    pub fn darker(self, share: f32) -> Color {
        self.mix(Color::INK, share)
    }
}
