//! Pairs a list of attacks with a separate list of damage: by name where the damage has one, and then by position.

use super::grammar::{AttackPhrase, swings};
use super::tokens::Joiner;
use super::vocabulary::{AttackKind, kind_of, shared_words};

/// Something with the number of the routine that it is in.
type InRoutine<T> = (usize, T);

const UNSURE: &str = "Its attacks and their damage do not pair up one for one.";

/// Returns the attacks with their damage. An entry in the list of damage is called a blow here.
pub fn pair(
    mut attacks: Vec<AttackPhrase>,
    blows: Vec<AttackPhrase>,
    doubts: &mut Vec<String>,
) -> Vec<AttackPhrase> {
    let blows = tidied(blows, &attacks);
    let (mut is_used, mut open) = (vec![false; blows.len()], Vec::new());
    for (place, routine) in routine_numbers(&attacks).into_iter().enumerate() {
        let attack = &mut attacks[place];
        for rider in &mut attack.riders {
            let is_its_own = |blow: &AttackPhrase| shared_words(rider, &blow.name) > 0;
            if kind_of(rider) != AttackKind::Strike
                && let Some(own) = blows.iter().position(is_its_own)
            {
                is_used[own] = true;
                rider.clone_from(&blows[own].text);
            }
        }
        let scores = (0..blows.len()).rev().map(|at| (likeness(attack, &blows[at]), at));
        match scores
            .filter(|(score, _)| *score > 0)
            .max_by_key(|(score, at)| (*score, !is_used[*at]))
        {
            _ if attack.damage.is_some() => {}
            Some((_, own)) => (is_used[own], *attack) = (true, dealing(attack, &blows[own])),
            None => open.push((routine, place)),
        }
    }
    let spare = routine_numbers(&blows).into_iter().zip(blows).zip(is_used);
    let spare: Vec<_> = spare.filter(|(_, is_used)| !is_used).map(|(blow, _)| blow).collect();
    by_position(attacks, open, spare, doubts)
}

fn routine_numbers(phrases: &[AttackPhrase]) -> Vec<usize> {
    let numbers = phrases.iter().scan(0, |routine, phrase| {
        *routine += usize::from(phrase.joiner == Joiner::Or);
        Some(*routine)
    });
    numbers.collect()
}

fn grouped<T: Clone>(items: &[InRoutine<T>]) -> Vec<Vec<T>> {
    let groups = items.chunk_by(|one, next| one.0 == next.0);
    groups.map(|group| group.iter().map(|(_, item)| item.clone()).collect()).collect()
}

fn is_any_weapon(phrase: &AttackPhrase) -> bool {
    phrase.by_weapon.is_some() || shared_words("weapon", &phrase.name) > 0
}

/// How surely a blow names an attack. Zero is not at all.
fn likeness(attack: &AttackPhrase, blow: &AttackPhrase) -> usize {
    2 * shared_words(&attack.name, &blow.name)
        + shared_words(&attack.name, &blow.riders.join(" "))
        + usize::from(is_any_weapon(attack) && blow.by_weapon.is_some())
}

/// Joins the blows that are one, as "1d6 or by weapon" and "2d6, poison" are.
fn tidied(blows: Vec<AttackPhrase>, attacks: &[AttackPhrase]) -> Vec<AttackPhrase> {
    // The attacks and the dice that no name pairs up. Dice that these attacks do not need are a weapon's.
    let natural = || {
        attacks.iter().filter(|attack| {
            matches!(attack.kind(), AttackKind::Strike | AttackKind::Unknown)
                && !is_any_weapon(attack)
                && blows.iter().all(|blow| likeness(attack, blow) == 0)
        })
    };
    let is_unnamed = |blow: &&AttackPhrase| {
        attacks.iter().all(|attack| is_any_weapon(attack) || likeness(attack, blow) == 0)
    };
    let rolled = blows.iter().filter(|blow| blow.damage.is_some()).filter(is_unnamed).count();
    let has_dice_for_a_weapon = match attacks.iter().any(is_any_weapon) {
        true => rolled > natural().count() && rolled != swings(natural()),
        false => rolled == 1 && natural().count() <= 1,
    };
    let is_one_each = [attacks.len(), swings(attacks)].contains(&blows.len());
    let mut whole = Vec::<AttackPhrase>::new();
    for mut blow in blows {
        let is_named = attacks.iter().any(|attack| likeness(attack, &blow) > 0);
        match (whole.last_mut(), blow.joiner) {
            (Some(last), Joiner::Or)
                if has_dice_for_a_weapon
                    && (last.name.is_empty() || is_any_weapon(last))
                    && ((last.damage.is_some() && blow.by_weapon.is_some())
                        || (last.by_weapon.is_some() && blow.name.is_empty() && rolled == 1))
                    && last.damage.is_some() != blow.damage.is_some() =>
            {
                last.by_weapon = last.by_weapon.or(blow.by_weapon);
                last.damage = last.damage.take().or(blow.damage);
                last.riders.extend(blow.riders);
                continue;
            }
            // In "1d6 claw or bite" the dice serve both.
            (Some(last), Joiner::Or)
                if !blow.does_damage() && blow.kind() == AttackKind::Strike =>
            {
                blow.damage.clone_from(&last.damage)
            }
            (Some(last), Joiner::And) if !blow.does_damage() && !is_named && !is_one_each => {
                last.absorb(blow);
                continue;
            }
            _ => {}
        }
        whole.push(blow);
    }
    whole
}

