//! Walks a text's keys and headings in order, and cuts it into parts.

use std::collections::{BTreeMap, HashSet};
use std::num::NonZeroU8;
use std::ops::Range;

use super::headings::{HeadingTopic, SectionHeading};
use super::key_line::{AreaKey, KeyLine, KeyStyle, RoomKey};
use super::numbered_lines::drop_the_books_code;
use super::sequence;
use crate::units::{Hex, Name, pattern};

/// A whole text, in parts that follow each other with nothing between them.
#[derive(Default)]
pub struct Outline {
    pub parts: Vec<OutlinePart>,
    /// Never empty.
    pub sites: Vec<OutlineSite>,
    /// The heading at the top of the text.
    pub title: Option<String>,
    /// The starts of the lines that look like keys, but were not taken as keys, and whether each looks much like one.
    pub passed_over: Vec<(Range<usize>, bool)>,
}

#[derive(Default)]
pub struct OutlineSite {
    pub name: Option<String>,
    pub at: Option<Hex>,
}

pub struct OutlinePart {
    pub span: Range<usize>,
    /// Where the key's number ends, and where the text after its name begins. For notes, both are the span's start.
    pub key_end: usize,
    pub body: usize,
    /// An index into the outline's sites.
    pub site: usize,
    /// `None` above a site's first room, until a heading names a level.
    pub level: Option<NonZeroU8>,
    pub kind: PartKind,
}

impl OutlinePart {
    /// The text that may hold foes and treasure: all but a key's number.
    pub fn contents(&self) -> Range<usize> {
        self.key_end..self.span.end
    }

    /// What its heading is about, if it is notes under a heading.
    pub fn topic(&self) -> Option<HeadingTopic> {
        if let PartKind::Notes(Some(heading)) = &self.kind { Some(heading.topic) } else { None }
    }
}

pub enum PartKind {
    Notes(Option<SectionHeading>),
    Room { key: Name, name: String, renumbering: Option<Renumbering> },
    Hex { at: Hex, name: String },
}

/// What was done about a key that its level already had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renumbering {
    NewLevel,
    NewKey,
}

struct OutlineWalk {
    outline: Outline,
    level: Option<NonZeroU8>,
    /// The level and key of each room of the current site.
    taken: HashSet<(NonZeroU8, Name)>,
    deepest: u8,
    /// The style of the key whose text is being read.
    open: Option<KeyStyle>,
    last_key: Option<RoomKey>,
    /// The depth of the last heading outside any room.
    section_depth: Option<usize>,
}

impl Outline {
    /// `rulings` says, for a line that starts at each offset, whether the referee wants it to start an area.
    pub fn of(text: &str, rulings: &BTreeMap<usize, bool>) -> Self {
        let lines: Vec<&str> = text.split('\n').collect();
        let starts: Vec<usize> = lines
            .iter()
            .scan(0, |end, line| Some(std::mem::replace(end, *end + line.len() + 1)))
            .collect();
        let mut read: Vec<Option<KeyLine>> = lines.iter().map(|line| KeyLine::read(line)).collect();
        drop_the_books_code(&mut read);
        let headings: Vec<Option<SectionHeading>> = (0..lines.len())
            .map(|place| {
                let next = lines[place + 1..].iter().take(2).find(|next| !next.is_empty());
                SectionHeading::read(lines[place], next.unwrap_or(&""))
            })
            .collect();
        let (mut chosen, mut doubtful) = sequence::choose(&lines, &read, &headings);
        let loosely: Vec<_> = lines.iter().map(|line| KeyLine::read_loosely(line)).collect();
        let (others, near_misses) = sequence::choose(&lines, &loosely, &headings);
        if others.len() > (2 * chosen.len()).max(3) {
            (read, chosen, doubtful) = (loosely, others, near_misses);
        }
        let mut walk = OutlineWalk::new();
        let mut keys = BTreeMap::new();
        for (place, start) in starts.iter().copied().enumerate() {
            match (
                rulings.get(&start).copied().unwrap_or(chosen.contains(&place)),
                read[place].take(),
            ) {
                (true, line) => {
                    keys.extend(line.or_else(|| unnumbered(lines[place])).map(|line| (place, line)))
                }
                (false, Some(line)) if line.style != KeyStyle::TableRow => {
                    let is_clear = line.is_punctuated
                        && !line.name.is_empty()
                        && line.body < lines[place].len()
                        && doubtful.contains(&place);
                    walk.outline.passed_over.push((start..start + line.key_end, is_clear))
                }
                (false, _) => {}
            }
        }
        for (place, heading) in headings.into_iter().enumerate() {
            let next_key = keys.range(place..).next();
            match (next_key, heading) {
                (Some((at, line)), _) if *at == place => walk.key(starts[place], line),
                (_, Some(heading)) => {
                    walk.heading(starts[place], heading, next_key.map(|(_, line)| line))
                }
                _ => {}
            }
        }
        walk.finish(text)
    }
}

