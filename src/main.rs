//! Three Roads: arguments, then the window or a subcommand.

// The browser build has no command line, which leaves what only the subcommands call unused there.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]
// Otherwise Windows opens a console beside the game.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod art;
mod bots;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod json;
mod online;
mod platform;
mod rules;
mod save;
mod screens;
mod seats;
mod sound;
mod text;
mod ui;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    platform::Host::join_console();
    if let Some(launch) = cli::run() {
        platform::Host::explain_missing_display();
        app::open(launch);
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {
    let (parameters, addresses) = (platform::url_parameters(), platform::addresses());
    app::open(app::Launch { save_dir: None, parameters, addresses });
}
