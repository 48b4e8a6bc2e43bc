//! The commands' exit statuses and files, which scripts rely on.

mod answers;
mod disks;
mod files_and_pipes;
mod finding_bugs;
mod folder;
mod measuring;
mod playing;
mod recordings;
mod starting;
mod version_1;
mod version_2;
