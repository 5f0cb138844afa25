//! The tracker with 7 against 16 at 1280 by 720: what it shows, and how many inputs each act takes.

use egui::{Event, Modifiers, MouseWheelUnit, Rect, TouchPhase, vec2};

use super::import_export::painted_for_the_players;
use super::window::Window;
use crate::suite::phrases::assert_omits;

const PARTY: &str = r#"
    (name: "Bruiser", class: "fighter", max_hp: 60, hp: 40, equipped: ["sword", "plate mail"], packed: ["2 x Potion of Healing"]),
    (name: "Dorrit Vane", class: "fighter", max_hp: 40, equipped: ["sword", "chainmail"]),
    (name: "Odo", class: "cleric", level: 4, max_hp: 40, equipped: ["mace"], spells: (prepared: ["Bless"])),
    (name: "Mira", class: "thief", max_hp: 40, equipped: ["dagger"]),
    (name: "Osmund", class: "magic-user", level: 5, max_hp: 40, packed: ["Potion of Healing", "Potion of Speed"],
        spells: (book: ["Sleep", "Shield", "Fire Ball"], prepared: ["Sleep", "Shield", "Fire Ball"])),
    (name: "Ilse", class: "elf", max_hp: 40, equipped: ["sword"]),
    (name: "Pim", class: "halfling", max_hp: 40, equipped: ["dagger"]),"#;

