//! The user's data folder: recent campaigns, backups and recovery files.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use etcetera::{BaseStrategy, choose_base_strategy};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::load::Loaded;
use super::problem::Problems;
use super::text::syntax::{Block, root};
use super::{disk, text};
use crate::campaign::Campaign;
use crate::units::stable_hash;

const MOST_RECENT: usize = 8;
/// The first line of a recovery file whose campaign has a file of its own.
const ORIGIN: &str = "// Unsaved work on ";

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generation {
    /// Before each save.
    Recent,
    /// Before the first save of a day.
    Daily,
    /// Before the first save after the window opened the campaign.
    Session,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub path: PathBuf,
    pub generation: Generation,
    made: Timestamp,
}

/// Work that never reached a campaign file.
#[derive(Clone, Debug, PartialEq)]
pub struct Recovery {
    pub path: PathBuf,
    pub title: String,
    pub origin: Option<PathBuf>,
    made: Timestamp,
}

impl Generation {
    const ALL: [Self; 3] = [Self::Recent, Self::Daily, Self::Session];

    pub fn word(self) -> &'static str {
        ["recent", "daily", "session"][self as usize]
    }

    fn most_kept(self) -> usize {
        [20, 30, 30][self as usize]
    }
}

fn in_words(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime("%a %-d %b %Y, %H:%M:%S").to_string()
}

/// Loads a copy that is kept here as if it lay at `origin`, beside the referee's own packs.
fn load_as(copy: &Path, origin: &Path) -> Result<Loaded, Problems> {
    let source = disk::read_text(copy)?;
    let own_text = source.strip_prefix(ORIGIN).and_then(|rest| Some(rest.split_once('\n')?.1));
    Loaded::from_text(origin, own_text.unwrap_or(&source))
}

impl Backup {
    pub fn when(&self) -> String {
        in_words(self.made)
    }

    pub fn load(&self, origin: &Path) -> Result<Loaded, Problems> {
        load_as(&self.path, origin)
    }
}

impl Recovery {
    pub fn when(&self) -> String {
        in_words(self.made)
    }

    pub fn load(&self) -> Result<Loaded, Problems> {
        load_as(&self.path, self.origin.as_ref().unwrap_or(&self.path))
    }

    pub fn discard(&self) -> io::Result<()> {
        fs::remove_file(&self.path)
    }

    fn read(path: PathBuf) -> Option<Self> {
        let source = fs::read_to_string(&path).ok()?;
        let origin =
            source.strip_prefix(ORIGIN).and_then(|rest| rest.lines().next()).map(PathBuf::from);
        let title =
            Block::read(root(&source)?)?.field("name").and_then(|name| ron::from_str(name).ok());
        let made = fs::metadata(&path).ok()?.modified().ok()?.try_into().ok()?;
        Some(Self {
            path,
            title: title.unwrap_or_else(|| "Untitled campaign".into()),
            origin,
            made,
        })
    }
}

impl Home {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    /// `WATCHFIRE_HOME` if it is set, and otherwise the platform's own place.
    pub fn of_user() -> Self {
        let usual = || {
            choose_base_strategy()
                .map_or_else(|_| env::temp_dir(), |folders| folders.data_dir())
                .join("watchfire")
        };
        Self::at(env::var_os("WATCHFIRE_HOME").map_or_else(usual, PathBuf::from))
    }

    fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(disk::folder_of(path))?;
        disk::replace(path, bytes)
    }

    /// Whole or not at all, but without waiting for the disk, which would double the wait of each save.
    fn write_unsynced(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let unfinished = path.with_file_name("unfinished");
        fs::create_dir_all(disk::folder_of(path))?;
        fs::write(&unfinished, bytes)?;
        fs::rename(unfinished, path)
    }

    /// Where the window keeps its size, its panel and its look.
    pub fn window_file(&self) -> PathBuf {
        self.0.join("window.ron")
    }

    /// Latest first, and only those still there.
    pub fn recent(&self) -> Vec<PathBuf> {
        let list = fs::read_to_string(self.0.join("recent.txt")).unwrap_or_default();
        list.lines().map(PathBuf::from).filter(|path| path.is_file()).collect()
    }

    pub fn remember(&self, campaign: &Path) -> io::Result<()> {
        let latest = std::path::absolute(campaign)?;
        let others = self.recent().into_iter().filter(|path| *path != latest);
        let lines = std::iter::once(latest.clone())
            .chain(others)
            .take(MOST_RECENT)
            .map(|path| format!("{}\n", path.display()));
        Self::write(&self.0.join("recent.txt"), lines.collect::<String>().as_bytes())
    }

    pub fn backup_folder(&self, campaign: &Path) -> PathBuf {
        let path = disk::real_path(campaign);
        let stem: String =
            path.file_stem().unwrap_or_default().to_string_lossy().chars().take(40).collect();
        self.0
            .join("backups")
            .join(format!("{stem}-{:016x}", stable_hash(path.as_os_str().as_encoded_bytes())))
    }

    /// Latest first.
    pub fn backups(&self, campaign: &Path) -> Vec<Backup> {
        let read = |path: PathBuf| {
            let (word, time) = path.file_stem()?.to_str()?.split_once('-')?;
            let generation =
                Generation::ALL.into_iter().find(|generation| generation.word() == word)?;
            Some(Backup {
                made: Timestamp::from_microsecond(time.parse().ok()?).ok()?,
                generation,
                path,
            })
        };
        let mut backups: Vec<Backup> =
            disk::files_in(&self.backup_folder(campaign)).filter_map(read).collect();
        backups.sort_by_key(|backup| std::cmp::Reverse(backup.made));
        backups
    }

    /// Keeps what a file held before a save. The day's first is promoted to a daily one.
    pub(super) fn back_up(
        &self,
        campaign: &Path,
        bytes: &[u8],
        generation: Generation,
    ) -> io::Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        let (now, backups) = (Timestamp::now(), self.backups(campaign));
        let day = |time: Timestamp| time.to_zoned_datetime(TimeZone::system()).date();
        let has_daily = backups
            .iter()
            .any(|backup| backup.generation == Generation::Daily && day(backup.made) == day(now));
        let also_daily =
            (!has_daily && generation == Generation::Session).then_some(Generation::Daily);
        let generation = if has_daily || generation == Generation::Session {
            generation
        } else {
            Generation::Daily
        };
        for generation in also_daily.into_iter().chain([generation]) {
            let name = format!("{}-{}.ron", generation.word(), now.as_microsecond());
            let path = self.backup_folder(campaign).join(name);
            match generation {
                Generation::Recent => Self::write_unsynced(&path, bytes)?,
                Generation::Daily | Generation::Session => Self::write(&path, bytes)?,
            }
            let same = backups.iter().filter(|backup| backup.generation == generation);
            same.skip(generation.most_kept() - 1).try_for_each(|old| fs::remove_file(&old.path))?;
        }
        Ok(())
    }

    /// Latest first.
    pub fn recoveries(&self) -> Vec<Recovery> {
        let mut found: Vec<Recovery> = disk::files_in(&self.0.join("recovery"))
            .filter(|path| disk::is_ron(path))
            .filter_map(Recovery::read)
            .collect();
        found.sort_by_key(|recovery| std::cmp::Reverse(recovery.made));
        found
    }

    /// A plain print, so that it needs neither the keeper's thread nor the patching of text.
    pub fn rescue(&self, campaign: &Campaign, origin: Option<&Path>) -> Result<PathBuf, String> {
        let (path, source) = (self.new_recovery_path(), text::lay_out(&text::print(campaign)?));
        Self::write_recovery(&path, origin, &source).map_err(|error| disk::cause(&error))?;
        Ok(path)
    }

    pub(super) fn new_recovery_path(&self) -> PathBuf {
        self.0.join("recovery").join(format!(
            "{}-{}.ron",
            Timestamp::now().as_microsecond(),
            std::process::id()
        ))
    }

    pub(super) fn write_recovery(
        path: &Path,
        origin: Option<&Path>,
        source: &str,
    ) -> io::Result<()> {
        let header =
            origin.map(|origin| format!("{ORIGIN}{}\n", disk::real_path(origin).display()));
        Self::write(path, (header.unwrap_or_default() + source).as_bytes())
    }
}
