//! The directory as the BASIC program that `LOAD"$",8` gets.

use super::file_name::{kind_from_letter, split_at, split_prefix};
use super::status::Status;
use d64::{D64, Entry, NAME_LENGTH, PADDING};

const LOAD_ADDRESS: [u8; 2] = [0x01, 0x04];
/// BASIC rebuilds the links after loading, so they only need not to be zero.
const LINK: [u8; 2] = [1, 1];
const REVERSE_ON: u8 = 0x12;
/// Programs that parse the listing count on a 1541's line lengths.
const FILE_LINE_LENGTH: usize = 27;
const LAST_LINE_LENGTH: usize = 25;

/// Lists the files that `request` asks for: `$`, `$0`, `$:A*,B*` or `$:*=P`.
pub fn listing(disk: &D64, request: &[u8]) -> Result<Vec<u8>, Status> {
    let filter = match split_prefix(request)? {
        ([], [b'$'] | [b'$', b'0']) | (_, []) => b"*",
        ([], [b'$', b'1'..=b'9']) => return Err(Status::NoSuchDrive),
        ([], [b'$', filter @ ..]) | (_, filter) => filter,
    };
    let (patterns, letter) = split_at(filter, b'=').unwrap_or((filter, &[]));
    let kind = letter.first().copied().and_then(kind_from_letter);
    let wanted = |entry: &Entry| {
        kind.is_none_or(|kind| kind.is_like(entry.kind))
            && patterns
                .split(|&byte| byte == b',')
                .any(|pattern| entry.matches(pattern))
    };

    let mut program = LOAD_ADDRESS.to_vec();
    let mut add_line = |number: u16, text: &[u8]| {
        let text = text
            .iter()
            .map(|&byte| if byte == PADDING { b' ' } else { byte });
        program.extend(
            LINK.into_iter()
                .chain(number.to_le_bytes())
                .chain(text)
                .chain([0]),
        );
    };
    add_line(
        0,
        &[
            &[REVERSE_ON, b'"'],
            disk.padded_name(),
            b"\" ",
            disk.id_and_version(),
        ]
        .concat(),
    );
    for entry in disk.entries()?.into_iter().filter(wanted) {
        add_line(entry.blocks, &file_line(&entry));
    }
    add_line(
        disk.blocks_free(),
        format!("{:LAST_LINE_LENGTH$}", "BLOCKS FREE.").as_bytes(),
    );
    program.extend([0, 0]);
    Ok(program)
}

fn file_line(entry: &Entry) -> Vec<u8> {
    let indent = 4_usize.saturating_sub(entry.blocks.to_string().len());
    let mut line = [&b"   "[..indent], b"\"", &entry.name, b"\""].concat();
    line.resize(indent + NAME_LENGTH + 2, b' ');
    line.push(if entry.closed { b' ' } else { b'*' });
    line.extend(entry.kind.abbreviation().bytes());
    line.push(if entry.locked { b'<' } else { b' ' });
    line.resize(FILE_LINE_LENGTH, b' ');
    line
}
