//! Stat blocks that are easy to read wrongly. Whatever is not read is said, and kept.

use serde_json::Value;

use crate::suite::phrases::{assert_omits, assert_says};
use crate::suite::table::Table;

/// The report of an import, and each monster that it adds.
#[track_caller]
fn imported(source: &str) -> (String, Vec<Value>) {
    let table = Table::empty("");
    let report = table.import(source, "--as monsters");
    (report, table.show()["monsters"].as_array().unwrap().clone())
}

/// A monster's routines, as "2 1d3, 1 1d6 | 1 -".
fn routines(monster: &Value) -> String {
    let attack = |attack: &Value| {
        format!("{} {}", attack["count"], attack["damage"].as_str().unwrap_or("-"))
    };
    let routine = |routine: &Value| {
        routine.as_array().unwrap().iter().map(attack).collect::<Vec<_>>().join(", ")
    };
    monster["attacks"].as_array().unwrap().iter().map(routine).collect::<Vec<_>>().join(" | ")
}

fn speeds(monster: &Value) -> String {
    ["speed", "fly", "swim"].map(|key| monster[key].to_string().replace("null", "-")).join(" ")
}

/// Imports a block for each case, made by `block`, and compares what `fact` says of each monster.
#[track_caller]
fn each_reads_as(cases: &[(&str, &str)], block: fn(&str) -> String, fact: fn(&Value) -> String) {
    let source: Vec<String> = cases.iter().map(|(text, _)| block(text)).collect();
    let (_, monsters) = imported(&source.join("\n\n"));
    let read: Vec<(&str, String)> =
        cases.iter().map(|(text, _)| *text).zip(monsters.iter().map(fact)).collect();
    assert_eq!(
        read,
        cases.iter().map(|(text, right)| (*text, right.to_string())).collect::<Vec<_>>()
    );
}

#[test]
fn attacks_are_joined_in_any_way_and_take_their_damage_by_name_first() {
    let cases = [
        ("Att 2×paw(1d2)+gore(1d8)", "2 1d2, 1 1d8"),
        ("Att [2 × paw (1d2), 1 × gore (1d8)] or breath", "2 1d2, 1 1d8 | 1 -"),
        ("Atk paw (1d2) and +1 spear (1d6+1)", "1 1d2, 1 1d6+1"),
        (
            "Att [2 × paw (1d2), 1 × gore (1d8)] or [1 × roar (fear), 1 × tail (1d4)]",
            "2 1d2, 1 1d8 | 1 -, 1 1d4",
        ),
        ("Attacks: Weapon, usually axe (1d8) or javelin (1d6)", "1 1d8 | 1 1d6"),
        ("Atk kick or butt (1d4)", "1 1d4 | 1 1d4"),
        ("Atk slam (1d6 plus 1d4 acid)", "1 1d6"),
        ("Atk paw/paw/gore (1d2/1d2/1d8)", "2 1d2, 1 1d8"),
        ("#AT 3 1d2/1d2/1d8", "2 1d2, 1 1d8"),
        ("#At 2 paws, 1 gore + 1 squeeze, Dam 1d8 gore, 2d4 squeeze, 1d2 paw", "2 1d2, 1 1d8"),
        ("#At 2 hooves, 1 horn (+1 to hit), Dam 1d4 hoof, 1d8 +2 horn", "2 1d4, 1 1d8+2"),
        (
            "#At 1 gore or breath, 1 tail, Dam 1d8 gore or breath, 1d3 tail",
            "1 1d8, 1 1d3 | 1 -, 1 1d3",
        ),
        ("#At 1 gore, 1 gaze, Dam 1d8", "1 1d8, 1 -"),
        ("#At 1 bite, 1 stinger, Dam 1d3 + poison sting, 1d8 bite", "1 1d8, 1 1d3"),
        ("#At 1 touch, Dam 1d3 + 1 point of Strength", "1 1d3"),
        ("#At 1 bite or 1 weapon, Dam 1d3 bite, 1d8 or by weapon", "1 1d3 | 1 1d8"),
        ("Attacks: 3 (paws, gore), Damage: 1-2/1-2/1-8", "2 1d2, 1 1d8"),
        (
            "Attacks: 3 or 1 (2 paws, gore, or weapon), Damage: 1d2/1d2/1d8 or by weapon",
            "2 1d2, 1 1d8 | 1 1d6",
        ),
        ("#AT 1, D By weapon type", "1 1d6"),
        ("hp 9, 2 paws (1d2)", "2 1d2"),
        ("MV 90', gore 1d8", "1 1d8"),
        ("1d8 D2 MV 9", "1 1d8"),
        ("gore (1d8), ML 7; its reek gives -1 att 2 turns", "1 1d8"),
        ("#At 2 hooves, 1 weapon, Dam 1d4 hoof, 1d8 or by weapon", "2 1d4, 1 1d8"),
        ("Att 2 x paw (1d2) 1 x gore (1d8), TT D in lair", "2 1d2, 1 1d8"),
        ("#At 1 touch, weapon, or spell, Dam 1d8, by weapon, or by spell", "1 1d8 | 1 1d6 | 1 -"),
        ("#At 1 bite + swallow on a 19 or 20, Dam 1d8", "1 1d8"),
        ("Att 1 × axe or 1 × sling (1d8 or 1d4)", "1 1d8 | 1 1d4"),
        ("Attacks: 2x Paw (1d2) Gore (1d8)", "2 1d2, 1 1d8"),
        ("Att 2 × paw (1d2), ram: 1 × butt (1d8)", "2 1d2, 1 1d8"),
        ("#AT 1; Dmg 1d8+2 atk", "1 1d8"),
        ("Attack: +0, hook (1d4)", "1 1d4"),
        ("3 attacks 1d4 each", "3 1d4"),
        ("hp 7 each, nip 1d4", "1 1d4"),
        ("hp 9; bite 2-8", "1 2d4"),
        ("Att None", ""),
    ];
    each_reads_as(&cases, |attacks| format!("Hob: AC 6, HD 2, {attacks}"), routines);
}

