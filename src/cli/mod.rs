//! The shell's commands.

mod chances;
mod exchange;
mod json;
mod report;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::campaign::Campaign;
use crate::desk::{Desk, Script, line};
use crate::exchange::import::title_of;
use crate::play::{Ruling, Stop};
use crate::store::{self, CampaignFile, Home, Loaded, Lock, Problems};
use crate::units::words::listed;
use crate::units::{Name, no_such};

/// The referee's toolkit for Old-School Essentials and its house rules.
///
/// With no command, it opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    /// A campaign to open in the window
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<ShellCommand>,
}

#[derive(Subcommand)]
pub enum ShellCommand {
    /// Start a campaign. Never overwrites a file
    New {
        file: PathBuf,
        /// Packs and single rules, over "classic"; later ones win
        #[arg(long, value_delimiter = ',')]
        rules: Vec<String>,
        /// With a seed, the same actions roll the same dice
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Report a campaign's or a pack's problems
    Check { file: PathBuf },
    /// Print a campaign with its derived numbers
    Show {
        file: PathBuf,
        #[arg(long)]
        json: bool,
    },
    /// Run command lines, all or none, and save
    Do(Lines),
    /// List every rule, and with a file, which are in force
    Rules {
        file: Option<PathBuf>,
        #[arg(long)]
        json: bool,
    },
    /// Add the monsters, map, tables or characters that a file holds
    Import(exchange::Import),
    /// Write a handout
    Export(exchange::Export),
    /// Print the chance of each total of some dice
    Odds {
        #[arg(allow_hyphen_values = true)]
        dice: String,
        #[arg(long)]
        json: bool,
    },
    /// Play a fight out many times, and print the party's chances
    Forecast(chances::Prospect),
    /// Search everything in a campaign
    Find {
        file: PathBuf,
        #[arg(required = true)]
        words: Vec<String>,
    },
    /// List the lines that `do` and the window's command bar read
    Lines,
}

#[derive(Args)]
pub struct Lines {
    file: PathBuf,
    /// Each in quotes, such as "damage Bruiser 6"
    #[arg(required = true, value_name = "LINE")]
    lines: Vec<String>,
    /// One face for each die, in order. When they run out, the app rolls
    #[arg(long, value_delimiter = ',', value_parser = |face: &str| face.trim().parse::<u32>())]
    dice: Vec<u32>,
    /// The answers to any choices, in order. When they run out, the default is taken
    #[arg(long, value_delimiter = ',')]
    answer: Vec<String>,
    /// Set a rule's refusal aside
    #[arg(long)]
    overrule: bool,
    /// Report, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[arg(long)]
    json: bool,
}

/// What to print, or why the input was refused.
type Output = Result<String, Box<dyn std::error::Error>>;

pub fn run(command: ShellCommand) -> ExitCode {
    let output = match command {
        ShellCommand::New { file, rules, seed } => new(&file, &rules, seed),
        ShellCommand::Check { file } => check(&file),
        ShellCommand::Show { file, json } => show(&file, json),
        ShellCommand::Do(lines) => run_lines(lines),
        ShellCommand::Rules { file, json } => rules(file.as_deref(), json),
        ShellCommand::Import(order) => exchange::import(order),
        ShellCommand::Export(order) => exchange::export(order),
        ShellCommand::Odds { dice, json } => chances::odds(&dice, json),
        ShellCommand::Forecast(order) => chances::forecast(order),
        ShellCommand::Find { file, words } => find(&file, &words.join(" ")),
        ShellCommand::Lines => Ok(line::reference()),
    };
    // A reader that has gone, as `head` does, is no failure.
    match output {
        Ok(text) if text.is_empty() => ExitCode::SUCCESS,
        Ok(text) => {
            _ = writeln!(io::stdout(), "{}", text.trim_end());
            ExitCode::SUCCESS
        }
        Err(why) => {
            complain(&why);
            ExitCode::FAILURE
        }
    }
}

pub fn complain(what: &impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{what}");
}

fn warn(warnings: &Problems) {
    warnings.0.iter().for_each(complain);
}

fn load(file: &Path) -> Result<Loaded, Problems> {
    Loaded::from_file(file).inspect(|loaded| warn(&loaded.warnings))
}

fn new(file: &Path, rules: &[String], seed: Option<u64>) -> Output {
    let rules = rules.iter().map(|name| Name::from(name.trim())).filter(|name| !name.is_blank());
    let campaign = Campaign::new(title_of(file), rules.collect(), seed);
    let library = store::library_for(&campaign, file)?;
    if let Some(unknown) =
        campaign.rules.iter().find(|name| library.names().all(|known| known != *name))
    {
        return Err(no_such("pack or rule", unknown, library.names()).into());
    }
    let _lock = Lock::on(file);
    CampaignFile::create(file, &Loaded::new(&campaign, file)?).map_err(Problems::from)?;
    Ok(format!("Started {}.", file.display()))
}

fn check(file: &Path) -> Output {
    let warnings = store::check_file(file)?;
    warn(&warnings);
    Ok(format!("{} has no errors.", file.display()))
}

fn show(file: &Path, json: bool) -> Output {
    let game = load(file)?.game;
    Ok(if json { format!("{:#}", json::campaign(&game)) } else { report::campaign(&game) })
}

fn find(file: &Path, words: &str) -> Output {
    let hits = load(file)?.game.search(words, usize::MAX);
    Ok(hits.iter().map(|hit| format!("{} ({}): {}\n", hit.title, hit.kind, hit.text)).collect())
}

fn rules(file: Option<&Path>, json: bool) -> Output {
    let book = file.map(load).transpose()?.map(|loaded| loaded.game.rules);
    let library = book.as_ref().map_or_else(store::built_in, |book| Ok(book.library.clone()))?;
    Ok(if json {
        format!("{:#}", json::rules(&library, book.as_deref()))
    } else {
        report::rules(&library, book.as_deref())
    })
}

fn run_lines(Lines { file, lines, dice, answer, overrule, dry_run, json }: Lines) -> Output {
    // Held from the reading to the writing, so that two shells take turns.
    let _lock = Lock::on(&file);
    let (mut on_disk, loaded) = CampaignFile::open(&file)?;
    warn(&loaded.warnings);
    let mut desk = Desk::new(loaded.game);
    let mut script = Script { faces: dice.into(), answers: answer.into() };
    let ruling = if overrule { Ruling::Overruled } else { Ruling::ByTheRules };
    let mut told = Vec::new();
    for text in &lines {
        let ran = line::parse(text, desk.game())
            .map_err(Stop::Refused)
            .and_then(|command| desk.run(command, &mut script, ruling));
        told.extend(ran.map_err(|stop| report::refusal(text, &stop))?);
    }
    if !script.faces.is_empty() {
        return Err(format!(
            "Nothing was done, because these dice were left over: {}.",
            listed(&script.faces, "and")
        )
        .into());
    }
    if !script.answers.is_empty() {
        return Err(format!(
            "Nothing was done, because these answers were left over: {}.",
            listed(&script.answers, "and")
        )
        .into());
    }
    if !dry_run {
        save(&mut on_disk, &desk)?;
    }
    Ok(if json { format!("{:#}", json::journal(&told)) } else { report::journal(&told) })
}

fn save(on_disk: &mut CampaignFile, desk: &Desk) -> Result<(), Problems> {
    on_disk.save(desk.game(), &Home::of_user())?.remark().iter().for_each(complain);
    Ok(())
}
