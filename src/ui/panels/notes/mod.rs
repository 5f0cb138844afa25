//! The referee's memory: linked entries, and the calendar.

mod almanac;
mod calendar;
mod lore;

use egui::Ui;

use crate::play::Action;
use crate::ui::intent::Scene;
use crate::ui::widgets::{Input, heading, sides, tabs};
use crate::units::Name;

#[derive(Default)]
pub struct Notes {
    page: Page,
    entries: lore::Entries,
    calendar: calendar::Leaf,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Entries,
    Calendar,
}

impl Notes {
    pub fn show_entry(&mut self, name: Name) {
        (self.page, self.entries) = (Page::Entries, lore::Entries::on(name));
    }

    pub fn show_day(&mut self, day: u64) {
        (self.page, self.calendar.day) = (Page::Calendar, Some(day));
    }

    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>) {
        let jot = |ui: &mut Ui| {
            heading(ui, "Notes");
            let note = Input::new("Jot a line", 380.0)
                .hint("Jot a line in the journal, then Enter")
                .submitted(ui);
            note.into_iter().for_each(|note| scene.act(Action::Note(note)));
        };
        sides(ui, jot, |ui| {
            tabs(
                ui,
                &mut self.page,
                &[(Page::Entries, "People and plots"), (Page::Calendar, "Calendar")],
            )
        });
        match self.page {
            Page::Entries => self.entries.ui(ui, scene),
            Page::Calendar => self.calendar.ui(ui, scene),
        }
    }
}
