//! The party's day: its six watches, its pace and food, and the buttons that spend it.

use egui::{Align2, Popup, Rect, Sense, Ui, vec2};
use lucide_icons::Icon;

use crate::campaign::{Doing, Tracking};
use crate::play::{Action, Night};
use crate::sheet::Game;
use crate::ui::intent::Scene;
use crate::ui::theme::{self, palette};
use crate::ui::widgets::{Press, Tone, columns, explain, say, sides, strong};
use crate::units::words::{capitalised, counted};
use crate::units::{Hex, Moment, Span};

/// `goal` is a destination being considered. Gives whether the party set out for it.
pub fn ui(ui: &mut Ui, scene: Scene<'_>, goal: Option<Hex>) -> bool {
    let (game, mut set_out) = (scene.game, false);
    let (plan, obstacle) = plan(game, goal);
    sides(
        ui,
        |ui| _ = strong(ui, Tone::Plain, plan),
        |ui| {
            let is_tired = game.party().watches_today(Doing::Travel)
                >= game.rules.marching.travel_watches.into();
            let march = Press::new(if is_tired { "Forced march" } else { "Travel a watch" })
                .icon(Icon::Footprints);
            let is_evening = game.party().at.is_some() && game.day_is_done();
            set_out |= scene
                .button(
                    ui,
                    march.primary_if(!is_evening && obstacle.is_none()).barred(obstacle),
                    Action::Travel(goal),
                )
                .clicked();
            let go_on = Press::new("Go on")
                .hint("Travels and camps until something happens")
                .barred(obstacle);
            set_out |= scene.button(ui, go_on, Action::TravelOn(goal)).clicked();
            let (night, icon) =
                if game.in_the_wild() { ("Camp", Icon::Tent) } else { ("Sleep", Icon::Moon) };
            scene.button(
                ui,
                Press::new(night)
                    .icon(icon)
                    .primary_if(is_evening)
                    .hint("Passes the night, until dawn"),
                Action::Sleep(Night::Here),
            );
            scene.button(ui, Press::new("Rest a day").quiet(), Action::Rest(Span::DAY));
        },
    );
    let [mut left, mut right] = columns(ui, [1.0, 1.1], 16.0);
    watches_ui(&mut left, game);
    facts_ui(&mut right, scene);
    set_out
}

/// Where the party is going, and why it cannot if so.
fn plan(game: &Game, goal: Option<Hex>) -> (String, Option<&'static str>) {
    let party = game.party();
    let Some(at) = party.at else {
        return ("The party is not on the map".into(), Some("Put the party on the map first."));
    };
    let here = capitalised(game.hexes.label(at));
    let Some(to) = goal.or(party.heading) else {
        return (here, Some("Click the hex to travel to."));
    };
    let there = game.hexes.label(to);
    match game.route(party.lost.map_or(at, |lost| lost.thinks), to) {
        None => (format!("No way on foot to {there}"), Some("There is no way there on foot.")),
        Some(route) => {
            let time = route
                .watches(game)
                .map(|watches| format!(", {}", counted(watches, "watch")))
                .unwrap_or_default();
            let obstacle = game.fight().map(|_| "End the encounter first.");
            (format!("To {there}: {}{time}", counted(route.steps.len() as u64, "hex")), obstacle)
        }
    }
}

fn watches_ui(ui: &mut Ui, game: &Game) {
    let (palette, now) = (palette(ui), game.now());
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), 52.0), Sense::hover());
    let width = (strip.width() + 4.0) / Moment::WATCHES_A_DAY as f32;
    for index in 0..Moment::WATCHES_A_DAY {
        let rect = Rect::from_min_size(
            strip.min + vec2(width * index as f32, 0.0),
            vec2(width - 4.0, strip.height()),
        );
        let start = now.dawn() + Span::WATCH * index;
        let middle = start + Span::HOUR * 2;
        let doing = game
            .party()
            .today
            .iter()
            .find(|stint| stint.from <= middle && middle < stint.until)
            .map(|stint| stint.doing);
        let is_now = now.watch() == index + 1;
        let (icon, word) = match doing {
            Some(Doing::Travel) => (Icon::Footprints, "travel".into()),
            Some(Doing::Camp) => (Icon::Tent, "camp".into()),
            Some(Doing::Rest) => (Icon::Armchair, "rest".into()),
            Some(Doing::Sleep) => (Icon::Bed, "sleep".into()),
            None => (
                if index < 3 { Icon::Sun } else { Icon::Moon },
                if is_now { now.clock() } else { start.clock() },
            ),
        };
        let (fill, ink) = match doing {
            _ if is_now => (palette.selected, palette.ember),
            Some(_) => (palette.control, palette.text),
            None => (palette.surface, palette.faint),
        };
        ui.painter().rect_filled(rect, 6, fill);
        ui.painter().text(
            rect.center() - vec2(0.0, 9.0),
            Align2::CENTER_CENTER,
            icon.unicode(),
            theme::icons(17.0),
            ink,
        );
        ui.painter().text(
            rect.center() + vec2(0.0, 13.0),
            Align2::CENTER_CENTER,
            word,
            theme::regular(12.0),
            ink,
        );
    }
}

fn facts_ui(ui: &mut Ui, scene: Scene<'_>) {
    let (game, party) = (scene.game, scene.game.party());
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| {
        let pace = game.pace();
        let part = if party.progress > 0 {
            format!(" · {} carried over", Game::in_hexes(party.progress.into()))
        } else {
            String::new()
        };
        explain(
            say(ui, Tone::Muted, format!("Hexes a watch: {}{part}", Game::in_hexes(pace.value))),
            "Clear hexes in a watch",
            || pace,
        );
        if let Some(sky) = game.sky_on(game.now().day()) {
            Popup::menu(
                &Press::new("Change the weather")
                    .labelled(capitalised(sky))
                    .icon(Icon::CloudSun)
                    .quiet()
                    .small()
                    .show(ui),
            )
            .show(|ui| {
                game.rules.weather.names().for_each(|sky| {
                    scene.menu_item(ui, capitalised(sky), Action::Weather(sky.clone()))
                });
            });
        }
    });
    ui.horizontal(|ui| {
        if game.tracks(Tracking::Food) {
            let days = game.living().map(|sheet| sheet.rations()).sum::<u64>()
                / game.living().count().max(1) as u64;
            say(
                ui,
                if days < 2 { Tone::Warning } else { Tone::Muted },
                format!("Food for {}", counted(days, "day")),
            );
        }
        if let Some(lost) = party.lost {
            let press =
                Press::new(format!("Lost: they think {}", lost.thinks)).icon(Icon::Compass).small();
            scene.button(ui, press.hint("Click to have them find their bearings"), Action::Found);
        }
    });
}
