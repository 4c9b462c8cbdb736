//! What there is to aim for: the next goal, the achievements, the challenges and the story so far.

use crate::rules::career::{Career, Prize};
use crate::rules::content::achievement::{AchievementId, PageId};
use crate::rules::content::run::ChallengeId;
use crate::rules::modifier::Modifier;
use crate::rules::setup::Setup;
use crate::screens::{Action, modes};
use crate::text::describe::{career as words, join};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Card, Column, Control, Dialog, Look, Plate, Rect, Style, Ui, theme};
use strum::{IntoStaticStr, VariantArray};

const PICTURE: f32 = 64.0;
const UNEARNED: Look = Look { grey: 1.0, ..Look::PLAIN };

#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Part {
    #[default]
    Achievements,
    Challenges,
    Story,
}

#[derive(Default)]
pub struct GoalsTab {
    part: Part,
    achievement: Option<AchievementId>,
}

pub fn offer_next_goal(ui: &mut Ui, column: &mut Column, career: &Career, today: u32, actions: &mut Vec<Action>) {
    let goal = career.next_goal(today);
    let mode = word("mode", goal.setup.mode);
    let (sprite, title, detail) = match goal.prize {
        Prize::Achievement(achievement) => {
            let card = achievement_card(career, achievement);
            (card.sprite, card.title, card.detail)
        }
        Prize::Challenge(challenge) => {
            (challenge.sprite.clone(), name(challenge), tr!("goals.try_challenge", mode = mode))
        }
        Prize::Rung => ("icon.up".to_owned(), words::rung(goal.setup.rung), tr!("goals.try_rung", mode = mode)),
        Prize::Streak => ("icon.calendar".to_owned(), word("period", "daily"), tr!("goals.try_daily")),
    };
    column.remark(ui, "icon.quill", &tr!("goals.next"), Style::HAND);
    let plate = Plate::new("next-goal", title, sprite, modes::color(goal.setup.mode)).detail(detail);
    actions.extend(plate.badge(Some("icon.play")).offer(ui, column).then_some(Action::Suggest(goal.setup)));
}

pub fn achievement_card(career: &Career, achievement: AchievementId) -> Card {
    let is_earned = career.has_earned(achievement);
    let progress =
        achievement.needs.iter().find_map(|&feat| Some(format!("{}/{}", career.progress(feat)?, feat.amount()?)));
    let detail = join([words::achievement(achievement)].into_iter().chain(achievement.unlocks.map(words::unlock)), " ");
    let card = Card::new(&achievement.sprite, name(achievement), detail);
    if is_earned { card.accent(theme::GOLD) } else { card.tag(progress.unwrap_or_default()) }
}

/// A leaf of the Walker's journal, taped in.
pub fn show_page(ui: &mut Ui, column: &mut Column, page: PageId) {
    let (words, width) = (word("page_text", page.as_str()), column.width() - 2.0 * space::ROOMY);
    let rect = column.take(PICTURE + ui.text_height(&words, Style::QUOTE, width) + 2.0 * space::ROOMY + space::TIGHT);
    ui.note(rect);
    ui.tape(rect);
    let mut inside = rect.inset(space::ROOMY);
    let mut head = inside.cut_top(PICTURE);
    ui.sprite(&page.sprite, head.cut_left(PICTURE));
    ui.text(head.pad(space::GAP, 0.0), &name(page), Style::HAND.size(24.0).color(theme::GOLD));
    ui.text(inside, &words, Style::QUOTE);
}

impl GoalsTab {
    pub fn draw(&mut self, ui: &mut Ui, page: Rect, career: &Career, today: u32, actions: &mut Vec<Action>) {
        ui.scroll("goals", page, |ui, column| {
            offer_next_goal(ui, column, career, today, actions);
            self.choose_part(ui, column, career);
            match self.part {
                Part::Achievements => self.achievements(ui, column, career),
                Part::Challenges => challenges(ui, column, career, actions),
                Part::Story => story(ui, column, career),
            }
        });
        self.achievement.take_if(|&mut achievement| explain(ui, career, achievement, today, actions));
    }

