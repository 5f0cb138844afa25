//! Joins lines that were broken only to fit a column.

use super::hyphens::Spellings;
use super::markup::plain_letters;
use super::{has_stats, is_list_item, markdown_heading};
use crate::units::pattern;

const SOFT_HYPHEN: char = '\u{ad}';

/// Text whose lines are shorter than this is a list, and was not wrapped.
const NARROWEST_COLUMN: usize = 28;

#[derive(Default)]
pub struct BrokenLine {
    pub text: String,
    /// How much of the column it would fill with the next line's first word added. Near 1 or above, it was wrapped.
    pub fill: f32,
}

impl BrokenLine {
    pub fn new(text: &str, fill: f32) -> Self {
        Self { text: plain_letters(text), fill }
    }
}

/// Measures lines by their letters, against the width at which the text's sentences are broken.
pub fn measure(lines: &[&str]) -> Vec<BrokenLine> {
    let length = |line: &str| line.chars().count();
    let runs_on = |next: &str| next.trim_start_matches([' ', '>']).starts_with(char::is_lowercase);
    let broken = lines.windows(2).filter(|pair| !pair[0].is_empty() && runs_on(pair[1]));
    let mut widths: Vec<usize> = broken.map(|pair| length(pair[0])).collect();
    widths.sort_unstable();
    let width = widths.get(widths.len() * 4 / 5).filter(|width| **width >= NARROWEST_COLUMN);
    let nexts = lines.iter().skip(1).chain([&""]);
    let measured = lines.iter().zip(nexts).map(|(line, next)| {
        let word = next.split_whitespace().next().map_or(0, length);
        let fill = width
            .filter(|width| length(line) * 3 < **width * 4)
            .map_or(0.0, |width| (length(line) + 1 + word) as f32 / *width as f32);
        BrokenLine { text: (*line).into(), fill }
    });
    measured.collect()
}

pub fn reflow(lines: &[BrokenLine]) -> String {
    let spellings = Spellings::of(lines.iter().map(|line| line.text.as_str()));
    let (mut text, mut is_fenced, mut is_quoted) = (String::new(), false, false);
    let blank = BrokenLine::default();
    for (last, line) in [&blank].into_iter().chain(lines).zip(lines) {
        let quoted = line.text.strip_prefix('>').filter(|_| is_quoted);
        let next = quoted.unwrap_or(&line.text).trim_start();
        if !is_fenced && is_continued(last, next) {
            let stem = last.text.strip_suffix('-').filter(|stem| !stem.ends_with([' ', '-']));
            match stem {
                Some(stem) if !spellings.keeps_hyphen(stem, next) => _ = text.pop(),
                None if !last.text.ends_with(SOFT_HYPHEN) => text.push(' '),
                _ => {}
            }
            text += next;
        } else if !(line.text.is_empty() && last.text.is_empty()) {
            text += if text.is_empty() { "" } else { "\n" };
            text += if is_fenced || is_list_item(&line.text) {
                &line.text
            } else {
                line.text.trim_start()
            };
            is_quoted = line.text.starts_with('>');
        }
        is_fenced ^= line.text.starts_with("```");
    }
    text.replace(SOFT_HYPHEN, "")
}

fn is_continued(line: &BrokenLine, next: &str) -> bool {
    let last = line.text.trim();
    let is_markup = |line: &str| {
        line.is_empty() || line.starts_with(['|', '`']) || markdown_heading(line).is_some()
    };
    if is_markup(last) || is_markup(next) || next.starts_with('>') || last == ">" {
        return false;
    }
    if last.ends_with(['☐', '□']) {
        return pattern!(r"^(?:[0-9]+ ?)?[☐□]").is_match(next);
    }
    if pattern!(r"^[0-9]{1,3}[a-z]?[.)]$").is_match(last) {
        return !is_list_item(next);
    }
    // A number after one of these ends the sentence above it, though it looks like a key: "leads to area / 5. The".
    let awaits_more = pattern!(
        r"(?:,|(?:^|[ (])(?:to|see|of|and|or|in|into|at|from|the|an?|with|worth|hp|AC|HD|ML|XP|AL|(?:to|see|in|into|from|of|at|and) (?i:areas?|rooms?|level|hex|page)))$"
    );
    let is_numbered = pattern!(
        r"^[*_]*(?:(?i:room|area|hex) )?[(\[]?(?:[A-Z]{0,2}-?[0-9]+(?:[-–.,][0-9]+)?[a-zA-Z]?|[A-Z])(?:[.):\]]+(?:[\s*_]|$)|\t| [-–—] )|^(?i:room|area|hex) [0-9]+$|^[0-9]{4} [A-Z(]|^[0-9]+ [A-Z]{3}|^1(?:[-–][0-9]+)? \p{Lu}|^[0-9]{1,3}(?: \p{Lu}\p{Ll}+){1,4}$"
    );
    if !is_numbered.is_match(next) && is_list_item(next) {
        // "1d6 / + 2 sp" is one sum.
        return pattern!("[0-9]d[0-9]+$").is_match(last) && pattern!(r"^\+ [0-9]").is_match(next);
    }
    if awaits_more.is_match(last) && (line.fill > 0.6 || (last.ends_with(',') && has_stats(last))) {
        return true;
    }
    let is_finished = last.trim_end_matches(['"', '”', ')', '*']).ends_with(['.', '!', '?', ':']);
    let has_a_label = pattern!(r"^(?:\*\*|[0-9A-Z][^.:,]{0,30}(?::(?: |$)|\(AC))").is_match(next);
    let is_a_row = |line: &str| pattern!(r"^[0-9]+(?:[-–][0-9]+)?\s").is_match(line);
    // A bracket that is still open holds a stat block together.
    if has_stats(last) && pattern!(r"\([^()]*$").is_match(last) && next.contains(')') {
        return true;
    }
    let is_a_title =
        pattern!(r"^(?:\p{Lu}[\p{L}'’-]+ (?:(?:the|of) )?){0,3}\p{Lu}[\p{L}'’-]+$").is_match(next);
    if pattern!(r"^\([0-9]+\)(?:[.,:]| [^\p{Lu}*])").is_match(next) && !last.ends_with('.') {
        // The number of some foes: "Giant rats / (7) nest here".
        line.fill > 0.85
    } else if is_numbered.is_match(next)
        || (is_a_row(last) && is_a_row(next))
        || (is_finished && is_a_title)
    {
        false
    } else if next.starts_with(char::is_lowercase) {
        line.fill > 0.5
    } else if is_finished {
        line.fill > 0.97 && !has_a_label
    } else {
        line.fill > 0.85 && !(has_a_label && has_stats(next))
    }
}
