//! One side of a fight, a row for each combatant.

use egui::{Popup, Ui};
use lucide_icons::Icon;

use crate::campaign::{Fight, Side};
use crate::play::{Action, Attack};
use crate::sheet::{Combatant, Status};
use crate::ui::intent::Scene;
use crate::ui::panels::state::{ac_ui, damage_ui, hp_ui, troubles, troubles_ui};
use crate::ui::widgets::{Heading, Press, Tone, glyph, strong, table};
use crate::units::Name;

/// Gives whoever was clicked.
pub fn ui(
    ui: &mut Ui,
    scene: Scene<'_>,
    fight: &Fight,
    side: Side,
    selected: Option<&Name>,
) -> Option<Name> {
    let members: Vec<Combatant<'_>> = scene.game.side(side).collect();
    let title = if side == Side::Party { "The party" } else { "The foes" };
    let headings = [
        Heading::rest(title),
        Heading::number("HP", 40.0),
        Heading::number("AC", 46.0),
        Heading::number("Takes", 38.0),
        Heading::text("Attacks", 146.0),
    ];
    let clicked = table(ui, title, &headings, members.len(), |index, cells| {
        let who = members[index];
        cells.select(selected == Some(who.name()));
        cells.cell(|ui| name_ui(ui, who));
        cells.cell(|ui| hp_ui(ui, who));
        cells.cell(|ui| ac_ui(ui, who));
        cells.cell(|ui| {
            if who.status() != Status::Dead {
                damage_ui(ui, scene, who.name(), 38.0);
            }
        });
        cells.cell(|ui| attack_ui(ui, scene, fight, who));
    });
    clicked.map(|index| members[index].name().clone())
}

fn name_ui(ui: &mut Ui, who: Combatant<'_>) {
    let is_out = who.out_of_action().is_some();
    if !is_out && !who.conditions().is_empty() {
        let words: Vec<String> = troubles(who)
            .into_iter()
            .map(|(_, word, meaning)| format!("{word}: {meaning}"))
            .collect();
        ui.label(glyph(Icon::TriangleAlert, 13.0).color(Tone::Warning.colour(ui)))
            .on_hover_text(words.join("\n"));
    }
    strong(ui, if is_out { Tone::Faint } else { Tone::Plain }, who.name());
}

fn attack_ui(ui: &mut Ui, scene: Scene<'_>, fight: &Fight, who: Combatant<'_>) {
    let name = who.name();
    if who.hindrance().is_some() {
        if who.status() == Status::Dying {
            scene.button(
                ui,
                Press::new(format!("Tend {name}")).labelled("Tend").small(),
                Action::Tend(name.clone()),
            );
        }
        return troubles_ui(ui, who);
    }
    let Some((target, strike)) = who.target().zip(who.routines().into_iter().flatten().next())
    else {
        return;
    };
    let press = Press::new(format!("{name} attacks")).small();
    let press = match fight.has_acted(name) {
        true => press.icon(Icon::Check).quiet(),
        false if fight.acting() == Some(who.side()) => press.icon(Icon::Sword),
        false => press.icon(Icon::Sword).quiet(),
    };
    let hint = format!(
        "Attack {} with {}: needs {}, for {}",
        target.name(),
        strike.weapon,
        strike.needs(target),
        strike.damage_text()
    );
    let attack = Attack { who: name.clone(), ..Attack::default() };
    let label = shortened(target.name(), 12);
    scene.button(ui, press.labelled(label).hint(hint), Action::Attack(attack));
    ui.add_space(-4.0);
    Popup::menu(
        &Press::only(Icon::ChevronDown, format!("Change {name}'s target")).small().show(ui),
    )
    .show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for other in scene.game.side(who.side().other()).filter(|other| other.is_target()) {
            scene.menu_item(
                ui,
                format!("{}, needs {}", other.name(), strike.needs(other)),
                Action::Target(name.clone(), other.name().clone()),
            );
        }
    });
}

/// Cuts the middle out of a long name, since its end is what tells one foe from the next.
fn shortened(name: &Name, most: usize) -> String {
    let letters: Vec<char> = name.as_str().chars().collect();
    match letters.len() > most {
        true => {
            letters[..most - 4].iter().chain(&['…']).chain(&letters[letters.len() - 2..]).collect()
        }
        false => name.to_string(),
    }
}
