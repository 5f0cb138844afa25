//! Replaces typesetting marks, and the markup of Homebrewery, Obsidian and web pages, with plain Markdown.

use unicode_normalization::UnicodeNormalization;

use crate::units::pattern;

/// Spells out ligatures, and makes every kind of space and line end a plain one.
pub fn plain_letters(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.replace("\r\n", "\n").chars() {
        match letter {
            'ﬀ'..='ﬆ' | '０'..='９' => plain.extend(letter.nfkc()),
            '①'..='⑳' => plain.extend(['('].into_iter().chain(letter.nfkc()).chain([')'])),
            '\r' | '\u{2028}' | '\u{2029}' | '\u{85}' => plain.push('\n'),
            '\n' | '\t' | '\u{c}' => plain.push(letter),
            // PDF viewers copy a hyphen at the end of a line as one of these.
            '\u{2}' | '\u{fffe}' | '‐' | '‑' => plain.push('-'),
            '\u{200b}' | '\u{feff}' => {}
            _ if letter.is_whitespace() || letter.is_control() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    plain
}

pub fn plain_markdown(text: &str) -> String {
    let text = plain_letters(text);
    let text = pattern!(r"(?s)\A\s*---\n(.*?)\n---\n").replace(&text, "$1\n\n");
    let text = pattern!(r"(?s)<style.*?</style>").replace_all(&text, "");
    let text = pattern!(r"(?m)^([^\s#|>-].*)\n={3,} *$").replace_all(&text, "# $1");
    let text = pattern!(r"(?m)(\A|\n\n)([^\s#|>-].{0,60})\n-{3,} *$").replace_all(&text, "$1## $2");
    let (mut plain, mut boxes) = (String::with_capacity(text.len()), Vec::new());
    for line in text.lines() {
        let line = inline(line);
        let opened = pattern!(r"^\s*\{\{([^}]*)$").captures(&line);
        if let Some(opened) = opened {
            boxes.push(opened[1].contains("descriptive"));
        } else if line.trim() == "}}" {
            boxes.pop();
        } else if !pattern!(r"^\s*(?::+|\\page|\\column|[-_*=]{3,})\s*$").is_match(&line) {
            // Homebrewery's descriptive box is for reading aloud, unless it frames a table.
            let is_read_aloud = boxes.last() == Some(&true) && !line.starts_with(['#', '|', '>']);
            plain += if is_read_aloud && !line.trim().is_empty() { "> " } else { "" };
            plain += line.trim_end_matches([' ', '\t']);
        }
        plain.push('\n');
    }
    plain
}

fn inline(line: &str) -> String {
    if !line.contains(['{', '<', '&', '\\', '[']) {
        return line.into();
    }
    let line = pattern!(r"\{\{(?:footnote|pageNumber)[^{}]*\}\}").replace_all(line, "");
    let line = pattern!(r"\{\{[^\s{}]* ?([^{}]*)\}\}").replace_all(&line, "$1");
    let line = pattern!(r"(?i)</?(?:b|strong)>").replace_all(&line, "**");
    let line =
        pattern!(r"(?i)</?(?:div|span|p|br|i|em|u|a)(?: [^<>]*)?/?>").replace_all(&line, " ");
    let line = pattern!(r"^(\s*>\s*)\[![A-Za-z-]+\][-+]? *").replace(&line, "$1");
    let line = pattern!(r"([0-9])\\([.)])").replace_all(&line, "$1$2");
    line.replace("&nbsp;", " ").replace("&amp;", "&")
}
