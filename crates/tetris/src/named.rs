//! Enums that users spell on the command line and in recordings.

/// The text is not one of an enum's names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{given}` is not one of: {}", known.join(", "))]
pub struct UnknownName {
    pub(crate) given: String,
    pub(crate) known: Vec<&'static str>,
}

/// Declares an enum with `ALL`, `name`, `Display`, and a `FromStr` that ignores letter case. A
/// variant's number is the one that the assembly gives it.
macro_rules! named_enum {
    ($(#[$meta:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type {
            $($(#[$doc])* $variant,)*
        }

        impl $type {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// As users write it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let mut all = Self::ALL.iter().copied();
                all.find(|variant| variant.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
                    crate::UnknownName { given: text.into(), known: vec![$($name),*] }
                })
            }
        }
    };
}
pub(crate) use named_enum;
