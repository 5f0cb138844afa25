//! The delve in progress: its turns and light, and the party in marching order.

use egui::Ui;
use lucide_icons::Icon;

use super::skills;
use crate::campaign::{Carrier, Delve, Tracking};
use crate::derived::{SearchTarget, Status};
use crate::play::{DungeonAction, GearAction, ItemSelector, TimeAction, Whom};
use crate::ui::commands::MenuItem;
use crate::ui::game_widgets::exploring::{encounter_here_ui, study_ui};
use crate::ui::game_widgets::ranks;
use crate::ui::intent::ViewContext;
use crate::ui::widgets::{
    Button, ColumnHeading, Input, Tone, chip, explain, fitted_table, glyph, menu, say, sides,
    small, strong, wrapped,
};
use crate::units::words::{counted, number};
use crate::units::{Moment, Name, Span};

/// The room that the buttons under the marching order need.
const FOOT_HEIGHT: f32 = 150.0;

const SEARCHES: [(SearchTarget, &str); 3] = [
    (SearchTarget::Doors, "Doors"),
    (SearchTarget::Traps, "Traps"),
    (SearchTarget::Noises, "Listen"),
];

pub fn clock_ui(ui: &mut Ui, cx: ViewContext<'_>, delve: &Delve) {
    let (game, now) = (cx.game, cx.game.now());
    let in_turns = |due: Moment| counted((due - now).begun(Span::TURN), "turn");
    let title = |ui: &mut Ui| {
        strong(
            ui,
            Tone::Plain,
            format!("Turn {}", (now - delve.since.unwrap_or(now)).whole(Span::TURN) + 1),
        );
        say(ui, Tone::Muted, delve.label());
    };
    let must_rest = game.rest_is_due().is_some_and(|due| due <= now);
    sides(ui, title, |ui| {
        let turn =
            Button::new("Pass a turn").icon(Icon::Hourglass).hint(MenuItem::Turn.keys(ui.ctx()));
        cx.button(
            ui,
            turn.primary_if(!must_rest && delve.square.is_none()),
            TimeAction::Pass { span: Span::TURN },
        );
        cx.button(
            ui,
            Button::new("Rest a turn").icon(Icon::Armchair).primary_if(must_rest),
            TimeAction::Rest { span: Span::TURN },
        );
        if let Some((takes, dice)) = &game.rules.mechanisms.rest.short {
            let had =
                game.party().breathed.then_some("The party has had one since the last fight.");
            cx.button(
                ui,
                Button::new("Short rest")
                    .hint(format!("Takes {takes}, and heals {dice}"))
                    .barred(had),
                TimeAction::Rest { span: *takes },
            );
        }
        let hint =
            "Comes out at once, and no time passes. On a map, the footprints walk out on the clock";
        cx.button(
            ui,
            Button::new("Leave").icon(Icon::LogOut).quiet().hint(hint),
            DungeonAction::Leave,
        );
        study_ui(ui, cx);
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        light_ui(ui, cx);
        match game.rest_is_due() {
            Some(_) if must_rest => _ = chip(ui, Tone::Warning, "A rest is due"),
            due => due
                .into_iter()
                .for_each(|due| _ = chip(ui, Tone::Muted, format!("Rest in {}", in_turns(due)))),
        }
        if let Some(check) = game.next_wandering_check() {
            let table = game
                .wandering_table(delve.site.as_ref(), delve.depth())
                .map(Name::to_string)
                .unwrap_or_default();
            chip(
                ui,
                Tone::Muted,
                if check > now {
                    format!("Check in {}", in_turns(check))
                } else {
                    "A check is due".into()
                },
            )
            .on_hover_text(format!("For wandering monsters, on: {table}"));
            encounter_here_ui(ui, cx, Button::new("Roll an encounter").small());
        }
        for spell in game.living().flat_map(|sheet| &sheet.character.spells.running) {
            chip(ui, Tone::Ember, format!("{}: {}", spell.name, (spell.until - now).roughly()));
        }
    });
}

