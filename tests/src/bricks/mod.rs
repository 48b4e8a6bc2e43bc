//! Custom bricks: their turns, games with them, the editor and its files.

mod editor;
mod large;
mod playing;
mod saving;
mod turns;
