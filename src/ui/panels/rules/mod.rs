//! The rules of the table: its packs and habits, and every single rule.

mod packs;
mod rule;

use egui::Ui;

pub use packs::pack_ui;

use crate::play::Action;
use crate::rules::{Listed, Source};
use crate::ui::intent::Scene;
use crate::ui::widgets::{
    Heading, Input, Tone, card, chip, columns, fill, heading, say, sides, table, tabs,
};
use crate::units::Name;

#[derive(Default)]
pub struct Rules {
    page: Page,
    search: String,
    selected: Option<Name>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Packs,
    InForce,
    All,
}

impl Rules {
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>) {
        sides(
            ui,
            |ui| _ = heading(ui, "Rules"),
            |ui| {
                let search = Input::new("Search the rules", 220.0).hint("Search the rules");
                if search.show(ui, &mut self.search).changed() && self.page == Page::Packs {
                    self.page = Page::All;
                }
                tabs(
                    ui,
                    &mut self.page,
                    &[
                        (Page::Packs, "Packs"),
                        (Page::InForce, "In force"),
                        (Page::All, "All rules"),
                    ],
                );
            },
        );
        if self.page == Page::Packs {
            return packs::ui(ui, scene);
        }
        let found = self.found(scene);
        let Some(selected) = found
            .iter()
            .find(|listed| Some(&listed.id) == self.selected.as_ref())
            .or(found.first())
        else {
            say(ui, Tone::Faint, "No rule has those words.");
            return;
        };
        let [mut left, mut right] = columns(ui, [1.0, 1.05], 16.0);
        let headings = [
            Heading::text("", 20.0),
            Heading::rest("Rule"),
            Heading::text("Pack", 84.0),
            Heading::number("", 76.0),
        ];
        let clicked = table(&mut left, "rules", &headings, found.len(), |index, cells| {
            let listed = found[index];
            cells.select(listed.id == selected.id);
            cells.cell(|ui| switch_ui(ui, scene, listed));
            cells.text(
                if scene.game.rules.is_on(&listed.id) { Tone::Plain } else { Tone::Muted },
                &listed.rule.title,
            );
            cells.aside(&listed.pack_title);
            cells.cell(|ui| state_ui(ui, scene, listed));
        });
        self.selected = Some(clicked.map_or(selected, |index| &found[index]).id.clone());
        card(&mut right, |ui| fill(ui, f32::INFINITY, |ui| rule::ui(ui, scene, selected)));
    }

    /// House rules first.
    fn found<'a>(&self, scene: Scene<'a>) -> Vec<&'a Source> {
        let (rules, wanted) = (&scene.game.rules, self.search.to_lowercase());
        let has_the_words = |listed: &Listed| {
            let (rule, id, pack) = (&listed.rule, &listed.id, &listed.pack_title);
            let text = format!(
                "{id} {pack} {} {} {} {}",
                rule.title,
                rule.area,
                rule.summary,
                rule.rulings.join(" ")
            )
            .to_lowercase();
            wanted.split_whitespace().all(|word| text.contains(word))
        };
        let is_shown = |listed: &&Source| {
            (self.page == Page::All || rules.is_chosen(&listed.id)) && has_the_words(listed)
        };
        let mut found: Vec<&Source> = rules.listed.iter().filter(is_shown).collect();
        found.sort_by_key(|listed| rules.library.pack(&listed.pack).is_some_and(|pack| pack.base));
        found
    }
}

fn switch_ui(ui: &mut Ui, scene: Scene<'_>, listed: &Listed) {
    let mut is_on = scene.game.rules.is_chosen(&listed.id);
    if ui.checkbox(&mut is_on, "").accessible_name(format!("Use {}", listed.citation())).changed() {
        scene.propose(Action::Rule(listed.id.clone(), is_on.into()));
    }
}

fn state_ui(ui: &mut Ui, scene: Scene<'_>, listed: &Listed) {
    let rules = &scene.game.rules;
    if rules.is_chosen(&listed.id) && !rules.is_on(&listed.id) {
        chip(ui, Tone::Danger, "idle");
    } else if !rules.displaced(listed).is_empty() {
        chip(ui, Tone::Warning, "gives way");
    } else if scene.game.changes.iter().any(|change| change.rule == listed.id) {
        chip(ui, Tone::Ember, "changed");
    }
}
