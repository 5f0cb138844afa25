//! The figures of a character that the referee can type over.

use crate::desk::line::{armour_class, number};
use crate::play::Field;
use crate::rules::Ability;
use crate::sheet::{Game, Reach, Sheet, Situation};
use crate::units::Coins;
use crate::units::words::grouped;

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Score(Ability),
    Hp,
    MaxHp,
    Level,
    Xp,
    Coins,
    Ac,
    AttackBonus,
    Speed,
}

impl Figure {
    pub fn caption(self) -> &'static str {
        match self {
            Self::Score(ability) => ability.abbreviation(),
            Self::Hp => "HP",
            Self::MaxHp => "Max HP",
            Self::Level => "Level",
            Self::Xp => "XP",
            Self::Coins => "Coins",
            Self::Ac => "AC",
            Self::AttackBonus => "Attack",
            Self::Speed => "Speed",
        }
    }

    /// What a new character has if the field is left empty.
    pub fn left_out(self) -> &'static str {
        match self {
            Self::Score(_) => "10",
            Self::Hp | Self::MaxHp => "average",
            Self::Level => "by XP",
            Self::Xp => "0",
            Self::Coins => "0 gp",
            Self::Ac | Self::AttackBonus | Self::Speed => "by gear",
        }
    }

    pub fn of(self, sheet: Sheet<'_>) -> String {
        match self {
            Self::Score(ability) => sheet.abilities.score(ability).to_string(),
            Self::Hp => sheet.hp().to_string(),
            Self::MaxHp => sheet.max_hp().to_string(),
            Self::Level => sheet.level().to_string(),
            Self::Xp => grouped(sheet.xp),
            Self::Coins => sheet.coins.to_string(),
            Self::Ac => sheet.game.ac_text(sheet.ac(Situation::at(Reach::Melee)).value),
            Self::AttackBonus => format!("{:+}", sheet.attack_bonus().value),
            Self::Speed => format!("{}'", sheet.speed().value),
        }
    }

    pub fn is_overridden(self, sheet: Sheet<'_>) -> bool {
        match self {
            Self::Ac => sheet.overrides.ac.is_some(),
            Self::AttackBonus => sheet.overrides.attack_bonus.is_some(),
            Self::Speed => sheet.overrides.speed.is_some(),
            _ => false,
        }
    }

    /// Emptying a derived number gives it back to the rules.
    pub fn read(self, typed: &str, game: &Game) -> Result<Field, String> {
        let given = Some(typed).filter(|typed| !typed.is_empty());
        Ok(match self {
            Self::Score(ability) => {
                let score = number(typed).ok().filter(|score| Ability::SCORES.contains(score));
                Field::Ability(ability, score.ok_or_else(|| ability.out_of_range())?)
            }
            Self::Hp => Field::Hp(number(typed)?),
            Self::MaxHp => Field::MaxHp(number(typed)?),
            Self::Level => Field::Level(number(typed)?),
            Self::Xp => Field::Xp(number(typed)?),
            Self::Coins => Field::Coins(given.map_or(Ok(Coins::default()), Coins::or_gold)?),
            Self::Ac => {
                Field::Ac(given.map(|typed| armour_class(typed, *game.rules.ac_shown)).transpose()?)
            }
            Self::AttackBonus => Field::AttackBonus(given.map(number).transpose()?),
            Self::Speed => Field::Speed(
                given.map(|typed| number(typed.trim_end_matches(['\'', '’']))).transpose()?,
            ),
        })
    }
}
