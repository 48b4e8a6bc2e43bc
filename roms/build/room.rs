//! Says how much room the game has left.

use std::env;

use asm198x::AssemblyResult;

/// The build that people play.
const REPORTED: &str = "GAME_TUNED";

/// Prints the free bytes of each area of `link.cfg`. Cargo shows nothing but a build script's
/// warnings, so a player's release build is spared the line.
pub fn report(name: &str, program: &AssemblyResult) {
    if name != REPORTED || env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        return;
    }
    let areas = program.areas.iter().filter(|area| area.name != "ADDRESS");
    let free: Vec<_> = areas
        .map(|area| format!("{} {}", area.name, area.free))
        .collect();
    let (size, free) = (program.bytes.len(), free.join(", "));
    println!("cargo::warning=the game's PRG has {size} bytes; free: {free}");
}
