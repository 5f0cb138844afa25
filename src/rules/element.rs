//! The closed vocabulary that rules, classes, gear and conditions attach to the procedures.

use serde::Deserialize;

use crate::dice::Dice;
use crate::units::{Coin, Fraction, Name};

/// Elements add up: every one that applies takes effect.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Element {
    /// Higher is always better. A condition's modifier counts once for each of its levels.
    Modifier {
        to: Stat,
        by: i8,
        #[serde(default)]
        when: Vec<Test>,
        label: Option<String>,
    },
    Speed(Fraction),
    Unconscious,
    CannotAttack,
    /// Rest heals only up to this share of maximum HP.
    RestHealsUpTo(Fraction),
    Trigger {
        at: Event,
        #[serde(default)]
        when: Vec<Test>,
        /// Makes it the bearer's choice, under this name.
        offer: Option<String>,
        per_round: Option<u8>,
        then: Vec<Effect>,
    },
    /// Shown on the sheet; nothing is computed.
    Reminder(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Stat {
    Attack,
    Damage,
    Ac,
    Saves,
    /// Attacks, saves and ability checks alike.
    EveryD20,
}

/// Something that happens to a trigger's bearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Event {
    /// An attack on the bearer has been resolved.
    Attacked,
    /// The bearer, a character, has lost HP to a wound and lived.
    Wounded,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Test {
    Melee,
    Missile,
    /// The bearer has this weapon in hand.
    Wielding(Name),
    RustyWeapon,
    /// The d20 with its modifiers, before AC.
    AttackTotalAtMost(i8),
    /// Of maximum HP, rounded down.
    HpAtMost(Fraction),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Gain(Name),
    Lose(Name),
    /// A chance in 6 of losing a condition, rolled only by someone who has it.
    Recover {
        from: Name,
        in_six: u8,
    },
    /// An attack on whoever set the trigger off.
    CounterAttack,
    /// Each metal weapon has this chance in 6 of rusting.
    Rust {
        in_six: u8,
    },
    /// So many animals are housed and get well. Each of the rest may fall sick, or die if it is.
    Stable {
        animals: u8,
        sick_in_six: u8,
    },
    /// An XP for each gold piece that the activity cost.
    XpForGold,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub name: Name,
    pub summary: String,
    /// Gaining it again adds a level.
    #[serde(default)]
    pub stacks: bool,
    pub ends_with: Option<Relief>,
    #[serde(default)]
    pub elements: Vec<Element>,
}

/// What the day just past can have given a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Relief {
    Sleep,
    Meal,
    DayWithoutTravel,
}

/// Something that a character pays for between adventures.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    pub name: Name,
    pub summary: String,
    pub cost: (Dice, Coin),
    #[serde(default)]
    pub credit: Credit,
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// Whether what a character cannot pay becomes a debt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Credit {
    #[default]
    Never,
    Always,
    UnlessInDebt,
}
