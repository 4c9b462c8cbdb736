//! A macroquad page that draws nothing. `./build.sh bench` compares the game's cold start with it.

use macroquad::prelude::{BLACK, Conf, clear_background, next_frame};

fn main() {
    macroquad::Window::from_config(Conf { high_dpi: true, ..Conf::default() }, async {
        loop {
            clear_background(BLACK);
            next_frame().await;
        }
    });
}
