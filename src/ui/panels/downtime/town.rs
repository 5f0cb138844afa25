//! Each character's coin, debt and XP, and what they spend their days on.

use egui::{Popup, Response, Ui};
use lucide_icons::Icon;

use crate::play::{Action, Night};
use crate::sheet::Sheet;
use crate::ui::intent::Scene;
use crate::ui::widgets::{Cells, Heading, Input, Press, Tone, fill, menu, strong, table};
use crate::units::words::{capitalised, grouped, number};
use crate::units::{Coins, Money, Name, Span};

pub fn ui(ui: &mut Ui, scene: Scene<'_>) {
    ui.horizontal(|ui| {
        scene.button(ui, Press::new("A safe night").icon(Icon::Moon), Action::Sleep(Night::Safe));
        scene.button(ui, Press::new("Rest a day").icon(Icon::Bed), Action::Rest(Span::DAY));
        scene.button(ui, Press::new("Rest a week").icon(Icon::Bed), Action::Rest(Span::WEEK));
        menu(&Press::new("Pay wages for…").icon(Icon::HandCoins).show(ui), |ui| {
            for (words, span) in [
                ("A day", Span::DAY),
                ("A week", Span::WEEK),
                ("A month", scene.game.rules.hiring.month),
            ] {
                scene.menu_item(ui, words, Action::Wages(span));
            }
        });
        let none = scene
            .game
            .rules
            .activities
            .offered()
            .is_empty()
            .then_some("No rule in force has a downtime activity.");
        activities_ui(
            &Press::new("Everyone pays for…").icon(Icon::Coins).barred(none).show(ui),
            scene,
            None,
        );
    });
    let sheets: Vec<Sheet<'_>> = scene.game.living().collect();
    let headings = [
        Heading::rest("Name"),
        Heading::number("Purse", 150.0),
        Heading::number("Debt", 100.0),
        Heading::number("XP", 64.0),
        Heading::number("Pays", 76.0),
        Heading::number("Receives", 76.0),
        Heading::number("Gains XP", 64.0),
        Heading::number("", 124.0),
    ];
    fill(ui, f32::INFINITY, |ui| {
        table(ui, "town", &headings, sheets.len(), |index, cells| {
            row_ui(cells, scene, sheets[index])
        })
    });
}

fn activities_ui(button: &Response, scene: Scene<'_>, who: Option<&Name>) {
    Popup::menu(button).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for activity in scene.game.rules.activities.offered() {
            let item = egui::Button::new(capitalised(&activity.name))
                .shortcut_text(format!("{} {}", activity.cost.0, activity.cost.1));
            if ui
                .add(item)
                .accessible_name(capitalised(&activity.name))
                .on_hover_text(&activity.summary)
                .clicked()
            {
                scene.act(Action::Downtime(who.cloned(), activity.name.clone()));
            }
        }
    });
}

fn row_ui(cells: &mut Cells<'_, '_, '_>, scene: Scene<'_>, sheet: Sheet<'_>) {
    let who = &sheet.name;
    cells.cell(|ui| _ = strong(ui, Tone::Plain, who));
    cells.text(Tone::Plain, sheet.coins);
    cells.cell(|ui| {
        if sheet.debt > Money::ZERO {
            let press = Press::new(format!("Repay {who}'s debt"))
                .labelled(sheet.debt.to_string())
                .hint("Repay what the purse allows");
            scene.button(ui, press.small(), Action::Repay(who.clone()));
        }
    });
    cells.text(Tone::Muted, grouped(sheet.xp));
    let mut entry = |verb: &str, hint: &str, read: &dyn Fn(&str) -> Result<Action, String>| {
        cells.cell(|ui| {
            let typed = Input::new(format!("{who} {verb}"), ui.available_width() - 4.0)
                .hint(hint)
                .centred()
                .small()
                .submitted(ui);
            typed.into_iter().for_each(|typed| scene.try_act(read(&typed)));
        });
    };
    entry("pays", "gp", &|typed| Ok(Action::Pay(who.clone(), Coins::or_gold(typed)?)));
    entry("receives", "gp", &|typed| Ok(Action::Give(who.clone(), Coins::or_gold(typed)?)));
    entry("gains XP", "XP", &|typed| Ok(Action::Xp(who.clone(), number(typed)?)));
    cells.cell(|ui| {
        if !scene.game.rules.activities.offered().is_empty() {
            activities_ui(
                &Press::only(Icon::Ellipsis, format!("Activities for {who}")).small().show(ui),
                scene,
                Some(who),
            );
        }
        if sheet.can_level_up() {
            scene.button(
                ui,
                Press::new(format!("Level up {who}"))
                    .labelled("Level up")
                    .icon(Icon::ArrowUp)
                    .small(),
                Action::LevelUp(who.clone()),
            );
        }
    });
}
