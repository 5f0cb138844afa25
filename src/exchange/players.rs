//! The campaign as its players know it.
//!
//! Whatever is shown or handed to players is made from this and nothing else. It is built up from what
//! is public, and not cut down from the whole, so a new field of the campaign stays out until it is put in.

use std::ops::Deref;
use std::sync::Arc;

use crate::campaign::{
    Borne, Campaign, Character, Go, HexInfo, Item, JournalEntry, Known, Party, Place, Side, Site,
};
use crate::sheet::{Combatant, Game, Status};
use crate::units::Name;

/// Dereferences to a game that has the same rules, and none of the secrets.
pub struct PlayersView {
    game: Game,
    pub is_underground: bool,
    pub fight: Option<Skirmish>,
}

/// A fight, of which something is in sight.
pub struct Skirmish {
    /// 0 until the first begins.
    pub round: u32,
    /// Each turn of the round, and whether it is the one being taken.
    pub order: Vec<(String, bool)>,
    pub monsters: Vec<Seen>,
}

pub struct Seen {
    pub name: Name,
    pub side: Side,
    /// In words: "unhurt", "badly hurt, asleep".
    pub state: String,
    pub is_out: bool,
}

impl Deref for PlayersView {
    type Target = Game;
    fn deref(&self) -> &Game {
        &self.game
    }
}

impl PlayersView {
    pub fn of(game: &Game) -> Self {
        let is_explored = |at| game.hexes.get(at).is_some_and(|hex| hex.known == Known::Explored);
        let sites = game.sites.iter().filter(|site| site.known && site.at.is_some_and(is_explored));
        let campaign = Campaign {
            name: game.name.clone(),
            untracked: game.untracked.clone(),
            fund: game.fund,
            characters: game.characters.iter().map(|one| character(one).into()).collect(),
            playing: game.playing.clone(),
            parties: game.all_parties().iter().map(|one| party(one, game).into()).collect(),
            calendar: Arc::clone(&game.calendar),
            sites: sites
                .map(|site| Site { name: site.name.clone(), at: site.at, ..Site::default() }.into())
                .collect(),
            sessions: game
                .sessions
                .last()
                .map(|last| crate::campaign::GameSession { recap: Vec::new(), ..last.clone() })
                .into_iter()
                .collect(),
            weather: game.weather_on(game.now().day()).cloned().into_iter().collect(),
            hexes: game.hexes.iter().filter(|one| one.known > Known::Unseen).map(hex).collect(),
            ledger: game.ledger.clone(),
            ..Campaign::default()
        };
        Self {
            game: Game { campaign, ..game.clone() },
            is_underground: game.party().delve.is_some(),
            fight: skirmish(game),
        }
    }

    /// As `of`, with the events of the journal that everyone saw. Rolls and blows are left out, since
    /// their figures would give away a monster's hit points or an item's magic.
    pub fn with_the_journal(game: &Game) -> Self {
        let mut view = Self::of(game);
        let public = game.journal.iter().filter(|entry| entry.notable && !entry.secret);
        view.game.campaign.journal = public
            .map(|entry| JournalEntry {
                at: entry.at,
                text: entry.text.clone(),
                ..JournalEntry::default()
            })
            .collect();
        view
    }
}

/// From afar, only a settlement has a name.
fn hex(hex: &HexInfo) -> HexInfo {
    let HexInfo { at, settlement, road, river, known, .. } = *hex;
    let is_explored = known == Known::Explored;
    let name = if is_explored || settlement.is_some() { hex.name.clone() } else { String::new() };
    HexInfo {
        name,
        settlement,
        road,
        river,
        known,
        haven: hex.haven && is_explored,
        ..HexInfo::new(at, hex.terrain.clone())
    }
}

/// The one at the table is where it thinks it is, and the others are nowhere.
fn party(party: &Party, game: &Game) -> Party {
    let is_at_the_table = party.name == game.party().name;
    let trail = if is_at_the_table && party.lost.is_none() { &party.trail[..] } else { &[] };
    let is_charted = |at: &&_| game.hexes.get(**at).is_some_and(|hex| hex.known == Known::Explored);
    let trail = trail[trail.len() - trail.iter().rev().take_while(is_charted).count()..].to_vec();
    Party {
        date: party.date,
        at: party.reckoning().filter(|_| is_at_the_table),
        meals: party.meals,
        trail,
        ..Party::named(party.name.clone())
    }
}

fn character(character: &Character) -> Character {
    let plain =
        |borne: &Borne| Borne { name: borne.name.clone(), level: borne.level, ..Borne::default() };
    let mut known = Character {
        notes: String::new(),
        loyalty: None,
        conditions: character.conditions.iter().map(plain).collect(),
        ..character.clone()
    };
    Place::ALL.into_iter().for_each(|place| known.items_mut(place).iter_mut().for_each(disguise));
    known
}

/// What is unidentified is, and works as, a plain thing of its kind.
fn disguise(item: &mut Item) {
    (item.true_name, item.cursed, item.notes) = Default::default();
    if std::mem::take(&mut item.unidentified) {
        (item.bonus, item.spells, item.charges, item.worth) = Default::default();
    }
    item.holds.iter_mut().for_each(disguise);
}

fn skirmish(game: &Game) -> Option<Skirmish> {
    let fight = game.fight()?;
    let monsters: Vec<Seen> =
        game.foes().map(Combatant::Foe).filter(|foe| !foe.is_hidden()).map(seen).collect();
    let is_shown = |go: &Go| {
        game.is_wanted(go)
            && !matches!(go, Go::One(who) if game.combatant(who).is_some_and(Combatant::is_hidden))
    };
    let order = fight
        .order
        .iter()
        .filter(|go| is_shown(go))
        .map(|go| (crate::units::words::capitalised(go.word()), Some(go) == fight.acting()))
        .collect();
    monsters.iter().any(|one| one.side == Side::Foes).then_some(Skirmish {
        round: fight.round,
        order,
        monsters,
    })
}

fn seen(foe: Combatant<'_>) -> Seen {
    let wounds = match foe.hp() {
        hp if hp >= foe.max_hp() => "unhurt",
        hp if hp * 2 > foe.max_hp() => "hurt",
        hp if hp * 4 > foe.max_hp() => "badly hurt",
        _ => "barely standing",
    };
    let conditions = foe
        .conditions()
        .iter()
        .filter(|_| foe.status() != Status::Dead)
        .map(|borne| borne.name.as_str());
    let state = [foe.out_of_action().unwrap_or(wounds)]
        .into_iter()
        .chain(conditions)
        .collect::<Vec<_>>()
        .join(", ");
    Seen {
        name: foe.name().clone(),
        side: foe.side(),
        state,
        is_out: foe.out_of_action().is_some(),
    }
}
