//! A run of `bench call` as JSON, and the comparison with an earlier one.

use std::collections::HashMap;
use std::path::Path;

use formats::{Error, Labels, Result};
use harness::Place;
use harness::sweep::{Axis, Sweep, Timings};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const FILE_LIMIT: usize = 64 << 20;
/// Means that differ by less are the same mean, read back from text.
const ROUNDING: f64 = 1e-12;

/// The options that must agree for two runs to be comparable.
#[derive(Debug, Serialize, Deserialize)]
pub struct Workload {
    /// The first release did not save it.
    pub model: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<String>,
    pub set: Vec<String>,
    pub random: Option<u64>,
    pub seed: Option<u64>,
    pub stolen: bool,
}

/// What `--json` prints and `--save` writes.
#[derive(Serialize)]
pub struct Saved<'a> {
    version: u32,
    routine: &'a str,
    address: u16,
    workload: &'a Workload,
    #[serde(flatten)]
    timings: &'a Timings,
}

impl<'a> Saved<'a> {
    pub fn new(
        routine: &'a str,
        address: u16,
        workload: &'a Workload,
        timings: &'a Timings,
    ) -> Self {
        Self {
            version: VERSION,
            routine,
            address,
            workload,
            timings,
        }
    }
}

/// The part of a saved run that a comparison needs.
#[derive(Deserialize)]
pub struct Baseline {
    version: u32,
    routine: String,
    /// The first release did not save it.
    address: Option<u16>,
    pub workload: Workload,
    min: u64,
    mean: f64,
    max: u64,
}

/// Reads a saved run, which must be of the same routine, model and inputs, however they are spelled.
pub fn read(path: &Path, workload: &Workload, sweep: &Sweep, labels: &Labels) -> Result<Baseline> {
    let refuse = |cause: String| Error::new(cause).in_file(path);
    let baseline: Baseline = serde_json::from_str(&formats::read_text(path, FILE_LIMIT)?)
        .map_err(|error| refuse(format!("not a run saved by `bench call`: {error}")))?;
    if baseline.version != VERSION {
        Err(refuse(format!(
            "this release reads saved runs of version {VERSION}, not {}",
            baseline.version
        )))
    } else if labels.resolve(&baseline.routine).ok().or(baseline.address) != Some(sweep.routine) {
        // A label comes before the saved address, since code moves between builds.
        Err(refuse(format!(
            "saved from another routine: `{}`",
            baseline.routine
        )))
    } else if let Some(model) = &baseline.workload.model
        && workload.model.as_ref() != Some(model)
    {
        Err(refuse(format!("saved on another model: {model}")))
    } else if !baseline.workload.has_inputs_of(workload, sweep, labels) {
        Err(refuse(format!(
            "saved with other inputs: {}",
            baseline.workload.options()
        )))
    } else {
        Ok(baseline)
    }
}

/// Each place with its values in rising order.
fn meaning(axes: &[Axis]) -> HashMap<Place, Vec<u16>> {
    let sorted = |axis: &Axis| {
        let mut values = axis.values.to_vec();
        values.sort_unstable();
        (axis.place, values)
    };
    axes.iter().map(sorted).collect()
}

impl Workload {
    fn has_inputs_of(&self, other: &Self, sweep: &Sweep, labels: &Labels) -> bool {
        (self.random, self.seed, self.stolen) == (other.random, other.seed, other.stolen)
            && super::axes(&self.args, &self.set, labels)
                .is_ok_and(|axes| meaning(&axes) == meaning(&sweep.axes))
    }

    fn options(&self) -> String {
        let args = self.args.iter().map(|text| format!("--arg {text}"));
        let set = self.set.iter().map(|text| format!("--set {text}"));
        let mut options: Vec<_> = args.chain(set).collect();
        options.extend(
            self.random
                .zip(self.seed)
                .map(|(calls, seed)| format!("--random {calls} --seed {seed}")),
        );
        options.extend(self.stolen.then(|| "--stolen".to_owned()));
        if options.is_empty() {
            "none".to_owned()
        } else {
            options.join(" ")
        }
    }
}

impl Baseline {
    /// Each old figure, and the change since.
    pub fn compare(&self, now: &Timings) -> String {
        let change = |old: f64, new: f64| {
            format!(
                "{:+.1}%",
                (100.0 * (new / old - 1.0) * 10.0).round() / 10.0 + 0.0
            )
        };
        format!(
            "baseline: min {} ({})  mean {:.2} ({})  max {} ({})",
            self.min,
            change(self.min as f64, now.min as f64),
            self.mean,
            change(self.mean, now.mean),
            self.max,
            change(self.max as f64, now.max as f64),
        )
    }

    /// How `now` is slower by more than `tolerance` percent, if it is.
    pub fn regression(&self, now: &Timings, tolerance: f64) -> Option<String> {
        let allowed = 1.0 + tolerance / 100.0 + ROUNDING;
        (now.mean > self.mean * allowed || now.max as f64 > self.max as f64 * allowed).then(|| {
            format!(
                "is slower than the baseline: mean {:.2} was {:.2}, max {} was {}",
                now.mean, self.mean, now.max, self.max
            )
        })
    }
}
