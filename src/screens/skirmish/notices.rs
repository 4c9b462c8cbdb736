//! The banners and cards that are held over the board while an event is played.

use super::animation::{Animation, Step};
use super::briefing::{power_card, temptation_card};
use super::looks::{place_sprite, team_color};
use crate::rules::content::skirmish::PLACES;
use crate::rules::holding::Ground;
use crate::rules::skirmish::{Board, Event, Fate, Team, Temptation};
use crate::text::describe::{self, effect, sentences, skirmish, skirmish_ground};
use crate::text::{name, tr, word};
use crate::ui::scale::space::{GAP, ROOMY};
use crate::ui::scale::stroke;
use crate::ui::{Card, Rect, Style, Ui, ease, theme, vec2};

const BANNER_HEIGHT: f32 = 56.0;
const NOTICE_WIDTH: f32 = 360.0;

impl Animation {
    pub fn draw_notices(&self, ui: &mut Ui, window: Rect) {
        match self.current() {
            Some((&Step::Happen(Event::Phase { team, .. }), t)) => banner(ui, window, team, t),
            Some((Step::Happen(event), _)) => {
                if let Some(card) = card_of(self.board(), event) {
                    let rect = window.inset(GAP).centered(NOTICE_WIDTH, ui.content_height("notice") + 2.0 * ROOMY);
                    ui.note(rect);
                    ui.scroll("notice", rect.inset(ROOMY), |ui, column| card.show(ui, column));
                }
            }
            _ => {}
        }
    }
}

fn banner(ui: &mut Ui, window: Rect, team: Team, t: f32) {
    let band = window.centered(window.w, BANNER_HEIGHT);
    let open = ease::out(t * 5.0).min(ease::out((1.0 - t) * 5.0));
    let color = team_color(team);
    let strip = band.centered(band.w, band.h * ui.progress(open));
    ui.fill(strip.pad(0.0, -stroke::BOLD), 0.0, theme::GOLD.alpha(open));
    ui.gradient(strip, 0.0, color.alpha(open), color.darker(0.45).alpha(open));
    let style = Style::TITLE.size(28.0).outlined().color(theme::CREAM.alpha(open));
    let slide = ui.lively(1.0 - open) * band.w * (t - 0.5);
    ui.text_at(band.center() + vec2(slide, 0.0), &word("skirmish.phase", team), style, 1.0);
}

/// `board` is as it stands just before the event.
fn card_of(board: &Board, event: &Event) -> Option<Card> {
    Some(match *event {
        Event::Trick { unit, trick } => {
            let boss = board.fighter(unit)?.boss?;
            Card::new(boss.key(), name(boss), effect::trick(&boss.tricks[trick])).accent(theme::BAD)
        }
        Event::PowerActed(power) => power_card(power),
        Event::PowersBroken => {
            let power = *board.powers.first()?;
            Card::new(power.key(), name(power), tr!("skirmish.said.broken")).accent(theme::GOOD)
        }
        Event::Visited(_) => {
            let place = board.place?;
            let title = tr!(
                if place.holding.ground == Ground::Fort { "skirmish.said.taken" } else { "skirmish.said.saved" },
                place = describe::holding(place.holding)
            );
            Card::new(place_sprite(place), title, sentences([skirmish_ground::gift(place.gift)])).accent(theme::GOOD)
        }
        Event::Settled(fate) => {
            let accent = if fate == Fate::Won { theme::GOOD } else { theme::BAD };
            temptation_card(board, Temptation { fate, ..board.temptation? }).accent(accent)
        }
        Event::Burnt => {
            let title = tr!("skirmish.said.burnt", place = describe::holding(board.place?.holding));
            Card::new(PLACES.ashes.key(), title, tr!("skirmish.place.later")).accent(theme::BAD)
        }
        Event::Talked { unit, with } => {
            let [who, whom] = [unit, with].map(|id| skirmish::name_of(board, id));
            Card::new("icon.talk", tr!("skirmish.said.talked", who = who, whom = whom), skirmish::talk())
        }
        _ => return None,
    })
}
