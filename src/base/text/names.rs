//! Enums whose variants have names on the wire.

/// Declares such an enum, with the list of its variants and `as_str`.
macro_rules! named_enum {
    ($(#[$meta:meta])* $vis:vis enum $type:ident { $($variant:ident = $name:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $type {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl $type {
            #[allow(dead_code, reason = "only tests need the list of some enums")]
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name as it stands on the wire.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

pub(crate) use named_enum;
