//! Whether a list's first pair only names its columns.

use super::Row;

/// Words that head columns. Those on one line mean the same, so that a pair of them is a word to learn.
const HEADINGS: [&str; 27] = [
    "svenska swedish sv swe schwedisch sueco suédois ruotsi",
    "engelska english en eng englisch inglés anglais englanti",
    "tyska german deutsch de",
    "franska french français fr",
    "spanska spanish español es",
    "finska finnish suomi",
    "arabiska arabic العربية",
    "italienska italian italiano",
    "danska danish dansk",
    "norska norwegian norsk",
    "polska polish polski",
    "ryska russian русский",
    "ukrainska ukrainian українська",
    "somaliska somali soomaali",
    "persiska persian farsi dari فارسی",
    "kinesiska chinese 中文",
    "latin",
    "ord word words glosa glosor vocabulary",
    "term terms begrepp",
    "definition förklaring betydelse meaning explanation",
    "översättning translation",
    "fråga question uppgift problem",
    "svar answer facit",
    "framsida front",
    "baksida back",
    "land country",
    "huvudstad capital",
];

pub fn find(rows: &[Row]) -> Option<usize> {
    let mut pairs = rows.iter().filter(|row| row.texts.len() == 2);
    let (first, rest): (&Row, Vec<&Row>) = (pairs.next()?, pairs.collect());
    let heads_numbers = |column: usize| {
        let has_digit = |row: &Row| row.texts[column].contains(char::is_numeric);
        !has_digit(first) && rest.len() > 1 && rest.iter().all(|row| has_digit(row))
    };
    let is_header = match [0, 1].map(|column| meaning(&first.texts[column])) {
        // A list of languages or school words can well begin with one.
        [Some(one), Some(other)] => one != other && rest.first().is_none_or(|next| meaning(&next.texts[0]).is_none()),
        _ => heads_numbers(0) || heads_numbers(1),
    };
    is_header.then_some(first.number)
}

/// `Svenska`, `PÅ SVENSKA:` and `Swedish word` are all the first.
fn meaning(text: &str) -> Option<usize> {
    let text = text.to_lowercase();
    let words: Vec<&str> =
        text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !["", "på", "in"].contains(word)).collect();
    let meanings =
        words.iter().map(|word| HEADINGS.iter().position(|line| line.split(' ').any(|known| known == *word)));
    meanings.collect::<Option<Vec<_>>>()?.first().copied()
}
