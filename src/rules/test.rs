//! The questions that an element can ask about its bearer and the moment.

use serde::{Deserialize, Serialize};

use super::{Ability, Alignment, ArmourWeight, Quality, Size};
use crate::units::{Fraction, Name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Test {
    Not(Box<Test>),
    Any(Vec<Test>),
    All(Vec<Test>),
    /// About the other party to an attack or a deed.
    Opponent(Box<Test>),

    /// As against a monster.
    Character,
    /// One of these, or their kin.
    Class(Vec<Name>),
    /// A character, or a monster with a class.
    Classed,
    LevelAtLeast(u8),
    Prime(Ability),
    Martial,
    Retainer,
    Caster,
    /// Some character of the campaign has died.
    Bereaved,
    /// Stands at this level of a track.
    At(Name),
    /// The class's own has so many sides.
    HitDieAtLeast(u8),
    ScoreAtLeast(Ability, u8),
    Aligned(Alignment),
    CastsFromABook,
    CastsByPrayer,
    /// One that is picked for a weapon or a monster holds only with that weapon, or against that monster.
    Talent(Name),
    /// Someone else in the party has this talent, and is on their feet.
    AllyWith(Name),

    Humanoid,
    Undead,
    /// Neither undead nor made.
    Living,
    Headless,
    OnlyMagicHarms,
    SizeAtMost(Size),
    /// The opponent is no bigger.
    AsBig,
    /// The opponent has more whole hit dice or levels.
    Outclassed,
    /// Hit dice or levels, as tables rank them: 4+1 is 9.
    RankAtMost(u8),
    /// Of maximum HP, rounded down.
    HpAtMost(Fraction),
    Hurt,
    /// Has this condition.
    Is(Name),
    Helpless,
    /// A foe is the cause of a step along this track: the opponent, or else any in the fight.
    Dreads(Name),

    /// Has something to attack with in hand.
    Armed,
    /// The weapon attacked with, or else the one in hand, is one of these.
    Wielding(Vec<Name>),
    /// That weapon has this quality.
    Weapon(Quality),
    RustyWeapon,
    /// That weapon does not have to be drawn first.
    Drawn,
    /// About a second weapon, for a hand that has no shield.
    OtherHand(Box<Test>),
    Shielded,
    ArmourAtLeast(ArmourWeight),
    /// Has one of these equipped.
    Wearing(Vec<Name>),
    /// Has this outside the stash.
    Has(Name),
    /// As `Has`, but not something else that serves as it.
    HasOwn(Name),

    InAFight,
    /// The opponents' turn is still to come this round.
    ActsFirst,
    /// The opponent's target is the bearer.
    Targeted,
    /// Has given someone a condition that works on them each round.
    Gripping,
    /// So many attacks on the bearer have come already this round.
    AttackedAtLeast(u8),

    Melee,
    Missile,
    /// The attack has this tactic.
    Using(Name),
    /// It is the second of two weapons.
    OffHand,
    /// It follows from another attack.
    FollowUp,
    Critical,
    NaturalAtLeast(u8),
    NaturalAtMost(u8),
    /// The d20 with its modifiers, before AC.
    AttackTotalAtMost(i8),
    AttackTotalAtLeast(i8),
    /// The damage dice, before modifiers.
    DiceAtLeast(u8),
    /// They show all that they can.
    TopDice,
}