    fn choose_part(&mut self, ui: &mut Ui, column: &mut Column, career: &Career) {
        let has_begun = |part: &&Part| match part {
            Part::Achievements => true,
            Part::Challenges => career.challenges().next().is_some(),
            Part::Story => !career.pages().is_empty(),
        };
        let option =
            |&part: &Part| (part, Control::option(format!("goals-{}", <&str>::from(part)), word("goals.part", part)));
        let options: Vec<_> = Part::VARIANTS.iter().filter(has_begun).map(option).collect();
        if options.len() > 1 {
            self.part = ui.ringed(column.take(theme::MIN_CONTROL), self.part, options).unwrap_or(self.part);
        }
    }

    /// A newcomer is shown a few, and more with each that is earned.
    fn achievements(&mut self, ui: &mut Ui, column: &mut Column, career: &Career) {
        const SHOWN_AHEAD: usize = 6;
        let (earned, unearned): (Vec<_>, Vec<_>) = AchievementId::all().partition(|&it| career.has_earned(it));
        tally(ui, column, "goals.earned", earned.len(), earned.len() + unearned.len());
        let ahead = unearned.into_iter().take(SHOWN_AHEAD + 2 * earned.len());
        let plate = |achievement: AchievementId| {
            let is_earned = career.has_earned(achievement);
            let (color, look) = if is_earned { (theme::AMBER, Look::PLAIN) } else { (theme::SLATE, UNEARNED) };
            let plate = Plate::new(achievement.key(), name(achievement), &achievement.sprite, color).look(look);
            (achievement, plate.detail(words::achievement(achievement)).badge(is_earned.then_some("icon.check")))
        };
        let plates: Vec<_> = ahead.chain(earned.iter().copied()).map(plate).collect();
        self.achievement = Plate::grid(ui, column, &plates).or(self.achievement);
    }
}

fn tally(ui: &mut Ui, column: &mut Column, key: &str, count: usize, of: usize) {
    ui.labelled_bar(column.take(24.0), count as f32 / of as f32, theme::AMBER, &tr!(key, n = count, of = of));
}

/// Returns whether it was closed.
fn explain(ui: &mut Ui, career: &Career, achievement: AchievementId, today: u32, actions: &mut Vec<Action>) -> bool {
    let setup = career.setup_for(achievement, today).filter(|_| !career.has_earned(achievement));
    let mut dialog =
        Dialog::new("achievement", tr!(if career.has_earned(achievement) { "goals.done" } else { "goals.to_do" }));
    if setup.is_some() {
        dialog = dialog.button(Button::new("try", tr!("goals.try")).color(theme::AMBER));
    }
    let closed =
        dialog.show(ui, |ui, column| achievement_card(career, achievement).show_large(ui, column, theme::AMBER));
    actions.extend(setup.filter(|_| ui.tapped("try")).map(Action::Suggest));
    closed
}

fn challenges(ui: &mut Ui, column: &mut Column, career: &Career, actions: &mut Vec<Action>) {
    let (won, unwon): (Vec<_>, Vec<_>) = career.challenges().partition(|&challenge| career.has_won(challenge));
    tally(ui, column, "goals.won", won.len(), ChallengeId::all().count());
    for challenge in unwon.into_iter().chain(won) {
        let plate = Plate::new(challenge.key(), name(challenge), &challenge.sprite, modes::color(challenge.mode))
            .detail(words::rule(Modifier::Challenge(challenge), challenge.mode))
            .tag(word("mode", challenge.mode), theme::MUTED)
            .badge(career.has_won(challenge).then_some("icon.check"));
        let setup = Setup::new(challenge.mode, 0).under(challenge);
        actions.extend(plate.offer(ui, column).then_some(Action::Suggest(setup)));
    }
    if career.challenges().count() < ChallengeId::all().count() {
        column.text(ui, &tr!("goals.more_challenges"), Style::HAND.centered());
    }
}

fn story(ui: &mut Ui, column: &mut Column, career: &Career) {
    let found = career.pages();
    tally(ui, column, "goals.found", found.len(), PageId::all().count());
    PageId::all().filter(|page| found.contains(page)).for_each(|page| show_page(ui, column, page));
}
