//! Imports monsters' stat blocks, in the styles of published books and of people's own notes.
//!
//! `source` finds the blocks, `dialect` settles what they share, `heading` names each, `reader` reads its fields, and
//! `namesake` fills its gaps.

mod aligned;
mod attacks;
mod block;
mod columns;
mod description;
mod dialect;
mod fence;
mod fields;
mod figures;
mod heading;
mod labels;
mod markup;
mod names;
mod namesake;
mod plural;
mod reader;
mod remarks;
mod single_spaced;
mod source;
mod speeds;

use self::block::StatBlock;
use self::dialect::Dialect;
use self::heading::{BlockHeading, notes};
use self::labels::StatLabel;
pub use self::namesake::{StatedFigures, completed};
use self::reader::{ReadBlock, StatBlockReader};
use self::remarks::{BlockRemarks, FileRemarks};
pub use self::{figures::dice, markup::name_in_a_header, plural::singular};
use super::{
    Destination, ImportError, ImportRemarks, ImportResult, Options, Quoted, ReadingProgress,
    UniqueNames, within_limit,
};
use crate::campaign::{CustomFoes, ImportedContent, Setting};
use crate::derived::Game;
use crate::dice::Dice;
use crate::rules::Monster;
use crate::units::words::{capitalised, counted, listed};
use crate::units::{Name, pattern};

const MOST_MONSTERS: usize = 5000;

pub fn has_a_stat_block(text: &str) -> bool {
    let (_, blocks) = source::blocks(text, 20);
    blocks.iter().any(|block| block.get(StatLabel::Hd).or(block.get(StatLabel::Hp)).is_some())
}

/// A block, as far as it could be read.
struct FoundBlock {
    line: usize,
    name: Name,
    number: Option<Dice>,
    /// The labels of its fields.
    labels: Vec<StatLabel>,
    read: Option<ReadBlock>,
    remarks: BlockRemarks,
}

pub fn read(
    text: &str,
    options: &Options,
    game: &Game,
    progress: &ReadingProgress,
) -> Result<ImportResult, ImportError> {
    let (mut remarks, mut said, mut bands) =
        (ImportRemarks::default(), FileRemarks::default(), Vec::new());
    for mut found in find(text, &options.title, game, progress, &mut remarks)? {
        bands.extend(found.band(game).map(|band| (found.line, band)));
        said.add(found.line, found.name.as_str(), found.remarks);
    }
    said.report(&mut remarks);
    match options.monsters_to {
        _ if bands.is_empty() => Err(ImportError::NoStatBlocks(remarks)),
        Destination::Fight => Ok(for_a_fight(bands, game, remarks)),
        Destination::Library => Ok(for_the_library(bands, options, game, remarks)),
    }
}

/// Reads each block, and gives it its name and its share of the text between the blocks.
fn find(
    text: &str,
    title: &str,
    game: &Game,
    progress: &ReadingProgress,
    remarks: &mut ImportRemarks,
) -> Result<Vec<FoundBlock>, ImportError> {
    let (text, blocks) = source::blocks(text, MOST_MONSTERS + 1);
    within_limit(blocks.len(), MOST_MONSTERS, "stat blocks")?;
    let dialect = Dialect::of(&blocks, &game.rules);
    let (mut found, mut family, mut kind) = (Vec::<FoundBlock>::new(), None, None);
    let (mut end, mut line, mut follows_a_full_block) = (0, 1, false);
    for (done, block) in blocks.iter().enumerate() {
        progress.step(done, blocks.len())?;
        let start = block.span.start.max(end);
        if let Some(last) = found
            .last_mut()
            .filter(|_| follows_a_full_block && is_a_mention(block, &text[end..start]))
        {
            last.remarks
                .doubt("The figures in its description are kept as notes, and make no monsters.");
            continue;
        }
        follows_a_full_block = block.fields.len() > 5;
        let mut heading = BlockHeading::read(&text[end..start], block.name.as_deref());
        match found.last_mut() {
            Some(last) => last.add_notes(heading.before),
            None => notes(heading.before).take(1).for_each(|note| {
                remarks.at(
                    line,
                    format!("The text before the first name is skipped, from {}.", Quoted(&note)),
                )
            }),
        }
        if end < start {
            kind = heading::kind_above(&text[end..start]).filter(|_| block.is_a_column);
        }
        line += text[end..start].matches('\n').count();
        let mut remarks = BlockRemarks::default();
        let mut name = heading.full_name(&mut family, title, &mut remarks);
        if let Some(kind) = block.kind.as_ref().filter(|_| block.is_a_column).or(kind.as_ref()) {
            name = heading::sort_of(name, kind, &game.rules, &mut remarks);
        }
        block.doubt.into_iter().for_each(|doubt| remarks.doubt(doubt));
        if heading::is_only_a_sort(&name) {
            remarks.doubt("Its name may only say which sort of a monster it is.");
        }
        let read =
            StatBlockReader::read(block, name.clone(), (&game.rules, &dialect), &mut remarks);
        let labels = block.fields.iter().map(|field| field.key).collect();
        let mut new = FoundBlock { line, name, number: heading.name.number, labels, read, remarks };
        new.add_notes(heading.description);
        found.push(new);
        end = block.span.end.max(start);
        line += text[start..end].matches('\n').count();
    }
    found.last_mut().into_iter().for_each(|last| last.add_notes(&text[end..]));
    Ok(found)
}

/// Whether a block is only two figures, well into a sentence, as in "It is led by a captain (4 HD, AC 18)".
fn is_a_mention(block: &StatBlock, before: &str) -> bool {
    let own_line = before.rsplit('\n').next().unwrap_or_default();
    block.fields.len() <= 2 && own_line.split_whitespace().nth(6).is_some()
}

