//! Reading and replacing files safely.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;

use super::problem::{Problem, Text};

/// A ten-year campaign is about a twentieth of this.
const MOST_MEGABYTES: u64 = 256;

/// Enough to tell that a file has changed, without reading it. `None` where there is no file.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp(Option<(Option<SystemTime>, u64, bool)>);

impl Stamp {
    pub fn of(path: &Path) -> Self {
        Self(
            fs::metadata(path)
                .ok()
                .map(|file| (file.modified().ok(), file.len(), file.permissions().readonly())),
        )
    }
}

/// Keeps other Watchfires from writing a file. The system lets it go when the process ends, however it ends.
pub struct Lock {
    _held: Option<File>,
}

impl Lock {
    /// Waits its turn. Where the file system has no locks, it holds nothing.
    ///
    /// The file itself is replaced at each save, so the lock is on its folder. Windows cannot lock a
    /// folder, and there one file stands for all of them.
    pub fn on(path: &Path) -> Self {
        let target = if cfg!(windows) {
            File::create(std::env::temp_dir().join("watchfire.lock"))
        } else {
            File::open(folder_of(&real_path(path)))
        };
        Self { _held: target.ok().filter(|target| target.lock().is_ok()) }
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Through any links, and from the root.
pub fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}

/// Nothing, where the folder cannot be read.
pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// Adds `.ron`, which the native dialogs leave off.
pub fn with_extension(path: PathBuf) -> PathBuf {
    if is_ron(&path) { path } else { path.with_added_extension("ron") }
}

pub fn read_text(path: &Path) -> Result<String, Problem> {
    decode(path, &read(path)?)
}

pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    read_up_to(path, MOST_MEGABYTES)
}

pub fn read_up_to(path: &Path, megabytes: u64) -> Result<Vec<u8>, Problem> {
    let unreadable =
        |error| Problem::about(path, format!("The file cannot be read: {}.", cause(&error)));
    let file = fs::metadata(path).map_err(unreadable)?;
    if !file.is_file() {
        return Err(Problem::about(path, "This is not a file."));
    }
    if file.len() > megabytes << 20 {
        return Err(Problem::about(path, format!("The file is past the limit of {megabytes} MB.")));
    }
    fs::read(path).map_err(unreadable)
}

/// UTF-8, or what a byte order mark says.
pub fn decode(path: &Path, bytes: &[u8]) -> Result<String, Problem> {
    let (source, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    match source.find(|letter| letter == '\0' || (is_malformed && letter == char::REPLACEMENT_CHARACTER)) {
        None => Ok(source.into_owned()),
        Some(at) => Err(Text { file: path, source: &source }
            .error(at, "The file is in another encoding than UTF-8, or is not text. Save it as UTF-8 in your editor.")),
    }
}

/// All at once or not at all, and through any link.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = real_path(path);
    if let Ok(existing) = fs::metadata(&path) {
        if existing.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // A new file under this name would part it from its other names.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::nlink(&existing) > 1 {
            let mut file = File::options().write(true).open(&path)?;
            file.write_all(bytes)?;
            file.set_len(bytes.len() as u64)?;
            return file.sync_all();
        }
    }
    let mut file = AtomicWriteFile::open(&path)?;
    file.write_all(bytes)?;
    file.commit()
}

pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "it or its folder is not there".into(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            "it or its folder is read-only or not yours".into()
        }
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full".into(),
        _ => error.to_string(),
    }
}

/// Writes a handout. It never takes the place of a campaign or a pack.
pub fn hand_out(path: &Path, text: &str) -> Result<(), Problem> {
    if is_ron(&real_path(path)) {
        return Err(Problem::about(
            path,
            "A handout is not written over a .ron file. Give it another name.",
        ));
    }
    replace(path, text.as_bytes()).map_err(|error| {
        Problem::about(path, format!("The file cannot be written: {}.", cause(&error)))
    })
}
