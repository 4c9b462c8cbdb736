//! The map screen: the chart, and a panel about the chosen place.

use super::chart::{Chart, REWRITE_SECONDS};
use super::{frame, party};
use crate::rules::content::run::{RUN, Site};
use crate::rules::content::walker::Stance;
use crate::rules::run::{Command, Event, Run, Spot};
use crate::rules::siege::chief;
use crate::rules::terms::BattleKind;
use crate::screens::story;
use crate::text::describe::{charm, company, duel, join, road, sentences, walker};
use crate::text::{name, tr, word};
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Column, Playback, Style, Ui, theme};

const WALK_SECONDS: f32 = 0.55;

#[derive(Default)]
pub struct MapScreen {
    /// The node that has had its first tap.
    chosen: Option<Spot>,
    /// The step whose rewrite has been shown.
    shown_step: Option<usize>,
    /// The node that is being rewritten on screen, and for how long it has been.
    rewriting: Option<(Spot, f32)>,
    picking: Option<BattleKind>,
    /// The node that the traveller is walking to. The command is given on arrival.
    walk: Playback<usize>,
}

fn siege_vision(run: &Run, site: Site) -> String {
    let chief = chief(run.route.region, run.route.rank_at(site));
    let boss = if matches!(site, Site::Boss(_)) { name(run.route.boss) } else { name(chief) };
    let parts = [
        Some(tr!(
            "map.siege_vision",
            raiders = join(run.route.region.raiders.iter().map(|&kind| name(kind)), ", "),
            boss = boss
        )),
        Some(tr!("site_help.siege", waves = RUN.journey_waves, hp = RUN.lost_siege_hp)),
    ];
    join(parts.into_iter().flatten(), " ")
}

fn about(run: &Run, (row, index): Spot) -> String {
    let node = &run.route.map[row][index];
    let what = match (node.vision, node.site.battle()) {
        (Some(vision), _) => {
            let seen = tr!("map.vision", goal = word("goal", vision.goal), class = name(vision.mainstay));
            sentences([seen].into_iter().chain(vision.fog.then(|| tr!("map.fog"))))
        }
        (None, Some(BattleKind::Siege)) => {
            join([siege_vision(run, node.site), tr!("charm.prize"), charm::making_way(run.outgoing_charm())], " ")
        }
        (None, Some(kind)) => node.foes.map_or_else(|| word("site_help", kind), |group| duel::vision(&group.foes)),
        (None, None) => word("site_help", node.site),
    };
    let draft = run.route.rewriting.draft.as_ref().filter(|draft| draft.spot == (row, index));
    let in_parts =
        matches!(node.site, Site::Boss(_)) && run.route.next_act(run.setup).is_none() && run.route.map[row].len() > 1;
    let parts = [
        draft.map(|draft| tr!("map.drafted", site = road::site(run, draft.sites[draft.chosen]))),
        in_parts.then(|| tr!("map.final")),
        Some(what),
        node.site
            .battle()
            .map(|_| tr!("map.prize", gold = road::gold(run.prize(node.site)), n = node.site.loot_picks())),
        node.seal.map(|gold| tr!("map.sealed", gold = road::gold(gold))),
        node.was.map(|was| tr!("map.was", was = road::site(run, was))),
    ];
    join(parts.into_iter().flatten(), " ")
}

/// What the stance can do about the chosen node, or about the map as a whole.
fn stance_button(run: &Run, chosen: Option<Spot>) -> Option<(Command, Button)> {
    let stance = run.loadout.stance?;
    let (command, caption) = match stance {
        Stance::Record => {
            let draft = run
                .route
                .rewriting
                .draft
                .as_ref()
                .filter(|draft| draft.sites.len() > 1 && chosen == Some(draft.spot))?;
            let other = (draft.chosen + 1) % draft.sites.len();
            (Command::Draft(other), tr!("map.draft", site = road::site(run, draft.sites[other])))
        }
        Stance::Resist => (Command::Seal(chosen?), tr!("map.seal", n = run.stance().uses_left())),
        Stance::Price
            if run.check(&Command::SellRewrite).is_ok()
                && chosen.is_none_or(|spot| run.route.rewriting.last == Some(spot)) =>
        {
            (Command::SellRewrite, tr!("map.sell", price = road::gold(run.stance().rewrite_sale())))
        }
        Stance::Price => {
            (Command::BuyRewrite(chosen?), tr!("map.buy", price = road::gold(run.stance().rewrite_price())))
        }
        Stance::Accept | Stance::Slip => return None,
    };
    let button = Button::new("stance", caption).color(theme::PURPLE).shortcut('S');
    Some((command, button.refused(run.check(&command).err().map(road::refusal))))
}

