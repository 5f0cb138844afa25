//! Back in town: splitting the haul, levelling up, living, and the ledger.

mod haul;
mod ledger;
mod town;

use egui::Ui;

use crate::ui::intent::Scene;
use crate::ui::widgets::{card, columns, fill, heading, sides, tabs};

#[derive(Default)]
pub struct Downtime {
    tab: Tab,
    haul: haul::Form,
    ledger: ledger::Ledger,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Haul,
    Town,
}

impl Downtime {
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>) {
        sides(
            ui,
            |ui| _ = heading(ui, "Downtime"),
            |ui| tabs(ui, &mut self.tab, &[(Tab::Haul, "The haul"), (Tab::Town, "In town")]),
        );
        let height = (ui.available_height() * 0.5).max(250.0);
        card(ui, |ui| {
            fill(ui, height, |ui| match self.tab {
                Tab::Haul => {
                    let [mut left, mut right] = columns(ui, [1.0, 1.5], 24.0);
                    self.haul.ui(&mut left, scene);
                    haul::split_ui(&mut right, scene);
                }
                Tab::Town => town::ui(ui, scene),
            });
        });
        self.ledger.ui(ui, scene);
    }
}
