//! What can be carried.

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
