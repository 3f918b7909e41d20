use proptest::prelude::*;
use spelhyllan::common::seed::Dice;
use spelhyllan::games::vasenjakt::battle::{Attack, Battle, Event, Fighter, Hit, Matchup, Move, Outcome, Side};
use spelhyllan::games::vasenjakt::species::{Element, Species};

use crate::fighters::{Style, fight};
use crate::support;

const TAP: Move = Move::Attack(Attack::Basic);
const SPECIAL: Move = Move::Attack(Attack::Special);

fn battle(party: &[Species], defenders: &[Species]) -> Battle {
    let side = |species: &[Species]| species.iter().map(|&species| Fighter::new(species, 60, 100)).collect();
    Battle::new(side(party), side(defenders), Dice::new(&[7])).unwrap()
}

fn duel() -> Battle {
    battle(&[Species::Backahast], &[Species::Backahast])
}

/// Repeats these moves until `pick` finds an event.
fn until<T>(battle: &mut Battle, moves: &[Move], pick: impl Fn(Event) -> Option<T>) -> T {
    (0..5000).find_map(|_| battle.step(moves).into_iter().find_map(&pick)).expect("it happens")
}

fn next_hit(battle: &mut Battle, moves: &[Move], by: Side) -> Hit {
    until(battle, moves, |event| match event {
        Event::Hit(hit) if hit.by == by => Some(hit),
        _ => None,
    })
}

fn next_warning(battle: &mut Battle) {
    until(battle, &[], |event| matches!(event, Event::Warning(_)).then_some(()));
}

#[test]
fn every_type_beats_two_and_is_beaten_by_two() {
    for element in Element::ALL {
        let count = |matchup| Element::ALL.iter().filter(|&&other| Matchup::of(element, other) == matchup).count();
        assert_eq!([Matchup::Strong, Matchup::Even, Matchup::Weak].map(count), [2, 2, 2], "{element:?}");
    }
}

#[test]
fn types_change_the_damage() {
    let hit = |defender| next_hit(&mut battle(&[Species::Backahast], &[defender]), &[TAP], Side::Player);
    let [fire, water, forest] = [Species::Julbock, Species::Havsfru, Species::Mossvatte].map(hit);
    assert_eq!([fire.matchup, water.matchup, forest.matchup], [Matchup::Strong, Matchup::Even, Matchup::Weak]);
    assert!(fire.damage > water.damage && water.damage > forest.damage);
}

#[test]
fn taps_fill_the_meter_and_the_special_empties_it() {
    let mut battle = duel();
    let basic = next_hit(&mut battle, &[SPECIAL, TAP], Side::Player);
    assert_eq!(basic.attack, Attack::Basic, "no special with an empty meter");
    until(&mut battle, &[TAP], |event| (event == Event::MeterFull).then_some(()));
    assert_eq!(battle.fighter(Side::Player).meter(), 100);
    let special = next_hit(&mut battle, &[SPECIAL, TAP], Side::Player);
    assert_eq!((special.attack, battle.fighter(Side::Player).meter()), (Attack::Special, 0));
    assert!(special.damage > 5 * basic.damage);
}

#[test]
fn tapping_faster_than_the_creature_swings_gains_nothing() {
    let (mut frantic, mut steady) = (duel(), duel());
    for step in 0..200 {
        frantic.step(&[TAP; 5]);
        steady.step(if step % 5 == 0 { &[TAP] } else { &[] });
    }
    assert_eq!(frantic.defenders(), steady.defenders());
}

#[test]
fn a_dodge_after_the_warning_avoids_most_and_one_before_it_nothing() {
    let mut early = duel();
    for _ in 0..35 {
        early.step(&[Move::Dodge]);
    }
    let full = next_hit(&mut early, &[], Side::Defender);

    let mut timely = duel();
    next_warning(&mut timely);
    assert_eq!(timely.threat(), Some(Attack::Basic));
    timely.step(&[Move::Dodge]);
    let grazed = next_hit(&mut timely, &[], Side::Defender);
    assert!(!full.dodged && grazed.dodged);
    assert_eq!(grazed.damage, full.damage / 5);
    assert!(!next_hit(&mut timely, &[], Side::Defender).dodged, "each attack needs its own dodge");
}

