//! The twelve places by name.

enum_with_ids! {
    /// The name of a place.
    Site {
        Home = "home",
        Street = "street",
        Market = "market",
        Shop = "shop",
        Church = "church",
        Arena = "arena",
        Mill = "mill",
        Bridge = "bridge",
        Tavern = "tavern",
        Gate = "gate",
        Garden = "garden",
        Castle = "castle",
    }
}