/// The first round, against so many orcs of 8 HP. `first` is the side whose turn it is.
fn fight(orcs: usize, others: &str, first: &str) -> Window {
    let foes: String = (1..=orcs)
        .map(|number| format!(r#"(name: "Orc {number}", monster: "Orc", max_hp: 8),"#))
        .collect();
    let second = if first == "Party" { "Foes" } else { "Party" };
    Window::on(&format!(
        r#"Campaign(seed: 1, characters: [{PARTY}],
        parties: [(name: "Us", fight: (round: 1, order: [{first}, {second}], foes: [{foes} {others}]))])"#
    ))
}

fn seven_against_sixteen() -> Window {
    fight(15, r#"(name: "Ogre", monster: "Ogre", max_hp: 40)"#, "Party")
}

/// Makes some clicks, and then types a line at each question for as long as the window asks any.
/// Once `lines` run out it presses Enter alone. Returns how many inputs that took in all.
#[track_caller]
fn inputs(window: &mut Window, clicks: &[&str], lines: &[&str]) -> usize {
    clicks.iter().for_each(|name| window.click(name));
    let mut typed = 0;
    while window.is_asking() || window.shows("How many hit?") {
        window.enter(&[lines.get(typed).unwrap_or(&"")]);
        typed += 1;
        assert!(typed < 20, "{}", window.words());
    }
    clicks.len() + typed
}

#[test]
fn an_attack_is_three_inputs_and_four_with_a_new_target() {
    let window = &mut seven_against_sixteen();
    assert_eq!(inputs(window, &["Bruiser attacks"], &["19", "3"]), 3);
    assert_eq!(inputs(window, &["Change Mira's target", "Target Ogre"], &["19", "4"]), 4);
    assert_eq!([window.hp("Orc 1"), window.hp("Ogre")], [5, 36]);

    assert_eq!(inputs(window, &["Change Pim's target", "Aim at Orc 9 for later"], &[]), 2);
    assert_eq!(inputs(window, &["Pim attacks"], &["19", "2"]), 3);
    assert_eq!(window.hp("Orc 9"), 6);
}

#[test]
fn a_spell_on_a_group_is_four_inputs_at_most() {
    let window = &mut seven_against_sixteen();
    let bearers = |window: &mut Window, condition: &str| {
        window.game().creatures().filter(|one| one.has(&condition.into())).count()
    };
    assert_eq!(inputs(window, &["Osmund casts a spell", "Cast Sleep: a group"], &["9"]), 4);
    assert_eq!(bearers(window, "asleep"), 9);
    assert_eq!(inputs(window, &["Odo casts a spell", "Cast Bless"], &[]), 3);
    assert_eq!(bearers(window, "blessed"), 7);
    assert_eq!(inputs(window, &["Osmund casts a spell", "Cast Fire Ball"], &["", "20"]), 4);
    assert!([20, 30].contains(&window.hp("Ogre")));
}

#[test]
fn a_potion_is_two_inputs() {
    let window = &mut seven_against_sixteen();
    assert_eq!(inputs(window, &["Bruiser drinks Potion of Healing"], &["4"]), 2);
    assert_eq!(window.hp("Bruiser"), 45);
    assert_eq!(inputs(window, &["Osmund drinks a potion", "Drink Potion of Speed"], &[]), 2);
    window.sees("What is on Osmund");
}

#[test]
fn eight_foes_attack_with_real_dice_in_three_inputs_even_if_all_hit() {
    let party_hp = |window: &mut Window| -> i64 {
        window.game().living().map(|sheet| sheet.creature().hp()).sum()
    };
    let window = &mut fight(8, "", "Foes");
    window.enter(&["typed everyone"]);
    let lines = ["19 19 19 19 19 19 19 19", "1 2 3 4 5 6 1 2"];
    assert_eq!(inputs(window, &["Foes attack"], &lines), 3);
    assert_eq!(party_hp(window), 280 - 24);
}

#[test]
fn damage_dice_that_are_left_over_are_named_and_too_few_leave_the_rest_to_be_asked() {
    let window = &mut fight(3, "", "Foes");
    window.enter(&["typed everyone", "foes", "19 19 19", "1 2"]);
    window.sees("Orc 3 hits Odo. Damage");
    window.enter(&["3 4"]);
    window.sees("These dice were not used: 4.");
    assert_eq!(["Bruiser", "Dorrit Vane", "Odo"].map(|who| window.hp(who)), [39, 38, 37]);
}

#[test]
fn everyone_is_in_view_and_the_mark_passes_to_whoever_is_up() {
    let window = &mut seven_against_sixteen();
    let floor = window.node("Command").rect().top();
    assert!(window.node("Damage Ogre").rect().bottom() < floor);
    ["THE PARTY'S TURN", "Bruiser is up", "Orc 1 is the target", "Target | Needs", "40/60"]
        .into_iter()
        .for_each(|words| window.sees(words));
    window.loses("Bruiser is up", |window| window.enter(&["attack", "2"]));
    ["Bruiser has acted", "Dorrit Vane is up"].into_iter().for_each(|words| window.sees(words));
    window.gains("THE FOES' TURN", |window| window.click("Next: the foes"));
}

#[test]
fn the_dead_and_the_fled_fold_away_and_prisoners_stay() {
    let window = &mut seven_against_sixteen();
    window.loses("Damage Orc 2", |window| {
        window.enter(&["damage Orc 1 8", "flee Orc 2", "surrender Orc 3"])
    });
    window.sees("Damage Orc 3");
    window.gains("Damage Orc 2", |window| {
        window.click("Show those of the foes who are gone: 1 dead, 1 fled")
    });
}

#[test]
fn the_next_step_is_a_declared_spell_once_its_caster_is_up() {
    let window = &mut seven_against_sixteen();
    window.enter(&["declare Osmund Shield"]);
    window.loses("Cast Shield", |window| window.click("Cast Shield"));
}

#[test]
fn a_declared_spell_is_a_button_and_a_running_one_has_its_time() {
    let window = &mut seven_against_sixteen();
    window.enter(&["declare Osmund Shield"]);
    let declared = window.words();
    window.loses("will cast Shield", |window| window.click("Osmund casts Shield, as declared"));
    assert_omits(&declared, "Shield · 2 turns", &window.words());
    let in_the_fight = window.words();
    window.click("Notes");
    assert_omits(&in_the_fight, "Open Osmund's sheet", &window.words());
}

#[test]
fn the_side_that_a_spell_is_meant_for_is_listed_first() {
    let window = &mut seven_against_sixteen();
    for (line, is_for_the_party) in [("cast Odo Bless", true), ("cast Osmund Fire Ball", false)] {
        window.enter(&[line]);
        let [party, foes] = ["Tick or clear the party", "Tick or clear the foes"]
            .map(|name| window.node(name).rect().top());
        assert_eq!(party < foes, is_for_the_party, "{line}");
        window.click("Cancel");
    }
}

#[test]
fn the_journal_comes_back_to_a_new_entry_and_its_scroll_bar_covers_no_arrow() {
    let window = &mut fight(1, "", "Party");
    window.shell_does(&["note The abbot lied"; 40]);
    window.settle();
    let top = window.node("JOURNAL").rect().bottom();
    window.hover(egui::pos2(1150.0, 400.0));
    window.harness.event(Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -300.0),
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Trackpad,
        modifiers: Modifiers::NONE,
    });
    window.harness.run_steps(4);
    assert!(window.node("Day 1, 06:00").rect().bottom() < top);

    window.enter(&["damage Orc 1 2"]);
    window.settle();
    let arrow = window.node("Take back: Orc 1 takes 2 damage: 6/8 HP.").rect();
    let bars_edge = 1280.0 - 12.0 - window.harness.ctx.global_style().spacing.scroll.bar_width;
    assert!(arrow.top() > top && arrow.right() <= bars_edge, "{arrow:?}");
}