#[test]
fn a_bonus_to_hit_is_on_top_of_the_monsters_own() {
    let table = Table::solo("", "fighter", "max_hp: 30");
    table.import("Hob: HD 5 AC 5 1d4 with +3 to hit F3 MV 12", "--fight");
    table.roll("attack Hob", "3,2");
    assert_eq!(table.health("Al"), "28 up");
}

#[test]
fn speeds_come_in_any_order() {
    let cases = [
        ("90' (30') / 180' (60') flying", "90 180 -"),
        ("Swim 120' (40'), 30' (10')", "30 - 120"),
        ("90' (180' flying)", "90 180 -"),
        ("90'/180'fly/60'swim", "90 180 60"),
        ("90' Burrow 30' Fly 180'", "90 180 -"),
        ("150' (50') swimming", "- - 150"),
        ("27m (9m)", "90 - -"),
        ("0 (fly 24)", "- 240 -"),
        ("6/18 (flying)", "60 180 -"),
        ("6\"//15\"", "60 - 150"),
        ("42", "420 - -"),
    ];
    each_reads_as(&cases, |speed| format!("Hob: AC 6, HD 2, MV {speed}, ML 7"), speeds);
}

#[test]
fn a_file_has_one_unit_of_speed_and_one_way_of_counting_ac() {
    let cases = [
        ("40'", "120 - -"),
        ("20' Swim 60' (20')", "60 - 180"),
        ("30' (10')", "90 - -"),
        ("90'", "270 - -"),
    ];
    each_reads_as(&cases, |speed| format!("Hob: AC 14, HD 2, Mv {speed}"), speeds);
    let (report, monsters) =
        imported("Hob: AC 7, HD 1\nNob: AC 10, HD 1\nCob: AC 4, HD 1\nDob: AC 10 [9], HD 1");
    assert_eq!([&monsters[1]["ac"], &monsters[3]["ac"]], [9, 9]);
    assert_says(&report, "which is 12 ascending. The same goes for 2 more.");
}

