//! Results for people to look at: tables, pages and pictures.

pub mod capture;
pub mod markup;
pub mod text;
