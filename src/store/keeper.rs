//! The thread that keeps a campaign's file: it saves each change, and watches for anyone else's.
//!
//! It looks at the file's time and size five times a second, which works on every file system and
//! for every way that an editor saves. A change is read once it has stood still for one look.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::disk::{self, Lock, Stamp};
use super::file::{CampaignFile, Saved};
use super::home::{Generation, Home};
use super::load::Loaded;
use super::problem::{Problem, Problems};
use crate::campaign::Campaign;

const LOOK_EVERY: Duration = Duration::from_millis(200);

/// A state of the campaign to be kept.
#[derive(Clone)]
pub struct Draft {
    pub campaign: Campaign,
    /// Counts the window's changes.
    pub revision: u64,
    /// How many [`News::Changed`] it has taken in. One that is behind must not reach the file.
    pub changes_seen: u64,
}

pub enum News {
    Saved {
        draft: Box<Draft>,
        path: PathBuf,
        how: Saved,
    },
    /// The draft is safe in a recovery file, but not in a file of its own.
    Recovered {
        revision: u64,
    },
    Changed(Box<Loaded>),
    Broken(Problems),
    Failed(Problem),
}

enum Order {
    Save(Draft),
    SaveAs(PathBuf, Draft),
    /// Look at the file now, and answer when everything is done.
    Settle(Sender<()>),
    Stop,
}

pub struct Keeper {
    orders: Sender<Order>,
    news: Receiver<News>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    pub fn of_file(mut file: CampaignFile, home: Home, wake: impl Fn() + Send + 'static) -> Self {
        file.next_backup = Generation::Session;
        Self::start(file, Standing::Sound, home.new_recovery_path(), home, wake)
    }

    /// For a campaign with no file yet. It carries on in `recovery`, if it came from one.
    pub fn of_text(
        loaded: &Loaded,
        recovery: Option<PathBuf>,
        home: Home,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let recovery = recovery.unwrap_or_else(|| home.new_recovery_path());
        Self::start(
            CampaignFile::unwritten(Path::new(""), loaded),
            Standing::NoFile,
            recovery,
            home,
            wake,
        )
    }

    fn start(
        file: CampaignFile,
        standing: Standing,
        recovery: PathBuf,
        home: Home,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let ((orders, inbox), (outbox, news)) = (channel(), channel());
        let report = Box::new(move |item| {
            if outbox.send(item).is_ok() {
                wake();
            }
        });
        let mut worker = Worker {
            file,
            standing,
            home,
            recovery,
            report,
            changes: 0,
            unsaved: None,
            seen: Vec::new(),
            read: Vec::new(),
        };
        worker.read = worker.stamps();
        // The file may have changed since it was opened, so the first look reads it.
        worker.read[0] = Stamp::of(Path::new(""));
        Self { orders, news, thread: Some(thread::spawn(move || worker.run(&inbox))) }
    }

    pub fn save(&self, draft: Draft) {
        _ = self.orders.send(Order::Save(draft));
    }

    pub fn save_as(&self, path: PathBuf, draft: Draft) {
        _ = self.orders.send(Order::SaveAs(path, draft));
    }

    /// Waits until every order so far is carried out and the file has been looked at.
    pub fn settle(&self) {
        let (done, wait) = channel();
        _ = self.orders.send(Order::Settle(done));
        _ = wait.recv();
    }

