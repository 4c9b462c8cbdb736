//! How each kind of place is pictured: wax seals for battles, and stamps for stops.

use crate::rules::content::run::Site;
use crate::rules::terms::BattleKind;
use crate::screens::common::wax;
use crate::ui::scale::space;
use crate::ui::{Look, Rect, Ui, theme};

fn emblem(kind: BattleKind) -> String {
    format!("map.{}", <&str>::from(kind))
}

/// A place that is not a lieutenant's.
pub fn draw_site(ui: &mut Ui, rect: Rect, site: Site, look: Look) {
    let tinted = |color| Look { tint: Some(color), ..look };
    let (picture, sky) = match site {
        Site::Boss(kind) => {
            ui.sprite_with("map.gate", rect.inset(-space::TIGHT), tinted(wax(kind)));
            return ui.sprite_with(&emblem(kind), Rect::square(rect.at(0.5, 0.61), rect.w * 0.46), look);
        }
        Site::Battle(kind) | Site::Elite(kind) => {
            ui.sprite_with("journal.seal", rect, tinted(wax(kind)));
            ui.sprite_with(&emblem(kind), Rect::square(rect.center(), rect.w * 0.5), look);
            if site == Site::Elite(kind) {
                ui.sprite_with("icon.skull", Rect::square(rect.at(0.88, 0.2), rect.w * 0.42), look);
            }
            return;
        }
        Site::Recruit | Site::Rest => ("node.recruit", theme::AMBER),
        Site::Shop => ("node.shop", theme::GREEN),
        Site::Church => ("node.church", theme::BLUE),
        Site::Forge => ("node.forge", theme::ORANGE),
        Site::Event => ("node.event", theme::PURPLE),
    };
    ui.sprite_with("map.stamp", rect.inset(-space::TIGHT), tinted(sky.lighter(0.65)));
    ui.sprite_with(picture, Rect::square(rect.center(), rect.w * 0.7), look);
}
