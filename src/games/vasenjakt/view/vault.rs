//! The save that this tab has open, and the stage that the page is at.

use serde::{Deserialize, Serialize};

use super::sign_in::Problem;
use super::start::Step;
use crate::common::save;
use crate::games::vasenjakt::account::{Account, AccountError, Key, LockedAccount, Mode, Progress};
use crate::platform::database::{self, ClaimError, Slot};
use crate::platform::storage;
use crate::shell::prelude::*;

pub const GUEST_KEY: &str = "vasenjakt.guest";
const ACCOUNT_PREFIX: &str = "vasenjakt.account.";
/// In `localStorage`, and never part of a backup: it may hold an account's key.
const TICKET_KEY: &str = "vasenjakt-signed-in";

pub fn account_key(email: &str) -> String {
    [ACCOUNT_PREFIX, email].concat()
}

#[derive(Clone)]
pub enum Stage {
    Loading,
    Start(Step),
    /// The avatar editor, before a mode's first game.
    Dress(Mode),
    Play(Mode),
}

/// All that it takes to open a save.
#[derive(Clone, Serialize, Deserialize)]
pub enum Ticket {
    /// Practice without an account.
    Guest,
    Account {
        email: String,
        key: Key,
    },
}

impl Ticket {
    pub fn of(account: &Account) -> Ticket {
        Ticket::Account { email: account.email().as_str().to_owned(), key: account.key().clone() }
    }

    /// Decides whether the next start opens this save without asking.
    pub fn keep(&self, stay_signed_in: bool) {
        storage::remove(TICKET_KEY);
        if stay_signed_in {
            // Without it the player logs in again, and a failing storage is reported by the first save.
            let _ = storage::write(TICKET_KEY, &serde_json::to_string(self).expect("a ticket is plain data"));
        }
    }

    fn kept() -> Option<Ticket> {
        serde_json::from_str(&storage::read(TICKET_KEY)?).ok()
    }

    fn save_key(&self) -> String {
        match self {
            Ticket::Guest => GUEST_KEY.to_owned(),
            Ticket::Account { email, .. } => account_key(email),
        }
    }

    fn open(&self, saved: Option<&str>) -> Result<(Option<Account>, Progress), Problem> {
        Ok(match (self, saved) {
            (Ticket::Guest, None) => (None, fresh_practice()),
            (Ticket::Guest, Some(text)) => (None, save::decode(text).map_err(Problem::UnreadablePractice)?),
            (Ticket::Account { .. }, None) => return Err(Problem::NoSuchAccount),
            (Ticket::Account { key, .. }, Some(text)) => {
                let (account, progress) = LockedAccount::read(text)?.open_with_key(key.clone())?;
                (Some(account), progress)
            }
        })
    }
}

fn fresh_practice() -> Progress {
    let mut progress = Progress::default();
    progress.mode = Mode::Practice;
    progress
}

/// An open save. A guest has no account.
pub struct Open {
    pub account: Option<Account>,
    pub progress: Progress,
    slot: Slot,
}

impl Open {
    pub fn text(&self) -> String {
        self.account.as_ref().map_or_else(|| save::encode(&self.progress), |account| account.seal(&self.progress))
    }
}

/// Lives as long as the page.
#[derive(Clone, Copy)]
pub struct Vault {
    pub stage: RwSignal<Stage>,
    pub settings_open: RwSignal<bool>,
    /// The e-mail addresses of the accounts on this device.
    pub emails: StoredValue<Vec<String>>,
    open: StoredValue<Option<Open>, LocalStorage>,
    tasks: Tasks,
}

impl Vault {
    pub fn provide() -> Vault {
        let vault = Vault {
            stage: RwSignal::new(Stage::Loading),
            settings_open: RwSignal::new(false),
            emails: StoredValue::default(),
            open: StoredValue::new_local(None),
            tasks: Tasks::new(),
        };
        provide_context(vault);
        vault
    }

    pub fn get() -> Vault {
        expect_context()
    }

