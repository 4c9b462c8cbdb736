//! What opens over a skirmish.

use super::selection::{self, Selection};
use super::{SkirmishScreen, briefing, forecast_card, looks, pictures, questions};
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::run::Run;
use crate::rules::skirmish::combat::{ATTACKER, DEFENDER, Ratings};
use crate::rules::skirmish::{Ability, Board, Command, Fighter, FighterId, Plan, Team, View};
use crate::screens::cards::person::trait_card;
use crate::screens::cards::{art_card, item_card, skill_card, unit_card};
use crate::screens::company;
use crate::text::describe::{effect, join, passive, people, sentences, skirmish};
use crate::text::{name, tr, word};
use crate::ui::{Button, Card, Dialog, Plate, Style, Ui, theme};

#[derive(Clone, Copy)]
pub enum OpenDialog {
    Goal,
    Charms,
    /// What the pencil is to draw.
    Figures,
    Fighter(FighterId),
    Forecast(Plan),
    /// The other weapons, arts and staves that could be used on a plan's target.
    Weapons(Plan),
    Actions(FighterId),
    Reserve(FighterId),
    /// With the moment that is chosen so far.
    Rewind(Option<usize>),
    /// An order that waits for a yes.
    Question(Command),
}

impl SkirmishScreen {
    pub(super) fn dialog(&mut self, ui: &mut Ui, run: &Run, view: &View, commands: &mut Vec<Command>) {
        let (board, given) = (&*view.board, commands.len());
        let Some(open_dialog) = self.open_dialog else { return };
        let closed = match open_dialog {
            OpenDialog::Goal => briefing::goal(ui, run, view),
            OpenDialog::Figures => self.list_figures(ui, board),
            OpenDialog::Charms => self.pick_charm(ui, view),
            OpenDialog::Fighter(id) => board.fighter(id).is_none_or(|fighter| inspect(ui, board, fighter)),
            OpenDialog::Forecast(plan) => self.explain_forecast(ui, board, plan),
            OpenDialog::Weapons(plan) => self.weapons(ui, view, plan),
            OpenDialog::Actions(id) => board.fighter(id).is_none_or(|fighter| actions(ui, view, fighter, commands)),
            OpenDialog::Reserve(id) => reserves(ui, board, id, commands),
            OpenDialog::Rewind(chosen) => self.rewind(ui, view, chosen, commands),
            OpenDialog::Question(command) => questions::ask(ui, run, board, command, commands),
        };
        if ui.tapped("retreat") {
            self.open_dialog = Some(OpenDialog::Question(Command::Retreat));
        }
        let keeps_trading = matches!(commands.last(), Some(Command::Trade { .. }));
        if closed || commands.len() > given && !keeps_trading {
            self.open_dialog = None;
        }
    }

    fn explain_forecast(&mut self, ui: &mut Ui, board: &Board, plan: Plan) -> bool {
        let Some(sides) = self.forecasts.of(board, plan) else { return true };
        Dialog::new("forecast", tr!("skirmish.forecast.title")).show(ui, |ui, column| {
            let card = column.take(forecast_card::HEIGHT);
            ui.note(card);
            forecast_card::draw(ui, card, &sides);
            for side in &sides {
                let notes = match side.forecast {
                    None => vec!["no_strike"],
                    Some(forecast) => [
                        ("effective", forecast.effective),
                        ("advantage", forecast.triangle > 0),
                        ("disadvantage", forecast.triangle < 0),
                    ]
                    .into_iter()
                    .filter_map(|(note, holds)| holds.then_some(note))
                    .collect(),
                };
                let notes = notes
                    .into_iter()
                    .map(|note| word("skirmish.forecast", note))
                    .chain(side.extras.iter().map(|extra| extra.long.clone()));
                let (fighter, notes) = (&side.fighter, join(notes, " "));
                if !notes.is_empty() {
                    Card::new(looks::portrait(fighter), skirmish::fighter_name(fighter), notes)
                        .look(looks::look(fighter))
                        .show(ui, column);
                }
                for &(ability, chance) in &side.skills {
                    let card = match ability {
                        Ability::Skill(skill) => skill_card(skill),
                        Ability::Trait(person) => trait_card(person),
                    };
                    card.tag(effect::percent(chance)).show(ui, column);
                }
            }
            pictures::triangle(ui, column);
            let reading = tr!("skirmish.forecast.help", crit = SKIRMISH.crit_multiplier);
            let damage = tr!("term.damage", margin = SKIRMISH.follow_up_margin);
            ui.footnote(column, &tr!("skirmish.forecast.how"), &join([reading, damage], "\n"));
        })
    }

