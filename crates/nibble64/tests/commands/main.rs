//! The commands' exit statuses and files, which scripts rely on.

mod files_and_pipes;
mod folder;
mod measuring;
mod playing;
mod version_1;
