//! The haul, and what each character would get from it.

use egui::Ui;
use lucide_icons::Icon;

use crate::campaign::Item;
use crate::play::Action;
use crate::ui::intent::Scene;
use crate::ui::widgets::{
    Heading, Input, Press, Tone, caption_ui, chip, explain, explained, fill, menu, row, say,
    scroll, section, sides, small, strong, table,
};
use crate::units::words::{capitalised, grouped};
use crate::units::{Coins, Money};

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
        coins.into_iter().for_each(|typed| scene.try_act(Coins::or_gold(&typed).map(Action::Loot)));
        let was_entered = row(ui, |ui| {
            let thing = caption_ui(ui, "A valuable", |ui| {
                Input::new("A valuable", width - 108.0)
                    .hint("2 x garnet")
                    .entered(ui, &mut self.thing)
            });
            caption_ui(ui, "Worth, each", |ui| {
                Input::new("Its worth", 100.0).hint("50 gp").entered(ui, &mut self.worth)
            }) || thing
        });
        if was_entered {
            let valuable = self.valuable();
            if valuable.is_ok() {
                *self = Self::default();
            }
            scene.try_act(valuable.map(Action::Valuable));
        }
        section(ui, "In the haul");
        scroll(ui, "haul", |ui| contents_ui(ui, scene));
    }

    fn valuable(&self) -> Result<Item, String> {
        let mut item = Item::read(self.thing.trim())?;
        item.worth = Coins::or_gold(&self.worth)?.worth();
        Ok(item)
    }
}

fn contents_ui(ui: &mut Ui, scene: Scene<'_>) {
    let haul = &scene.game.party().haul;
    ui.spacing_mut().item_spacing.y = 4.0;
    let coins = (!haul.coins.is_empty()).then(|| haul.coins.to_string());
    let valuables = haul.valuables.iter().map(|item| {
        format!("{}, worth {}", capitalised(item), item.worth.share(item.count().into(), 1))
    });
    let monsters = (haul.xp > 0).then(|| format!("{} XP for monsters", grouped(haul.xp)));
    coins
        .into_iter()
        .chain(valuables)
        .chain(monsters)
        .for_each(|line| _ = say(ui, Tone::Plain, line));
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
    if haul.has_nothing_new() && haul.finds.is_empty() {
        say(
            ui,
            Tone::Faint,
            "Nothing yet. Monsters' XP and treasure come here when an encounter ends.",
        );
    }
    if !haul.left_over.is_empty() {
        say(ui, Tone::Muted, format!("{} left from the last split", haul.left_over));
    }
}

pub fn split_ui(ui: &mut Ui, scene: Scene<'_>) {
    let (game, split) = (scene.game, scene.game.split());
    let is_empty = game.party().haul.has_nothing_new();
    let total = |ui: &mut Ui| {
        explain(
            strong(
                ui,
                Tone::Plain,
                format!("{} and {} XP", split.treasure, grouped(split.xp.value)),
            ),
            "XP to split",
            || split.xp.clone(),
        );
        if !is_empty && (split.coin_left > Money::ZERO || split.xp_left > 0) {
            small(
                ui,
                Tone::Faint,
                format!("{} and {} XP left over", split.coin_left, split.xp_left),
            );
        }
    };
    sides(ui, total, |ui| {
        let press = Press::new("Split the haul")
            .icon(Icon::Coins)
            .primary()
            .barred(is_empty.then_some("There is nothing in the haul yet."));
        scene.button(ui, press, Action::Settle);
    });
    let headings = [
        Heading::rest("Share"),
        Heading::number("Coin", 124.0),
        Heading::number("XP", 56.0),
        Heading::number("Total", 60.0),
        Heading::number("", 88.0),
    ];
    fill(ui, f32::INFINITY, |ui| {
        table(ui, "shares", &headings, split.shares.len(), |index, cells| {
            let share = &split.shares[index];
            let sheet = game.sheet(&share.who);
            let (before, cap) =
                sheet.map_or((0, 0), |sheet| (i64::from(sheet.xp), i64::from(sheet.xp_cap())));
            let after = (before + share.xp.value).min(cap);
            cells.cell(|ui| _ = strong(ui, Tone::Plain, &share.who));
            cells.text(Tone::Plain, share.coin);
            cells.cell(|ui| {
                explained(ui, "Share of XP", format!("+{}", grouped(after - before)), || {
                    let mut xp = share.xp.clone();
                    xp.add(
                        "the one-level cap",
                        after - before - xp.value,
                        Some(&game.rules.experience.source),
                    );
                    xp
                });
            });
            cells.text(Tone::Muted, grouped(after));
            cells.cell(|ui| match sheet {
                Some(sheet) if sheet.can_level_up() => {
                    let press = Press::new(format!("Level up {}", share.who))
                        .labelled("Level up")
                        .icon(Icon::ArrowUp)
                        .small();
                    scene.button(ui, press, Action::LevelUp(share.who.clone()));
                }
                Some(sheet) if sheet.next_level_at().is_some_and(|next| after >= next.into()) => {
                    _ = chip(ui, Tone::Good, "a new level")
                }
                _ => {}
            });
        })
    });
}
