use spelhyllan::shell::policy::back::{Step, step};
use spelhyllan::shell::policy::slips::{Press, Target, is_slip};

fn slips(gap_ms: f64, pixels: f64, target: Target) -> bool {
    let first = Press { x: 100.0, y: 100.0, landed_ms: 0.0, lifted_ms: 80.0 };
    let landed_ms = first.lifted_ms + gap_ms;
    is_slip(first, Press { x: 100.0, y: 100.0 + pixels, landed_ms, lifted_ms: landed_ms }, target)
}

#[test]
fn a_quick_second_press_neither_repeats_nor_meets_what_has_just_appeared() {
    for target in [Target::Same, Target::New] {
        assert!(slips(120.0, 0.0, target) && slips(200.0, 20.0, target));
        assert!(!slips(400.0, 0.0, target) && !slips(120.0, 44.0, target));
    }
}

#[test]
fn deliberate_fast_play_is_let_through() {
    assert!(!slips(30.0, 0.0, Target::Repeatable) && !slips(30.0, 10.0, Target::Neighbour));
}

#[test]
fn back_closes_from_the_top_and_then_leaves() {
    assert_eq!(step(2, 1, 2), Step::Close(1));
    assert_eq!(step(3, 0, 2), Step::Close(2));
    assert_eq!(step(2, 1, 0), Step::GoOn);
    assert_eq!(step(1, 2, 1), Step::Stay);
}
