//! The Home Base: what is kept between runs, a tab for each part of it.

mod charts;
mod codex;
mod factions;
mod goals;
mod history;
mod homestead;
mod lobby;
mod lords;
mod tree;
mod upgrades;
mod walker;

pub use goals::{achievement_card, offer_next_goal, show_page};
pub use lobby::{gear_summary, lobby_button, twist_card};
pub use lords::lord_plate;
pub use walker::{homecoming, stances};

use super::{Action, common};
use crate::rules::content::Id;
use crate::rules::walker::Command;
use crate::save::Profile;
use crate::text::{describe, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Control, Look, Rect, Style, Ui, Vec2, theme, vec2};
use homestead::{Homestead, Hosts};
use strum::{IntoStaticStr, VariantArray};

/// The page's share of a wide screen, of which the homestead has the rest.
const PAGE_SHARE: f32 = 0.52;
/// The homestead's share of an upright screen on the Upgrades tab.
const YARD_SHARE: f32 = 0.47;
const WIDEST_PAGE: f32 = 560.0;
const TAB_HEIGHT: f32 = 54.0;
const TAB_GAP: f32 = 6.0;
const TAB_LABEL: Style = Style::SMALL.size(theme::MIN_TEXT).centered();

/// A new tab is a variant here, an arm in `sign` and in `HomeScreen::draw`, a file, and a name at `home.tab`.
#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Tab {
    #[default]
    Goals,
    Tree,
    Factions,
    Upgrades,
    Lobby,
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
        let (walker, lobby) = (&profile.career.walker, &profile.career.lobby);
        let sign = |icon, useful| Sign { icon, useful, news: false, purse: String::new() };
        match self {
            Tab::Goals => sign("icon.target", true),
            Tab::Tree => Sign {
                news: walker.points() > 0,
                purse: format!("★\u{a0}{}", walker.points()),
                ..sign("icon.tree", walker.level() > 0 || walker.class.is_some())
            },
            Tab::Factions => sign("icon.flag", walker.class.is_some() && !profile.career.history.is_empty()),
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
            Tab::History => sign("icon.hourglass", !profile.career.history.is_empty()),
        }
    }

    fn shown(profile: &Profile) -> Vec<(Tab, Sign)> {
        Tab::VARIANTS.iter().map(|&tab| (tab, tab.sign(profile))).filter(|(_, sign)| sign.useful).collect()
    }
}

