//! The roster: everyone in a table, and one character's sheet under it.

mod about;
mod figure;
mod filter;
mod followers;
mod gear;
mod list;
mod magic;
mod sheet;
mod shop;
mod spell_list;
mod training;

use egui::Ui;
use lucide_icons::Icon;

pub use figure::Figure;
pub use gear::take_a_drop;
pub use magic::castings_ui;
pub use sheet::test_ui;

use crate::play::{Action, Role};
use crate::sheet::Sheet;
use crate::ui::intent::{Intent, Scene};
use crate::ui::modals::{Modal, Newcomer, Origin};
use crate::ui::widgets::{
    Press, Sort, Tone, card, columns, empty_state, fill, heading, say, sides, table_height, tabs,
};
use crate::units::Name;
use crate::units::words::listed;
use filter::Filter;

#[derive(Default)]
pub struct Roster {
    selected: Option<Name>,
    /// Keeps the selection in its place when a character is renamed or removed.
    row: usize,
    filter: Filter,
    sort: Option<Sort>,
    layout: Layout,
    tab: Tab,
    rolling: sheet::Rolling,
    shop: shop::Shop,
    spells: spell_list::SpellList,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Layout {
    #[default]
    Both,
    Table,
    Sheet,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Sheet,
    Gear,
    Magic,
    Training,
    About,
}

/// The least height that the sheet is usable in.
const SHEET_HEIGHT: f32 = 350.0;

impl Roster {
    /// Opens someone's sheet, whatever the table is showing.
    pub fn show(&mut self, who: Name) {
        (self.selected, self.filter.followers) = (Some(who), false);
        if self.layout == Layout::Table {
            self.layout = Layout::Both;
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>) {
        if scene.game.characters.is_empty() {
            let purpose = "Roll characters up with real dice or the app's, or copy them from the players' sheets.";
            return empty_state(ui, Icon::Users, "Nobody here yet", purpose, |ui| {
                newcomers_ui(ui, scene)
            });
        }
        let sheets = list::sorted(self.filter.sheets(scene.game), self.sort);
        let named = self.selected.as_ref().and_then(|name| scene.game.sheet(name));
        let mut selected = named.or(sheets.get(self.row).or(sheets.last()).copied());
        if self.layout != Layout::Sheet || selected.is_none() {
            let filter = &mut self.filter;
            sides(ui, |ui| filter.ui(ui, scene.game), |ui| newcomers_ui(ui, scene));
            if self.filter.followers {
                return followers::ui(ui, scene, &sheets);
            }
            let room = if self.layout == Layout::Table {
                f32::INFINITY
            } else {
                ui.available_height() - SHEET_HEIGHT
            };
            let height = table_height(sheets.len().max(1)).min(room.max(table_height(3)));
            let shown =
                selected.filter(|_| self.layout == Layout::Both).map(|sheet| &sheet.character.name);
            if let Some(row) =
                fill(ui, height, |ui| list::ui(ui, scene, &sheets, shown, &mut self.sort))
            {
                (selected, self.layout) = (Some(sheets[row]), Layout::Both);
            }
        }
        self.selected = selected.map(|sheet| sheet.name.clone());
        self.row = sheets
            .iter()
            .position(|sheet| Some(&sheet.name) == self.selected.as_ref())
            .unwrap_or(self.row);
        if let Some(sheet) = selected.filter(|_| self.layout != Layout::Table) {
            card(ui, |ui| fill(ui, f32::INFINITY, |ui| self.details_ui(ui, scene, sheet)));
        }
    }

    fn details_ui(&mut self, ui: &mut Ui, scene: Scene<'_>, sheet: Sheet<'_>) {
        sides(
            ui,
            |ui| title_ui(ui, scene, sheet),
            |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                if Press::only(Icon::X, "Close the sheet").clicked(ui) {
                    self.layout = Layout::Table;
                }
                let (icon, label, other) = match self.layout {
                    Layout::Sheet => (Icon::Minimize2, "Show the table too", Layout::Both),
                    _ => (Icon::Maximize2, "Fill the panel", Layout::Sheet),
                };
                if Press::only(icon, label).clicked(ui) {
                    self.layout = other;
                }
                let pages = [
                    (Tab::Sheet, "Sheet"),
                    (Tab::Gear, "Gear"),
                    (Tab::Magic, "Magic"),
                    (Tab::Training, "Training"),
                    (Tab::About, "About"),
                ];
                tabs(ui, &mut self.tab, &pages);
            },
        );
        let [mut left, mut right] = columns(ui, [1.1, 1.0], 24.0);
        match self.tab {
            Tab::Sheet => {
                sheet::figures_ui(&mut left, scene, sheet);
                self.rolling.ui(&mut right, scene, sheet);
            }
            Tab::Gear => {
                gear::ui(&mut left, scene, sheet);
                self.shop.ui(&mut right, scene, sheet);
            }
            Tab::Magic => {
                magic::ui(&mut left, scene, sheet);
                self.spells.ui(&mut right, scene, sheet);
            }
            Tab::Training => {
                training::skills_ui(&mut left, scene, sheet);
                training::lessons_ui(&mut right, scene, sheet);
            }
            Tab::About => {
                about::particulars_ui(&mut left, scene, sheet);
                about::service_ui(&mut right, scene, sheet);
            }
        }
    }
}

fn title_ui(ui: &mut Ui, scene: Scene<'_>, sheet: Sheet<'_>) {
    heading(ui, &sheet.name);
    say(ui, Tone::Muted, sheet.calling());
    if sheet.can_level_up() {
        scene.button(
            ui,
            Press::new("Level up").icon(Icon::ArrowUp).small(),
            Action::LevelUp(sheet.name.clone()),
        );
    }
    let open = listed(sheet.left_to_choose(), "and");
    if !open.is_empty() && sheet.is_in_play() {
        let press = Press::new("Make choices")
            .icon(Icon::ListChecks)
            .small()
            .hint(format!("Still to choose: {open}"));
        scene.button(ui, press, Action::Choose(sheet.name.clone()));
    }
}

fn newcomers_ui(ui: &mut Ui, scene: Scene<'_>) {
    let form = |origin| Intent::Raise(Modal::Newcomer(Box::new(Newcomer::new(origin))));
    scene.outbox.button(
        ui,
        Press::new("Roll up a character").icon(Icon::Dices).primary(),
        form(Origin::Dice),
    );
    scene.outbox.button(ui, Press::new("From paper"), form(Origin::Paper));
    let randoms = [
        ("Random character", "Random", Role::PlayerCharacter),
        ("Random retainer", "Retainer", Role::Retainer),
    ];
    for (name, short, role) in randoms {
        let label = if ui.layout().is_vertical() { name } else { short };
        let press = Press::new(name).labelled(label).icon(Icon::Shuffle).quiet();
        let hint = format!(
            "A {}, named and equipped. Right-click to pick the class.",
            name.to_lowercase()
        );
        scene.button(ui, press.hint(hint), Action::Random(role, None)).context_menu(|ui| {
            for class in scene.game.rules.classes.offered() {
                scene.menu_item(ui, class.offer(), Action::Random(role, Some(class.name.clone())));
            }
        });
    }
}
