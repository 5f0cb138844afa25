//! What is found in the words of an adventure's rooms.

use super::adventures::reading;
use crate::suite::table::Table;

/// What each keyed area of a text holds, after its title.
fn rooms(text: &str) -> Vec<String> {
    let passages = reading(text, &Table::empty("").game()).passages;
    let keyed = passages.iter().filter(|passage| passage.is_keyed);
    keyed.map(|passage| format!("{}: {}", passage.title, passage.contents())).collect()
}

#[track_caller]
fn assert_each_holds(cases: &[(&str, &str)]) {
    let game = Table::empty("").game();
    let holds = |words: &str| {
        let text = format!("### Room 1\n{words}\n### Room 2\n### Room 3\n### Room 4\nBare.");
        reading(&text, &game).passages[0].contents()
    };
    let wrong = cases.iter().map(|(words, expected)| (words, holds(words), expected));
    assert_eq!(Vec::from_iter(wrong.filter(|(_, found, expected)| found != **expected)), []);
}

#[test]
fn a_rooms_words_are_read_as_a_referee_would_read_them() {
    let cases = [
        ("A pair of hobgoblins and a goblin cook.", "2 × Hobgoblin; 1 × Goblin"),
        ("An orc skull, three dead kobolds and the statue of an ogre.", ""),
        ("The ogre sleeps here. A shadow falls on the wall.", "1 × Ogre, asleep"),
        ("Noise brings the 4 orcs from room 2.", ""),
        ("Twenty-four stirges and 2 giant crab spiders.", "24 × Stirge; 2 × Crab spider"),
        (
            "Zarth the Pale, 3rd level magic-user: AC 9, HD 3, hp 8\nLevel 1: sleep, light",
            "1 × Zarth the Pale (HP 8)",
        ),
        ("2 gems (50 gp, 100 gp)", "gem worth 50 gp; gem worth 100 gp"),
        ("3 gricks lurk behind 2 barrels.", "3 × Grick"),
        ("Encounter: Beetles, Fire (4)", "4 × Fire beetle"),
        ("Six ghouls wait. Two ghouls are eating.", "6 × Ghoul"),
        ("Three ghouls wait.\nGhoul: AC 6, HD 2", "3 × Ghoul"),
        ("2 Orcs: AC 14, HD 1, XP 25 ea.\nHP 4 ☐☐☐☐\n3 ☐☐☐", "2 × Orc (HP 4, 3)"),
        ("Each has 1d6 sp. A chest (300 gp) and fifty silver coins.", "300 gp; 50 sp"),
        (
            "203 copper, 61 silver and 2 gold rings, each worth 1,200 g.p.",
            "203 cp; 61 sp; 2 × gold ring worth 1,200 gp each",
        ),
        ("A wand of cold (7 charges) and 40 pp.", "Wand of Cold [7 charges]; 40 pp"),
        ("Exits: a secret door to 2. He has the key to room 2.", "secret exit to room 2"),
    ];
    assert_each_holds(&cases);
}

#[test]
fn a_creature_needs_no_stats_to_be_a_foe() {
    assert_each_holds(&[
        ("2 morlocks keep the gate, with 5 orks.", "2 × Morlock; 5 × Orc"),
        ("Behind the curtain is an ettin.", "1 × Ettin"),
        ("An imp familiar guards the desk.", "1 × Imp"),
        ("The well is guarded by 3 Glimmers.", "3 × Glimmer"),
        ("Two dozen zombies, and 3 half-trolls.", "24 × Zombie; 3 × Half-troll"),
        ("Dust. Hungry spectre (the founder).", "1 × Spectre"),
        ("The lair of the medusa.", "1 × Medusa"),
        ("Monsters: (3) false pilgrims (bandit).", "3 × Bandit"),
        ("Orcs ×5 (2 with bows): AC 6, HD 1", "5 × Orc"),
    ]);
}

#[test]
fn a_creature_that_is_only_spoken_of_is_no_foe() {
    assert_each_holds(&[
        ("A dwarf can tell that the wall is new.", ""),
        ("A wizard built this hall. It holds 3 goblin spears.", ""),
        ("Two magic-user spell books, and a wolf emblem.", ""),
        ("| d2 | In the jar |\n|---|---|\n| 1 | An angry pixie |\n| 2 | Jam |", ""),
        ("10 goblins. When they see a light, 3 goblins run.", "10 × Goblin"),
        ("A family of bears (3 cave bears).", "3 × Cave bear"),
    ]);
}