#[test]
fn swapping_keeps_each_creatures_health_and_meter() {
    let mut battle = battle(&[Species::Alva, Species::Gast], &[Species::Kraken]);
    next_hit(&mut battle, &[TAP], Side::Defender);
    let first = battle.fighter(Side::Player);
    assert_eq!(battle.step(&[Move::Swap(0), Move::Swap(9)]), []);
    battle.step(&[Move::Swap(1)]);
    next_hit(&mut battle, &[], Side::Defender);
    assert_eq!((battle.active(), battle.party()[0]), (1, first));
}

#[test]
fn creatures_meet_one_by_one_until_a_side_is_out() {
    let mut battle = battle(&[Species::Alva, Species::Gast], &[Species::Kraken, Species::Mara]);
    let entering = |event| if let Event::Entered(side, fighter) = event { Some((side, fighter.species)) } else { None };
    assert_eq!(until(&mut battle, &[], entering), (Side::Player, Species::Gast));
    assert_eq!(battle.step(&[Move::Swap(0)]), [], "the fainted stay out");
    assert_eq!(fight(&mut battle, Style::Idle, 0).0, Outcome::Lost);
    assert_eq!(battle.step(&[TAP]), []);
}

#[test]
fn a_side_without_a_fighter_cannot_battle() {
    let [well, fainted] = [100, 0].map(|health| vec![Fighter::new(Species::Alva, 50, health)]);
    assert_eq!(Battle::new(Vec::new(), well.clone(), Dice::new(&[])), None);
    assert_eq!(Battle::new(fainted, well.clone(), Dice::new(&[])), None);
    assert_eq!(Battle::new(well, Vec::new(), Dice::new(&[])), None);
}

#[test]
fn health_goes_into_a_battle_and_out_unchanged() {
    for species in Species::ALL {
        for (strength, health) in [1, 20, 200].into_iter().flat_map(|strength| (0..=100).map(move |h| (strength, h))) {
            assert_eq!(Fighter::new(species, strength, health).health(), health);
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_battle() {
    let mut battle = battle(&[Species::Lyktgubbe, Species::Alva], &[Species::Jatte, Species::Askfru]);
    let (outcome, steps) = fight(&mut battle, Style::Skilled, 1);
    let health: Vec<u8> = battle.party().iter().map(|fighter| fighter.health()).collect();
    assert_eq!((outcome, steps, health), (Outcome::Won, 613, vec![15, 100]));
}

#[test]
fn any_moves_lead_to_one_end_and_every_attack_is_signalled() {
    let fighter = (0..30usize, 1..=200u16, 1..=100u8);
    let side =
        || prop::collection::vec(fighter.clone().prop_map(|(s, n, h)| Fighter::new(Species::ALL[s], n, h)), 1..=6);
    let one_move = prop_oneof![Just(TAP), Just(SPECIAL), Just(Move::Dodge), (0..8usize).prop_map(Move::Swap)];
    let moves = prop::collection::vec(prop::collection::vec(one_move, 0..3), 1..40);
    let check = |(party, defenders, moves, seed): (_, _, Vec<Vec<Move>>, u64)| {
        let mut battle = Battle::new(party, defenders, Dice::new(&[seed])).unwrap();
        let (mut warned, mut ends) = (None, 0);
        for (step, moves) in moves.iter().cycle().take(200_000).enumerate() {
            for event in battle.step(moves) {
                match event {
                    Event::Warning(attack) => warned = Some((attack, step)),
                    Event::Hit(hit) if hit.by == Side::Defender => {
                        prop_assert!(warned.take().is_some_and(|(attack, at)| attack == hit.attack && step >= at + 18));
                    }
                    Event::Ended(_) => ends += 1,
                    _ => {}
                }
            }
        }
        let losers = if battle.outcome() == Some(Outcome::Won) { battle.defenders() } else { battle.party() };
        prop_assert!(ends == 1 && losers.iter().all(|fighter| fighter.has_fainted()));
        Ok(())
    };
    support::runner(100).run(&(side(), side(), moves, any::<u64>()), check).unwrap();
}
