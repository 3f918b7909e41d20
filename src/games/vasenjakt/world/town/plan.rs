//! The plan of Väsenby, in metres east and north of the fountain. Ways curve through their points,
//! and meet where they share one.

pub type Course = &'static [(i16, i16)];

/// Lined with houses.
#[rustfmt::skip]
pub const STREETS: &[(&str, Course)] = &[
    ("Storgatan", &[(0, 24), (5, 90), (25, 180), (10, 290), (50, 400), (40, 520)]),
    ("Stationsgatan", &[(24, 0), (90, 10), (185, -5), (290, 20), (380, 10)]),
    ("Hamngatan", &[(0, -24), (15, -90), (60, -170), (110, -280), (120, -400), (160, -500)]),
    ("Brogatan", &[(-24, 0), (-70, -8), (-130, 5), (-195, -10), (-300, -40), (-410, -10), (-525, -20)]),
    ("Ringvägen", &[(25, 180), (130, 135), (185, -5), (150, -110), (60, -170), (-40, -130), (-110, -165), (-175, -110), (-195, -10), (-175, 95), (-80, 170), (25, 180)]),
    ("Bagargränd", &[(5, 90), (65, 70), (90, 10), (75, -55), (15, -90)]),
    ("Tomtegränd", &[(5, 90), (-45, 65), (-70, -8), (-50, -65), (15, -90)]),
    ("Äppelvägen", &[(10, 290), (130, 275), (240, 180), (290, 20), (270, -130), (200, -230), (110, -280)]),
    ("Kvarnvägen", &[(110, -280), (60, -335), (-50, -340), (-170, -270), (-270, -160), (-300, -40), (-290, 80), (-250, 190)]),
    ("Smedjegatan", &[(65, 70), (130, 135), (190, 150), (240, 180), (315, 235)]),
    ("Kanelgränd", &[(75, -55), (150, -110), (205, -105), (270, -130), (360, -165)]),
    ("Spelmansvägen", &[(-175, -110), (-215, -150), (-270, -160)]),
    ("Lingonvägen", &[(-110, -165), (-125, -220), (-170, -270)]),
];

#[rustfmt::skip]
pub const PATHS: &[(&str, Course)] = &[
    ("", &[(0, 24), (17, 17), (24, 0), (17, -17), (0, -24), (-17, -17), (-24, 0), (-17, 17), (0, 24)]),
    ("", &[(24, 0), (12, 0)]),
    ("", &[(-24, 0), (-12, 0)]),
    ("Strandpromenaden", &[(40, 520), (250, 470), (430, 330), (520, 130), (530, -100), (450, -320), (310, -440), (160, -500), (-60, -535), (-270, -460), (-430, -300), (-525, -20), (-490, 220), (-380, 400), (-180, 500), (40, 520)]),
    ("Näckrosstigen", &[(-250, 190), (-165, 225), (-140, 300), (-190, 375), (-290, 390), (-385, 340), (-395, 260), (-335, 205), (-250, 190)]),
    ("Lindallén", &[(-80, 170), (-70, 230), (-50, 290), (-80, 360), (-190, 375)]),
    ("", &[(10, 290), (-50, 290), (-95, 280), (-140, 300)]),
    ("Ekorrstigen", &[(50, 400), (150, 370), (230, 400), (250, 470)]),
    ("", &[(130, 275), (160, 320), (150, 370)]),
    ("Trollstigen", &[(-410, -10), (-375, -110), (-360, -230), (-290, -330), (-170, -400), (-50, -340)]),
    ("", &[(-270, -160), (-320, -180), (-360, -230), (-430, -300)]),
    ("Älvstigen", &[(-410, -10), (-400, 60), (-435, 150), (-395, 260)]),
    ("Fårstigen", &[(120, -400), (220, -370), (310, -440)]),
    ("", &[(200, -230), (235, -300), (220, -370)]),
    ("", &[(-170, -400), (-200, -440), (-270, -460)]),
    ("", &[(-290, 390), (-330, 410), (-380, 400)]),
];

