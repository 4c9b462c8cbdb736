//! The paper note under the thumb: what the chosen place holds, and the buttons that act on it.

use super::{crossing, portrait, prize};
use crate::rules::content::run::Site;
use crate::rules::content::walker::Stance;
use crate::rules::run::{Command, Event, Refusal, Run, Spot};
use crate::rules::terms::{Act, BattleKind};
use crate::screens::road::party;
use crate::screens::story;
use crate::text::describe::{self, company, join, road, sight, walker};
use crate::text::{tr, word};
use crate::ui::scale::{icon, space};
use crate::ui::{Button, Column, Control, Dialog, Look, Rect, Style, Ui, theme, vec2};

/// The width of the buttons beside an upright note's text.
const BUTTONS: f32 = 128.0;
const TITLE_HEIGHT: f32 = 24.0;
/// A note with this much room for its text has a picture too.
const TALL_TEXT: f32 = 190.0;
const PORTRAIT_HEIGHT: f32 = 76.0;
/// A note with this much room to spare shows what otherwise waits behind a tap.
const REMINDER_ROOM: f32 = 100.0;
const TAPE: f32 = 40.0;
const TAPE_TILT: f32 = -0.62;
const PROSE: Style = Style::BODY.size(13.0);

/// What the player asked of the note.
pub enum Request {
    Walk,
    Read,
    Give(Command),
    PickParty(BattleKind),
}

pub fn draw(ui: &mut Ui, rect: Rect, run: &Run, chosen: Option<Spot>) -> Option<Request> {
    ui.note(rect);
    let mut text = rect.pad(space::ROOMY + space::TIGHT, space::ROOMY);
    let (stance, stance_button) = stance_button(run, chosen).unzip();
    let fighting = chosen.and_then(|spot| run.route.node(spot).site.battle());
    let party = if run.has_company() && run.has_duels() { fighting } else { None };
    // The place beside the main button goes to the stance, and the party then ends the text.
    let has_stance_button = stance_button.is_some();
    if chosen.is_some() || stance_button.is_some() {
        let [mut second, main] = cut_buttons(&mut text, ui.viewport.portrait);
        ui.button(main, walk_button(run, chosen));
        match (stance_button, party) {
            (Some(button), _) => drop(ui.button(second, button)),
            (None, Some(kind)) => drop(party::strip(ui, &mut second, run, kind)),
            (None, None) => {}
        }
    }
    if let Some(spot) = chosen.filter(|_| text.h >= TALL_TEXT) {
        portrait::draw_place(ui, text.cut_top(PORTRAIT_HEIGHT), run, spot);
        text.cut_top(space::TIGHT);
    }
    let title = title(run, chosen);
    // As a control it also keeps speech bubbles away. The party's own control may not lie within another.
    let party_in_the_text = if has_stance_button { party } else { None };
    let mut heading = Rect { h: TITLE_HEIGHT, ..text };
    if party_in_the_text.is_none() {
        ui.sprite("icon.info", heading.cut_right(icon::SMALL));
        ui.control(Control::new("note", tr!("map.read", title = title), text));
    }
    ui.text(heading, &title, Style::NAME);
    text.cut_top(TITLE_HEIGHT);
    // Each place has a list of its own, so that it opens at its top.
    let list = chosen.map_or("overview".to_owned(), |(row, index)| format!("sight-{row}-{index}"));
    ui.scroll(&list, text.pad(0.0, space::HAIR), |ui, column| {
        write(ui, column, run, chosen);
        if chosen.is_none() && column.room() >= REMINDER_ROOM {
            reminders(ui, column, run);
        }
        if let Some(kind) = party_in_the_text {
            party::strip(ui, &mut column.take(theme::MIN_CONTROL), run, kind);
        }
    });
    let tape = Rect::square(rect.at(0.0, 0.0) + vec2(space::GAP, space::TIGHT), TAPE);
    ui.sprite_with("journal.tape", tape, Look { angle: TAPE_TILT, ..Look::PLAIN });
    if ui.tapped("go") {
        Some(Request::Walk)
    } else if ui.tapped("note") {
        Some(Request::Read)
    } else if ui.tapped("stance") {
        stance.map(Request::Give)
    } else if ui.tapped("party") {
        party.map(Request::PickParty)
    } else {
        None
    }
}

/// The whole of a note that is too long for its slip. Returns whether it was closed.
pub fn read(ui: &mut Ui, run: &Run, chosen: Option<Spot>) -> bool {
    Dialog::new("note", title(run, chosen)).show(ui, |ui, column| {
        if let Some(spot) = chosen {
            portrait::draw_place(ui, column.take(portrait::height(ui)), run, spot);
        }
        write(ui, column, run, chosen);
        if chosen.is_none() {
            reminders(ui, column, run);
        }
    })
}

fn title(run: &Run, chosen: Option<Spot>) -> String {
    match chosen {
        Some(spot) => sight::title(run, spot),
        None => road::progress(run.setup.mode, run.route.act, run.route.region),
    }
}

fn write(ui: &mut Ui, column: &mut Column, run: &Run, chosen: Option<Spot>) {
    let Some(spot) = chosen else { return overview(ui, column, run) };
    let site = run.route.node(spot).site;
    let fighting = site.battle();
    let warning = fighting.and_then(|kind| company::unarmed(party::fighters(run, kind))).unwrap_or_default();
    let [headline, details] = sight::of(run, spot);
    let urgent = join([warning, headline], "\n");
    if !urgent.is_empty() {
        column.text(ui, &urgent, PROSE.bold().color(theme::BAD));
    }
    if fighting.is_some() && !run.route.is_closed(site) {
        prize::draw(ui, column, run, site);
    }
    column.text(ui, &details, PROSE);
}

