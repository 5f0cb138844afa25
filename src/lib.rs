mod campaign;
mod cli;
mod desk;
mod dice;
mod play;
mod rules;
mod sheet;
mod store;
mod units;
pub fn run() -> std::process::ExitCode {
    use clap::Parser;
    cli::run(cli::Arguments::parse().command.unwrap())
}
