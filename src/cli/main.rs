//! The entry point that `cargo install --features cli` builds.

fn main() -> std::process::ExitCode {
    torch_and_arrow::command()
}
