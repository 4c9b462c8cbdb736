//! What a battle pays, as a row of chips.

use crate::rules::content::run::Site;
use crate::rules::run::Run;
use crate::text::describe::road;
use crate::text::tr;
use crate::ui::scale::space;
use crate::ui::{Column, Ui, theme};

const HEIGHT: f32 = 24.0;
const WIDEST: f32 = 260.0;

pub fn draw(ui: &mut Ui, column: &mut Column, run: &Run, site: Site) {
    let [gold, loot] = column.take(HEIGHT).cut_left(WIDEST.min(column.width())).split([1.0, 1.0], space::TIGHT);
    ui.chip(gold, &format!("+{}", road::gold(run.prize(site))), theme::GOLD);
    ui.chip(loot, &tr!("map.loot", n = site.loot_picks()), theme::CREAM);
}
