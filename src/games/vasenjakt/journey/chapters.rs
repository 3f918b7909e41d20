//! The story, as Mother Juniper tells it. Chapter N has the picture `assets/vasenjakt/story/chapter-N.svg`.

use super::goal::{Deed, Goal};
use crate::common::lang::Phrase;
use crate::games::vasenjakt::species::Element;

#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The day of play on which it opens, if the one before is finished.
    pub day: u32,
    pub title: Phrase,
    /// Counted from when it opens.
    pub goals: [Goal; 2],
    pub(crate) opening: Phrase,
    /// What it teaches of the game.
    pub(crate) lesson: Phrase,
    pub(crate) ending: Phrase,
}

pub static CHAPTERS: &[Chapter] = &[
    Chapter {
        day: 0,
        title: Phrase("Den tomma himlen", "The Empty Sky"),
        goals: [Goal::new(Deed::Catch, 3), Goal::new(Deed::Spin, 1)],
        opening: Phrase(
            "Där är du ju, lilla vandrare! Jag är Mor Enbär. Har du sett mina glasögon? Nej, strunt i dem, titta upp: norrskenet har slocknat. Det har lyst varje vinter i mina niohundra år. Och här i snön går tassavtryck som glöder. Någon av traktens väsen måste ha sett något.",
            "There you are, little walker! I am Mother Juniper. Have you seen my spectacles? No, never mind them, look up: the northern lights have gone out. They have shone every winter of my nine hundred years. And here in the snow are paw prints that glow. One of the creatures round here must have seen something.",
        ),
        lesson: Phrase(
            "Tryck på ett väsen inom ringen och svep bollen mot det. Snurra en runsten när bollarna tryter.",
            "Tap a creature inside the circle and swipe the ball at it. Spin a rune stone when you run low on balls.",
        ),
        ending: Phrase(
            "Jaså, är det vad de säger? Norrskensräven nös! Sex gnistor flög ur svansen och föll över landet, och utan dem kan hon inte tända himlen. Ta min syltburk, så samlar vi ihop dem. Men inte i dag. Stigen finns kvar i morgon.",
            "So that is what they say? The Aurora Fox sneezed! Six sparks flew out of her tail and fell over the land, and without them she cannot light the sky. Take my jam jar, and we shall gather them up. But not today. The path will still be there tomorrow.",
        ),
    },
    Chapter {
        day: 2,
        title: Phrase("Under mossan", "Under the Moss"),
        goals: [Goal::new(Deed::CatchOf(Element::Forest), 2), Goal::new(Deed::Feed, 2)],
        opening: Phrase(
            "Det lyser grönt under en flugsvamp inne bland granarna. En mossvätte har hittat första gnistan och har den som nattlampa. Han är mörkrädd, stackarn, och det är opraktiskt när man bor under jorden. Vi kan inte bara ta den. Fråga skogens väsen vad en vätte behöver.",
            "Something shines green under a toadstool, deep among the spruces. A moss wight has found the first spark and uses it as a night light. He is afraid of the dark, poor thing, which is awkward when you live underground. We cannot just take it. Ask the forest creatures what a wight needs.",
        ),
        lesson: Phrase(
            "Hjortron gör dina väsen starkare, och en mätt följeslagare hittar dubbelt så mycket. Gå långt med den och fånga fler av samma art, så kan den växa.",
            "Cloudberries make your creatures stronger, and a fed companion finds twice as much. Walk far with it and catch more of its kind, and it may grow.",
        ),
        ending: Phrase(
            "Sällskap, förstås! Vätten såg hur du tar hand om dina väsen, och bjöd hem tre lysmaskar. Nu är det ingen som sover, men ingen är rädd heller. Den gröna gnistan ligger i burken och luktar barr.",
            "Company, of course! The wight saw how you look after your creatures, and asked three glow-worms to stay. Now nobody sleeps, but nobody is afraid either. The green spark lies in the jar and smells of pine.",
        ),
    },
    Chapter {
        day: 5,
        title: Phrase("Spelmannen i forsen", "The Fiddler in the Rapids"),
        goals: [Goal::new(Deed::CatchOf(Element::Water), 2), Goal::new(Deed::GreatThrow, 4)],
        opening: Phrase(
            "Hör du fiolen? Den blå gnistan dansar över forsen, och så länge Näcken spelar kan den inte sluta. Han har spelat i fem dygn, för han har glömt hur låten tar slut. Vi stannar på torra land, hör du det. Vattnets väsen kommer upp på stigen, och de kan alla hans låtar.",
            "Do you hear the fiddle? The blue spark is dancing over the rapids, and it cannot stop while Näcken plays. He has played for five days, because he has forgotten how the tune ends. We stay on dry land, mind. The water creatures come up on the path, and they know all his tunes.",
        ),
        lesson: Phrase(
            "Ju närmare mitten du träffar, desto starkare blir väsendet. Siktar du med knappar eller tangenter piper det ljusare ju närmare du är.",
            "The nearer the centre you hit, the stronger the creature. If you aim with buttons or keys, the beeps rise as you get closer.",
        ),
        ending: Phrase(
            "Dina kast slog takten, och vattnets väsen nynnade de sista tre tonerna. Näcken drog ett långt stråk och somnade sittande. Gnistan snurrade ett varv till av bara farten och trillade ner i burken. Två!",
            "Your throws beat the time, and the water creatures hummed the last three notes. Näcken drew one long stroke and fell asleep sitting up. The spark twirled once more out of habit, and dropped into the jar. Two!",
        ),
    },
    Chapter {
        day: 9,
        title: Phrase("Trollets skatt", "The Troll's Treasure"),
        goals: [Goal::new(Deed::CatchOf(Element::Stone), 3), Goal::new(Deed::Hatch, 1)],
        opening: Phrase(
            "Min kusin i berget har lagt den gyllene gnistan överst på sin guldhög. Han byter den bara mot svaret på en gåta: ”Ett skrin utan lås och utan lock, men guld finns där inne ändå. Vad är det?” Jag kunde den förr. Gå en sväng, du. Man tänker bäst med fötterna.",
            "My cousin in the mountain has put the golden spark on top of his heap of gold. He will only trade it for the answer to a riddle: “A chest with no lock and no lid, and yet there is gold inside. What is it?” I used to know that one. Go for a stroll. Feet do the best thinking.",
        ),
        lesson: Phrase(
            "Lägg ett ägg i äggkläckaren under Saker, och gå. De längsta äggen gömmer de sällsyntaste väsendena.",
            "Put an egg in the incubator under Items, and walk. The longest eggs hide the rarest creatures.",
        ),
        ending: Phrase(
            "Ett ägg! Trollet blev så häpet att han tappade svansen i gröten. Han har frågat alla i trehundra år och visste inte svaret själv. Den gyllene gnistan är din, och han har skaffat höns.",
            "An egg! The troll was so amazed that he dropped his tail in the porridge. He has asked everyone for three hundred years, and did not know the answer himself. The golden spark is yours, and he has taken to keeping hens.",
        ),
    },
    Chapter {
        day: 13,
        title: Phrase("Ljusen på myren", "Lights on the Marsh"),
        goals: [Goal::new(Deed::CatchOf(Element::Fire), 3), Goal::new(Deed::Curve, 3)],
        opening: Phrase(
            "Hundra lyktor svävar över myren, och en av dem är den röda gnistan. Följ aldrig ett irrbloss, lilla vandrare, då blir man blöt. Vi håller oss på spången. Lyktgubben vet vilken det är, men han har aldrig gått rakt i sitt liv och litar bara på den som kan ta en krok.",
            "A hundred lanterns float over the marsh, and one of them is the red spark. Never follow a wisp, little walker, or you will get wet. We keep to the planks. The lantern wisp knows which it is, but he has never walked straight in his life, and only trusts those who can take a bend.",
        ),
        lesson: Phrase(
            "Rör bollen i cirklar innan du kastar, eller tryck på C, så skruvar den. En skruvboll som träffar ger ett hjortron.",
            "Move the ball in circles before you throw, or press C, to make it curve. A curve ball that hits gives a cloudberry.",
        ),
        ending: Phrase(
            "”Så krokigt! Så vackert!” sa lyktgubben, och blåste ut nittionio lyktor i ett enda andetag. Den som var kvar var gnistan. Nu är burken så varm att jag har den i sängen om nätterna.",
            "“How crooked! How lovely!” said the wisp, and blew out ninety-nine lanterns in one breath. The one that was left was the spark. The jar is now so warm that I keep it in my bed at night.",
        ),
    },
    Chapter {
        day: 17,
        title: Phrase("Korpen och klocktornet", "The Raven and the Bell Tower"),
        goals: [Goal::new(Deed::CatchOf(Element::Night), 3), Goal::new(Deed::Calm, 3)],
        opening: Phrase(
            "Nattramnen tog den violetta gnistan för en nedfallen stjärna. Nu sitter hon i klocktornet och försöker kasta upp den igen, och skriker åt alla som kommer nära. Vi går dit mitt på dagen, när hon är sömnig. Om natten ska både troll och vandrare ligga i sina sängar.",
            "The night raven took the violet spark for a fallen star. Now she sits in the bell tower trying to throw it back up, and shrieks at anyone who comes near. We shall go in broad daylight, when she is drowsy. At night, trolls and walkers belong in their beds.",
        ),
        lesson: Phrase(
            "Ett hjortron får ett vilt väsen att stå stilla. Nattens väsen är ute på dagen också, och boken vet var de trivs.",
            "A cloudberry makes a wild creature stand still. Night creatures are out by day too, and the book knows where they like to be.",
        ),
        ending: Phrase(
            "Ett hjortron och några vänliga ord, mer behövdes inte. Hon ville bara att stjärnan skulle få komma hem. När du lovade att bära den hela vägen lade hon den själv i burken. Hon hittade förresten mina glasögon. De satt på näsan.",
            "A cloudberry and a few kind words were all it took. She only wanted the star to get home. When you promised to carry it all the way, she put it in the jar herself. She found my spectacles too, by the way. They were on my nose.",
        ),
    },
    Chapter {
        day: 22,
        title: Phrase("Vid himlens kant", "At the Edge of the Sky"),
        goals: [Goal::new(Deed::CatchOf(Element::Wind), 3), Goal::new(Deed::Task, 4)],
        opening: Phrase(
            "Längst ut vid himlens kant sitter örnen Hräsvelg, och all världens vind kommer från hans vingar. Den vita gnistan virvlar runt i blåsten och kommer aldrig ner. Han borde vila, men han har så mycket att göra: moln att flytta, tvätt att torka. Tänk om någon hjälpte till.",
            "At the very edge of the sky sits the eagle Hraesvelg, and all the wind in the world comes from his wings. The white spark whirls about in the gale and never comes down. He ought to rest, but he has so much to do: clouds to move, washing to dry. If only someone would lend a hand.",
        ),
        lesson: Phrase(
            "Ingen klarar allt ensam. Byt visitkort under Vänner, så kan ni möta varandras väsen, både hemma och på gymmen.",
            "Nobody manages everything alone. Swap cards under Friends, and you can meet each other's creatures, at home and at gyms.",
        ),
        ending: Phrase(
            "När sysslorna var gjorda gäspade örnen, för första gången sedan världen var ny. Det blev alldeles stilla. Gnistan dalade som en snöflinga och landade på din näsa. Sex av sex! Nu är det bara den långa vägen kvar.",
            "With the chores done, the eagle yawned, for the first time since the world was new. Everything went quite still. The spark drifted down like a snowflake and landed on your nose. Six out of six! Now there is only the long road left.",
        ),
    },
    Chapter {
        day: 27,
        title: Phrase("Rävens eldar", "Fox Fires"),
        goals: [Goal::new(Deed::Walk, 3000), Goal::new(Deed::Find, 4)],
        opening: Phrase(
            "Tassavtrycken leder upp på fjället. Där ligger hon, med nosen under en grå svans, och tror att alla har glömt henne. Mina ben är niohundra år gamla, så sista biten får du och din följeslagare gå själva. Håll burken med båda händerna.",
            "The paw prints lead up on to the fell. There she lies, with her nose under a grey tail, believing that everyone has forgotten her. My legs are nine hundred years old, so you and your companion must walk the last stretch yourselves. Hold the jar with both hands.",
        ),
        lesson: Phrase(
            "Ta det i din egen takt, och dela upp det på flera dagar om du vill. Hon väntar.",
            "Go at your own pace, and spread it over several days if you like. She will wait.",
        ),
        ending: Phrase(
            "Du skruvar av locket. Grön, blå, gyllene, röd, violett och vit far de in i pälsen, och räven springer så att hela himlen tar eld. Hemma vid stugan tar Mor Enbär av sig glasögonen och torkar dem länge. Sedan hör du steg i snön. Räven har kommit tillbaka, och hon vill följa med dig.",
            "You unscrew the lid. Green, blue, golden, red, violet and white, they fly into her fur, and the fox runs until the whole sky catches fire. Back at the cottage, Mother Juniper takes off her spectacles and wipes them for a long time. Then you hear steps in the snow. The fox has returned, and she wants to come with you.",
        ),
    },
];
