//! Random tables.

use crate::suite::phrases::assert_says;
use crate::suite::table::Table;

/// Each table of a source as "name dice: 1-2 text, 3-3 text".
#[track_caller]
fn read(source: &str) -> Vec<String> {
    let table = Table::empty("");
    table.import(source, "--as tables");
    let words = |table: &serde_json::Value| {
        let rows =
            table["rows"].as_array().unwrap().iter().map(|row| {
                format!("{}-{} {}", row["from"], row["to"], row["text"].as_str().unwrap())
            });
        format!(
            "{} {}: {}",
            table["name"].as_str().unwrap(),
            table["dice"].as_str().unwrap(),
            rows.collect::<Vec<_>>().join(", ")
        )
    };
    table.show()["tables"].as_array().unwrap().iter().map(words).collect()
}

#[test]
fn markdown_spreadsheets_and_lists_read_alike() {
    for source in [
        "# Omens\n\n| 2d6 | Result |\n|:-:|---|\n| 5 or less | **Red sky** |\n| 6–8 | [Crows](crows.md), many |\n| 9+ | A comet |",
        "Omens;\r\n;\r\n2d6;Result\r\n2-5;Red sky\r\n\r\n6-8;Crows, many\r\n9-12;A comet\r\n",
        "2d6,Omens\n\"2 to 5\",Red sky\n6-8,\"Crows, many\"\n9 or more,A comet",
        "Omens (2d6)\n2-5. Red sky\n6-8) Crows,\n  many\n9+: A comet",
        "2d6\tOmens\n<6\tRed sky\n6-8\tCrows, many\n>8\tA comet",
    ] {
        assert_eq!(
            read(source),
            ["Omens 2d6: 2-5 Red sky, 6-8 Crows, many, 9-12 A comet"],
            "{source}"
        );
    }
}

#[test]
fn percentiles_d66_and_weights_find_their_dice() {
    assert_eq!(
        read("01-95 Dust\n96-99 Bones\n00 Gold"),
        ["Source 1d100: 1-95 Dust, 96-99 Bones, 100-100 Gold"]
    );
    assert_eq!(read("11-36 Fog\n41-66 Hail"), ["Source d66: 11-36 Fog, 41-66 Hail"]);
    assert_eq!(read("Folk;Weight\nMiller;3\nMonk;0,5"), ["Folk 1d35: 1-30 Miller, 31-35 Monk"]);
    assert_eq!(
        read("## d3 Smells\n- Tar\n- Mint\n- Smoke"),
        ["Smells d3: 1-1 Tar, 2-2 Mint, 3-3 Smoke"]
    );
}

#[test]
fn each_table_and_each_result_column_is_one_table() {
    let source = "## Inns\n|d2|First|Last|\n|-|-|-|\n|1|Red|Hart|\n|2|Old|Bell|\n\n## Ales\n|d4|Ale|d4|Ale|\n|--|--|--|--|\n|1|Mild|3|Stout|\n|2|Bitter|4|Sour|";
    assert_eq!(
        read(source),
        [
            "Inns: First d2: 1-1 Red, 2-2 Old",
            "Inns: Last d2: 1-1 Hart, 2-2 Bell",
            "Ales d4: 1-1 Mild, 2-2 Bitter, 3-3 Stout, 4-4 Sour"
        ]
    );
}

