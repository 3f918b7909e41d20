//! How to play.

use crate::shell::prelude::*;

const TOPICS: [(Phrase, Phrase); 9] = [
    (
        Phrase("Gå", "Walk"),
        Phrase(
            "Ute går din figur när du går. I övningsläget trycker du på kartan eller använder piltangenterna. Allt innanför ringen är inom räckhåll. Se upp för trafiken!",
            "Outdoors, your avatar walks when you do. In practice mode, tap the map or use the arrow keys. Everything inside the circle is within reach. Mind the traffic!",
        ),
    ),
    (
        Phrase("Fånga", "Catch"),
        Phrase(
            "Tryck på ett väsen, håll bollen och svep mot det. Snurra bollen först så skruvar den. Nära mitten blir väsendet starkare, och med piltangenterna hör du när siktet närmar sig. Hjortron lugnar de sällsynta.",
            "Tap a creature, hold the ball and swipe towards it. Spin the ball first to make it curve. A hit near the centre makes the creature stronger, and with the arrow keys you hear the aim get closer. Cloudberries calm the rare ones.",
        ),
    ),
    (
        Phrase("Snurra stopp", "Spin stops"),
        Phrase(
            "Runstenarna ger bollar, hjortron och ägg, och vilar sedan i fem minuter.",
            "The rune stones give balls, cloudberries and eggs, and then rest for five minutes.",
        ),
    ),
    (
        Phrase("Kläck ägg", "Hatch eggs"),
        Phrase(
            "Lägg ett ägg i en äggkläckare under Saker, och gå 2, 3 eller 10 km. Skärmen måste vara på, och att åka räknas inte.",
            "Put an egg in an incubator under Items, and walk 2, 3 or 10 km. The screen must stay on, and riding does not count.",
        ),
    ),
    (
        Phrase("Läs dagboken", "Read the journal"),
        Phrase(
            "Tryck på Mor Enbär för dagens tre uppdrag, sagan och dina medaljer. Inget går ut, så en dag hemma kostar ingenting.",
            "Tap Mother Juniper for the day's three tasks, the story and your medals. Nothing runs out, so a day at home costs nothing.",
        ),
    ),
    (
        Phrase("Låt väsen växa", "Help creatures grow"),
        Phrase(
            "Följeslagaren går bredvid dig och hittar saker. Gå långt med den och fånga fler av samma art, så kan den få sin andra form.",
            "Your companion walks beside you and finds things. Walk far with it and catch more of its kind, and it may take its second form.",
        ),
    ),
    (
        Phrase("Byt visitkort", "Swap cards"),
        Phrase(
            "Under Vänner i dagboken finns ditt kort som QR-kod och länk. Det visar aldrig var du är.",
            "Friends, in the journal, has your card as a QR code and a link. It never shows where you are.",
        ),
    ),
    (
        Phrase("Ta gym", "Take gyms"),
        Phrase(
            "Från nivå 5 väljer du lag och kämpar om tornen mot datorstyrda rivaler. Gym som du håller ger mynt i butiken.",
            "From level 5 you choose a team and fight computer rivals for the towers. Gyms that you hold give coins in the shop.",
        ),
    ),
    (
        Phrase("Spara", "Keep it safe"),
        Phrase(
            "Allt sparas av sig självt, men bara på den här enheten. Exportera kontot under Inställningar då och då. Övning och riktiga promenader hålls isär.",
            "Everything saves by itself, but only on this device. Export your account under Settings now and then. Practice and real walks are kept apart.",
        ),
    ),
];

pub fn help() -> impl IntoView {
    TOPICS.map(|(title, text)| {
        view! {
            <div>
                <h3>{move || title.get(lang())}</h3>
                <p>{move || text.get(lang())}</p>
            </div>
        }
    })
}
