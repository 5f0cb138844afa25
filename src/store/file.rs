//! One campaign's text, and the file that holds it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::disk;
use super::home::{Generation, Home};
use super::load::Loaded;
use super::problem::{Problem, Problems};
use super::text::{self, Attic};
use crate::campaign::Campaign;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A campaign's text as its referee writes it.
#[derive(Clone)]
pub(super) struct Manuscript {
    pub source: String,
    /// What `source` says. Its print waits for the first save, so that opening need not.
    campaign: Campaign,
    print: OnceLock<String>,
    attic: Attic,
    /// Set where a save could not keep the referee's layout.
    pub was_reprinted: bool,
}

impl Manuscript {
    pub fn of(loaded: &Loaded) -> Self {
        Self {
            source: loaded.source.clone(),
            campaign: loaded.game.campaign.clone(),
            print: OnceLock::new(),
            attic: Attic::default(),
            was_reprinted: false,
        }
    }

    /// The text that says `campaign`, read back and found to, or `None` if this one already does.
    pub fn revised(&self, campaign: &Campaign) -> Result<Option<Self>, String> {
        let print = text::print(campaign)?;
        let old = self.print.get_or_init(|| text::print(&self.campaign).unwrap_or_default());
        if print == *old {
            return Ok(None);
        }
        let is_faithful =
            |source: &String| text::parse::<Campaign>(source).is_ok_and(|read| read == *campaign);
        let mut attic = self.attic.clone();
        let patched = text::patch(&self.source, old, &print, &mut attic).filter(is_faithful);
        let was_reprinted = patched.is_none();
        let source = patched.or_else(|| Some(text::lay_out(&print)).filter(is_faithful));
        let source = source.ok_or("the campaign did not read back as it was written")?;
        Ok(Some(Self {
            source,
            campaign: campaign.clone(),
            print: print.into(),
            attic,
            was_reprinted,
        }))
    }
}

pub struct CampaignFile {
    pub path: PathBuf,
    /// As last read or written.
    bytes: Vec<u8>,
    pub(super) manuscript: Manuscript,
    pub(super) pack_files: Vec<PathBuf>,
    /// The next backup is also kept as this.
    pub(super) next_backup: Generation,
}

/// How a save went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Faithfully,
    /// Without the referee's comments and layout, which are in a backup.
    Reprinted,
}

impl Saved {
    pub fn remark(self) -> Option<&'static str> {
        (self == Self::Reprinted).then_some("Your comments and layout could not be kept in this save. The file as it was is among the backups.")
    }
}

impl CampaignFile {
    pub fn open(path: &Path) -> Result<(Self, Loaded), Problems> {
        let bytes = disk::read(path)?;
        let loaded = Loaded::from_text(path, &disk::decode(path, &bytes)?)?;
        Ok((Self { bytes, ..Self::unwritten(path, &loaded) }, loaded))
    }

    pub(super) fn unwritten(path: &Path, loaded: &Loaded) -> Self {
        let (manuscript, pack_files) = (Manuscript::of(loaded), loaded.pack_files.clone());
        Self {
            path: path.into(),
            bytes: Vec::new(),
            manuscript,
            pack_files,
            next_backup: Generation::Recent,
        }
    }

    /// Never overwrites a file.
    pub fn create(path: &Path, loaded: &Loaded) -> Result<(), Problem> {
        if path.symlink_metadata().is_ok() {
            return Err(Problem::about(
                path,
                "There is already a file of this name, and it has been left as it is.",
            ));
        }
        disk::replace(path, loaded.source.as_bytes())
            .map_err(|error| unsaved(path, &disk::cause(&error)))
    }

    /// Whether someone else has written the file. One that has vanished is ours to write again.
    pub(super) fn has_changed(&self) -> bool {
        self.path.exists() && disk::read(&self.path).ok().is_none_or(|bytes| bytes != self.bytes)
    }

    /// Writes nothing if nothing has changed. The caller holds the [`Lock`](super::Lock).
    pub fn save(&mut self, campaign: &Campaign, home: &Home) -> Result<Saved, Problem> {
        let revised =
            match self.manuscript.revised(campaign).map_err(|why| unsaved(&self.path, &why))? {
                Some(revised) => revised,
                None if self.path.exists() => return Ok(Saved::Faithfully),
                None => self.manuscript.clone(),
            };
        if self.has_changed() {
            return Err(unsaved(&self.path, "someone else has just written it"));
        }
        self.write(revised, home)
    }

    /// Moves to another file, with copies of the referee's own packs beside it.
    pub(super) fn save_as(
        &mut self,
        path: &Path,
        campaign: &Campaign,
        home: &Home,
    ) -> Result<Saved, Problem> {
        let revised = self.manuscript.revised(campaign).map_err(|why| unsaved(path, &why))?;
        let mut pack_files = Vec::new();
        for pack in &self.pack_files {
            let copy = disk::folder_of(path).join(pack.file_name().unwrap_or_default());
            if !copy.exists() {
                fs::copy(pack, &copy).map_err(|error| unsaved(&copy, &disk::cause(&error)))?;
            }
            pack_files.push(copy);
        }
        let (bytes, manuscript) = (disk::read(path).unwrap_or_default(), self.manuscript.clone());
        let mut moved = Self {
            path: path.into(),
            bytes,
            manuscript,
            pack_files,
            next_backup: Generation::Session,
        };
        let saved = moved.write(revised.unwrap_or_else(|| self.manuscript.clone()), home)?;
        *self = moved;
        Ok(saved)
    }

    fn write(&mut self, mut manuscript: Manuscript, home: &Home) -> Result<Saved, Problem> {
        let saved = if std::mem::take(&mut manuscript.was_reprinted) {
            Saved::Reprinted
        } else {
            Saved::Faithfully
        };
        let generation =
            if saved == Saved::Reprinted { Generation::Session } else { self.next_backup };
        // A save matters more than its backup, unless the backup is all that would hold the comments.
        match home.back_up(&self.path, &self.bytes, generation) {
            Err(error) if saved == Saved::Reprinted => {
                return Err(unsaved(
                    &self.path,
                    &format!("no backup could be made, as {}", disk::cause(&error)),
                ));
            }
            _ => self.next_backup = Generation::Recent,
        }
        let mark =
            if self.bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
        let bytes = [mark, &manuscript.source].concat().into_bytes();
        disk::replace(&self.path, &bytes)
            .map_err(|error| unsaved(&self.path, &disk::cause(&error)))?;
        (self.bytes, self.manuscript) = (bytes, manuscript);
        Ok(saved)
    }
}

fn unsaved(path: &Path, why: &str) -> Problem {
    Problem::about(path, format!("The file could not be saved: {why}."))
}
