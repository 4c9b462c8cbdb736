//! Reads the marks that name a figure's parts, such as `<g data-part="blade 95 86">`. The numbers are its pivot.

use crate::pack::{Part, Weapon};
use usvg::Transform;

const ID_PREFIX: &str = "part:";
/// A shadow lies wholly below this line of a sprite's box.
const SHADOW_TOP: f32 = 100.0;

#[derive(Clone, Copy)]
pub struct Mark {
    pub part: Part,
    pub frame: Transform,
}

impl Default for Mark {
    fn default() -> Mark {
        Mark { part: Part::Body, frame: Transform::identity() }
    }
}

/// Of a group's attributes usvg keeps only the id, so each mark becomes one.
pub fn keep_marks(sheet: &str) -> String {
    sheet.replace("data-part=\"", &format!("id=\"{ID_PREFIX}"))
}

/// Whether a sprite's first path is its shadow, which needs no mark.
pub fn is_shadow(path: &usvg::Path, at: Transform) -> bool {
    path.stroke().is_none() && path.data().bounds().transform(at).is_some_and(|bounds| bounds.top() > SHADOW_TOP)
}

impl Mark {
    pub fn named(id: &str, at: Transform) -> Option<Mark> {
        let mut words = id.strip_prefix(ID_PREFIX)?.split(' ');
        let part = match words.next()? {
            "ground" => Part::Ground,
            "mount" => Part::Mount,
            "back-leg" => Part::BackLeg,
            "front-leg" => Part::FrontLeg,
            "cape" => Part::Cape,
            "wing" => Part::Wing,
            "head" => Part::Head,
            "face" => Part::Face,
            "glare" => Part::Glare,
            "hair" => Part::Hair,
            "crest" => Part::Crest,
            "arm" => Part::Arm,
            "blade" => Part::Weapon(Weapon::Blade),
            "lance" => Part::Weapon(Weapon::Lance),
            "bow" => Part::Weapon(Weapon::Bow),
            "staff" => Part::Weapon(Weapon::Staff),
            "held" => Part::Weapon(Weapon::Held),
            "arrow" => Part::Arrow,
            "build" => Part::Build,
            other => panic!("a figure has no part called {other}"),
        };
        let mut number = || words.next().map_or(0.0, |word| word.parse().expect("a pivot is two numbers"));
        Some(Mark { part, frame: at.pre_translate(number(), number()) })
    }
}
