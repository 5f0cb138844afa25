//! Crossing the map.

use crate::table::{Table, assert_says, campaign};

/// Terrains whose checks always or never come up, and a sky that never changes by itself.
const LANDS: &str = r#"Pack(format: 1, name: "lands", rules: [(id: "all", title: "Lands", area: Travel, summary: "For tests.",
    terrains: [
        (name: "lawn", colour: (0, 0, 0), symbol: Grass, pace: "1", lost: 0, encounter: 0),
        (name: "bog", colour: (0, 0, 0), symbol: Reeds, pace: "1/2", lost: 0, encounter: 0),
        (name: "maze", colour: (0, 0, 0), symbol: Trees, pace: "1", lost: 6, encounter: 0),
        (name: "den", colour: (0, 0, 0), symbol: Rocks, pace: "1", lost: 0, encounter: 6, table: "woodland"),
    ],
    weather: [(name: "fair", dice: "1d2", next: [(1, "fair")])],
)])"#;

/// One walker at 1001, on a map of this terrain.
fn walk(rules: &str, speed: u16, terrain: &str) -> Table {
    let al = format!(
        r#"(name: "Al", class: "fighter", overrides: (speed: {speed}), packed: ["9 x ration", "iron ration"])"#
    );
    let table = Table::of(campaign(&format!(r#""lands", {rules}"#), &al, ""));
    std::fs::write(table.path("lands.ron"), LANDS).unwrap();
    table.play(&format!("paint {terrain} 0100-2050; place 1001; head 1050"));
    table
}

fn at(table: &Table) -> String {
    table.show()["party"]["at"].as_str().unwrap().into()
}

const THREE_WATCHES: &str = "travel; travel; travel";

#[test]
fn classic_travel_covers_a_fifth_of_speed_in_miles_and_half_again_when_forced() {
    let table = walk("", 120, "lawn");
    table.play("travel; travel");
    assert_eq!((at(&table), table.health("Al")), ("1005".into(), "4 up".into()));
    table.play("travel");
    assert_eq!((at(&table), table.health("Al")), ("1007".into(), "4 up, weary".into()));
}

#[test]
fn classic_travel_keeps_part_hexes_and_needs_one_day_in_seven_for_rest() {
    let table = walk("", 30, "lawn");
    table.play(&["travel; sleep"; 6].join("; "));
    assert_eq!((at(&table), table.health("Al")), ("1004".into(), "4 up".into()));
    table.play("travel; sleep");
    assert_eq!(table.health("Al"), "4 up, weary");
    table.play("rest 1 day");
    assert_eq!(table.health("Al"), "4 up");
}

#[test]
fn classic_wilderness_takes_a_ration_a_day_standard_first_and_then_hunger_comes() {
    let table = walk("", 120, "lawn");
    table.play("pass 9 days");
    assert_eq!(table.who("Al")["packed"], serde_json::json!(["iron ration"]));
    table.play("pass 2 days");
    assert_eq!(table.health("Al"), "4 up, hungry");
    table.play("paint town 1001; sleep");
    assert_eq!(table.health("Al"), "4 up");
}

#[test]
fn classic_wilderness_sends_a_lost_party_astray_but_not_on_a_road() {
    let table = walk("", 120, "maze");
    assert_says(&table.play("travel; --dry-run"), "The party is lost");
    table.play("travel");
    assert!(["0802", "1202"].contains(&at(&table).as_str()), "{}", at(&table));
    table.play("sleep; paint road 1001-1009; place 1001; travel 1009");
    assert_eq!((at(&table), &table.show()["party"]["lost"]), ("1004".into(), &false.into()));
}

#[test]
fn classic_wilderness_stops_the_clock_for_an_encounter_unless_the_night_is_safe() {
    let table = walk("", 120, "den");
    assert!(!table.play("sleep safe").contains("encounter"));
    assert_says(&table.play("pass 5 days"), "yards away");
    let shown = table.show();
    assert!(shown["party"]["fight"].is_object() && shown["date"].as_str().unwrap() < "day 4");
    table.refuses("travel", "End the encounter first");
}

#[test]
fn classic_weather_is_kept_by_the_day_for_every_party() {
    let table = walk("", 120, "lawn");
    table.play("party Late; party The party; pass 3 days; weather storm; party Late; pass 3 days");
    assert_eq!(table.show()["weather"], "storm");
}

#[test]
fn going_on_stops_on_arrival_and_takes_the_quickest_way() {
    let table = walk(r#""journeys""#, 120, "lawn");
    table.play("paint water 1003 0903 0803; go 1010");
    assert_eq!((at(&table), table.health("Al")), ("1010".into(), "4 up".into()));
    table.refuses("travel 1003", "no way on foot");
}

#[test]
fn journeys_pace_gives_1_hex_for_three_watches_at_a_half_and_4_at_one_and_a_half() {
    for (speed, end) in [(30, "1002"), (90, "1005")] {
        let table = walk(r#""journeys.pace""#, speed, "lawn");
        table.play(THREE_WATCHES);
        assert_eq!(at(&table), end);
    }
}

#[test]
fn journeys_pace_loses_a_part_hex_on_resting() {
    let table = walk(r#""journeys.pace""#, 30, "lawn");
    table.play("travel; sleep; travel; sleep");
    assert_eq!(at(&table), "1001");
}

#[test]
fn journeys_pace_follows_the_slowest_and_terrain_road_and_weather() {
    for (terrain, change, end) in [
        ("lawn", "add Bo thief speed 60", "1004"),
        ("bog", "note Wet", "1004"),
        ("bog", "paint road 1001-1020", "1010"),
        ("lawn", "weather rain", "1004"),
        ("lawn", "weather storm", "1003"),
    ] {
        let table = walk(r#""journeys.pace""#, 120, terrain);
        table.play(&format!("{change}; {THREE_WATCHES}"));
        assert_eq!(at(&table), end, "{change}");
    }
}

#[test]
fn journeys_watches_make_a_third_a_forced_march_and_refuse_a_fourth() {
    let table = walk(r#""journeys.watches""#, 120, "lawn");
    table.play(THREE_WATCHES);
    assert_eq!(table.health("Al"), "4 up, exhausted");
    table.refuses("travel", "can go no further");
    table.play("sleep");
    assert_eq!(table.health("Al"), "4 up, exhausted");
    table.play("sleep");
    assert_eq!(table.health("Al"), "4 up");
}

#[test]
fn journeys_watches_need_a_camp_and_two_of_sleep_and_each_level_is_minus_1() {
    let table = walk(r#""journeys.watches""#, 120, "lawn");
    table.play(&format!("{THREE_WATCHES}; travel; sleep; --overrule"));
    assert_eq!(table.health("Al"), "4 up, exhausted 2, sleepless");
    assert_says(&table.play("fight 1 ogre; attack Al; --dry-run"), "-2 exhausted, -1 sleepless");
    table.play("travel; sleep");
    assert_eq!(table.health("Al"), "4 up, exhausted 2");
}
