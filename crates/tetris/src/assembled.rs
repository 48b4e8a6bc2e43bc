//! The game as it was assembled, before any option is patched in.

use formats::Prg;
use roms::{Image, Overlap};

/// A PRG of the game with its symbols.
#[derive(Clone, Debug)]
pub(crate) struct Assembled {
    pub image: &'static Image,
    pub prg: Prg,
}

impl Assembled {
    /// `None` for a variant that only races.
    pub fn with(overlap: Overlap) -> Option<Self> {
        let image = roms::game(overlap)?;
        let prg = Prg::parse(image.bytes).expect("the game is a PRG");
        Some(Self { image, prg })
    }

    /// Panics if the game's source has no such label or constant.
    pub fn symbol(&self, name: &str) -> u16 {
        let value = self.image.symbol(name);
        value.unwrap_or_else(|| panic!("the game has no `{name}`"))
    }

    /// The program from an address on.
    pub fn bytes_from(&mut self, address: u16) -> &mut [u8] {
        &mut self.prg.bytes[usize::from(address - self.prg.load_address)..]
    }
}

impl Default for Assembled {
    fn default() -> Self {
        Self::with(Overlap::default()).expect("the default variant is playable")
    }
}
