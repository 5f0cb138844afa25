//! Watchfire, the referee's toolkit for Old-School Essentials and its house rules.
//!
//! The library is the program, and [`run`] is all that it offers. Scripts use the shell's commands
//! and their JSON.

#[cfg(feature = "benchmark")]
#[doc(hidden)]
#[path = "../tests/bench/mod.rs"]
pub mod benchmark;
mod campaign;
mod cli;
mod desk;
mod dice;
mod exchange;
mod play;
mod rules;
mod sheet;
mod store;
mod ui;
mod units;

use std::process::ExitCode;

use clap::Parser;

/// Runs the command in this process's arguments, or with none, opens the window.
pub fn run() -> ExitCode {
    let arguments = cli::Arguments::parse();
    match arguments.command {
        Some(command) => cli::run(command),
        None => ui::run(arguments.file)
            .inspect_err(cli::complain)
            .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS),
    }
}
