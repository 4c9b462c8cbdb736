//! The Home Base: what is kept between runs, a tab for each part of it.

mod lobby;

pub use lobby::{gear_summary, lobby_button, twist_card};

use super::{Action, common};
use crate::save::Profile;
use crate::text::{describe, tr, word};
use crate::ui::{Button, Look, Rect, Style, Ui, theme};
use strum::{IntoStaticStr, VariantArray};

/// A new tab is a variant here, an arm in `sign` and in `HomeScreen::draw`, a file, and a name at `home.tab`.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Tab {
    Lobby,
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
        match self {
            Tab::Lobby => Sign {
                icon: "icon.lantern",
                useful: true,
                news: profile.lobby.can_unlock_any(),
                purse: describe::lobby::sparks(profile.lobby.sparks),
            },
        }
    }

    fn shown(profile: &Profile) -> Vec<(Tab, Sign)> {
        Tab::VARIANTS.iter().map(|&tab| (tab, tab.sign(profile))).filter(|(_, sign)| sign.useful).collect()
    }
}

pub struct HomeScreen {
    tab: Tab,
    lobby: lobby::LobbyTab,
}

impl HomeScreen {
    pub fn new(tab: Tab) -> HomeScreen {
        HomeScreen { tab, lobby: lobby::LobbyTab::default() }
    }

    /// Returns whether the player left.
    pub fn draw(&mut self, ui: &mut Ui, profile: &Profile, today: u32, actions: &mut Vec<Action>) -> bool {
        ui.name_screen("home");
        let mut area = ui.viewport.rect;
        let left = self.header(ui, area.cut_top(theme::HEADER), profile);
        let tabs = Tab::shown(profile);
        if tabs.len() > 1 {
            self.tab_row(ui, area.cut_bottom(theme::HEADER), &tabs);
        }
        match self.tab {
            Tab::Lobby => self.lobby.draw(ui, area, &profile.lobby, today, actions),
        }
        left || ui.take_back()
    }

    fn header(&self, ui: &mut Ui, mut rect: Rect, profile: &Profile) -> bool {
        ui.fill(rect, 0.0, theme::PANEL);
        let back = Rect::square(rect.cut_left(theme::HEADER).center(), theme::MIN_CONTROL);
        let left = ui.button(back, Button::icon("back", "icon.back", tr!("home.back")));
        common::menu_button(ui, rect.cut_right(theme::HEADER));
        ui.chip(rect.cut_right(96.0).centered(92.0, 32.0), &self.tab.sign(profile).purse, theme::GOLD);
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
    let with_news = Tab::shown(profile).into_iter().find(|(_, sign)| sign.news).map(|(tab, _)| tab);
    let label = tr!(if with_news.is_some() { "home.news" } else { "home.title" });
    let button = Button::new("home", tr!("home.title")).labelled(label).with_icon("icon.lantern").shortcut('H');
    if marked_button(ui, rect, button.color(theme::PURPLE), with_news.is_some()) {
        actions.push(Action::OpenHome(with_news.unwrap_or(Tab::Lobby)));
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