#[test]
fn a_name_keeps_its_numbers_and_loses_its_marks() {
    let cases = [
        ("## Silt Worm ##\n", "Silt Worm"),
        ("## Silt Worm, 4 HD\n", "Silt Worm, 4 HD"),
        ("Two Tailed Eel\n", "Two Tailed Eel"),
        ("## Reed Imp\n*Small fiend*\n### Stats\n", "Reed Imp"),
        ("Eel, 3 Heads: ", "Eel, 3 Heads"),
        ("Odo the Grim, Reeve of the Fen (F3): ", "Odo the Grim, Reeve of the Fen (F3)"),
        ("4 Stoat 1D6 20' x 10' ", "Stoat"),
        (
            "> **Gift Mule**\n>\n> It was left at the gate one night by old Dame\n> Harrow.\n>\n> ",
            "Gift Mule",
        ),
        ("Fen Boar\n\nRange: Reeds,\n\nWet Woods\n\n", "Fen Boar"),
        ("## creatures\n\n* 1d4 mudlarks\n  ", "Mudlark"),
        ("# Newt\n## Giant\n", "Newt, Giant"),
    ];
    each_reads_as(
        &cases,
        |name| format!("{name}AC 6, HD 2, ML 7; +1 saves"),
        |monster| monster["name"].as_str().unwrap().into(),
    );
    let cases = ["1,250", "1.250", "1 250", "1’250", "1250 each"].map(|xp| (xp, "1250"));
    each_reads_as(
        &cases,
        |xp| format!("Hob: AC 6, HD 9, XP {xp}"),
        |monster| monster["xp"].to_string(),
    );
}

#[test]
fn an_obsidian_fence_is_read_by_its_keys() {
    let (_, monsters) = imported(
        "---\ntags: [monster]\n---\n```statblock\nlayout: OSE\nac: 4 [15]\nname: \"Fog Wight\"\nhit_dice: 4d8\nroll-moral: 2d6\n\
        moral: '10'\nspeed: \"90' (30')\"\ntraits:\n  - name: Undead\n    desc: It makes no sound.\nactions:\n  - name: 2x Claw\n    \
        desc: d20 to hit, 2 (1d4) damage\n```\nIt haunts the causeway.",
    );
    let wight = &monsters[0];
    assert_eq!(
        ["name", "ac", "hd", "morale", "speed", "undead"]
            .map(|key| wight[key].to_string())
            .join(" "),
        r#""Fog Wight" 15 "4" 10 90 true"#
    );
    assert_eq!(routines(wight), "2 1d4");
    assert_says(&wight["notes"].to_string(), "It haunts the causeway.");
}

#[test]
fn what_is_not_understood_is_said_and_kept() {
    let (report, monsters) = imported(
        "Hob: AC 6 (4 in mud), HD 2, #AT 2, D 1d4/1d6/1d8, MV 90' Burrow 30', ML 7 (9 at home)\n\n\
        # Lutin\nCA 7, DV 2, THAC0 18, MV 36 m, ML 7, XP 20",
    );
    for words in ["4 in mud", "Burrow 30'", "9 at home"] {
        assert_says(&report, words);
        assert_says(&monsters[0]["notes"].to_string(), words);
    }
    assert_says(&report, "Hob: Its attacks and their damage do not pair up");
    assert_says(&report, "Line 4: Lutin: It is skipped");
    let (clean, _) = imported(
        "Hob: AC 6 [13], HD 2 (9hp), Att 1 × club (1d4), THAC0 18 [+1], MV 90' (30'), SV D12 W13 P14 B15 S16 (1), ML 7, AL Neutral, XP 20, NA 1d4 (2d4), TT None",
    );
    assert_omits(&clean, "Line 1", &report);
}

#[test]
fn an_import_keeps_what_its_namesake_has_and_it_does_not_state() {
    let table = Table::solo("", "cleric", "");
    let source = "Zombie: AC 5 [14], HD 2, Att 1 × fist (1d4)";
    assert_says(&table.import(source, ""), "kept from the Zombie that the campaign knows");
    table.import(source, "");
    let monsters = &table.show()["monsters"];
    assert_eq!(monsters.as_array().unwrap().len(), 1);
    assert_eq!(
        ["ac", "undead", "morale", "speed"].map(|key| monsters[0][key].to_string()),
        ["14", "true", "12", "60"]
    );
    assert_says(&table.import("3 Skeletons: AC 6, HD 1", "--fight"), "undead");
}