#[test]
fn the_players_fight_fills_their_screen_in_large_letters() {
    let texts = painted_for_the_players(&mut seven_against_sixteen());
    let place_of = |words: &str| {
        let text = texts.iter().find(|text| text.galley.text() == words).unwrap();
        Rect::from_min_size(text.pos, text.galley.size())
    };
    for name in ["Bruiser", "Pim", "Orc 1", "Ogre", "The party's turn"] {
        assert!(place_of(name).height() >= 28.0, "{name}: {:?}", place_of(name));
    }
    for last in ["Pim", "Ogre"] {
        assert!((580.0..720.0).contains(&place_of(last).bottom()), "{:?}", place_of(last));
    }
    assert!(texts.iter().all(|text| !text.galley.elided));
}

#[test]
fn a_question_leaves_the_card_where_it_was() {
    let window = &mut seven_against_sixteen();
    window.enter(&["get Bruiser oil flask"]);
    for tag in ["on the ledge", "behind the altar", "up to the waist", "hanging by one hand"] {
        window.enter(&[&format!("condition Bruiser {tag}")]);
    }
    let before = window.node("Make the attack").rect();
    window.click("Bruiser drinks Potion of Healing");
    window.harness.run_steps(30);
    assert!(window.is_asking());
    assert_eq!(window.node("Make the attack").rect(), before);
}

#[test]
fn enter_rolls_after_a_click_elsewhere() {
    let window = &mut seven_against_sixteen();
    window.click("Bruiser drinks Potion of Healing");
    window.click("JOURNAL");
    window.enter(&[""]);
    assert!(window.hp("Bruiser") > 40);
}

#[test]
fn a_long_reaction_keeps_clear_of_the_phases() {
    let window = &mut seven_against_sixteen();
    let reaction = "suspicious, but curious about the lantern and the mule";
    window.enter(&[&format!("reaction is {reaction}"), "damage Orc 1 8"]);
    let phases = window.node("Movement").rect().left();
    for fact in ["10 XP won".into(), format!("Reaction: {reaction}")] {
        assert!(window.node(&fact).rect().right() <= phases, "{fact}");
    }
}

#[test]
fn the_foes_spells_are_listed_and_a_handful_says_whose_it_is() {
    let window = &mut fight(2, r#"(name: "Grug", monster: "Ogre", max_hp: 40)"#, "Foes");
    window.gains("Spells of Orc 2: Sleep", |window| window.enter(&["prepare Orc 2 Sleep"]));
    window.gains("Grug, club", |window| window.click("Count the hits"));
}

#[test]
fn a_blessed_party_of_seven_fits_in_the_sidebar() {
    let window = &mut seven_against_sixteen();
    window.enter(&["cast Odo Bless", ""]);
    window.click("Notes");
    assert!(window.node("Open Pim's sheet").rect().bottom() < window.node("JOURNAL").rect().top());
}

#[test]
fn the_players_see_a_sleeping_foe_as_asleep() {
    let window = &mut seven_against_sixteen();
    window.enter(&["condition Orc 1 asleep"]);
    assert!(painted_for_the_players(window).iter().any(|text| text.galley.text() == "asleep"));
}
