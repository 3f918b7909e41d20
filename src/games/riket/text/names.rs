//! The names and descriptions of places, things and symbols, and each command as it is best typed.

use crate::common::lang::{Lang, Phrase};
use crate::games::riket::duel::{Symbol, Throw};
use crate::games::riket::game::{Act, Command, Target, Topic};
use crate::games::riket::world::{Direction, Site, Thing};

impl Direction {
    pub fn name(self) -> Phrase {
        [Phrase("norr", "north"), Phrase("öster", "east"), Phrase("söder", "south"), Phrase("väster", "west")]
            [self as usize]
    }
}

impl Throw {
    pub fn name(self) -> Phrase {
        match self {
            Throw::Plain(Symbol::Rock) => Phrase("sten", "rock"),
            Throw::Plain(Symbol::Scissors) => Phrase("sax", "scissors"),
            Throw::Plain(Symbol::Paper) => Phrase("påse", "paper"),
            Throw::Secret => Phrase("något obeskrivligt", "something indescribable"),
        }
    }
}

impl Site {
    /// As it stands inside a sentence.
    pub fn name(self) -> Phrase {
        self.words()[0]
    }

    /// "At the market."
    pub(super) fn location(self) -> Phrase {
        self.words()[1]
    }

    pub(super) fn description(self) -> Phrase {
        self.words()[2]
    }

    fn words(self) -> &'static [Phrase; 3] {
        &SITES[self as usize]
    }
}

static SITES: [[Phrase; 3]; Site::ALL.len()] = [
    [
        Phrase("hem", "home"),
        Phrase("hemma", "at home"),
        Phrase(
            "En säng, en spegel och en dörr. Det är inget slott, men det går ju att ändra på.",
            "A bed, a mirror and a door. It is no castle, but that can be put right.",
        ),
    ],
    [
        Phrase("gatan", "the street"),
        Phrase("på gatan", "on the street"),
        Phrase(
            "Vimplar fladdrar över kullerstenarna, och det luktar bröllop lång väg.",
            "Bunting flaps above the cobbles, and you can smell the wedding from here.",
        ),
    ],
    [
        Phrase("marknaden", "the market"),
        Phrase("på marknaden", "at the market"),
        Phrase(
            "Stånden trängs kring en brunn. Här prutar ingen: man gör upp i tio rundor.",
            "Stalls crowd round a fountain. Nobody haggles here: prices are settled in ten rounds.",
        ),
    ],
    [
        Phrase("butiken", "the shop"),
        Phrase("i butiken", "in the shop"),
        Phrase(
            "På disken står en skylt, ett kassaskrin och en katt. Katten verkar vara chef.",
            "On the counter are a sign, a cashbox and a cat. The cat seems to be in charge.",
        ),
    ],
    [
        Phrase("kyrkan", "the church"),
        Phrase("i kyrkan", "in the church"),
        Phrase(
            "Bänkarna är fulla, altaret är dammat och orgeln harklar sig.",
            "The pews are full, the altar is dusted and the organ is clearing its throat.",
        ),
    ],
    [
        Phrase("arenan", "the arena"),
        Phrase("på arenan", "in the arena"),
        Phrase(
            "Höga läktare omger en ring av sand, stor nog för två händer.",
            "Towering stands surround a ring of dust just big enough for two hands.",
        ),
    ],
    [
        Phrase("kvarnen", "the mill"),
        Phrase("vid kvarnen", "at the mill"),
        Phrase(
            "Vingarna går runt och mjölet yr över säckarna. Här händer inget för första gången.",
            "The sails go round and flour drifts over the sacks. Nothing here happens for the first time.",
        ),
    ],
    [
        Phrase("bron", "the bridge"),
        Phrase("på bron", "on the bridge"),
        Phrase(
            "Floden har inte bråttom, till skillnad från dig. Några ankor ser på.",
            "The river is in no hurry, unlike you. Some ducks look on.",
        ),
    ],
    [
        Phrase("krogen", "the tavern"),
        Phrase("på krogen", "in the tavern"),
        Phrase(
            "Soppan puttrar över brasan. Borden dunkar i takt: ett, två, tre!",
            "Soup mutters over the fire. The tables thump in time: one, two, three!",
        ),
    ],
    [
        Phrase("porten", "the gate"),
        Phrase("vid porten", "at the gate"),
        Phrase(
            "Över fällgallret hänger rikets vapensköld, som också är hela dess lagbok.",
            "Above the portcullis hangs the shield of the realm, which is also its entire body of law.",
        ),
    ],
    [
        Phrase("trädgården", "the garden"),
        Phrase("i trädgården", "in the garden"),
        Phrase(
            "Rosorna står i givakt mellan häckar som ingen vågar luta sig mot.",
            "Roses stand to attention between hedges that nobody dares lean on.",
        ),
    ],
    [
        Phrase("slottet", "the castle"),
        Phrase("i slottet", "in the castle"),
        Phrase("Två troner och en tårta. Tårtan är störst.", "Two thrones and a cake. The cake is the biggest."),
    ],
];