#[test]
fn figures_in_a_description_stay_with_their_monster() {
    let (report, monsters) = imported(
        "Hob\nAC 14, HD 1, #At 1 club, Dam 1d4, Mv 30', Ml 7\n\nOne in ten of them is a captain (3 HD, AC 16) with a horn.",
    );
    assert_eq!(monsters.len(), 1);
    assert_says(&monsters[0]["notes"].to_string(), "with a horn");
    assert_says(&report, "The figures in its description are kept as notes");
}

#[test]
fn codes_chances_and_slashes_among_attacks_make_no_attacks_of_their_own() {
    let cases = [
        ("Att sling 1d6, R2", "1 1d6"),
        ("#At 1 bite + gulp on 19/20, Dam 1d8", "1 1d8"),
        ("Att paw(1d3)+gore(1d8)/spit(2d6)", "1 1d3, 1 1d8 | 1 2d6"),
    ];
    each_reads_as(&cases, |attacks| format!("Thing: AC 7, HD 2, {attacks}"), routines);
}

#[test]
fn columns_take_their_kind_from_the_heading_and_their_gait_from_the_label() {
    let (_, monsters) = imported(
        "## Newt\n\n| | Fen | Cave |\n|---|---|---|\n| Armor Class | 7 | 2 |\n| Hit Dice | 1d8 HP | 8 |\n| Move (swimming) | 150' (50') | 90' (30') |",
    );
    let facts = |it: &Value| format!("{} {} {}", it["name"], it["hd"], speeds(it)).replace('"', "");
    assert_eq!(
        Vec::from_iter(monsters.iter().map(facts)),
        ["Fen Newt 1 - - 150", "Cave Newt 8 - - 90"]
    );
}

#[test]
fn a_name_is_without_its_page_its_bullet_and_its_class() {
    let cases = [
        ("**Hob** (p.166):", "Hob"),
        ("+Fen Lord:", "Fen Lord"),
        ("Odo Vane: Thief 6;", "Odo Vane"),
    ];
    let name = |monster: &Value| monster["name"].as_str().unwrap().to_owned();
    each_reads_as(&cases, |name| format!("{name} AC 7, HD 2"), name);
}

#[test]
fn a_basic_fantasy_fence_has_speeds_for_a_round_and_daggers_for_wards() {
    let table = Table::empty("");
    let fence = "```statblock\nlayout: BFRPG\nname: Mud Croc\nac: \"15 ‡\"\nhit_dice: 2\nspeed: \"30' (10')\"\n```";
    table.import(fence, "--as monsters");
    let monster = table.game().campaign.monsters[0].clone();
    assert_eq!((monster.speed, monster.harmed_by), (Some(90), Some(crate::rules::Ward::Magic)));
}

#[test]
fn a_block_with_no_hit_dice_and_an_unknown_column_are_reported() {
    let (report, _) =
        imported("Hob: HD 1, AC 9, dagger 1d4\n\nSister Maud\nCleric 5, AC 7, mace 1d6");
    assert_says(&report, "has no hit dice, so it makes no monster");
    let (report, _) = imported("Name,AC,HD,Angreb\nHob,6,1,1 kick\nNob,5,2,1 bite");
    assert_says(
        &report,
        "\"Angreb\" is not known as a heading, so it is kept in the notes. The same goes for 1 more.",
    );
}

/// Some of each monster's values, as "Hob 2 7".
fn facts(monsters: &[Value], keys: &[&str]) -> Vec<String> {
    let of_one = |it: &Value| Vec::from_iter(keys.iter().map(|key| it[key].to_string())).join(" ");
    monsters.iter().map(|it| of_one(it).replace('"', "")).collect()
}

#[test]
fn a_field_that_is_apart_from_its_block_is_read_or_reported() {
    let (_, monsters) = imported(
        "Hob\n\nArmor Class: 5\n\nHit Dice: 4\n\nAlignment: None\n\nMorale: 6\n\nXP Value: 130",
    );
    assert_eq!(facts(&monsters, &["morale", "xp"]), ["6 130"]);
    let (report, _) = imported("Hob\nAC 5, HD 4\n\nIt hums as it works.\n\nMorale: 6");
    assert_says(&report, "\"Morale: 6\" is apart from its other figures");
}

