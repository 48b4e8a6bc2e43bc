//! The profile's source lines as a tracefile for lcov and genhtml.

use super::Profile;
use std::fmt::Write;

impl Profile {
    /// How often each line ran. Source files that were not found are left out, since
    /// genhtml could not show them.
    pub fn lcov(&self) -> String {
        let mut text = String::new();
        for lines in self.source.chunk_by(|one, next| one.file == next.file) {
            let Some(path) = lines[0].path.as_deref().and_then(|path| path.to_str()) else {
                continue;
            };
            let _ = writeln!(text, "TN:\nSF:{}", formats::printable(path));
            for line in lines {
                let _ = writeln!(text, "DA:{},{}", line.line, line.count);
            }
            let hit = lines.iter().filter(|line| line.count > 0).count();
            let _ = writeln!(text, "LF:{}\nLH:{hit}\nend_of_record", lines.len());
        }
        text
    }
}
