//! Encounters, from meeting to the last blow.

mod attack;
mod meeting;
mod round;
mod turning;

use super::{Outcome, Play};
use crate::campaign::Foe;
use crate::units::{Name, no_such};

impl Play<'_> {
    pub(super) fn edit_foe(&mut self, who: &Name) -> Outcome<&mut Foe> {
        self.edit_fight()?.foe_mut(who).ok_or_else(|| no_such("foe", who, []).into())
    }
}
