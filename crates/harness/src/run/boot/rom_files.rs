//! Finding and reading a folder of ROMs.

use super::builtin::builtin_roms;
use c64::Roms;
use formats::{Error, Result, io_error, read_bytes};
use std::fs;
use std::path::{Path, PathBuf};

/// Reads the ROMs that [`RomFiles::in_dir`] finds.
pub fn roms_from_dir(dir: impl AsRef<Path>) -> Result<Roms> {
    let files = RomFiles::in_dir(dir)?;
    let (kernal, basic) = (read_chip(&files.kernal)?, read_chip(&files.basic)?);
    Ok(Roms::new(kernal, basic, read_chip(&files.chargen)?))
}

/// The name that asks for the built-in ROMs where a folder could stand.
pub const BUILTIN_ROMS: &str = "builtin";

/// The ROMs in a folder or, with none or [`BUILTIN_ROMS`], the built-in ones.
pub fn roms_or_builtin(dir: Option<&Path>) -> Result<Roms> {
    folder(dir).map_or_else(|| Ok(builtin_roms()), roms_from_dir)
}

fn folder(name: Option<&Path>) -> Option<&Path> {
    name.filter(|name| name.as_os_str() != BUILTIN_ROMS)
}

/// The files of a C64's three ROMs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RomFiles {
    /// The 8 KiB at $E000.
    pub kernal: PathBuf,
    /// The 8 KiB at $A000.
    pub basic: PathBuf,
    /// The 4 KiB of characters.
    pub chargen: PathBuf,
}

impl RomFiles {
    /// Finds the ROMs in a folder, or in its `C64` folder, as VICE or Open ROMs name them.
    ///
    /// Of several versions it takes the plain name (`kernal`, `kernal.rom`, `kernal.bin`), then
    /// the usual C64's part number, then Open ROMs' generic build.
    pub fn in_dir(dir: impl AsRef<Path>) -> Result<Self> {
        let nested = dir.as_ref().join("C64");
        let dir = if nested.is_dir() {
            &nested
        } else {
            dir.as_ref()
        };
        let files: Vec<PathBuf> = fs::read_dir(dir)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
            .map_err(|error| io_error("read", dir, &error))?;
        let find = |chip, part| pick(&files, chip, part).map_err(|error| error.in_file(dir));
        Ok(Self {
            kernal: find("kernal", "901227-03")?,
            basic: find("basic", "901226-01")?,
            chargen: find("chargen", "901225-01")?,
        })
    }

    /// The files that [`roms_or_builtin`] reads.
    pub fn read_for(dir: Option<&Path>) -> Result<Vec<PathBuf>> {
        let files = folder(dir).map(Self::in_dir).transpose()?;
        Ok(files.into_iter().flat_map(Self::paths).collect())
    }

    /// All three.
    pub fn paths(self) -> [PathBuf; 3] {
        [self.kernal, self.basic, self.chargen]
    }
}

fn pick(files: &[PathBuf], chip: &str, part_number: &str) -> Result<PathBuf> {
    let mut versions: Vec<(String, &PathBuf)> = files
        .iter()
        .filter_map(|file| {
            let name = file.file_name()?.to_str()?.to_lowercase();
            let version = name.strip_prefix(chip)?.trim_end_matches(".bin");
            let version = version
                .trim_end_matches(".rom")
                .trim_start_matches(['-', '_', '.']);
            Some((version.to_owned(), file))
        })
        .collect();
    versions.sort();
    let preferred = ["", part_number, "generic", "openroms"]
        .iter()
        .find_map(|wanted| versions.iter().find(|(version, _)| version == wanted));
    match (preferred, &versions[..]) {
        (Some((_, file)), _) | (None, [(_, file)]) => Ok(file.to_path_buf()),
        (None, []) => Err(Error::new(format!(
            "no ROM here has a name that starts with `{chip}`"
        ))),
        (None, _) => Err(Error::new(format!(
            "several files could be the {chip} ROM: name the right one `{chip}`"
        ))),
    }
}

fn read_chip<const SIZE: usize>(path: &Path) -> Result<[u8; SIZE]> {
    read_bytes(path, SIZE)?
        .try_into()
        .map_err(|bytes: Vec<u8>| {
            Error::new(format!(
                "this ROM should be {SIZE} bytes, not {}",
                bytes.len()
            ))
            .in_file(path)
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kernal_among(names: &[&str]) -> Result<PathBuf> {
        pick(
            &names.iter().map(PathBuf::from).collect::<Vec<_>>(),
            "kernal",
            "901227-03",
        )
    }

    #[test]
    fn the_usual_kernal_is_picked_from_each_layout() {
        for (names, wanted) in [
            (
                &["kernal-901227-01.bin", "kernal-901227-03.bin"][..],
                "kernal-901227-03.bin",
            ),
            (
                &["basic", "KERNAL.ROM", "kernal-901227-03.bin"],
                "KERNAL.ROM",
            ),
            (
                &["kernal_mega65.rom", "kernal_generic.rom"],
                "kernal_generic.rom",
            ),
            (&["kernal.901227-02.bin"], "kernal.901227-02.bin"),
        ] {
            assert_eq!(kernal_among(names).unwrap(), Path::new(wanted));
        }
    }

    #[test]
    fn no_kernal_or_an_unclear_choice_is_an_error() {
        assert!(kernal_among(&["basic"]).is_err());
        assert!(kernal_among(&["kernal-a", "kernal-b"]).is_err());
    }
}
