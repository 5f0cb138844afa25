//! The window.

mod app;
#[cfg(feature = "benchmark")]
#[path = "../../tests/bench/window.rs"]
pub mod benchmark;
mod commands;
mod dialogs;
mod frame;
mod intent;
mod modals;
mod panels;
mod players;
mod theme;
mod welcome;
mod widgets;

#[cfg(test)]
#[path = "../../tests/window/mod.rs"]
mod tests;

use std::path::PathBuf;

use crate::store::Home;

pub fn run(file: Option<PathBuf>) -> Result<(), String> {
    open_a_window(|ctx| app::App::new(ctx, Home::of_user(), dialogs::native(ctx.clone()), file))
}

fn open_a_window<A: eframe::App + 'static>(
    app: impl FnOnce(&egui::Context) -> A,
) -> Result<(), String> {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("watchfire")
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([1120.0, 600.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let start = |creation: &eframe::CreationContext<'_>| Ok(Box::new(app(&creation.egui_ctx)) as _);
    eframe::run_native("Watchfire", options, Box::new(start))
        .map_err(|error| format!("The window could not be opened: {error}"))
}
