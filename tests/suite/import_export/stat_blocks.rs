//! Stat blocks in each style.

use crate::suite::phrases::assert_says;
use crate::suite::table::Table;

const LURKER: &str =
    "Mire Lurker: AC 4 [15], HD 3+1*, 2 × claw 1d4 and bite 2d4 at +3, 90', morale 9, 75 XP";

#[test]
fn every_style_gives_the_same_monster() {
    let table = Table::empty("");
    let styles = [
        "Mire Lurker: **AC** 4 [15], **HD** 3+1\\* (14hp), **Att** 2 × claw (1d4), 1 × bite (2d4), **THAC0** 16 [+3], **MV** 90’ (30’), **ML** 9, **XP** 75",
        "## Mire Lurker\nIt waits under the duckweed for whatever comes to drink.\n\n| Stat | Value |\n|---|---|\n| Armour Class | 4 [15] |\n| Hit Dice | 3+1* |\n| Attacks | 2 x claw (1d4), 1 x bite (2d4) |\n| Movement | 90' (30') |\n| Morale | 9 |",
        "Mire Lurker\r\nNo. Enc.: 1d4 (1d6)\r\nMovement: 90’ (30’)\r\nArmor Class: 4\r\nHit Dice: 3 + 1*\r\nAttacks: 3 (2 claw, bite)\r\nDamage: 1–4/1–4/2–8\r\nMorale: 9",
        "Mire Lurker: AC 15, HD\n3+1*, #At 2 claw/1 bite, Dam 1d4\nclaw, 2d4 bite, Mv 30', ML 9, XP 75 ea.",
        "In the pool is a Mire Lurker (hd\u{a0}3+1*, ac as chain and shield, claw 1d4 x2, bite 2d4, mv 9, ml 9).",
        "<p><b>Mire Lurker</b> — <b>AC</b> 4 (AC 6 on land), <b>HD</b> 3+1*, <b>Atk</b> 2 claw (1d4) and bite (2-8), <b>Move</b> 90, <b>Morale</b> 9</p>",
    ];
    styles.into_iter().for_each(|style| assert_says(&table.import(style, "--dry-run"), LURKER));
    assert_eq!(table.show()["monsters"].as_array().unwrap().len(), 0);
}

#[test]
fn what_is_missing_follows_the_hit_dice_and_a_lone_ac_is_owned_up_to() {
    let table = Table::empty("");
    let report = table
        .import("Hob (AC 7, HD 1–1, d6) and Ettercap (AC 14, HD 4, Save C4, 1d8)", "--as monsters");
    assert_says(&report, "Hob: AC 7 is assumed to be descending, which is 12 ascending.");
    assert_says(&report, "Ettercap: AC 14 is assumed to be ascending.");
    let facts = |place: usize| {
        ["name", "ac", "hd", "attack_bonus", "xp"]
            .map(|key| table.show()["monsters"][place][key].to_string())
            .join(" ")
            .replace('"', "")
    };
    assert_eq!([facts(0), facts(1)], ["Hob 12 1-1 0 5", "Ettercap 14 4 3 75"]);
    assert_says(&table.text(), "death: 11");
}

