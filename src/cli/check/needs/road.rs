//! Describes every row of the road, as the screens do.

use super::list::Needs;
use crate::rules::Game;
use crate::rules::content::Id;
use crate::rules::content::company::PersonId;
use crate::rules::content::road_event::{Choice, RoadEventDef};
use crate::rules::content::run::{
    BlessingDef, BossDef, BossId, ChallengeDef, CompanyDef, Form, OmenDef, PowerDef, RegionDef, RungDef,
};
use crate::rules::modifier::Modifier;
use crate::rules::run::{ChoiceMade, Run};
use crate::rules::setup::Setup;
use crate::rules::terms::{BattleKind, Mode};
use crate::text::describe::{career, effect, road_event, walker};
use crate::text::word;
use strum::VariantArray;

/// A mode changes a description's numbers, and not its texts.
const MODE: Mode = Mode::Journey;

pub fn add_all(needs: &mut Needs) {
    needs.add_table::<RegionDef>(|region| {
        vec![word("region_help", region.as_str()), word("story.region", region.as_str())]
    });
    needs.add_table::<BossDef>(boss);
    needs.add_table::<PowerDef>(|power| vec![word("power_gist", power.as_str())]);
    needs.add_table::<BlessingDef>(|blessing| vec![walker::effects(&blessing.gifts), walker::effects(&blessing.costs)]);
    let in_every_mode = |rule: &dyn Fn(Form) -> Modifier| {
        Mode::VARIANTS.iter().map(|&mode| career::rule(rule(Form::of(mode)), mode)).collect()
    };
    needs.add_table::<RungDef>(|rung| in_every_mode(&|form| Modifier::Rung(rung, form)));
    needs.add_table::<CompanyDef>(|company| in_every_mode(&|form| Modifier::Company(company, form)));
    needs.add_table::<ChallengeDef>(|challenge| vec![walker::effects(&challenge.effects)]);
    needs.add_table::<OmenDef>(|omen| vec![walker::effects(&omen.effects)]);
    let game = Game::new(Setup::new(MODE, 0));
    needs.add_table::<RoadEventDef>(|event| {
        let choices = event.def().choices.iter().flat_map(|one| choice(game.view().run, one));
        let ending = |(choice, won)| {
            road_event::ending(&ChoiceMade { road_event: event, choice, won, amounts: Vec::new(), star: None })
        };
        let endings = (0..event.choices.len()).flat_map(|choice| [(choice, true), (choice, false)]);
        let endings = endings.filter(|&(choice, won)| won || event.choices[choice].gamble.is_some()).map(ending);
        choices.chain(endings).chain([road_event::opening(game.view().run, event)]).collect()
    });
}

/// Its tricks, what it says, and each lord's answer.
fn boss(boss: BossId) -> Vec<String> {
    let mut speeches = vec!["challenge", "beaten"];
    speeches.extend(PersonId::all().filter(|person| person.lord.is_some()).map(Id::as_str));
    if boss.last {
        speeches.extend(["shaken", "worn"]);
        speeches.extend(BattleKind::VARIANTS.iter().map(|&kind| <&str>::from(kind)));
    }
    let group = format!("story.{}", boss.as_str());
    speeches.into_iter().map(|speech| word(&group, speech)).chain(boss.tricks.iter().map(effect::trick)).collect()
}

fn choice(run: &Run, choice: &'static Choice) -> Vec<String> {
    let mut lines = vec![road_event::option(run, choice), road_event::promise(run, choice)];
    lines.extend(choice.needs.map(road_event::lack));
    lines
}
