//! The buttons for magic and items: Cast, Declare, Drink, Read, Use and Throw on the card, and the
//! commonest two in a row.

use egui::Ui;
use lucide_icons::Icon;
use strum::IntoEnumIterator;

use super::attack::AttackPlan;
use crate::campaign::Item;
use crate::derived::{Creature, Reach, is_ready, likely_targets};
use crate::play::{AttackRequest, RoundAction};
use crate::rules::{Element, ItemVerb, Power, TargetCount};
use crate::ui::game_widgets::magic_words::described;
use crate::ui::game_widgets::uses::{
    UseOffer, cast, castings, icon_for, offer_lines_ui, offers_ui, offers_under,
};
use crate::ui::intent::ViewContext;
use crate::ui::widgets::{Button, menu, section};

pub const SHORTCUTS_WIDTH: f32 = 44.0;

/// `modifier` is the one that is set for the card's attack, and goes for a throw too.
pub fn ui(ui: &mut Ui, cx: ViewContext<'_>, who: Creature<'_>, modifier: i8) {
    if who.condition_with(&[Element::CannotCast]).is_none() {
        let button = Button::new("Cast").icon(Icon::Sparkles);
        offers_ui(ui, cx, button, "Cast", spells(who));
        let hint = "A spell is declared before initiative, and lost if its caster is hit first";
        let button = Button::new("Declare").icon(Icon::Megaphone).hint(hint);
        offers_ui(ui, cx, button, "Declare", declarations(who));
    }
    for verb in ItemVerb::iter() {
        let (word, mut offers) = (verb.to_string(), offers_under(who, verb));
        if verb == ItemVerb::Throw {
            offers.extend(throws(who, modifier));
        }
        offers_ui(ui, cx, Button::new(&word).icon(icon_for(verb)), &word, offers);
    }
}

/// A row's two icons, for the spells and the potions. With one kind of potion, its icon drinks it.
pub fn shortcuts_ui(ui: &mut Ui, cx: ViewContext<'_>, who: Creature<'_>) {
    if who.incapacity().is_some() {
        return;
    }
    let name = who.name();
    ui.spacing_mut().item_spacing.x = 0.0;
    if castings(who.caster()).is_empty() || who.condition_with(&[Element::CannotCast]).is_some() {
        ui.add_space(SHORTCUTS_WIDTH / 2.0);
    } else {
        let button = Button::only(Icon::Sparkles, format!("{name} casts a spell")).tiny();
        menu(&button.show(ui), |ui| {
            if cx.game.fight().is_some_and(|fight| fight.round == 0) {
                section(ui, "Declare, before initiative");
                offer_lines_ui(ui, cx, "Declare", declarations(who));
                section(ui, "Cast at once");
            }
            offer_lines_ui(ui, cx, "Cast", spells(who))
        });
    }
    let flask =
        |what: &str| Button::only(Icon::FlaskConical, format!("{name} drinks {what}")).tiny();
    match <[UseOffer; 1]>::try_from(offers_under(who, ItemVerb::Drink)) {
        Ok([potion]) => {
            _ = cx.outbox.button(ui, flask(&potion.label).barred(potion.barred), potion)
        }
        Err(potions) if potions.is_empty() => {}
        Err(potions) => {
            menu(&flask("a potion").show(ui), |ui| offer_lines_ui(ui, cx, "Drink", potions))
        }
    }
}

fn spells(who: Creature<'_>) -> Vec<UseOffer> {
    let declared = who.turn().and_then(|turn| turn.declared.as_ref()).map(|(spell, _)| spell);
    let mut offers = Vec::new();
    for (spell, casting) in castings(who.caster()) {
        let name = spell.name();
        let note = if declared == Some(name) { "declared".into() } else { casting.note() };
        let offer = |label: String| {
            let action = cast(who.caster(), name, None);
            UseOffer::new(label, note.clone(), described(who.game(), spell), action)
        };
        let ways = ways_to_list(who, spell.spell.power(spell.form));
        offers.extend(ways.is_empty().then(|| offer(name.to_string())));
        offers.extend(ways.into_iter().map(|way| UseOffer {
            way: Some(way.name.clone()),
            ..offer(format!("{name}: {}", way.name))
        }));
    }
    offers
}

/// A spell that could go at a group or in another way has a line for each, since a group leaves
/// more still to be asked. Any other spell has one line.
fn ways_to_list<'a>(who: Creature<'_>, power: &'a Power) -> Vec<&'a Power> {
    let open: Vec<&Power> = power.ways.iter().filter(|way| is_ready(who, way)).collect();
    let has_a_group =
        |way: &&Power| way.count != TargetCount::One && likely_targets(who, way).len() > 1;
    if open.len() > 1 && open.iter().any(has_a_group) { open } else { Vec::new() }
}

fn declarations(who: Creature<'_>) -> Vec<UseOffer> {
    let declare = |spell| RoundAction::Declare { who: who.name().clone(), spell };
    let offers = castings(who.caster()).into_iter().map(|(spell, way)| {
        let action = declare(Some(spell.name().clone()));
        UseOffer::new(spell.name(), way.note(), described(who.game(), spell), action)
    });
    let withdrawal = (who.turn().is_some_and(|turn| turn.declared.is_some()))
        .then(|| UseOffer::new("No spell", String::new(), String::new(), declare(None)));
    offers.chain(withdrawal).collect()
}

fn throws(who: Creature<'_>, modifier: i8) -> Vec<UseOffer> {
    let offers = who.attacker().throws().into_iter().filter_map(|arm| {
        let attack = AttackRequest {
            who: who.name().clone(),
            weapon: Some(arm.label.clone()),
            reach: Some(Reach::Missile),
            modifier,
            ..AttackRequest::default()
        };
        let aimed = AttackPlan::new(who, &attack)?;
        let stacks = who.state().at_hand().map(|(_, item)| item);
        let count: u32 = stacks.filter(|item| *item.called() == arm.name).map(Item::count).sum();
        let note = format!("at {}, {} · {count} left", aimed.target.name(), aimed.strike.need());
        Some(UseOffer::new(&arm.label, note, aimed.in_words(), RoundAction::Attack { attack }))
    });
    offers.collect()
}
