//! `bench call`, `test`, `profile` and `run --trace`.

use serde_json::Value;

use crate::folder::Folder;

#[test]
fn bench_call_fails_only_when_the_routine_is_too_slow() {
    let folder = Folder::new();
    let bench = |status, rest: &str| {
        folder.run(
            status,
            &format!("bench call p.prg --labels p.sym --set x=1..6 {rest}"),
        )
    };
    let json: Value = serde_json::from_str(&bench(0, "delay --json --save old.json")).unwrap();
    let figures = ["calls", "min", "mean", "max"].map(|key| json[key].as_f64().unwrap());
    assert_eq!(figures, [6.0, 16.0, 28.5, 41.0]);

    bench(0, "delay --max-cycles 41 --baseline old.json");
    bench(1, "delay --max-cycles 40");
    folder.write("p.sym", "start = $c000\ndelay = $c00a");
    bench(1, "delay --baseline old.json");
    bench(0, "delay --baseline old.json --tolerance 20");
    assert!(bench(1, "start").contains("with x=1, `start` did not return"));
    assert!(bench(2, "delay --set a=1 --baseline old.json").contains("saved with other inputs"));
    bench(2, "delay --save p.prg");
}

#[test]
fn a_baseline_is_compared_by_what_it_means() {
    let folder = Folder::new();
    let bench =
        |status, rest: &str| folder.run(status, &format!("bench call p.prg --labels p.sym {rest}"));
    for how in ["--stolen", "--random 50"] {
        bench(
            0,
            &format!("delay --set x=0..255 --set c=0,1 {how} --save old.json"),
        );
        let same = format!("--set CARRY=1,0 --set X=0..0xff {how} --baseline old.json");
        assert_eq!(
            bench(0, &format!("0xc006 {same}"))
                .matches("(+0.0%)")
                .count(),
            3
        );
        assert!(bench(2, &format!("slower {same}")).contains("another routine: `delay`"));
        assert!(bench(2, &format!("delay {same} --ntsc")).contains("another model: pal"));
        assert!(bench(2, &format!("delay {same} --set y=0")).contains("other inputs"));
    }
}

#[test]
fn a_count_that_includes_the_built_in_rom_must_be_asked_for() {
    let folder = Folder::new();
    // lda #$41; jmp CHROUT
    folder.write("print.prg", [0x00, 0xc0, 0xa9, 0x41, 0x4c, 0xd2, 0xff]);
    assert!(
        folder
            .run(2, "bench call print.prg 0xc000")
            .contains("CHROUT ($ffd2)")
    );
    folder.run(
        0,
        "bench call print.prg 0xc000 --roms builtin --save old.json",
    );

    for (status, top, test) in [
        (1, "", "call = 0xc000\nexpect.max_cycles = 9999"),
        (1, "", "expect.max_cycles = 9999"),
        (0, "", "call = 0xc000\nexpect.screen = 'A'"),
        (
            0,
            "roms = 'builtin'",
            "call = 0xc000\nexpect.max_cycles = 9999",
        ),
    ] {
        folder.write(
            "s.toml",
            format!("program = 'print.prg'\n{top}\n[[test]]\nname = 't'\n{test}"),
        );
        assert_eq!(
            folder.run(status, "test s.toml").contains("CHROUT ($ffd2)"),
            status == 1
        );
    }
    let table = folder.run(0, "profile print.prg --headless --frames 1");
    assert!(
        table.contains("$c000 *") && table.contains("* Includes the built-in ROM"),
        "{table}"
    );
}

#[test]
fn control_characters_in_names_are_never_printed() {
    let folder = Folder::new();
    folder.write("more.sym", "al c00a .unused\x07\nal c008 .x\x1b[2J");
    folder.write("p.sym", "al c000 .start\x1b]0\nal c006 .delay\u{9b}1m");
    folder.write(
        "s.toml",
        "program = 'p.prg'\n[[test]]\nname = \"a\\u001b[2J\\r\"\ncall = 0xc006\nexpect.x = 1",
    );
    let options = "p.prg --labels p.sym --labels more.sym --headless --limit-cycles 99";
    let printed = [
        folder.run(0, &format!("profile {options} --folded out.txt")),
        folder.run(0, &format!("run {options} --trace")),
        folder.run(1, "test s.toml"),
        folder.read("out.txt"),
    ];
    assert!(printed[0].contains(r"unused\u{7}"));
    for text in printed {
        assert!(
            text.contains(r"\u{") && !text.replace('\n', "").contains(char::is_control),
            "{text}"
        );
    }
}

