//! `bench overlap`: races the overlap routines.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::value_parser;
use roms::Overlap;
use serde_json::json;
use tetris::race::{self, Entrant, PEERS, Standing, Workload};

use crate::outputs::{Kind, check_outputs};
use crate::progress::Progress;
use crate::report::{self, Status};

const MOST_RANDOM_QUERIES: i64 = 10_000_000;

/// Race the routines that check whether a piece overlaps the well
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Take the queries from this file instead of the shipped corpus
    #[arg(long, value_name = "FILE")]
    corpus: Option<PathBuf>,
    /// Make N queries from random play, with wall kicks
    #[arg(long, value_name = "N", conflicts_with = "corpus",
          value_parser = value_parser!(u32).range(1..=MOST_RANDOM_QUERIES))]
    random: Option<u32>,
    /// The seed for --random [default: a new one, which is printed]
    #[arg(long, value_name = "S", requires = "random", conflicts_with = "corpus")]
    seed: Option<u64>,
    /// Play random bricks that are up to SIZE cells long, from 4 to 10, instead of the seven
    #[arg(long, requires = "random", conflicts_with = "corpus",
          value_parser = value_parser!(u8).range(4..=10))]
    size: Option<u8>,
    /// Race only these: tuned, nibble, screen, windows, grid, cells
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    overlap: Vec<Overlap>,
    /// Also race the routine in this program
    #[arg(long, value_name = "PRG", requires = "labels")]
    entrant: Option<PathBuf>,
    /// The entrant's label file
    #[arg(long, value_name = "FILE", requires = "entrant")]
    labels: Option<PathBuf>,
    /// Print JSON instead of the table
    #[arg(long)]
    json: bool,
    /// Also write a chart
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// List the instructions of query N [default: the slowest] in tuned, or in the routines named
    #[arg(long, value_name = "N", conflicts_with_all = ["json", "svg"],
          value_parser = value_parser!(u64).range(1..))]
    explain: Option<Option<u64>>,
}

const EXAMPLES: &str = "\
Examples:
  nibble64 bench overlap
  nibble64 bench overlap --random 50000 --seed 1 --json
  nibble64 bench overlap --random 5000 --size 6
  nibble64 bench overlap --explain --overlap nibble
  nibble64 bench overlap --entrant mine.prg --labels mine.lbl --svg race.svg";

impl Args {
    /// Runs the race. Any wrong answer fails it.
    pub fn execute(self, out: &mut dyn Write) -> Result<Status> {
        let inputs = [&self.corpus, &self.entrant, &self.labels];
        check_outputs(Kind::Svg.at(&self.svg), inputs.into_iter().flatten())?;
        let entrants = self.entrants()?;
        let workload = Progress::Doing("preparing the queries").during(|_| self.workload())?;
        if let Some(Some(number)) = self.explain {
            let last = workload.queries() as u64;
            ensure!(
                number <= last,
                "there is no query {number}: the last is {last}"
            );
        }
        let progress = Progress::Counting {
            things: "answers",
            total: Some((workload.queries() * entrants.len()) as u64),
        };
        let standings =
            progress.during(|answers| Standing::race_all(&entrants, &workload, answers));
        let is_shipped_corpus = self.corpus.is_none() && self.random.is_none();
        let peers = if is_shipped_corpus { &PEERS[..] } else { &[] };
        let sizes = match is_shipped_corpus && self.explain.is_none() {
            true => race::race_by_size(&entrants),
            false => Vec::new(),
        };

        if let Some(number) = self.explain {
            for (entrant, standing) in entrants.iter().zip(&standings) {
                match race::explain(entrant, &workload, number.unwrap_or(standing.slowest_query)) {
                    Ok(listing) => writeln!(out, "{listing}")?,
                    Err(_) => {
                        report::notice(format_args!("{} does not get that far", entrant.name))
                    }
                }
            }
        } else if self.json {
            let results = json!({
                "workload": workload.name,
                "queries": workload.queries(),
                "locks": workload.locks(),
                "variants": standings,
                "by_brick_size": sizes,
                "quoted_peers": peers,
            });
            writeln!(out, "{results:#}")?;
        } else {
            write!(
                out,
                "{}\n\n{}",
                workload.summary(),
                race::table(&standings, &sizes, peers)
            )?;
        }

        let mut status = Status::Done;
        let at_sizes = sizes.iter().flat_map(|variant| &variant.sizes);
        for Standing {
            name, first_wrong, ..
        } in (standings.iter()).chain(at_sizes.map(|size| &size.standing))
        {
            if let Some(mistake) = first_wrong {
                status = Status::Failed;
                if !self.json {
                    writeln!(out, "\n{name} is wrong at {mistake}")?;
                }
            }
        }
        if let Some(path) = &self.svg {
            formats::write_atomically(path, race::chart(&standings, &workload))?;
        }
        Ok(status)
    }

    fn workload(&self) -> Result<Workload> {
        Ok(match (&self.corpus, self.random) {
            (Some(path), _) => Workload::read(path)?,
            (None, Some(queries)) => {
                let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
                match self.size {
                    Some(size) => Workload::random_bricks(queries as usize, seed, size),
                    None => Workload::random(queries as usize, seed),
                }
            }
            (None, None) => Workload::shipped(),
        })
    }

    fn entrants(&self) -> Result<Vec<Entrant>> {
        let variants = match (&self.overlap[..], self.explain, &self.entrant) {
            ([], None, _) => &Overlap::ALL[..],
            ([], Some(_), None) => &[Overlap::Tuned],
            (named, ..) => named,
        };
        let chosen = Overlap::ALL
            .into_iter()
            .filter(|variant| variants.contains(variant));
        let mut entrants: Vec<_> = chosen.map(Entrant::built_in).collect();
        let is_able = |one: &Entrant| self.size <= Some(4) || one.plays_large_bricks();
        if self.overlap.is_empty() {
            entrants.retain(is_able);
        }
        if let (Some(prg), Some(labels)) = (&self.entrant, &self.labels) {
            entrants.push(Entrant::read(prg, labels)?);
        }
        if let Some(unable) = entrants.iter().find(|one| !is_able(one)) {
            bail!("{} takes no brick larger than 4x4", unable.name);
        }
        Ok(entrants)
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }

    #[test]
    fn a_broken_entrant_fails_the_race_and_is_shown_its_mistake() {
        let folder = tempfile::tempdir().unwrap();
        let [prg, labels] =
            ["lazy.prg", "lazy.lbl"].map(|name| folder.path().join(name).display().to_string());
        // lda #0; rts: everywhere is free.
        std::fs::write(&prg, [0x00, 0xc0, 0xa9, 0x00, 0x60]).unwrap();
        let interface = "overlaps = $c000\nprobe_column = $02\nshape_hi = $c100\n\
            shape_lo = $c140\nrows_hi = $c200\nrows_lo = $c280";
        std::fs::write(&labels, interface).unwrap();

        let words = [
            "",
            "--overlap",
            "tuned",
            "--entrant",
            &prg,
            "--labels",
            &labels,
        ];
        let mut out = Vec::new();
        let status = Command::parse_from(words).args.execute(&mut out).unwrap();
        let out = String::from_utf8(out).unwrap();
        assert_eq!(status, Status::Failed);
        assert!(
            out.contains("lazy.prg is wrong at query 21") && out.contains("=XXX="),
            "{out}"
        );
        assert!(!out.contains("tuned is wrong"));
    }
}
