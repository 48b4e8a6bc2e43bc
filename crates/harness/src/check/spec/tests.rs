use super::*;
use crate::fixture::*;
use std::fs;
use tempfile::TempDir;

/// `start` shows "A" and exits with 3; `store` copies A to `result`.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let start = [
        LDA_IMMEDIATE,
        1,
        STA,
        0x00,
        0x04,
        LDA_IMMEDIATE,
        3,
        STA,
        0xff,
        0xd7,
    ];
    let store = [STA, 0x00, 0x20, RTS];
    fs::write(
        folder.path().join("p.prg"),
        [&[0x00, 0xc0][..], &start, &store].concat(),
    )
    .unwrap();
    fs::write(
        folder.path().join("p.lbl"),
        "start = $c000\nstore = $c00a\nresult = $2000",
    )
    .unwrap();
    folder
}

/// Reads a spec whose one test has `body` from line 6, and runs it.
fn outcome(folder: &TempDir, body: &str) -> formats::Result<Result<(), Failure>> {
    let path = folder.path().join("spec.toml");
    let head = "program = 'p.prg'\nlabels = 'p.lbl'\nstart = 'start'\n[[test]]\nname = 't'";
    fs::write(&path, format!("{head}\n{body}")).unwrap();
    let spec = SpecReader::default().read(&path)?;
    Ok(spec.run(&spec.tests[0]))
}

#[test]
fn met_expectations_pass() {
    let folder = folder();
    for body in [
        "call = 'store'\nset = { a = -1, carry = true, words = { 'result+1' = 'store' } }\n\
         expect = { a = 0xff, c = true, cycles = 16, memory = { result = [255, '<store', '>store'] } }",
        "call = 0xc00a\nset = { a = 72, text = { '$2001' = 'I' } }\nexpect.text.result = 'HI'",
        "expect = { exit = 3, screen = 'A' }",
        "Call = 'STORE'\nSET.A = 7\nExpect = { Memory.Result = 7, Max_Cycles = 16 }",
        "until = 'start+5'\ncall = 'store'\nexpect = { memory = { result = 1 }, max_cycles = 16 }",
    ] {
        assert_eq!(outcome(&folder, body), Ok(Ok(())), "{body}");
    }
}

#[test]
fn a_failure_gives_every_expected_and_actual_value() {
    let body = "call = 'store'\nset = { a = 1, memory = { 'result+1' = 5 } }\n\
                expect = { a = 2, memory = { result = [1, 6] }, max_cycles = 9 }";
    assert_eq!(
        outcome(&folder(), body).unwrap().unwrap_err().0,
        "a\n  expected: $02 (2)\n    actual: $01 (1)\n\
         result, first at index 1\n  expected: $01 $06\n    actual: $01 $05\n\
         cycles\n  expected: at most 9\n    actual: 16"
    );
}

#[test]
fn a_screenshot_that_differs_is_saved_and_passes_once_adopted() {
    let folder = folder();
    let body = "expect.screenshot = 's.png'";
    assert!(outcome(&folder, body).unwrap().is_err());
    fs::rename(
        folder.path().join("s.actual.png"),
        folder.path().join("s.png"),
    )
    .unwrap();
    assert_eq!(outcome(&folder, body), Ok(Ok(())));
    let failure = outcome(&folder, &format!("{body}\nset.memory.0x0401 = 2"))
        .unwrap()
        .unwrap_err();
    assert!(failure.0.contains("pixels differ"), "{failure}");
}

#[test]
fn a_screenshot_passes_in_either_palette() {
    use crate::capture::{Palette, png};

    let folder = folder();
    let body = "expect.screenshot = 's.png'";
    assert!(outcome(&folder, body).unwrap().is_err());
    let actual = fs::read(folder.path().join("s.actual.png")).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(&actual))
        .read_info()
        .unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut rgb).unwrap();
    let mut frame = c64::Frame::new(c64::Model::Pal);
    for (colour, rgb) in frame.pixels.iter_mut().zip(rgb.as_chunks().0) {
        *colour = (0..16)
            .find(|&colour| Palette::Colodore.rgb(colour) == *rgb)
            .unwrap();
    }
    let in_pepto = png(&frame, Palette::Pepto);
    assert_ne!(in_pepto, actual);
    fs::write(folder.path().join("s.png"), in_pepto).unwrap();
    assert_eq!(outcome(&folder, body), Ok(Ok(())));
}

#[test]
fn a_mistake_in_a_spec_is_named_with_its_line() {
    let folder = folder();
    for (body, line, cause) in [
        (
            "cal = 'store'",
            6,
            "unknown key `cal`; did you mean `call`?",
        ),
        (
            "call = 'store'\nexpect.cary = true",
            7,
            "unknown key `cary`; did you mean `carry`?",
        ),
        (
            "expect.memory.reslut = 1",
            6,
            "unknown label `reslut`; did you mean `result`?",
        ),
        ("call = 'store'\nCall = 'start'", 7, "`Call` is set twice"),
        (
            "expect.a = 256",
            6,
            "`a` must be a whole number from -128 to 255",
        ),
        (
            "call = 'store'",
            4,
            "the test `t` asserts nothing: give it an `expect`",
        ),
        (
            "expect = { memory = {}, screen = [] }",
            4,
            "the test `t` asserts nothing: give it an `expect`",
        ),
        (
            "expect.a = 1\n[[test]]\nname = 't'",
            7,
            "an earlier test is also named `t`",
        ),
    ] {
        let error = outcome(&folder, body).unwrap_err();
        assert_eq!((error.line, error.cause.as_str()), (Some(line), cause));
    }
}

#[test]
fn tests_share_one_reading_of_an_input_file() {
    let folder = folder();
    fs::write(folder.path().join("keys.txt"), "0 tap a").unwrap();
    let test =
        |name| format!("[[test]]\nname = '{name}'\ninput_file = 'keys.txt'\nexpect.exit = 3\n");
    let path = folder.path().join("spec.toml");
    fs::write(
        &path,
        format!("program = 'p.prg'\n{}{}", test("a"), test("b")),
    )
    .unwrap();
    let spec = SpecReader::default().read(&path).unwrap();
    let [first, second] = [0, 1].map(|index| &spec.tests[index].run.as_ref().unwrap().script);
    assert!(Arc::ptr_eq(first, second) && first.events.len() == 2);
}
