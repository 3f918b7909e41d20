//! The slots for places.

enum_with_ids! {
    /// A place. In any kingdom it has the picture and the scenery of the classic place of this name.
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
