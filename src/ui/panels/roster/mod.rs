//! The roster: everyone in a table, and one character's sheet under it.

mod figure;
mod gear;
mod sheet;
mod shop;

use egui::Ui;
use lucide_icons::Icon;

pub use figure::Figure;

use super::state::{ac_ui, hp_ui, troubles_ui};
use crate::play::Action;
use crate::rules::Save;
use crate::sheet::{Sheet, Status};
use crate::ui::intent::{Intent, Scene};
use crate::ui::modals::{Modal, Newcomer, Origin};
use crate::ui::widgets::{
    Cells, Heading, Press, Tone, card, chip, columns, empty_state, explained, fill, heading, say,
    sides, strong, table, table_height, tabs,
};
use crate::units::Name;
use crate::units::words::grouped;

#[derive(Default)]
pub struct Roster {
    pub selected: Option<Name>,
    /// Keeps the selection in its place when a character is renamed or removed.
    row: usize,
    tab: Tab,
    shop: shop::Shop,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Sheet,
    Gear,
}

/// The least height that the sheet is usable in.
const SHEET_HEIGHT: f32 = 330.0;

impl Roster {
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>) {
        let sheets: Vec<Sheet<'_>> = scene.game.sheets().collect();
        if sheets.is_empty() {
            let purpose = "Roll characters up with real dice or the app's, or copy them from the players' sheets.";
            return empty_state(ui, Icon::Users, "Nobody here yet", purpose, |ui| {
                newcomers_ui(ui, scene)
            });
        }
        sides(ui, |ui| _ = heading(ui, "Roster"), |ui| newcomers_ui(ui, scene));
        let selected = sheets.iter().position(|sheet| Some(&sheet.name) == self.selected.as_ref());
        self.row = selected.unwrap_or(self.row).min(sheets.len() - 1);

        let height = table_height(sheets.len())
            .min((ui.available_height() - SHEET_HEIGHT).max(table_height(3)));
        let clicked = fill(ui, height, |ui| {
            table(ui, "roster", &headings(), sheets.len(), |index, cells| {
                cells.select(index == self.row);
                row_ui(cells, sheets[index]);
            })
        });
        self.row = clicked.unwrap_or(self.row);
        self.selected = Some(sheets[self.row].name.clone());
        card(ui, |ui| fill(ui, f32::INFINITY, |ui| self.details_ui(ui, scene, sheets[self.row])));
    }

    fn details_ui(&mut self, ui: &mut Ui, scene: Scene<'_>, sheet: Sheet<'_>) {
        let title = |ui: &mut Ui| {
            heading(ui, &sheet.name);
            say(ui, Tone::Muted, sheet.calling());
            if sheet.can_level_up() {
                scene.button(
                    ui,
                    Press::new("Level up").icon(Icon::ArrowUp).small(),
                    Action::LevelUp(sheet.name.clone()),
                );
            }
        };
        sides(ui, title, |ui| {
            tabs(ui, &mut self.tab, &[(Tab::Sheet, "Sheet"), (Tab::Gear, "Gear and shop")])
        });
        match self.tab {
            Tab::Sheet => sheet::ui(ui, scene, sheet),
            Tab::Gear => {
                let [mut left, mut right] = columns(ui, [1.0, 1.0], 24.0);
                gear::ui(&mut left, scene, sheet);
                self.shop.ui(&mut right, scene, sheet);
            }
        }
    }
}

fn newcomers_ui(ui: &mut Ui, scene: Scene<'_>) {
    let form = |origin| Intent::Raise(Modal::Newcomer(Box::new(Newcomer::new(origin))));
    scene.outbox.button(
        ui,
        Press::new("Roll up a character").icon(Icon::Dices).primary(),
        form(Origin::Dice),
    );
    scene.outbox.button(ui, Press::new("From paper").icon(Icon::ScrollText), form(Origin::Paper));
}

fn headings() -> Vec<Heading<'static>> {
    let start = [
        Heading::rest("Name"),
        Heading::text("Class", 96.0),
        Heading::number("HP", 48.0),
        Heading::number("AC", 54.0),
        Heading::number("Attack", 44.0),
    ];
    let saves = [("D", 30.0), ("W", 20.0), ("P", 20.0), ("B", 20.0), ("S", 20.0)]
        .map(|(letter, width)| Heading::number(letter, width));
    let end = [
        Heading::number("Speed", 48.0),
        Heading::number("XP", 60.0),
        Heading::text("", 4.0),
        Heading::rest(""),
    ];
    start.into_iter().chain(saves).chain(end).collect()
}

fn row_ui(cells: &mut Cells<'_, '_, '_>, sheet: Sheet<'_>) {
    let (who, game) = (sheet.as_combatant(), sheet.game);
    cells.cell(|ui| {
        _ = strong(
            ui,
            if sheet.status() == Status::Dead { Tone::Faint } else { Tone::Plain },
            &sheet.name,
        )
    });
    cells.text(Tone::Muted, sheet.calling());
    cells.cell(|ui| hp_ui(ui, who));
    cells.cell(|ui| ac_ui(ui, who));
    cells.cell(|ui| {
        if let Some(strike) = sheet.strikes().into_iter().next() {
            explained(
                ui,
                &format!("Attack with {}", strike.weapon),
                format!("{:+}", strike.bonus.value),
                || strike.bonus,
            );
        }
    });
    for save in Save::ALL {
        cells.cell(|ui| {
            _ = explained(ui, &format!("Save against {save}"), sheet.saves().against(save), || {
                who.save(save)
            })
        });
    }
    cells.cell(|ui| {
        let speed = sheet.speed();
        explained(
            ui,
            &format!("Feet a turn, or {}' a round", speed.value / 3),
            format!("{}'", speed.value),
            || speed,
        );
    });
    cells.cell(|ui| {
        let next = sheet.next_level_at().map_or_else(
            || "At the top level".into(),
            |xp| format!("Next level at {} XP", grouped(xp)),
        );
        explained(ui, &format!("{next}. Percent added to each share:"), grouped(sheet.xp), || {
            sheet.xp_bonus()
        });
    });
    cells.cell(|_| ());
    cells.cell(|ui| {
        troubles_ui(ui, who);
        let party = &game.party_of(&sheet).name;
        let marks = [
            (sheet.can_level_up(), Tone::Ember, "can level up"),
            (sheet.retainer, Tone::Faint, "retainer"),
            (*party != game.party().name, Tone::Faint, party.as_str()),
        ];
        marks
            .into_iter()
            .filter(|(applies, ..)| *applies)
            .for_each(|(_, tone, mark)| _ = chip(ui, tone, mark));
    });
}