    fn weapons(&mut self, ui: &mut Ui, view: &View, current: Plan) -> bool {
        let (board, all) = (&*view.board, Selection::Aim(current).alternatives(&view.board));
        let Some(fighter) = self.selection.fighter(board) else { return true };
        let mut actions: Vec<Command> = all.iter().map(|plan| plan.action).collect();
        actions.dedup();
        let mut chosen = None;
        let closed = Dialog::new("ways", tr!("skirmish.weapons")).show(ui, |ui, column| {
            for (index, action) in actions.into_iter().enumerate() {
                let same = || all.iter().copied().filter(|plan| plan.action == action);
                let Some(plan) = same()
                    .find(|plan| plan.from == current.from)
                    .or_else(|| selection::proposal(board, fighter, same()))
                else {
                    continue;
                };
                let mut card = action_card(view, fighter, action);
                if let Some(sides) = self.forecasts.of(board, plan) {
                    let (own, hit) = (&sides[ATTACKER], sides[ATTACKER].forecast.map_or(0, |forecast| forecast.hit));
                    let (kill, death) = (sides[DEFENDER].death_chance(), own.death_chance());
                    card.detail = join(
                        [
                            tr!(
                                "skirmish.forecast.option",
                                damage = own.damage(),
                                hit = hit,
                                kill = kill,
                                death = death
                            ),
                            card.detail,
                        ],
                        "\n",
                    );
                }
                if card.selected(action == current.action).offer(ui, column, format!("way-{index}")) {
                    chosen = Some(plan);
                }
            }
        });
        self.selection = chosen.map_or(self.selection, Selection::Aim);
        closed || chosen.is_some()
    }

    fn rewind(&mut self, ui: &mut Ui, view: &View, chosen: Option<usize>, commands: &mut Vec<Command>) -> bool {
        let moments = &view.timeline.moments;
        let command = Command::Rewind(chosen.unwrap_or(0));
        let reason = view
            .check(&command)
            .err()
            .map(skirmish::refusal)
            .or_else(|| chosen.is_none().then(|| tr!("road.choose_first")));
        let confirm = Button::new("confirm", tr!("skirmish.rewind.title")).color(theme::PURPLE).refused(reason);
        let closed = Dialog::new("rewind", tr!("skirmish.rewind.title")).button(confirm).show(ui, |ui, column| {
            column.text(ui, &tr!("skirmish.rewind.lead", n = view.timeline.rewinds), Style::SMALL);
            if moments.is_empty() {
                column.text(ui, &tr!("skirmish.rewind.empty"), Style::BODY);
            }
            for (index, moment) in moments.iter().enumerate().rev() {
                let sprite = match (moment.person, moment.class) {
                    (Some(person), Some(class)) => people::figure(person, class),
                    (_, class) => class.map_or("icon.hourglass".to_owned(), |class| class.key()),
                };
                let card = Card::new(sprite, skirmish::moment(moment), String::new())
                    .tag(tr!("skirmish.rewind.turn", turn = moment.turn));
                if card.selected(chosen == Some(index)).offer(ui, column, format!("moment-{index}")) {
                    self.open_dialog = Some(OpenDialog::Rewind(Some(index)));
                }
            }
        });
        if ui.tapped("confirm") {
            self.selection = Selection::Nothing;
            commands.push(command);
        }
        closed
    }
}

/// Those on the bench, who can take a fighter's place.
fn reserves(ui: &mut Ui, board: &Board, leaving: FighterId, commands: &mut Vec<Command>) -> bool {
    Dialog::new("reserve", tr!("skirmish.reserve")).show(ui, |ui, column| {
        column.text(ui, &tr!("skirmish.relieve", who = skirmish::name_of(board, leaving)), Style::HAND.centered());
        for Fighter { id, unit, .. } in &board.bench {
            let card = unit_card(unit);
            let plate = Plate::new(format!("reserve-{}", id.0), card.title, people::figure_of(unit), theme::BLUE);
            let chosen = plate.detail(card.detail).tag(tr!("skirmish.swap_in"), theme::GOOD).offer(ui, column);
            commands.extend(chosen.then_some(Command::Relieve(leaving, *id)));
        }
    })
}