#[test]
fn a_name_that_was_chosen_or_has_markup_is_reported() {
    assert_says(&imported("Marsh Folk\n\nReed Cutter\nAC 5, HD 4").0, "Its name is a guess");
    assert_says(&imported("Eel: Pace 60', AC 5, HD 4").0, "Its name is a guess");
    assert_says(&imported("# 4. Buttery\n- hobs lurk.\n- AC 5, HD 4").0, "Its name is a guess");
    assert_says(&imported("# {{Hob}}\nAC 5, HD 4").0, "more in it than a name");
}

#[test]
fn hit_points_are_not_taken_for_hit_dice_nor_from_a_rate_of_xp() {
    let (report, monsters) = imported(
        "TALLOW MAN\nARMOR CLASS: 5\nHIT DICE: 36 hit points\nLEVEL/X.P.: 4 / 310 + 3/hp\n\n\
        MOSS BACK\nARMOR CLASS: 5\nHIT DICE: 6\nXP: 400 + 6/hp\n7 of them once held the ford.",
    );
    assert_eq!(facts(&monsters, &["hd", "xp"]), ["8 310", "6 400"]);
    assert_says(&report, "HD 8, 36 HP");
    assert_says(&report, "HD 6, attack");
}

#[test]
fn a_column_says_which_are_undead() {
    let (_, monsters) = imported("Name,HD,AC,Undead\nHob,1,6,false\nNob,1,6,No\nHaunt,2,5,true");
    assert_eq!(facts(&monsters, &["undead"]), ["false", "false", "true"]);
}

#[test]
fn poison_kills_only_where_the_text_says_nothing_milder() {
    for (rest, outcome) in [
        ("D 2d6 + poison: Save vs. Poison or suffer 4d4 extra damage", "brings a reminder"),
        (
            "Att 1 × bite (2d6 + poison): Save vs. Poison or suffer 4d4 extra damage",
            "brings a reminder",
        ),
        (
            "Att 1 × bite (poison), ML 7\n\n- Poison: A week of cramps (save vs death).",
            "brings a reminder",
        ),
        ("Att 1 × bite (poison), ML 7\n\n- Poison: Save or die within the hour.", "kills"),
        ("Att 1 × bite (poison), ML 7\n\nNo poison harms it.", "kills"),
    ] {
        let (report, _) = imported(&format!("Hob: AC 6, HD 2, {rest}"));
        assert!(report.contains(&format!(", {outcome}.")), "{rest}\n{report}");
    }
}

#[test]
fn blocks_from_a_pdf_are_read_side_by_side_or_with_their_labels_first() {
    for source in [
        "Fen Newt              Cave Newt\nArmor Class:  13      Armor Class:  15\nHit Dice:     1       Hit Dice:     3\nMorale:       6       Morale:       9",
        "Newt\n                Fen     Cave\nArmor Class:    13      15\nHit Dice:       1       3\nMorale:         6       9",
        "Fen Newt\nArmor Class:\nHit Dice:\nDamage:\nMorale:\n\nCave Newt\n13\n1\n1d4\n6\n\nArmor Class:\nHit Dice:\nDamage:\nMorale:\n\n15\n3\n1d8\n9",
    ] {
        let read = facts(&imported(source).1, &["name", "ac", "hd", "morale"]);
        assert_eq!(read, ["Fen Newt 13 1 6", "Cave Newt 15 3 9"], "{source}");
    }
}

#[test]
fn a_bullet_is_not_a_star_and_a_label_is_not_a_name() {
    let (_, monsters) = imported(
        "## Hob\n\n* HD: 2\n* AC: 13\n* Attack: +4, hook (1d4)\n\n## Midge\n\n* HD: (HP 1)\n* AC: 13\n* Attack: -1, nip (1)",
    );
    assert_eq!(facts(&monsters, &["name", "hd", "attack_bonus"]), ["Hob 2 4", "Midge 1/2 -1"]);
}

