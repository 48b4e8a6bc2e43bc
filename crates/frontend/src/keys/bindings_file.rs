//! The user's changes to the bindings: a TOML file of `[section]` and `action = "key"` or `["key", ...]`.

use formats::document::{Document, Value};
use formats::{Result, did_you_mean};

use super::bindings::{Bindings, Section};
use super::host::{Shortcut, plain_name};

const VERSION: i64 = 1;

impl Bindings {
    /// The defaults with the changes of a file. An action that it names loses its default keys, and
    /// a key that it names loses its default action.
    pub fn parse(text: &str) -> Result<Self> {
        let mut reader = Reader::default();
        for entry in Document::parse(text)?.root().entries()? {
            if !entry.is_named("version") {
                reader.read_section(entry)?;
            } else if entry.as_integer() != Some(VERSION) {
                return Err(entry.error(format!("this release reads only `version = {VERSION}`")));
            }
        }
        Ok(reader.bindings)
    }
}

#[derive(Default)]
struct Reader {
    bindings: Bindings,
    /// The bindings that the file has set so far, by index.
    changed: Vec<usize>,
}

impl Reader {
    fn read_section(&mut self, table: Value) -> Result<()> {
        let plain = plain_name(table.key);
        let section = Section::ALL
            .into_iter()
            .find(|&section| section_name(section) == plain);
        let Some(section) = section else {
            let known = Section::ALL.map(|section| format!("[{}]", section_name(section)));
            let (name, known) = (table.key, known.join(" "));
            return Err(table.error(format!("`{name}` is not one of the sections {known}")));
        };
        let mut actions = table.entries()?.into_iter();
        actions.try_for_each(|keys| self.read_action(section, keys))
    }

    fn read_action(&mut self, section: Section, keys: Value) -> Result<()> {
        let plain = plain_name(keys.key);
        let all = self.bindings.0.iter().enumerate();
        let in_section = all.filter(|(_, binding)| binding.section == section);
        let found = in_section
            .clone()
            .find(|(_, binding)| binding.action == plain);
        let Some((index, _)) = found else {
            let hint = did_you_mean(&plain, in_section.map(|(_, binding)| binding.action));
            let (section, action) = (section_name(section), keys.key);
            return Err(keys.error(format!("[{section}] has no action `{action}`{hint}")));
        };
        if self.changed.contains(&index) {
            return Err(keys.error(format!("`{plain}` is set twice")));
        }
        self.changed.push(index);
        self.bindings.0[index].keys.clear();
        let mut keys = keys.items().into_iter();
        keys.try_for_each(|key| self.bind(index, key))
    }

    fn bind(&mut self, index: usize, key: Value) -> Result<()> {
        let name = key.as_text();
        let name = name.ok_or_else(|| key.must_be("the name of a key, in quotes"))?;
        let shortcut: Shortcut = name.parse().map_err(|cause| key.error(cause))?;
        let section = self.bindings.0[index].section;
        if shortcut.ctrl && section != Section::Hotkeys {
            return Err(key.error("only a hotkey can take Ctrl"));
        }
        for (other_index, other) in self.bindings.0.iter_mut().enumerate() {
            if other.section.clashes_with(section) && other.keys.contains(&shortcut) {
                if self.changed.contains(&other_index) {
                    let (action, section) = (other.action, section_name(other.section));
                    let cause = format!("{shortcut} is already `{action}` in [{section}]");
                    return Err(key.error(cause));
                }
                other.keys.retain(|&key| key != shortcut);
            }
        }
        self.bindings.0[index].keys.push(shortcut);
        Ok(())
    }
}

fn section_name(section: Section) -> String {
    format!("{section:?}").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(bindings: &Bindings, section: Section, action: &str) -> Vec<String> {
        let mut actions = bindings.describe(section).into_iter();
        actions
            .find(|described| described.action == action)
            .unwrap()
            .keys
    }

    #[test]
    fn a_file_changes_only_what_it_names() {
        let bindings =
            Bindings::parse("version = 1\n[Player1]\nHold = ['A', 'Left_Shift']").unwrap();
        assert_eq!(
            keys(&bindings, Section::Player1, "hold"),
            ["A", "LeftShift"]
        );
        assert_eq!(keys(&bindings, Section::Player1, "left"), ["Left", "J"]);
        assert_eq!(keys(&bindings, Section::Player2, "left"), [""; 0]);
        assert_eq!(keys(&bindings, Section::C64, "leftshift"), ["LeftShift"]);
    }

    #[test]
    fn a_first_release_file_keeps_keys_that_have_since_got_a_default() {
        let text =
            "version = 1\n[player1]\nhold = 'v'\n[player2]\nleft = 'h'\n[hotkeys]\nmute = 'u'";
        let bindings = Bindings::parse(text).unwrap();
        assert_eq!(keys(&bindings, Section::Player1, "hold"), ["V"]);
        for action in ["flip", "undo", "hint"] {
            assert_eq!(keys(&bindings, Section::Player1, action), [""; 0]);
        }
    }

    #[test]
    fn two_actions_can_swap_keys() {
        let bindings = Bindings::parse("[player1]\ncw = 'z'\nccw = 'x'").unwrap();
        assert_eq!(keys(&bindings, Section::Player1, "cw"), ["Z"]);
        assert_eq!(keys(&bindings, Section::Player1, "ccw"), ["X"]);
    }

    #[test]
    fn a_fault_names_its_line() {
        for (text, line, cause) in [
            ("version = 2", 1, "only `version = 1`"),
            ("\n[player3]", 2, "not one of the sections"),
            ("left = 'a'", 1, "not one of the sections"),
            ("[player1]\n\nlfet = 'a'", 3, "did you mean `left`"),
            (
                "[player1]\nleft = [\n'a',\n'spcae']",
                4,
                "did you mean `space`",
            ),
            ("[player1]\nleft = 4", 2, "in quotes"),
            ("[player1]\nleft = a", 2, "quoted"),
            ("[player1]\nleft = 'a'\nLeft = 'b'", 3, "set twice"),
            ("[player1]\nleft = 'ctrl+a'", 2, "only a hotkey"),
            (
                "[player2]\nleft = 'j'\n[hotkeys]\nmute = 'j'",
                4,
                "already `left` in [player2]",
            ),
        ] {
            let error = Bindings::parse(text).err().expect(text);
            assert_eq!(error.line, Some(line), "{error}");
            assert!(error.cause.contains(cause), "{error}");
        }
    }
}
