fn main() -> std::process::ExitCode {
    watchfire::run()
}
