//! An imported monster keeps what a known monster of its name has, and its own text does not state.

use super::attacks::{UNNAMED, shared_words};
use super::singular;
use crate::derived::Game;
use crate::rules::{Attack, Effect, Monster};

/// Whether a block gave the figures that a monster cannot leave empty.
#[derive(Clone, Copy)]
pub struct StatedFigures {
    pub ac: bool,
    pub attacks: bool,
}

/// The known monster that has this one's name, or its singular. "Bat, Giant" is the giant bat.
pub fn of<'a>(monster: &Monster, game: &'a Game) -> Option<&'a Monster> {
    let (kind, sort) = monster.name.as_str().split_once(", ").unwrap_or_default();
    let names = [
        monster.name.clone(),
        singular(monster.name.as_str()).into(),
        format!("{sort} {kind}").into(),
    ];
    names.iter().find_map(|name| game.rules.monsters.get(name)).map(|known| &**known)
}

/// The imported monster, with everything that it leaves out taken from the known one.
pub fn completed(mut new: Monster, stated: StatedFigures, known: &Monster) -> Monster {
    let mut known = known.clone();
    // These follow the hit dice, so they hold only for as many.
    if new.hd.plain() != known.hd.plain() {
        (known.hp, known.attack_bonus, known.saves, known.xp) = (None, None, None, None);
    }
    if new.speed.or(new.fly).or(new.swim).is_none() {
        (new.speed, new.fly, new.swim) = (known.speed, known.fly, known.swim);
    }
    if new.appearing.is_none() && new.in_the_wild.is_none() {
        (new.appearing, new.in_the_wild) = (known.appearing.take(), known.in_the_wild.take());
    }
    match stated.attacks {
        true => {
            // A block that lists the squeeze as an attack must not also get it from the known monster's bite.
            if new.attacks.len() > known.attacks.len() {
                let deals_damage = |effect: &Effect| matches!(effect, Effect::Damage { .. });
                let doubled =
                    known.attacks.iter_mut().filter(|old| old.then.iter().any(deals_damage));
                doubled.for_each(|old| old.then.clear());
            }
            let attacks = new.attacks.iter_mut().chain(new.or.iter_mut().flatten());
            attacks.for_each(|attack| complete_attack(attack, &known));
        }
        false => (new.attacks, new.or) = (known.attacks.clone(), known.or.clone()),
    }
    Monster {
        name: new.name,
        ac: if stated.ac { new.ac } else { known.ac },
        hd: new.hd,
        hp: new.hp.or(known.hp),
        attack_bonus: new.attack_bonus.or(known.attack_bonus),
        attacks: new.attacks,
        or: new.or,
        speed: new.speed,
        fly: new.fly,
        swim: new.swim,
        saves: new.saves.or(known.saves),
        morale: new.morale.or(known.morale),
        xp: new.xp.or(known.xp),
        appearing: new.appearing,
        in_the_wild: new.in_the_wild,
        treasure: if new.treasure.is_empty() { known.treasure } else { new.treasure },
        alignment: new.alignment.or(known.alignment),
        undead: new.undead || known.undead,
        harmed_by: new.harmed_by.or(known.harmed_by),
        elements: united(known.elements, new.elements),
        notes: united(known.notes, new.notes),
        ..known
    }
}

fn united<T: PartialEq>(mut old: Vec<T>, mut new: Vec<T>) -> Vec<T> {
    new.retain(|item| !old.contains(item));
    old.extend(new);
    old
}

/// Gives an attack what a hit by the known monster's like attack does. It takes that one's name too, by which the
/// known monster's abilities refer to it.
fn complete_attack(attack: &mut Attack, known: &Monster) {
    let is_alike = |old: &&Attack| match attack.name == UNNAMED.into() {
        true => old.damage == attack.damage,
        false => {
            let length = |attack: &Attack| attack.name.as_str().split(' ').count();
            shared_words(attack.name.as_str(), old.name.as_str()) >= length(attack)
                && length(old) <= length(attack) + 1
        }
    };
    let Some(old) = known.routines().flatten().find(is_alike) else { return };
    attack.name = old.name.clone();
    attack.harm = attack.harm.or(old.harm);
    if attack.then.is_empty() {
        attack.then.clone_from(&old.then);
    }
    if attack.effect.is_empty() {
        attack.effect.clone_from(&old.effect);
    }
}
