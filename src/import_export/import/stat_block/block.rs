//! A stat block as labelled text, however its source laid it out.

use std::ops::Range;

use super::labels::StatLabel;
use super::speeds::BlockSpeedUnit;
use crate::import_export::import::prose::{bracket_depth_after, collapse_whitespace};
use crate::units::pattern;

/// The most bytes that a field's value may have. A label further on than this is not part of the same block.
pub const LONGEST_VALUE: usize = 400;

#[derive(Default)]
pub struct StatBlock {
    /// Where it is in the tidied text.
    pub span: Range<usize>,
    /// Its name, if a table or a fence gave one. Otherwise the name is in the text before it.
    pub name: Option<String>,
    /// It is one column of several, so its name may only say which sort it is of the monster in the heading.
    pub is_a_column: bool,
    /// What its table says that all the columns are.
    pub kind: Option<String>,
    /// Why its layout may have been misread.
    pub doubt: Option<&'static str>,
    /// The unit of its speeds, if its layout is that of one game.
    pub speed_unit: Option<BlockSpeedUnit>,
    /// The headings of a table that name no known field.
    pub unknown_headings: Vec<String>,
    pub fields: Vec<LabelledValue>,
}

pub struct LabelledValue {
    pub key: StatLabel,
    label: String,
    /// On one line, and without the punctuation that parted it from the next field.
    pub value: String,
}

impl LabelledValue {
    /// The field as a note.
    pub fn written(&self) -> String {
        match self.label.as_str() {
            "" => self.value.clone(),
            label => format!("{label}: {}", self.value),
        }
    }
}

impl StatBlock {
    pub fn field(&self, key: StatLabel) -> Option<&LabelledValue> {
        self.fields.iter().find(|field| field.key == key)
    }

    pub fn get(&self, key: StatLabel) -> Option<&str> {
        self.field(key).map(|field| field.value.as_str())
    }

    /// Adds a field, unless it is empty. A second one of its kind, or a very long one, is left unread.
    pub fn add(&mut self, key: StatLabel, label: &str, value: &str) {
        // The bullet of the next field is not the star of "HD 3*".
        let value = pattern!(r"\n\s*[-*+•]\s*$").replace(value, "");
        let value = collapse_whitespace(&without_stray_brackets(&value));
        let value = value.trim_matches([',', ';', ' ', '•', '·']).trim_end_matches(['.', ' ']);
        let value = value.trim_start_matches("- ").trim_end_matches(" -");
        let is_unread =
            key != StatLabel::Other && (value.len() > LONGEST_VALUE || self.field(key).is_some());
        if !value.is_empty() {
            self.fields.push(LabelledValue {
                key: if is_unread { StatLabel::Unread } else { key },
                label: collapse_whitespace(label).trim_matches([' ', ':', '=', '-', '*']).into(),
                value: value.into(),
            });
        }
    }

    /// Adds a column of a table, or a line of a fence, that gives a speed in the air or in water.
    pub fn add_speed(&mut self, way: &str, speed: &str) {
        match self.fields.iter_mut().find(|field| field.key == StatLabel::Move) {
            _ if !speed.contains(|letter: char| letter.is_ascii_digit()) => {}
            Some(field) => field.value += &format!(", {way} {speed}"),
            None => self.add(StatLabel::Move, "Movement", &format!("{way} {speed}")),
        }
    }
}

/// Removes the brackets that belong to the fields on either side, as those of "HD 1 (hp 4), bite 1d6" do.
fn without_stray_brackets(value: &str) -> String {
    let mut depth = 0;
    let is_kept = |letter: &char| {
        let after = bracket_depth_after(depth, *letter);
        depth = after.max(0);
        after >= 0
    };
    value.trim_end().trim_end_matches(['(', '[']).chars().filter(is_kept).collect()
}
