//! Memory's events, results and errors in Swedish and English.

use super::computer::odds;
use super::deck::{Deck, DeckError};
use super::link::LinkError;
use super::records::Solo;
use super::rules::{Event, Face, Faces, Game, Level, Seat, Setup, SetupError, Tile};
use crate::common::lang::{Lang, Phrase, isolated};
use crate::tr;

#[cfg(feature = "page")]
pub(super) const KEEP_A_COPY: Phrase = Phrase(
    "Lekar finns bara i den här webbläsaren, och Safari kan radera dem efter sju dagar utan besök. Behåll en kopia: exportera leken eller spara dess länk.",
    "Decks live only in this browser, and Safari can delete them after seven days without a visit. Keep a copy: export the deck, or save its link.",
);

pub fn face(lang: Lang, face: &Face) -> &str {
    match face {
        Face::Picture(picture) => picture.name().get(lang),
        Face::Text(text) => text,
    }
}

/// The name of a tile's button.
pub fn tile(lang: Lang, place: usize, tile: &Tile) -> String {
    let shows = match tile {
        Tile::Down => lang.pick("dold", "face down"),
        Tile::Up(shown) => face(lang, shown),
        Tile::Gone => lang.pick("tagen", "taken"),
    };
    format!("{} {}, {shows}", lang.pick("Bricka", "Tile"), place + 1)
}

pub fn faces(lang: Lang, faces: &Faces) -> &str {
    match faces {
        Faces::Pictures => lang.pick("Bilder", "Pictures"),
        Faces::BuiltIn(deck) => deck.name().get(lang),
        Faces::Own(deck) => deck_name(lang, deck),
    }
}

pub(super) fn deck_name(lang: Lang, deck: &Deck) -> &str {
    if deck.name().is_empty() { lang.pick("Egen lek", "Own deck") } else { deck.name() }
}

pub(super) fn deck_sample(lang: Lang, deck: &Deck) -> String {
    let (pairs, [one, other]) = (deck.pairs().len(), deck.pairs()[0].each_ref().map(|text| isolated(text)));
    tr!(lang, "{pairs} par: {one} – {other} …", "{pairs} pairs: {one} – {other} …")
}

/// A set-up in one line.
pub(super) fn summary(lang: Lang, setup: &Setup) -> String {
    let (tiles, faces) = (setup.tiles(), isolated(faces(lang, setup.faces())));
    let players = match setup.seats() {
        [Seat::Human] => tr!(lang, "1 spelare", "1 player"),
        seats => (0..seats.len()).map(|seat| player(lang, setup, seat)).collect::<Vec<_>>().join(", "),
    };
    tr!(lang, "{tiles} brickor · {faces} · {players}", "{tiles} tiles · {faces} · {players}")
}

pub fn seat(seat: Seat) -> Phrase {
    match seat {
        Seat::Human => Phrase("Människa", "Human"),
        Seat::Computer(Level::Forgetful) => Phrase("Glömsk", "Forgetful"),
        Seat::Computer(Level::Sharp) => Phrase("Skarp", "Sharp"),
        Seat::Computer(Level::Master) => Phrase("Mästare", "Master"),
    }
}

/// What to call the player in a seat. A computer goes by its level, with a number if it has a twin.
pub fn player(lang: Lang, setup: &Setup, index: usize) -> String {
    let sitter = setup.seats()[index];
    let name = if sitter == Seat::Human { lang.pick("Spelare", "Player") } else { seat(sitter).get(lang) };
    let is_unique = sitter != Seat::Human && setup.seats().iter().filter(|&&other| other == sitter).count() == 1;
    if is_unique { name.to_owned() } else { format!("{name} {}", index + 1) }
}

/// What to say about the event that led to the game as it stands.
pub fn event(lang: Lang, game: &Game, event: &Event) -> String {
    let name = player(lang, game.setup(), game.seat());
    let alone = game.setup().seats().len() == 1;
    let both = |[one, other]: &[Face; 2]| match (isolated(face(lang, one)), isolated(face(lang, other))) {
        (one, other) if one == other => one,
        (one, other) => format!("{one} {} {other}", lang.pick("och", "and")),
    };
    match event {
        Event::Dealt | Event::TurnBegan if game.setup().seats() == [Seat::Human] => {
            lang.pick("Vänd en bricka.", "Turn a tile.").to_owned()
        }
        Event::Dealt | Event::TurnBegan => tr!(lang, "{name} står på tur.", "{name} to play."),
        Event::Turned { place, face: shown } => {
            tr!(lang, "Nummer {}: {}", "Number {}: {}", place + 1, isolated(face(lang, shown)))
        }
        Event::Matched(faces) if alone => tr!(lang, "Ett par: {}!", "A pair: {}!", both(faces)),
        Event::Matched(faces) => tr!(lang, "Ett par till {name}: {}!", "A pair for {name}: {}!", both(faces)),
        Event::Missed(faces) => tr!(lang, "Inget par: {}.", "No pair: {}.", both(faces)),
        Event::AlreadyFound(faces) => tr!(
            lang,
            "Paret {} är redan taget. De här två hör ihop med andra brickor.",
            "The pair {} is already taken. These two belong with other tiles.",
            both(faces)
        ),
        Event::Ended => outcome(lang, game),
        Event::Cleared => String::new(),
    }
}