impl FoundBlock {
    fn add_notes(&mut self, text: &str) {
        self.read.iter_mut().for_each(|read| read.monster.notes.extend(notes(text)));
        if let Some(line) = pattern!(r"(?m)^.{0,40}\bAC:? ?-?[0-9]+[^.\n]*[0-9]d[0-9].*").find(text)
        {
            let line = Quoted(line.as_str());
            self.remarks.doubt(format!(
                "{line} has no hit dice, so it makes no monster, and is kept in these notes."
            ));
        } else if self.read.is_some() {
            for line in fields::strays(text, &self.labels) {
                let line = Quoted(line);
                self.remarks.doubt(format!(
                    "{line} is apart from its other figures, so it is only kept in its notes."
                ));
            }
        }
    }

    /// The group of foes that it describes, with whatever it leaves out filled in.
    fn band(&mut self, game: &Game) -> Option<CustomFoes> {
        let ReadBlock { mut monster, hit_points, stated } = self.read.take()?;
        description::apply(&mut monster, &mut self.remarks);
        if let Some(known) = namesake::of(&monster, game) {
            // New notes replace the referee's own earlier ones, and add to a pack's.
            let is_own = game.campaign.monsters.iter().any(|own| own.name == known.name);
            let has_new_notes = monster.notes.iter().any(|note| !known.notes.contains(note));
            let own_notes = (is_own && has_new_notes).then(|| monster.notes.clone());
            monster = namesake::completed(monster, stated, known);
            monster.notes = own_notes.unwrap_or(monster.notes);
            if monster != *known {
                let kept = format!(
                    "What it does not state is kept from the {} that the campaign knows.",
                    known.name
                );
                self.remarks.doubt(kept);
            }
        } else {
            description::doubt_if_it_may_be_undead(&monster, &mut self.remarks);
            if !stated.ac {
                self.remarks.doubt("With no AC, it is taken to be unarmoured.");
            }
            if !stated.attacks {
                monster.attacks = Monster::plain(0).attacks;
                self.remarks.doubt(format!(
                    "With no attack given, it has: {}.",
                    monster.attacks_in_words()
                ));
            }
        }
        let is_fixed = self.number.as_ref().is_some_and(|number| number.fixed().is_some());
        let one_each =
            (hit_points.len() > 1 && !is_fixed).then(|| Dice::flat(hit_points.len() as u32));
        let number = one_each.or(self.number.take()).filter(|number| number.extremes().0 > 0);
        if number.as_ref().is_some_and(|number| number.extremes().1 > 1) {
            monster.name = capitalised(singular(monster.name.as_str())).into();
            self.name.clone_from(&monster.name);
        }
        Some(CustomFoes { monster, number, hit_points })
    }
}

fn for_a_fight(
    bands: Vec<(usize, CustomFoes)>,
    game: &Game,
    remarks: ImportRemarks,
) -> ImportResult {
    let mut bands: Vec<CustomFoes> = bands.into_iter().map(|(_, band)| band).collect();
    bands.iter_mut().for_each(|it| it.monster.name = capitalised(&it.monster.name).into());
    let number = |band: &CustomFoes| {
        band.number
            .as_ref()
            .or(band.monster.usual_number(game.campaign.setting() != Setting::Dungeon))
            .map_or("1".into(), Dice::to_string)
    };
    let understood = bands
        .iter()
        .map(|band| format!("{} × {}", number(band), summary(&band.monster, game)))
        .collect();
    ImportResult { material: ImportedContent::Foes(bands), understood, remarks }
}

fn for_the_library(
    bands: Vec<(usize, CustomFoes)>,
    options: &Options,
    game: &Game,
    mut remarks: ImportRemarks,
) -> ImportResult {
    let (mut namer, mut monsters) =
        (UniqueNames::new(&game.campaign.monsters, options.namesakes), Vec::new());
    for (line, CustomFoes { mut monster, number, hit_points }) in bands {
        monster.appearing = monster.appearing.or(number);
        if hit_points.len() > 1 {
            let note = format!("Hit points: {}.", listed(hit_points, "and"));
            monster.notes.extend(Some(note).filter(|note| !monster.notes.contains(note)));
        }
        let named = namer.name(&monster.name, |name| Monster { name, ..monster.clone() });
        if named.name != monster.name {
            remarks.at(
                line,
                format!("There is another {}, so this one is {}.", monster.name, named.name),
            );
        }
        monsters.push(named);
    }
    let understood = monsters.iter().map(|monster| summary(monster, game)).collect();
    ImportResult { material: ImportedContent::Monsters(monsters), understood, remarks }
}

fn summary(monster: &Monster, game: &Game) -> String {
    let attacks = Some(monster.attacks_in_words()).filter(|attacks| !attacks.is_empty());
    let facts = [
        Some(format!("AC {}", game.ac_text(monster.ac.into()))),
        Some(format!("HD {}", monster.hd)),
        monster.hp.map(|hp| format!("{hp} HP")),
        Some(attacks.map_or("no attack".into(), |attacks| {
            format!("{attacks} at {:+}", game.rules.attack_bonus_of(monster))
        })),
        monster.speed.map(|speed| format!("{speed}'")),
        monster.fly.map(|speed| format!("flies {speed}'")),
        monster.swim.map(|speed| format!("swims {speed}'")),
        monster.morale.map(|morale| format!("morale {morale}")),
        Some(format!("{} XP", game.rules.xp_of(monster))),
        monster.undead.then(|| "undead".into()),
        (!monster.notes.is_empty()).then(|| counted(monster.notes.len() as u64, "note")),
        Some(format!("saves {}", game.rules.saves_of(monster))),
    ];
    format!("{}: {}", monster.name, facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
