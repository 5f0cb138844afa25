//! What the window remembers between runs. Its size and place are eframe's to keep.

use egui::ThemePreference;
use serde::{Deserialize, Serialize};

use super::App;
use crate::ui::panels::Panel;

#[derive(Serialize, Deserialize)]
struct Habits {
    panel: Panel,
    theme: ThemePreference,
    zoom: f32,
}

impl App {
    pub(super) fn recall(&mut self, storage: &dyn eframe::Storage) {
        if let Some(Habits { panel, theme, zoom }) = eframe::get_value(storage, eframe::APP_KEY) {
            self.last_panel = panel;
            self.ctx.set_theme(theme);
            self.ctx.set_zoom_factor(if (0.2..=5.0).contains(&zoom) { zoom } else { 1.0 });
        }
    }

    pub(super) fn remember(&self, storage: &mut dyn eframe::Storage) {
        let theme = self.ctx.options(|options| options.theme_preference);
        let habits = Habits { panel: self.last_panel, theme, zoom: self.ctx.zoom_factor() };
        eframe::set_value(storage, eframe::APP_KEY, &habits);
    }
}
