//! What went wrong with an account, and what to do.

use crate::common::lang::{Lang, Phrase};
use crate::games::vasenjakt::account::{AccountError, IMPORT_LIMIT, Problem, Secret};
use crate::tr;

pub fn account_error(error: AccountError, lang: Lang) -> String {
    match error {
        AccountError::BadEmail => tr!(
            lang,
            "Skriv en e-postadress, till exempel namn@example.com.",
            "Type an e-mail address, such as name@example.com."
        ),
        AccountError::PasswordLength => tr!(
            lang,
            "Lösenordet ska ha minst {} tecken och högst {}.",
            "A password needs at least {} characters, and at most {}.",
            Secret::PASSWORD_LENGTH.start(),
            Secret::PASSWORD_LENGTH.end()
        ),
        AccountError::WrongPassword => tr!(
            lang,
            "Fel lösenord. Försök igen, eller använd din återställningskod.",
            "Wrong password. Try again, or use your recovery code."
        ),
        AccountError::WrongCode => tr!(
            lang,
            "Fel återställningskod. Den har 20 bokstäver och siffror. Kontrollera den och försök igen.",
            "Wrong recovery code. It has 20 letters and digits. Check it and try again."
        ),
        AccountError::TooLarge => tr!(
            lang,
            "Filen är större än {} MB, så den är ingen export från Väsenjakt. Välj en annan fil.",
            "The file is over {} MB, so it is not an export from Väsenjakt. Choose another file.",
            IMPORT_LIMIT / 1_000_000
        ),
        AccountError::Unreadable(error) => tr!(
            lang,
            "Kontot går inte att öppna: {}. Inget har ändrats. Prova en annan exportfil.",
            "The account cannot be opened: {}. Nothing has been changed. Try another export file.",
            error.cause().get(lang)
        ),
    }
}

pub(crate) fn problem(problem: Problem, lang: Lang) -> String {
    let phrase = match problem {
        Problem::Account(error) => return account_error(error, lang),
        Problem::UnreadablePractice(error) => {
            return tr!(
                lang,
                "Din sparade övning går inte att öppna: {}. Den lämnas orörd.",
                "Your saved practice cannot be opened: {}. It is kept untouched.",
                error.cause().get(lang)
            );
        }
        Problem::NoSuchAccount => Phrase(
            "Det finns inget konto med den adressen på den här enheten. Kontrollera stavningen, skapa ett konto eller importera ett.",
            "This device has no account with that address. Check the spelling, create an account or import one.",
        ),
        Problem::EmailTaken => Phrase(
            "Det finns redan ett konto med den adressen på den här enheten. Logga in, eller välj en annan adress.",
            "This device already has an account with that address. Log in, or choose another address.",
        ),
        Problem::InAnotherTab => Phrase(
            "Spelet är öppet i en annan flik. Bara en flik i taget kan spela, så att inget skrivs över.",
            "The game is open in another tab. Only one tab plays at a time, so that nothing is overwritten.",
        ),
        Problem::NotStored => Phrase(
            "Lagringen är full eller blockerad, så inget har ändrats. Frigör utrymme och försök igen.",
            "Storage is full or blocked, so nothing has been changed. Free some space and try again.",
        ),
        Problem::NoWorker(outage) => {
            let cause = outage.cause(lang);
            return tr!(
                lang,
                "Den del av spelet som prövar lösenord svarar inte: {cause}. Försök igen.",
                "The part of the game that checks passwords does not answer: {cause}. Try again."
            );
        }
    };
    phrase.get(lang).to_owned()
}
