//! The `fusehold` command.

fn main() -> std::process::ExitCode {
    fusehold::run()
}
