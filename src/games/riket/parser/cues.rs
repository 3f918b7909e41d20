//! Small words that show how a clause is meant, written as in the vocabulary.

use super::words;

/// Words and phrases with spaces between.
#[derive(Clone, Copy)]
pub struct Cues(&'static str);

impl Cues {
    /// Whether a word or a phrase in plain letters is among them.
    pub fn has(self, text: &str) -> bool {
        self.spellings().any(|cue| words::plain(cue) == text)
    }

    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        self.0.split_ascii_whitespace()
    }
}

/// They make a question wherever they stand.
pub const QUESTION_WORDS: Cues = Cues(
    "vad vem vilka vilken vilket var vart när varför hur undrar förklara \
     what whats who whos which where wheres when why how hows whether wonder wondering explain afford",
);
/// They make a question when they come first.
pub const QUESTION_OPENERS: Cues = Cues(
    "är finns bör borde slutar kostar vinner förlorar slår betyder händer funkar tänk antag \
     is isnt are does doesnt did has was should shouldnt if suppose",
);
/// They make a question when they come first and a subject follows.
pub const AUXILIARIES: Cues = Cues("ska skall måste behöver tänker väljer blir har om am do have need shall must");
/// With a speaker or a listener after them they ask politely, and otherwise they ask.
pub const POLITE_AUXILIARIES: Cues = Cues("kan kunde får skulle vill can cant could may will would");
pub const SPEAKERS: Cues = Cues("jag vi i we");
pub const LISTENERS: Cues = Cues("du you");
pub const OTHER_SUBJECTS: Cues = Cues("man han hon hen den det de he she it they");
/// They can come before a question without changing it.
pub const PREAMBLES: Cues = Cues("men alltså hej hallå öh hmm okej snälla but so hey hi um uh well ok okay please");

pub const ASKS_WHEN: Cues = Cues("när hur_länge slut slutar snart when how_long ends over soon");
pub const ASKS_COST: Cues =
    Cues("kostar pris insats insatsen satsa satsar råd_med afford cost costs price stake stakes bet");
pub const ROUND_WORDS: Cues = Cues("runda rundan rundor round rounds");
pub const GAME_WORDS: Cues = Cues("spel spelet game");
/// Where nothing in particular is named, "but" and "not" begin an exception.
pub const ANYTHING: Cues = Cues("allt alla allting helst all everything anything anyone anybody anywhere any");
/// Skipping one of them for a typo would turn a clause into its opposite.
pub const NEGATIONS: Cues = Cues("inte aldrig utom förutom dont never except");
/// They give up a duel, unless there is a question to call off.
pub const CANCELS: Cues = Cues("avbryt cancel abort");

/// They end the game by themselves. Other words for quitting need a game word beside them.
pub const PLAIN_QUITS: Cues = Cues(
    "avsluta avslutar sluta sluta_spela slutar_spela lämna_spelet \
     q quit leave_game leave_the_game stop_playing stop_the_game stop_game",
);
/// They may well mean less than the costly verb that they count as.
pub const VAGUE_VERBS: Cues = Cues("slutar ends hota hotar threaten fly flee hejdå hej_då adjö bye goodbye");

/// All the filler that a plain order can hold. "Här" is missing since it looks like "har" without its marks.
pub const ORDER_WORDS: Cues = Cues(
    "jag vi att en ett min mitt åt mot till på med i för nu så då ju bara snälla snäll var_snäll är_du_snäll var_god \
     vänligen tack vill vilja skulle ska skall tänker tänkte önskar måste behöver låt oss ha också även genast direkt \
     snabbt fort väljer välj gör göra börja starta spel spelet ssp igång dags helst skulle_gärna vill_gärna försök \
     försöker prova testa hmm öh först alltså jaha istället i_stället där lilla stackars faktiskt \
     the a an my to at with in into on for against id ill we us lets let please pls plz kindly thanks thank_you would \
     will shall must want wanna id_like would_like need wish try gonna going_to do here there now just quickly quick \
     fast choose select start begin game time_to time_for um uh well so also too really actually instead little poor \
     good sir make one ahead x par pair_of some let_me låt_mig right_now",
);
/// What a move can hold besides.
pub const MOVE_WORDS: Cues = Cues(
    "ta tar tag kör spela spelar visa visar säg säger kasta kastar lägg lägger använd använder gå går sätt sätter \
     blir bli val valde mitt_val_är mitt_drag_är gång gånger gången ruta rutan hörn hörnet kryss nästa hela nummer fortsätt \
     take taking play playing go going throw throwing pick picking use using show say put place keep chose my_move_is my_choice_is choice times \
     this_time square corner cross next number continue",
);
pub const VERB_PARTICLES: Cues = Cues("upp ner ned up down");
/// What a challenge can hold besides.
pub const CHALLENGE_WORDS: Cues = Cues("om av parti omgång runda ge_mig dig you have of over round give_me");
