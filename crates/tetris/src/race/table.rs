//! The standings as aligned text.

use super::peers::Peer;
use super::sizes::SizeStandings;
use super::standing::{Spread, Standing};

const HEADINGS: [&str; 15] = [
    "variant", "min", "mean", "max", "hits", "misses", "upkeep", "total", "drop", "turn", "set-up",
    "stolen", "bytes", "RAM", "wrong",
];
const SIZE_HEADINGS: [&str; 8] = ["variant", "4x4", "5x5", "6x6", "7x7", "8x8", "9x9", "10x10"];
const PEER_HEADINGS: [&str; 5] = ["quoted, without upkeep", "min", "mean", "max", "bytes"];
const LEGEND: &str = "\
CPU cycles from the JSR through the RTS. hits, misses: the mean of each. upkeep: spent at locks,
clears and changes of shape, per query. total: mean plus upkeep. drop: a whole hard drop. turn: a
turn that tries every kick. set-up: spent on a new set of bricks. stolen: what the VIC-II adds to a
query on average.
";

/// The race's table with its legend, and then those of brick sizes and of peers if there are any.
pub fn table(standings: &[Standing], sizes: &[SizeStandings], peers: &[Peer]) -> String {
    let mut text = align(HEADINGS, standings.iter().map(row)) + "\n" + LEGEND;
    if !sizes.is_empty() {
        text += "\nWith random custom bricks up to each size: total (max).\n";
        text += &align(SIZE_HEADINGS, sizes.iter().map(size_row));
    }
    if !peers.is_empty() {
        text += "\n";
        text += &align(PEER_HEADINGS, peers.iter().map(peer_row));
    }
    text
}

fn row(standing: &Standing) -> [String; 15] {
    let mean = |spread: Spread| match spread.queries {
        0 => "-".to_owned(),
        _ => format!("{:.1}", spread.mean),
    };
    // An entrant that crashed at once has no figures, rather than unbeatable ones.
    let if_timed = |figure: String| {
        if standing.all.queries > 0 {
            figure
        } else {
            "-".to_owned()
        }
    };
    [
        standing.name.clone(),
        if_timed(standing.all.min.to_string()),
        mean(standing.all),
        if_timed(standing.all.max.to_string()),
        mean(standing.hits),
        mean(standing.misses),
        if_timed(format!("{:.1}", standing.upkeep_per_query)),
        if_timed(format!("{:.1}", standing.with_upkeep())),
        if_timed(format!("{:.0}", standing.feel.hard_drop)),
        if_timed(format!("{:.0}", standing.feel.blocked_turn)),
        standing.set_up.to_string(),
        mean(standing.stolen),
        standing.bytes.to_string(),
        standing.ram.map_or("-".to_owned(), |ram| ram.to_string()),
        standing.wrong.to_string(),
    ]
}

fn size_row(variant: &SizeStandings) -> [String; 8] {
    std::array::from_fn(|column| match column.checked_sub(1) {
        None => variant.name.clone(),
        Some(size) => {
            let standing = &variant.sizes[size].standing;
            format!("{:.0} ({})", standing.with_upkeep(), standing.all.max)
        }
    })
}

fn peer_row(peer: &Peer) -> [String; 5] {
    let Peer {
        name,
        min,
        mean,
        max,
        bytes,
        ..
    } = peer;
    [
        name.to_string(),
        min.to_string(),
        format!("{mean:.1}"),
        max.to_string(),
        bytes.to_string(),
    ]
}

/// The first column goes to the left, and the rest to the right.
fn align<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: Vec<_> = [headings.map(String::from)]
        .into_iter()
        .chain(rows)
        .collect();
    let lines = harness::text::columns(&rows, &[0]);
    lines.map(|line| line + "\n").collect()
}
