use formats::{D64, FileKind};

use crate::{Page, Reply, Request};

fn playing() -> Page {
    let mut page = Page::default();
    page.answer(Request::Play { seed: 1 }, &[]).unwrap();
    page
}

fn open(page: &mut Page, name: &str, file: &[u8]) -> formats::Result<Reply> {
    page.answer(Request::Open { name: name.into() }, file)
}

fn keys(page: &mut Page) -> String {
    page.answer(Request::Keys, &[]).unwrap().text.unwrap()
}

#[test]
fn a_bad_file_is_named_and_leaves_the_game_running() {
    let mut page = playing();
    for (name, file, cause) in [
        ("a.png", &b"\x89PNG"[..], "not a program"),
        ("a.prg", b"", "empty"),
        ("a.prg", b"PSID\0\x02", "a SID tune"),
        ("a.D64", b"short", "D64"),
        ("a.txt", b"", "not a recording"),
        ("a.txt", b"\nDear diary", "a.txt:2"),
    ] {
        let error = open(&mut page, name, file).unwrap_err().to_string();
        assert!(error.starts_with(name) && error.contains(cause), "{error}");
        assert!(keys(&mut page).contains("hard drop"));
    }
}

#[test]
fn the_program_that_is_downloaded_can_be_dropped() {
    let mut page = playing();
    let program = page.answer(Request::Program, &[]).unwrap().bytes;
    open(&mut page, "GAME.PRG", &program).unwrap();
    assert!(keys(&mut page).contains("RUN/STOP"));
}

#[test]
fn a_disk_with_saves_replaces_ours_only_when_asked() {
    let mut disk = D64::blank(b"OTHER", *b"00");
    let name = &tetris::record::file_names()[0];
    disk.write_file(name.as_bytes(), FileKind::Program, b"saves")
        .unwrap();
    let mut page = playing();
    let opened = open(&mut page, "other.d64", disk.as_bytes()).unwrap();
    assert!(opened.is_saved_games && !opened.has_saved);
    let taken = page
        .answer(Request::Play { seed: 1 }, disk.as_bytes())
        .unwrap();
    assert!(taken.has_saved && taken.bytes == disk.as_bytes());
}
