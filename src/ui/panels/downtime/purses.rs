//! Each character's coin, debt and XP, and the party's fund.

use egui::{Id, Ui};
use lucide_icons::Icon;

use super::coins;
use crate::play::{Action, Night};
use crate::sheet::Sheet;
use crate::ui::intent::Scene;
use crate::ui::widgets::{
    Cells, Heading, Input, Press, Tone, form_menu, menu, say, sides, strong, table,
};
use crate::units::words::{grouped, number};
use crate::units::{Coins, Money, Name, Span};

pub fn ui(ui: &mut Ui, scene: Scene<'_>) {
    let game = scene.game;
    sides(
        ui,
        |ui| {
            _ = strong(
                ui,
                Tone::Plain,
                format!("The party fund holds {}", game.rules.sum(game.fund)),
            )
        },
        |ui| {
            menu(&Press::new("Pay wages…").icon(Icon::HandCoins).show(ui), |ui| {
                let spans = [
                    ("What is due", None),
                    ("For a day", Some(Span::DAY)),
                    ("For a week", Some(game.calendar.week())),
                    ("For a month", Some(game.rules.hiring.month)),
                ];
                spans
                    .into_iter()
                    .for_each(|(words, span)| scene.menu_item(ui, words, Action::Wages(span)));
            });
            scene.button(
                ui,
                Press::new("A safe night").icon(Icon::Moon),
                Action::Sleep(Night::Safe),
            );
        },
    );
    let sheets: Vec<Sheet<'_>> = game.living().collect();
    let headings = [
        Heading::rest("Name"),
        Heading::number("Purse", 130.0),
        Heading::number("Banked", 90.0),
        Heading::number("Debt", 90.0),
        Heading::number("XP", 60.0),
        Heading::number("Pays", 64.0),
        Heading::number("Receives", 64.0),
        Heading::number("Gains XP", 60.0),
        Heading::number("", 56.0),
    ];
    table(ui, "purses", &headings, sheets.len(), |index, cells| {
        row_ui(cells, scene, sheets[index])
    });
}

fn row_ui(cells: &mut Cells<'_, '_, '_>, scene: Scene<'_>, sheet: Sheet<'_>) {
    let (game, who) = (scene.game, &sheet.name);
    cells.title(who);
    cells.text(Tone::Plain, sheet.coins);
    cells.text(
        Tone::Muted,
        if sheet.bank.is_empty() { String::new() } else { game.rules.sum(sheet.bank.worth()) },
    );
    cells.cell(|ui| {
        if sheet.debt > Money::ZERO {
            let lenders: String = sheet
                .lenders
                .iter()
                .map(|(lender, owed)| format!(" {lender} is owed {}.", game.rules.sum(*owed)))
                .collect();
            let press = Press::new(format!("Repay {who}'s debt"))
                .labelled(game.rules.sum(sheet.debt))
                .hint(format!("Repay what the purse allows.{lenders}"));
            scene.button(ui, press.small(), Action::Repay(who.clone(), None));
        }
    });
    cells.cell(|ui| {
        let xp = say(ui, Tone::Muted, grouped(sheet.xp));
        if sheet.legacy > 0 {
            xp.on_hover_text(format!(
                "{} more waits for the player's next character.",
                grouped(sheet.legacy)
            ));
        }
    });
    let mut entry = |verb: &str, hint: String, read: &dyn Fn(&str) -> Result<Action, String>| {
        cells.cell(|ui| {
            let typed = Input::new(format!("{who} {verb}"), ui.available_width() - 4.0)
                .hint(hint)
                .centred()
                .small()
                .submitted(ui);
            typed.into_iter().for_each(|typed| scene.try_act(read(&typed)));
        })
    };
    entry("pays", game.rules.standard.to_string(), &|typed| {
        Ok(Action::Pay(who.clone(), coins(game, typed)?))
    });
    entry("receives", game.rules.standard.to_string(), &|typed| {
        Ok(Action::Give(who.clone(), coins(game, typed)?))
    });
    entry("gains XP", "XP".into(), &|typed| Ok(Action::Xp(who.clone(), number(typed)?)));
    cells.cell(|ui| {
        form_menu(
            &Press::only(Icon::Ellipsis, format!("More for {who}'s purse")).small().show(ui),
            |ui| dealings_ui(ui, scene, who),
        );
        if sheet.can_level_up() {
            scene.button(
                ui,
                Press::only(Icon::ArrowUp, format!("Level up {who}")).primary().small(),
                Action::LevelUp(who.clone()),
            );
        }
    });
}

/// A sum, and what to do with it.
fn dealings_ui(ui: &mut Ui, scene: Scene<'_>, who: &Name) {
    let id = Id::unique("a dealing's sum");
    let mut typed: String = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    Input::new("The sum", 200.0)
        .hint("A sum, and then one of these")
        .focused(ui)
        .show(ui, &mut typed);
    let sum = coins(scene.game, &typed);
    let mut offer = |label: &str, action: &dyn Fn(Name, Coins) -> Action| {
        if Press::new(label).quiet().small().barred(sum.as_ref().err()).clicked(ui) {
            scene.try_act(sum.clone().map(|sum| action(who.clone(), sum)));
            typed.clear();
            ui.close();
        }
    };
    offer("Bank it", &Action::Bank);
    offer("Withdraw it", &Action::Withdraw);
    offer("Put it in the fund", &|who, sum| Action::ToFund(who, sum.worth()));
    offer("Take it from the fund", &|who, sum| Action::FromFund(who, sum.worth()));
    offer("Repay it", &|who, sum| Action::Repay(who, Some(sum.worth())));
    offer("Borrow it in town", &|who, sum| Action::Borrow(who, sum.worth(), None));
    for lender in scene.game.living().filter(|sheet| sheet.name != *who) {
        offer(&format!("Borrow it from {}", lender.name), &|who, sum| {
            Action::Borrow(who, sum.worth(), Some(lender.name.clone()))
        });
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
}
