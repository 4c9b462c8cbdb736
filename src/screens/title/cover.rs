//! Draws the pieces of the title into `web/page/cover.svg`, which the page shows until the game has loaded.
//! After a change to the title's art or words, `PIN=1 cargo test title::cover` draws it again.

use super::{PLAY_HEIGHT, PLAY_WIDTH, TAGLINE_HEIGHT, play, scene, tagline};
use crate::rules::walker::Walker;
use crate::text::{self, Language, tr};
use crate::ui::{Definitions, Rect, Ui, Viewport};
use std::{env, fs};
use strum::VariantArray;

const FILE: &str = "web/page/cover.svg";
const SQUARE: Rect = Rect::new(0.0, 0.0, scene::BACKDROP_SIDE, scene::BACKDROP_SIDE);

#[derive(Default)]
struct Cover {
    definitions: Definitions,
    pieces: String,
}

impl Cover {
    fn add(&mut self, id: &str, frame: Rect, draw: impl FnOnce(&mut Ui, Rect)) {
        let mut ui = Ui::new(Viewport { rect: SQUARE, zoom: 1.0, portrait: true });
        ui.calm = true;
        ui.shows_keys = false;
        ui.pass(0.0, |ui| draw(ui, frame));
        // The first shape only clears the screen.
        let drawing = self.definitions.draw(&ui.frame().shapes[1..]);
        self.pieces += &format!("<symbol id=\"{id}\" viewBox=\"0 0 {} {}\">\n{drawing}</symbol>\n", frame.w, frame.h);
    }
}

fn cover() -> String {
    let mut cover = Cover::default();
    cover.add("upright-land", SQUARE, |ui, frame| _ = scene::land(ui, frame, true));
    cover.add("wide-land", SQUARE, |ui, frame| _ = scene::land(ui, frame, false));
    cover.add("company", SQUARE, |ui, frame| scene::company(ui, &Walker::default(), frame.center(), 1.0));
    let logo = Rect { w: 256.0, h: 256.0, ..SQUARE };
    cover.add("logo", logo, |ui, frame| ui.sprite("title.logo", Rect::square(frame.center(), frame.w / 2.0)));
    for &language in Language::VARIANTS {
        text::set_language(language);
        let code = <&str>::from(language);
        cover.add(&format!("tagline-{code}"), Rect { w: 340.0, h: TAGLINE_HEIGHT, ..SQUARE }, tagline);
        let button = Rect { w: PLAY_WIDTH, h: PLAY_HEIGHT, ..SQUARE };
        cover.add(&format!("play-{code}"), button, |ui, frame| _ = ui.button(frame, play(tr!("play"))));
    }
    let Cover { definitions, pieces } = cover;
    let root = r#"<svg xmlns="http://www.w3.org/2000/svg" id="drawings" aria-hidden="true">"#;
    format!(
        "{root}\n<!-- Drawn by src/screens/title/cover.rs. -->\n<defs>\n{}</defs>\n{pieces}</svg>\n",
        definitions.to_svg()
    )
}

#[test]
fn the_pages_title_is_the_games() {
    let cover = cover();
    if env::var_os("PIN").is_some() {
        fs::write(FILE, &cover).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap() == cover, "{FILE} is out of date: run PIN=1 cargo test title::cover");
}
