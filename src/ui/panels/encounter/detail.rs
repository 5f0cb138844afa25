//! Everything that the selected combatant can do.

use egui::{Popup, Ui};
use lucide_icons::Icon;

use super::bestiary::notes_ui;
use crate::campaign::Fate;
use crate::play::{Action, Attack, Whom};
use crate::rules::{Kind, Turns};
use crate::sheet::{Combatant, FoeSheet, Reach, Sheet, Status, Strike};
use crate::ui::intent::Scene;
use crate::ui::panels::roster::castings_ui;
use crate::ui::panels::state::{conditions_ui, modifier_ui, saves_ui};
use crate::ui::widgets::{Press, Tone, explain, say, scroll, sides, small, strong};
use crate::units::words::capitalised;

pub fn ui(ui: &mut Ui, scene: Scene<'_>, who: Combatant<'_>, modifier: &mut i8) {
    let title = |ui: &mut Ui| {
        strong(ui, Tone::Plain, who.name());
        say(ui, Tone::Muted, summary(who));
    };
    sides(ui, title, |ui| {
        if let Combatant::Foe(sheet) = who {
            foe_controls_ui(ui, scene, sheet);
        }
    });
    scroll(ui, "combatant", |ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        if who.status() != Status::Dead {
            ui.horizontal_wrapped(|ui| {
                attacks_ui(ui, scene, who, modifier);
                who.sheet().into_iter().for_each(|sheet| powers_ui(ui, scene, sheet));
            });
            ui.horizontal_wrapped(|ui| {
                saves_ui(ui, scene, who, &Whom::One(who.name().clone()), 0);
                conditions_ui(ui, scene, who);
            });
        }
        if let Combatant::Foe(sheet) = who {
            notes_ui(ui, sheet.monster);
        }
    });
}

fn summary(who: Combatant<'_>) -> String {
    match who {
        Combatant::Character(sheet) => {
            format!("{} · {}' a round", sheet.calling(), sheet.speed().value / 3)
        }
        Combatant::Foe(FoeSheet { monster, game, .. }) => {
            let speed = monster
                .speed
                .or(monster.fly)
                .or(monster.swim)
                .map(|speed| format!("{}' a round", speed / 3));
            let morale = monster.morale.map(|score| format!("morale {score}"));
            let facts = [
                Some(format!("HD {}", monster.hd)),
                speed,
                morale,
                Some(format!("{} XP", game.rules.xp_of(monster))),
            ];
            facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
        }
    }
}

fn attacks_ui(ui: &mut Ui, scene: Scene<'_>, who: Combatant<'_>, modifier: &mut i8) {
    for routine in who.routines() {
        let Some(Strike { weapon, reach, bonus, .. }) = routine.first() else { continue };
        let how = if *reach == Reach::Missile { Icon::Crosshair } else { Icon::Sword };
        let others = if routine.len() > 1 {
            format!(" and {} more", routine.len() - 1)
        } else {
            String::new()
        };
        let label = format!(
            "{} {:+}, {}{others}",
            capitalised(weapon),
            bonus.value + i64::from(*modifier),
            routine[0].damage_text()
        );
        let attack = Attack {
            who: who.name().clone(),
            target: None,
            weapon: Some(weapon.clone()),
            reach: Some(*reach),
            modifier: *modifier,
        };
        let response = scene.button(
            ui,
            Press::new(label.trim_end_matches([',', ' '])).icon(how).small(),
            Action::Attack(attack),
        );
        if explain(
            response,
            if *reach == Reach::Missile { "At range, to hit" } else { "In melee, to hit" },
            || bonus.clone(),
        )
        .clicked()
        {
            *modifier = 0;
        }
    }
    small(ui, Tone::Faint, "Range, cover and the like");
    modifier_ui(ui, "Attack modifier", modifier);
}

fn powers_ui(ui: &mut Ui, scene: Scene<'_>, sheet: Sheet<'_>) {
    if sheet.class.turns != Turns::Never {
        scene.button(
            ui,
            Press::new("Turn them").icon(Icon::Sun).small(),
            Action::Turn(sheet.name.clone()),
        );
    }
    castings_ui(ui, scene, sheet);
}

/// Laid out from the right.
fn foe_controls_ui(ui: &mut Ui, scene: Scene<'_>, sheet: FoeSheet<'_>) {
    let who = || sheet.foe.name.clone();
    scene.button(
        ui,
        Press::only(Icon::Trash2, format!("Remove {}", who())).small(),
        Action::Remove(who()),
    );
    let fates: &[(&str, Option<Fate>)] = match sheet.foe.fate {
        _ if sheet.foe.hp() <= 0 => return,
        Some(_) => &[("Rallies", None)],
        None => &[("Surrenders", Some(Fate::Surrendered)), ("Flees", Some(Fate::Fled))],
    };
    fates.iter().for_each(|(label, fate)| {
        _ = scene.button(ui, Press::new(*label).quiet().small(), Action::Fate(who(), *fate))
    });
    if sheet.monster.routines().flatten().any(|attack| attack.by_weapon.is_some()) {
        Popup::menu(&Press::new("Weapon").icon(Icon::ChevronDown).quiet().small().show(ui)).show(
            |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for weapon in
                    scene.game.rules.gear.offered().iter().filter(|gear| gear.kind == Kind::Weapon)
                {
                    scene.menu_item(
                        ui,
                        capitalised(&weapon.name),
                        Action::Equip(who(), weapon.name.clone().into()),
                    );
                }
            },
        );
    }
}