#[test]
fn coins_are_counted_for_each_holder_and_told_from_values() {
    assert_each_holds(&[
        ("3 sacks: 200 sp each (600 sp total).", "600 sp"),
        ("Two chests stand here. Each holds 40 gp.", "80 gp"),
        ("8 goblins and 2 ogres. Each carries 10 gp.", "8 × Goblin; 2 × Ogre; 20 gp"),
        ("5 gems (1×500gp, 4×10gp)", "gem worth 500 gp; 4 × gem worth 10 gp each"),
        ("A torc (worth 90 gp; the clasp alone 10 gp).", "torc worth 90 gp"),
        ("Each of the 2 urns holds 30 gp.", "60 gp"),
        ("9 gnolls\n1 ogre\nEach gnoll has 2 ep.", "9 × Gnoll; 1 × Ogre; 18 ep"),
        ("Here are two 70 gp gold anklets.", "2 × gold anklet worth 70 gp each"),
        ("There is 900 gp in trade goods.", "trade goods worth 900 gp"),
        (
            "Doors lead to rooms 2, 3 and 4.",
            "door exit to room 2; door exit to room 3; door exit to room 4",
        ),
    ]);
}

#[test]
fn a_room_takes_what_the_rest_of_the_adventure_says() {
    let text = "**Encounters d2**\n1. 1d4 Reed Stilters\n2. Fog\n\n**Rooms**\n1. Empty.\n2. Two reed stilters.\n3. Post. 6 goblins (hp 3).\n4. Post. Same as 3.\n5. Throne. Old Snag sleeps, by 2 bodyguards.\n\n## Monsters\nOld Snag: AC 5, HD 3\n\nMarsh bodyguard: AC 6, HD 2";
    assert_eq!(
        rooms(text),
        [
            "Room 1, Empty: ",
            "Room 2: 2 × Stilter",
            "Room 3, Post: 6 × Goblin (HP 3)",
            "Room 4, Post: 6 × Goblin (HP 3)",
            "Room 5, Throne: 1 × Old Snag; 2 × Marsh bodyguard",
        ]
    );
}

#[test]
fn a_numbered_list_in_a_room_is_not_a_key_and_two_keys_may_share_a_room() {
    let text = "### C1 & C3. Porches\nMud.\n### C2. Store\nThe sacks hold:\n- **#1:** 20 sp\n- **#2:** Cheese\n- **#3:** 5 gp";
    assert_eq!(rooms(text), ["Room C1 & C3, Porches: ", "Room C2, Store: 20 sp; 5 gp"]);
}

#[test]
fn a_key_may_have_another_word_than_room() {
    assert_eq!(rooms("## Crypt 7\n9 gp\n## Crypt 8\nBare."), ["Room 7: 9 gp", "Room 8: "]);
}

#[test]
fn a_stat_block_in_a_sentence_belongs_to_the_name_just_before_it() {
    assert_each_holds(&[
        ("The glow comes from three fire beetles (AC 4, HD 1+2).", "3 × Fire beetle"),
        ("Unless the gong has rung, Orrin (C6; AC 2; hp 33) reads here.", "1 × Orrin (HP 33)"),
        (
            "Vesna [AL C, MV 120', AC 3, HD 5] talks to her seer, Pim [AL N, AC 9, HD 3].",
            "1 × Vesna; 1 × Pim",
        ),
        ("Four are plaster, but the last is a living idol (AC 4, HD 3).", "1 × Living idol"),
        ("The beam has a patch of green slime (AC n/a, HD 2, hp 9).", "1 × Green slime (HP 9)"),
        (
            "> ## Old Harl\n> *Bandit chief, chaotic*\n> - **Armor Class** 3\n> - **Hit Dice** 5",
            "1 × Old Harl",
        ),
        ("| Statistic | 6 Zombies |\n|---|---|\n| AC | 8 |\n| HD | 2 |", "6 × Zombie"),
    ]);
}

