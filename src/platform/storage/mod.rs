//! Files and folders: on a disk, or kept by a browser.

#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
#[cfg_attr(target_family = "wasm", path = "page.rs")]
mod backend;

pub use backend::*;

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_stream(path: &std::path::Path) -> bool {
    path.as_os_str() == "-"
}
