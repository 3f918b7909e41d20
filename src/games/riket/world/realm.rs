//! The realm as every game begins.

use super::cast::{Character, Who};
use super::grid::World;
use super::site::Site;
use super::thing::Thing;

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