/// Who won a finished game, or how long it took a lone player.
pub fn outcome(lang: Lang, game: &Game) -> String {
    let leaders = game.leaders();
    let names: Vec<String> = leaders.iter().map(|&seat| player(lang, game.setup(), seat)).collect();
    let (names, pairs) = (names.join(", "), game.scores()[leaders[0]]);
    if game.scores().len() == 1 {
        tr!(lang, "Alla par på {} drag.", "All pairs in {} turns.", game.turns())
    } else if leaders.len() == 1 {
        tr!(lang, "{names} vinner med {pairs} par!", "{names} wins with {pairs} pairs!")
    } else {
        tr!(lang, "Oavgjort! Delad seger: {names}.", "A draw! Shared win: {names}.")
    }
}

/// Minutes and seconds, as in `1:05`.
pub fn time(millis: u32) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}

pub fn result(lang: Lang, result: Solo) -> String {
    tr!(lang, "{} drag på {}", "{} turns in {}", result.turns, time(result.millis))
}

/// The turns that a flawless memory needs on average, to one decimal.
pub fn flawless_turns(lang: Lang, tiles: usize) -> String {
    let tenths = (odds::flawless_turns(tiles / 2) * 10.0 + 0.5) as u32;
    format!("{}{}{}", tenths / 10, lang.pick(',', '.'), tenths % 10)
}

pub fn link_error(lang: Lang, error: LinkError) -> String {
    match error {
        LinkError::Setup(SetupError::Tiles) => tr!(
            lang,
            "Länkens antal brickor (tiles) måste vara ett jämnt tal från 6 till 36.",
            "The link's number of tiles must be an even number from 6 to 36."
        ),
        LinkError::Setup(SetupError::SmallDeck { most }) => tr!(
            lang,
            "Länkens lek räcker bara till {most} brickor. Sänk antalet (tiles) i länken.",
            "The link's deck only fills {most} tiles. Lower the number of tiles in the link."
        ),
        LinkError::Setup(SetupError::Seats) => tr!(
            lang,
            "Länkens spelare (players) måste vara en till fyra av human, forgetful, sharp och master.",
            "The link's players must be one to four of human, forgetful, sharp and master."
        ),
        LinkError::Deck => tr!(
            lang,
            "Leken i länken är avklippt eller ändrad. Be om länken igen och kopiera hela.",
            "The deck in the link is cut short or changed. Ask for the link again and copy all of it."
        ),
    }
}

pub fn deck_error(lang: Lang, error: DeckError) -> String {
    match error {
        DeckError::TooLarge => tr!(
            lang,
            "Det här är större än 1 MB. Spara bara de två kolumnerna med par, som CSV.",
            "This is larger than 1 MB. Save only the two columns of pairs, as CSV."
        ),
        DeckError::Unreadable { row } => tr!(
            lang,
            "Rad {row} har tecken som inte går att läsa, eftersom filen inte är sparad som UTF-8-text. \
             Välj Spara som och ”CSV UTF-8” i Excel, eller kopiera cellerna och klistra in dem här.",
            "Row {row} has characters that cannot be read, because the file is not saved as UTF-8 text. \
             In Excel, choose Save As and “CSV UTF-8”, or copy the cells and paste them here."
        ),
        DeckError::OpenQuote { row } => tr!(
            lang,
            "Rad {row} har ett citattecken (\") som inte avslutas. Avsluta det eller ta bort det.",
            "Row {row} has a quotation mark (\") that is not closed. Close it or remove it."
        ),
        DeckError::OneText { row } => tr!(
            lang,
            "Rad {row} har bara en text. Skriv två, med samma tecken emellan på alla rader: hund;dog.",
            "Row {row} has only one text. Write two, with the same separator in every row: hund;dog."
        ),
        DeckError::ManyTexts { row, texts } => tr!(
            lang,
            "Rad {row} har {texts} texter, men ett par är två. Ta bort de extra, eller sätt citattecken runt en text \
             som innehåller komma eller semikolon.",
            "Row {row} has {texts} texts, but a pair is two. Remove the extra ones, or put quotation marks around a \
             text that contains a comma or semicolon."
        ),
        DeckError::LongText { row, characters } => tr!(
            lang,
            "Rad {row} har en text på {characters} tecken. Korta den till högst {}.",
            "Row {row} has a text of {characters} characters. Shorten it to at most {}.",
            Deck::MOST_CHARACTERS
        ),
        DeckError::ManyPairs { row } => tr!(
            lang,
            "Rad {row} får inte plats: en lek rymmer högst {} par. Dela upp den i flera.",
            "Row {row} does not fit: a deck holds at most {} pairs. Split it into several.",
            Deck::MOST_PAIRS
        ),
        DeckError::FewPairs { pairs } => tr!(
            lang,
            "En lek behöver minst {} par, och den här har {pairs}.",
            "A deck needs at least {} pairs, and this one has {pairs}.",
            Deck::FEWEST_PAIRS
        ),
    }
}