/// Straight across the railway. They are drawn as paved areas, on which no stop or creature stands.
pub const CROSSINGS: &[[(i16, i16); 2]] =
    &[[(313, 233), (431, 331)], [(392, 10), (536, 10)], [(357, -164), (503, -216)]];

pub const RAILWAY: Course = &[(335, 325), (400, 190), (420, 10), (405, -170), (330, -350)];

#[rustfmt::skip]
pub const RIVER: (&str, Course) =
    ("Silverån", &[(-240, 260), (-165, 170), (-110, 100), (-103, 10), (-110, -80), (-55, -190), (10, -285), (0, -420), (40, -520), (55, -650)]);

/// A rounded patch of ground.
pub struct Patch {
    pub name: &'static str,
    pub centre: (i16, i16),
    pub radii: (i16, i16),
}

const fn patch(name: &'static str, centre: (i16, i16), radii: (i16, i16)) -> Patch {
    Patch { name, centre, radii }
}

pub const LAKE: Patch = patch("Näckens tjärn", (-270, 292), (98, 70));
pub const FOUNTAIN: Patch = patch("", (0, 0), (5, 5));
pub const SQUARES: &[Patch] = &[
    patch("Stora torget", (0, 0), (33, 33)),
    patch("", (375, 10), (22, 26)),
    patch("Fisktorget", (152, -480), (34, 26)),
];
pub const PARKS: &[Patch] = &[
    patch("Stadsparken", (-70, 275), (72, 95)),
    patch("", (-270, 292), (140, 112)),
    patch("Rosenlunden", (100, -120), (38, 32)),
    patch("", (-150, -50), (34, 48)),
    patch("", (62, 128), (36, 36)),
];
pub const WOODS: &[Patch] = &[
    patch("Trollskogen", (-385, -170), (100, 150)),
    patch("Ekbacken", (190, 395), (135, 90)),
    patch("Älvdungen", (-435, 120), (75, 115)),
    patch("", (-110, 450), (130, 60)),
    patch("", (480, 20), (42, 190)),
];
pub const FIELDS: &[Patch] = &[patch("Rågåkern", (-170, -420), (135, 75)), patch("Fårhagen", (265, -345), (90, 80))];

/// Name, subclass, position, and the height of its tower, or 0 if it is no building.
pub const LANDMARKS: &[(&str, &str, (i16, i16), u8)] = &[
    ("Önskebrunnen", "fountain", (3, 0), 0),
    ("Klocktornet", "castle", (22, 66), 22),
    ("Rådhuset", "townhall", (148, 66), 17),
    ("Väsenby kyrka", "christian", (62, 128), 30),
    ("Sagobiblioteket", "library", (118, -22), 12),
    ("Spelmannen", "artwork", (-84, -12), 0),
    ("Dockteatern", "theatre", (-8, -108), 13),
    ("Rosenlunden", "garden", (100, -130), 0),
    ("Gamla stationen", "attraction", (388, 46), 17),
    ("Väsenborg", "castle", (-350, 12), 28),
    ("Trollmuseet", "museum", (-222, 22), 14),
    ("Stadsparken", "park", (-56, 280), 0),
    ("Drakens lekplats", "playground", (-84, 205), 0),
    ("Näckens sten", "monument", (-172, 232), 0),
    ("Badklippan", "viewpoint", (-380, 335), 0),
    ("Väderkvarnen", "attraction", (-62, -362), 20),
    ("Fyren", "attraction", (200, -510), 27),
    ("Jättekastet", "monument", (-366, -222), 0),
    ("Älvringen", "artwork", (-428, 140), 0),
    ("Tusenårseken", "attraction", (158, 378), 0),
    ("Klosterruinen", "ruins", (68, 500), 9),
    ("Smedjan", "museum", (200, 132), 11),
    ("Halmbocken", "artwork", (262, -122), 0),
    ("Fikagläntan", "picnic_site", (226, -362), 0),
    ("Runstenen", "monument", (-176, -262), 0),
    ("Skeppssättningen", "monument", (-268, -452), 0),
    ("Soluret", "artwork", (522, 122), 0),
    ("Äppellunden", "garden", (136, 268), 0),
    ("Tomtens grötfat", "artwork", (-50, 74), 0),
];
