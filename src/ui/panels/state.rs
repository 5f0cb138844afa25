//! How someone is doing, shown the same way in every panel.

use egui::{DragValue, Id, ScrollArea, Ui};
use lucide_icons::Icon;

use crate::desk::line;
use crate::dice::Dice;
use crate::play::{Action, SavingThrow, Whom};
use crate::rules::{Save, in_words};
use crate::sheet::{Combatant, Reach, Situation, Status};
use crate::ui::intent::Scene;
use crate::ui::widgets::{Input, Press, Tone, chip, explain, explained, form_menu, say};
use crate::units::words::{capitalised, counted, listed};
use crate::units::{Name, Span};

pub fn health_tone(who: Combatant<'_>) -> Tone {
    match who.hp() {
        _ if who.status() == Status::Dead => Tone::Faint,
        hp if hp * 4 <= who.max_hp() => Tone::Danger,
        hp if hp * 2 <= who.max_hp() => Tone::Warning,
        _ => Tone::Good,
    }
}

/// Each with its tone, its word and what it means.
pub fn troubles(who: Combatant<'_>) -> Vec<(Tone, String, String)> {
    let game = who.game();
    let down = who.out_of_action().map(|word| {
        let tone = if matches!(who.status(), Status::Dead | Status::Up) {
            Tone::Faint
        } else {
            Tone::Danger
        };
        let meaning = if who.hp() <= 0 && matches!(who, Combatant::Character(_)) {
            game.rules.dying.source.rule.summary.clone()
        } else {
            capitalised(word)
        };
        (tone, word.to_owned(), meaning)
    });
    let conditions = who.conditions().iter().map(|borne| {
        let level = if borne.levels() > 1 { format!(" {}", borne.levels()) } else { String::new() };
        let summary =
            game.rules.conditions.get(&borne.name).map_or("", |condition| &condition.summary);
        let left = borne
            .until
            .map(|until| format!(" {} left.", (until - game.now()).roughly()))
            .unwrap_or_default();
        let course = [("Each round", &borne.each_round), ("Then", &borne.then)]
            .map(|(when, effects)| (when, in_words(effects)));
        let course: String = course
            .iter()
            .filter(|(_, what)| !what.is_empty())
            .map(|(when, what)| format!(" {when}: {what}."))
            .collect();
        let until = borne
            .until_turn_of
            .as_ref()
            .map(|other| format!(" Until {other}'s next turn."))
            .unwrap_or_default();
        let tone = if course.is_empty() { Tone::Warning } else { Tone::Danger };
        (tone, format!("{}{level}", borne.name), format!("{summary}{left}{until}{course}"))
    });
    let ahead = match who {
        Combatant::Character(sheet) if sheet.ahead() > Span::ZERO => Some((
            Tone::Warning,
            format!("{} ahead", sheet.ahead().roughly()),
            format!("Their own date is {}.", game.date_of(&sheet)),
        )),
        _ => None,
    };
    let tracks =
        who.sheet().into_iter().flat_map(|sheet| &sheet.character.tracks).filter_map(|standing| {
            let track = game
                .rules
                .tracks
                .get(&standing.name)
                .filter(|_| !game.rules.tracks.is_dormant(&standing.name))?;
            let level = track.level(standing.steps)?;
            let causes = if standing.causes.is_empty() {
                String::new()
            } else {
                format!(" From {}.", listed(&standing.causes, "and"))
            };
            Some((
                Tone::Warning,
                level.name.as_str().to_lowercase(),
                format!("{}{causes}", level.summary),
            ))
        });
    let absent = who.sheet().filter(|sheet| sheet.absent).map(|_| {
        (
            Tone::Faint,
            "absent".into(),
            "Their player is not at the table, so they share in nothing.".into(),
        )
    });
    let busy = who
        .sheet()
        .and_then(|sheet| sheet.busy_past(game.now()))
        .map(|work| (Tone::Muted, "busy".into(), capitalised(work)));
    let hidden = who.is_hidden().then(|| {
        (
            Tone::Muted,
            "hidden".into(),
            "The players do not see it, and it attacks only when you have it do so.".into(),
        )
    });
    down.into_iter()
        .chain(hidden)
        .chain(absent)
        .chain(busy)
        .chain(tracks)
        .chain(conditions)
        .chain(ahead)
        .chain(preoccupations(who))
        .collect()
}

/// What the fight remembers of someone's spell and weapons.
fn preoccupations(who: Combatant<'_>) -> Vec<(Tone, String, String)> {
    let Some(turn) = who.turn().filter(|_| who.out_of_action().is_none()) else {
        return Vec::new();
    };
    let declared = turn.declared.iter().map(|(spell, round)| {
        (Tone::Ember, spell.to_string(), format!("Declared for round {round}."))
    });
    let loading = turn.loading.iter().map(|(weapon, rounds)| {
        (
            Tone::Muted,
            format!("loading {rounds}"),
            format!("The {weapon} needs {} of doing nothing else.", counted(*rounds, "round")),
        )
    });
    let fouled = turn
        .fouled
        .iter()
        .map(|weapon| (Tone::Muted, "fouled".into(), format!("The {weapon} has misfired.")));
    declared.chain(loading).chain(fouled).collect()
}

