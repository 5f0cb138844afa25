//! The base game's encounters.

use crate::table::{Table, assert_says, campaign};

/// A fight in progress against `Dummy 1` and `Dummy 2`, who have 20 HP and this ascending AC.
pub fn sparring(rules: &str, characters: &str, ac: i8) -> Table {
    let rest = format!(
        r#"parties: [(name: "Us", fight: (foes: [(name: "Dummy 1", monster: "dummy", max_hp: 20), (name: "Dummy 2", monster: "dummy", max_hp: 20)]))],
        monsters: [(name: "Dummy", ac: {ac}, hd: "1", morale: 7, attacks: [(name: "weapon", damage: "1d6", by_weapon: 0)])],"#
    );
    Table::of(campaign(rules, characters, &rest))
}

const AL: &str = r#"(name: "Al", class: "fighter", abilities: (str: 16, dex: 13, wis: 13), max_hp: 9, equipped: ["sword", "short bow"], packed: ["20 x arrow"])"#;

#[test]
fn classic_armour_class_lets_a_natural_1_miss_and_a_natural_20_hit() {
    for rules in ["", r#""classic.ascending-ac""#] {
        assert_says(&sparring(rules, AL, 10).roll("attack Al +18", "1"), "Al misses Dummy 1");
        assert_says(&sparring(rules, AL, 19).roll("attack Al -22", "20,1"), "Al hits Dummy 1");
        assert_says(&sparring(rules, AL, 21).roll("attack Al -1", "19"), "Al misses Dummy 1");
    }
}

#[test]
fn classic_variable_damage_counts_str_once_in_melee_and_not_for_missiles() {
    let table = sparring("", AL, 16);
    assert_says(&table.roll("attack Al", "12"), "misses");
    assert_says(&table.roll("attack Al", "14,3"), "Al hits Dummy 1 for 5: 15/20 HP");
    assert_says(&table.roll("shoot Al d2", "14"), "misses");
    assert_says(&table.roll("shoot Al", "15,3"), "Al hits Dummy 2 for 3");
    assert_says(&table.roll("attack Al", "14,8"), "Al hits Dummy 2 for 10");
}

#[test]
fn classic_damage_is_a_d6_without_the_variable_rule_and_at_least_1() {
    let table = sparring(
        "",
        r#"(name: "Al", class: "fighter", abilities: (str: 3), equipped: ["two-handed sword"])"#,
        10,
    );
    table.play("rule off classic.variable-damage");
    table.refuses("attack Al; --dice=20,7", "A d6 cannot show 7");
    assert_says(&table.roll("attack Al", "20,2"), "for 1:");
}

#[test]
fn wis_counts_against_magic_only() {
    let table = Table::new("", AL);
    assert_says(&table.roll("save Al death magic", "11"), "Al saves against death");
    assert_says(&table.roll("save Al death", "11"), "Al fails to save");
}

#[test]
fn classic_encounters_roll_hit_points_surprise_distance_and_reaction() {
    let table = Table::new("", AL);
    let told = table.roll("fight 2 goblins", "8,1,3,2,4,5,2,2");
    assert_eq!([&table.who("Goblin 1")["max_hp"], &table.who("Goblin 2")["max_hp"]], [7, 1]);
    for part in ["The foes are surprised", "90 feet", "reaction: hostile"] {
        assert_says(&told, part);
    }
    assert_says(&table.play("next"), "Round 1: the party first");
    assert_says(&table.roll("next", "3,3,2,5"), "Round 2: the foes first");
    assert_eq!(table.show()["date"], "day 1, 06:00:10");
    table.play("end");
    assert_eq!(table.show()["date"], "day 1, 06:10");
}

#[test]
fn classic_morale_is_checked_on_the_foes_turn_after_the_first_death() {
    let table = sparring("", AL, 10);
    table.roll("next; damage Dummy 1 20", "6,1");
    assert_says(&table.roll("next", "4,4"), "The foes break");
    assert_eq!(table.who("Dummy 2")["fate"], "fled");
    table.play("end");
    assert_eq!(table.show()["party"]["haul_xp"], 20);
}

#[test]
fn classic_morale_is_not_checked_twice_for_one_loss() {
    let table = sparring("", AL, 10);
    assert_says(&table.roll("damage Dummy 1 20; next", "1,6,3,4"), "morale holds");
    assert!(!table.roll("next; next", "1,6").contains("morale"));
}

#[test]
fn classic_death_comes_at_0_and_the_dead_do_not_act() {
    let table = sparring("", &format!(r#"{AL}, (name: "Bo", class: "thief", max_hp: 3)"#), 10);
    table.play("damage Dummy 2 20; target Dummy 1 Bo");
    assert_says(&table.roll("foes", "15,6"), "Bo dies");
    assert_eq!(table.health("Bo"), "0 dead");
    table.refuses("attack Bo", "Bo cannot attack: dead");
    table.refuses("heal Bo 3", "Bo is dead");
    table.play("rule on western-isles.dying");
    assert_eq!(table.health("Bo"), "0 dead");
}

#[test]
fn classic_conditions_end_on_the_clock() {
    let table = sparring("", AL, 10);
    table.play("condition Al paralysed 2 rounds");
    table.refuses("attack Al", "paralysed");
    table.roll("next; next; next", "6,1,6,1");
    assert_eq!(table.health("Al"), "9 up, paralysed");
    table.roll("next; next", "6,1");
    assert_eq!(table.health("Al"), "9 up");
}

#[test]
fn classic_monsters_of_every_table_row_can_be_fought() {
    let table = Table::new("", r#"(name: "Al", class: "fighter", max_hp: 60000)"#);
    let tables = ["dungeon level 1", "dungeon level 2", "dungeon level 3", "woodland", "wetland"];
    let evening = tables.map(|name| format!("encounter {name}; next; end; ").repeat(10)).concat();
    assert_eq!(table.play(evening.trim_end_matches("; ")).matches("An encounter:").count(), 50);
}
