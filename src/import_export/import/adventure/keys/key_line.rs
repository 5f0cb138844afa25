//! Reads a line that may open a keyed area, such as "3. Vestry", "### Room 3", "**3a)**" or "0712 Elderwood".

use crate::import_export::import::adventure::text::{has_stats, is_list_item, markdown_heading};
use crate::import_export::import::prose::number_in_words;
use crate::units::{Hex, pattern};

/// Text with more words than this is a sentence, and not a name.
const LONGEST_NAME: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct KeyLine {
    pub key: AreaKey,
    pub style: KeyStyle,
    /// It has a word such as "Room" or "Hex" before it.
    pub is_labelled: bool,
    /// A full stop, a bracket or the like follows the number.
    pub is_punctuated: bool,
    pub name: String,
    /// Where in the line the number ends, and where the text after the name begins.
    pub key_end: usize,
    pub body: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AreaKey {
    Room(RoomKey),
    Hex(Hex),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyStyle {
    Heading(usize),
    Bold,
    Plain,
    TableRow,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomKey {
    pub text: String,
    /// What comes before the number: "C" in "C1", or "2" in "2-14".
    pub series: String,
    /// For a key that is only a letter, its place in the alphabet.
    pub number: u32,
    /// The "a" of "3a".
    pub part: Option<char>,
}

impl RoomKey {
    pub fn read(text: &str) -> Option<Self> {
        if let [letter @ b'A'..=b'Z'] = text.as_bytes() {
            let number = u32::from(letter - b'A') + 1;
            return Some(Self { text: text.into(), series: "letters".into(), number, part: None });
        }
        // "X1 & X3" keeps the count of its first part.
        if let Some((first, _)) =
            text.split_once('&').filter(|_| text.starts_with(char::is_uppercase))
        {
            return Some(Self { text: text.into(), ..Self::read(first.trim())? });
        }
        let found =
            pattern!(r"^([A-Z]*|[0-9]+|[A-Z][0-9])??(?:[-–.R]| ?& ?| to )?([0-9]+)([A-Za-z])?$")
                .captures(text)?;
        let series = found.get(1).map_or("", |series| series.as_str());
        let part = found.get(3).and_then(|part| part.as_str().to_lowercase().chars().next());
        // A file's name may pad the number so that it sorts, but the map does not.
        let bare = if series.is_empty() { text.trim_start_matches('0') } else { text };
        let text = if bare.starts_with(|it: char| it.is_ascii_digit()) { bare } else { text };
        Some(Self {
            text: text.into(),
            series: series.into(),
            number: found[2].parse().ok()?,
            part,
        })
    }

    pub fn is_a_letter(&self) -> bool {
        !self.text.contains(|letter: char| letter.is_ascii_digit())
    }

    pub fn is_a_first(&self) -> bool {
        self.number <= 1 || self.number % 100 == 1
    }

    /// Whether it is the very next key. "4-6" may be three rooms, so it follows 3, and 7 follows it.
    pub fn follows(&self, last: &Self) -> bool {
        let is_next = |number: u32| number == last.number.saturating_add(1);
        if self.series == last.series {
            return is_next(self.number) || (self.number == last.number && self.part > last.part);
        }
        let ends_a_range = self.series.is_empty() && last.series.parse::<u32>().is_ok();
        self.series.parse().is_ok_and(is_next) || (ends_a_range && is_next(self.number))
    }
}

impl KeyLine {
    pub fn read(line: &str) -> Option<Self> {
        Self::parse(line).filter(|read| read.is_plausible(line))
    }

    /// Also reads the styles that are keys only in a text that has no others. Elsewhere "5 Orcs play at dice" and
    /// "### Orcs (5)" would be counts, and "Encounter 5" a part of a room.
    pub fn read_loosely(line: &str) -> Option<Self> {
        match pattern!(r"^(?:[0-9]{1,3}|[A-Z]) \p{Lu}|^[0-9]{1,3}$").is_match(line) {
            true => Self::parse(line).map(|read| Self { is_punctuated: true, ..read }),
            false => Self::read_title(line).or_else(|| Self::read(line)),
        }
    }

    /// Reads a line that is only a title, such as "### Vestry (Area 3)", "Room Three: Vestry" or "Scene 3".
    fn read_title(line: &str) -> Option<Self> {
        let heading = markdown_heading(line);
        let bold = || pattern!(r"^\*\*([^*]+)\*\*$").captures(line)?.get(1);
        let marked = heading.map(|(_, title)| title).or_else(|| Some(bold()?.as_str()));
        let key_first =
            pattern!(r"^(?i:room|area|encounter|scene) (?<key>\w+)(?:[.:]? (?<name>[^.]{1,60}))?$");
        let key_last = pattern!(
            r"^(?<name>\p{L}[^()]*?) (?:[(\[](?i:room |area |#)?|[-–—] (?i:room|area) )(?<key>[A-Z]?[0-9]+[a-z]?)[)\]]?$"
        );
        let found =
            key_first.captures(marked.unwrap_or(line)).or_else(|| key_last.captures(marked?))?;
        let in_words =
            || RoomKey::read(&number_in_words(&found["key"].to_lowercase())?.to_string());
        Some(Self {
            key: AreaKey::Room(RoomKey::read(&found["key"]).or_else(in_words)?),
            style: match (heading, marked) {
                (Some((depth, _)), _) => KeyStyle::Heading(depth),
                (None, Some(_)) => KeyStyle::Bold,
                (None, None) => KeyStyle::Plain,
            },
            is_labelled: true,
            is_punctuated: true,
            name: found
                .name("name")
                .map_or("", |name| name.as_str())
                .trim_start_matches(['-', '–', '—', ' '])
                .into(),
            key_end: line.len(),
            body: line.len(),
        })
    }

    fn parse(line: &str) -> Option<Self> {
        let heading = markdown_heading(line).map(|(depth, _)| depth);
        let found = pattern!(concat!(
            r"^\s*(?:#+ +|=+ +|[-*+•] +(?:\[[ x]\] +)?|(?<row>\| *))?(?:\p{So}\x{fe0f}? )?(?<bold>\*\*|__)?[*_]?",
            r"(?<label>(?i:(?:encounter |level [0-9]+, )?(?:room|rm\.?|area|location|hex|cave|cavern|chamber|crypt|tomb|cell|vault|building|zone)s?) *#? *|#|§ ?)?(?:\[\[|[(\[{<])?",
            r"(?<key>[0-9]{1,3}, ?[0-9]{1,2}|[0-9]{4}|[A-Z][0-9]{1,2} ?& ?[A-Z][0-9]{1,2}|(?:[A-Z][0-9][-.R]|[A-Z]{1,2}[-.]?|[0-9]{1,3}(?:[-–.]| ?& ?| to ))?[0-9]{1,3}[A-Za-z]?|[A-Z])",
            r"(?<mark>[.):\]}>]*)(?<gap>[\s*_—–]|$|[A-Z][A-Za-z])"
        ))
        .captures(line)?;
        let (written, key_end) = (&found["key"], found.name("mark")?.end());
        let label = found.name("label").map(|label| label.as_str().to_lowercase());
        let rest = &line[key_end..];
        let is_punctuated = !found["mark"].is_empty()
            || pattern!(
                r"^[*_]*(?:\t|[.:)]| *[—–|]| +(?:-+|//?|[·•~>=]) | [0-9]+['’] ?(?:[x×] ?[0-9]|diam))"
            )
            .is_match(rest);
        let is_glued = found["gap"].starts_with(char::is_alphabetic) && found["mark"].is_empty();
        let is_a_figure = pattern!(r"^(?:AC|HD|HP|XP|ML|MV|SV)").is_match(written)
            || pattern!(r"^[ *]*(?:[cseg]p|pp|[CSEGP]P|XP|xp|x|×|feet|ft|miles?)(?:[^A-Za-z]|$)")
                .is_match(rest);
        let is_in_a_contents_page = pattern!(r"(?:\.{4}|(?:\. ){4}|…{2}) *[0-9]+$").is_match(rest);
        if is_glued || is_a_figure || is_in_a_contents_page {
            return None;
        }
        let is_a_hex = match &label {
            Some(label) => label.starts_with("hex"),
            None => pattern!(r"^(?:[0-9]{4}|[0-9]{2}\.[0-9]{2}|.*,.*)$").is_match(written),
        };
        let key = match written.parse().ok().filter(|_| is_a_hex) {
            Some(hex) => AreaKey::Hex(hex),
            None => AreaKey::Room(RoomKey::read(written)?),
        };
        let is_bold = found.name("bold").is_some();
        let (name, body, is_name_bold) = match heading {
            Some(_) => (rest, line.len(), false),
            None => split_name(rest, is_bold)
                .map_or(("", key_end, false), |(name, end, is_bold)| {
                    (name, key_end + end, is_bold)
                }),
        };
        let style = match heading {
            Some(depth) => KeyStyle::Heading(depth),
            None if found.name("row").is_some() => KeyStyle::TableRow,
            None if is_bold || is_name_bold => KeyStyle::Bold,
            None => KeyStyle::Plain,
        };
        let name = name.replace(['*', '_'], "").replace("[[", "").replace("]]", "");
        let name = name.trim_matches(|letter: char| {
            letter.is_whitespace() || ".:-–—|#/·•~>=".contains(letter)
        });
        let body =
            body + pattern!(r"^(?:[\s.:)|–—]|- |[*_]+(?:[\s.:]|$))*").find(&line[body..])?.end();
        // In a list, "#1" only counts its items.
        let is_labelled = label.is_some_and(|label| label != "#" || !is_list_item(line));
        let name = name.to_owned();
        Some(Self { key, style, is_labelled, is_punctuated, name, key_end, body })
    }

    /// Rules out counts, such as "6 Orcs: AC 14" and "2 giant rats nest here", and sentences that begin with "A".
    fn is_plausible(&self, line: &str) -> bool {
        let AreaKey::Room(key) = &self.key else {
            let rest = line[self.key_end..].trim_start_matches([' ', '*']);
            return self.is_labelled || self.is_punctuated || !rest.starts_with(char::is_numeric);
        };
        if self.is_labelled || self.is_punctuated {
            return true;
        }
        let has_stats = has_stats(&line[..line.floor_char_boundary(self.body + 8)]);
        let is_named = self.name.starts_with(char::is_uppercase) && !has_stats;
        let is_alone = self.name.is_empty() && self.style != KeyStyle::Plain;
        !key.is_a_letter() && (is_named || is_alone)
    }
}

/// The name at the start of `rest`, where it ends, and whether it is bold. `is_in_bold` says that the key began a bold
/// stretch.
fn split_name(rest: &str, is_in_bold: bool) -> Option<(&str, usize, bool)> {
    let mut start = 0;
    if is_in_bold && let Some(close) = pattern!(r"\*\*+|__").find(rest) {
        if rest[..close.start()].contains(char::is_alphabetic) {
            return Some((&rest[..close.start()], close.end(), true));
        }
        start = close.end();
    }
    start += pattern!(r"^[\s.:)|–—/·•~>=-]*").find(&rest[start..])?.end();
    let text = &rest[start..];
    if let Some(bold) = pattern!(r"^(?:\*\*+|__)([^0-9*_][^*_]*)(?:\*\*+|__)").captures(text) {
        return Some((bold.get(1)?.as_str(), start + bold.get_match().end(), true));
    }
    let is_abbreviated = |end: usize| pattern!(r"(?:^| )(?:St|Mt|Mr|Dr)$").is_match(&text[..end]);
    let mut stops = pattern!(r"[.:!?][*_]?(?:\s|$)|\t| (?:--?|[–|]) |—| \(|$").find_iter(text);
    let end = stops.find(|stop| !is_abbreviated(stop.start()))?.start();
    let name = &text[..end];
    let is_a_sentence = name.split_whitespace().count() > LONGEST_NAME
        || pattern!(r"^(?:[0-9]|(?:Two|Three|Four|Five|Six|This|There|An?) [a-z])|^(?:Trap|Treasure|Encounter|Monsters?)$|[0-9] ?[cseg]p|(?:^| )(?:is|are|has|have|here|was|were|will|contains?|holds?|leads?|lies?|stands?)(?: |$)")
            .is_match(name);
    (!is_a_sentence && name.contains(char::is_alphabetic)).then_some((name, start + end, false))
}
