//! A campaign in a scratch folder, played through the real binary.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Table {
    pub folder: TempDir,
}

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// The text of a campaign, from what goes inside its `rules` and `characters`, and any other fields.
pub fn campaign(rules: &str, characters: &str, rest: &str) -> String {
    format!(
        "Campaign(\n    format: 1,\n    seed: 1,\n    rules: [{rules}],\n    characters: [\n        {characters}\n    ],\n    {rest}\n)\n"
    )
}

pub fn quoted(names: &str) -> String {
    let names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
    names.map(|name| format!("{name:?}")).collect::<Vec<_>>().join(", ")
}

impl Table {
    pub fn of(text: impl AsRef<[u8]>) -> Self {
        let table = Self { folder: TempDir::new().unwrap() };
        fs::write(table.file(), text).unwrap();
        table
    }

    pub fn new(rules: &str, characters: &str) -> Self {
        Self::of(campaign(rules, characters, ""))
    }

    /// One character, called Al, under some rules with commas between them.
    pub fn solo(rules: &str, class: &str, fields: &str) -> Self {
        Self::new(&quoted(rules), &format!(r#"(name: "Al", class: "{class}", {fields})"#))
    }

    /// Nobody yet.
    pub fn empty(rules: &str) -> Self {
        Self::new(&quoted(rules), "")
    }

    /// Some of Al's values, by keys with spaces between them. A `~` is a space within a key.
    #[track_caller]
    pub fn al(&self, keys: &str) -> String {
        let al = self.who("Al");
        let value =
            |key: &str| al.pointer(&format!("/{}", key.replace('~', " "))).unwrap().to_string();
        keys.split(' ').map(value).collect::<Vec<_>>().join(" ").replace('"', "")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn file(&self) -> PathBuf {
        self.path("game.ron")
    }

    pub fn text(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_watchfire"));
        command.args(arguments).current_dir(&self.folder).env("WATCHFIRE_HOME", self.path("home"));
        command
    }

    pub fn shell(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code(), out, err }
    }

    /// Lines and flags are separated by "; ".
    fn attempt(&self, lines: &str) -> Ran {
        self.shell(&["do", "game.ron"].into_iter().chain(lines.split("; ")).collect::<Vec<_>>())
    }

    /// Gives the journal's new entries.
    #[track_caller]
    pub fn play(&self, lines: &str) -> String {
        let ran = self.attempt(lines);
        assert_eq!(ran.code, Some(0), "{lines}: {}", ran.err);
        ran.out
    }

    /// As `play`, with these faces, all of which must be used.
    #[track_caller]
    pub fn roll(&self, lines: &str, dice: &str) -> String {
        self.play(&format!("{lines}; --dice={dice}"))
    }

    /// Holds that the lines are refused for this reason, and that nothing is written.
    #[track_caller]
    pub fn refuses(&self, lines: &str, reason: &str) {
        let before = fs::read(self.file()).unwrap();
        let ran = self.attempt(lines);
        assert_eq!(ran.code, Some(1), "{lines}: {}{}", ran.out, ran.err);
        assert!(ran.err.contains(reason), "{lines}: {}", ran.err);
        assert_eq!(fs::read(self.file()).unwrap(), before);
    }

    #[track_caller]
    pub fn show(&self) -> Value {
        let ran = self.shell(&["show", "game.ron", "--json"]);
        assert_eq!(ran.code, Some(0), "{}", ran.err);
        serde_json::from_str(&ran.out).unwrap()
    }

    #[track_caller]
    pub fn who(&self, name: &str) -> Value {
        let shown = self.show();
        let foes = shown["party"]["fight"]["foes"].as_array().into_iter().flatten();
        shown["characters"]
            .as_array()
            .unwrap()
            .iter()
            .chain(foes)
            .find(|one| one["name"] == name)
            .unwrap()
            .clone()
    }

    /// "-3 dying", with any conditions after it: "1 up, harrowed".
    #[track_caller]
    pub fn health(&self, name: &str) -> String {
        let who = self.who(name);
        let conditions = who["conditions"].as_array().unwrap().iter().map(|borne| {
            match borne["level"].as_u64() {
                Some(1) => format!(", {}", borne["name"].as_str().unwrap()),
                _ => format!(", {} {}", borne["name"].as_str().unwrap(), borne["level"]),
            }
        });
        format!(
            "{} {}{}",
            who["hp"],
            who["status"].as_str().unwrap(),
            conditions.collect::<String>()
        )
    }
}

#[track_caller]
pub fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "\"{part}\" is not in:\n{text}");
}
