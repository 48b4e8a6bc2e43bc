//! What every command owes its inputs and its readers.

use crate::folder::Folder;

#[test]
fn no_command_overwrites_a_rom_that_it_reads() {
    let folder = Folder::new();
    for chip in ["kernal", "basic", "chargen"] {
        folder.write(chip, chip);
    }
    for command in [
        "run p.prg --roms . --headless --frames 1 --dump-ram basic",
        "profile --roms . --headless --frames 1 --html kernal",
        "bench call p.prg 0xc006 --roms . --save chargen",
    ] {
        assert!(folder.run(2, command).contains("is an input"), "{command}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_can_be_profiled_from_a_pipe() {
    use std::io::Write;

    let folder = Folder::new();
    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(&folder.bytes("p.prg")).unwrap();
    drop(writer);
    let mut command = folder.command("profile /dev/stdin --headless --frames 1");
    let output = command.stdin(reader).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_closed_pipe_changes_no_exit_status() {
    let folder = Folder::new();
    for arguments in [
        "--help",
        "completions bash",
        "bricks pentomino",
        "bench call p.prg 0xc006",
        "profile p.prg --headless --frames 1",
        "run p.prg --headless --frames 1 --trace --print-screen",
    ] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = folder.command(arguments).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {output:?}"
        );
    }
}