/// A key for a line with no number, made of its first words.
fn unnumbered(line: &str) -> Option<KeyLine> {
    let words = pattern!(r"\p{L}+(?: \p{L}+)?").find(line)?;
    let key = RoomKey {
        text: words.as_str().into(),
        series: words.as_str().into(),
        number: 2,
        part: None,
    };
    Some(KeyLine {
        key: AreaKey::Room(key),
        style: KeyStyle::Plain,
        is_labelled: false,
        is_punctuated: false,
        name: String::new(),
        key_end: 0,
        body: 0,
    })
}

impl OutlineWalk {
    fn new() -> Self {
        let outline = Outline { sites: vec![OutlineSite::default()], ..Outline::default() };
        let mut walk = Self {
            outline,
            level: None,
            taken: HashSet::new(),
            deepest: 0,
            open: None,
            last_key: None,
            section_depth: None,
        };
        walk.start_part(0, None, PartKind::Notes(None));
        walk
    }

    fn start_part(&mut self, start: usize, line: Option<&KeyLine>, kind: PartKind) {
        let (key_end, body) =
            line.map_or((start, start), |line| (start + line.key_end, start + line.body));
        let (site, level) = (self.outline.sites.len() - 1, self.level);
        self.open = line.map(|line| line.style);
        self.outline.parts.push(OutlinePart {
            span: start..start,
            key_end,
            body,
            site,
            level,
            kind,
        });
    }

    fn next_level(&self) -> NonZeroU8 {
        NonZeroU8::MIN.saturating_add(self.deepest)
    }

    fn heading(&mut self, start: usize, heading: SectionHeading, next_key: Option<&KeyLine>) {
        if self.open.is_some_and(|style| !self.ends_the_area(style, &heading, next_key)) {
            return;
        }
        // A table's own caption or header belongs with the heading above it.
        if let Some(OutlinePart { kind: PartKind::Notes(Some(above)), .. }) =
            self.outline.parts.last()
            && above.topic == HeadingTopic::Wandering
            && above.depth.is_some()
            && (heading.topic, heading.depth) == (HeadingTopic::Wandering, None)
        {
            return;
        }
        match heading.topic {
            HeadingTopic::Level(level) => self.level = Some(level),
            HeadingTopic::NextLevel => self.level = Some(self.next_level()),
            _ => {}
        }
        self.section_depth = heading.depth.or(self.section_depth);
        self.start_part(start, None, PartKind::Notes(Some(heading)));
    }

    fn ends_the_area(
        &self,
        style: KeyStyle,
        heading: &SectionHeading,
        next_key: Option<&KeyLine>,
    ) -> bool {
        let count_goes_on = match (next_key.map(|line| &line.key), &self.last_key) {
            (Some(AreaKey::Room(next)), Some(last)) => !next.is_a_first() || next.follows(last),
            (Some(AreaKey::Hex(_)), None) => true,
            _ => false,
        };
        match (style, heading.depth, heading.topic) {
            (_, _, HeadingTopic::RoomPart) if count_goes_on => false,
            (KeyStyle::Heading(own), Some(depth), _) => depth <= own,
            (_, _, HeadingTopic::Level(_) | HeadingTopic::NextLevel) => true,
            (KeyStyle::Heading(_), None, topic) => {
                topic == HeadingTopic::Wandering && !count_goes_on
            }
            (_, _, HeadingTopic::Wandering | HeadingTopic::BookPart) => true,
            (_, _, HeadingTopic::Lettered) => {
                !count_goes_on
                    || !heading.title.contains(char::is_lowercase)
                    || heading.depth.is_some()
            }
            (_, Some(depth), _) if self.section_depth.is_some_and(|section| depth <= section) => {
                true
            }
            (_, _, HeadingTopic::RoomPart) => false,
            _ => !count_goes_on,
        }
    }