#[test]
fn a_block_does_not_take_the_first_field_of_the_next() {
    let (_, monsters) = imported("Hob: AC 5, HD 2, ML 8\n\nMV 90', AC 4, HD 3");
    assert_eq!(facts(&monsters, &["hd", "speed"]), ["2 null", "3 90"]);
}

#[test]
fn a_monster_that_may_be_undead_is_marked_or_reported() {
    let (report, monsters) = imported(
        "# Haunt\nMedium undead-mindless-chaotic\nAC 12, HD 2\n\n# Pall\nAC 12, HD 2\n\nSome say that it is undead.",
    );
    assert_eq!(facts(&monsters, &["undead"]), ["true", "false"]);
    assert_says(&report, "Pall: Its notes say \"undead\"");
}

#[test]
fn saves_may_be_those_of_a_level_in_words() {
    let (report, _) = imported("Maud: Spd 90', AC 7, HD 2, save as 4th-level magic-user");
    assert_says(
        &report,
        "Maud: AC 7 [12], HD 2, attack 1d6 at +1, 90', 20 XP, saves D13 W14 P13 B16 S15",
    );
}

#[test]
fn a_tables_header_may_name_its_monster() {
    let table =
        |name: &str| format!("| Statistic | {name} |\n|---|---|\n| AC | 13 |\n| HD | 1 |\n\n");
    let source = format!(
        "### 2. Crypt\n\n{}{}## Newt\n\n{}",
        table("6 Marsh Imps"),
        table("Reed Cat"),
        table("Value")
    );
    let names: Vec<Value> =
        imported(&source).1.iter().map(|monster| monster["name"].clone()).collect();
    assert_eq!(names, ["Marsh Imp", "Reed Cat", "Newt"]);
}

#[test]
fn a_line_with_no_armour_does_not_take_the_next_lines() {
    let (report, monsters) = imported(
        "Fen Ape HD 3, Att 1 × fist (2d4), ML 9\nFen Boar AC 2 [17], HD 1+1, Att 1 × tusk (1d8), ML 8",
    );
    assert_says(&report, "With no AC");
    assert_says(&report, "Fen Boar: AC 2 [17]");
    assert_eq!(monsters.len(), 2);
}

#[test]
fn a_bonus_to_a_save_is_no_bonus_to_hit_and_a_name_may_give_the_hit_dice() {
    let (report, _) = imported(
        "Wasp: AC 11, HD 1, #At 1 sting, Dam Poison (save at +5)\n\nOak Lord (7 HD):\nHP 60, AC 18",
    );
    let (control, _) = imported("Wasp: AC 11, HD 1, #At 1 sting, Dam 1d4 (+5 to hit)");
    assert_omits(&report, "bonus to hit", &control);
    assert_says(&report, "hit dice are taken to be 7, from its name");
}

#[test]
fn a_speed_may_be_only_flight_or_none() {
    let cases = [("Att Sting (1d3) Fly 150' Morale 9", "- 150 -"), ("Movement: None", "0 - -")];
    each_reads_as(&cases, |rest| format!("Hornet\nAC 7 HD 1 {rest}"), speeds);
}

#[test]
fn spells_and_years_are_no_damage() {
    let cases = [
        ("Attacks: 2 (claws) or spell\nDamage: 1d6/1d6", "2 1d6 | 1 -"),
        ("Attacks: 1 touch\nDamage: Aging 10-40 years", "1 -"),
    ];
    each_reads_as(&cases, |rest| format!("Fetch\nAC: 5\nHD: 7\n{rest}"), routines);
}

#[test]
fn a_plus_that_its_damage_shares_is_a_magic_weapons() {
    assert_says(
        &imported("Ferryman\nHD: 12\nAC: 2 [17]\nAttack: +2 oar (2d6+2)").0,
        "oar +2 2d6+2 at +9",
    );
}

#[test]
fn another_games_morale_modifier_and_levels_are_not_taken_for_this_ones() {
    assert_says(&imported("Bronze Ox\nAC: 7\nHD: 8\nMorale: +4").0, "Not fully understood");
    assert_says(&imported("Roller\nAC: 0\nHD: 28\nSave As: F36").0, "Not fully understood");
}

