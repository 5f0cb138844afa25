//! Everything that a referee can do. A click and a command line both come down to one of these.

use super::{Outcome, Play};
use crate::campaign::{Fate, Item, Settlement, Side, Tracking, TypedDice};
use crate::dice::Dice;
use crate::rules::{Ability, Save};
use crate::sheet::Reach;
use crate::units::{Coins, Hex, Money, Name, Span};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Recruit {
        name: Name,
        class: Option<Name>,
    },
    Add {
        name: Name,
        class: Name,
        fields: Vec<Field>,
    },
    Set(Name, Vec<Field>),
    Remove(Name),
    Buy(Name, Goods),
    Get(Name, Goods),
    Drop(Name, Goods),
    Hand {
        from: Name,
        goods: Goods,
        to: Name,
    },
    Equip(Name, Name),
    Stow(Name, Name),
    Repair(Name, Name),
    Light(Name, Name),
    Douse(Name),

    Damage(Name, Dice),
    Heal(Name, Dice),
    Tend(Name),
    Save(SavingThrow),
    Afflict {
        who: Name,
        condition: Name,
        lasts: Option<Span>,
    },
    Cure(Name, Name),

    Fight(Vec<Group>),
    Encounter(Name),
    Surprise(Option<Side>),
    Distance(u32),
    Next,
    Attack(Attack),
    FoesAttack,
    Target(Name, Name),
    Morale,
    Fate(Name, Option<Fate>),
    EndFight,

    Paint(Brush, Vec<Hex>),
    NameHex(Hex, String),
    NoteHex(Hex, String),
    Place(Hex),
    Head(Hex),
    Travel(Option<Hex>),
    TravelOn(Option<Hex>),
    Found,
    Weather(Name),
    Pass(Span),
    Sleep(Night),
    Rest(Span),

    Loot(Coins),
    Valuable(Item),
    Settle,
    Xp(Name, u32),
    LevelUp(Name),
    Pay(Name, Coins),
    Give(Name, Coins),
    Repay(Name),
    /// With no name, it is for every player character in the party.
    Downtime(Option<Name>, Name),

    Roll(Dice),
    RollOn(Name),
    Note(String),
    Title(String),
    Party(Name),
    Rule(Name, Switch),
    Typed(TypedDice),
    Track(Tracking, Switch),
}

/// One of a character's values, as the referee sets it. `None` returns a derived number to the rules.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Name(Name),
    Class(Name),
    Player(String),
    Retainer(Switch),
    Party(Name),
    Level(u8),
    Xp(u32),
    Ability(Ability, u8),
    MaxHp(u16),
    Hp(i32),
    Coins(Coins),
    Debt(Money),
    /// Ascending.
    Ac(Option<i16>),
    AttackBonus(Option<i16>),
    Speed(Option<u16>),
    Notes(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    On,
    Off,
}

/// With no count, it is one bundle to buy or get, and the whole stack to drop or hand over.
#[derive(Clone, Debug, PartialEq)]
pub struct Goods {
    pub count: Option<u32>,
    pub item: Name,
}

/// With no number, the monster's usual one is rolled.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub number: Option<Dice>,
    pub monster: Name,
}

