//! The rules in force: packs to switch, single rules to borrow, and the table's habits.

use egui::{Checkbox, RichText, Ui};

use crate::campaign::{Tracking, TypedDice};
use crate::play::Action;
use crate::rules::{Listed, Pack};
use crate::ui::intent::Scene;
use crate::ui::theme;
use crate::ui::widgets::{
    Input, Tone, caption_ui, card, chip, columns, heading, say, scroll, section, sides, small, tabs,
};
use crate::units::words::capitalised;

#[derive(Default)]
pub struct Rules {
    search: String,
}

impl Rules {
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>) {
        sides(
            ui,
            |ui| _ = heading(ui, "Rules"),
            |ui| {
                _ = Input::new("Search the rules", 240.0)
                    .hint("Search the rules")
                    .show(ui, &mut self.search)
            },
        );
        let [mut left, mut right] = columns(ui, [1.0, 1.9], 16.0);
        scroll(&mut left, "packs", |ui| table_ui(ui, scene));
        let (library, wanted) = (&scene.game.rules.library, self.search.trim().to_lowercase());
        let is_found = |listed: &Listed| {
            format!("{} {} {}", listed.id, listed.rule.title, listed.rule.summary)
                .to_lowercase()
                .contains(&wanted)
        };
        scroll(&mut right, "rules", |ui| {
            let (base, house): (Vec<&Pack>, Vec<&Pack>) =
                library.packs().iter().partition(|pack| pack.base);
            for pack in house.into_iter().chain(base) {
                let found: Vec<_> =
                    library.rules_of(&pack.name).filter(|listed| is_found(listed)).collect();
                if !found.is_empty() {
                    section(ui, &pack.title);
                }
                if !found.is_empty() && !pack.credit.is_empty() {
                    ui.add_space(-6.0);
                    small(ui, Tone::Faint, format!("Unofficial, after “{}”", pack.credit));
                }
                found.into_iter().for_each(|listed| card(ui, |ui| rule_ui(ui, scene, listed)));
            }
        });
    }
}

/// A pack's tick box and summary, and whether it was clicked.
pub fn pack_ui(ui: &mut Ui, pack: &Pack, mut is_on: bool) -> bool {
    let entry = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 22.0;
        let was_clicked = ui
            .checkbox(&mut is_on, RichText::new(&pack.title).font(theme::semibold(14.0)))
            .changed();
        ui.horizontal_top(|ui| {
            ui.add_space(24.0);
            ui.vertical(|ui| small(ui, Tone::Muted, &pack.summary));
        });
        was_clicked
    });
    entry.inner
}

fn table_ui(ui: &mut Ui, scene: Scene<'_>) {
    let game = scene.game;
    let input = Input::new("The campaign's name", ui.available_width());
    caption_ui(ui, "Campaign", |ui| input.edited(ui, &game.name))
        .into_iter()
        .for_each(|name| scene.act(Action::Title(name)));
    section(ui, "Packs")
        .on_hover_text("Where two rules settle the same thing, the one switched on last wins.");
    for pack in game.rules.library.packs().iter().filter(|pack| !pack.base) {
        let is_on = game.campaign.rules.contains(&pack.name);
        if pack_ui(ui, pack, is_on) {
            scene.act(Action::Rule(pack.name.clone(), (!is_on).into()));
        }
    }
    section(ui, "Ask for real dice from");
    ui.horizontal(|ui| {
        let mut whose = game.typed_dice;
        tabs(
            ui,
            &mut whose,
            &[
                (TypedDice::Nobody, "Nobody"),
                (TypedDice::Players, "Players"),
                (TypedDice::Everyone, "Everyone"),
            ],
        );
        if whose != game.typed_dice {
            scene.act(Action::Typed(whose));
        }
    });
    section(ui, "Keep track of");
    ui.horizontal(|ui| {
        for tracking in Tracking::ALL {
            if ui.checkbox(&mut game.tracks(tracking), capitalised(tracking.word())).changed() {
                scene.act(Action::Track(tracking, (!game.tracks(tracking)).into()));
            }
        }
    });
}

fn rule_ui(ui: &mut Ui, scene: Scene<'_>, listed: &Listed) {
    let (rules, rule, id) = (&scene.game.rules, &listed.rule, &listed.id);
    let mut is_on = rules.is_on(id);
    ui.spacing_mut().item_spacing.y = 4.0;
    let title = |ui: &mut Ui| {
        let tick =
            Checkbox::new(&mut is_on, RichText::new(&rule.title).font(theme::semibold(14.0)));
        if ui.add(tick).on_hover_text(format!("In a campaign file, this is \"{id}\"")).changed() {
            scene.act(Action::Rule(id.clone(), is_on.into()));
        }
    };
    sides(ui, title, |ui| {
        chip(ui, Tone::Faint, rule.handling);
        chip(ui, Tone::Faint, rule.area);
    });
    say(ui, Tone::Muted, &rule.summary);
    for (question, winner) in rules.displaced(listed) {
        small(
            ui,
            Tone::Warning,
            format!("For {question}, this gives way to {}.", winner.citation()),
        );
    }
    if !rule.rulings.is_empty() {
        small(ui, Tone::Faint, format!("Our rulings: {}", rule.rulings.join(" ")));
    }
}
