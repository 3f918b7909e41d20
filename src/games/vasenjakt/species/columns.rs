//! Turns the table of species into an enum and one function for each column, so that a binary holds only the columns
//! that it reads.

macro_rules! species {
    ($($species:ident {
        name: $name:tt, is: ($element:ident, $rarity:ident, $habitat:ident, $hours:ident), fights: $fights:tt,
        basic: $basic:tt, special: $special:tt, lore: $lore:tt,
        $(grows: $grows:tt, name: $grown_name:tt, special: $grown_special:tt, lore: $grown_lore:tt,)?
    })*) => {
        use serde::{Deserialize, Serialize};
        use strum::{EnumCount, IntoStaticStr, VariantArray};

        use super::facts::{Element, Facts, Hours, Rarity};
        use crate::common::lang::Phrase;
        use crate::games::vasenjakt::world::Habitat;

        /// A kind of being, in the order of the creature book.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, EnumCount, VariantArray, IntoStaticStr)]
        #[strum(serialize_all = "lowercase")]
        #[serde(rename_all = "lowercase")]
        pub enum Species {
            $($species,)*
        }

        impl Species {
            pub(super) fn facts(self) -> Facts {
                match self {
                    $(Species::$species => Facts(Element::$element, Rarity::$rarity, Habitat::$habitat, Hours::$hours),)*
                }
            }

            /// Vigour, force, and the steps from one basic attack to the next.
            pub(crate) fn build(self) -> (u32, u32, u32) {
                match self {
                    $(Species::$species => $fights,)*
                }
            }

            /// The catches of its kind and the kilometres together that its second form takes, if it has one.
            pub(crate) fn growth(self) -> Option<(u32, u32)> {
                match self {
                    $($(Species::$species => Some($grows),)?)*
                    _ => None,
                }
            }

            pub(crate) fn name(self, is_grown: bool) -> Phrase {
                match self {
                    $($(Species::$species if is_grown => Phrase $grown_name,)? Species::$species => Phrase $name,)*
                }
            }

            pub(crate) fn attacks(self, is_grown: bool) -> [Phrase; 2] {
                let basic = match self {
                    $(Species::$species => Phrase $basic,)*
                };
                let special = match self {
                    $($(Species::$species if is_grown => Phrase $grown_special,)? Species::$species => Phrase $special,)*
                };
                [basic, special]
            }

            pub(crate) fn lore(self, is_grown: bool) -> Phrase {
                match self {
                    $($(Species::$species if is_grown => Phrase $grown_lore,)? Species::$species => Phrase $lore,)*
                }
            }
        }
    };
}
pub(super) use species;
