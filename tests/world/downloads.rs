//! Judging a downloaded tile, and waiting after one that failed.

use spelhyllan::games::vasenjakt::geo::Moment;
use spelhyllan::games::vasenjakt::world::mvt::Form;
use spelhyllan::games::vasenjakt::world::{Backoff, BadTile, MapJob, MapReply};

use crate::sketch::*;

/// The worker's reply, as the page gets it.
fn is_empty(bytes: &[u8]) -> Result<bool, BadTile> {
    let reply = serde_json::to_string(&MapJob::Survey(TILE).run(bytes).0).unwrap();
    let MapReply::Surveyed(tile) = serde_json::from_str(&reply).unwrap() else { panic!("a survey") };
    tile.map(|tile| tile.is_empty())
}

fn later(ms: i64) -> Moment {
    Moment(NOON.0 + ms)
}

#[test]
fn good_empty_and_damaged_tiles_are_told_apart() {
    assert_eq!(is_empty(&statue_by_a_path().0.finish()), Ok(false));
    let open_sea = Sketch::default().with("water", Form::Area, &ALL_OVER, &[("class", "ocean")]);
    assert_eq!(is_empty(&open_sea.0.finish()), Ok(false));
    assert_eq!(is_empty(&[]), Ok(true));
    assert_eq!(is_empty(b"\x1a\x07\x0a\x03poi\x78\x02"), Ok(true), "a layer without features");
    for page in ["<!DOCTYPE html>\n<html><form>Log in</form>", "\r\n<html>", "\u{feff}<html>", "{}", "\n", "\x1a\0"] {
        assert_eq!(is_empty(page.as_bytes()), Err(BadTile::Corrupt), "{page:?}");
    }
}

#[test]
fn a_cut_download_is_damaged_unless_it_ends_with_a_whole_layer() {
    let (whole, first_layer) = (statue_by_a_path().0.finish(), Sketch::default().path(&ACROSS).0.finish());
    let passing: Vec<_> = (1..whole.len()).filter(|length| is_empty(&whole[..*length]).is_ok()).collect();
    assert_eq!(passing, [first_layer.len()]);
}

#[test]
fn waits_double_up_to_five_minutes_and_start_over_after_a_success() {
    let (mut backoff, mut now) = (Backoff::default(), NOON);
    assert_eq!(backoff.wait_ms(now), 0);
    for seconds in [5, 10, 20, 40, 80, 160, 300, 300] {
        for _tile in 0..9 {
            backoff.fail(Some(500), None, now);
        }
        assert_eq!((backoff.wait_ms(now), backoff.host_asks_to_wait(now)), (seconds * 1000, false));
        now.0 += i64::from(seconds) * 1000;
        assert_eq!(backoff.wait_ms(now), 0);
    }
    backoff.succeed();
    backoff.fail(None, None, now);
    assert_eq!(backoff.wait_ms(now), 5000);
}

#[test]
fn the_host_is_obeyed_within_reason() {
    for (status, retry_after, wait) in [
        (429, None, 60_000),
        (429, Some(20_000), 20_000),
        (429, Some(1000), 5000),
        (429, Some(-7000), 60_000),
        (503, Some(3_600_000), 3_600_000),
        (503, Some(i64::MAX), 86_400_000),
    ] {
        let mut backoff = Backoff::default();
        backoff.fail(Some(status), retry_after, NOON);
        assert_eq!((backoff.wait_ms(NOON), backoff.host_asks_to_wait(NOON)), (wait, true), "{retry_after:?}");
        assert!(!backoff.host_asks_to_wait(later(wait.into())));
    }
}

#[test]
fn another_tiles_reply_does_not_cut_the_hosts_wait_short() {
    let mut backoff = Backoff::default();
    backoff.fail(Some(429), Some(120_000), NOON);
    backoff.fail(Some(429), Some(1000), later(100));
    backoff.succeed();
    assert_eq!(backoff.wait_ms(later(20_000)), 100_000);
    assert_eq!([later(-86_400_000), Moment(i64::MIN)].map(|set_back| backoff.wait_ms(set_back)), [0, 0]);
}
