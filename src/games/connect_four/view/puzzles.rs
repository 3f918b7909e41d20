//! "Win in N", played out against the best defence.

use super::badge::Badge;
use super::board::{Board, drop_disc};
use super::live_table::Mode;
use super::thinker::Thinker;
use crate::common::seed::Seed;
use crate::games::connect_four::ai::{Job, Reply};
use crate::games::connect_four::coach::{Puzzle, Verdict};
use crate::games::connect_four::rules::{Column, Game as Match, Level, Outcome, Player, Seat, Seats};
use crate::shell::prelude::*;

const DEFENCE_PAUSE_MS: u32 = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Solving,
    Solved,
    Failed,
}

/// One try at a puzzle. The player is always Player 1.
#[derive(Clone, PartialEq)]
struct Attempt {
    puzzle: Puzzle,
    game: Match,
    defence_holds: bool,
    revealed: bool,
}

impl Attempt {
    fn new(puzzle: Puzzle) -> Attempt {
        let first = if puzzle.moves.len().is_multiple_of(2) { Player::One } else { Player::Two };
        let game = Match::new(Seats([Seat::Human, Seat::Computer(Level::Perfect)]), first, Seed::new(""));
        Attempt {
            puzzle,
            game: game.with_moves(puzzle.moves).expect("puzzles are legal"),
            defence_holds: false,
            revealed: false,
        }
    }

    fn moves_left(&self) -> u8 {
        self.puzzle.win_in - (self.game.moves().len() - self.puzzle.moves.len()).div_ceil(2) as u8
    }

    fn stage(&self) -> Stage {
        match self.game.outcome() {
            Some(Outcome::Win(Player::One)) => Stage::Solved,
            None if !self.defence_holds => Stage::Solving,
            _ => Stage::Failed,
        }
    }
}

