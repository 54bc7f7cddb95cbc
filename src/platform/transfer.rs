//! How files and links leave the game and come into it.

use std::io;
use std::path::PathBuf;

#[cfg(target_family = "wasm")]
use super::browser;

/// The address of the browser game. A desktop build knows it if `DOWNHAUL_ADDRESS` was set when it was built.
pub fn address() -> Option<String> {
    cfg_select! {
        target_family = "wasm" => { Some(browser::address()) }
        _ => { option_env!("DOWNHAUL_ADDRESS").map(String::from) }
    }
}

/// Asks for a file to open. In a browser there is none yet: it arrives later, as if it were dropped.
pub fn pick() -> Option<PathBuf> {
    cfg_select! {
        target_family = "wasm" => {
            browser::files::pick();
            None
        }
        feature = "desktop" => { rfd::FileDialog::new().pick_file() }
        _ => { None }
    }
}

/// Gives the player a file, as a download or where they choose. Returns false if they cancel.
pub fn export(name: &str, bytes: &[u8]) -> io::Result<bool> {
    cfg_select! {
        target_family = "wasm" => {
            browser::files::download(name, bytes);
            Ok(true)
        }
        feature = "desktop" => {
            let Some(path) = rfd::FileDialog::new().set_file_name(name).save_file() else { return Ok(false) };
            super::storage::replace(&path, bytes).map(|()| true)
        }
        _ => { Err(io::ErrorKind::Unsupported.into()) }
    }
}
