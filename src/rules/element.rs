//! The closed vocabulary that rules, classes, gear and conditions attach to the procedures.

use serde::{Deserialize, Serialize};

use super::{Ability, Alignment, Skill};
use crate::dice::Dice;
use crate::units::{Coin, Fraction, Name, is_default};

/// Elements add up: every one that applies takes effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Element {
    /// These elements, for a bearer who passes the tests.
    When(Vec<Test>, Vec<Element>),
    /// Higher is always better. A condition's modifier counts once for each of its levels.
    Modifier {
        to: Stat,
        by: i8,
        #[serde(default, skip_serializing_if = "is_default")]
        when: Vec<Test>,
        #[serde(default, skip_serializing_if = "is_default")]
        label: Option<String>,
    },
    Speed(Fraction),
    Unconscious,
    CannotAttack,
    ImmuneTo(Name),
    /// Rest heals only up to this share of maximum HP.
    RestHealsUpTo(Fraction),
    /// Apart from whichever rule gives skills, and taking no points.
    Knack(Skill),
    Needs(Task, Need),
    /// One more slot of a spell level for each score reached, if the bearer has any of that level.
    BonusSlots(Ability, Vec<(u8, u8)>),
    /// A spell that needs no preparing.
    Gift {
        spell: Name,
        #[serde(default, skip_serializing_if = "is_default")]
        a_day: Option<u8>,
    },
    /// Any prepared spell can be spent as one of these.
    Converts(Vec<Name>),
    /// Casts from the scrolls and wands of these lists, or of any if none is named.
    ReadsScrolls {
        #[serde(default, skip_serializing_if = "is_default")]
        lists: Vec<Name>,
        /// It goes wrong on a 1 on this die.
        mishap_die: u8,
        #[serde(default, skip_serializing_if = "is_default")]
        mishaps: Option<Name>,
    },
    /// Turns living foes of an alignment too, at a share of the bearer's level.
    Turns(Alignment, Fraction),
    Trigger {
        at: Event,
        #[serde(default, skip_serializing_if = "is_default")]
        when: Vec<Test>,
        /// Makes it the bearer's choice, under this name.
        #[serde(default, skip_serializing_if = "is_default")]
        offer: Option<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        per_round: Option<u8>,
        then: Vec<Effect>,
    },
    /// Shown on the sheet; nothing is computed.
    Reminder(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stat {
    Attack,
    Damage,
    Ac,
    Saves,
    /// Attacks, saves and ability checks alike.
    EveryD20,
    /// At each spell level.
    SpellSlots,
    /// The save to resist a step along this track.
    Resisting(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Casting,
    Preparing,
    /// From another's book or a scroll.
    Copying,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Need {
    Item(Name),
    /// In the bearer's own book.
    Spell(Name),
    FreeHand,
    NoArmour,
}

/// Something that happens to a trigger's bearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// An attack on the bearer has been resolved.
    Attacked,
    /// The bearer's attack has hit.
    Hit,
    /// The bearer, a character, has lost HP to a wound and lived.
    Wounded,
    CastReversed,
    /// The bearer has cast a spell that could have been reversed, and was not.
    CastUnreversed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Test {
    Melee,
    Missile,
    /// The bearer has this weapon in hand.
    Wielding(Name),
    RustyWeapon,
    /// The d20 with its modifiers, before AC.
    AttackTotalAtMost(i8),
    AttackTotalAtLeast(i8),
    /// Of maximum HP, rounded down.
    HpAtMost(Fraction),
    /// One of these, or their kin.
    Class(Vec<Name>),
    LevelAtLeast(u8),
    Aligned(Alignment),
    CastsFromABook,
    CastsByPrayer,
    Not(Box<Test>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Gain(Name),
    Lose(Name),
    /// A chance in 6 of losing a condition, rolled only by someone who has it.
    Recover {
        from: Name,
        in_six: u8,
    },
    Damage(Dice),
    Heal(Dice),
    /// A step along a track, unless its save is made.
    Test(Name),
    /// So many steps back along a track.
    Ease(Name, u8),
    RollOn(Name),
    /// A line for the referee, in the journal.
    Remind(String),
    /// These effects, on the other party to the attack.
    OnOpponent(Vec<Effect>),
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

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    #[serde_with(skip_apply)]
    pub name: Name,
    pub summary: String,
    /// Gaining it again adds a level.
    pub stacks: bool,
    pub ends_with: Option<Relief>,
    pub elements: Vec<Element>,
}

/// What the day just past can have given a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relief {
    Sleep,
    /// A night or a day of rest somewhere safe.
    SafeRest,
    Meal,
    DayWithoutTravel,
}

/// Something that a character pays for between adventures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Credit {
    #[default]
    Never,
    Always,
    UnlessInDebt,
}