pub fn troubles_ui(ui: &mut Ui, who: Combatant<'_>) {
    for (tone, word, meaning) in troubles(who) {
        chip(ui, tone, word).on_hover_text(meaning);
    }
}

pub fn hp_ui(ui: &mut Ui, who: Combatant<'_>) {
    let tone = Some(health_tone(who)).filter(|tone| *tone != Tone::Good).unwrap_or(Tone::Plain);
    say(ui, tone, format!("{}/{}", who.hp(), who.max_hp()));
}

pub fn ac_ui(ui: &mut Ui, who: Combatant<'_>) {
    let ac = who.ac(Situation::at(Reach::Melee));
    explained(ui, &format!("{}'s AC, ascending", who.name()), who.game().ac_text(ac.value), || ac);
}

/// A number and Enter takes HP off, and one with a plus heals.
pub fn damage_ui(ui: &mut Ui, scene: Scene<'_>, who: &Name, input: impl FnOnce(String) -> Input) {
    let input = input(format!("Damage {who}")).hint("–").centred();
    let field = ui.scope(|ui| input.submitted(ui));
    field
        .response
        .on_hover_text("Type the damage and press Enter. With a plus, as in +1d6, it heals.");
    if let Some(typed) = field.inner {
        let action: fn(Name, Dice) -> Action =
            if typed.starts_with('+') { Action::Heal } else { Action::Damage };
        scene.try_act(
            typed.trim_start_matches(['+', '-']).parse().map(|dice| action(who.clone(), dice)),
        );
    }
}

/// The five saves, each a button that rolls it.
pub fn saves_ui(ui: &mut Ui, scene: Scene<'_>, who: Combatant<'_>, whom: &Whom, modifier: i8) {
    for save in Save::ALL {
        let press = Press::new(format!("{} saves against {save}", who.name())).labelled(format!(
            "{} {}",
            capitalised(save),
            who.save(save).value
        ));
        let throw = |magical| Action::Save(whom.clone(), SavingThrow { save, magical, modifier });
        let response = scene.button(ui, press.small(), throw(false));
        response.context_menu(|ui| scene.menu_item(ui, "Against magic, with WIS", throw(true)));
        explain(response, "Click to roll, or right-click if it is against magic", || {
            let mut number = who.save(save);
            number.parts.extend(who.save_bonus(save, false).parts);
            number
        });
    }
}

/// The conditions, each a button that ends it, and a menu that adds one.
pub fn conditions_ui(ui: &mut Ui, scene: Scene<'_>, who: Combatant<'_>) {
    let name = who.name();
    if who.status() == Status::Dying {
        scene.button(ui, Press::new("Tend the wound").small(), Action::Tend(name.clone()));
    }
    for borne in who.conditions() {
        let press = Press::new(format!("End {name}'s {}", borne.name))
            .labelled(borne.name.as_str())
            .icon(Icon::X)
            .small();
        scene.button(
            ui,
            press.hint("Click to end it"),
            Action::Cure(name.clone(), borne.name.clone()),
        );
    }
    form_menu(&Press::new("Condition").icon(Icon::Plus).small().quiet().show(ui), |ui| {
        let id = Id::unique("a condition's term");
        let mut typed: String = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
        Input::new("How long it lasts", 220.0)
            .hint("For: 3 rounds, or until Mira")
            .show(ui, &mut typed);
        let mut conditions: Vec<_> = scene.game.rules.conditions.offered().iter().collect();
        conditions.sort_by_key(|condition| condition.name.as_str());
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for condition in conditions {
                if ui
                    .button(capitalised(&condition.name))
                    .on_hover_text(&condition.summary)
                    .clicked()
                {
                    let term = line::term(&std::mem::take(&mut typed), scene.game);
                    scene.try_act(
                        term.map(|term| {
                            Action::Afflict(name.clone(), condition.name.clone(), term)
                        }),
                    );
                    ui.close();
                }
            }
        });
        ui.data_mut(|data| data.insert_temp(id, typed));
    });
}

/// A button for each deed that is open now.
pub fn deeds_ui(ui: &mut Ui, scene: Scene<'_>, who: Combatant<'_>) {
    for deed in who.open_deeds() {
        let action = Action::Deed { who: who.name().clone(), deed: deed.name.clone(), on: None };
        scene.button(ui, Press::new(capitalised(&deed.name)).hint(&deed.summary).small(), action);
    }
}

pub fn modifier_ui(ui: &mut Ui, name: &str, modifier: &mut i8) {
    ui.spacing_mut().button_padding.y = 2.0;
    let signed = DragValue::new(modifier)
        .range(-50..=50)
        .speed(0.05)
        .custom_formatter(|number, _| format!("{number:+}"));
    ui.add(signed)
        .accessible_name(name)
        .on_hover_text("A modifier for the next roll. Higher is better.");
}
