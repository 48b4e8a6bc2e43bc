//! `--watch` and `--sanitize`, and the calls that failures show.

use crate::folder::Folder;

/// A program whose labels and source lines are in the files that ACME writes.
fn folder() -> Folder {
    let folder = Folder::new();
    #[rustfmt::skip]
    let lines: [(&[u8], &str); 7] = [
        (&[0x20, 0x04, 0xc0], "main    jsr fill"),
        (&[0x60],             "        rts"),
        (&[0x9d, 0x00, 0x04], "fill    sta buffer,x"),
        (&[0x60],             "        rts"),
        (&[0x20, 0x0b, 0xc0], "broken  jsr falls"),
        (&[0xe8],             "falls   inx"),
        (&[2, 2, 2, 2],       "table   !byte 2, 2, 2, 2"),
    ];
    let (mut prg, mut report) = (vec![0x00, 0xc0], "; ******** Source: b.a\n".to_owned());
    for ((bytes, text), number) in lines.into_iter().zip(1..) {
        let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        report += &format!("{number:6}  {:04x} {hex:19}{text}\n", 0xbffe + prg.len());
        prg.extend(bytes);
    }
    folder.write("b.prg", prg);
    folder.write("b.rep", report);
    folder.write("b.a", lines.map(|(_, text)| text).join("\r\n"));
    folder.write(
        "b.sym",
        "main = $c000\nfill = $c004\nbroken = $c008\nfalls = $c00b\nbuffer = $400\nlives = $428",
    );
    folder
}

const LABELS: &str = "--labels b.sym --labels b.rep";

#[track_caller]
fn assert_has(printed: &str, parts: &[&str]) {
    let words = Vec::from_iter(printed.split_whitespace()).join(" ");
    assert!(parts.iter().all(|part| words.contains(part)), "{printed}");
}

#[test]
fn bench_call_watches_and_sanitizes() {
    let bench = |status, rest| folder().run(status, &format!("bench call b.prg {LABELS} {rest}"));
    let printed = bench(0, "main --set x=0..40 --set a=7 --watch lives");
    assert_eq!(printed.matches("write to").count(), 1);
    assert_has(
        &printed,
        &[
            "write to lives ($0428): $20 -> $07",
            "b.a:3 fill sta buffer,x",
            "called from $c000 main b.a:1",
        ],
    );
    bench(0, "main --set x=0..40 --sanitize");
    assert_has(
        &bench(1, "broken --sanitize"),
        &["the source has no instruction here", "b.a:7", "b.a:5"],
    );
    assert_has(
        &bench(1, "broken"),
        &["jammed", "called from $c008 broken b.a:5"],
    );
    assert_has(
        &bench(2, "main --watch lives..buffer"),
        &["--watch lives..buffer: the range"],
    );
}

#[test]
fn a_spec_watches_and_sanitizes() {
    let test = |status, options: &str, test: &str| {
        let folder = folder();
        folder.write(
            "s.toml",
            format!("program = 'b.prg'\nlabels = ['b.sym', 'b.rep']\n[[test]]\nname = 't'\n{test}"),
        );
        folder.run(status, &format!("test s.toml{options}"))
    };
    test(
        0,
        "",
        "call = 'main'\nset.x = 39\nexpect.unwritten = 'lives..lives+9'",
    );
    let overrun = "call = 'main'\nset.x = 40\n";
    assert_has(
        &test(1, "", &format!("{overrun}expect.unwritten = 'lives'")),
        &["a forbidden write to lives", "b.a:3"],
    );
    assert_has(
        &test(
            1,
            "",
            &format!("{overrun}watch = 'lives'\nexpect.memory.lives = 32"),
        ),
        &["expected: $20", "b.a:3"],
    );
    test(0, "", &format!("{overrun}sanitize = true"));
    assert_has(
        &test(1, " --sanitize", "call = 'broken'\nexpect.x = 1"),
        &["a run into data", "b.a:7"],
    );
    assert_has(
        &test(1, "", "setup = 'broken'\nsanitize = true"),
        &["a run into data"],
    );
}
