//! The realm as every game begins.

use super::{Character, Who, World};

named! {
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

named! {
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

const GRID: [(Site, i32, i32); 12] = [
    (Site::Home, 0, 0),
    (Site::Street, 0, 1),
    (Site::Market, 1, 1),
    (Site::Shop, 2, 1),
    (Site::Church, 1, 2),
    (Site::Arena, 2, 0),
    (Site::Mill, 3, 0),
    (Site::Bridge, 3, 1),
    (Site::Tavern, 2, 2),
    (Site::Gate, 3, 2),
    (Site::Garden, 2, 3),
    (Site::Castle, 3, 3),
];

impl World {
    /// The twelve places, with everyone at their haunt.
    pub fn realm() -> World {
        let mut world = World::default();
        for (site, x, y) in GRID {
            let place = world.add_place(site, x, y).expect("each site has a square of its own");
            for who in Who::ALL.into_iter().filter(|who| who.profile().haunt == site) {
                place.add_character(Character::new(who));
            }
        }
        world.move_thing(Thing::Wallet, Some(Site::Home));
        world.move_thing(Thing::Letter, Some(Site::Garden));
        world
    }
}
