//! Adding to the haul, and handing out its finds.

use egui::Ui;
use lucide_icons::Icon;

use crate::campaign::Item;
use crate::play::Action;
use crate::sheet::Game;
use crate::ui::intent::Scene;
use crate::ui::widgets::{Input, Press, Tone, caption_ui, menu, row, say, sides, small};
use crate::units::words::capitalised;

/// A valuable that is being typed in.
#[derive(Default)]
pub struct Form {
    thing: String,
    worth: String,
}

impl Form {
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>) {
        let width = ui.available_width();
        let coins = caption_ui(ui, "Coins found", |ui| {
            Input::new("Coins found", width).hint("600 gp 2,000 sp, then Enter").submitted(ui)
        });
        coins
            .into_iter()
            .for_each(|typed| scene.try_act(super::coins(scene.game, &typed).map(Action::Loot)));
        let was_entered = row(ui, |ui| {
            let thing = caption_ui(ui, "A valuable", |ui| {
                Input::new("A valuable", width - 108.0)
                    .hint("2 x garnet")
                    .entered(ui, &mut self.thing)
            });
            caption_ui(ui, "Worth, each", |ui| {
                Input::new("Its worth", 100.0)
                    .hint(format!("50 {}", *scene.game.rules.standard))
                    .entered(ui, &mut self.worth)
            }) || thing
        });
        if was_entered {
            let valuable = self.valuable(scene.game);
            if valuable.is_ok() {
                *self = Self::default();
            }
            scene.try_act(valuable.map(Action::Valuable));
        }
    }

    fn valuable(&self, game: &Game) -> Result<Item, String> {
        let mut item = Item::read(self.thing.trim())?;
        item.worth = super::coins(game, &self.worth)?.worth();
        Ok(item)
    }
}

pub fn finds_ui(ui: &mut Ui, scene: Scene<'_>) {
    let haul = &scene.game.party().haul;
    for (place, find) in haul.finds.iter().enumerate() {
        let secrets = find.secrets();
        sides(
            ui,
            |ui| {
                say(ui, Tone::Plain, capitalised(find))
                    .on_hover_text(format!("{secrets} {}", find.notes).trim());
                small(ui, Tone::Faint, &secrets);
            },
            |ui| {
                menu(
                    &Press::new(format!("Hand out find {}", place + 1))
                        .labelled("Give")
                        .icon(Icon::ChevronDown)
                        .small()
                        .show(ui),
                    |ui| {
                        scene.game.living().for_each(|sheet| {
                            scene.menu_item(
                                ui,
                                format!("To {}", sheet.name),
                                Action::Claim(sheet.name.clone(), place),
                            )
                        });
                    },
                );
            },
        );
    }
}
