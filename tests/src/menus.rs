//! Finding the way through the game's menus.

use c64::Key;

use crate::console::Console;

impl Console {
    /// Goes from the title to the main menu.
    pub fn open_menu(&mut self) {
        self.wait_for("PRESS RETURN OR FIRE");
        self.tap([Key::Return]);
        self.wait_for("OPTIONS");
    }

    /// Moves down to the item with this label.
    #[track_caller]
    pub fn go_to(&mut self, label: &str) {
        let arrow = self.game.symbol("GLYPH_ARROW_RIGHT") as u8;
        let codes: Vec<u8> = label.bytes().map(|letter| letter & 0x3f).collect();
        let chosen = [&[arrow], &codes[..]].concat();
        for _ in 0..self.game.symbol("MAX_MENU_ROWS") {
            self.wait(3);
            let screen = &self.ram_from("SCREEN_RAM")[..1000];
            if screen.windows(chosen.len()).any(|cells| cells == chosen) {
                return;
            }
            self.tap([Key::CursorDown]);
        }
        panic!("no item {label:?} on\n{}", self.screen());
    }

    /// Chooses an item, and waits for a text on the screen that it leads to.
    #[track_caller]
    pub fn choose(&mut self, item: &str, text: &str) {
        self.go_to(item);
        self.tap([Key::Return]);
        self.wait_for(text);
    }
}
