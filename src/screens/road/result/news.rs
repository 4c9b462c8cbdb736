//! How a finished run stands against the player's best and a friend's, and what it earned or opened.

use crate::rules::career::News;
use crate::rules::modifier::Modifier;
use crate::rules::run::{Run, Score};
use crate::save::Profile;
use crate::screens::{Action, home, run_rules};
use crate::text::describe::{career, join};
use crate::text::{name, tr};
use crate::ui::{Button, Card, Column, Style, Ui, theme};

pub fn standing(ui: &mut Ui, column: &mut Column, run: &Run, profile: &Profile, actions: &mut Vec<Action>) {
    if run.loadout.practice {
        return column.remark(ui, "icon.rewind", &tr!("replay.practice"), Style::BODY);
    }
    let (score, record) = (Score::of(run).total(), profile.career.record(run.setup.mode));
    let against_own = match record.best_score {
        best if best == score => tr!("rival.own_best"),
        best if best > score => tr!("rival.best", score = best),
        _ => String::new(),
    };
    let against_friend = profile
        .score_to_beat(run.setup)
        .map(|theirs| tr!(if score > theirs { "rival.beaten" } else { "rival.unbeaten" }, score = theirs));
    let detail = join(against_friend.into_iter().chain([against_own]), " ");
    let card = Card::new("relic.trophy", tr!("share.result"), detail).accent(theme::GOLD);
    let share = Button::icon("share-result", "icon.export", tr!("share.result")).color(theme::BLUE);
    actions.extend(card.show_beside(ui, column, share).then_some(Action::ShareResult));
}

pub fn show(ui: &mut Ui, column: &mut Column, run: &Run, profile: &Profile) {
    let Some(past) = profile.career.past_run_of(run) else { return };
    let rungs =
        past.news.iter().filter_map(|news| if let News::Rung(rung) = news { Some(career::rung(*rung)) } else { None });
    let rungs = join(rungs, ", ");
    if !rungs.is_empty() {
        Card::new("icon.up", tr!("ladder.opened"), rungs).accent(theme::GOOD).show(ui, column);
    }
    for &news in &past.news {
        match news {
            News::Achievement(achievement) => {
                home::achievement_card(&profile.career, achievement).show(ui, column);
                if let Some(page) = profile.career.page_of(achievement) {
                    home::show_page(ui, column, page);
                }
            }
            News::Challenge(challenge) => {
                if let Some(mut card) = run_rules::card(Modifier::Challenge(challenge), challenge.mode) {
                    card.title = tr!("goals.new_challenge", name = name(challenge));
                    card.accent(theme::GOOD).show(ui, column);
                }
            }
            News::Rung(_) => {}
        }
    }
}
