//! Rebuilds the game when a file that is built into it changes.

fn main() {
    for folder in ["levels", "locales", "resources"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