#[test]
fn a_result_rolls_its_own_dice_and_names_a_table_or_a_monster() {
    let table = Table::solo("", "fighter", "");
    table.import("# Road\n1. Roll on the Litter table\n2. 3 wolves\n\n# Litter\n1. A purse of 2d6×10 sp\n2. Beetle, Fire (2)", "");
    assert_says(&table.roll("table Road", "1,1,3,4"), "That is: A purse of 70 sp");
    assert_says(&table.text(), r#"monster: "Wolf", number: "3""#);
    assert_says(&table.text(), r#"monster: "Fire beetle", number: "2""#);
}

#[test]
fn gaps_overlaps_loops_and_mangled_rolls_are_reported() {
    let table = Table::empty("");
    let report = table.import("d8,Ebb\n1-2,Mud\n2-3,Roll on Flow\n05-Jun,Crabs\n7-8,Roll on Tides\n9,Weed\n\nd2,Flow\n1,[[Ebb]]\n2,Foam", "");
    for fact in [
        "Line 3: The table \"Ebb\" has two rows for 2",
        "Line 4: The table \"Ebb\" has no row for 4",
        "Line 4: The spreadsheet has made a date of a roll, so \"05-Jun\" is read as 5-6",
        "Line 3: There is a loop",
        "no table called \"Tides\"",
        "d8 cannot roll 9",
    ] {
        assert_says(&report, fact);
    }
    table.refuses_to_import(
        "Dear reeve, the tithe is late.\nYours, Wulf",
        "--as tables",
        "no table",
    );
}

#[test]
fn lists_and_columns_are_read_however_they_are_laid_out() {
    for source in [
        "Loot (d4)\n1. 10 pins    3. A map\n2. A gem    4. A key",
        "d4 Loot: 1. 10 pins 2. A gem 3. A map 4. A key",
        "Loot (d4)\n1 - 10 pins\n2 - A gem\n3 - A map\n4 - A key",
    ] {
        assert_eq!(
            read(source),
            ["Loot d4: 1-1 10 pins, 2-2 A gem, 3-3 A map, 4-4 A key"],
            "{source}"
        );
    }
    assert_eq!(
        read("1. A purse of\n20 gp\n2. A map"),
        ["Source 1d2: 1-1 A purse of 20 gp, 2-2 A map"]
    );
    assert_eq!(read("From,To,Result\n1,3,Rats\n4,6,Bats"), ["Source 1d6: 1-3 Rats, 4-6 Bats"]);
    assert_eq!(read("Foe,d6\n2d4 orcs,1-2\nBats,3-6"), ["Foe d6: 1-2 2d4 orcs, 3-6 Bats"]);
    assert_eq!(
        read("|d2 + d3|Foe|No.|\n|--|--|--|\n|2-3|Orc|2-8|\n|4-5|Bat|1-6|"),
        ["Foe d2 + d3: 2-3 Orc (2-8), 4-5 Bat (1-6)"]
    );
}

#[test]
fn a_table_is_one_table_whether_it_is_wrapped_runs_across_or_has_no_rolls() {
    for source in [
        "# Hats (d4)\n| | | | |\n|-|-|-|-|\n|1|Cap|3|Hood|\n|2|Coif|4|Helm|",
        "# Hats (d4)\n| | | | |\n|-|-|-|-|\n|1|Cap|2|Coif|\n|3|Hood|4|Helm|",
        "# Hats (d4)\n|1. Cap|3. Hood|\n|-|-|\n|2. Coif|4. Helm|",
        "# Hats (d4)\n|1|2|3|4|\n|-|-|-|-|\n|Cap|Coif|Hood|Helm|",
        "d4,1,2,3,4\nHats,Cap,Coif,Hood,Helm",
        "|d4|1|2|\n|-|-|-|\n|Hats|Cap|Coif|\n|d4|3|4|\n|Hats|Hood|Helm|",
        "|d4 Hats|\n|-|\n|Cap|\n|Coif|\n|Hood|\n|Helm|",
        "Hats (d4)\nCap\nCoif\nHood\nHelm",
        "---\ntitle: Notes\n---\n|dice: d4|Worn|\n|-|-|\n|1|Cap|\n|2|Coif|\n|3|Hood|\n|4|Helm|\n\n^hats",
    ] {
        assert_eq!(read(source), ["Hats d4: 1-1 Cap, 2-2 Coif, 3-3 Hood, 4-4 Helm"], "{source}");
    }
    assert_eq!(
        read("# Hats (d2)\n1. Cap\n2. A helm with\nno strap"),
        ["Hats d2: 1-1 Cap, 2-2 A helm with no strap"]
    );
}

#[test]
fn two_dice_are_the_digits_of_one_roll() {
    for source in [
        "# Sky\n|d2|d3|Result|\n|-|-|-|\n|1|1-2|Fog|\n|1|3|Hail|\n|2|1-2|Rain|\n|2|3|Sun|",
        "# Sky\n|d2|d3|Result|\n|-|-|-|\n|1|1-2|Fog|\n||3|Hail|\n|2|1-2|Rain|\n||3|Sun|",
        "# Sky\n|d2/d3|1-2|3|\n|-|-|-|\n|1|Fog|Hail|\n|2|Rain|Sun|",
    ] {
        assert_eq!(
            read(source),
            ["Sky 1d2×10+1d3: 11-12 Fog, 13-13 Hail, 21-22 Rain, 23-23 Sun"],
            "{source}"
        );
    }
}

#[test]
fn rolls_may_be_below_zero() {
    let source = "|1d6-4|Luck|\n|-|-|\n|−2 or less|Foul|\n|-1|Poor|\n|0|Even|\n|+1 to +2|Fair|";
    assert_eq!(read(source), ["Luck 1d6-4: -3--2 Foul, -1--1 Poor, 0-0 Even, 1-2 Fair"]);
    let table = Table::solo("", "fighter", "");
    table.import(source, "");
    assert_says(&table.roll("table Luck", "1"), "Foul");
}

#[test]
fn every_link_in_a_result_is_rolled_in_its_place() {
    let table = Table::solo("", "fighter", "");
    let source = "# Sign\n|d2|Sign|\n|-|-|\n|1|The [[Metal]] [[Inn#^fowl\\|bird]] and [[Metal]] Key|\n|2|`dice: [[Inn#^fowl]]`|\n\n\
        # Metal\n|d2|Metal|\n|-|-|\n|1|Tin|\n|2|Brass|\n\n|d2|Bird|\n|-|-|\n|1|Goose|\n|2|Rook|\n^fowl";
    table.import(source, "");
    assert_says(&table.roll("table Sign", "1,1,2,2"), "That is: The Tin Rook and Brass Key");
    assert_says(&table.roll("table Sign", "2,1"), "Goose");
}

#[test]
fn prices_levels_and_instructions_are_not_tables() {
    let table = Table::empty("");
    for source in [
        "# Smith\n| | |\n|-|-|\n|Nail|1|\n|Hinge|4|\n|Anvil|90|",
        "|Cost|Goods|\n|-|-|\n|1|Nail|\n|2|Hinge|",
        "Goods,Cost,Weight\nNail,1,1\nAnvil,90,500",
        "|Level|Title|\n|-|-|\n|1|Page|\n|2|Squire|",
        "| | |\n|-|-|\n|5|Nail|\n|40|Anvil|",
        "Throw 1d6 twice:\n- Keep the higher.\n- Halve it.",
        "# How to play\n1. Find friends\n2. Find dice",
    ] {
        table.refuses_to_import(source, "--as tables", "no table");
    }
}

#[test]
fn each_column_of_rolls_is_a_table_of_the_same_results() {
    assert_eq!(
        read("# Road\n|Day|Night|Result|\n|-|-|-|\n|1-5|1-2|Carter|\n|6|3-6|Owl|"),
        ["Road (Day) 1d6: 1-5 Carter, 6-6 Owl", "Road (Night) 1d6: 1-2 Carter, 3-6 Owl"]
    );
}

#[test]
fn a_row_that_starts_with_so_many_monsters_is_linked_to_them() {
    let table = Table::empty("");
    table.import("Coast (d2)\n1. 1d4 pirates demanding a toll\n2. 2 wolf pelts", "--as tables");
    let rows = table.game().campaign.tables[0].rows.clone();
    assert_eq!((&rows[0].monster, &rows[1].monster), (&Some("Pirate".into()), &None));
}

#[test]
fn a_link_in_a_row_follows_its_tables_new_name() {
    use crate::units::reference::{NameKind, References, Rename};
    let table = Table::empty("");
    table.import(
        "Hue (d2)\n1. red\n2. grey\n\nBeast (d2)\n1. A [[Hue]] cat\n2. A dog",
        "--as tables",
    );
    let mut campaign = crate::campaign::Campaign::clone(&table.game().campaign);
    campaign.follow(&Rename { kind: NameKind::Table, old: "Hue".into(), new: "Tint".into() });
    assert_eq!(campaign.tables[1].rows[0].text, "A [[Tint]] cat");
}

#[test]
fn a_reading_of_tables_stat_blocks_or_characters_can_be_cancelled() {
    use crate::import_export::import::{ImportError, ReadingProgress, read};
    let game = Table::empty("").game();
    for text in ["Hue (d2)\n1. red\n2. grey", "Eel: AC 7, HD 2", "Name,Class\nAl,fighter"] {
        let progress = ReadingProgress::default();
        progress.cancel();
        let read = read(text, &Default::default(), &game, &progress);
        assert!(matches!(read, Err(ImportError::Cancelled(_))), "{text}");
        assert_eq!(progress.steps(), (0, 1));
    }
}

#[test]
fn a_table_is_named_by_its_heading_and_not_by_what_leads_in_to_it() {
    for (above, name) in [
        ("## Tunnels\n![[map.png]]", "Tunnels"),
        ("## Tunnels\nEvery 2 turns, roll d2:", "Tunnels"),
        ("## Tunnels\n::: {.wide}", "Tunnels"),
        ("## Tunnels\nRoll **d2** at dawn each day:", "Tunnels"),
        ("## Tunnels\n**Example:**", "Tunnels"),
        (
            "## What is it that the old well has in it today? Roll 1d2:",
            "What is it that the old well has in it today?",
        ),
        ("## Tunnels\nRoll a d2 when the torch fails:", "Tunnels"),
        ("## Tunnels (d2, p. 12)", "Tunnels"),
        ("Roll d2 on the Tunnels", "Tunnels"),
        ("## Lasting 1d6 rounds (d2)", "Lasting 1d6 rounds"),
    ] {
        let table = Table::empty("");
        table.import(
            format!("{above}\n\n| d2 | |\n|---|---|\n| 1 | Mud |\n| 2 | Bones |"),
            "--as tables",
        );
        assert_eq!(table.game().campaign.tables[0].name.as_str(), name);
    }
}

#[test]
fn a_column_of_sentences_is_a_table() {
    let table = Table::empty("");
    let rows = (1..=6)
        .map(|day| format!("On day {day} of the fair, a pedlar is found asleep in the well.\n"));
    table.import(rows.collect::<String>(), "--as tables --name Fair");
    assert_eq!(table.game().campaign.tables[0].rows.len(), 6);
}

#[test]
fn rolls_that_are_listed_one_by_one_are_a_range() {
    for source in [
        "Sky (d6)\n1: Fog\n2+3: Rain\n4+5+6: Sun",
        "Sky (d6)\n1. Fog\n2,3 Rain\n4, 5, 6. Sun",
        "|d6|Sky|\n|-|-|\n|1|Fog|\n|2+3|Rain|\n|4,5,6|Sun|",
    ] {
        assert_eq!(read(source), ["Sky d6: 1-1 Fog, 2-3 Rain, 4-6 Sun"], "{source}");
    }
}

#[test]
fn captions_callouts_and_boxes_are_no_part_of_a_table() {
    assert_eq!(
        read("Table 4: Doors\nD6 DOOR\n1-3 Oak\nD6 DOOR\n4-6 Iron"),
        ["Table 4: Doors D6: 1-3 Oak, 4-6 Iron"]
    );
    for source in [
        "> [!tip] Doors\n\n|d2|Kind|\n|-|-|\n|1|Oak|\n|2|Iron|",
        "# Doors\n+--+----+\n|d2|Kind|\n+==+====+\n|1 |Oak |\n+--+----+\n|2 |Iron|\n+--+----+",
    ] {
        assert_eq!(read(source), ["Doors d2: 1-1 Oak, 2-2 Iron"], "{source}");
    }
}

#[test]
fn a_page_of_short_bullets_is_a_table_and_their_numbers_are_counts() {
    assert_eq!(
        read("# Moor\n- 1 hare\n- Crows\n- 2 drovers\n- Mist\n- A cairn\n- Rain"),
        ["Moor 1d6: 1-1 1 hare, 2-2 Crows, 3-3 2 drovers, 4-4 Mist, 5-5 A cairn, 6-6 Rain"]
    );
}

#[test]
fn a_chosen_name_a_joined_line_and_leftover_markup_are_reported() {
    let source = "# Moor\nBy night\n1. Owls\nPage Twelve\n2. {{beast}}";
    let report = Table::empty("").import(source, "--as tables");
    for fact in [
        "\"By night\" is taken for its name, and not \"Moor\"",
        "\"Page Twelve\" has no roll, and is added to the row above",
        "has markup that is kept as text",
    ] {
        assert_says(&report, fact);
    }
}

#[test]
fn a_column_before_the_rolls_that_never_varies_is_no_table() {
    assert_eq!(
        read("Book,Tag,Roll,Omen\nMine,fen,1,Owl\nMine,,2,Fog\nMine,,3,Bell\nMine,,4,Hare"),
        ["Omen 1d4: 1-1 Owl, 2-2 Fog, 3-3 Bell, 4-4 Hare"]
    );
}

#[test]
fn a_range_of_monsters_is_linked_and_a_second_kind_is_reported() {
    let table = Table::empty("");
    let report = table.import("Moor (d2)\n1. 2–8 wolves\n2. 2 orcs + 1 ogre", "--as tables");
    assert_says(&table.text(), r#"monster: "Wolf", number: "2d4""#);
    assert_says(&report, "opens a fight with only the Orc");
}

#[test]
fn rolls_may_be_left_blank_or_run_along_a_line() {
    let expected = ["Slips d3: 1-1 Trip, 2-2 Drop, 3-3 Break"];
    assert_eq!(
        read("# Slips\n| d3 | Result |\n|---|---|\n| | Trip |\n| | Drop |\n| | Break |"),
        expected
    );
    assert_eq!(read("# Slips (d3)\n1 ..... Trip\n2 ..... Drop\n3 ..... Break"), expected);
    assert_eq!(read("Slips (d3): 1 Trip; 2 Drop; 3 Break"), expected);
    assert_eq!(read("Slips, roll d3:\n1. Trip\n2. Drop\n3. Break"), expected);
    assert_eq!(read("# Slips (d3)\n1 Trip · 2 Drop · 3 Break"), expected);
}

#[test]
fn columns_that_run_together_and_dice_that_do_not_fit_are_said() {
    let report = |source| Table::empty("").import(source, "--as tables");
    assert_says(
        &report("1d2 Level 1 Level 2\n1 Mist Hail\n2 Rain Snow"),
        "seems to name several columns",
    );
    let source = "# Idol\nWhoever touches the idol must roll 1d6, adding 1 if wise.\n| Roll | Effect |\n|---|---|\n| 1-3 | Curse |\n| 4-7 | Nothing |";
    assert_says(&report(source), "1d7 is assumed");
}

#[test]
fn one_text_may_have_tables_in_several_layouts() {
    let source = "Font (d2)\n1. Dry\n2. Wet\n\nGuards (d2)\n1 Asleep\n2 Praying\n\nDoors (d2)\n1\nAjar\n2\nShut";
    assert_eq!(
        read(source),
        [
            "Font d2: 1-1 Dry, 2-2 Wet",
            "Guards d2: 1-1 Asleep, 2-2 Praying",
            "Doors d2: 1-1 Ajar, 2-2 Shut"
        ]
    );
    assert_eq!(
        read("d2\tDay\tNight\n1\tSun\tMoon\n2\tRain\tFog\n\nd2 Mood\n1 Glad\n2 Sour").len(),
        3
    );
}

#[test]
fn a_name_from_an_index_is_of_its_first_word() {
    let table = Table::empty("");
    table.import("Lair (d2)\n1 Spider, Giant Crab\n2 Orc", "--as tables");
    assert_eq!(table.game().campaign.tables[0].rows[0].monster, Some("Crab spider".into()));
}
