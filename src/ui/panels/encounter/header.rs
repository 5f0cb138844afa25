//! The two lines over a fight: where the round stands, and what the referee can do with the whole encounter.

use egui::{Align, Layout, Ui};
use lucide_icons::Icon;

use super::next_step;
use crate::campaign::{Fight, Phase, Setting, Side};
use crate::play::Action;
use crate::ui::commands::MenuItem;
use crate::ui::intent::{Intent, Scene};
use crate::ui::modals::Modal;
use crate::ui::modals::Outlook;
use crate::ui::widgets::{Input, Press, Tone, chip, heading, menu, sides, small};
use crate::units::words::{capitalised, grouped, number};

/// Whether the referee asked to add foes.
pub fn ui(ui: &mut Ui, scene: Scene<'_>, fight: &Fight) -> bool {
    let mut is_adding = false;
    let title = |ui: &mut Ui| {
        heading(
            ui,
            if fight.round == 0 { "An encounter".into() } else { format!("Round {}", fight.round) },
        );
        fight.acting().into_iter().for_each(|go| _ = chip(ui, Tone::Ember, go.title()));
    };
    sides(ui, title, |ui| is_adding = controls_ui(ui, scene, fight));
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        ui.horizontal(|ui| {
            facts_ui(ui, scene, fight);
            if fight.acting().is_some() {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    phases_ui(ui, scene, fight)
                });
            }
        });
    });
    is_adding
}

/// Laid out from the right.
fn controls_ui(ui: &mut Ui, scene: Scene<'_>, fight: &Fight) -> bool {
    let Some((label, step)) = next_step(scene.game) else { return false };
    scene.button(
        ui,
        Press::new(label).primary().hint(MenuItem::Advance.keys(ui.ctx())),
        step.clone(),
    );
    if step != Action::Next {
        scene.button(ui, Press::new("Next turn"), Action::Next);
    }
    if fight.gone > 0 {
        scene.button(ui, Press::only(Icon::ChevronLeft, "Back a turn"), Action::Back);
    }
    if step != Action::EndFight {
        scene.button(ui, Press::new("End the encounter").labelled("End"), Action::EndFight);
    }
    menu(&Press::only(Icon::Ellipsis, "More for this encounter").show(ui), |ui| {
        more_ui(ui, scene, fight)
    });
    scene.outbox.button(
        ui,
        Press::only(Icon::ChartColumn, "Forecast this fight"),
        Outlook::intent(None),
    );
    let group = Press::new("Group save")
        .icon(Icon::Flame)
        .quiet()
        .hint("A blast, a cloud or a trap that many must save against");
    scene.outbox.button(ui, group, Intent::Raise(Modal::Area(Box::default())));
    Press::new("More foes").labelled("Foes").icon(Icon::Plus).quiet().clicked(ui)
}

fn more_ui(ui: &mut Ui, scene: Scene<'_>, fight: &Fight) {
    ui.menu_button("Check morale", |ui| {
        for modifier in [0, 2, 1, -1, -2] {
            scene.menu_item(
                ui,
                if modifier == 0 { "As it stands".into() } else { format!("At {modifier:+}") },
                Action::Morale(modifier),
            );
        }
    });
    if let Some(rule) = &scene.game.rules.evasion {
        for side in Side::BOTH {
            scene.menu_item(ui, format!("Run: {}", side.words()), Action::Chase(side, 0));
            if let (Setting::Outdoors, Ok(bonus)) = (fight.setting, i8::try_from(rule.for_cover)) {
                scene.menu_item(
                    ui,
                    format!("Run into thick cover: {}", side.words()),
                    Action::Chase(side, bonus),
                );
            }
        }
    }
    ui.separator();
    let mut is_lair = fight.lair;
    for setting in Setting::ALL {
        if ui.radio(fight.setting == setting, capitalised(setting.word())).clicked() {
            scene.act(Action::Setting(setting));
        }
    }
    if ui.checkbox(&mut is_lair, "In their lair, with the hoard").changed() {
        scene.act(Action::Lair(is_lair.into()));
    }
    ui.separator();
    scene.menu_item(ui, "Pause the encounter", Action::Pause(None));
}

fn facts_ui(ui: &mut Ui, scene: Scene<'_>, fight: &Fight) {
    if let Some(typed) = Input::new("Distance", 44.0).centred().small().edited(ui, fight.distance) {
        scene.try_act(number(&typed).map(Action::Distance));
    }
    small(ui, Tone::Muted, format!("{} apart", fight.setting.unit()));
    let surprise = |side: Option<Side>| {
        format!("{} surprised", capitalised(side.map_or("nobody", Side::word)))
    };
    if fight.round <= 1 {
        menu(
            &Press::new(surprise(fight.surprised)).icon(Icon::ChevronDown).quiet().small().show(ui),
            |ui| {
                [None, Some(Side::Party), Some(Side::Foes)]
                    .into_iter()
                    .for_each(|side| scene.menu_item(ui, surprise(side), Action::Surprise(side)));
            },
        );
    }
    if !fight.reaction.is_empty() {
        small(ui, Tone::Muted, format!("Reaction: {}", fight.reaction));
    }
    if fight.lair {
        chip(ui, Tone::Muted, "lair");
    }
    if scene.game.xp_won() > 0 {
        chip(ui, Tone::Good, format!("{} XP won", grouped(scene.game.xp_won())));
    }
}

/// Laid out from the right.
fn phases_ui(ui: &mut Ui, scene: Scene<'_>, fight: &Fight) {
    ui.spacing_mut().item_spacing.x = 0.0;
    for phase in Phase::ALL.into_iter().rev() {
        scene.button(
            ui,
            Press::new(capitalised(phase.word())).chosen(fight.phase == phase).small(),
            Action::Phase(phase),
        );
    }
}
