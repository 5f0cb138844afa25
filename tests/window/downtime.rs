//! Game sessions, settling up, activities and the ledger, in the window.

use super::window::Window;

fn in_town(rules: &str) -> Window {
    let party = r#"(name: "Al", class: "thief", coins: (gp: 900)), (name: "Bo", class: "fighter", coins: (gp: 900)), (name: "Cy", class: "elf", xp: 600)"#;
    let mut window = Window::with(rules, party);
    window.enter(&["paint town 0101", "place 0101"]);
    window.click("Downtime");
    window
}

#[test]
fn a_session_is_started_by_ticking_and_leaves_a_recap() {
    let mut window = in_town("");
    window.click("Game session");
    window.click("Cy is here");
    window.click("Start the session");
    window.enter(&["loot 100 gp", "pass 3 days"]);
    window.sees("3 days to catch up");
    window.click("Cy is here");
    window.click("End the session");
    ["Recap of session 1", "the party found 100 gp"].into_iter().for_each(|fact| window.sees(fact));
    window.click("Settle up");
    window.click("Split the haul");
    assert_eq!(["Al", "Bo", "Cy"].map(|who| window.who(who).character.xp), [50, 50, 600]);
}

#[test]
fn settling_up_shows_each_result_first_and_is_one_step() {
    let mut window = in_town(r#""western-isles.feats", "western-isles.funerals""#);
    window.enter(&["damage Cy 99", "loot 1800 gp", "loot idol worth 200 gp"]);
    window.click("What becomes of valuable 1");
    window.click("Bo keeps it");
    window.click("Feat: NPC");
    window.click("A funeral for Cy");
    window.fill("To the party fund", "100");
    window.click("Level up whoever can");
    ["945 gp", "745 gp", "+1,360", "+1,400", "a new level"]
        .into_iter()
        .for_each(|fact| window.sees(fact));
    let before = window.game().campaign.clone();
    window.click("Split the haul");
    window.enter(&["3"]);
    assert_eq!(
        (
            window.who("Al").level(),
            window.who("Bo").character.stash.len(),
            window.game().campaign.fund.copper()
        ),
        (2, 1, 10_000)
    );
    window.undo();
    assert!(window.game().campaign == before);
}

#[test]
fn work_is_planned_for_several_shown_on_the_timeline_and_finished_by_passing_time() {
    let mut window = in_town("");
    window.click("Activities");
    window.click("The activity");
    window.click("Project");
    window.fill("What it is about", "A boat");
    window.fill("How long it takes", "2 weeks");
    [
        "Al takes part",
        "Bo takes part",
        "Begin the activity",
        "Bo: Project (A boat), until 15 Thaw",
        "Interrupt",
    ]
    .into_iter()
    .for_each(|name| window.click(name));
    // Beginning cleared the ticks, so this one is set anew.
    ["Al takes part", "Begin the activity"].into_iter().for_each(|name| window.click(name));
    window.sees("After their other work");
    window.sees("Al is busy with project (A boat)");
    window.submit("Time to pass", "3 weeks");
    ["Al finishes project (A boat).", "Bo: Project (A boat), broken off"]
        .into_iter()
        .for_each(|fact| window.sees(fact));
}

#[test]
fn carousing_offers_its_own_choices() {
    let mut window = in_town(r#""arden-vul.carousing""#);
    [
        "Activities",
        "Al takes part",
        "The activity",
        "Carousing",
        "Bonus to the roll",
        "A connected thief, +2",
        "Weekend",
        "Begin the activity",
    ]
    .into_iter()
    .for_each(|name| window.click(name));
    window.enter(&["1"]);
    window.sees("Al gains 495 XP");
}

#[test]
fn a_loan_shows_in_the_ledger_with_its_running_balance_and_the_plots_draw() {
    let mut window = in_town("");
    window.click("Purses");
    window.click("More for Cy's purse");
    window.types("25");
    window.click("Borrow it from Al");
    window.click("Ledger");
    window.loses("Opening balance", |window| window.fill("Search the ledger", "lent"));
    ["Lent to Cy", "875 gp"].into_iter().for_each(|fact| window.sees(fact));

    window.click("Over time");
    window.sees("XP, by day");
}
