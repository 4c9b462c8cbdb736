//! What an attack will do, side by side.

use super::looks;
use crate::rules::content::company::SkillId;
use crate::rules::skirmish::combat::{ATTACKER, DEFENDER, Forecast};
use crate::rules::skirmish::{Board, Command, Fighter, Plan};
use crate::text::describe::{company::item_name, effect::percent, join, skirmish::fighter_name};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Rect, Style, Ui, theme};

const ROWS: [&str; 5] = ["hp", "damage", "hit", "crit", "death"];

/// One fighter's half of the forecast.
#[derive(Clone)]
pub struct FighterForecast {
    pub fighter: Fighter,
    /// The weapon, or the art.
    arms: String,
    pub forecast: Option<Forecast>,
    pub hp_after: i32,
    pub death: i32,
    pub skills: Vec<(SkillId, i32)>,
}

/// Exact odds walk every branch of a fight, which is too much to do on every frame.
#[derive(Default)]
pub struct Cache(Vec<(Plan, [FighterForecast; 2])>);

impl Cache {
    /// `None` unless the plan is an attack.
    pub fn of(&mut self, board: &Board, plan: Plan) -> Option<[FighterForecast; 2]> {
        if let Some((_, known)) = self.0.iter().find(|(known, _)| *known == plan) {
            return Some(known.clone());
        }
        let Command::Attack(attack) = plan.action else { return None };
        let (fight, fighters) =
            (board.fight(attack, plan.from)?, [board.fighter(attack.unit)?, board.fighter(attack.target)?]);
        let (after, deaths) = (fight.plain_result(), fight.death_chances());
        let arms = [
            attack.art.map_or_else(|| item_name(&fighters[ATTACKER].unit.items[attack.slot]), name),
            fighters[DEFENDER].unit.weapon().map(item_name).unwrap_or_default(),
        ];
        let sides = [ATTACKER, DEFENDER].map(|side| FighterForecast {
            fighter: fighters[side].clone(),
            arms: arms[side].clone(),
            forecast: fight.forecast(side),
            hp_after: after[side],
            death: deaths[side],
            skills: fight.skill_chances(side),
        });
        self.0.push((plan, sides.clone()));
        Some(sides)
    }
}

impl FighterForecast {
    pub fn damage(&self) -> String {
        match self.forecast {
            Some(Forecast { damage, strikes: 1, .. }) => damage.to_string(),
            Some(Forecast { damage, strikes, .. }) => format!("{damage} ×{strikes}"),
            None => "–".to_owned(),
        }
    }

    /// Whole percents, which never round to 0 or 100 when the matter is open.
    pub fn death_chance(&self) -> String {
        match self.death {
            1..100 => "<1%".to_owned(),
            9901..10_000 => ">99%".to_owned(),
            chance => format!("{}%", (chance + 50) / 100),
        }
    }

    fn cells(&self) -> [String; 5] {
        let rate =
            |of: fn(Forecast) -> i32| self.forecast.map_or("–".to_owned(), |forecast| of(forecast).to_string());
        let hp = format!("{}→{}", self.fighter.unit.hp, self.hp_after);
        [hp, self.damage(), rate(|forecast| forecast.hit), rate(|forecast| forecast.crit), self.death_chance()]
    }

    pub fn label(&self) -> String {
        let [_, damage, hit, crit, death] = self.cells();
        let (who, hp) = (fighter_name(&self.fighter), self.fighter.unit.hp);
        tr!(
            "skirmish.forecast.label",
            who = who,
            hp = hp,
            after = self.hp_after,
            damage = damage,
            hit = hit,
            crit = crit,
            death = death
        )
    }

    pub fn poison(&self) -> Option<i32> {
        self.forecast.map(|forecast| forecast.poison).filter(|&poison| poison > 0)
    }

    /// Its weapon's poison, or else the first skill that may fire. The details list them all.
    fn extras(&self) -> String {
        let skills = self.skills.iter().map(|&(skill, chance)| format!("{} {}", name(skill), percent(chance)));
        let mut all = self.poison().map(|hp| tr!("skirmish.forecast.poison", hp = hp)).into_iter().chain(skills);
        let (first, more) = (all.next(), all.count());
        join(first.into_iter().chain((more > 0).then(|| format!("+{more}"))), " ")
    }
}

pub fn draw(ui: &mut Ui, panel: Rect, sides: &[FighterForecast; 2]) {
    let mut inside = panel.inset(space::SNUG).centered(panel.w, 250.0);
    let tall = inside.h > 200.0;
    let footer = inside.cut_bottom(if sides.iter().any(|own| !own.extras().is_empty()) { 30.0 } else { 0.0 });
    let (portraits, table) = if tall {
        (inside.cut_top(inside.h - 110.0).split([1.0, 1.0], space::GAP), inside.pad(20.0, 0.0))
    } else {
        let [left, middle, right] = inside.split([1.0, 1.85, 1.0], 4.0);
        ([left, right], middle)
    };
    let colors = [theme::SKY, theme::BAD];
    for (side, (mut rect, skills)) in portraits.into_iter().zip(footer.columns(2, 4.0)).enumerate() {
        let own = &sides[side];
        ui.text(rect.cut_bottom(29.0), &own.arms, Style::SMALL.size(12.0).centered());
        ui.text(rect.cut_top(29.0), &fighter_name(&own.fighter), Style::SMALL.bold().centered().color(colors[side]));
        let picture = rect.centered(rect.h, rect.w);
        ui.sprite_with(&looks::sprite(&own.fighter), picture, looks::look(&own.fighter));
        let edge = own.forecast.map_or(0, |forecast| forecast.triangle + 2 * i32::from(forecast.effective));
        if edge != 0 {
            ui.sprite(
                if edge > 0 { "icon.up" } else { "icon.down" },
                Rect::square(picture.at(0.08 + 0.84 * side as f32, 0.85), 20.0),
            );
        }
        if footer.h > 0.0 {
            ui.text(skills, &own.extras(), Style::SMALL.centered().color(theme::GOLD));
        }
    }
    let cells = [sides[ATTACKER].cells(), sides[DEFENDER].cells()];
    for (index, row) in table.rows(ROWS.len(), 0.0).enumerate() {
        let [left, term, right] = row.split([1.25, 1.0, 1.25], 4.0);
        ui.text(term, &word("skirmish.forecast", ROWS[index]), Style::SMALL.centered());
        for (side, rect) in [left, right].into_iter().enumerate() {
            let alarming = ROWS[index] == "death" && sides[side].death > 0;
            ui.text(
                rect,
                &cells[side][index],
                Style::LABEL.centered().color(if alarming { theme::GOLD } else { colors[side] }),
            );
        }
    }
}
