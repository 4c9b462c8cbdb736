//! Setting a run up: rung, company, second lord, archetype, length, twist and gear.

use super::ladder;
use super::players::Players;
use crate::rules::company::Unit;
use crate::rules::content::Id;
use crate::rules::content::company::{Lordship, PersonId};
use crate::rules::content::duel::ArchetypeDef;
use crate::rules::modifier::Modifier;
use crate::rules::run::Run;
use crate::rules::setup::{Setup, WAVE_COUNTS};
use crate::rules::terms::Mode;
use crate::rules::{Game, lobby};
use crate::save::{Profile, Saves};
use crate::screens::cards::skill_card;
use crate::screens::{Action, cards, home};
use crate::screens::{modes, run_rules};
use crate::text::{name, tr, word};
use crate::ui::{Button, Card, Column, Control, Dialog, Memo, Plate, Style, Ui, theme};

const PORTRAIT: f32 = 68.0;
const ARCHETYPES_ACROSS: usize = 3;

pub struct NewRun {
    setup: Setup,
    /// The run as it would begin, with all that the profile adds.
    opening: Memo<Setup, Run>,
    /// Start has been tapped once, with a run in progress that it would replace.
    warned: bool,
    players: Players,
}

impl NewRun {
    /// On the rung and with the company of the mode's last run, unless that came from elsewhere.
    pub fn new(saves: &Saves, mode: Mode) -> NewRun {
        let (fresh, career) = (Setup::new(mode, 0), &saves.profile().career);
        let lord = saves.profile().lord.filter(|&lord| career.lord_lock(lord).is_none()).unwrap_or(fresh.lord);
        let own = saves.game(mode).map(|game| game.view().run).filter(|run| !run.loadout.standard);
        let last = own.map_or(fresh, |run| career.outfit(run.setup).0);
        NewRun::of(Setup { lord, rung: last.rung, company: last.company, ..fresh })
    }

    pub fn of(setup: Setup) -> NewRun {
        NewRun { setup, opening: Memo::default(), warned: false, players: Players::new() }
    }

    /// Returns whether the player closed it.
    pub fn draw(&mut self, ui: &mut Ui, saves: &Saves, today: u32, actions: &mut Vec<Action>) -> bool {
        let (mode, profile) = (self.setup.mode, saves.profile());
        let in_progress = saves.in_progress(mode).is_some();
        let start = Button::new("start", tr!(if in_progress { "title.new" } else { "title.start" }));
        let start = self.players.dress(ui, start);
        let dialog = Dialog::new("new-run", word("mode", mode));
        let dialog = match (in_progress, self.warned) {
            (false, _) => dialog.button(start.color(theme::AMBER)),
            (true, false) => {
                dialog.button(start).button(Button::new("resume", tr!("title.resume")).color(theme::GREEN))
            }
            (true, true) => return self.confirm_replacing(ui, saves, actions),
        };
        let closed = dialog.show(ui, |ui, column| {
            if mode == Mode::LanternRoad && self.setup.challenge.is_none() {
                self.players.draw(ui, column, actions);
            }
            self.road(ui, column, profile);
            if mode.has_company() {
                self.lords(ui, column, profile);
            }
            let challenge = self.setup.challenge;
            if mode.has_duels() && challenge.is_none_or(|challenge| challenge.archetype.is_none()) {
                self.archetypes(ui, column, profile);
            }
            if mode == Mode::LanternRoad {
                self.siege(ui, column, profile, today);
            } else if challenge.is_none_or(|challenge| challenge.stance.is_none()) {
                home::stances(ui, column, &profile.career.walker, actions);
            }
            let record = profile.career.record(mode);
            if record.finished > 0 {
                column.text(
                    ui,
                    &tr!(
                        "title.record",
                        finished = record.finished,
                        wins = record.wins,
                        gold = profile.career.walker.treasury
                    ),
                    Style::SMALL,
                );
            }
        });
        self.warned = in_progress && ui.tapped("start");
        actions.extend((ui.tapped("start") && !in_progress).then_some(self.start()));
        actions.extend(ui.tapped("resume").then_some(Action::Show(Some(mode))));
        actions.extend(ui.tapped("lobby").then_some(Action::OpenHome(home::Tab::Lobby)));
        closed
    }

    /// A challenge is played on its own terms.
    fn road(&mut self, ui: &mut Ui, column: &mut Column, profile: &Profile) {
        let (setup, career) = (self.setup, &profile.career);
        if let Some(card) = setup.challenge.and_then(|it| run_rules::card(Modifier::Challenge(it), setup.mode)) {
            return card.show_large(ui, column, modes::color(setup.mode));
        }
        modes::frontispiece(ui, column, setup.mode);
        self.setup.rung = ladder::rungs(ui, column, setup, career.record(setup.mode));
        self.setup.company = ladder::companies(ui, column, setup, career);
    }

    fn start(&self) -> Action {
        self.players.start(self.setup)
    }