fn overview(ui: &mut Ui, column: &mut Column, run: &Run) {
    story::tell(ui, column, run);
    let rewrite =
        run.route.rewriting.last.map_or_else(|| tr!("map.rule"), |spot| road::event(run, &Event::Rewrote(spot)));
    column.text(ui, &join([rewrite, tr!("map.hint")], " "), Style::BODY.size(14.0));
    if let Some(stance) = run.loadout.stance {
        let left = (stance != Stance::Record).then(|| tr!("map.uses_left", n = run.stance().uses_left()));
        let rule = join([walker::stance(stance, Some(run))].into_iter().chain(left), " ");
        column.text(ui, &format!("{}: {rule}", word("stance", stance)), Style::SMALL);
    }
}

impl MapScreen {
    pub fn show_rewrite(&mut self, spot: Spot) {
        self.rewriting = Some((spot, 0.0));
    }

    fn advance(&mut self, ui: &mut Ui, run: &Run) {
        if self.shown_step.replace(run.route.path.len()) != Some(run.route.path.len()) {
            (self.chosen, self.rewriting) = (None, run.route.rewriting.last.map(|spot| (spot, 0.0)));
            run.route.rewriting.last.into_iter().for_each(|spot| ui.announce(road::event(run, &Event::Rewrote(spot))));
        }
        self.chosen.take_if(|&mut (row, index)| run.route.map.get(row).is_none_or(|nodes| index >= nodes.len()));
        if let Some((_, seconds)) = &mut self.rewriting {
            *seconds += ui.seconds * ui.pace;
            ui.keep_animating();
        }
        self.rewriting.take_if(|rewriting| rewriting.1 >= REWRITE_SECONDS);
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, commands: &mut Vec<Command>) {
        self.advance(ui, run);
        let arrived = self.walk.advance(ui).pop();
        if let Some(index) = arrived {
            commands.push(Command::Travel(index));
            ui.set_busy();
        }
        let walk = self.walk.current().map(|(&to, share)| (to, share)).or(arrived.map(|to| (to, 1.0)));
        let (mut land, portrait) = (ui.viewport.rect, ui.viewport.portrait);
        let height = (land.h * 0.27).clamp(172.0, 226.0) + 100.0 * (ui.text_scale - 1.0);
        let panel = if portrait { land.cut_bottom(height) } else { land.cut_right(290.0) };
        let mut area = land;
        let header = area.cut_top(theme::HEADER);
        let rewriting = self.rewriting.map(|(spot, seconds)| (spot, seconds / REWRITE_SECONDS));
        let tapped = Chart::new(run, area, portrait, rewriting).draw(ui, land, self.chosen, walk);
        frame::header(ui, header, run);

        let (chosen, mut panel) = (self.chosen, panel.inset(10.0));
        let site = chosen.map(|(row, index)| run.route.map[row][index].site);
        let battle = site.and_then(Site::battle);
        let way =
            chosen.filter(|&(row, index)| row == run.route.path.len() && run.check(&Command::Travel(index)).is_ok());
        let caption = match way {
            Some((_, index)) if run.would_slip_to(index) => tr!("map.slip", n = run.stance().uses_left()),
            _ => tr!(if battle.is_some() { "map.fight" } else { "map.go" }),
        };
        let reason = way.is_none().then(|| tr!(if site.is_some() { "map.ahead" } else { "map.hint" }));
        let go = Button::new("go", caption).color(if battle.is_some() { theme::RED } else { theme::GREEN });
        let (stance, button) = stance_button(run, chosen).unzip();
        ui.button_row(
            panel.cut_bottom(theme::BUTTON_HEIGHT),
            button.into_iter().chain([go.refused(reason).shortcut('G')]).collect(),
        );
        panel.cut_bottom(GAP);

        let mut title = panel.cut_top(theme::MIN_CONTROL);
        if let Some(kind) = battle.filter(|_| run.has_company() && run.has_duels()) {
            self.picking = party::strip(ui, &mut title, run, kind).then_some(kind).or(self.picking);
        }
        let place = || tr!("title.progress", act = word("act", run.route.act), region = name(run.route.region));
        ui.text(
            title,
            &site.map_or_else(place, |site| road::site(run, site)),
            Style::HEADING.size(18.0).color(theme::GOLD),
        );
        ui.scroll("node", panel, |ui, column| match chosen {
            Some(spot) => {
                if let Some(warning) = battle.and_then(|kind| company::unarmed(party::fighters(run, kind))) {
                    column.text(ui, &warning, Style::BODY.size(14.0).bold().color(theme::BAD));
                }
                column.text(ui, &about(run, spot), Style::BODY.size(14.0));
            }
            None => overview(ui, column, run),
        });
        let confirmed = ui.tapped("go") || tapped.is_some() && tapped == chosen;
        if let Some((_, index)) = way.filter(|_| confirmed) {
            self.walk.push(index, ui.lively(WALK_SECONDS));
            ui.set_busy();
        }
        commands.extend(stance.filter(|_| ui.tapped("stance")));
        self.chosen = tapped.or(chosen.filter(|_| ui.tapped_nothing().is_none_or(|at| !land.contains(at))));
        self.picking.take_if(|&mut kind| party::dialog(ui, run, kind, commands));
    }
}
