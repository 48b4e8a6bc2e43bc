//! The commands that change a disk: scratch, rename, copy, new and validate.

use super::file_name::{check_new_name, shortened, split_at, split_prefix};
use super::status::Status;
use d64::{D64, Entry};

type Command = fn(&mut D64, &[u8]) -> Result<Status, Status>;

/// The command that starts with `letter`. It takes the text after the colon.
pub fn named(letter: u8) -> Option<Command> {
    Some(match letter {
        b'S' => scratch,
        b'R' => rename,
        b'C' => copy,
        b'N' => new,
        b'V' => validate,
        _ => return None,
    })
}

/// Whether a command has a 1541 run code from its RAM or the disk.
pub fn runs_code(command: &[u8]) -> bool {
    matches!(
        command,
        [b'M' | b'B', b'-', b'E', ..] | [b'U', b'3'..=b'8' | b'C'..=b'H', ..] | [b'&', ..]
    )
}

/// The first file that fits a pattern and `also`.
pub fn find(disk: &D64, pattern: &[u8], also: impl Fn(&Entry) -> bool) -> Result<Entry, Status> {
    let mut entries = disk.entries()?.into_iter();
    entries
        .find(|entry| entry.matches(pattern) && also(entry))
        .ok_or(Status::NotFound)
}

fn scratch(disk: &mut D64, patterns: &[u8]) -> Result<Status, Status> {
    let patterns = names(patterns)?;
    let mut files = disk.entries()?;
    files.retain(|file| !file.locked && patterns.iter().any(|pattern| file.matches(pattern)));
    files.iter().try_for_each(|file| disk.remove(file))?;
    Ok(Status::Scratched(files.len()))
}

fn rename(disk: &mut D64, text: &[u8]) -> Result<Status, Status> {
    let (name, sources) = new_name_and_sources(disk, text)?;
    disk.rename(&sources[0], name)?;
    Ok(Status::Ok)
}

fn copy(disk: &mut D64, text: &[u8]) -> Result<Status, Status> {
    let (name, sources) = new_name_and_sources(disk, text)?;
    let parts: Result<Vec<_>, _> = sources.iter().map(|source| disk.read(source)).collect();
    disk.write_file(name, sources[0].kind, &parts?.concat())?;
    Ok(Status::Ok)
}

fn new(disk: &mut D64, text: &[u8]) -> Result<Status, Status> {
    let (name, id) = split_at(text, b',').unwrap_or((text, &[]));
    if name.is_empty() {
        return Err(Status::NoName);
    }
    let id = if id.len() >= 2 {
        id
    } else {
        disk.id_and_version()
    };
    disk.format(name, [id[0], id[1]]);
    Ok(Status::Ok)
}

fn validate(disk: &mut D64, _: &[u8]) -> Result<Status, Status> {
    let mut unfinished = disk.entries()?.into_iter().filter(|file| !file.closed);
    unfinished.try_for_each(|file| disk.remove(&file))?;
    disk.validate()?;
    Ok(Status::Ok)
}

/// Splits `A,0:B` into its names, of which there is at least one.
fn names(list: &[u8]) -> Result<Vec<&[u8]>, Status> {
    let name = |text| match shortened(split_prefix(text)?.1) {
        [] => Err(Status::NoName),
        name => Ok(name),
    };
    list.split(|&byte| byte == b',').map(name).collect()
}

/// Checks `NEW=OLD,...`.
fn new_name_and_sources<'a>(disk: &D64, text: &'a [u8]) -> Result<(&'a [u8], Vec<Entry>), Status> {
    let (name, sources) = split_at(text, b'=').ok_or(Status::NoName)?;
    let name = shortened(name);
    check_new_name(name)?;
    if disk.find(name)?.is_some() {
        return Err(Status::Exists);
    }
    let sources = names(sources)?
        .into_iter()
        .map(|source| find(disk, source, |_| true));
    Ok((name, sources.collect::<Result<_, _>>()?))
}
