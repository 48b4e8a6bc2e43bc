//! Workloads written as text: `board`, `query` and `lock` records, one a line.

use std::ops::RangeInclusive;
use std::path::Path;

use formats::{Error, Result};

use super::board::{Board, Placement};
use super::pieces;
use super::workload::{Event, Query, Workload};
use crate::Piece;

const FILE_LIMIT: usize = 64 << 20;
const VISIBLE_ROWS: usize = Board::HEIGHT - Board::HIDDEN_ROWS;
/// Well past a board's, so that a wrong number of rows can still be told.
const MOST_WORDS: usize = 100;

impl Workload {
    /// The corpus that the published figures were measured on.
    pub fn shipped() -> Self {
        Self::parse("the shipped corpus", include_str!("corpus.txt")).expect("a test reads it")
    }

    /// Reads a corpus file.
    pub fn read(path: &Path) -> Result<Self> {
        let text = formats::read_text(path, FILE_LIMIT)?;
        Self::parse(&path.display().to_string(), &text).map_err(|error| error.in_file(path))
    }

    /// Like [`read`](Self::read), from text.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let mut reader = Reader {
            events: vec![Event::Shapes(pieces::orientations())],
            board: None,
        };
        for (index, line) in text.lines().enumerate() {
            let record = line.split('#').next().unwrap_or_default();
            let words: Vec<&str> = record.split_whitespace().take(MOST_WORDS + 1).collect();
            if words.len() > MOST_WORDS {
                return Err(Error::new("too long for a record").at_line(index + 1));
            }
            if let [kind, fields @ ..] = &words[..] {
                reader
                    .record(kind, fields)
                    .map_err(|error| error.at_line(index + 1))?;
            }
        }
        let workload = Self {
            name: name.to_owned(),
            events: reader.events,
        };
        match workload.queries() {
            0 => Err(Error::new("no `query` records")),
            _ => Ok(workload),
        }
    }
}

struct Reader {
    events: Vec<Event>,
    /// As the records so far have left it.
    board: Option<Board>,
}

impl Reader {
    fn record(&mut self, kind: &str, fields: &[&str]) -> Result<()> {
        match (kind.to_ascii_lowercase().as_str(), fields, &mut self.board) {
            ("board", rows, current) => {
                let board = parse_board(rows)?;
                // A board that follows from the last lock is left to the entrant's own upkeep.
                if current.as_ref() != Some(&board) {
                    self.events.push(Event::Board(Box::new(board.clone())));
                    *current = Some(board);
                }
            }
            ("query" | "lock", _, None) => {
                return Err(Error::new(format!("`{kind}` comes before any `board`")));
            }
            ("query", &[piece, turns, x, y, hit], _) => self.events.push(Event::Query(Query {
                placement: parse_placement([piece, turns, x, y])?,
                hit: parse_field("HIT", hit, 0..=1)? == 1,
            })),
            ("lock", &[piece, turns, x, y], Some(board)) => {
                let placement = parse_placement([piece, turns, x, y])?;
                if board.overlaps(placement) {
                    return Err(Error::new("the piece cannot lock there: it overlaps"));
                }
                board.lock(placement);
                self.events.push(Event::Lock(placement));
            }
            ("query", ..) => return Err(Error::new("expected `query PIECE TURNS X Y HIT`")),
            ("lock", ..) => return Err(Error::new("expected `lock PIECE TURNS X Y`")),
            _ => {
                return Err(Error::new(format!(
                    "unknown record `{kind}`: expected `board`, `query` or `lock`"
                )));
            }
        }
        Ok(())
    }
}

fn parse_board(rows: &[&str]) -> Result<Board> {
    if rows.len() != VISIBLE_ROWS {
        return Err(Error::new(format!(
            "a board has {VISIBLE_ROWS} rows, not {}",
            rows.len()
        )));
    }
    let mut board = Board::default();
    for (row, text) in board.rows[Board::HIDDEN_ROWS..].iter_mut().zip(rows) {
        let bits = u16::from_str_radix(text, 16)
            .ok()
            .filter(|bits| bits >> Board::WIDTH == 0);
        let bits =
            bits.ok_or_else(|| Error::new(format!("the row `{text}` is not hex from 000 to 3ff")))?;
        *row = std::array::from_fn(|column| bits >> (Board::WIDTH - 1 - column) & 1 == 1);
    }
    Ok(board)
}

fn parse_placement([piece, turns, x, y]: [&str; 4]) -> Result<Placement> {
    let piece: Piece = piece.parse().map_err(Error::new)?;
    let hidden = Board::HIDDEN_ROWS as i8;
    let visible_rows = Placement::ROWS.start() - hidden..=Placement::ROWS.end() - hidden;
    let spawn = pieces::spawn(4 * piece as u8 + parse_field("TURNS", turns, 0..=3)? as u8);
    Ok(Placement {
        column: parse_field("X", x, Placement::COLUMNS)?,
        row: parse_field("Y", y, visible_rows)? + hidden,
        ..spawn
    })
}

fn parse_field(name: &str, text: &str, range: RangeInclusive<i8>) -> Result<i8> {
    let value = text.parse().ok().filter(|value| range.contains(value));
    let (least, most) = range.into_inner();
    value.ok_or_else(|| {
        Error::new(format!(
            "{name} is `{text}`, not a number from {least} to {most}"
        ))
    })
}
