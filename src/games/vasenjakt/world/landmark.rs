//! Which points of interest deserve a stop.

use serde::{Deserialize, Serialize};

use super::mvt::Feature;

/// What a stop stands at. The earlier in this list, the likelier to be a gym.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Landmark {
    Castle,
    Sight,
    Monument,
    Worship,
    TownHall,
    Museum,
    Theatre,
    Library,
    Park,
    Viewpoint,
    Fountain,
    Artwork,
    Playground,
    Garden,
    PicnicSite,
    /// Where paths meet, far from any other stop.
    Junction,
}

impl Landmark {
    pub(super) fn of(poi: &Feature) -> Option<Landmark> {
        let is_hidden = poi.number("indoor") == Some(1.0) || poi.number("level").is_some_and(|level| level < 0.0);
        let subclass = poi.text("subclass");
        let landmark = match if subclass.is_empty() { poi.text("class") } else { subclass } {
            _ if poi.text("class") == "place_of_worship" => Landmark::Worship,
            "castle" | "ruins" => Landmark::Castle,
            "attraction" | "zoo" => Landmark::Sight,
            "monument" | "memorial" => Landmark::Monument,
            "townhall" => Landmark::TownHall,
            "museum" => Landmark::Museum,
            "theatre" | "arts_centre" => Landmark::Theatre,
            "library" => Landmark::Library,
            "park" => Landmark::Park,
            "viewpoint" => Landmark::Viewpoint,
            "fountain" => Landmark::Fountain,
            "artwork" => Landmark::Artwork,
            "playground" => Landmark::Playground,
            // A garden without a name is usually somebody's own.
            "garden" if poi.name().is_some() => Landmark::Garden,
            "picnic_site" => Landmark::PicnicSite,
            _ => return None,
        };
        (!is_hidden).then_some(landmark)
    }
}
