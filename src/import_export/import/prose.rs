//! Helpers that clean up and split text copied from a web page, a PDF or a Markdown file.

use pulldown_cmark::{Event, Parser};
use unicode_normalization::UnicodeNormalization;

use crate::units::pattern;

/// Replaces typographic spaces, dashes, quotes and ligatures with their plain forms.
pub fn normalise_typography(text: &str) -> String {
    let letters = text.replace(['´', '′'], "'");
    letters
        .nfkc()
        .filter(|letter| !matches!(letter, '\u{ad}' | '\u{200b}' | '\u{feff}'))
        .map(|letter| match letter {
            '‐'..='―' | '−' => '-',
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '⁄' => '/',
            other => other,
        })
        .collect()
}

/// Strips the markup from a line of Markdown. A `[[link]]` keeps its brackets.
pub fn without_markup(text: &str) -> String {
    if !text.contains(['*', '_', '[', '<', '&', '`', '\\']) {
        return text.trim().into();
    }
    // The letter in front keeps a cell such as "1. Rats" from being read as a list.
    let line = format!("x {text}");
    let words: String = Parser::new(&line)
        .filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(text),
            Event::InlineHtml(tag) if pattern!(r"(?i)^<br\b").is_match(&tag) => Some(" ".into()),
            Event::InlineHtml(tag)
                if !pattern!(r"(?i)^</?(a|b|i|p|u|em|strong|span|div|sup|sub|small)\b")
                    .is_match(&tag) =>
            {
                Some(tag)
            }
            _ => None,
        })
        .map(|text| text.to_string())
        .collect();
    words.get(1..).unwrap_or_default().trim().into()
}

/// Whether a line is a divider, such as the `|---|---|` under a Markdown table's header.
pub fn is_divider_line(line: &str) -> bool {
    (line.contains("--") || (line.contains('|') && line.contains('-')))
        && line.chars().all(|letter| "-|:+= \t".contains(letter))
}

/// The cells of a line of a Markdown table.
pub fn cells(line: &str) -> Vec<String> {
    let line = pattern!(r"\[\[([^\[\]|]*)\\?\|[^\[\]]*\]\]")
        .replace_all(line.trim(), "[[$1]]")
        .replace("\\|", "\u{1}");
    let inner = line.strip_prefix('|').unwrap_or(&line);
    inner
        .strip_suffix('|')
        .unwrap_or(inner)
        .split('|')
        .map(|cell| cell.trim().replace('\u{1}', "|"))
        .collect()
}

/// Splits at each match that is outside all brackets.
pub fn split_outside_brackets<'a>(text: &'a str, separator: &regex::Regex) -> Vec<&'a str> {
    let (mut parts, mut start, mut seen, mut depth) = (Vec::new(), 0, 0, 0);
    for found in separator.find_iter(text) {
        depth = text[seen..found.start()].chars().fold(depth, bracket_depth_after);
        seen = found.start();
        if depth <= 0 {
            parts.push(&text[start..found.start()]);
            start = found.end();
        }
    }
    parts.push(&text[start..]);
    parts.into_iter().map(str::trim).filter(|part| !part.is_empty()).collect()
}

/// The bracket nesting depth after `letter`, given the depth before it.
pub fn bracket_depth_after(depth: i32, letter: char) -> i32 {
    depth + i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'))
}

/// Collapses each run of whitespace, including line breaks, to one space.
pub fn collapse_whitespace(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// How many lines the YAML front matter at the top of a Markdown file has, with its two lines of dashes.
pub fn front_matter_length<'a>(lines: impl IntoIterator<Item = &'a str>) -> usize {
    let mut lines = lines.into_iter().map(str::trim_end).peekable();
    let opens = lines.next() == Some("---")
        && lines.peek().is_some_and(|line| pattern!(r"^[\w-]+:").is_match(line));
    lines.position(|line| !opens || line == "---").filter(|_| opens).map_or(0, |last| last + 2)
}

const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

const TENS: &str = "ten twenty thirty forty fifty sixty seventy eighty ninety";

/// The number under a hundred that a word in lower case spells, such as "forty-five".
pub fn number_in_words(word: &str) -> Option<u32> {
    let place =
        |words: &str, word: &str| Some((1..).zip(words.split(' ')).find(|(_, it)| *it == word)?.0);
    match word.split_once('-') {
        Some((tens, units)) => Some(place(TENS, tens)? * 10 + place(NUMBERS, units)?),
        None => place(NUMBERS, word).or_else(|| Some(place(TENS, word)? * 10)),
    }
}