#[test]
fn a_failed_test_is_in_the_exit_status_and_the_junit_file() {
    let folder = Folder::new();
    let test = |name, x| format!("[[test]]\nname = '{name}'\ncall = 0xc006\nexpect.x = {x}\n");
    folder.write(
        "s.toml",
        format!("program = 'p.prg'\n{}{}", test("good", 0), test("<b>&", 1)),
    );
    folder.run(0, "test s.toml --filter good");
    folder.run(2, "test s.toml --filter none");
    assert!(
        folder
            .run(1, "test s.toml --junit out.xml")
            .contains("1 passed; 1 failed")
    );
    let xml = folder.read("out.xml");
    assert!(
        xml.contains(r#"tests="2" failures="1""#) && xml.contains(r#"name="&lt;b&gt;&amp;""#),
        "{xml}"
    );
}

#[test]
fn the_game_s_profile_has_a_frame_for_each_tick() {
    let folder = Folder::new();
    let printed = folder.run(
        0,
        "profile --mode marathon --seed 1 --headless --until frame_done:21 --json",
    );
    let json: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(json["budget"]["frames"].as_array().unwrap().len(), 20);
    let parts = json["parts"].as_object().unwrap().values();
    assert_eq!(
        parts.map(Value::as_u64).sum::<Option<u64>>(),
        json["cycles"].as_u64()
    );
    folder.run(2, "profile p.prg --headless --frames 1 --html p.prg");
}

#[test]
fn a_trace_has_labels_and_stops_before_the_until() {
    let printed = Folder::new().run(
        0,
        "run p.prg --labels p.sym --headless --until delay:2 --trace",
    );
    let lines: Vec<_> = printed.lines().skip(1).collect();
    let expected = ["jsr delay", "dex", "bne delay"];
    assert!(
        lines.len() == 3
            && lines
                .iter()
                .zip(expected)
                .all(|(line, text)| line.contains(text)),
        "{printed}"
    );
}

#[test]
fn a_routine_under_a_rom_is_timed_only_once_it_is_banked_in() {
    let folder = Folder::new();
    for (address, port) in [(0xa000_u16, "0x36"), (0xd800, "0x34"), (0xe500, "0x35")] {
        // nop; rts
        folder.write("under.prg", [address.to_le_bytes(), [0xea, 0x60]].concat());
        let bench = format!("bench call under.prg {address}");
        assert!(
            folder
                .run(2, &bench)
                .contains(&format!("address 1 to {port}"))
        );
        assert!(
            folder
                .run(0, &format!("{bench} --set 1={port}"))
                .contains("max 14")
        );
        let refusal = folder.run(2, &format!("{bench} --set 1={port},0x37"));
        assert!(refusal.contains("with 1=55") && refusal.contains("banked in"));
        assert!(
            folder
                .run(1, &format!("{bench} --setup {address}"))
                .contains("banked in")
        );

        let spec = format!(
            "program = 'under.prg'\n[[test]]\nname = 't'\ncall = {address}\nexpect.max_cycles = 100\n"
        );
        folder.write("s.toml", &spec);
        assert!(folder.run(1, "test s.toml").contains("banked in"));
        folder.write("s.toml", format!("{spec}set.memory.1 = {port}"));
        folder.run(0, "test s.toml");
    }
}

#[test]
fn a_failed_call_says_if_it_was_outside_the_program() {
    let printed = Folder::new().run(1, "bench call p.prg 0x2000");
    assert!(
        printed.contains("outside the program, which loads at $c000-$c00d"),
        "{printed}"
    );
}