    fn key(&mut self, start: usize, line: &KeyLine) {
        let name = line.name.clone();
        let key = match &line.key {
            AreaKey::Room(key) => key,
            AreaKey::Hex(at) => {
                self.last_key = None;
                return self.start_part(start, Some(line), PartKind::Hex { at: *at, name });
            }
        };
        if let Some(OutlinePart { kind: PartKind::Hex { at, name }, .. }) =
            self.outline.parts.last()
        {
            let name = name.split(" (").next().filter(|name| !name.is_empty());
            let name = name.map_or_else(|| format!("Hex {at}"), String::from);
            self.start_site(
                OutlineSite { name: Some(name), at: Some(*at) },
                self.outline.parts.len(),
            );
        }
        // "2-14" is room 14 of level 2, where it opens a count or goes on with one.
        let is_counted = key.is_a_first()
            || self.last_key.as_ref().is_some_and(|last| last.series == key.series);
        self.level = key
            .series
            .parse()
            .ok()
            .filter(|_| is_counted && self.level.is_none_or(|it| self.deepest == it.get()))
            .or(self.level);
        let (mut text, mut renumbering) = (Name::from(key.text.as_str()), None);
        if self.is_taken(&text)
            || (key.text == "1"
                && self
                    .last_key
                    .as_ref()
                    .is_some_and(|last| last.number > 1 && last.series.is_empty())
                && self.level.is_some_and(|it| it.get() == self.deepest))
        {
            renumbering = self.start_again(key);
        }
        if self.is_taken(&text) {
            text = format!("{text} ({})", self.taken.len() + 1).into();
        }
        let level = *self.level.get_or_insert(NonZeroU8::MIN);
        self.deepest = self.deepest.max(level.get());
        self.taken.insert((level, text.clone()));
        self.last_key = Some(key.clone());
        self.start_part(start, Some(line), PartKind::Room { key: text, name, renumbering });
    }

    fn is_taken(&self, key: &Name) -> bool {
        self.taken.contains(&(self.level.unwrap_or(NonZeroU8::MIN), key.clone()))
    }

    /// The place and title of the heading that names a site, among the notes that end at `end`.
    fn site_heading(&self, end: usize) -> Option<(usize, &str)> {
        let notes = self.outline.parts[..end].iter().enumerate().rev().map_while(
            |(place, part)| match &part.kind {
                PartKind::Notes(heading) => Some((place, heading.as_ref())),
                _ => None,
            },
        );
        let names = notes.filter_map(|(place, heading)| Some((place, heading?))).filter(
            |(place, heading)| {
                matches!(heading.topic, HeadingTopic::Other | HeadingTopic::Lettered)
                    && (*place > 1 || end == 2)
            },
        );
        let (place, heading) =
            names.min_by_key(|(_, heading)| heading.depth.unwrap_or(usize::MAX))?;
        Some((place, &heading.title))
    }

    /// The count has started again. Under a heading that is another site, and otherwise it is the next level.
    fn start_again(&mut self, key: &RoomKey) -> Option<Renumbering> {
        let end = self.outline.parts.len();
        let is_notes = |part: &&OutlinePart| matches!(part.kind, PartKind::Notes(_));
        let notes = self.outline.parts.iter().rev().take_while(is_notes);
        let level = notes.enumerate().find_map(|(back, part)| match &part.kind {
            PartKind::Notes(Some(SectionHeading {
                topic: HeadingTopic::Level(level),
                title,
                ..
            })) => Some((end - 1 - back, title.clone(), *level)),
            _ => None,
        });
        let named = self.site_heading(end).map(|(place, title)| (place, title.to_owned()));
        match named.or(level.clone().map(|(place, title, _)| (place, title))) {
            Some((place, title)) => {
                self.start_site(OutlineSite { name: Some(title), at: None }, place);
                self.level = level.map(|(.., level)| level);
                None
            }
            None if key.is_a_first() => {
                self.level = Some(self.next_level());
                Some(Renumbering::NewLevel)
            }
            None => Some(Renumbering::NewKey),
        }
    }

    /// Starts a site that takes over the parts from `first` on.
    fn start_site(&mut self, site: OutlineSite, first: usize) {
        let (index, old_level) = (self.outline.sites.len(), self.outline.parts[first - 1].level);
        self.outline.sites.push(site);
        for part in &mut self.outline.parts[first..] {
            (part.site, part.level) = (index, part.level.filter(|_| part.level != old_level));
        }
        (self.level, self.deepest) = (None, 0);
        self.taken.clear();
    }

    fn finish(mut self, text: &str) -> Outline {
        let parts = &mut self.outline.parts;
        let mut end = text.len();
        for part in parts.iter_mut().rev() {
            (part.span.end, end) = (end, part.span.start);
        }
        let stated = pattern!(r#"(?mi)^\**title\**:\** *"?([^"\n]+)"#)
            .captures(&text[parts[0].span.clone()]);
        let top = parts.get(1).and_then(|part| match &part.kind {
            PartKind::Notes(Some(heading)) if heading.depth == Some(1) || part.span.start == 0 => {
                Some(heading)
            }
            _ => None,
        });
        let top =
            top.filter(|heading| heading.topic == HeadingTopic::Other).map(|it| it.title.clone());
        self.outline.title = top.or(stated.map(|found| found[1].to_owned()));
        let first_room = parts
            .iter()
            .position(|part| part.site == 0 && matches!(part.kind, PartKind::Room { .. }));
        if let Some(end) = first_room.filter(|_| self.outline.sites.len() > 1) {
            self.outline.sites[0].name = self.site_heading(end).map(|(_, title)| title.into());
        }
        self.outline.parts.retain(|part| !text[part.span.clone()].trim().is_empty());
        self.outline
    }
}
