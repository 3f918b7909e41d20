//! What the parser does across lines, and how it answers what it cannot use.

use spelhyllan::common::lang::Lang;
use spelhyllan::games::riket::parser::is_start;

use crate::table::Table;

#[test]
fn pronouns_chains_and_offers() {
    Table::new("test", Lang::Sv).check(
        "> titta på plånboken och ta den, gå sedan norrut
        5 ssp-mynt
        På gatan
        > ja
        ingen har frågat
        > prata med honom
        > nej tack
        Då låter vi bli
        > ja
        ! Duell
        > prata
        > status
        > ja tack
        Duell mot tiggaren
        > sten
        > igen
        Runda 2
        > ge upp och gå tillbaka
        Hemma",
    );
}

#[test]
fn a_gift_is_no_question_about_money() {
    Table::on_the_street(Lang::En)
        .check("> give coins to the beggar\none decent way\n> borrow money from him\none decent way");
}

#[test]
fn a_chain_stops_at_what_fails() {
    Table::english()
        .check("> west and take wallet\nno way west\n! You pick up\nTry pick up the wallet, go north or help.");
}

#[test]
fn an_unclear_target_is_asked_for() {
    Table::on_the_street(Lang::En).check(
        "> east, talk
        Whom do you mean? Choose talk to the rocker or talk to the taxman.
        > taxman
        Any habits to declare?
        > rocker
        What would you like to do?
        > talk
        I know one chord
        > go
        Where to?
        > the first one
        In the church
        > south, go est
        Do you mean go east or go west?
        > ask the rocker about the guard
        beaten your last move
        > ask the rocker about the miller
        You'd have to ask",
    );
}

#[test]
fn corrections_and_unknown_words_are_shown() {
    Table::new("test", Lang::Sv).check(
        "> ta plånbken
        Jag läser ”plånbken” som ”plånboken”
        > ta Svärdet
        Jag förstår inte ordet ”Svärdet”
        Prova gå åt norr
        > titta på svärdet
        Jag förstår inte ordet
        > gå norrut kvickt
        Jag hoppar över ”kvickt”
        > stne
        Jag förstår inte ordet
        > duellera, pase
        du visar påse
        ! Jag läser",
    );
}

#[test]
fn a_word_from_a_description_leads_back_to_it() {
    Table::on_the_street(Lang::En)
        .check("> look at his fingers\nOne hand is gone\n> x cobbles\nRock, rock\n> take bunting\ncan't take");
}

#[test]
fn long_lines_are_refused() {
    let mut table = Table::english();
    assert!(table.say(&format!("{:å<501}", "north ")).contains("500 characters at most"));
    assert!(table.say(&format!("{:<500}", "north")).contains("On the street"));
}

#[test]
fn the_log_can_be_told_in_the_other_language() {
    let mut table = Table::on_the_street(Lang::En);
    table.lang = Lang::Sv;
    table.check("Du plockar upp plånboken\n! wallet");
}

#[test]
fn completion_offers_what_works_here() {
    let table = Table::on_the_street(Lang::Sv);
    assert_eq!(table.session.complete("Du", Lang::Sv), ["duellera med tiggaren"]);
    assert_eq!(table.session.complete("ga at ", Lang::Sv), ["gå åt öster", "gå åt söder"]);
}

#[test]
fn play_game_starts_however_it_is_typed() {
    assert!(["(play-game)", " (PLAY-GAME) ", "play game", "Starta!", "börja om"].into_iter().all(is_start));
    assert!(!["", "north", "play rock"].into_iter().any(is_start));
}
