//! A record with one named field for each variant of an enum.

/// Declares the record, indexed by the enum. Named fields keep content and saves readable.
macro_rules! per_variant {
    ($record:ident by $key:ident { $($field:ident: $variant:ident),+ }) => {
        #[derive(Debug, Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $record<T> {
            $(pub $field: T),+
        }

        impl<T> std::ops::Index<$key> for $record<T> {
            type Output = T;

            fn index(&self, key: $key) -> &T {
                match key {
                    $($key::$variant => &self.$field),+
                }
            }
        }

        impl<T> std::ops::IndexMut<$key> for $record<T> {
            fn index_mut(&mut self, key: $key) -> &mut T {
                match key {
                    $($key::$variant => &mut self.$field),+
                }
            }
        }
    };
}

pub(crate) use per_variant;