/// The attack, with the blow's damage and whatever else the blow says.
fn dealing(attack: &AttackPhrase, blow: &AttackPhrase) -> AttackPhrase {
    let (name, more) = match attack.name.is_empty() {
        true if blow.does_damage() || blow.kind() != AttackKind::Rider => (&blow.name, None),
        _ => (&attack.name, Some(&blow.name).filter(|_| blow.kind() != AttackKind::Strike)),
    };
    let is_in_the_name = |word: &&str| shared_words(name, word) > 0;
    let more = more.map(|more| more.split(' ').filter(|word| !is_in_the_name(word)).collect());
    // The name may follow an effect, as in "1d6 + poison sting".
    let without_the_name = |rider: &String| {
        let mut words: Vec<&str> = rider.split(' ').collect();
        while words.pop_if(|last| is_in_the_name(last)).is_some() {}
        words.join(" ")
    };
    let mut riders = attack.riders.clone();
    for rider in more
        .map(|words: Vec<&str>| words.join(" "))
        .into_iter()
        .chain(blow.riders.iter().map(without_the_name))
    {
        if !riders.iter().any(|known| known.eq_ignore_ascii_case(&rider)) {
            riders.push(rider);
        }
    }
    AttackPhrase {
        count: attack.count.or(blow.count),
        name: name.clone(),
        damage: blow.damage.clone(),
        by_weapon: blow.by_weapon.or(attack.by_weapon.filter(|_| blow.damage.is_none())),
        to_hit: attack.to_hit.or(blow.to_hit),
        riders,
        ..attack.clone()
    }
}

/// Gives the `spare` blows to the attacks at the `open` places, a routine at a time if there are as many of each.
fn by_position(
    attacks: Vec<AttackPhrase>,
    mut open: Vec<InRoutine<usize>>,
    spare: Vec<InRoutine<AttackPhrase>>,
    doubts: &mut Vec<String>,
) -> Vec<AttackPhrase> {
    let is_special = |place: usize| attacks[place].kind() == AttackKind::Special;
    let fits = [open.len(), swings(open.iter().map(|(_, place)| &attacks[*place]))];
    // "2 claws or spell" has two blows for the claws, and none for the spell.
    let strikes =
        open.iter().filter(|(_, place)| !is_special(*place)).map(|(_, place)| &attacks[*place]);
    let is_for_strikes =
        swings(strikes) == spare.len() && spare.iter().all(|(routine, _)| *routine == 0);
    if (is_for_strikes || !fits.contains(&spare.len()))
        && open.iter().any(|(_, place)| !is_special(*place))
    {
        open.retain(|(_, place)| !is_special(*place));
    }
    let (mut places, mut blows) = (grouped(&open), grouped(&spare));
    if places.len() > blows.len() && !blows.is_empty() {
        (places, blows) = (vec![places.concat()], vec![blows.concat()]);
    }
    let mut paired: Vec<Vec<AttackPhrase>> = attacks.iter().map(|one| vec![one.clone()]).collect();
    for (places, blows) in places.iter().zip(&blows) {
        let own: Vec<&AttackPhrase> = places.iter().map(|place| &attacks[*place]).collect();
        for (place, attacks) in places.iter().zip(in_order(&own, blows, doubts)) {
            paired[*place] = attacks;
        }
    }
    let mut paired = paired.concat();
    for blows in blows.into_iter().skip(places.len()) {
        let is_a_choice = blows[0].joiner == Joiner::Or || attacks.is_empty();
        let first = paired.len();
        match (&attacks[..], &blows[..]) {
            ([only], [blow]) if is_a_choice && blow.damage.is_some() && blow.name.is_empty() => {
                paired.push(dealing(only, blow))
            }
            _ if is_a_choice => paired.extend(blows),
            _ => {
                doubts.extend(blows.iter().any(AttackPhrase::does_damage).then(|| UNSURE.into()));
                for blow in blows {
                    paired.last_mut().into_iter().for_each(|last| last.absorb(blow.clone()));
                }
            }
        }
        paired.iter_mut().skip(first).take(1).for_each(|first| first.joiner = Joiner::Or);
    }
    paired
}

/// What each attack becomes, given one blow for each kind of attack, or one for each single attack.
fn in_order(
    attacks: &[&AttackPhrase],
    blows: &[AttackPhrase],
    doubts: &mut Vec<String>,
) -> Vec<Vec<AttackPhrase>> {
    let total = swings(attacks.iter().copied());
    let singly = |attack: &AttackPhrase, blows: &[AttackPhrase]| -> Vec<AttackPhrase> {
        let single = |(place, blow): (usize, &AttackPhrase)| AttackPhrase {
            joiner: if place == 0 { attack.joiner } else { Joiner::And },
            count: blow.count,
            ..dealing(attack, blow)
        };
        blows.iter().enumerate().map(single).collect()
    };
    match attacks {
        [only] if blows.len() > 1 && (only.name.is_empty() || only.count.is_none()) => {
            let agree = only.count.is_none() || swings(blows) == total;
            doubts.extend((!agree).then(|| UNSURE.into()));
            vec![singly(only, blows)]
        }
        _ if blows.len() == total && total > attacks.len() => {
            let mut rest = blows;
            let take = |attack: &&AttackPhrase| {
                let own;
                (own, rest) = rest.split_at(swings([*attack]));
                singly(attack, own)
            };
            attacks.iter().map(take).collect()
        }
        _ => {
            let is_shared = matches!(blows, [only] if shared_words("each", &only.text) > 0);
            doubts.extend((blows.len() != attacks.len() && !is_shared).then(|| UNSURE.into()));
            let blows = blows.iter().chain(blows.last().into_iter().cycle());
            attacks.iter().zip(blows).map(|(attack, blow)| vec![dealing(attack, blow)]).collect()
        }
    }
}
