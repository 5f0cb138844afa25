//! A desk together with its file: each change goes out to it, and each edit on disk comes in.

use std::path::{Path, PathBuf};

use super::Desk;
use crate::campaign::Campaign;
use crate::sheet::Game;
use crate::store::{
    self, CampaignFile, Conflict, Draft, Home, Keeper, Loaded, News, Problem, Problems,
};

pub struct Filing {
    pub desk: Desk,
    keeper: Keeper,
    home: Home,
    path: Option<PathBuf>,
    /// What the desk and the file last had in common.
    base: Campaign,
    /// Changes on disk: how many were announced, and how many the desk has taken in.
    changes_heard: u64,
    changes_seen: u64,
    /// Revisions of the desk: the last handed to the keeper, and the last that it has written.
    sent: u64,
    kept: u64,
    trouble: Option<Trouble>,
    /// From the last reading of the file.
    pub warnings: Problems,
    pub remark: Option<&'static str>,
}

/// Why the file is behind the desk. Meanwhile the work goes to a recovery file.
pub enum Trouble {
    Broken(Problems),
    Unwritable(Problem),
    Clash { file: Box<Game>, conflicts: Vec<Conflict> },
}

/// Where the latest change is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    InFile,
    BeingWritten,
    NoFileYet,
    NotInFile,
}

impl Filing {
    /// `wake` is called from another thread when there is something for [`Self::tend`] to do.
    pub fn open(
        path: &Path,
        home: &Home,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Self, Problems> {
        let (file, loaded) = CampaignFile::open(path)?;
        _ = home.remember(path);
        Ok(Self::new(Keeper::of_file(file, home.clone(), wake), loaded, Some(path.into()), home))
    }

    /// A new campaign, a copy of an example, or work from a recovery file.
    pub fn unsaved(
        loaded: Loaded,
        recovery: Option<PathBuf>,
        home: &Home,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        Self::new(Keeper::of_text(&loaded, recovery, home.clone(), wake), loaded, None, home)
    }

    fn new(keeper: Keeper, loaded: Loaded, path: Option<PathBuf>, home: &Home) -> Self {
        Self {
            base: loaded.game.campaign.clone(),
            desk: Desk::new(loaded.game),
            keeper,
            home: home.clone(),
            path,
            changes_heard: 0,
            changes_seen: 0,
            sent: 0,
            kept: 0,
            trouble: None,
            warnings: loaded.warnings,
            remark: None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// Whether changes still reach the disk.
    pub fn is_kept(&self) -> bool {
        self.keeper.is_running()
    }

    /// Writes a recovery copy at once, and gives its path.
    pub fn rescue(&self) -> Result<PathBuf, String> {
        self.home.rescue(self.desk.game(), self.path())
    }

    pub fn safety(&self) -> Safety {
        match (&self.trouble, &self.path) {
            (Some(_), _) => Safety::NotInFile,
            (None, None) => Safety::NoFileYet,
            (None, Some(_)) if self.kept == self.desk.revision() => Safety::InFile,
            (None, Some(_)) => Safety::BeingWritten,
        }
    }

    /// Takes in the keeper's news, and hands it any change. Never waits.
    pub fn tend(&mut self) {
        for news in self.keeper.news() {
            match news {
                News::Saved { draft, path, how } => {
                    if self.path.as_ref() != Some(&path) {
                        _ = self.home.remember(&path);
                    }
                    (self.base, self.kept, self.path, self.trouble) =
                        (draft.campaign, draft.revision, Some(path), None);
                    self.changes_seen = self.changes_heard;
                    self.remark = how.remark().or(self.remark);
                }
                News::Recovered { revision } if self.path.is_none() => self.kept = revision,
                News::Recovered { .. } => {}
                News::Broken(problems) => self.trouble = Some(Trouble::Broken(problems)),
                News::Failed(problem) => self.trouble = Some(Trouble::Unwritable(problem)),
                News::Changed(loaded) => {
                    self.changes_heard += 1;
                    self.warnings = loaded.warnings;
                    self.take_in(loaded.game, None);
                }
            }
        }
        if self.sent != self.desk.revision() {
            self.save();
        }
    }

    pub fn save(&mut self) {
        let draft = self.draft();
        self.keeper.save(draft);
    }

    pub fn save_as(&mut self, path: PathBuf) {
        let draft = self.draft();
        self.keeper.save_as(path, draft);
    }

    /// Waits until the file and the desk have each taken in the other's changes.
    pub fn settle(&mut self) {
        for _ in 0..2 {
            self.tend();
            self.keeper.settle();
        }
        self.tend();
    }

    /// Settles a clash with the referee's choice for each conflict.
    pub fn resolve(&mut self, choices: &[Conflict]) {
        if let Some(Trouble::Clash { file, .. }) = &self.trouble {
            self.take_in(Game::clone(file), Some(choices));
        }
    }

    fn take_in(&mut self, file: Game, choices: Option<&[Conflict]>) {
        let merged = store::merge(&self.base, self.desk.game(), &file, choices.unwrap_or_default());
        if choices.is_none() && !merged.conflicts.is_empty() {
            self.trouble = Some(Trouble::Clash { file: file.into(), conflicts: merged.conflicts });
            return;
        }
        (self.base, self.changes_seen, self.trouble) = (file.campaign, self.changes_heard, None);
        self.desk.adopt("the edit to the file", merged.game);
    }

    fn draft(&mut self) -> Draft {
        self.sent = self.desk.revision();
        Draft {
            campaign: self.desk.game().campaign.clone(),
            revision: self.sent,
            changes_seen: self.changes_seen,
        }
    }
}

/// However the campaign is closed, its last change is written.
impl Drop for Filing {
    fn drop(&mut self) {
        if self.kept != self.desk.revision() {
            self.settle();
        }
    }
}
