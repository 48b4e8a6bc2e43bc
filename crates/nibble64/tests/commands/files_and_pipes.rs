//! What every command owes its inputs and its readers.

use crate::folder::Folder;

#[test]
fn no_command_overwrites_a_rom_that_it_reads() {
    let folder = Folder::new();
    for (chip, size) in [("kernal", 8192), ("basic", 8192), ("chargen", 4096)] {
        folder.write(chip, vec![0; size]);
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
        // It would take years to finish.
        "run p.prg --headless --frames 1000000000000 --trace",
    ] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = folder.command(arguments).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {output:?}"
        );
    }
}

#[test]
fn an_output_whose_name_was_forgotten_does_not_take_the_next_file() {
    let folder = Folder::new();
    let spec = "program = 'p.prg'\n[[test]]\nname = 't'\ncall = 0xc006\nexpect.x = 0";
    for name in ["a.toml", "b.toml", "mine.S"] {
        folder.write(name, spec);
    }
    for (command, victim) in [
        ("profile --html p.prg --headless --frames 1", "p.prg"),
        ("test --junit a.toml b.toml", "a.toml"),
        ("export game.prg --labels mine.S", "mine.S"),
    ] {
        let before = folder.bytes(victim);
        assert!(folder.run(2, command).contains("will not be overwritten"));
        assert_eq!(folder.bytes(victim), before);
    }
    folder.run(0, "export p.prg");
}

#[test]
fn an_output_replaces_its_own_kind_and_no_other_whatever_the_names() {
    let folder = Folder::new();
    folder.write(
        "t.toml",
        "program = 'p.prg'\n[[test]]\nname = 't'\ncall = 0xc006\nexpect.x = 0",
    );
    let run = "run p.prg --headless --frames 1";
    let profile = "profile p.prg --headless --frames 1";
    let commands = [
        format!("{run} --record"),
        format!("{run} --screenshot"),
        format!("{run} --gif"),
        format!("{run} --wav"),
        format!("{run} --dump-ram"),
        format!("{profile} --html"),
        format!("{profile} --folded"),
        "bench call p.prg 0xc006 --save".into(),
        "test t.toml --junit".into(),
        "bricks small --output".into(),
        "export game.prg --labels".into(),
    ];
    let mut files = vec![
        folder.bytes("p.prg"),
        folder.bytes("p.sym"),
        b"set seed 1\n".into(),
    ];
    let others = files.len();
    for command in &commands {
        folder.write("out", "");
        folder.run(0, &format!("{command} out"));
        folder.run(0, &format!("{command} out"));
        files.push(folder.bytes("out"));
    }
    for (command, own) in commands.iter().zip(others..) {
        for (file, _) in files.iter().zip(0..).filter(|&(_, index)| index != own) {
            folder.write("out", file);
            assert!(
                folder
                    .run(2, &format!("{command} out"))
                    .contains("will not be overwritten")
            );
            assert!(folder.bytes("out") == *file, "{command}");
        }
    }
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    let folder = Folder::new();
    for option in [
        "--screenshot a.jpg",
        "--wav a.MP3",
        "--gif a.png",
        "--record a.json",
    ] {
        let printed = folder.run(2, &format!("run p.prg --headless --frames 1 {option}"));
        assert!(printed.contains("promises another format"), "{printed}");
    }
}

#[test]
fn what_cannot_be_written_is_refused_before_the_run() {
    let folder = Folder::new();
    folder.write("kept.txt", "");
    folder.protect("kept.txt");
    let mut looping = formats::D64::blank(b"DISK", *b"64").as_bytes().to_vec();
    // The directory's first block, which is track 18's second, links to itself.
    looping[358 * 256..][..2].copy_from_slice(&[18, 1]);
    folder.write("looping.d64", looping);
    for (option, cause) in [
        ("--record kept.txt", "permission denied"),
        ("--disk typo/new.d64", "no such file or folder"),
        ("--disk looping.d64", "a chain of sectors loops"),
    ] {
        let command = format!("play --headless --frames 1 --print-screen {option}");
        let printed = folder.run(2, &command);
        assert!(
            printed.contains(cause) && printed.lines().count() == 1,
            "{printed}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_to_standard_output_adds_to_the_shell_s_file() {
    let folder = Folder::new();
    folder.write("log.txt", "earlier\n");
    let log = std::fs::File::options()
        .append(true)
        .open(folder.path("log.txt"));
    let mut command = folder.command("profile p.prg --headless --frames 1 --folded /dev/stdout");
    assert!(command.stdout(log.unwrap()).status().unwrap().success());
    let log = folder.read("log.txt");
    assert!(
        log.starts_with("earlier\n") && log.contains("routine") && log.contains("$c000;$c006 ")
    );
}
