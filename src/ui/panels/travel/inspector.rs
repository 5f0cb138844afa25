//! The selected hex.

use egui::Ui;
use lucide_icons::Icon;

use crate::campaign::HexInfo;
use crate::play::Action;
use crate::rules::Terrain;
use crate::ui::intent::Scene;
use crate::ui::widgets::{Input, Press, Tone, small, strong};
use crate::units::words::capitalised;

pub fn ui(ui: &mut Ui, scene: Scene<'_>, hex: &HexInfo) {
    let (at, width) = (hex.at, ui.available_width());
    let features = [
        hex.settlement.map(|size| size.word()),
        hex.road.then_some("road"),
        hex.river.then_some("river"),
    ];
    let features: String =
        features.into_iter().flatten().map(|feature| format!(", {feature}")).collect();
    strong(ui, Tone::Plain, format!("{at} · {}{features}", capitalised(&hex.terrain)));
    if let Some(terrain) = scene.game.terrain_at(at) {
        ui.add_space(-4.0);
        small(
            ui,
            Tone::Muted,
            if hex.settlement.is_some() {
                "A haven: no checks, and no rations used.".into()
            } else {
                terrain_facts(terrain)
            },
        );
    }
    let name = Input::new(format!("Name of hex {at}"), width).hint("Name").edited(ui, &hex.name);
    name.into_iter().for_each(|name| scene.act(Action::NameHex(at, name)));
    let notes = Input::new(format!("Notes on hex {at}"), width)
        .hint("Your notes")
        .lines(2)
        .edited(ui, &hex.notes);
    notes.into_iter().for_each(|notes| scene.act(Action::NoteHex(at, notes)));
    if scene.game.party().at != Some(at) {
        let press = Press::new("Put the party here").icon(Icon::MapPin).hint("No time passes");
        scene.button(ui, press.primary_if(scene.game.party().at.is_none()), Action::Place(at));
    }
}

pub fn terrain_facts(terrain: &Terrain) -> String {
    match terrain.pace.inverse() {
        None => "Cannot be crossed on foot.".into(),
        Some(_) => format!(
            "Pace ×{}. Each day, lost on {}-in-6 and an encounter on {}-in-6.",
            terrain.pace, terrain.lost, terrain.encounter
        ),
    }
}
