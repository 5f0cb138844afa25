//! The journal and the ledger. Both are for reading; neither is ever replayed.

use serde::{Deserialize, Serialize};

use crate::units::{Hex, Moment, Money, Name, is_default};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JournalEntry {
    #[serde_with(skip_apply)]
    #[serde(default)]
    pub at: Moment,
    #[serde_with(skip_apply)]
    pub text: String,
    /// The dice and modifiers behind it.
    pub detail: String,
    /// For the referee only.
    pub secret: bool,
    /// It goes in a game session's recap.
    pub notable: bool,
    /// The hex that remembers it.
    pub hex: Option<Hex>,
}

/// One change to someone's coin, debt or XP.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LedgerLine {
    #[serde_with(skip_apply)]
    #[serde(default)]
    pub at: Moment,
    #[serde_with(skip_apply)]
    pub who: Name,
    pub coin: Money,
    pub debt: Money,
    pub xp: i64,
    pub why: String,
}

impl LedgerLine {
    /// The reason on an account's first line.
    pub const OPENING: &str = "Opening balance";

    pub fn is_an_opening(&self) -> bool {
        self.why == Self::OPENING
    }
}

impl JournalEntry {
    pub fn because(&mut self, detail: impl Into<String>) -> &mut Self {
        self.detail = detail.into();
        self
    }

    pub fn secretly(&mut self) -> &mut Self {
        self.secret = true;
        self
    }
}