impl Thing {
    /// In the definite form.
    pub fn name(self) -> Phrase {
        THINGS[self as usize][0]
    }

    pub(super) fn indefinite(self) -> Phrase {
        THINGS[self as usize][1]
    }

    pub(super) fn description(self) -> Phrase {
        THINGS[self as usize][2]
    }

    /// What using it does. `{0}` is the seconds that the hourglass adds.
    pub(super) fn effect(self) -> Phrase {
        match self {
            Thing::Boots => Phrase(
                "Stövlarna sitter på. Gå mot en plats, så tar de dig ända fram.",
                "The boots are on. Go towards a place, and they take you all the way.",
            ),
            Thing::Spyglass => Phrase(
                "Titta på vem du vill, var som helst, så visar kikaren hur du vinner.",
                "Look at anyone, wherever they are, and the spyglass shows how to beat them.",
            ),
            Thing::Hourglass => Phrase(
                "Du vänder timglaset, och i slottet försvinner plötsligt ringarna. Bröllopet skjuts upp *{0} sekunder*.",
                "You turn the hourglass, and up at the castle the rings go missing. The wedding is put off by *{0} seconds*.",
            ),
            Thing::Knife => Phrase(
                "Du väger kniven i handen. Den måste användas på någon.",
                "You weigh the knife in your hand. It has to be used on someone.",
            ),
            Thing::Wallet => {
                Phrase("Du öppnar plånboken. En mal tackar för sig.", "You open the wallet. A moth takes its leave.")
            }
            Thing::Coin | Thing::Letter => self.description(),
        }
    }
}

static THINGS: [[Phrase; 3]; Thing::ALL.len()] = [
    [
        Phrase("plånboken", "the wallet"),
        Phrase("en plånbok", "a wallet"),
        Phrase(
            "Din egen plånbok, nött och platt. Den har aldrig behövt anstränga sig.",
            "Your own wallet, worn and flat. It has never had to strain itself.",
        ),
    ],
    [
        Phrase("slanten", "the coin"),
        Phrase("en slant", "a coin"),
        Phrase(
            "En blank slant. Stora förmögenheter har börjat med mindre.",
            "A shiny coin. Great fortunes have begun with less.",
        ),
    ],
    [
        Phrase("brevet", "the letter"),
        Phrase("ett brev", "a letter"),
        Phrase(
            "”Kära Robin! Öva på släktens hemliga dans: upp, upp, ner, ner, vänster, höger …” Resten har en snigel ätit upp.",
            "“Dear Robin, do practise the secret family dance: up, up, down, down, left, right …” A snail has eaten the rest.",
        ),
    ],
    [
        Phrase("stövlarna", "the boots"),
        Phrase("ett par stövlar", "a pair of boots"),
        Phrase(
            "Sjumilastövlar. Den som bär dem och går mot en plats är framme på ett enda steg.",
            "Seven-league boots. Wear them and go towards a place, and you are there in a single stride.",
        ),
    ],
    [
        Phrase("kikaren", "the spyglass"),
        Phrase("en kikare", "a spyglass"),
        Phrase(
            "Den ser rakt igenom folk. Den som har den får veta precis hur var och en kan besegras.",
            "It sees right through people. Whoever has it can learn exactly how to beat each of them.",
        ),
    ],
    [
        Phrase("timglaset", "the hourglass"),
        Phrase("ett timglas", "an hourglass"),
        Phrase(
            "Sanden rinner uppåt. Använd det, så skjuts bröllopet upp en stund. Det fungerar en gång.",
            "The sand runs upwards. Use it, and the wedding is put off for a while. It works once.",
        ),
    ],
    [
        Phrase("kniven", "the knife"),
        Phrase("en kniv", "a knife"),
        Phrase(
            "En halv sax, egentligen. Den tar bort en medtävlare med mynt och allt, en enda gång. Folk kommer att prata.",
            "Half a pair of scissors, really. It removes one rival, coins and all, once. People will talk.",
        ),
    ],
];

