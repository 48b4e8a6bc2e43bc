//! Options that choose among the values of a library's type, which knows nothing of clap.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Parses the `name` of one of `all`.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).map(move |text| {
        let named = all
            .iter()
            .find(|&&each| name(each).eq_ignore_ascii_case(&text));
        *named.expect("clap has checked the name")
    })
}
