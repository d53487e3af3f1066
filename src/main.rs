//! The entry point that Trunk builds.

fn main() {
    torch_and_arrow::start();
}
