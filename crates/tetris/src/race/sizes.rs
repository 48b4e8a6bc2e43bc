//! What the playable variants' queries cost with custom bricks of each size.

use serde::Serialize;

use super::entrant::Entrant;
use super::shape::Shape;
use super::standing::Standing;
use super::workload::Workload;

const QUERIES: usize = 2000;
const SEED: u64 = 10;

/// One entrant's results on random bricks.
#[derive(Clone, Debug, Serialize)]
pub struct SizeStandings {
    /// The entrant's.
    pub name: String,
    /// From 4 to 10.
    pub sizes: Vec<AtSize>,
}

/// The results on bricks of one size.
#[derive(Clone, Debug, Serialize)]
pub struct AtSize {
    /// The longest side of the bricks' boxes.
    pub size: u8,
    /// How the entrant did.
    #[serde(flatten)]
    pub standing: Standing,
}

/// Races those entrants that play large bricks, at every size from 4 up.
pub fn race_by_size(entrants: &[Entrant]) -> Vec<SizeStandings> {
    let sizes = Shape::WORD_SIDE as u8..=Shape::LARGEST_SIDE as u8;
    let workloads = sizes.map(|size| (size, Workload::random_bricks(QUERIES, SEED, size)));
    let workloads: Vec<_> = workloads.collect();
    let race = |entrant: &Entrant| {
        let sizes = workloads.iter().map(|(size, workload)| AtSize {
            size: *size,
            standing: Standing::race(entrant, workload),
        });
        SizeStandings {
            name: entrant.name.clone(),
            sizes: sizes.collect(),
        }
    };
    let able = entrants.iter().filter(|one| one.plays_large_bricks());
    able.map(race).collect()
}