#[test]
fn a_figure_or_a_title_makes_someone_a_foe() {
    assert_each_holds(&[
        ("Furs. Grub One-Ear (HD 3, 16 hp) & Orcs (2).", "1 × Grub One-Ear (HP 16); 2 × Orc"),
        ("waist deep. giant leech hp 19.", "1 × Giant leech (HP 19)"),
        ("Ghouls (2) hp 9, 12. A door (hp 20).", "2 × Ghoul (HP 9, 12)"),
        ("Smoke. Captain Weir and 4 bandits.", "1 × Captain weir; 4 × Bandit"),
        ("Two of the figures are gargoyles.", "2 × Gargoyle"),
        ("Nine statues. Two are gargoyles. 2x skel", "2 × Gargoyle; 2 × Skeleton"),
    ]);
}

#[test]
fn tracks_pictures_and_the_dead_are_no_foes() {
    assert_each_holds(&[
        ("The tracks of at least a dozen orcs. A stone dwarf stands here.", ""),
        ("Mural (three knights fighting a troll). Dead orcs (3).", ""),
        ("An owlbear laired here. A cleric who prays is heard.", ""),
        ("A broken goblin spear. Noise brings an ogre from 8a.", ""),
    ]);
}

#[test]
fn a_sum_may_be_spelled_out_and_may_be_only_spoken_of() {
    assert_each_holds(&[
        ("Three thousand gold pieces and forty-five silver pieces.", "3,000 gp; 45 sp"),
        ("1.2k sp, and 480 square electrum coins.", "1,200 sp; 480 ep"),
        ("He flees, offering 100 gp. Leave 5 gp for luck. Wine, 10 gp a bottle.", ""),
        ("Two sacks, each with 40 gp, and a box with 6 pp.", "80 gp; 6 pp"),
        ("3 silk bolts 40gp ea.", "3 × silk bolt worth 40 gp each"),
        ("A lens (500 gp, fragile).", "lens worth 500 gp"),
    ]);
}

#[test]
fn a_wandering_table_in_one_sentence_is_no_room_and_names_the_adventures_creatures() {
    let text = "## Encounters (d4)\n**1** Wreckers (1d4). **2** Fog. **3** Gulls.\n\n**4** A bell tolls.\n\n## Key\n**1 Jetty.** Three wreckers mend nets.\n\n**2 Hut.** Bare.";
    assert_eq!(rooms(text), ["Room 1, Jetty: 3 × Wrecker", "Room 2, Hut: "]);
}

#[test]
fn a_key_may_be_a_table_whose_first_column_is_only_the_number() {
    let text = "| # | Room | Holds |\n|---|---|---|\n| 1 | Porch | 2 orcs |\n| 2 | Hall | 9 gp |";
    assert_eq!(rooms(text), ["Room 1, Porch: 2 × Orc", "Room 2, Hall: 9 gp"]);
}

#[test]
fn a_books_code_and_a_summary_of_its_treasure_are_no_rooms() {
    let text = "# WF2: The Howe\n## Treasure in the Howe\n- **Area 1:** 5 gp.\n- **Area 3:** 9 sp.\n## The Diggings\n**1. HEAP:** 5 gp.\n\n**2. PIT:** Bare.\n\n**3. CELL:** 9 sp.\n\n**4 to 6. STORES:** Bare.";
    assert_eq!(
        rooms(text),
        ["Room 1, HEAP: 5 gp", "Room 2, PIT: ", "Room 3, CELL: 9 sp", "Room 4 to 6, STORES: "]
    );
}

