//! The shop, where one click buys.

use egui::Ui;

use crate::play::{Action, Goods};
use crate::rules::{Gear, Kind, Shelf};
use crate::sheet::Sheet;
use crate::ui::intent::Scene;
use crate::ui::widgets::{Heading, Input, Press, Tone, fill, say, sides, small, table, tabs};
use crate::units::Name;
use crate::units::words::capitalised;

#[derive(Default)]
pub struct Shop {
    shelf: Shelf,
    search: String,
}

impl Shop {
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>, sheet: Sheet<'_>) {
        let (search, shelf, mut was_entered) = (&mut self.search, &mut self.shelf, false);
        let shelves = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 7.0;
            tabs(
                ui,
                shelf,
                &[
                    (Shelf::Weapons, "Weapons"),
                    (Shelf::Armour, "Armour"),
                    (Shelf::Supplies, "Supplies"),
                    (Shelf::Animals, "Animals"),
                ],
            );
        };
        let input = Input::new("Search the shop", 110.0).hint("Search");
        let input_id = input.id();
        sides(ui, shelves, |ui| was_entered = input.entered(ui, search));

        let wanted = Name::from(self.search.as_str());
        let is_shown = |gear: &&Gear| {
            if wanted.is_blank() { gear.shelf() == self.shelf } else { gear.name.contains(&wanted) }
        };
        let mut stock: Vec<&Gear> =
            scene.game.rules.gear.offered().iter().map(|gear| &**gear).filter(is_shown).collect();
        stock.sort_by_key(|gear| gear.name != wanted);
        let buy = |gear: &Gear| {
            Action::Buy(sheet.name.clone(), Goods { count: None, item: gear.name.clone() })
        };
        // Enter buys the first match, and leaves the field ready for the next thing on the list.
        if let Some(first) = stock.first().filter(|_| was_entered && !wanted.is_blank()) {
            scene.act(buy(first));
            self.search.clear();
            ui.memory_mut(|memory| memory.request_focus(input_id));
        }

        let purse = format!("{} to spend", sheet.coins.worth());
        let headings = [
            Heading::rest(&purse),
            Heading::text("", 96.0),
            Heading::number("Price", 52.0),
            Heading::number("", 44.0),
        ];
        fill(ui, f32::INFINITY, |ui| {
            table(ui, "shop", &headings, stock.len(), |index, cells| {
                let (gear, is_usable) = (stock[index], sheet.class.may_use(stock[index]));
                let bundle = if gear.bundle.get() > 1 {
                    format!(" × {}", gear.bundle)
                } else {
                    String::new()
                };
                cells.cell(|ui| {
                    let qualities: Vec<&str> =
                        gear.qualities.iter().map(|quality| quality.word()).collect();
                    let name = say(
                        ui,
                        if is_usable { Tone::Plain } else { Tone::Faint },
                        capitalised(&gear.name) + &bundle,
                    );
                    if !qualities.is_empty() {
                        name.on_hover_text(capitalised(qualities.join(", ")));
                    }
                });
                cells.cell(|ui| {
                    _ = small(
                        ui,
                        Tone::Faint,
                        if is_usable { figures(scene, gear) } else { "not for this class".into() },
                    )
                });
                cells.text(
                    if gear.price > sheet.coins.worth() { Tone::Faint } else { Tone::Plain },
                    gear.price,
                );
                cells.cell(|ui| {
                    _ = scene.button(
                        ui,
                        Press::new(format!("Buy {}", gear.name)).labelled("Buy").small(),
                        buy(gear),
                    )
                });
            })
        });
    }
}

fn figures(scene: Scene<'_>, gear: &Gear) -> String {
    let main = match gear.kind {
        Kind::Weapon => Some(scene.game.rules.damage_of(Some(gear)).to_string()),
        Kind::Armour { ac, .. } => Some(scene.game.ac_text(ac.into())),
        Kind::Shield { better_by } => Some(format!("{better_by} better")),
        _ => gear.light.as_ref().map(|flame| flame.burns.roughly()),
    };
    let weight = gear.weight.filter(|weight| *weight > 0).map(|weight| format!("wt {weight}"));
    main.into_iter().chain(weight).collect::<Vec<_>>().join(" · ")
}