    /// Runs something that must outlast a change of stage.
    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        self.tasks.spawn(task);
    }

    /// The first thing that the page does.
    pub async fn resume(self) {
        match Ticket::kept() {
            Some(ticket) => self.enter(ticket, false).await,
            None => self.show_door().await,
        }
    }

    /// Closes the save, and shows the login or, on a device without accounts, the welcome.
    pub async fn show_door(self) {
        let keys = database::keys().await;
        let emails: Vec<_> = keys.iter().filter_map(|key| Some(key.strip_prefix(ACCOUNT_PREFIX)?.to_owned())).collect();
        self.go(if emails.is_empty() { Step::Welcome } else { Step::LogIn });
        self.emails.set_value(emails);
    }

    pub fn sign_out(self) {
        storage::remove(TICKET_KEY);
        self.spawn(self.show_door());
    }

    /// Deletes the open save from this device.
    pub fn erase(self) {
        let Some(open) = self.open.write_value().take() else { return };
        self.spawn(async move {
            if let Err(error) = open.slot.erase().await {
                saves::tell_not_saving(error);
            }
            self.sign_out();
        });
    }

    /// Closes the save, and shows a step of the start.
    pub fn go(self, step: Step) {
        self.open.set_value(None);
        self.show(Stage::Start(step));
    }

    /// Opens a save and plays it, or says why not.
    pub async fn enter(self, ticket: Ticket, take_over: bool) {
        self.open.set_value(None);
        self.show(Stage::Loading);
        match self.open(&ticket, take_over).await {
            Ok(()) => self.play(self.read(|open| open.progress.mode).unwrap_or_default()),
            Err(Problem::InAnotherTab) => self.go(Step::Elsewhere(ticket)),
            Err(Problem::UnreadablePractice(error)) => self.go(Step::UnreadablePractice(error)),
            Err(problem) => {
                self.show_door().await;
                if problem != Problem::NoSuchAccount {
                    notices::problem(move || problem.text(lang()));
                }
            }
        }
    }

    pub async fn open(self, ticket: &Ticket, take_over: bool) -> Result<(), Problem> {
        let (slot, saved) = Slot::claim(&ticket.save_key(), take_over).await?;
        let (account, progress) = ticket.open(saved.as_deref())?;
        self.hold(Open { account, progress, slot }, ticket.clone());
        Ok(())
    }

    /// Stores a new or imported account, or with none a fresh practice, and opens it.
    /// A save that stood in its place is set aside, not destroyed.
    pub async fn install(self, contents: Option<(Account, Progress)>) -> Result<(), Problem> {
        let ticket = contents.as_ref().map_or(Ticket::Guest, |(account, _)| Ticket::of(account));
        let (slot, old) = Slot::claim(&ticket.save_key(), true).await?;
        if let Some(old) = old {
            database::set_aside(&ticket.save_key(), &old).await.map_err(|_| Problem::CannotReplace)?;
        }
        let (account, progress) = contents.unzip();
        self.hold(Open { account, progress: progress.unwrap_or_else(fresh_practice), slot }, ticket);
        self.change(|_| ());
        Ok(())
    }

    fn hold(self, open: Open, ticket: Ticket) {
        let (taken, has_account) = (open.slot.taken(), open.account.is_some());
        self.open.set_value(Some(open));
        self.spawn(async move {
            if has_account {
                database::persist().await;
            }
            if taken.await {
                self.go(Step::Elsewhere(ticket));
            }
        });
    }

    /// Goes on with the open save in one of its modes. Real walks need an account.
    pub fn play(self, mode: Mode) {
        let state = |open: &Open| (open.account.is_some(), open.progress.player(mode).is_some(), open.progress.mode);
        match self.read(state) {
            None => {}
            Some((false, ..)) if mode == Mode::Walk => self.go(Step::Permissions),
            Some((_, false, _)) => self.show(Stage::Dress(mode)),
            Some((_, true, last_mode)) => {
                if mode != last_mode {
                    self.change(|open| open.progress.mode = mode);
                }
                self.show(Stage::Play(mode));
            }
        }
    }

    fn show(self, stage: Stage) {
        self.settings_open.set(false);
        Game::VASENJAKT.set_in_progress(matches!(stage, Stage::Play(_)) || Ticket::kept().is_some());
        self.stage.set(stage);
    }

    /// None when no save is open.
    pub fn read<T>(self, read: impl FnOnce(&Open) -> T) -> Option<T> {
        self.open.try_with_value(|open| open.as_ref().map(read)).flatten()
    }

    /// Changes the open save and stores all of it in one transaction.
    pub fn change(self, change: impl FnOnce(&mut Open)) {
        self.open.try_update_value(|open| open.as_mut().map(change));
        self.store();
    }

    fn store(self) {
        let Some(written) = self.read(|open| open.slot.write(&open.text())) else { return };
        self.spawn(async {
            if let Err(error) = written.await {
                saves::tell_not_saving(error);
            }
        });
    }
}

impl From<ClaimError> for Problem {
    fn from(error: ClaimError) -> Problem {
        match error {
            ClaimError::InAnotherTab => Problem::InAnotherTab,
            ClaimError::NotLoaded => Problem::NotLoaded,
        }
    }
}

impl From<AccountError> for Problem {
    fn from(error: AccountError) -> Problem {
        Problem::Account(error)
    }
}
