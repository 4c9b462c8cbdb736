//! The Home Base: what is kept between runs, a tab for each part of it.

mod codex;
mod factions;
mod history;
mod lobby;
mod lords;
mod tree;
mod upgrades;
mod walker;

pub use lobby::{gear_summary, lobby_button, twist_card};
pub use walker::{homecoming, stances};

use super::{Action, common};
use crate::rules::content::Id;
use crate::rules::walker::Command;
use crate::save::Profile;
use crate::text::{describe, tr, word};
use crate::ui::{Button, Look, Rect, Style, Ui, theme};
use strum::{IntoStaticStr, VariantArray};

const WIDEST_PAGE: f32 = 560.0;

/// A new tab is a variant here, an arm in `sign` and in `HomeScreen::draw`, a file, and a name at `home.tab`.
#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Tab {
    Tree,
    Factions,
    Upgrades,
    Lobby,
    #[default]
    Lords,
    Codex,
    History,
}

/// How a tab looks from outside.
struct Sign {
    icon: &'static str,
    /// Until it is, the tab is hidden.
    useful: bool,
    /// Something in it can be unlocked.
    news: bool,
    /// What is spent in it.
    purse: String,
}

impl Tab {
    fn sign(self, profile: &Profile) -> Sign {
        let (walker, lobby) = (&profile.walker, &profile.lobby);
        let sign = |icon, useful| Sign { icon, useful, news: false, purse: String::new() };
        match self {
            Tab::Tree => Sign {
                news: walker.points() > 0,
                purse: format!("★\u{a0}{}", walker.points()),
                ..sign("icon.tree", walker.level() > 0 || walker.class.is_some())
            },
            Tab::Factions => sign("icon.flag", walker.class.is_some() && !profile.history.is_empty()),
            Tab::Upgrades => {
                let affordable = Id::all().any(|upgrade| walker.check(Command::Upgrade(upgrade)).is_ok());
                let useful = affordable || Id::all().any(|upgrade| walker.upgrade_level(upgrade) > 0);
                let purse = format!("¤\u{a0}{}", describe::siege::amount(walker.treasury.into()));
                Sign { news: affordable, purse, ..sign("icon.anvil", useful) }
            }
            Tab::Lobby => Sign {
                news: lobby.can_unlock_any(),
                purse: describe::lobby::sparks(lobby.sparks),
                ..sign("icon.lantern", lobby.can_unlock_any() || lobby.has_unlocked_any())
            },
            Tab::Lords => sign("icon.crown", true),
            Tab::Codex => sign("icon.recipe", true),
            Tab::History => sign("icon.hourglass", !profile.history.is_empty()),
        }
    }

    fn shown(profile: &Profile) -> Vec<(Tab, Sign)> {
        Tab::VARIANTS.iter().map(|&tab| (tab, tab.sign(profile))).filter(|(_, sign)| sign.useful).collect()
    }
}

#[derive(Default)]
pub struct HomeScreen {
    tab: Tab,
    tree: tree::TreeTab,
    factions: factions::FactionsTab,
    upgrades: upgrades::UpgradesTab,
    lobby: lobby::LobbyTab,
    lords: lords::LordsTab,
    codex: codex::CodexTab,
    history: history::HistoryTab,
}

impl HomeScreen {
    pub fn new(tab: Tab) -> HomeScreen {
        HomeScreen { tab, ..HomeScreen::default() }
    }

    /// Returns whether the player left.
    pub fn draw(&mut self, ui: &mut Ui, profile: &Profile, today: u32, actions: &mut Vec<Action>) -> bool {
        ui.name_screen("home");
        let mut area = ui.viewport.rect;
        let left = self.header(ui, area.cut_top(theme::HEADER), profile);
        let tabs = Tab::shown(profile);
        self.tab_row(ui, area.cut_bottom(theme::HEADER), &tabs);
        let page = area.inset(10.0).centered(WIDEST_PAGE, area.h);
        match self.tab {
            Tab::Lobby => self.lobby.draw(ui, area, &profile.lobby, today, actions),
            Tab::Tree => self.tree.draw(ui, area, &profile.walker, actions),
            Tab::Factions => self.factions.draw(ui, page, &profile.walker, actions),
            Tab::Upgrades => self.upgrades.draw(ui, page, &profile.walker, actions),
            Tab::Lords => self.lords.draw(ui, page, profile),
            Tab::Codex => self.codex.draw(ui, page),
            Tab::History => self.history.draw(ui, page, profile, actions),
        }
        left || ui.take_back()
    }

    fn header(&self, ui: &mut Ui, mut rect: Rect, profile: &Profile) -> bool {
        ui.fill(rect, 0.0, theme::PANEL);
        let back = Rect::square(rect.cut_left(theme::HEADER).center(), theme::MIN_CONTROL);
        let left = ui.button(back, Button::icon("back", "icon.back", tr!("home.back")));
        common::menu_button(ui, rect.cut_right(theme::HEADER));
        let purse = self.tab.sign(profile).purse;
        if !purse.is_empty() {
            ui.chip(rect.cut_right(96.0).centered(92.0, 32.0), &purse, theme::GOLD);
        }
        ui.text(rect.pad(6.0, 0.0), &word("home.tab", self.tab), Style::HEADING.color(theme::GOLD));
        left
    }

    fn tab_row(&mut self, ui: &mut Ui, rect: Rect, tabs: &[(Tab, Sign)]) {
        ui.fill(rect, 0.0, theme::PANEL);
        let row = rect.centered(80.0 * tabs.len() as f32, theme::MIN_CONTROL);
        for (rect, (tab, sign)) in row.columns(tabs.len(), 1.0).zip(tabs) {
            let button = Button::icon(format!("tab-{}", <&str>::from(tab)), sign.icon, word("home.tab", *tab));
            if marked_button(ui, rect, as_tab(button, *tab == self.tab), sign.news) {
                self.tab = *tab;
            }
        }
    }
}

/// The way in, which opens the first tab with news.
pub fn door(ui: &mut Ui, rect: Rect, profile: &Profile, actions: &mut Vec<Action>) {
    let tabs = Tab::shown(profile);
    let with_news = tabs.iter().find(|(_, sign)| sign.news).map(|&(tab, _)| tab);
    let label = tr!(if with_news.is_some() { "home.news" } else { "home.title" });
    let button = Button::new("home", tr!("home.title")).labelled(label).with_icon("icon.home").shortcut('H');
    if marked_button(ui, rect, button.color(theme::PURPLE), with_news.is_some()) {
        actions.push(Action::OpenHome(with_news.unwrap_or(tabs[0].0)));
    }
}

fn as_tab(button: Button, open: bool) -> Button {
    button.selected(open).color(if open { theme::BLUE } else { theme::SLATE })
}

/// A button with a star on its corner if it leads to news.
fn marked_button(ui: &mut Ui, rect: Rect, button: Button, news: bool) -> bool {
    let tapped = ui.button(rect, button);
    if news {
        let (center, pulse) = (Rect { w: rect.w - 6.0, y: rect.y + 5.0, ..rect }.at(1.0, 0.0), ui.sway(1.2, 0.0));
        ui.disc(center, 9.0, theme::INK);
        ui.disc(center, 7.5, theme::RED);
        ui.sprite_with("icon.star", Rect::square(center, 13.0), Look::PLAIN.scaled(1.0 + 0.15 * pulse));
    }
    tapped
}
