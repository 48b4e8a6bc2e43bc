//! The two text formats: ours, with a brick a line, and htetris's, with one brick a file.

use std::fmt;
use std::str::FromStr;

use formats::{Error, Result};

use super::{Brick, BrickSet};

const HTETRIS_MARK: &str = "*.brk*";
/// A set with no `version` line is of version 1.
const VERSION: u32 = 1;

/// A line that holds something, without its comment.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    number: usize,
}

impl Line<'_> {
    fn parse<T: FromStr<Err = Error>>(self) -> Result<T> {
        let value = self.text.parse::<T>();
        value.map_err(|error| error.at_line(self.number))
    }
}

/// Either format. htetris's is known by its first line.
impl FromStr for BrickSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lines = text.lines().zip(1..).map(|(line, number)| Line {
            text: line.split('#').next().unwrap_or_default().trim(),
            number,
        });
        let mut lines = lines.filter(|line| !line.text.is_empty()).peekable();
        if let Some(mark) = lines.next_if(|line| line.text.eq_ignore_ascii_case(HTETRIS_MARK)) {
            return Self::new(vec![parse_htetris(mark, lines)?]);
        }
        let is_version = |line: &Line| line.text.to_ascii_lowercase().starts_with("version");
        if let Some(line) = lines.next_if(is_version) {
            check_version(line)?;
        }

        let lines: Vec<Line> = lines.collect();
        let bricks = lines.iter().map(|line| line.parse());
        Self::new(bricks.collect::<Result<_>>()?).map_err(|error| match lines.get(Self::LIMIT) {
            Some(line) => error.at_line(line.number),
            None => error,
        })
    }
}

fn check_version(line: Line) -> Result<()> {
    if line.text["version".len()..].trim().parse() == Ok(VERSION) {
        return Ok(());
    }
    let given = line.text;
    let cause = format!("`{given}` is not known: this release reads version {VERSION}");
    Err(Error::new(cause).at_line(line.number))
}

/// The lines after the matrix hold htetris's own rotations and images, which the game does not use.
fn parse_htetris<'a>(mark: Line, mut lines: impl Iterator<Item = Line<'a>>) -> Result<Brick> {
    let missing = |what: &str, after: Line| {
        Error::new(format!("the file ends before the brick's {what}")).at_line(after.number + 1)
    };
    let colour = lines.next().ok_or_else(|| missing("colour", mark))?;
    let matrix = lines.next().ok_or_else(|| missing("matrix", colour))?;
    let brick = Brick {
        colour: colour.parse()?,
        pattern: matrix.parse()?,
    };
    match lines.find(|line| line.text.eq_ignore_ascii_case(HTETRIS_MARK)) {
        Some(line) => Err(
            Error::new("a second brick starts here, but a .brk file holds one")
                .at_line(line.number),
        ),
        None => Ok(brick),
    }
}

/// A colour, then a matrix.
impl FromStr for Brick {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let matrix_start = text.find(|letter: char| letter.is_ascii_digit());
        let Some((colour, matrix)) = matrix_start
            .filter(|&at| at > 0)
            .map(|at| text.split_at(at))
        else {
            return Err(Error::new(format!(
                "`{text}` is not a brick: write a colour and a matrix, as in `red 2,3;010;111`"
            )));
        };
        Ok(Self {
            colour: colour.trim().parse()?,
            pattern: matrix.parse()?,
        })
    }
}

impl fmt::Display for Brick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.colour, self.pattern)
    }
}

/// Our format.
impl fmt::Display for BrickSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bricks = self.bricks().iter();
        bricks.try_for_each(|brick| writeln!(f, "{brick}"))
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::bricks::{Cell, Pattern};

    fn clean(text: &str) -> String {
        text.parse::<BrickSet>().unwrap().to_string()
    }

    #[test]
    fn spacing_case_comments_and_empty_edges_make_no_difference() {
        let typed = "# Mine\nVersion 1\n\n RED\t2, 3; 010; 111;  # a T\r\nLight Blue 3,6;000000;001010;000000";
        assert_eq!(clean(typed), "red 2,3;010;111\nlight-blue 1,3;101\n");
        assert_eq!(clean("purple 1,1;1"), "magenta 1,1;1\n");
    }

    #[test]
    fn an_htetris_file_gives_its_one_brick() {
        let file = "*.brk*\ncyan\n2,2;10;11\n2,2;01;11\n2,2;11;01\n2,2;11;10\n40,c1,#ff\n";
        assert_eq!(clean(file), "cyan 2,2;10;11\n");
    }

    #[test]
    fn a_set_of_any_size_comes_back_from_its_text_and_from_the_game_s_bytes() {
        let mut random = rand_pcg::Pcg64::seed_from_u64(10);
        for _ in 0..2000 {
            let (side, density) = (random.random_range(1..=Pattern::SIDE), random.random());
            let cells = Cell::of_square(side).filter(|_| random.random_bool(density));
            if let Some(pattern) = Pattern::from_cells(cells) {
                let set: BrickSet = format!("red {pattern}\nblue 1,1;1").parse().unwrap();
                assert_eq!(set.bricks()[0].pattern, pattern);
                assert_eq!(BrickSet::from_game_bytes(&set.to_game_bytes()), Some(set));
            }
        }
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        let seventeen = "red 1,1;1\n".repeat(17);
        for (text, message) in [
            ("# nothing", "there are no bricks"),
            (&seventeen, "line 17: 17 bricks, but a set holds up to 16"),
            ("\nmauve 1,1;1", "line 2: `mauve` is not a brick's colour"),
            ("1,1;1", "line 1: `1,1;1` is not a brick"),
            ("red 010;111", "line 1: `010;111` is not a matrix"),
            ("red 3,2;010;111", "line 1: the size 3,2 (rows, columns)"),
            ("red 2,3;010;11", "line 1: row 2 is 2 long"),
            ("red 1,2;1x", "line 1: 'x' is not a cell"),
            ("red 1,2;00", "line 1: the brick is empty"),
            ("version 2", "line 1: `version 2` is not known"),
            (
                "*.brk*\nred",
                "line 3: the file ends before the brick's matrix",
            ),
            ("*.brk*\nred\n1,1;1\n*.brk*", "line 4: a second brick"),
            (
                "*.brk*\nred\n1,11;10000000001",
                "line 3: the brick is 1x11 (rows x columns), but the limit is 10x10",
            ),
        ] {
            let error = text.parse::<BrickSet>().unwrap_err().to_string();
            assert!(error.starts_with(message), "{text:?} gave: {error}");
        }
    }
}
