//! Finding stat blocks in running text, as runs of labelled fields.

use super::block::{LONGEST_VALUE, StatBlock};
use super::labels::{LABELS, StatField, StatLabel, next_label};
use crate::import_export::import::prose::bracket_depth_after;
use crate::units::pattern;

/// The fields of one stat block, as places in a text.
struct FieldRun<'a> {
    text: &'a str,
    fields: Vec<StatField>,
}

/// Finds the stat blocks in text that has no markup. Some may lack the fields that a monster needs.
pub fn blocks(text: &str) -> impl Iterator<Item = StatBlock> {
    let mut next = next_label(text, 0);
    let runs = std::iter::from_fn(move || {
        let mut run = FieldRun { text, fields: vec![next.take()?] };
        let mut from = run.end();
        while let Some(field) = next_label(text, from) {
            from = field.value.start;
            match run.place_for(&field) {
                LabelRole::Within => {}
                LabelRole::Next => {
                    run.close(field.start);
                    run.fields.push(field);
                }
                LabelRole::Elsewhere => {
                    next = Some(field);
                    break;
                }
            }
        }
        let end = next.as_ref().map_or(text.len(), |next| next.start);
        run.close(run.end() + last_value_length(&text[run.end()..end]));
        Some(run)
    });
    runs.filter(|run| run.is_whole() || run.figures() >= 3).map(FieldRun::into_block)
}

enum LabelRole {
    /// It is part of the last field's value, as in "AC 6 (AC 4 with a shield)".
    Within,
    Next,
    Elsewhere,
}

fn depth_after(text: &str) -> i32 {
    text.chars().fold(0, bracket_depth_after)
}

/// The length of a block's last value. It runs to the end of its sentence, its line or the brackets around the block,
/// unless the line clearly continues on the next.
fn last_value_length(rest: &str) -> usize {
    let rest = &rest[..rest.floor_char_boundary(LONGEST_VALUE)];
    let rest = &rest[..closing(rest).unwrap_or(rest.len())];
    let ends = pattern!(r"\n|\. +[^a-z]|; +[A-Z0-9]").find_iter(rest).map(|end| end.start());
    let is_finished = |end: &usize| {
        rest[*end..].starts_with("\n\n")
            || (!pattern!(r"^\n(?:[0-9]+ ?[☐□]|(?i:fly|swim)\w*\W+[0-9]|or |\([0-9])")
                .is_match(&rest[*end..])
                && depth_after(&rest[..*end]) <= 0
                && !pattern!(r"(?:[,+/×]| x| or| and| vs)$").is_match(&rest[..*end]))
    };
    ends.into_iter().find(is_finished).unwrap_or(rest.len())
}

/// The position of the bracket that closes one opened before `text` began.
fn closing(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.find(|letter| {
        depth = bracket_depth_after(depth, letter);
        depth < 0
    })
}

/// The length of a value before a new sentence, or a label that is not known, starts within it.
fn own_length(value: &str) -> usize {
    let starts =
        pattern!(r"[\n;] ?(?:[-*•] )?[A-Z%][A-Za-z /]{1,30}:|\. +[A-Z][a-z]* ").find_iter(value);
    let is_an_end = |found: &regex::Match<'_>| {
        let before = &value[..found.start()];
        depth_after(before) <= 0
            && !before.ends_with("vs")
            && !pattern!(r"(?i)fly|swim|burrow|climb").is_match(found.as_str())
    };
    starts.into_iter().find(is_an_end).map_or(value.len(), |found| found.start())
}

