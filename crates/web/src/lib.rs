//! The web page's WebAssembly. `page/` has the canvas, the speaker, the storage and the buttons,
//! and sends every decision here as a [`Request`].

#[cfg(target_family = "wasm")]
mod exports;
mod files;
mod input;
mod page;
mod protocol;
mod running;
#[cfg(test)]
mod tests;

pub use page::Page;
pub use protocol::{Reply, Request};
