//! Phrasings and the commands that they mean.

use spelhyllan::common::lang::Lang;
use spelhyllan::games::riket::game::Command;

use crate::support;
use crate::table::Table;

/// What a line means at home, on the street or, if it should be a move, in a duel.
fn meanings(line: &str, lang: Lang, in_duel: bool) -> [Vec<Command>; 2] {
    let mut tables = [Table::new("test", lang), Table::new("test", lang)];
    tables[1].say("north");
    if in_duel {
        tables[1].say("duel beggar");
        tables[0] = tables[1].clone();
    }
    tables.map(|mut table| table.session.enter(line, lang))
}

#[track_caller]
fn check<'a>(rows: impl Iterator<Item = (&'a str, &'a str)>) {
    let mut wrong = Vec::new();
    for (typed, canonical) in rows {
        let in_duel = ["sten", "sax", "påse", "ge upp"].contains(&canonical);
        let wanted = meanings(canonical, Lang::Sv, in_duel);
        assert!(wanted.iter().all(|commands| commands.len() == 1), "{canonical}");
        for lang in Lang::ALL {
            let meant = meanings(typed, lang, in_duel);
            if meant != wanted {
                wrong.push(format!("{typed} ({lang:?}): {meant:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn our_own_phrasings() {
    let rows = include_str!("phrases.txt").lines().filter_map(|line| line.split_once(": "));
    check(rows.flat_map(|(canonical, phrasings)| phrasings.split(" | ").map(move |typed| (typed, canonical))));
}

#[test]
fn the_shared_sample() {
    let Some(path) = support::shared_data("riket-phrases.tsv") else { return };
    let text = std::fs::read_to_string(path).unwrap();
    check(text.lines().skip(1).map(|line| line.split_once('\t').unwrap().1.split_once('\t').unwrap()));
}

/// Each letter dropped, doubled, changed and swapped with the next.
fn typos(word: &str) -> Vec<String> {
    let letters: Vec<char> = word.chars().collect();
    let mut all = Vec::new();
    for index in 0..letters.len() {
        let mut variants = [letters.clone(), letters.clone(), letters.clone(), letters.clone()];
        variants[0].remove(index);
        variants[1].insert(index, letters[index]);
        variants[2][index] = 'z';
        variants[3].swap(index, (index + 1).min(letters.len() - 1));
        all.extend(variants.map(String::from_iter));
    }
    all
}

#[test]
fn every_single_typo_of_the_longer_words() {
    let cases = [
        ("plocka upp {}", "plånboken", "plocka upp plånbok"),
        ("{} upp plånboken", "plocka", "plocka upp plånbok"),
        ("{} med tiggaren", "duellera", "duellera med tiggare"),
        ("prata med {}", "tiggaren", "prata med tiggare"),
        ("gå mot {}", "butiken", "gå mot butiken"),
        ("gå {}", "norrut", "gå åt norr"),
        ("{}", "topplista", "topplista"),
        ("{}", "status", "status"),
        ("{}", "scissors", "sax"),
        ("go {}", "north", "gå åt norr"),
        ("go to the {}", "church", "gå mot kyrkan"),
        ("{} the beggar", "examine", "titta på tiggare"),
        ("take the {}", "wallet", "plocka upp plånbok"),
    ];
    for (frame, word, canonical) in cases {
        let lines: Vec<String> = typos(word).iter().map(|typo| frame.replace("{}", typo)).collect();
        check(lines.iter().map(|line| (line.as_str(), canonical)));
    }
}
