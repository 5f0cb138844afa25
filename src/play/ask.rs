//! How a procedure asks for dice and choices.

use super::{Outcome, Play};
use crate::dice::{Dice, Rolled};
use crate::sheet::Combatant;
use crate::units::words::grouped;

/// Far past any real action, and soon reached by one that would never end.
const MOST_ROLLS: usize = 100_000;

/// Why a procedure did not finish.
#[derive(Clone, Debug)]
pub enum Stop {
    /// It cannot be done.
    Refused(String),
    /// A rule is against it, and can be overruled.
    Forbidden(String),
    Asked(Question),
}

#[derive(Clone, Debug)]
pub enum Question {
    /// One form, filled in any order.
    Rolls {
        title: String,
        rolls: Vec<Roll>,
    },
    Choice(Choice),
}

#[derive(Clone, Debug)]
pub struct Roll {
    /// What is being rolled for. With the dice, it tells one roll from another when an action is run again.
    pub subject: String,
    /// What the roller would like to know first: "needs 13".
    pub hint: String,
    pub dice: Dice,
    pub by: Roller,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roller {
    Player,
    Referee,
    /// Weather and wandering checks, which are never asked for.
    World,
}

/// The first option is the default.
#[derive(Clone, Debug)]
pub struct Choice {
    pub prompt: String,
    pub options: Vec<String>,
}

/// Where dice and choices come from: a person, a list on the command line, or the app's own dice.
pub trait Oracle {
    /// One result for each roll.
    fn roll(&mut self, title: &str, rolls: &[Roll]) -> Outcome<Vec<Rolled>>;

    /// The place of the option chosen.
    fn choose(&mut self, choice: &Choice) -> Outcome<usize>;
}

impl<T: Into<String>> From<T> for Stop {
    fn from(why: T) -> Self {
        Self::Refused(why.into())
    }
}

impl Roll {
    pub fn new(by: Roller, dice: &Dice, subject: impl Into<String>) -> Self {
        Self { subject: subject.into(), hint: String::new(), dice: dice.clone(), by }
    }

    pub fn d6(by: Roller, subject: impl Into<String>) -> Self {
        Self::new(by, &Dice::plain(1, 6), subject)
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }
}

impl Roller {
    pub fn of(combatant: Combatant<'_>) -> Self {
        match combatant {
            Combatant::Character(_) => Self::Player,
            Combatant::Foe(_) => Self::Referee,
        }
    }
}

impl Play<'_> {
    pub(super) fn roll_all(&mut self, title: &str, rolls: &[Roll]) -> Outcome<Vec<Rolled>> {
        self.rolls_made += rolls.len();
        if self.rolls_made > MOST_ROLLS {
            let limit = grouped(MOST_ROLLS as u64);
            return Err(format!(
                "That is past the limit of {limit} rolls in one action. Take it in smaller steps."
            )
            .into());
        }
        self.oracle.roll(title, rolls)
    }

    pub(super) fn roll(&mut self, roll: Roll) -> Outcome<Rolled> {
        self.roll_all("", &[roll])?.pop().ok_or_else(|| "The dice gave no result.".into())
    }

    /// Whether a chance in 6 comes up, and the roll for the journal.
    pub(super) fn chance(
        &mut self,
        in_six: u8,
        by: Roller,
        subject: impl Into<String>,
    ) -> Outcome<(bool, String)> {
        let face = self.roll(Roll::d6(by, subject).hint(format!("{in_six}-in-6")))?.total;
        Ok((face <= in_six.into(), format!("{in_six}-in-6, rolled {face}")))
    }

    pub(super) fn choose<T: Clone + ToString>(
        &mut self,
        prompt: String,
        options: &[T],
    ) -> Outcome<T> {
        let choice = Choice { prompt, options: options.iter().map(T::to_string).collect() };
        let chosen = if options.len() > 1 { self.oracle.choose(&choice)? } else { 0 };
        options.get(chosen).cloned().ok_or_else(|| "There is nothing to choose from.".into())
    }

    pub(super) fn agrees(&mut self, prompt: String) -> Outcome<bool> {
        Ok(self.choose(prompt, &["Yes", "No"])? == "Yes")
    }
}