impl Target {
    pub fn name(self) -> Phrase {
        match self {
            Target::Person(who) => who.name(),
            Target::Robin => Phrase("Robin", "Robin"),
            Target::Player => Phrase("mig", "me"),
            Target::Thing(thing) => thing.name(),
            Target::Site(site) => site.name(),
            Target::Scenery(_) | Target::Trifle => Phrase("det", "it"),
        }
    }
}

/// A command in the words that the help uses. Typing them gives the command back.
pub fn spell(command: Command, lang: Lang) -> String {
    let (verb, object) = match command {
        Command::Show(Topic::Help) => (Phrase("hjälp", "help"), None),
        Command::Show(Topic::Status) => (Phrase("status", "status"), None),
        Command::Show(Topic::Map) => (Phrase("karta", "map"), None),
        Command::Show(Topic::Leaderboard) => (Phrase("topplista", "leaderboard"), None),
        Command::Show(Topic::Notes) => (Phrase("anteckningar", "notes"), None),
        Command::Show(Topic::Inventory) => (Phrase("inventarie", "inventory"), None),
        Command::LookAround => (Phrase("titta runt", "look around"), None),
        Command::Wait => (Phrase("vänta", "wait"), None),
        Command::Quit => (Phrase("avsluta", "quit"), None),
        Command::GiveUp => (Phrase("ge upp", "give up"), None),
        Command::Throw(throw) => (throw.name(), None),
        Command::Mark(square) => return square.number().to_string(),
        Command::Go(direction) => (Phrase("gå åt", "go"), Some(direction.name())),
        Command::Ask { who, about } => {
            let words = [Phrase("fråga", "ask"), who.name(), Phrase("om", "about"), about.name()];
            return words.map(|word| word.get(lang)).join(" ");
        }
        Command::Do(act, target) => (verb(act), Some(target.name())),
    };
    object.map_or(verb.get(lang).to_owned(), |object| [verb.get(lang), object.get(lang)].join(" "))
}

fn verb(act: Act) -> Phrase {
    match act {
        Act::Look => Phrase("titta på", "look at"),
        Act::Talk => Phrase("prata med", "talk to"),
        Act::Approach => Phrase("gå mot", "go towards"),
        Act::Find => Phrase("var är", "where is"),
        Act::Take => Phrase("plocka upp", "pick up"),
        Act::Drop => Phrase("släpp", "drop"),
        Act::Use => Phrase("använd", "use"),
        Act::Buy => Phrase("köp", "buy"),
        Act::Duel => Phrase("duellera med", "duel"),
        Act::TicTacToe => Phrase("spela tre i rad med", "play tic-tac-toe with"),
        Act::Stab => Phrase("använd kniven på", "use the knife on"),
    }
}