/// The lesser button and the main one: beside the text of a wide note, or under that of a narrow one.
fn cut_buttons(text: &mut Rect, is_wide: bool) -> [Rect; 2] {
    if is_wide {
        let mut buttons = text.cut_right(BUTTONS);
        text.cut_right(space::ROOMY);
        let main = buttons.cut_bottom(theme::BUTTON_HEIGHT);
        buttons.cut_bottom(space::TIGHT);
        [buttons.cut_bottom(theme::MIN_CONTROL), main]
    } else {
        let row = text.cut_bottom(theme::MIN_CONTROL);
        text.cut_bottom(space::TIGHT);
        row.split([1.0, 1.0], space::SNUG)
    }
}

fn walk_button(run: &Run, chosen: Option<Spot>) -> Button {
    let mut caption = tr!("map.go");
    let reason = match chosen {
        Some((row, index)) if row == run.route.path.len() => {
            if run.would_slip_to(index) {
                caption = tr!("map.slip", n = run.stance().uses_left());
            }
            run.check(&Command::Travel(index)).err().map(road::refusal)
        }
        Some(_) => Some(tr!("map.ahead")),
        None => Some(tr!("map.hint")),
    };
    Button::new("go", caption).color(theme::RED).refused(reason).shortcut('G')
}

/// What the stance can do about the chosen place, or about the map as a whole.
fn stance_button(run: &Run, chosen: Option<Spot>) -> Option<(Command, Button)> {
    let stance = run.loadout.stance?;
    let rewriting = &run.route.rewriting;
    let is_at_the_ashes = chosen.is_some() && chosen == run.route.burnt_bridge();
    let can_sell = run.check(&Command::SellRewrite).is_ok() && (chosen.is_none() || chosen == rewriting.last);
    let (command, caption) = match stance {
        Stance::Record | Stance::Accept | Stance::Price if is_at_the_ashes => {
            let price = road::gold(run.stance().bridge_price());
            (Command::MendBridge, tr!(format!("map.mend.{}", <&str>::from(stance)), price = price))
        }
        Stance::Record => {
            let draft = run.route.draft_at(chosen?)?;
            let other = (draft.chosen + 1) % draft.sites.len();
            (Command::Draft(other), tr!("map.draft", site = road::site(run, draft.sites[other])))
        }
        Stance::Resist => (Command::Seal(chosen?), tr!("map.seal", n = run.stance().uses_left())),
        Stance::Price if can_sell => {
            (Command::SellRewrite, tr!("map.sell", price = road::gold(run.stance().rewrite_sale())))
        }
        Stance::Price => {
            (Command::BuyRewrite(chosen?), tr!("map.buy", price = road::gold(run.stance().rewrite_price())))
        }
        Stance::Accept | Stance::Slip => return None,
    };
    let reason = match run.check(&command) {
        Ok(()) => None,
        Err(Refusal::TooPoor) => Some(road::refusal(Refusal::TooPoor)),
        Err(_) => return None,
    };
    Some((command, Button::new("stance", caption).color(theme::PURPLE).shortcut('S').refused(reason)))
}

fn overview(ui: &mut Ui, column: &mut Column, run: &Run) {
    let route = &run.route;
    let is_before_the_boss = matches!(route.map.get(route.path.len()).map(|row| row[0].site), Some(Site::Boss(_)));
    let news = match (route.burnt_bridge(), route.rewriting.last) {
        (Some(_), _) if crossing::can_draw(run) => {
            format!("{} {}", road::event(run, &Event::BridgeBurnt), tr!("map.draw_across"))
        }
        (Some(_), _) => road::event(run, &Event::BridgeBurnt),
        (None, _) if let Some(draft) = &route.rewriting.draft => {
            let [was, now] = [route.node(draft.spot).site, draft.sites[draft.chosen]].map(|site| road::site(run, site));
            tr!("map.next_rewrite", was = was, now = now)
        }
        (None, Some(spot)) => road::event(run, &Event::Rewrote(spot)),
        (None, None) if is_before_the_boss => String::new(),
        (None, None) => tr!("map.rule"),
    };
    let is_first_act = route.act == Act::Act1;
    let is_new_hunt = is_first_act && route.path.len() <= 1 && route.powers.0.iter().any(|power| power.node.is_some());
    let hint = if is_first_act || news.is_empty() { tr!("map.hint") } else { String::new() };
    let aim = if is_new_hunt { tr!("map.aim") } else { String::new() };
    let help = join([hint, aim, news], " ");
    // A small note has room for only one of them, and a player who is past the first act knows what to do.
    let is_journal_first = !is_first_act && route.path.is_empty();
    if is_journal_first {
        story::tell(ui, column, run);
    }
    if !is_journal_first || column.room() >= REMINDER_ROOM {
        column.remark(ui, "pencil.plain", &help, PROSE);
    }
    if !is_journal_first && column.room() >= REMINDER_ROOM {
        story::tell(ui, column, run);
    }
}

/// What stays true from step to step.
fn reminders(ui: &mut Ui, column: &mut Column, run: &Run) {
    if !run.holdings.is_empty() {
        let names = join(run.holdings.iter().copied().map(describe::holding), ", ");
        column.remark(ui, "icon.flag", &tr!("map.holdings", names = names), PROSE);
    }
    if let Some(stance) = run.loadout.stance {
        let left = match stance {
            Stance::Record => String::new(),
            _ => tr!("map.uses_left", n = run.stance().uses_left()),
        };
        let rule = join([walker::stance(stance, Some(run)), left], " ");
        let sprite = format!("stance.{}", <&str>::from(stance));
        column.remark(ui, &sprite, &format!("{}: {rule}", word("stance", stance)), PROSE);
    }
}