#[test]
fn a_figure_may_come_before_its_label() {
    let (report, _) =
        imported("Drowned Mare. 4 HD, 20 hp, AC 7\n\nCur: Armor 12, 1 Hit Die, bite 1d6");
    assert_says(&report, "Drowned Mare: AC 7 [12], HD 4, 20 HP");
    assert_says(&report, "Cur: AC 7 [12], HD 1");
}

#[test]
fn tabbed_columns_are_found_among_prose_and_take_the_name_in_their_corner() {
    let prose = "It is cold, and white.\n".repeat(6);
    let (_, monsters) =
        imported(&format!("Wyrm\tYoung\tElder\nArmor Class:\t4\t2\nHit Dice:\t4\t9\n\n{prose}"));
    assert_eq!(
        Vec::from_iter(monsters.iter().map(|monster| &monster["name"])),
        ["Young Wyrm", "Elder Wyrm"]
    );
}

#[test]
fn a_fence_may_list_its_saves_and_count_its_actions() {
    let (report, monsters) = imported(
        "```statblock\nname: Rime\nac: 2\nhd: 3\nstats: [10, 11, 12, 13, 14]\nactions:\n  - name: Claws\n    desc: 2 × claw (1d8)\n  - name: Icy breath\n    desc: 4d6 damage\n```",
    );
    assert_says(&report, "saves D10 W11 P12 B13 S14");
    assert_eq!(routines(&monsters[0]), "2 1d8 | 1 4d6");
}

#[test]
fn a_value_after_a_tab_may_wrap_and_armour_may_be_in_words() {
    let (_, monsters) = imported(
        "Strider\nArmor Class:\t15\nHit Dice:\t12\nNo. of Attacks:\t1 peck or 1\ntrample\nDamage:\t1d12 or\n4d8\nMovement:\t70'",
    );
    assert_eq!(routines(&monsters[0]), "1 1d12 | 1 4d8");
    assert_eq!(
        imported("Blue Mould\nAC No hit roll required, HD 2*, ML 12").1[0]["name"],
        "Blue Mould"
    );
}

#[test]
fn a_name_that_only_gives_a_sort_is_said() {
    assert_says(&imported("Greater\nAC 2, HD 16").0, "may only say which sort");
}

#[test]
fn columns_that_only_single_spaces_part_are_shared_out_under_their_names() {
    let (report, monsters) = imported(
        "Gar\nGiant Huge\nArmor Class: 14 16\nHit Dice: 3 7\nSwimming: 60' 50'\nNo. of Attacks: 1 bite\nDamage: 1d10 2d10",
    );
    let read = monsters
        .iter()
        .map(|monster| format!("{} {}", monster["name"].as_str().unwrap(), routines(monster)));
    assert_eq!(Vec::from_iter(read), ["Giant Gar 1 1d10", "Huge Gar 1 2d10"]);
    assert_says(&report, "check its figures");
}

#[test]
fn a_line_for_flight_may_follow_another_field() {
    let (_, monsters) = imported(
        "Swift\nArmor Class: 6 Hit Dice: 2\nMove: 60' (20') Morale: 8\nFlying: 480' (160') Alignment: Neutral",
    );
    assert_eq!(speeds(&monsters[0]), "60 480 -");
}

#[test]
fn a_stated_squeeze_is_not_also_taken_from_the_namesake() {
    let table = Table::empty("");
    table.import(
        "Rock python\nAC: 6\nHD: 5\nAttacks: 1 bite/1 constrict\nDamage: 1d4/2d4",
        "--as monsters",
    );
    let attacks = &table.game().campaign.monsters[0].attacks;
    assert_eq!(Vec::from_iter(attacks.iter().map(|attack| attack.then.len())), [0, 0]);
}

#[test]
fn a_fences_attack_may_have_a_number_and_a_time_is_no_damage() {
    let (_, monsters) = imported(
        "```statblock\nname: Cactus\nac: 2\nhd: 3\nattacks:\n  - name: Arm\n    number: 2\n    damage: 1d6\n  - name: Glare\n    desc: Blinds for 1d4 rounds.\n```",
    );
    assert_eq!(routines(&monsters[0]), "2 1d6");
    assert_eq!(imported("▶ Crust mimic: AC 5, HD 4").1[0]["name"], "Crust mimic");
}
