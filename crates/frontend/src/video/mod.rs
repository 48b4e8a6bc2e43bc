//! From the machine's picture to a display's pixels.

pub mod cycles;
mod overlay;
mod picture;
mod scaler;

pub use overlay::Overlay;
pub use picture::Picture;
pub use scaler::{Scaler, Size, View};