    fn confirm_replacing(&mut self, ui: &mut Ui, saves: &Saves, actions: &mut Vec<Action>) -> bool {
        let buttons =
            [Button::new("keep", tr!("link.keep")), Button::new("replace", tr!("link.replace")).color(theme::RED)];
        let sparks = saves
            .game(self.setup.mode)
            .filter(|game| !saves.profile().career.has_been_paid_for(game.setup()))
            .map_or(0, |game| game.view().sparks_earned());
        let answer = Dialog::new("abandon", tr!("link.title")).ask(ui, buttons, |ui, column| {
            column.text(ui, &tr!("title.abandon"), Style::BODY);
            if sparks > 0 {
                column.text(ui, &tr!("lobby.kept", n = sparks), Style::BODY.color(theme::GOOD));
            }
        });
        self.warned = answer.is_none();
        actions.extend((answer == Some(true)).then_some(self.start()));
        false
    }

    fn siege(&mut self, ui: &mut Ui, column: &mut Column, profile: &Profile, today: u32) {
        column.heading(ui, &tr!("title.waves"));
        let options = WAVE_COUNTS.map(|waves| (waves, Control::option(format!("waves-{waves}"), waves.to_string())));
        self.setup.waves =
            ui.ringed(column.take(theme::MIN_CONTROL), self.setup.waves, options.into()).unwrap_or(self.setup.waves);
        let twisted = self.setup.twist.is_some();
        let switch = home::twist_card(today).tag(tr!(if twisted { "lobby.twist.on" } else { "lobby.twist.off" }));
        let switched = switch.selected(twisted).offer(ui, column, "twist");
        self.setup.twist = (twisted != switched).then(|| lobby::twist_of(today));
        home::gear_summary(ui, column, &profile.career.lobby);
    }

    fn lords(&mut self, ui: &mut Ui, column: &mut Column, profile: &Profile) {
        column.heading(ui, &tr!("title.lord"));
        let lords: Vec<PersonId> = PersonId::all().filter(|person| person.lord.is_some()).collect();
        let lock = |lord| {
            profile
                .career
                .lord_lock(lord)
                .map(|difficulty| tr!("title.lord_locked", difficulty = word("difficulty", difficulty)))
        };
        let plate = |&lord: &PersonId| {
            let leads = lord.lord == Some(Lordship::Leader);
            let badges =
                [(leads, "icon.crown"), (lock(lord).is_some(), "icon.lock"), (lord == self.setup.lord, "icon.check")];
            let plate = home::lord_plate(lord, lock(lord).is_some())
                .badge(badges.into_iter().find_map(|(applies, icon)| applies.then_some(icon)))
                .refused(lock(lord).or(leads.then(|| tr!("title.leader"))));
            (lord, plate.selected(leads || lord == self.setup.lord))
        };
        let plates: Vec<_> = lords.iter().map(plate).collect();
        self.setup.lord = Plate::line(ui, column, &plates, plates.len(), PORTRAIT).unwrap_or(self.setup.lord);
        for &lord in lords.iter().filter(|lord| lord.lord != Some(Lordship::Leader)) {
            match (lock(lord), Unit::of_person(lord).skills().map(skill_card).next()) {
                (Some(requirement), _) => column.text(ui, &format!("{}: {requirement}", name(lord)), Style::SMALL),
                (None, Some(skill)) => {
                    let title = format!("{} · {}", name(lord), name(lord.class));
                    let card = Card::new(skill.sprite, title, format!("{}: {}", skill.title, skill.detail));
                    card.accent(if lord == self.setup.lord { theme::GOLD } else { theme::CREAM }).show(ui, column);
                }
                (None, None) => {}
            }
        }
    }

    fn archetypes(&mut self, ui: &mut Ui, column: &mut Column, profile: &Profile) {
        column.heading(ui, &tr!("title.archetype"));
        let plate = |archetype: Id<ArchetypeDef>| {
            let (id, chosen) = (format!("archetype-{}", archetype.as_str()), archetype == self.setup.archetype);
            let plate =
                Plate::new(id, name(archetype), archetype.key(), if chosen { theme::BLUE } else { theme::SLATE });
            (archetype, plate.badge(chosen.then_some("icon.check")).selected(chosen))
        };
        let plates: Vec<_> = Id::all().map(plate).collect();
        for row in plates.chunks(ARCHETYPES_ACROSS) {
            self.setup.archetype =
                Plate::line(ui, column, row, ARCHETYPES_ACROSS, PORTRAIT).unwrap_or(self.setup.archetype);
        }
        column.text(ui, &word("title.style", self.setup.archetype.as_str()), Style::BODY.color(theme::SKY));
        let run = self.opening.get(self.setup, || {
            let (setup, loadout) = profile.career.outfit(self.setup);
            Game::with_loadout(setup, loadout).view().run.clone()
        });
        cards::show_kit(ui, column, &run.kit, &run.modifiers(), run.setup.mode);
    }
}
