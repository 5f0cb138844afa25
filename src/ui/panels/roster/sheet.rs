//! One character's sheet, where every value can be typed over.

use egui::{ComboBox, Ui};
use lucide_icons::Icon;

use super::Figure;
use crate::play::{Action, Field};
use crate::rules::{Ability, Element};
use crate::sheet::{Reach, Sheet};
use crate::ui::intent::Scene;
use crate::ui::panels::state::{conditions_ui, damage_ui, saves_ui};
use crate::ui::widgets::{
    Input, Press, Tone, caption_ui, columns, explained, row, say, scroll, section, small,
};
use crate::units::Name;
use crate::units::words::{capitalised, listed};

pub fn ui(ui: &mut Ui, scene: Scene<'_>, sheet: Sheet<'_>) {
    let [mut left, mut right] = columns(ui, [1.25, 1.0], 24.0);
    scroll(&mut left, "figures", |ui| figures_ui(ui, scene, sheet));
    scroll(&mut right, "particulars", |ui| particulars_ui(ui, scene, sheet));
}

fn set(sheet: Sheet<'_>, field: Field) -> Action {
    Action::Set(sheet.name.clone(), vec![field])
}

fn figure_ui(ui: &mut Ui, scene: Scene<'_>, sheet: Sheet<'_>, figure: Figure, width: f32) {
    let caption = match figure {
        Figure::Score(ability) if sheet.modifier(ability) != 0 => {
            format!("{ability} {:+}", sheet.modifier(ability))
        }
        _ if figure.is_overridden(sheet) => format!("{} (set)", figure.caption()),
        _ => figure.caption().into(),
    };
    let input = Input::new(format!("{}'s {}", sheet.name, figure.caption()), width).centred();
    let field = ui.scope(|ui| caption_ui(ui, &caption, |ui| input.edited(ui, figure.of(sheet))));
    if figure.is_overridden(sheet) {
        field.response.on_hover_text("Empty it to give it back to the rules.");
    }
    if let Some(typed) = field.inner {
        scene.try_act(figure.read(&typed, scene.game).map(|field| set(sheet, field)));
    }
}

fn figures_ui(ui: &mut Ui, scene: Scene<'_>, sheet: Sheet<'_>) {
    let width = ((ui.available_width() - 5.0 * 8.0) / 6.0).floor().clamp(40.0, 96.0);
    row(ui, |ui| {
        Ability::ALL
            .into_iter()
            .for_each(|ability| figure_ui(ui, scene, sheet, Figure::Score(ability), width))
    });
    row(ui, |ui| {
        for figure in [Figure::Hp, Figure::MaxHp, Figure::Ac, Figure::AttackBonus, Figure::Speed] {
            figure_ui(ui, scene, sheet, figure, width);
        }
        caption_ui(ui, "Damage", |ui| damage_ui(ui, scene, &sheet.name, width));
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        saves_ui(ui, scene, sheet.as_combatant());
    });
    ui.horizontal_wrapped(|ui| conditions_ui(ui, scene, sheet.as_combatant()));
    ui.spacing_mut().interact_size.y = 18.0;
    ui.spacing_mut().item_spacing.y = 4.0;
    section(ui, "Attacks");
    let strikes = sheet.strikes();
    for strike in strikes.iter().take(strikes.len().saturating_sub(1).max(1)) {
        ui.horizontal(|ui| {
            let how = if strike.reach == Reach::Missile { ", at range" } else { "" };
            say(
                ui,
                Tone::Muted,
                format!(
                    "{}{how}{}",
                    capitalised(&strike.weapon),
                    if strike.slow { ", slow" } else { "" }
                ),
            );
            explained(ui, "To hit", format!("{:+} to hit", strike.bonus.value), || {
                strike.bonus.clone()
            });
            explained(ui, "Added to damage", format!("{} damage", strike.damage_text()), || {
                strike.damage.clone()
            });
        });
    }
}

fn particulars_ui(ui: &mut Ui, scene: Scene<'_>, sheet: Sheet<'_>) {
    let (name, game) = (&sheet.name, scene.game);
    let third = ((ui.available_width() - 16.0) / 3.0).floor().max(40.0);
    row(ui, |ui| {
        figure_ui(ui, scene, sheet, Figure::Level, third * 0.5);
        figure_ui(ui, scene, sheet, Figure::Xp, third * 0.8);
        figure_ui(ui, scene, sheet, Figure::Coins, third * 1.7);
    });
    row(ui, |ui| {
        let typed = caption_ui(ui, "Name", |ui| {
            Input::new(format!("{name}'s name"), third).edited(ui, name)
        });
        typed.into_iter().for_each(|typed| scene.act(set(sheet, Field::Name(typed.into()))));
        let typed = caption_ui(ui, "Player", |ui| {
            Input::new(format!("{name}'s player"), third).edited(ui, &sheet.player)
        });
        typed.into_iter().for_each(|typed| scene.act(set(sheet, Field::Player(typed))));
        let class = picker_ui(ui, "Class", third, &sheet.class.name, game.rules.classes.names());
        class.into_iter().for_each(|class| scene.act(set(sheet, Field::Class(class))));
    });
    let notes = Input::new(format!("{name}'s notes"), ui.available_width())
        .hint("Notes")
        .lines(2)
        .edited(ui, &sheet.notes);
    notes.into_iter().for_each(|notes| scene.act(set(sheet, Field::Notes(notes))));
    if game.all_parties().len() > 1 {
        let party = picker_ui(
            ui,
            "Party",
            2.0 * third,
            &game.party_of(&sheet).name,
            game.all_parties().iter().map(|party| &party.name),
        );
        party.into_iter().for_each(|party| scene.act(set(sheet, Field::Party(party))));
    }
    ui.horizontal(|ui| {
        if ui
            .checkbox(&mut { sheet.retainer }, "Retainer")
            .on_hover_text("Takes a part share of treasure and XP")
            .changed()
        {
            scene.act(set(sheet, Field::Retainer((!sheet.retainer).into())));
        }
        let remove = Press::new(format!("Remove {name}"))
            .labelled("Remove")
            .icon(Icon::Trash2)
            .quiet()
            .small();
        scene.button(
            ui,
            remove.hint("Takes them out of the campaign. Undo brings them back."),
            Action::Remove(name.clone()),
        );
    });
    ui.spacing_mut().item_spacing.y = 4.0;
    if !sheet.spell_slots().is_empty() {
        let slots = (1..)
            .zip(sheet.spell_slots())
            .map(|(level, count)| format!("{count} of level {level}"));
        small(ui, Tone::Muted, format!("Spells a day: {}.", listed(slots, "and")));
    }
    for attached in sheet.as_combatant().elements() {
        if let Element::Reminder(text) = attached.element {
            small(ui, Tone::Muted, text);
        }
    }
    small(ui, Tone::Muted, format!("Speaks {}.", listed(&sheet.class.languages, "and")));
}

/// Gives the name newly chosen.
fn picker_ui<'a>(
    ui: &mut Ui,
    caption: &str,
    width: f32,
    current: &Name,
    names: impl Iterator<Item = &'a Name>,
) -> Option<Name> {
    let mut picked = None;
    caption_ui(ui, caption, |ui| {
        let picker = ComboBox::from_id_salt(caption)
            .width(width)
            .truncate()
            .selected_text(current.as_str())
            .show_ui(ui, |ui| {
                for name in names {
                    if ui.selectable_label(name == current, name.as_str()).clicked()
                        && name != current
                    {
                        picked = Some(name.clone());
                    }
                }
            });
        picker.response.accessible_name(caption);
    });
    picked
}
