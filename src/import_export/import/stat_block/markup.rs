//! Strips Markdown and HTML from the text of stat blocks.

use std::ops::Range;

use super::labels::key_of;
use crate::import_export::import::prose::{cells, collapse_whitespace, is_divider_line};
use crate::units::pattern;

/// Joins lines into plain text, without changing their numbers. A heading starts with "#".
pub fn plain_text(lines: &[&str]) -> String {
    let plain = |(place, line): (usize, &&str)| {
        let is_a_header =
            lines.get(place + 1).is_some_and(|next| next.contains('|') && is_divider_line(next));
        let names_columns = is_a_header
            && !line.contains(|letter: char| letter.is_ascii_digit())
            && cells(line).iter().filter(|cell| !cell.is_empty()).count() > 1;
        let heads_one_monster = is_a_header
            && lines
                .get(place + 2)
                .is_some_and(|row| cells(row).first().is_some_and(|it| key_of(it).is_some()));
        if let Some(name) = name_in_a_header(line).filter(|_| heads_one_monster) {
            return format!("# {}", plain_line(&line[name]));
        }
        if is_divider_line(line) || names_columns {
            return String::new();
        }
        let is_bold =
            pattern!(r"^[>\s]*(?:\*\*|<b>|<strong>)[^*:<0-9]{2,60}(?:\*\*|</b>|</strong>)\s*$")
                .is_match(line);
        let line = plain_line(line);
        if is_bold && key_of(&line).is_none() {
            return format!("# {line}");
        }
        // "F3 (14hp)" gives a level in place of hit dice.
        let line = pattern!(r"([0-9\]][,;] )(?:[FCTMDEH]|MU)([0-9]{1,2} \([0-9]+ ?hp)")
            .replace_all(&line, "${1}HD $2");
        let figure_first = pattern!(
            r"(?i)([(\[,;:]\s*|\p{L}\. )([0-9]+(?:[-+/][0-9]+)?\**) ?(HD|HP|hit dic?e)([,;]|\s+[a-z]{2}\s*[0-9])"
        );
        // Twice, since "3 HD, 14 hp" share their comma.
        let line = figure_first.replace_all(&line, "$1$3 $2$4");
        figure_first.replace_all(&line, "$1$3 $2$4").into_owned()
    };
    lines.iter().enumerate().map(plain).collect::<Vec<_>>().join("\n")
}

/// Where the monster's name is in a table's header such as "| Statistic | 6 Skeletons |".
pub fn name_in_a_header(line: &str) -> Option<Range<usize>> {
    let name = pattern!(r"(?i)^\|[ *]*(?:stat(?:istic)?s?|attributes?|monster|name)[ *]*\| *([^|]*\p{L}[^|]*?) *\|\s*$").captures(line)?.get(1)?;
    let is_a_heading = pattern!(
        r"(?i)^\W*(?:values?|details?|description|info\w*|data|scores?|rating|amount|entry|block|stat\w*|notes?|ose|b/?x)\W*$"
    );
    (!is_a_heading.is_match(name.as_str())).then(|| name.range())
}

pub fn plain_line(line: &str) -> String {
    if !line.contains(['<', '>', '[', '|', '`', '\\', '*', '_']) {
        return collapse_whitespace(line);
    }
    let line = pattern!(r"(?i)<h[1-6]\b[^<>]*>").replace_all(line, "# ");
    let line = pattern!(
        r"!\[[^\[\]]*\]\([^()]*\)|!\[\[[^\[\]]*\]\]|\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|\[([^\[\]]*)\]\([^()\s]*(?:[./][a-zA-Z]{2}|#)[^()\s]*\)"
    )
    .replace_all(&line, "$1$2");
    let line = pattern!(r"</?[a-zA-Z][^<>]*>|^\s*(?:>\s*)+(?:\[![a-zA-Z]+\][-+]?)?|\|")
        .replace_all(&line, " ");
    let line = line.replace(['`', '\\'], "");
    // Asterisks after a number belong to hit dice, as in "HD 3**", and do not start emphasis.
    let line = pattern!(r"(^|[^\w*])\*\*(\S.*?)\*\*").replace_all(&line, "$1$2");
    let line =
        pattern!(r"(^|[^\w*])(?:\*([^\s*][^*]*)\*|_+([^\s_][^_]*)_+)").replace_all(&line, "$1$2$3");
    collapse_whitespace(&line)
}
