//! The ledger: every change to coin, debt and XP, latest first.

use egui::{ComboBox, Ui};

use crate::campaign::LedgerLine;
use crate::ui::intent::Scene;
use crate::ui::widgets::{Heading, Tone, fill, say, section, sides, table};
use crate::units::words::{capitalised, grouped};
use crate::units::{Money, Name};

#[derive(Default)]
pub struct Ledger {
    only: Option<Name>,
}

impl Ledger {
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>) {
        let game = scene.game;
        sides(
            ui,
            |ui| _ = section(ui, "Ledger"),
            |ui| {
                let picker = ComboBox::from_id_salt("account")
                    .width(180.0)
                    .selected_text(self.only.as_ref().map_or("Everyone", Name::as_str));
                let picker = picker.show_ui(ui, |ui| {
                    ui.selectable_value(&mut self.only, None, "Everyone");
                    for account in game
                        .characters
                        .iter()
                        .map(|character| character.name.clone())
                        .chain([game.party().account()])
                    {
                        ui.selectable_value(
                            &mut self.only,
                            Some(account.clone()),
                            account.as_str(),
                        );
                    }
                });
                picker.response.accessible_name("Whose ledger");
            },
        );
        if game.ledger.is_empty() {
            say(ui, Tone::Faint, "Every coin and point of XP that changes hands is listed here.");
            return;
        }
        let chosen: Option<Vec<&LedgerLine>> = self
            .only
            .as_ref()
            .map(|who| game.ledger.iter().filter(|line| line.who == *who).collect());
        let count = chosen.as_ref().map_or(game.ledger.len(), Vec::len);
        let headings = [
            Heading::text("When", 104.0),
            Heading::text("Who", 160.0),
            Heading::rest("For"),
            Heading::number("Coin", 140.0),
            Heading::number("Debt", 100.0),
            Heading::number("XP", 64.0),
        ];
        fill(ui, f32::INFINITY, |ui| {
            table(ui, "ledger", &headings, count, |index, cells| {
                let line = chosen.as_ref().map_or_else(
                    || &game.ledger[count - 1 - index],
                    |chosen| chosen[count - 1 - index],
                );
                let signed = |amount: Money| match amount {
                    Money::ZERO => String::new(),
                    _ => format!("{}{amount}", if amount > Money::ZERO { "+" } else { "" }),
                };
                cells.text(
                    Tone::Faint,
                    capitalised(format!("day {}, {}", line.at.day(), line.at.clock())),
                );
                cells.text(Tone::Plain, &line.who);
                cells.text(Tone::Muted, &line.why);
                cells.text(
                    if line.coin > Money::ZERO { Tone::Good } else { Tone::Plain },
                    signed(line.coin),
                );
                cells.text(Tone::Warning, signed(line.debt));
                cells.text(
                    Tone::Plain,
                    if line.xp == 0 {
                        String::new()
                    } else {
                        format!("{}{}", if line.xp > 0 { "+" } else { "" }, grouped(line.xp))
                    },
                );
            })
        });
    }
}