#[component]
pub fn Puzzles(discs_fall: Signal<bool>, mode: RwSignal<Mode>) -> impl IntoView {
    let daily = Puzzle::daily(clock::today().unsigned_abs());
    let attempt = RwSignal::new(Attempt::new(daily));
    let game = Memo::new(move |_| attempt.read().game.clone());
    let puzzle = Memo::new(move |_| attempt.read().puzzle);
    let stage = Memo::new(move |_| attempt.read().stage());
    let play = move |column, defence_holds| {
        let mut next = Attempt { defence_holds, revealed: false, ..attempt.get_untracked() };
        if drop_disc(&mut next.game, column) {
            match next.stage() {
                Stage::Solving => {}
                Stage::Solved => sound::play(sound::WIN),
                Stage::Failed => sound::play(sound::LOSE),
            }
            attempt.set(next);
        }
    };
    let (thinker, pause) = (Thinker::new(), Timer::new());
    Effect::new(move || {
        pause.cancel();
        if game.read().to_move() != Some(Player::Two) {
            return thinker.cancel();
        }
        let job =
            Job::Defend { moves: game.read().moves().to_vec(), moves_left: attempt.read_untracked().moves_left() };
        thinker.ask(job, move |reply| {
            if let Reply::Defence(defence) = reply {
                pause.after(DEFENCE_PAUSE_MS, move || play(defence.column, defence.holds));
            }
        });
    });

    let begin = move |puzzle, revealed| {
        attempt.set(Attempt { revealed, ..Attempt::new(puzzle) });
    };
    // The button that was pressed may be about to go, so the board takes the focus.
    let restart = move |puzzle, revealed| {
        begin(puzzle, revealed);
        dom::focus(".column.aimed");
    };
    let again = move |revealed| move |_| restart(puzzle.get_untracked(), revealed);
    let next = move |_| restart(another(puzzle.get_untracked().win_in, puzzle.get_untracked()), false);
    let leave = move || view! { <Button icon="x" label=t("Klar", "Done") on_click=move |_| mode.set(Mode::Play) /> };
    let solved = move || {
        view! {
            <Button primary=true icon="arrow-right" label=t("Nästa", "Next") on_click=next />
            {leave()}
        }
    };
    let failed = move || {
        view! {
            <Button primary=true icon="rotate-ccw" label=t("Försök igen", "Try again") on_click=again(false) />
            <Button icon="eye" label=t("Visa", "Show me") on_click=again(true) />
        }
    };
    let panel = move || match stage.get() {
        Stage::Solved => view! { <EndScreen title=t("Löst!", "Solved!") celebrate=true actions=solved /> }.into_any(),
        Stage::Failed => view! { <EndScreen title=t("Inte riktigt", "Not quite") actions=failed /> }.into_any(),
        Stage::Solving => view! {
            <Choice
                label=t("Antal drag till vinst", "Moves to win")
                options=(2..=7).map(|moves: u8| choice(moves, moves.to_string())).collect()
                value=Signal::derive(move || puzzle.get().win_in)
                on_change=move |moves| begin(another(moves, puzzle.get_untracked()), false)
            />
            <div class="tools">
                <Button icon="rotate-ccw" label=t("Börja om", "Restart") on_click=again(false) />
                <Button icon="eye" label=t("Visa", "Show me") on_click=again(true) />
                <Button icon="arrow-right" label=t("Nästa", "Next") on_click=next />
                <Button icon="calendar-days" label=t("Dagens", "Daily") on_click=move |_| restart(daily, false) />
                {leave()}
            </div>
        }
        .into_any(),
    };
    let name = move || match puzzle.get() {
        shown if shown == daily => tr!(lang(), "Dagens kluring", "Today's puzzle"),
        Puzzle { number, .. } => tr!(lang(), "Kluring {number}", "Puzzle {number}"),
    };
    let badges = Signal::derive(move || {
        let solution = attempt.read().revealed.then(|| puzzle.get().solution);
        Column::ALL.map(|column| {
            (Some(column) == solution).then(|| Badge::of(Verdict::Win, tr!(lang(), "Börja här", "Begin here")))
        })
    });
    view! {
        <div class="top">
            <h2 class="task">
                <i class="chip-disc" data-player="1"></i>
                {move || tr!(lang(), "{}: vinn på {}", "{}: win in {}", name(), puzzle.get().win_in)}
            </h2>
            <p class="status long" role="status">
                {move || status(&attempt.read())}
            </p>
        </div>
        <Board
            game
            open=Signal::derive(move || stage.get() == Stage::Solving && game.read().to_move() == Some(Player::One))
            discs_fall
            badges
            on_choose=move |column| play(column, false)
        />
        <div class="panel">{panel}</div>
    }
}

/// Any other puzzle of this length. Chance serves, since what has been solved is not stored.
fn another(win_in: u8, current: Puzzle) -> Puzzle {
    let fitting: Vec<_> =
        Puzzle::all().into_iter().filter(|&puzzle| puzzle.win_in == win_in && puzzle != current).collect();
    *Seed::random().dice("puzzle").pick(&fitting).unwrap_or(&current)
}

fn status(attempt: &Attempt) -> String {
    let left = attempt.moves_left();
    match attempt.stage() {
        Stage::Solved => tr!(lang(), "Fyra i rad, mot bästa försvar!", "Four in a row, against the best defence!"),
        Stage::Failed => {
            tr!(lang(), "Efter det svaret hinner du inte vinna.", "After that reply you cannot win in time.")
        }
        _ if attempt.game.to_move() == Some(Player::Two) => tr!(lang(), "Gul försvarar sig …", "Yellow is defending …"),
        _ if left == attempt.puzzle.win_in => {
            tr!(lang(), "Du är röd. Bara ett drag vinner.", "You are red. Only one move wins.")
        }
        _ if left == 1 => tr!(lang(), "Rätt! Nu det sista draget.", "Right! Now the last move."),
        _ => tr!(lang(), "Rätt! {left} drag kvar.", "Right! {left} moves left."),
    }
}