fn light_ui(ui: &mut Ui, cx: ViewContext<'_>) {
    let game = cx.game;
    if !game.campaign.tracks(Tracking::Light) {
        return;
    }
    menu(&Button::new("Light").icon(Icon::Flame).small().show(ui), |ui| {
        let lamps: Vec<(&Name, &Name)> = game
            .standing()
            .flat_map(|sheet| {
                sheet.creature().inventory().lamps().map(move |lamp| (&sheet.character.name, lamp))
            })
            .collect();
        if lamps.is_empty() {
            say(ui, Tone::Faint, "Nobody has anything to light.");
        }
        let dead = game.present().filter(|sheet| sheet.creature().status() == Status::Dead);
        for (fallen, (spot, item, _)) in dead
            .flat_map(|sheet| sheet.character.lit_items().into_iter().map(move |lit| (sheet, lit)))
        {
            for taker in game.standing() {
                let (from, to) = (fallen.character.name.clone(), taker.character.name.clone());
                let label = format!("Hand {from}'s {item} to {to}");
                cx.menu_item(
                    ui,
                    label,
                    GearAction::Hand { from, goods: ItemSelector::at(&spot, item), to },
                );
            }
        }
        for (who, lamp) in lamps {
            cx.menu_item(
                ui,
                format!("{who}'s {lamp}"),
                GearAction::Light { who: who.clone(), item: lamp.clone().into() },
            );
        }
    });
    let left =
        game.light_bearer().map_or(Span::ZERO, |sheet| sheet.creature().inventory().light_left());
    let (tone, words) = match left {
        Span::ZERO => (Tone::Danger, "Nothing is lit".into()),
        _ if left <= Span::TURN => (Tone::Warning, format!("Guttering: {}", left.roughly())),
        _ => (Tone::Good, format!("Lit for {}", left.roughly())),
    };
    chip(ui, tone, words).on_hover_text(format!(
        "With all of its fuel, the party has light for {}.",
        game.light_left().roughly()
    ));
}

pub fn party_ui(ui: &mut Ui, cx: ViewContext<'_>) {
    let (game, members) = (cx.game, cx.game.living().collect::<Vec<_>>());
    let headings = [
        ColumnHeading::rest("Marching order"),
        ColumnHeading::number("Doors", 33.0),
        ColumnHeading::number("Traps", 32.0),
        ColumnHeading::number("Listen", 35.0),
        ColumnHeading::number("Force", 33.0),
    ];
    fitted_table(ui, "marching order", &headings, (members.len(), FOOT_HEIGHT), |index, cells| {
        let (sheet, who) = (members[index], &members[index].character.name);
        cells.cell(|ui| {
            let mut order: Vec<Name> =
                members[..=index].iter().map(|sheet| sheet.character.name.clone()).collect();
            order.swap(index, index.saturating_sub(1));
            let button = Button::only(Icon::ChevronUp, format!("Move {who} forward"))
                .tiny()
                .barred((index == 0).then_some("They lead already."));
            cx.button(ui, button, DungeonAction::SetMarchingOrder { leaders: order });
            if sheet.creature().inventory().light_left() > Span::ZERO {
                ui.label(glyph(Icon::Flame, 13.0).color(Tone::Ember.colour(ui)));
            }
            say(ui, Tone::Plain, who);
        });
        for (sought, _) in SEARCHES {
            cells.cell(|ui| {
                let Some((chance, dice)) = sheet.chance_to_find(sought) else { return };
                let button = Button::new(format!("{who} tries for {}", sought.words()))
                    .labelled(chance.value.to_string())
                    .tiny();
                let title = format!("{}-in-6 for {}, on {dice}", chance.value, sought.words());
                explain(
                    cx.button(
                        ui,
                        button,
                        DungeonAction::Search { whom: Whom::One(who.clone()), sought, feet: None },
                    ),
                    &title,
                    || chance,
                );
            });
        }
        cells.cell(|ui| {
            let Some(chance) = sheet.chance_to_force() else { return };
            let button = Button::new(format!("{who} forces a door"))
                .labelled(chance.to_string())
                .hint(format!("{chance}-in-6, by STR"));
            cx.button(ui, button.tiny(), DungeonAction::ForceDoor { who: who.clone() });
        });
    });
    searches_ui(ui, cx);
    wrapped(ui, |ui| {
        skills::buttons_ui(ui, cx);
        skills::menu_ui(ui, cx);
        ranks::button_ui(ui, cx);
        cx.button(
            ui,
            Button::new("Spring a trap").small().hint("Rolls whether it goes off"),
            DungeonAction::Trap,
        );
        if game
            .rules
            .mechanisms
            .secret_doors
            .as_ref()
            .is_some_and(|rule| rule.feet_a_turn.is_some())
            && let Some(feet) = Input::new("Feet of wall to search in full", 150.0)
                .hint("Full search: feet")
                .small()
                .submitted(ui)
        {
            cx.try_act(number(feet.trim_end_matches('\'')).map(|feet| DungeonAction::Search {
                whom: Whom::Party,
                sought: SearchTarget::Doors,
                feet: Some(feet),
            }));
        }
    });
}

pub fn searches_ui(ui: &mut Ui, cx: ViewContext<'_>) {
    wrapped(ui, |ui| {
        small(ui, Tone::Faint, "Everyone searches:");
        for (sought, word) in SEARCHES {
            cx.button(
                ui,
                Button::new(format!("All try for {}", sought.words())).labelled(word).small(),
                DungeonAction::Search { whom: Whom::Party, sought, feet: None },
            );
        }
    });
}