#[test]
fn several_blocks_keep_their_own_names_and_notes() {
    let table = Table::empty("");
    table.import("Attack Dog\nNo. Enc.: 2-8\nAC: 7\nHD: 2\nDamage: 1d6\n\n- Barks at anything unseen.\n\nPit Eel\nNo. Enc.: 1\nAC: 8\nHD: 1/2\nDamage: 1-3 + poison", "");
    let text = table.text().split_whitespace().collect::<Vec<_>>().join(" ");
    let (dog, eel) = text.split_once("Pit Eel").unwrap();
    ["Attack Dog", r#"appearing: "2d4""#, "Barks at anything unseen."]
        .into_iter()
        .for_each(|fact| assert_says(dog, fact));
    assert_says(eel, "harm: Poison");
}

#[test]
fn a_count_and_hit_points_go_straight_into_the_fight() {
    let table = Table::solo("", "fighter", "");
    table.import("3 Wolves: AC 7, HD 2+2, hp 12, 9, 4, #AT 1, D 1-6", "--fight");
    assert_eq!(
        ["Wolf 1", "Wolf 2", "Wolf 3"].map(|name| table.who(name)["max_hp"].clone()),
        [12, 9, 4]
    );
    assert_eq!(table.show()["monsters"].as_array().unwrap().len(), 0);
}

#[test]
fn a_namesake_is_kept_unless_it_is_to_be_replaced() {
    let table = Table::empty("");
    let count = || table.show()["monsters"].as_array().unwrap().len();
    (0..2).for_each(|_| _ = table.import("Hob: AC 7, HD 1", ""));
    assert_says(&table.import("Hob: AC 5, HD 2", ""), "so this one is Hob (2)");
    table.import("Hob: AC 3, HD 3", "--replace");
    assert_eq!((count(), &table.show()["monsters"][0]["hd"]), (2, &"3".into()));
}

#[test]
fn text_with_no_stat_block_or_past_the_limits_is_refused() {
    let table = Table::empty("");
    table.refuses_to_import(
        "The ogre attacks at dawn. Save the mill, and its morale holds.",
        "--as monsters",
        "no stat block",
    );
    table.refuses_to_import(
        "Rat: AC 9, HD 1\n".repeat(5001),
        "--as monsters",
        "limit of 5,000 stat blocks",
    );
    table.refuses_to_import("x".repeat(9 << 20), "--as monsters", "limit of 8 MB");
}

#[test]
fn the_quirks_of_modules_and_pdfs_are_read() {
    let table = Table::empty("");
    for (text, read) in [
        ("Hob: AC 6, HD 1, #AT 1, D by weapon +1, MV (40')", "HD 1, weapon 1d6+1 at +0, 120'"),
        ("Hob: AC 6, HD 1, #AT 2, D1-10, MV 18m (6m)", "HD 1, 2 × attack 1d10 at +0, 60'"),
        ("Hob: AC 6, HD 1, #AT 1 touch, D energy drain", "HD 1, touch at +0"),
        ("Hob: DAC 2, AAC 17, 6 Hit Dice, fist 1d6", "Hob: AC 2 [17], HD 6, fist 1d6"),
        ("Hob\nLevel 2 AC 14 HP 2d8 (9)", "Hob: AC 5 [14], HD 2,"),
        ("Pale Hob\nThey come out only at\nnight.\nAC 6, HD 1", "Pale Hob: AC 6"),
        ("There are 4 hobs here (AC 6, hp 20, Save C 3).", "Hob: AC 6 [13], HD 3,"),
        ("Hob: AC 5, HD 4, Dmg 1d10\nNob: hp 9, HD 2, AC 7", "S14\nNob: AC 7 [12], HD 2, 9 HP"),
        (
            "Name,AC,HD,Attacks\nHob,6,1,club 1d4\nNob,5,2,bite 1d6",
            "S16\nNob: AC 5 [14], HD 2, bite 1d6",
        ),
        (
            "| | Hob | Nob |\n|--|--|--|\n| AC | 6 | 5 |\n| HD | 1 | 2 |\n| Damage | 1-4 | 1-6 |",
            "S16\nNob: AC 5 [14], HD 2, attack 1d6",
        ),
    ] {
        assert_says(&table.import(text, "--as monsters --dry-run"), read);
    }
    table.refuses_to_import("Hobs\nAC: 6 5\nHD: 1 2", "--as monsters", "side by side");
    table.import("3 Hobs: AC 13, HD 1\nHP 6 ☐☐☐☐☐ ☐\n3 ☐☐☐\n4 ☐☐☐☐", "--fight");
    assert_eq!(
        ["Hob 1", "Hob 2", "Hob 3"].map(|name| table.who(name)["max_hp"].clone()),
        [6, 3, 4]
    );
}

#[test]
fn poison_paralysis_petrification_and_drain_are_applied_and_anything_more_is_a_reminder() {
    for (effect, dice, health) in [
        ("poison", "20,1,1", "0 dead"),
        ("poison", "20,1,20", "29 up"),
        ("paralysis", "20,1,1,2,2", "29 up, paralysed"),
        ("petrification", "20,1,1", "29 unconscious, petrified"),
        ("energy drain", "20,1", "20 up"),
        ("drains 2 levels", "20,1", "10 up"),
        ("sleep poison", "20,1,1", "29 up"),
        ("blood drain", "20,1", "29 up"),
    ] {
        let table = Table::solo("", "fighter", "level: 3, max_hp: 30");
        table.import(format!("Eel: AC 7, HD 1, Att 1 × bite (1d4 + {effect}), ML 8"), "--fight");
        let told = table.roll("attack Eel", dice);
        assert_eq!(table.health("Al"), health, "{told}");
        if health == "29 up" && effect != "poison" {
            assert_says(&told, effect);
        }
    }
}
