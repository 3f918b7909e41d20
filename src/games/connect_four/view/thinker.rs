//! The page's end of the worker. It does one job at a time, and is not loaded until the first.

use std::rc::Rc;

use crate::games::connect_four::ai::{Job, Reply};
use crate::platform::files;
use crate::platform::worker::{Worker, WorkerFailed};
use crate::shell::notices::Notice;
use crate::shell::prelude::*;

const BOOK: &str = "assets/fyra-i-rad/book.bin";
const FAILURE: &str = "worker";

type Listener = Rc<dyn Fn(Reply)>;

#[derive(Clone, Copy)]
pub struct Thinker {
    state: StoredValue<State, LocalStorage>,
    tasks: Tasks,
}

#[derive(Default)]
struct State {
    worker: Option<Worker<Job>>,
    /// Empty if it could not be fetched, which the worker reports like any damaged book.
    book: Option<Vec<u8>>,
    worker_has_book: bool,
    /// The unfinished job, and who wants its replies.
    job: Option<(Job, Listener)>,
    is_sent: bool,
}

impl Thinker {
    pub fn new() -> Thinker {
        on_cleanup(|| notices::withdraw(FAILURE));
        Thinker { state: StoredValue::new_local(State::default()), tasks: Tasks::new() }
    }

    /// Starts a job in place of the one before.
    pub fn ask(self, job: Job, on_reply: impl Fn(Reply) + 'static) {
        self.cancel();
        self.state.write_value().job = Some((job, Rc::new(on_reply)));
        self.send();
    }

    /// A search cannot be interrupted, so a busy worker is ended. An idle one is kept, with its table.
    pub fn cancel(self) {
        notices::withdraw(FAILURE);
        let mut state = self.state.write_value();
        state.job = None;
        if std::mem::take(&mut state.is_sent) {
            state.worker = None;
        }
    }

    fn send(self) {
        let mut state = self.state.write_value();
        let Some((job, _)) = state.job.clone().filter(|_| !state.is_sent) else { return };
        if job.uses_book() && state.book.is_none() {
            return self.tasks.spawn(async move {
                let book = files::fetch(BOOK).await.unwrap_or_default();
                self.state.write_value().book = Some(book);
                self.send();
            });
        }
        if state.worker.is_none() {
            state.worker = Worker::start("fyra-i-rad", move |reply| self.receive(reply.map(|(reply, _)| reply))).ok();
            state.worker_has_book = false;
        }
        let State { worker: Some(worker), book, worker_has_book, is_sent, .. } = &mut *state else {
            return self.offer_retry();
        };
        if let Some(book) = book.as_ref().filter(|_| !*worker_has_book) {
            worker.send(&Job::TakeBook, book);
            *worker_has_book = true;
        }
        worker.send(&job, &[]);
        *is_sent = true;
    }

    fn receive(self, reply: Result<Reply, WorkerFailed>) {
        let mut state = self.state.write_value();
        match reply {
            Err(WorkerFailed) => {
                (state.worker, state.is_sent) = (None, false);
                if state.job.is_some() {
                    self.offer_retry();
                }
            }
            Ok(Reply::NoBook) => Notice::problem(t(
                "Öppningsboken saknas eller är skadad. Svaren blir lika rätta, men kan dröja länge i början av partiet.",
                "The opening book is missing or damaged. Answers are just as accurate, but can take a long time early in a game.",
            ))
            .once("book")
            .show(),
            Ok(reply) => {
                let job = if reply.ends_job() { state.job.take() } else { state.job.clone() };
                state.is_sent = state.job.is_some();
                drop(state);
                if let Some((_, on_reply)) = job {
                    on_reply(reply);
                }
            }
        }
    }

    fn offer_retry(self) {
        let text = t(
            "Datorspelaren kunde inte laddas, eller slutade svara. Partiet är kvar.",
            "The computer player could not be loaded, or it stopped. The game is kept.",
        );
        Notice::problem(text).about(FAILURE).action(t("Försök igen", "Try again"), move || self.send()).show();
    }
}
