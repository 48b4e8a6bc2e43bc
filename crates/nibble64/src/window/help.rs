//! The keys, as text for `--help`.

use frontend::keys::{Bindings, Layout, control_lines, hotkey_lines};

use crate::user_files;

/// The end of a command's `--help`: its default keys, then `examples`.
pub fn help(layout: Layout, examples: &str) -> String {
    let bindings = Bindings::default();
    let indent = |lines: Vec<String>| {
        lines
            .iter()
            .map(|line| format!("  {line}\n"))
            .collect::<String>()
    };
    let file =
        user_files::keys().map(|file| format!("Keys can be changed in {}\n\n", file.display()));
    format!(
        "Keys:\n{}\nHotkeys, with the left Ctrl:\n{}\n{}{examples}",
        indent(control_lines(&bindings, layout)),
        indent(hotkey_lines(&bindings, layout)),
        file.unwrap_or_default(),
    )
}