#[test]
fn a_block_may_give_a_level_and_no_hit_dice_and_an_adjective_may_make_another_monster() {
    assert_each_holds(&[
        ("Deacon ×2: AC 5 [14], F1 (5hp), Att 1 × sword (1-8)", "2 × Deacon (HP 5)"),
        (
            "Seer: AC 15, #At 1 dagger, Dam 1d4, Mv 40', Sv M4, ML 9\nSTR 8 (-1), DEX 15 (+1)\nHP 3 ☐☐☐",
            "1 × Seer (HP 3)",
        ),
        ("Human Cleric 3, wearing plate mail: AC 3 (AC 2 at need), HD 3", "1 × Human Cleric"),
        ("Unn: MU 3, AC 9, hp 7", "1 × Unn (HP 7)"),
        ("One wererat makes toast. hp 12. (AC 7, HD 3)", "1 × Wererat"),
        ("Morcant: 5th level cleric; AC3; HP27", "1 × Morcant (HP 27)"),
        ("rock python in the timbers AC6 HD5", "1 × Rock python"),
        ("Ghoul: AC 6, HD 2\n\nThree ghouls doze on the gate.", "3 × Ghoul"),
        ("A tiger (AC 6, HD 8, hp 37, 1-8/1-8) paces.", "1 × Tiger (HP 37)"),
        ("In the pit is a winter wolf (AC 5; HD 6).", "1 × Winter wolf"),
        ("In the pit are three hungry ghouls (AC 6; HD 2).", "3 × Ghoul"),
        ("In each niche is a wight (AC 5; HD 3; hp 16, 14).", "2 × Wight (HP 16, 14)"),
        ("Glass drifts. An owlbear paws at it.\n- AC 5, HD 5, hp 20", "1 × Owl bear (HP 20)"),
    ]);
}

#[test]
fn values_may_be_multiplied_listed_or_in_a_table() {
    assert_each_holds(&[
        ("29 pp, 3 gems ×50 gp.", "29 pp; 3 × gem worth 50 gp each"),
        ("2 rings worth 90 gp, 60 gp", "ring worth 90 gp; ring worth 60 gp"),
        ("| Item | Value |\n|---|---|\n| Astrolabe | 700 gp |", "Astrolabe worth 700 gp"),
        ("There are 118 cp and 23 sp in all.", "118 cp; 23 sp"),
        ("| cp | 4,000 |\n| gp | 95 |", "4,000 cp; 95 gp"),
        (
            "4 orcs and an ogre. They have 5 sp each. 3 arm rings, 15 gp each.",
            "4 × Orc; 1 × Ogre; 20 sp; 3 × arm ring worth 15 gp each",
        ),
        (
            "They carry 7, 12 and 4sp respectively. Six 50 gp onyxes.",
            "23 sp; 6 × onyx worth 50 gp each",
        ),
        ("Three urns each hold 20 gp. Pay chest: 7 sp.", "60 gp; 7 sp"),
    ]);
}

#[test]
fn a_key_may_be_followed_by_slashes_or_by_the_rooms_size() {
    assert_eq!(
        rooms("**1 // SHOP**\n3 sp.\n\n**2 // LOFT**\nBare."),
        ["Room 1, SHOP: 3 sp", "Room 2, LOFT: "]
    );
    let text = "101 30' x 30'. Dust, 3 CP.\n\n102 20' x 30'. Two Goblins, AC 6, 1-1 HD, HTK 6, 5, are here.";
    assert_eq!(rooms(text), ["Room 101: 3 cp", "Room 102: 2 × Goblin (HP 6, 5)"]);
}

#[test]
fn a_key_is_found_in_the_less_usual_styles() {
    let styles = [
        "### NAME (Area KEY)",
        "**NAME [KEY]**",
        "## NAME - Room KEY",
        "Room WORD: NAME",
        "Scene KEY: NAME",
        "§KEY NAME",
        "Rm KEY - NAME",
        "== KEY. NAME ==",
        "- [ ] KEY. NAME",
        "### [[KEY. NAME]]",
        "### 🚪 KEY. NAME",
        "KEY ~ NAME",
    ];
    for style in styles {
        let named = [("One", "Porch"), ("Two", "Hall"), ("Three", "Well"), ("Four", "Crypt")];
        let room = |(key, (word, name)): (u8, (&str, &str))| {
            let line =
                style.replace("KEY", &key.to_string()).replace("WORD", word).replace("NAME", name);
            format!("{line}\nOn the floor are {key} gp.\n\n")
        };
        let text: String = (1..).zip(named).map(room).collect();
        let expected = [
            "Room 1, Porch: 1 gp",
            "Room 2, Hall: 2 gp",
            "Room 3, Well: 3 gp",
            "Room 4, Crypt: 4 gp",
        ];
        assert_eq!(rooms(&text), expected, "{style}");
    }
}