fn inspect(ui: &mut Ui, board: &Board, fighter: &Fighter) -> bool {
    Dialog::new("fighter", skirmish::fighter_name(fighter)).show(ui, |ui, column| {
        let unit = &fighter.unit;
        company::sheet_top(ui, column, unit, (&looks::sprite(fighter), looks::look(fighter)), board.stats(fighter));
        let Ratings { attack, hit, avoid, crit, speed } = board.ratings(fighter);
        let ratings = tr!("skirmish.ratings", attack = attack, hit = hit, avoid = avoid, crit = crit, speed = speed);
        let row = column.take(ui.detail_height(&ratings, column.width()));
        ui.detail(row.at(0.0, 0.0), row.w, &ratings, false);
        briefing::fighter_cards(ui, column, board, fighter);
        let terrain = board.cover(fighter, fighter.at);
        let notes = [
            (fighter.team == Team::Enemy).then(|| word("role", fighter.role)),
            Some(effect::terrain(terrain))
                .filter(|cover| !cover.is_empty())
                .map(|cover| format!("{}: {cover}", name(terrain))),
            fighter.boost.map(|boost| tr!("skirmish.boosted", stats = effect::stats(boost))),
        ];
        notes.into_iter().flatten().for_each(|note| column.text(ui, &note, Style::BODY));
        company::sheet_skills(ui, column, unit);
        column.heading(ui, &tr!("company.items"));
        for item in &unit.items {
            item_card(item, Some(unit)).show(ui, column);
            item.arts
                .iter()
                .for_each(|&art| art_card(art).tag(format!("×{}", fighter.art_uses_left(art))).show(ui, column));
        }
        ui.footnote(column, &tr!("keeper.meaning"), &tr!("term.stats", margin = SKIRMISH.follow_up_margin));
    })
}

fn action_card(view: &View, fighter: &Fighter, action: Command) -> Card {
    let carried = |holder: &Fighter, slot: usize| item_card(&holder.unit.items[slot], Some(&holder.unit));
    match action {
        Command::Attack(attack) => attack.art.map_or_else(|| carried(fighter, attack.slot), art_card),
        Command::Trade { with, slot, take: true, .. } => carried(view.board.fighter(with).unwrap_or(fighter), slot),
        Command::Staff { slot, .. }
        | Command::UseItem { slot, .. }
        | Command::Trade { slot, .. }
        | Command::Equip { slot, .. } => carried(fighter, slot),
        Command::Assist { assist, .. } => Card::new(
            format!("skill.{}", <&str>::from(assist)),
            word("assist", assist),
            sentences([passive::assist(assist)]),
        ),
        Command::Talk { with, .. } if view.board.team(Team::Enemy).any(|foe| foe.id == with) => {
            Card::new("icon.talk", word("skirmish", action), skirmish::command(view, action))
        }
        Command::Talk { .. } => Card::new("icon.talk", word("skirmish", action), skirmish::talk()),
        Command::Visit(_) => Card::new("icon.flag", word("skirmish", action), skirmish::command(view, action)),
        _ => Card::new("icon.hourglass", word("skirmish", action), String::new()),
    }
}

/// What a unit can do where it stands, beyond what a tap on a target offers.
fn actions(ui: &mut Ui, view: &View, fighter: &Fighter, commands: &mut Vec<Command>) -> bool {
    let mut all = view.board.actions_from(fighter, fighter.at);
    all.retain(|action| !matches!(action, Command::Attack(_) | Command::Staff { .. }));
    all.sort_by_key(|action| (matches!(action, Command::Trade { .. }), action.target().is_none()));
    Dialog::new("actions", skirmish::fighter_name(fighter)).show(ui, |ui, column| {
        let mut partner = None;
        for (index, &action) in all.iter().enumerate() {
            let whom = action.target().filter(|&id| id != fighter.id).map(|id| skirmish::name_of(&view.board, id));
            let verb = match action {
                Command::Trade { with, take, .. } => {
                    if partner.replace((with, take)) != Some((with, take)) {
                        column.heading(
                            ui,
                            &tr!(
                                if take { "skirmish.take_from" } else { "skirmish.give_to" },
                                who = whom.unwrap_or_default()
                            ),
                        );
                    }
                    tr!(if take { "skirmish.take" } else { "skirmish.give" })
                }
                Command::Equip { .. } => tr!("skirmish.equip"),
                Command::UseItem { .. } | Command::Assist { .. } | Command::Talk { .. } => {
                    whom.map_or_else(|| tr!("skirmish.use"), |whom| format!("→ {whom}"))
                }
                _ => String::new(),
            };
            let id = format!("{}-{index}", <&str>::from(action));
            let mut card = action_card(view, fighter, action);
            if is_useless_gift(&view.board, action) {
                card.detail = join([tr!("skirmish.useless_gift"), card.detail], "\n");
            }
            commands.extend(card.tag(verb).offer(ui, column, id).then_some(action));
        }
        if partner.is_none() {
            column.remark(ui, "icon.bag", &tr!("skirmish.how_to_trade"), Style::SMALL);
        }
    })
}

fn is_useless_gift(board: &Board, action: Command) -> bool {
    let Command::Trade { unit, with, slot, take } = action else { return false };
    let [giver, taker] = if take { [with, unit] } else { [unit, with] }.map(|id| board.fighter(id));
    let item = giver.map(|giver| giver.unit.items[slot].def).filter(|item| item.weapon_kind().is_some());
    item.zip(taker).is_some_and(|(item, taker)| !taker.unit.can_wield(item))
}
