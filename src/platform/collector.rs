//! Turns macroquad's events into input in their order, so that a tap shorter than a frame is never lost.

use super::input::{Input, Key, Pointer, Touch, Typing};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

/// Collects macroquad's events, which come in device pixels.
pub(super) struct Collector {
    pub inputs: Vec<Input>,
    pub pixel_ratio: f32,
}

impl Collector {
    fn pointer(&mut self, id: Pointer, touch: Touch, x: f32, y: f32) {
        self.inputs.push(Input::Pointer { id, touch, at: vec2(x, y) / self.pixel_ratio });
    }
}

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer(Pointer::Mouse, Touch::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.pointer(Pointer::Mouse, Touch::Down, x, y),
            MouseButton::Right => self.inputs.push(Input::Inspect(vec2(x, y) / self.pixel_ratio)),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pointer(Pointer::Mouse, Touch::Up, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // On X11, a pad wakes the loop with a sideways turn.
        if y != 0.0 {
            self.inputs.push(Input::Wheel((y * super::Host::WHEEL_PIXELS).clamp(-120.0, 120.0)));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let touch = match phase {
            TouchPhase::Started => Touch::Down,
            TouchPhase::Moved => Touch::Move,
            TouchPhase::Ended => Touch::Up,
            TouchPhase::Cancelled => Touch::Cancel,
        };
        self.pointer(Pointer::Finger(id), touch, x, y);
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        let key = match code {
            KeyCode::V if modifiers.ctrl || modifiers.logo => {
                return self.inputs.extend(window::clipboard_get().map(|text| Input::Typed(Typing::Add(text))));
            }
            KeyCode::F11 if super::Host::HAS_WINDOW && !repeat => return self.inputs.push(Input::FullScreen),
            KeyCode::Backspace => return self.inputs.push(Input::Typed(Typing::Erase)),
            _ if modifiers.ctrl || modifiers.alt || modifiers.logo => return,
            KeyCode::Tab if modifiers.shift => Key::Previous,
            KeyCode::Tab => Key::Next,
            KeyCode::Left => Key::Arrow(Vec2::NEG_X),
            KeyCode::Right => Key::Arrow(Vec2::X),
            KeyCode::Up => Key::Arrow(Vec2::NEG_Y),
            KeyCode::Down => Key::Arrow(Vec2::Y),
            _ if repeat => return,
            KeyCode::Enter | KeyCode::KpEnter => Key::Accept,
            KeyCode::Space => Key::Space,
            KeyCode::Escape => Key::Back,
            _ => return,
        };
        self.inputs.push(Input::Key(key));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        // AltGr comes as Ctrl with Alt.
        if !character.is_control() && (modifiers.alt || !modifiers.ctrl) && !modifiers.logo {
            self.inputs.push(Input::Typed(Typing::Add(character.into())));
        }
        // After the typing, so that a letter which opens a text field is not typed into it.
        if !(repeat || modifiers.ctrl || modifiers.alt || modifiers.logo) {
            self.inputs.extend(Key::of_character(character).map(Input::Key));
        }
    }

    fn window_minimized_event(&mut self) {
        self.inputs.push(Input::Hidden);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_goes_by_its_letter_and_not_with_a_modifier_or_a_held_key() {
        let keys = |modifiers: KeyMods, repeat: bool| {
            let mut collector = Collector { inputs: Vec::new(), pixel_ratio: 1.0 };
            // AZERTY has its A where QWERTY has Q.
            collector.key_down_event(KeyCode::Q, modifiers, repeat);
            collector.char_event('a', modifiers, repeat);
            let key = |input| if let Input::Key(key) = input { Some(key) } else { None };
            collector.inputs.into_iter().filter_map(key).collect::<Vec<_>>()
        };
        assert_eq!(keys(KeyMods::default(), false), [Key::Letter('A')]);
        assert_eq!(keys(KeyMods::default(), true), []);
        assert_eq!(keys(KeyMods { logo: true, ..KeyMods::default() }, false), []);
    }
}