    /// `false` only after a panic.
    pub fn is_running(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    pub fn news(&self) -> Vec<News> {
        self.news.try_iter().collect()
    }
}

/// Whatever has been handed over is written first.
impl Drop for Keeper {
    fn drop(&mut self) {
        _ = self.orders.send(Order::Stop);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    NoFile,
    Sound,
    Broken,
}

struct Worker {
    file: CampaignFile,
    standing: Standing,
    home: Home,
    recovery: PathBuf,
    report: Box<dyn Fn(News) + Send>,
    changes: u64,
    /// The latest draft, until it is in the file.
    unsaved: Option<Draft>,
    /// The campaign's stamp and its packs', at the last look and when last read.
    seen: Vec<Stamp>,
    read: Vec<Stamp>,
}

impl Worker {
    fn run(mut self, inbox: &Receiver<Order>) {
        loop {
            let first = match inbox.recv_timeout(LOOK_EVERY) {
                Ok(order) => order,
                Err(RecvTimeoutError::Timeout) => {
                    let stamps = self.stamps();
                    if std::mem::replace(&mut self.seen, stamps) == self.seen {
                        self.look();
                    }
                    continue;
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let mut orders = std::iter::once(first).chain(inbox.try_iter()).peekable();
            while let Some(order) = orders.next() {
                match order {
                    Order::Save(_) if matches!(orders.peek(), Some(Order::Save(_))) => {}
                    Order::Save(draft) => self.save(draft),
                    Order::SaveAs(path, draft) => self.save_as(&path, draft),
                    Order::Settle(_done) => self.look(),
                    Order::Stop => return,
                }
            }
        }
    }

    fn stamps(&self) -> Vec<Stamp> {
        std::iter::once(&self.file.path)
            .chain(&self.file.pack_files)
            .map(|path| Stamp::of(path))
            .collect()
    }

    fn look(&mut self) {
        let stamps = self.stamps();
        if self.standing == Standing::NoFile || stamps == self.read {
            return;
        }
        let packs_changed = stamps[1..] != self.read[1..];
        self.read = stamps;
        if !self.file.path.exists() {
            self.standing = Standing::Sound;
            (self.report)(News::Failed(Problem::about(
                &self.file.path,
                "The file is no longer there. The next save puts it back, if its folder is.",
            )));
        } else if packs_changed || self.standing == Standing::Broken || self.file.has_changed() {
            self.reload();
        } else if let Some(draft) = self.unsaved.take() {
            self.save(draft);
        }
    }

    fn reload(&mut self) {
        match CampaignFile::open(&self.file.path) {
            Ok((file, loaded)) => {
                let next_backup = self.file.next_backup;
                self.file = file;
                self.file.next_backup = next_backup;
                (self.standing, self.changes) = (Standing::Sound, self.changes + 1);
                self.read.truncate(1);
                self.read.extend(self.file.pack_files.iter().map(|path| Stamp::of(path)));
                (self.report)(News::Changed(Box::new(loaded)));
            }
            Err(problems) => {
                self.standing = Standing::Broken;
                (self.report)(News::Broken(problems));
            }
        }
    }

    fn save(&mut self, draft: Draft) {
        if self.standing != Standing::NoFile {
            let _lock = Lock::on(&self.file.path);
            if self.standing == Standing::Sound && self.file.has_changed() {
                self.reload();
            }
            if self.standing == Standing::Sound && draft.changes_seen == self.changes {
                match self.file.save(&draft.campaign, &self.home) {
                    Ok(how) => return self.saved(draft, how),
                    Err(problem) => (self.report)(News::Failed(problem)),
                }
            }
        }
        self.recover(draft);
    }

    fn save_as(&mut self, path: &Path, draft: Draft) {
        let _lock = Lock::on(path);
        match self.file.save_as(path, &draft.campaign, &self.home) {
            Ok(how) => {
                self.standing = Standing::Sound;
                self.read = self.stamps();
                self.saved(draft, how);
            }
            Err(problem) => {
                (self.report)(News::Failed(problem));
                self.recover(draft);
            }
        }
    }

    fn saved(&mut self, draft: Draft, how: Saved) {
        self.unsaved = None;
        _ = std::fs::remove_file(&self.recovery);
        (self.report)(News::Saved { draft: draft.into(), path: self.file.path.clone(), how });
    }

    fn recover(&mut self, draft: Draft) {
        let origin = (self.standing != Standing::NoFile).then_some(self.file.path.as_path());
        let written = self.file.manuscript.revised(&draft.campaign).and_then(|revised| {
            let source = &revised.as_ref().unwrap_or(&self.file.manuscript).source;
            Home::write_recovery(&self.recovery, origin, source)
                .map_err(|error| disk::cause(&error))
        });
        (self.report)(match written {
            Ok(()) => News::Recovered { revision: draft.revision },
            Err(why) => News::Failed(Problem::about(
                &self.recovery,
                format!("Not even a recovery copy could be saved: {why}."),
            )),
        });
        self.unsaved = Some(draft);
    }
}
