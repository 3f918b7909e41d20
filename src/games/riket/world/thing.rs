//! What can be carried, and what it costs.

enum_with_ids! {
    /// Something that can be picked up or bought.
    Thing {
        Wallet = "wallet",
        /// Lands at the feet of a player who has nothing.
        Coin = "coin",
        Letter = "letter",
        /// Makes `go towards` go all the way.
        Boots = "boots",
        /// Shows how to beat whoever is looked at, from anywhere.
        Spyglass = "spyglass",
        /// Puts the wedding off, once.
        Hourglass = "hourglass",
        /// Removes one rival, once.
        Knife = "knife",
    }
}

impl Thing {
    /// What the shop asks, if it sells this.
    pub fn price(self) -> Option<u32> {
        match self {
            Thing::Boots => Some(4),
            Thing::Spyglass => Some(8),
            Thing::Hourglass => Some(10),
            Thing::Knife => Some(20),
            Thing::Wallet | Thing::Coin | Thing::Letter => None,
        }
    }
}