/// Whatever is left out is the usual: the last target, and the weapon in hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attack {
    pub who: Name,
    pub target: Option<Name>,
    pub weapon: Option<Name>,
    pub reach: Option<Reach>,
    pub modifier: i8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavingThrow {
    pub who: Name,
    pub save: Save,
    pub magical: bool,
    pub modifier: i8,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    Terrain(Name),
    Road,
    River,
    Settlement(Settlement),
    /// Takes away roads, rivers and settlements.
    Bare,
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Night {
    /// Wherever the party happens to be.
    Here,
    Safe,
}

impl From<bool> for Switch {
    fn from(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}

impl Play<'_> {
    pub fn perform(&mut self, action: &Action) -> Outcome {
        match action {
            Action::Recruit { name, class } => self.recruit(name, class.as_ref()),
            Action::Add { name, class, fields } => self.add_from_paper(name, class, fields),
            Action::Set(who, fields) => self.set(who, fields),
            Action::Remove(who) => self.remove(who),
            Action::Buy(who, goods) => self.buy(who, goods),
            Action::Get(who, goods) => self.get(who, goods),
            Action::Drop(who, goods) => self.discard(who, goods),
            Action::Hand { from, goods, to } => self.hand_over(from, goods, to),
            Action::Equip(who, item) => self.equip(who, item),
            Action::Stow(who, item) => self.stow(who, item),
            Action::Repair(who, item) => self.repair(who, item),
            Action::Light(who, item) => self.light(who, item),
            Action::Douse(who) => self.douse(who),

            Action::Damage(who, dice) => self.damage(who, dice),
            Action::Heal(who, dice) => self.heal(who, dice),
            Action::Tend(who) => self.tend(who),
            Action::Save(throw) => self.saving_throw(throw).map(drop),
            Action::Afflict { who, condition, lasts } => self.afflict(who, condition, *lasts),
            Action::Cure(who, condition) => self.cure(who, condition),

            Action::Fight(groups) => self.meet(groups),
            Action::Encounter(table) => self.encounter_from(table),
            Action::Surprise(side) => self.set_surprise(*side),
            Action::Distance(distance) => self.set_distance(*distance),
            Action::Next => self.next_turn(),
            Action::Attack(attack) => self.attack(attack),
            Action::FoesAttack => self.foes_attack(),
            Action::Target(who, target) => self.aim(who, target),
            Action::Morale => self.check_morale(),
            Action::Fate(who, fate) => self.set_fate(who, *fate),
            Action::EndFight => self.end_fight(),

            Action::Paint(brush, hexes) => self.paint(brush, hexes),
            Action::NameHex(at, name) => self.edit_hex(*at, |hex| hex.name.clone_from(name)),
            Action::NoteHex(at, notes) => self.edit_hex(*at, |hex| hex.notes.clone_from(notes)),
            Action::Place(at) => self.place(*at),
            Action::Head(to) => self.head_for(*to),
            Action::Travel(to) => self.travel(*to),
            Action::TravelOn(to) => self.travel_on(*to),
            Action::Found => self.find_the_way(),
            Action::Weather(sky) => self.set_weather(sky),
            Action::Pass(span) => self.pass(*span),
            Action::Sleep(night) => self.sleep(*night),
            Action::Rest(span) => self.rest(*span),

            Action::Loot(coins) => self.loot(*coins),
            Action::Valuable(item) => self.loot_valuable(item),
            Action::Settle => self.settle(),
            Action::Xp(who, xp) => self.award(who, (*xp).into(), "Awarded"),
            Action::LevelUp(who) => self.level_up(who),
            Action::Pay(who, coins) => self.pay(who, *coins),
            Action::Give(who, coins) => self.give(who, *coins),
            Action::Repay(who) => self.repay(who),
            Action::Downtime(who, activity) => self.downtime(who.as_ref(), activity),

            Action::Roll(dice) => self.roll_aloud(dice),
            Action::RollOn(table) => self.roll_on(table),
            Action::Note(text) => self.note(text),
            Action::Title(title) => self.set_title(title),
            Action::Party(name) => self.seat_party(name),
            Action::Rule(name, switch) => self.switch_rule(name, *switch),
            Action::Typed(whose) => self.set_typed_dice(*whose),
            Action::Track(tracking, switch) => self.track(*tracking, *switch),
        }
    }
}

impl Action {
    /// What Undo and Redo call it.
    pub fn title(&self) -> String {
        match self {
            Self::Recruit { name, .. } => format!("rolling up {name}"),
            Self::Add { name, .. } => format!("adding {name}"),
            Self::Set(who, _) => format!("editing {who}"),
            Self::Remove(who) => format!("removing {who}"),
            Self::Buy(who, goods) => format!("{who} buying {}", goods.item),
            Self::Get(who, goods) => format!("{who} getting {}", goods.item),
            Self::Drop(who, goods) => format!("{who} dropping {}", goods.item),
            Self::Hand { goods, to, .. } => format!("handing {} to {to}", goods.item),
            Self::Equip(who, item) => format!("{who} equipping {item}"),
            Self::Stow(who, item) => format!("{who} stowing {item}"),
            Self::Repair(who, item) => format!("repairing {who}'s {item}"),
            Self::Light(who, item) => format!("lighting {who}'s {item}"),
            Self::Douse(who) => format!("dousing {who}'s light"),
            Self::Damage(who, _) => format!("damage to {who}"),
            Self::Heal(who, _) => format!("healing {who}"),
            Self::Tend(who) => format!("tending {who}"),
            Self::Save(throw) => format!("{}'s save", throw.who),
            Self::Afflict { who, condition, .. } => format!("making {who} {condition}"),
            Self::Cure(who, _) => format!("curing {who}"),
            Self::Fight(_) | Self::Encounter(_) => "the encounter".into(),
            Self::Surprise(_) => "changing the surprise".into(),
            Self::Distance(_) => "changing the distance".into(),
            Self::Next => "the next turn".into(),
            Self::Attack(attack) => format!("{}'s attack", attack.who),
            Self::FoesAttack => "the foes' attacks".into(),
            Self::Target(who, _) => format!("{who}'s target"),
            Self::Morale => "the morale check".into(),
            Self::Fate(who, _) => format!("{who}'s fate"),
            Self::EndFight => "ending the encounter".into(),
            Self::Paint(..) => "painting the map".into(),
            Self::NameHex(at, _) | Self::NoteHex(at, _) => format!("editing hex {at}"),
            Self::Place(_) => "placing the party".into(),
            Self::Head(to) => format!("heading for {to}"),
            Self::Travel(_) | Self::TravelOn(_) => "the travel".into(),
            Self::Found => "finding the way".into(),
            Self::Weather(_) => "changing the weather".into(),
            Self::Pass(span) => format!("passing {span}"),
            Self::Sleep(_) => "the night".into(),
            Self::Rest(span) => format!("resting {span}"),
            Self::Loot(_) | Self::Valuable(_) => "adding to the haul".into(),
            Self::Settle => "splitting the haul".into(),
            Self::Xp(who, _) => format!("XP for {who}"),
            Self::LevelUp(who) => format!("{who}'s new level"),
            Self::Pay(who, coins) => format!("{who} paying {coins}"),
            Self::Give(who, coins) => format!("giving {who} {coins}"),
            Self::Repay(who) => format!("{who}'s repayment"),
            Self::Downtime(_, activity) => activity.to_string(),
            Self::Roll(_) | Self::RollOn(_) => "the roll".into(),
            Self::Note(_) => "the note".into(),
            Self::Title(_) => "renaming the campaign".into(),
            Self::Party(name) => format!("turning to {name}"),
            Self::Rule(..) | Self::Typed(_) | Self::Track(..) => "changing the rules".into(),
        }
    }
}
