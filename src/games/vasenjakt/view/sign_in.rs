//! Making, opening, recovering and importing accounts: what the forms of the start do.

use std::cell::Cell;

use futures::channel::oneshot;

use super::start::Step;
use super::vault::{GUEST_KEY, Stage, Ticket, Vault, account_key};
use crate::common::save::{self, SaveError};
use crate::games::vasenjakt::account::*;
use crate::games::vasenjakt::jobs::Job;
use crate::games::vasenjakt::text;
use crate::platform::database;
use crate::platform::files::{self, FileError};
use crate::platform::worker::Worker;
use crate::shell::prelude::*;

/// Why a save was not opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    Account(AccountError),
    NoSuchAccount,
    EmailTaken,
    InAnotherTab,
    UnreadablePractice(SaveError),
    CannotReplace,
    NotLoaded,
}

impl Problem {
    pub fn text(self, lang: Lang) -> String {
        let phrase = match self {
            Problem::Account(error) => return text::account_error(error, lang),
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
            Problem::CannotReplace => Phrase(
                "Lagringen är full eller blockerad, så inget har ändrats. Frigör utrymme och försök igen.",
                "Storage is full or blocked, so nothing has been changed. Free some space and try again.",
            ),
            Problem::NotLoaded => Phrase(
                "En del av spelet gick inte att ladda. Kontrollera nätet och ladda om sidan.",
                "A part of the game could not be loaded. Check the network and reload the page.",
            ),
        };
        phrase.get(lang).to_owned()
    }
}

/// What a form holds. The secrets are in Unicode's composed form, so that å is the same on every keyboard.
pub struct Typed {
    pub email: String,
    pub password: String,
    pub code: String,
    pub stay_signed_in: bool,
}

/// In a worker of its own, which ends with the job and so gives back Argon2's memory.
async fn solve(challenge: Challenge) -> Result<Proof, Problem> {
    let (sender, reply) = oneshot::channel();
    let sender = Cell::new(Some(sender));
    let worker = Worker::start("vasenjakt", move |proof| drop(sender.take().map(|sender| sender.send(proof))));
    let worker = worker.map_err(|_| Problem::NotLoaded)?;
    worker.send(&Job::Stretch(challenge), &[]);
    reply.await.ok().and_then(Result::ok).map(|(proof, _)| proof).ok_or(Problem::NotLoaded)
}

async fn unlock(locked: &LockedAccount, way: Way, typed: &str) -> Result<(Account, Progress), Problem> {
    Ok(locked.open(way, &solve(locked.challenge(Secret::typed(way, typed))).await?)?)
}

async fn stored_account(email: &str) -> Result<LockedAccount, Problem> {
    let text = database::read(&account_key(Email::parse(email)?.as_str())).await;
    Ok(LockedAccount::read(&text.ok_or(Problem::NoSuchAccount)?)?)
}

/// The practice that was played without an account.
pub async fn guest_progress() -> Option<Progress> {
    save::decode(&database::read(GUEST_KEY).await?).ok()
}

impl Vault {
    pub fn practise_as_guest(self) {
        Ticket::Guest.keep(true);
        self.spawn(self.enter(Ticket::Guest, false));
    }

    pub async fn sign_up(self, typed: Typed, mut progress: Progress) -> Result<(), Problem> {
        let (email, password) = (Email::parse(&typed.email)?, Secret::new_password(&typed.password)?);
        if database::read(&account_key(email.as_str())).await.is_some() {
            return Err(Problem::EmailTaken);
        }
        let code = RecoveryCode::random();
        let (password, by_code) = (solve(password.new_challenge()).await?, solve(code.secret().new_challenge()).await?);
        let account = Account::create(email, &password, &by_code);
        let ticket = Ticket::of(&account);
        progress.mode = Mode::Walk;
        self.install(Some((account, progress))).await?;
        ticket.keep(typed.stay_signed_in);
        self.stage.set(Stage::Start(Step::Code(code)));
        Ok(())
    }

    pub async fn log_in(self, typed: Typed) -> Result<(), Problem> {
        let (account, _) = unlock(&stored_account(&typed.email).await?, Way::Password, &typed.password).await?;
        let ticket = Ticket::of(&account);
        ticket.keep(typed.stay_signed_in);
        self.spawn(self.enter(ticket, false));
        Ok(())
    }

    /// Sets a new password with the recovery code, for a stored account or one in a file.
    pub async fn recover(self, typed: Typed, file: Option<LockedAccount>) -> Result<(), Problem> {
        let password = Secret::new_password(&typed.password)?;
        let locked = match &file {
            Some(locked) => locked.clone(),
            None => stored_account(&typed.email).await?,
        };
        let (account, progress) = unlock(&locked, Way::RecoveryCode, &typed.code).await?;
        let (ticket, mode) = (Ticket::of(&account), progress.mode);
        let proof = solve(password.new_challenge()).await?;
        match file {
            Some(_) => self.install(Some((account, progress))).await?,
            None => self.open(&ticket, true).await?,
        }
        self.change_secret(Way::Password, &proof);
        ticket.keep(typed.stay_signed_in);
        self.play(mode);
        Ok(())
    }

    /// Nothing is stored until the password has proved that the file is whole.
    pub async fn import(self, typed: Typed, file: LockedAccount) -> Result<(), Problem> {
        let (account, progress) = unlock(&file, Way::Password, &typed.password).await?;
        let (ticket, mode) = (Ticket::of(&account), progress.mode);
        self.install(Some((account, progress))).await?;
        ticket.keep(typed.stay_signed_in);
        self.play(mode);
        Ok(())
    }

    /// Goes on to ask for the password of a picked export file, or says what is wrong with it.
    pub fn pick_import(self, file: web_sys::File) {
        self.spawn(async move {
            let locked = match files::read(&file, IMPORT_LIMIT as u32).await {
                Ok(bytes) => LockedAccount::read(&String::from_utf8_lossy(&bytes)),
                Err(FileError::TooLarge) => Err(AccountError::TooLarge),
                Err(FileError::Unreadable) => Err(SaveError::Damaged.into()),
            };
            match locked {
                Ok(locked) => {
                    notices::withdraw("problem");
                    let replaces = database::read(&account_key(locked.email().as_str())).await.is_some();
                    self.go(Step::Import { file: locked, replaces });
                }
                Err(error) => notices::problem(move || text::account_error(error, lang())),
            }
        });
    }

    pub fn export(self) {
        self.change(|open| open.progress.exported = Some(super::session::now()));
        if let Some(text) = self.read(|open| open.text()) {
            files::download(&format!("vasenjakt-{}.json", clock::date_stamp()), "application/json", &text);
        }
    }

    /// Replaces the open account's password and recovery code, given the present password.
    pub async fn renew_secrets(self, present: &str, new: &str) -> Result<RecoveryCode, Problem> {
        let password = Secret::new_password(new)?;
        let text = self.read(|open| open.text()).ok_or(Problem::NoSuchAccount)?;
        unlock(&LockedAccount::read(&text)?, Way::Password, present).await?;
        let code = RecoveryCode::random();
        let (password, by_code) = (solve(password.new_challenge()).await?, solve(code.secret().new_challenge()).await?);
        self.change_secret(Way::Password, &password);
        self.change_secret(Way::RecoveryCode, &by_code);
        Ok(code)
    }

    fn change_secret(self, way: Way, proof: &Proof) {
        self.change(|open| open.account.iter_mut().for_each(|account| account.change(way, proof)));
    }
}
