//! The rules at this table: the house rules in force, and then what stands of the base game.

use maud::{Markup, html};

use super::{document, facts, joined, masthead};
use crate::exchange::PlayersView;
use crate::rules::{Area, Listed, Rulebook};
use crate::units::words::{capitalised, listed};

pub fn page(view: &PlayersView) -> String {
    let rules = &view.rules;
    let packs: Vec<_> = rules
        .library
        .packs()
        .iter()
        .filter(|pack| rules.in_force.iter().any(|rule| rule.pack == pack.name))
        .collect();
    let in_force = rules
        .in_force
        .iter()
        .filter(|rule| !rule.is_the_campaigns() && !is_overshadowed(rule, rules))
        .map(|rule| &**rule);
    let (base, house): (Vec<&Listed>, Vec<&Listed>) =
        in_force.partition(|rule| rules.library.pack(&rule.pack).is_some_and(|pack| pack.base));
    let base: Vec<&Listed> =
        base.into_iter().filter(|rule| rules.displaced(rule).is_empty()).collect();
    let body = html! {
        (masthead(view, "The rules at this table", listed(packs.iter().map(|pack| &pack.title), "and")))
        div.flow {
            (facts([("Classes", joined(rules.classes.names()))]))
            @for area in [Area::Roster, Area::Combat, Area::Travel, Area::Downtime].into_iter().filter(|area| house.iter().any(|rule| rule.rule.area == *area)) {
                h2 { (area) }
                @for one in house.iter().filter(|rule| rule.rule.area == area) { (rule(one, rules)) }
            }
            h2 { "As in the base game" }
            @for one in base { p.rule { b { (one.rule.title) ". " } span.quiet { (one.rule.summary) } (changes(one, rules)) } }
        }
        footer { @for pack in packs.iter().filter(|pack| !pack.credit.is_empty()) { (pack.credit) " " } }
    };
    document(view, "the rules at this table", body)
}

/// Whether later rules have taken over all that it does.
fn is_overshadowed(listed: &Listed, rules: &Rulebook) -> bool {
    let (rule, lost) = (&listed.rule, rules.displaced(listed));
    let adds_nothing = rule.elements.is_empty()
        && rule.classes.is_empty()
        && rule.amends.classes.is_empty()
        && rule.spells.is_empty()
        && rule.tracks.is_empty()
        && rule.activities.is_empty();
    adds_nothing
        && !lost.is_empty()
        && rule.sets.questions().all(|question| lost.iter().any(|(taken, _)| *taken == question))
}

fn rule(listed: &Listed, rules: &Rulebook) -> Markup {
    html! { p.rule {
        b { (listed.rule.title) ". " } (listed.rule.summary) (changes(listed, rules))
        @for ruling in &listed.rule.rulings { " " i.quiet { (ruling) } }
        @for (question, winner) in rules.displaced(listed) { " " i { "For " (question) ", " (winner.citation()) " holds instead." } }
    } }
}

/// The figures that the referee has changed, which outrank any in the summary.
fn changes(listed: &Listed, rules: &Rulebook) -> Markup {
    let usual =
        rules.library.rule(&listed.id).map(|usual| usual.rule.figures()).unwrap_or_default();
    let changed = listed.rule.figures().into_iter().filter(|figure| {
        !figure.is_ruling()
            && usual
                .iter()
                .all(|usual| (&usual.label, &usual.text) != (&figure.label, &figure.text))
    });
    html! { @for figure in changed { " " mark { (capitalised(&figure.label)) " here: " (figure.text) "." } } }
}
