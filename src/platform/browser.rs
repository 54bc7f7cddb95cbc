//! What the page does for the game. `web/main.js` provides it, as the global `host`.

#![warn(dead_code, unused_imports)]

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    pub fn log(line: &str);
    #[wasm_bindgen(js_namespace = console)]
    pub fn warn(line: &str);
}

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    pub fn address() -> String;
    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub fn toggle_fullscreen();
    /// Covers the game with an apology.
    pub fn crash();
    /// Only a worker has this.
    #[wasm_bindgen(js_name = reportProgress)]
    pub fn report_progress(progress: f64);
}

pub mod storage {
    #[super::wasm_bindgen(js_namespace = ["host", "storage"])]
    extern "C" {
        pub fn read(path: &str) -> Option<Vec<u8>>;
        pub fn modified(path: &str) -> Option<f64>;
        pub fn paths() -> Vec<String>;
        pub fn write(path: &str, bytes: &[u8]);
        pub fn remove(path: &str);
        pub fn lock(name: &str) -> bool;
        pub fn unlock(name: &str);
    }
}

pub mod files {
    #[super::wasm_bindgen(js_namespace = ["host", "files"])]
    extern "C" {
        pub fn pick();
        pub fn download(name: &str, bytes: &[u8]);
    }
}

pub mod jobs {
    #[super::wasm_bindgen(js_namespace = ["host", "jobs"])]
    extern "C" {
        pub fn start(task: &str, request: &str) -> u32;
        pub fn progress(job: u32) -> f64;
        #[wasm_bindgen(js_name = isFinished)]
        pub fn is_finished(job: u32) -> bool;
        pub fn reply(job: u32) -> Option<String>;
        pub fn end(job: u32);
    }
}
