//! The game on the page: the one place that changes it, times it and saves it.

use super::board;
use crate::common::seed::Seed;
use crate::games::memory::deck::Library;
use crate::games::memory::records::Records;
use crate::games::memory::rules::{Event, Faces, Game, Seat, Setup, State};
use crate::games::memory::{link, text};
use crate::shell::sound::{Tone, Wave};
use crate::shell::{self, prelude::*};

const COMPUTER_MS: u32 = 750;
/// Added to a mismatch of texts, which take longer to take in than pictures.
const READING_MS: u32 = 800;
/// Long enough to see InitNewGame light up in the diagram.
const SHOWN_DEAL_MS: u32 = 500;
const MISS: &[Tone] = &[Tone::glide(Wave::Soft, 0, 160, 330.0, 250.0)];

/// A game that has ended.
#[derive(Clone, PartialEq)]
pub struct Finished {
    pub game: Game,
    pub is_best: bool,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub game: RwSignal<Game>,
    pub state: Memo<State>,
    pub setup: Memo<Setup>,
    /// What happened last in this game.
    pub event: RwSignal<Option<Event>>,
    pub finished: RwSignal<Option<Finished>>,
    /// An unfinished game that gave way to the start button. It stays saved until the next deal.
    pub set_aside: RwSignal<Option<Game>>,
    pub records: RwSignal<Records>,
    pub library: RwSignal<Library>,
    /// Whether the state diagram is showing.
    pub explaining: RwSignal<bool>,
    /// Whether the player has done anything, after which the page may move the focus.
    pub touched: StoredValue<bool>,
    /// A deal that was just played sets no record.
    is_replay: StoredValue<bool>,
    /// When the playing time was last brought up to date, while it runs.
    clock_read: StoredValue<Option<f64>>,
}

impl Session {
    /// Follows the link or resumes the saved game. Nothing moves by itself while `paused`.
    pub fn open(paused: Memo<bool>) -> Session {
        let (game, set_aside) = opening_game();
        let game = RwSignal::new(game);
        let session = Session {
            game,
            state: Memo::new(move |_| game.read().state()),
            setup: Memo::new(move |_| game.read().setup().clone()),
            event: RwSignal::new(None),
            finished: RwSignal::new(None),
            set_aside: RwSignal::new(set_aside),
            records: RwSignal::new(saves::load().unwrap_or_default()),
            library: RwSignal::new(saves::load().unwrap_or_default()),
            explaining: RwSignal::new(false),
            touched: StoredValue::new(false),
            is_replay: StoredValue::new(false),
            clock_read: StoredValue::new(None),
        };
        // Every change replaces the one timer, so none outlives the state that it was set for.
        let timer = Timer::new();
        Effect::new(move || {
            game.track();
            let running = !paused.get();
            session.count_time(running);
            timer.cancel();
            if running {
                untrack(|| session.schedule(timer));
            }
        });
        session
    }

    /// Presses the start button.
    pub fn start(self) {
        self.touch();
        if self.game.write().start().is_ok() && !self.explaining.get_untracked() {
            self.advance();
        }
    }

    /// A person presses a tile.
    pub fn press(self, place: usize) {
        if self.game.with_untracked(|game| game.setup().seats()[game.seat()] == Seat::Human) {
            self.pick(place);
        }
    }

    /// Puts the start button back, for a game with this set-up.
    pub fn choose(self, setup: Setup) {
        self.show(Game::new(setup));
    }

    /// Chooses the faces, on a board that they can fill. An own deck gets its largest.
    pub fn choose_faces(self, faces: Faces) {
        let setup = self.setup.get_untracked();
        let wanted = if matches!(faces, Faces::Own(_)) { Setup::MOST_TILES } else { setup.tiles() };
        let tiles = faces.sizes().into_iter().rfind(|&tiles| tiles <= wanted).unwrap_or(Setup::CLASSIC_TILES);
        if let Ok(setup) = Setup::new(tiles, faces, setup.seats().to_vec(), setup.seed().clone()) {
            self.choose(setup);
        }
    }

    /// Starts a game with this set-up at once.
    pub fn play(self, setup: Setup) {
        self.choose(setup);
        self.start();
    }

    /// Goes back to the start button, with a new deal.
    pub fn leave(self) {
        if !matches!(self.state.get_untracked(), State::WaitToStart | State::InitNewGame | State::GameOver) {
            self.set_aside.set(Some(self.game.get_untracked()));
        }
        self.choose(self.setup.get_untracked().with_seed(Seed::random()));
    }

