//! What a character carries.

use egui::{Popup, Ui};
use lucide_icons::Icon;

use crate::campaign::{Item, Place};
use crate::play::{Action, Goods};
use crate::rules::Kind;
use crate::sheet::Sheet;
use crate::ui::intent::Scene;
use crate::ui::widgets::{Heading, Input, Press, Tone, explain, fill, gauge, say, sides, table};
use crate::units::words::{capitalised, grouped};

pub fn ui(ui: &mut Ui, scene: Scene<'_>, sheet: Sheet<'_>) {
    let burden = sheet.burden();
    let (weight, slows_at) = (burden.weight.value, burden.slows_at);
    let load = |ui: &mut Ui| {
        let limit = slows_at.map(|at| format!(" of {}", grouped(at - 1))).unwrap_or_default();
        let label = say(
            ui,
            Tone::Muted,
            format!("Load {}{limit} · {}'", grouped(weight), sheet.speed().value),
        );
        explain(label, "Weight in coins", || burden.weight);
        gauge(
            ui,
            ui.available_width().min(80.0),
            weight,
            slows_at.unwrap_or(weight),
            if slows_at.is_some() { Tone::Ember } else { Tone::Danger },
        );
    };
    sides(ui, load, |ui| {
        if let Some(typed) = Input::new(format!("Give {} something", sheet.name), 140.0)
            .hint("Add any item")
            .submitted(ui)
        {
            let goods =
                Item::read(&typed).map(|item| Goods { count: Some(item.count()), item: item.item });
            scene.try_act(goods.map(|goods| Action::Get(sheet.name.clone(), goods)));
        }
    });
    let items: Vec<_> = sheet.character.belongings().collect();
    if items.is_empty() {
        say(
            ui,
            Tone::Faint,
            "Nothing yet. Buy from the shop beside this, or type in something found.",
        );
        return;
    }
    let headings = [Heading::rest("Item"), Heading::text("Where", 60.0), Heading::number("", 90.0)];
    fill(ui, f32::INFINITY, |ui| {
        table(ui, "gear", &headings, items.len(), |index, cells| {
            let (place, _, item) = items[index];
            cells.text(Tone::Plain, capitalised(item));
            cells.text(Tone::Faint, whereabouts(sheet, place, item));
            cells.cell(|ui| {
                more_ui(ui, scene, sheet, place, item);
                if let Some((verb, action)) = usual_use(sheet, place, item) {
                    scene.button(
                        ui,
                        Press::new(format!("{verb} {}", item.called())).labelled(verb).small(),
                        action,
                    );
                }
            });
        })
    });
}

fn whereabouts(sheet: Sheet<'_>, place: Place, item: &Item) -> &'static str {
    let is = |used: Option<(&Item, _)>| used.is_some_and(|(used, _)| std::ptr::eq(used, item));
    match place {
        Place::Equipped if is(sheet.in_hand()) || is(sheet.shield()) => "in hand",
        Place::Equipped if is(sheet.armour()) => "worn",
        Place::Equipped => "ready",
        Place::Packed => "packed",
        Place::Animals => "led",
    }
}

fn usual_use(sheet: Sheet<'_>, place: Place, item: &Item) -> Option<(&'static str, Action)> {
    let (who, what, (_, gear)) = (sheet.name.clone(), item.called().clone(), sheet.known(item)?);
    let is_in_hand = sheet.in_hand().is_some_and(|(held, _)| std::ptr::eq(held, item));
    match gear.kind {
        _ if gear.light.is_some()
            && sheet.light.as_ref().is_some_and(|light| light.item == gear.name) =>
        {
            Some(("Douse", Action::Douse(who)))
        }
        _ if gear.light.is_some() => Some(("Light", Action::Light(who, what))),
        Kind::Weapon if !is_in_hand => Some(("Wield", Action::Equip(who, what))),
        Kind::Armour { .. } | Kind::Shield { .. } if place == Place::Packed => {
            Some(("Wear", Action::Equip(who, what)))
        }
        _ => None,
    }
}

fn more_ui(ui: &mut Ui, scene: Scene<'_>, sheet: Sheet<'_>, place: Place, item: &Item) {
    let (who, what) = (|| sheet.name.clone(), || item.called().clone());
    let goods = |count| Goods { count, item: what() };
    Popup::menu(&Press::only(Icon::Ellipsis, format!("More for {}", what())).small().show(ui))
        .show(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            match place {
                Place::Equipped => scene.menu_item(ui, "Pack away", Action::Stow(who(), what())),
                Place::Packed => scene.menu_item(ui, "Equip", Action::Equip(who(), what())),
                Place::Animals => {}
            }
            if item.rusty {
                scene.menu_item(ui, "Pay a smith to clean it", Action::Repair(who(), what()));
            }
            ui.menu_button("Hand to", |ui| {
                for other in scene.game.living().filter(|other| other.name != sheet.name) {
                    scene.menu_item(
                        ui,
                        other.name.as_str(),
                        Action::Hand { from: who(), goods: goods(None), to: other.name.clone() },
                    );
                }
            });
            if item.count() > 1 {
                scene.menu_item(ui, "Use up one", Action::Drop(who(), goods(Some(1))));
            }
            scene.menu_item(ui, "Drop", Action::Drop(who(), goods(None)));
        });
}
