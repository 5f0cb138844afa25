//! The combat rules of the western-isles pack, apart from its weapon abilities.

use super::{armed, duel, melee};

/// `western-isles.target-20`
#[test]
fn plus_2_against_ac_5_hits_on_13() {
    duel("western-isles", "fighter", "sword", "Guard").hits_on("attack Al using from behind", 13);
}

/// `western-isles.target-20`
#[test]
fn the_working_shows_the_point_that_target_20_costs() {
    let table = duel("western-isles", "fighter", "sword", "Guard");
    table.says("attack Al", "2", "-1 for target 20, against AC 4 [15]");
}

/// `western-isles.dual-wield`
#[test]
fn a_light_off_hand_weapon_adds_an_attack_at_minus_2_and_minus_4() {
    let table = duel("western-isles", "elf", "mace, club", "Thug");
    table.would_say("attack Al using two weapons", "13,2,15,5,3", "15/20");
    assert!(!table.roll("attack Al using two weapons", "12,14").contains("hits"));
    duel("western-isles", "elf", "mace, flail", "Thug")
        .refuses("attack Al using two weapons", "not open");
}

/// `western-isles.ganging-up`
#[test]
fn three_on_one_are_each_at_plus_4_on_either_side() {
    let party = ["Al", "Bo", "Cy"].map(|name| armed(name, "thief", "mace", "")).concat()
        + &armed("Di", "thief", "sling", "");
    let table = melee("western-isles.ganging-up", &party, "Thug");
    table.play("target Al f1; target Bo f1; target Cy f1; target Di f1");
    ["attack Al", "attack Bo", "attack Cy"].into_iter().for_each(|attack| table.hits_on(attack, 6));
    duel("western-isles.ganging-up", "thief", "", "Thug, Thug, Thug").says(
        "foes",
        "6,6,5,1,1",
        "18/20",
    );
}

/// `western-isles.sneak-attack`
#[test]
fn a_sneak_attack_adds_a_d6_a_point_or_as_a_setting_multiplies() {
    let table = melee(
        "western-isles",
        &armed("Al", "thief", "mace", r#"skills: [("Sneak Attack", 2)]"#),
        "Thug",
    );
    table.would_say("attack Al using sneak attack", "7,4,1,2,3", "for 10");
    table.play(
        "figure western-isles.sneak-attack backstab sneak attack deals by skill multiplies yes",
    );
    table.says("attack Al using sneak attack", "7,4", "for 12");
}

/// `western-isles.weapon-damage`
#[test]
fn light_keeps_the_lower_and_heavy_the_higher() {
    for (weapon, dice, damage) in [
        ("short sword", "19,2,5", "for 2"),
        ("sword", "19,3", "for 3"),
        ("pole arm", "19,2,5", "for 5"),
    ] {
        duel("western-isles", "fighter", weapon, "Thug").says("attack Al", dice, damage);
    }
}

/// `western-isles.shields`
#[test]
fn a_shield_breaks_and_a_plus_1_shield_takes_two_blows_a_day_whole() {
    duel("western-isles", "fighter", "shield", "Thug").says(
        "attack f1; --answer=yes",
        "19",
        "breaks",
    );
    let table = melee(
        "western-isles",
        r#"(name: "Al", class: "fighter", equipped: [(item: "shield", bonus: 1)])"#,
        "Thug",
    );
    (0..2).for_each(|_| table.says("attack f1; --answer=yes", "19", "holds"));
    table.would_say("attack f1; --answer=yes", "19", "breaks");
    table.says("pass 1 day; attack f1; --answer=yes", "19", "holds");
}

/// `western-isles.helpless`
#[test]
fn the_helpless_and_the_unaware_are_killed_outright() {
    let table = duel("western-isles", "thief", "", "Thug, Thug");
    table.refuses("deed Al finish off on f1", "not open");
    table.says("condition f1 asleep; deed Al finish off", "", "Foe 1 is slain");
    table.says("deed Al assassinate", "", "Foe 2 is slain");
}
