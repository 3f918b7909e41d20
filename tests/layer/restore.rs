use proptest::prelude::*;
use proptest::sample::subsequence;
use spelhyllan::common::lang::Lang;
use spelhyllan::common::save::{self, SaveError};
use spelhyllan::common::store::{Area, Key, Stored};
use spelhyllan::games::FORMATS;
use spelhyllan::games::memory::deck::Library;
use spelhyllan::shell::policy::restore::{Errand, Plan, Task};

use crate::support::{runner, sample};

const ACCOUNT: &str = "vasenjakt.account.asa@example.com";

fn run(stored: &mut Stored, task: Task, file: &str) -> Result<Plan, SaveError> {
    let plan = Errand { stored: stored.clone(), lang: Lang::En, now: 1000, task }.run(file.as_bytes(), FORMATS)?;
    plan.changes.iter().for_each(|change| stored.apply(change.clone()));
    Ok(plan)
}

fn restore(stored: &mut Stored, from: &Stored) -> Plan {
    run(stored, Task::Restore, &save::encode(&from.clone().into_backup())).unwrap()
}

fn local(name: &str, text: String) -> (Key, String) {
    (Area::Local.key(name), text)
}

fn decks(name: &str) -> Stored {
    Stored(vec![local("memory-decks", sample("memory-decks-v1.json").replace("Vecka 12", name))])
}

/// A sample of every format, under its key.
fn samples() -> Vec<(Key, String)> {
    let kinds = "fyra-i-rad memory memory-choices memory-decks memory-draft memory-records riket riket-notes settings \
        fyra-i-rad-friends fyra-i-rad-progress riket-draft riket-kingdoms tile-address vasenjakt-camera vasenjakt-outing vasenjakt-pace";
    let mut all: Vec<_> =
        kinds.split_whitespace().map(|kind| local(kind, sample(&format!("{kind}-v1.json")))).collect();
    for kind in ["memory-class-v1", "memory-finished-v2", "memory-players-v1", "memory-seen-v1"] {
        all.push(local(&kind[..kind.len() - 3], sample(&format!("{kind}.json"))));
    }
    all.push((Area::Database.key(ACCOUNT), sample("vasenjakt-account-v1.json")));
    all.push((Area::Database.key("vasenjakt.guest"), sample("vasenjakt-progress-v2.json")));
    all
}

#[test]
fn every_sample_and_every_bare_preference_can_be_read_and_described() {
    let bare = [("tile-address", "https://example.org/t"), ("vasenjakt-pace", "slow"), ("vasenjakt-camera", "off")];
    let later = ["riket", "riket-notes"].map(|kind| local(kind, sample(&format!("{kind}-v2.json"))));
    let count = samples().len() + later.len() + bare.len();
    let all = samples().into_iter().chain(later).chain(bare.map(|(name, text)| local(name, text.to_owned())));
    let aside = all.enumerate().map(|(n, (key, text))| (key.area.key(&format!("set-aside.{n}:{}", key.name)), text));
    let listed = run(&mut Stored(aside.collect()), Task::List, "").unwrap().aside;
    assert_eq!(listed.len(), count);
    for (_, _, described) in listed {
        assert!(described.is_readable, "{}", described.line);
    }
}

#[test]
fn an_old_backup_adds_its_decks_to_the_newer_ones() {
    let mut stored = decks("New");
    assert!(restore(&mut stored, &decks("Old")).replaced.is_empty());
    let library: Library = save::decode(&stored.0[0].1).unwrap();
    let mut names: Vec<_> = library.decks().iter().map(|deck| deck.name()).collect();
    names.sort_unstable();
    assert_eq!(names, ["New", "Old"]);
}

#[test]
fn an_old_backup_adds_its_kingdoms_to_the_newer_ones() {
    let kingdoms =
        |name| Stored(vec![local("riket-kingdoms", sample("riket-kingdoms-v1.json").replace("The cave", name))]);
    let mut stored = kingdoms("New");
    assert!(restore(&mut stored, &kingdoms("Old")).replaced.is_empty());
    assert!(["Kingdom: New", "Kingdom: Old"].iter().all(|name| stored.0[0].1.contains(name)));
}

#[test]
fn what_is_replaced_is_listed_and_can_be_brought_back() {
    let (own, theirs) = (sample("memory-v1.json"), sample("memory-v1.json").replace("klass 3b", "other"));
    let (key, mut stored) = (Area::Local.key("memory"), Stored(vec![local("memory", own.clone())]));
    let plan = restore(&mut stored, &Stored(vec![local("memory", theirs.clone())]));
    assert_eq!((plan.replaced.len(), stored.get(&key)), (1, Some(&*theirs)));
    let plan = run(&mut stored, Task::BringBack(plan.aside[0].0.clone()), "").unwrap();
    assert_eq!((stored.get(&key), stored.get(&plan.aside[0].0)), (Some(&*own), Some(&*theirs)));
}

#[test]
fn what_cannot_be_opened_does_not_push_out_what_can() {
    let mut stored = decks("Own");
    let plan = restore(&mut stored, &Stored(vec![local("memory-decks", "{".to_owned())]));
    assert_eq!(stored.0[0], decks("Own").0[0]);
    assert!(!plan.aside[0].2.is_readable);
}

#[test]
fn no_ticket_leaves_the_device() {
    let stored =
        Stored(["vasenjakt-signed-in", "vasenjakt-tabs-signed-in"].map(|name| local(name, "key".into())).into());
    assert!(stored.into_backup().local.is_empty());
}

#[test]
fn the_released_backup_restores_and_a_cut_one_changes_nothing() {
    let (file, mut stored) = (sample("backup-v1.json"), Stored::default());
    assert_eq!(run(&mut stored, Task::Restore, &file[..200]), Err(SaveError::Damaged));
    run(&mut stored, Task::Restore, &file).unwrap();
    assert!(stored.get(&Area::Database.key("vasenjakt.guest")).is_some());
}

#[test]
fn a_restore_loses_no_key_and_a_second_one_changes_nothing() {
    let some = || subsequence(samples(), 0..samples().len());
    let check = |[own, theirs]: [Vec<(Key, String)>; 2]| {
        let file = Stored(theirs.into_iter().map(|(key, text)| (key, text.replace("klass 3b", "other"))).collect());
        let mut stored = Stored(own.clone());
        restore(&mut stored, &file);
        prop_assert!(own.iter().chain(&file.0).all(|(key, _)| stored.get(key).is_some()));
        for (_, game) in own.iter().filter(|(_, text)| text.contains("klass 3b")) {
            prop_assert!(stored.0.iter().any(|(_, text)| text == game));
        }
        let once = stored.clone();
        prop_assert!(restore(&mut stored, &file).replaced.is_empty());
        prop_assert!(once.0.iter().all(|(key, text)| stored.get(key) == Some(text)));
        Ok(())
    };
    runner(64).run(&[some(), some()], check).unwrap();
}
