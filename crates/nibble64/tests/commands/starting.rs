//! Starting from a disk, and choosing the ROMs.

use formats::{D64, FileKind};

use crate::folder::Folder;

#[test]
fn a_disk_that_starts_itself_is_recorded_and_replayed() {
    let folder = Folder::new();
    // Over the hook of CLALL, and at $032e: lda #42; sta $d7ff.
    let program = b"\x2c\x03\x2e\x03\xa9\x2a\x8d\xff\xd7";
    let mut disk = D64::blank(b"TEST", *b"64");
    disk.write_file(b"GO", FileKind::Program, program).unwrap();
    folder.write("t.d64", disk.as_bytes());
    let run = "run t.d64 --headless --debugcart --limit-cycles 100000";
    folder.run(42, &format!("{run} --record r.txt"));
    folder.run(42, &format!("{run} --input r.txt"));
}

#[test]
fn the_environment_names_the_roms_unless_something_else_does() {
    let folder = Folder::new();
    let spec = "program = \"p.prg\"\n[[test]]\nname = \"t\"\ncall = \"$c006\"\n";
    folder.write("s.toml", spec);
    folder.run(0, "run p.prg --headless --frames 2 --record r.txt");
    for (arguments, uses_it) in [
        ("run p.prg --headless --frames 1", true),
        ("profile p.prg --headless --frames 1", true),
        ("bench call p.prg $c006", true),
        ("test s.toml", true),
        ("run p.prg --headless --frames 1 --roms builtin", false),
        ("bench call p.prg $c006 --roms builtin", false),
        ("run p.prg --headless --input r.txt", false),
        ("play --headless --frames 1", false),
    ] {
        let mut command = folder.command(arguments);
        let output = command.env("NIBBLE64_ROMS", "nowhere").output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.success(), !uses_it, "{arguments}: {message}");
        assert_eq!(
            message.contains("NIBBLE64_ROMS: nowhere"),
            uses_it,
            "{message}"
        );
    }
}