    pub fn resume(self) {
        if let Some(game) = self.set_aside.try_update(Option::take).flatten() {
            self.show(game);
        }
    }

    fn show(self, game: Game) {
        self.touch();
        self.clock_read.set_value(None);
        self.event.set(None);
        self.game.set(game);
    }

    /// The link has now done its job, and a reload should resume instead.
    fn touch(self) {
        self.touched.set_value(true);
        if link::is_for_a_game(&location_bar::params()) {
            location_bar::take_params();
        }
    }

    fn schedule(self, timer: Timer) {
        let game = self.game.read();
        if let Some(pause) = game.state().pause() {
            let extra = match game.state() {
                State::InitNewGame => SHOWN_DEAL_MS,
                State::NoMatch if *game.setup().faces() != Faces::Pictures => READING_MS,
                _ => 0,
            };
            timer.after(pause + extra, move || self.advance());
        } else if let Some(place) = game.computer_pick() {
            timer.after(COMPUTER_MS, move || self.pick(place));
        }
    }

    fn count_time(self, running: bool) {
        let now = clock::steady();
        let mut game = self.game.write_untracked();
        if let Some(before) = self.clock_read.get_value() {
            game.spend((now - before) as u32);
        }
        let in_play = !matches!(game.state(), State::WaitToStart | State::InitNewGame | State::GameOver);
        self.clock_read.set_value((running && in_play).then_some(now));
    }

    fn pick(self, place: usize) {
        self.step(|game| game.pick(place).ok());
    }

    fn advance(self) {
        if self.state.get_untracked() == State::Match {
            board::keep_focus(&self.game.read_untracked());
        }
        self.step(Game::advance);
    }

    /// Makes one move of the machine. A refused one disturbs nothing, not even a running timer.
    fn step(self, change: impl FnOnce(&mut Game) -> Option<Event>) {
        self.count_time(true);
        let Some(event) = change(&mut self.game.write_untracked()) else { return };
        self.game.notify();
        match event {
            Event::Dealt => {
                let last = self.finished.try_update(Option::take).flatten();
                self.is_replay
                    .set_value(last.is_some_and(|last| last.game.setup() == self.game.read_untracked().setup()));
                self.set_aside.set(None);
                self.save(sound::THUD);
            }
            Event::Turned { .. } => self.save(sound::TAP),
            Event::Matched(_) => sound::play(sound::GOOD),
            Event::Missed(_) | Event::AlreadyFound(_) => sound::play(MISS),
            Event::TurnBegan => {}
            Event::Ended => self.finish(),
            Event::Cleared => self.leave(),
        }
        self.event.set(Some(event));
    }

    fn save(self, tones: &[Tone]) {
        sound::play(tones);
        saves::store(&*self.game.read_untracked());
        shell::Game::MEMORY.set_in_progress(true);
    }

    fn finish(self) {
        saves::remove::<Game>();
        shell::Game::MEMORY.set_in_progress(false);
        self.touched.set_value(true);
        let game = self.game.get_untracked();
        let mut is_best = false;
        if let Some(result) = game.solo().filter(|_| !self.is_replay.get_value()) {
            self.records.set(saves::update(|records: &mut Records| is_best = records.enter(result)));
        }
        let finished = Finished { game, is_best };
        sound::play(if finished.person_won() { sound::WIN } else { sound::LOSE });
        self.finished.set(Some(finished));
    }
}

impl Finished {
    pub fn person_won(&self) -> bool {
        self.game.leaders().into_iter().any(|seat| self.game.setup().seats()[seat] == Seat::Human)
    }
}

/// The game to show first, and a saved one that a link has pushed aside.
fn opening_game() -> (Game, Option<Game>) {
    let saved = saves::load::<Game>();
    // The link stays in the address until it is used, so that a reload before Start keeps the class's deal.
    let linked = link::read(&location_bar::params(), Seed::random()).unwrap_or_else(|error| {
        notices::problem(move || text::link_error(lang(), error));
        None
    });
    match linked {
        Some(setup) => (Game::new(setup), saved),
        None => {
            location_bar::take_params();
            (saved.unwrap_or_else(|| Game::new(Setup::classic(Seed::random()))), None)
        }
    }
}
