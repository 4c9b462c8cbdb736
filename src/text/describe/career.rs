//! The long game in words: a run's rules, achievements and what they unlock, and a result to send to a friend.

use super::{effect, join, sentences, walker};
use crate::rules::content::achievement::{AchievementId, Unlock};
use crate::rules::daily::Period;
use crate::rules::modifier::Modifier;
use crate::rules::run::{Fought, Run, Score};
use crate::rules::setup::Setup;
use crate::rules::terms::{BattleKind, Difficulty, Mode, Outcome};
use crate::text::{name, tr, word};

/// A result that is shared shows no more than the last so many.
const MOST_BATTLES_SHARED: usize = 40;

/// By its name if it has one.
pub fn rung(rung: u8) -> String {
    Difficulty::named(rung).map_or_else(|| tr!("ladder.rung", n = rung), |named| word("difficulty", named))
}

/// What a run goes by, such as "Dice Road · Rung 3".
pub fn run_title(setup: Setup) -> String {
    let kind = match (setup.challenge, Period::of(setup.seed)) {
        (Some(challenge), _) => name(challenge),
        (None, Some(period)) => word("period", period),
        (None, None) => rung(setup.rung),
    };
    let players = (setup.seats == 2).then(|| tr!("players.two"));
    super::join([word("mode", setup.mode), kind].into_iter().chain(players), " · ")
}

/// What a rung, a company, a challenge or an omen does in a mode.
pub fn rule(rule: Modifier, mode: Mode) -> String {
    sentences(rule.effects().filter(|effect| effect.matters_in(mode)).map(|one| effect::run_effect_in(one, mode)))
}

pub fn achievement(achievement: AchievementId) -> String {
    let amount = achievement.needs.iter().rev().find_map(|feat| feat.amount()).unwrap_or(0);
    tr!(format!("achievement_help.{}", achievement.as_str()), n = amount)
}

pub fn unlock(unlock: Unlock) -> String {
    match unlock {
        Unlock::Company(company) => tr!("unlock.company", name = name(company)),
        Unlock::Relic(relic) => tr!("unlock.relic", name = name(relic)),
        Unlock::Person(person) => tr!("unlock.person", name = name(person)),
        Unlock::NextPage => tr!("unlock.page"),
        Unlock::Ending(_) => tr!("unlock.ending"),
    }
}

/// A few lines, to stand over a link. They are read in other apps, which have these pictures.
pub fn shared_result(run: &Run, streak: u32, today: u32) -> String {
    let sign = |battle: &Fought| match (battle.outcome, battle.kind) {
        (Outcome::Lost, _) => "💀",
        _ if battle.boss => "👑",
        (_, BattleKind::Skirmish) => "⚔️",
        (_, BattleKind::Duel) => "🎲",
        (_, BattleKind::Siege) => "🏮",
    };
    let (setup, battles) = (run.setup, &run.progress.diary.battles);
    let date = Period::of(setup.seed).map(|_| walker::date_of_seed(setup.seed));
    let heading = [Some(tr!("share.game")), Some(run_title(setup)), date, setup.omen().map(name)];
    let is_current = Period::of(setup.seed).is_some_and(|period| period.seed(today) == setup.seed);
    let streak = (is_current && streak > 1).then(|| tr!("period.streak", n = streak));
    let lines = [
        join(heading.into_iter().flatten(), " · "),
        battles[battles.len().saturating_sub(MOST_BATTLES_SHARED)..].iter().map(sign).collect(),
        join([tr!("score.total", points = Score::of(run).total())].into_iter().chain(streak), " · "),
    ];
    join(lines, "\n")
}