impl FieldRun<'_> {
    fn last(&self) -> &StatField {
        &self.fields[self.fields.len() - 1]
    }

    fn end(&self) -> usize {
        self.last().value.end
    }

    fn has(&self, key: StatLabel) -> bool {
        self.fields.iter().any(|field| field.key == key)
    }

    /// How many of its fields are read, and start with a figure.
    fn figures(&self) -> usize {
        let is_a_figure = |field: &&StatField| {
            field.key != StatLabel::Other
                && self.text[field.value.start..]
                    .starts_with(|letter: char| letter.is_ascii_digit())
        };
        self.fields.iter().filter(is_a_figure).count()
    }

    fn is_whole(&self) -> bool {
        let read = self.fields.iter().filter(|field| field.key != StatLabel::Other).count();
        (self.has(StatLabel::Ac) && (self.has(StatLabel::Hd) || self.has(StatLabel::Hp)))
            || (self.has(StatLabel::Hd) && read >= 3)
    }

    fn close(&mut self, end: usize) {
        self.fields.last_mut().into_iter().for_each(|last| last.value.end = end);
    }

    fn into_block(self) -> StatBlock {
        let mut block =
            StatBlock { span: self.fields[0].start..self.end(), ..StatBlock::default() };
        let mut other_speeds = Vec::new();
        for StatField { key, start, value } in self.fields {
            let (label, value) = (&self.text[start..value.start], &self.text[value]);
            // In a block of two columns, the line for flight comes after the field that is beside the speed.
            let other_speed = pattern!(r"(?i)\n ?(?:move \()?(fly|swim)\w*\)?:? ([0-9][^\n]*)\s*$")
                .captures(value);
            let other_speed = other_speed.filter(|_| key != StatLabel::Move);
            let value = &value
                [..other_speed.as_ref().map_or(value.len(), |found| found.get_match().start())];
            other_speeds.extend(other_speed);
            let (own, more) = value.split_at(if key == StatLabel::Other {
                value.len()
            } else {
                own_length(value)
            });
            block.add(key, label, own);
            block.add(StatLabel::Unread, "", more.trim_start_matches('.'));
        }
        other_speeds.iter().for_each(|found| block.add_speed(&found[1], &found[2]));
        block
    }

    /// Whether a label is only a word in a sentence, as in "its spray gives -2 att 24h". It is one if it is in small
    /// letters among labels that are not, and follows another word.
    fn is_in_a_sentence(&self, field: &StatField, gap: &str) -> bool {
        let is_small = |field: &StatField| self.text[field.start..].starts_with(char::is_lowercase);
        is_small(field)
            && !is_small(&self.fields[0])
            && field.key != StatLabel::Hp
            && !self.text[field.start..field.value.start].contains(':')
            && pattern!(r"(?:\p{L}|[-+][0-9]+) $").is_match(gap)
    }

    /// Whether a field starts a line that has a whole block of its own, as "MV 90', AC 4, HD 2" and "Orc AC 6, HD 1" do.
    fn starts_another(&self, field: &StatField, gap: &str) -> bool {
        let starts_a_line = pattern!(r"[^,;\s]\s*\n[\s\-*•]*(?:\p{Lu}[\p{L}, '-]{1,40} )?$");
        if !self.is_whole() || !starts_a_line.is_match(gap) {
            return false;
        }
        let rest = &self.text[field.start..];
        let line = rest[..rest.floor_char_boundary(LONGEST_VALUE)].split(['\n', '(']).next();
        let keys: Vec<StatLabel> = labels_in(line.unwrap_or_default()).map(|it| it.key).collect();
        field.key != StatLabel::Other
            && self.has(StatLabel::Hd)
            && [StatLabel::Ac, StatLabel::Hd].iter().all(|key| keys.contains(key))
    }

    fn place_for(&self, field: &StatField) -> LabelRole {
        let gap = &self.text[self.end()..field.start];
        // These labels are also common words, as in the name "Attack Dog", so they cannot start a block.
        let is_stray = matches!(
            self.fields[0].key,
            StatLabel::Attacks
                | StatLabel::Damage
                | StatLabel::Saves
                | StatLabel::Treasure
                | StatLabel::Other
        );
        let so_far = &self.text[self.fields[0].start..field.start];
        let is_past_its_brackets = || {
            closing(so_far)
                .is_some_and(|end| pattern!(r"\p{Ll}{2} \p{Ll}").is_match(&so_far[end..]))
        };
        let is_unlabelled =
            |field: &StatField| self.text[field.start..field.value.start].trim().is_empty();
        if is_unlabelled(field) && self.has(StatLabel::Move) {
            return LabelRole::Within;
        }
        if is_stray
            || is_unlabelled(&self.fields[0])
            || gap.len() > LONGEST_VALUE
            || self.fields.len() > LABELS.len() * 2
            || pattern!(
                r"\n\n[\s\-*•]*[^\s\-*•]|\n#+ .|\n[▶►] ?\p{L}|\n[^\n]*[A-Za-z0-9)](?:: ?| \()$"
            )
            .is_match(gap)
            || is_past_its_brackets()
            || self.starts_another(field, gap)
        {
            return LabelRole::Elsewhere;
        }
        let is_an_aside = depth_after(gap) > 0 && closing(gap).is_none() && !gap.contains('\n');
        let last = self.last().key;
        match field.key {
            _ if self.is_in_a_sentence(field, gap) => LabelRole::Within,
            StatLabel::Ac | StatLabel::Hd
                if self.has(field.key)
                    && self.is_whole()
                    && pattern!(r"[.;,] .*[a-zA-Z] ?[(\[]$").is_match(gap) =>
            {
                LabelRole::Elsewhere
            }
            // The brackets after an attack may say anything, as in "bite (1d6, save 14 or die)".
            key if is_an_aside
                && key != StatLabel::Damage
                && matches!(last, StatLabel::Attacks | StatLabel::Damage | StatLabel::Other) =>
            {
                LabelRole::Within
            }
            // The "D" of "Treasure Type: D in lair" is no label.
            StatLabel::Damage
                if last == StatLabel::Treasure && field.value.start - field.start < 3 =>
            {
                LabelRole::Within
            }
            // Nor is the "attacks" of "HD 2, 3 attacks 1d4 each".
            StatLabel::Attacks if last == StatLabel::Hd && pattern!(r", [0-9] $").is_match(gap) => {
                LabelRole::Within
            }
            // Nor is the "hp" of "XP 65 + 2/hp".
            StatLabel::Hp
                if pattern!(r"\+\s*[0-9]+ ?(?:/|per) ?$").is_match(gap)
                    && matches!(last, StatLabel::Xp | StatLabel::LevelAndXp) =>
            {
                LabelRole::Within
            }
            key if key == StatLabel::Other || !self.has(key) => LabelRole::Next,
            // Two ACs in a row, as in "DAC 2, AAC 17", are one field.
            StatLabel::Ac
                if !self.is_whole()
                    && last == StatLabel::Ac
                    && pattern!(r"^[^\n:]{0,20}$").is_match(gap)
                    && closing(gap).is_none() =>
            {
                LabelRole::Within
            }
            // As in "XP: 2 HD 100, 3 HD 175".
            StatLabel::Hd
                if matches!(last, StatLabel::Xp | StatLabel::LevelAndXp)
                    && pattern!(
                        r"^[0-9]+ (?:HD[: ][^\n]*(?:\n[0-9]+ HD[: ][^\n]*)*(?:\n[0-9]+ )?)?$"
                    )
                    .is_match(gap) =>
            {
                LabelRole::Within
            }
            _ if is_an_aside => LabelRole::Within,
            StatLabel::Ac | StatLabel::Hd | StatLabel::Hp => LabelRole::Elsewhere,
            // Any other label that comes again on one line is a part of a value, unless the block started with it.
            key if key != self.fields[0].key
                && !pattern!(r"\n|\. [A-Z]").is_match(gap)
                && closing(gap).is_none() =>
            {
                LabelRole::Within
            }
            _ => LabelRole::Elsewhere,
        }
    }
}

/// The lines of a description that give a field which its block lacks, and so were probably meant as a part of it.
pub fn strays<'a>(text: &'a str, has: &[StatLabel]) -> Vec<&'a str> {
    let is_a_field = |line: &&str| {
        labels_in(line).any(|field| {
            let (before, label) = (&line[..field.start], &line[field.start..field.value.start]);
            let is_set_out =
                pattern!(r"^\W*$|[,;] $").is_match(before) && label.starts_with(char::is_uppercase);
            let has_a_figure =
                label.contains(':') || pattern!("^[-+]?[0-9]").is_match(&line[field.value.start..]);
            is_set_out && has_a_figure && field.key != StatLabel::Other && !has.contains(&field.key)
        })
    };
    text.lines().filter(is_a_field).take(3).collect()
}

fn labels_in(line: &str) -> impl Iterator<Item = StatField> {
    std::iter::successors(next_label(line, 0), |last| next_label(line, last.value.start))
        .take(LABELS.len())
}