#[derive(Default)]
pub struct HomeScreen {
    tab: Tab,
    goals: goals::GoalsTab,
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
        let (header, tab_row) = (Rect { h: theme::HEADER, ..area }, area.cut_bottom(TAB_HEIGHT));
        let shown = self.tab;
        let home = self.scenery(ui, &mut area, profile);
        let left = self.header(ui, header, area, profile);
        self.tab_row(ui, tab_row, &Tab::shown(profile));
        let page = area.pad(space::ROOMY + space::HAIR, space::GAP).centered(WIDEST_PAGE, area.h);
        match shown {
            Tab::Lobby => self.lobby.draw(ui, page, &profile.career.lobby, today, actions),
            Tab::Tree => self.tree.draw(ui, area, &profile.career.walker, actions),
            Tab::Factions => self.factions.draw(ui, page, &profile.career.walker, actions),
            Tab::Upgrades => self.upgrades.draw(ui, page, home, &profile.career.walker, actions),
            Tab::Goals => self.goals.draw(ui, page, &profile.career, today, actions),
            Tab::Lords => self.lords.draw(ui, page, profile),
            Tab::Codex => self.codex.draw(ui, page, &profile.career),
            Tab::History => self.history.draw(ui, page, profile, actions),
        }
        left || ui.take_back()
    }

    /// Draws the homestead, above the page on an upright screen and beside it on a wide one. Leaves `area` as the page.
    fn scenery(&mut self, ui: &mut Ui, area: &mut Rect, profile: &Profile) -> Homestead {
        let height = ui.viewport.rect.h;
        let rect = match (self.tab, ui.viewport.portrait) {
            (Tab::Tree, _) => area.cut_top(theme::HEADER),
            (Tab::Upgrades, true) => {
                area.cut_top((height * YARD_SHARE).max(area.w / homestead::PANORAMA + 1.0).round())
            }
            (_, true) => area.cut_top(((height - 380.0) * 0.42).min(area.w * 0.48).round()),
            (_, false) => area.cut_left((area.w * (1.0 - PAGE_SHARE)).round()),
        };
        let (home, raising) = (Homestead { rect }, self.upgrades.advance(ui));
        if self.tab == Tab::Tree {
            ui.leather(rect);
            return home;
        }
        home.draw(ui, &profile.career, if self.tab == Tab::Lobby { Hosts::Mythics } else { Hosts::Lords }, raising);
        ui.paper(*area);
        if ui.viewport.portrait {
            ui.torn_edge(rect.at(0.0, 1.0), rect.at(1.0, 1.0));
            area.cut_top(space::TIGHT);
        } else {
            ui.torn_edge(rect.at(1.0, 0.0), rect.at(1.0, 1.0));
            area.cut_top(theme::HEADER - space::TIGHT);
        }
        home
    }

    fn header(&self, ui: &mut Ui, mut rect: Rect, page: Rect, profile: &Profile) -> bool {
        let back = Rect::square(rect.cut_left(theme::HEADER).center(), theme::MIN_CONTROL);
        let left = ui.button(back, Button::icon("back", "icon.back", tr!("home.back")));
        common::menu_button(ui, rect.cut_right(theme::HEADER));
        let purse = self.tab.sign(profile).purse;
        if !purse.is_empty() {
            ui.chip(rect.cut_right(96.0).centered(92.0, 32.0), &purse, theme::GOLD);
        }
        let style = Style::HEADING.size(24.0);
        let on_page = page.x > rect.x;
        rect.cut_left((page.x + space::GAP - rect.x).max(0.0));
        ui.text(
            rect.pad(space::SNUG, 0.0),
            &word("home.tab", self.tab),
            if on_page { style } else { style.outlined() },
        );
        left
    }

    fn tab_row(&mut self, ui: &mut Ui, rect: Rect, tabs: &[(Tab, Sign)]) {
        ui.wood(rect);
        // The names fit a phone only if each tab is as wide as its own. Failing that, only the open one may have its name.
        let smallest = ui.smallest(TAB_LABEL);
        let named_width =
            |tab: Tab| (ui.text_width(&word("home.tab", tab), smallest) + TAB_GAP).max(theme::MIN_CONTROL);
        let all_fit = tabs.iter().map(|&(tab, _)| named_width(tab)).sum::<f32>() <= rect.w;
        let open_fits = named_width(self.tab) + theme::MIN_CONTROL * (tabs.len() - 1) as f32 <= rect.w;
        let least =
            |tab: Tab| if all_fit || tab == self.tab && open_fits { named_width(tab) } else { theme::MIN_CONTROL };
        let widths: Vec<f32> = tabs.iter().map(|&(tab, _)| least(tab)).collect();
        let (needed, shown): (f32, Tab) = (widths.iter().sum(), self.tab);
        let mut row = rect.centered(needed + 48.0 * tabs.len() as f32, rect.h);
        let spare = (row.w - needed) / tabs.len() as f32;
        for ((tab, sign), width) in tabs.iter().zip(widths) {
            let (rect, open, name) = (row.cut_left(width + spare), *tab == shown, word("home.tab", *tab));
            let mut inside = rect.pad(TAB_GAP / 2.0, 3.0);
            let picture = inside.cut_top(31.0).centered(52.0, 31.0);
            if open {
                ui.plaque(picture, theme::RED);
            }
            ui.sprite(sign.icon, picture.inset(2.5));
            if all_fit || open && open_fits {
                ui.text(inside, &name, if open { TAB_LABEL.color(theme::CREAM) } else { TAB_LABEL });
            }
            if sign.news {
                news_mark(ui, picture.centered(32.0, 16.0).at(1.0, 0.0));
            }
            if ui.control(Control::new(format!("tab-{}", <&str>::from(tab)), name, rect).selected(open)) {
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

/// A button with a star on its corner if it leads to news.
fn marked_button(ui: &mut Ui, rect: Rect, button: Button, news: bool) -> bool {
    let tapped = ui.button(rect, button);
    if news {
        news_mark(ui, rect.at(1.0, 0.0) + vec2(-6.0, 5.0));
    }
    tapped
}

fn news_mark(ui: &mut Ui, center: Vec2) {
    let pulse = ui.sway(1.2, 0.0);
    ui.disc(center, 9.0, theme::INK);
    ui.disc(center, 7.5, theme::RED);
    ui.sprite_with("icon.star", Rect::square(center, 13.0), Look::PLAIN.scaled(1.0 + 0.15 * pulse));
}
