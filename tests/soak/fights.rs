//! Random fights under random mixes of rules.
//!
//! These are compiled into the library's own tests, since a process for each action would be too slow.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{Answer, Desk};
use crate::campaign::{Campaign, Side, TypedDice};
use crate::dice::Dice;
use crate::play::{Action, Attack, Goods, Group, Question, Role, Term};
use crate::rules::Company;
use crate::rules::Kind;
use crate::sheet::{Combatant, Game};
use crate::store::Loaded;
use crate::units::Name;

const TABLES: u64 = 40;
const FIGHTS_A_TABLE: usize = 25;
const ACTIONS_A_FIGHT: usize = 12;
/// An action with more than this is an endless chain.
const MOST_QUESTIONS: usize = 200;
const MOST_ENTRIES: usize = 500;

struct Referee {
    desk: Desk,
    dice: Xoshiro256PlusPlus,
    /// The kinds of action that have gone through.
    done: HashSet<Discriminant<Action>>,
}

fn open(campaign: &Campaign) -> Game {
    Loaded::new(campaign, Path::new("soak")).unwrap_or_else(|problems| panic!("{problems}")).game
}

impl Referee {
    /// With about half of the house rules in any order, and a party that has a little of everything.
    fn new(seed: u64) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let plain = open(&Campaign::new(String::new(), Vec::new(), Some(seed)));
        let others = plain
            .rules
            .listed
            .iter()
            .map(|rule| rule.id.clone())
            .filter(|id| !plain.rules.is_on(id));
        let mut rules: Vec<Name> = others.filter(|_| dice.random()).collect();
        rules.shuffle(&mut dice);
        let campaign = Campaign { rules, typed_dice: TypedDice::Nobody, ..plain.campaign.clone() };
        let game = Game::new(campaign, plain.rules.library.clone()).unwrap();
        let mut referee = Self { desk: Desk::new(game), dice, done: HashSet::new() };
        for role in [Role::PlayerCharacter, Role::PlayerCharacter, Role::Retainer] {
            referee.act(Action::Random(role, None));
        }
        for _ in 0..12 {
            let game = referee.desk.game().clone();
            let is_useful = |kind| {
                kind == Kind::Weapon || matches!(kind, Kind::Shield { .. } | Kind::Ammunition)
            };
            let wanted = referee.dice.random_ratio(2, 3);
            let gear = game
                .rules
                .gear
                .offered()
                .iter()
                .filter(|gear| is_useful(gear.kind) == wanted)
                .choose(&mut referee.dice)
                .unwrap();
            let who = game.characters.choose(&mut referee.dice).unwrap().name.clone();
            referee.act(Action::Get(who, Goods::from(gear.name.clone()).only(2)));
        }
        referee
    }

    /// Answers at random, overrules now and then, and holds that undo and redo are exact.
    fn act(&mut self, action: Action) {
        let (before, revision) = (self.desk.game().campaign.clone(), self.desk.revision());
        self.desk.act(action.clone());
        for asked in 0.. {
            assert!(asked < MOST_QUESTIONS, "{action:?}");
            match self.desk.waiting().map(|waiting| &waiting.question) {
                Some(Question::Rolls { rolls, .. }) => {
                    self.desk.answer(vec![Answer::RollForMe; rolls.len()])
                }
                Some(Question::Choice(choice)) => self.desk.answer(vec![Answer::Chosen(
                    choice.options.choose(&mut self.dice).unwrap().clone(),
                )]),
                None if self.desk.refusal().is_some() && self.dice.random_ratio(1, 3) => {
                    self.desk.overrule()
                }
                None => break,
            }
        }
        let after = self.desk.game().campaign.clone();
        assert!(after.journal.len() - before.journal.len() < MOST_ENTRIES, "{action:?}");
        if self.desk.revision() != revision {
            self.done.insert(discriminant(&action));
            self.desk.undo();
        }
        assert!(self.desk.game().campaign == before, "{action:?}");
        self.desk.redo();
        assert!(self.desk.game().campaign == after, "{action:?}");
    }

    fn some_foes(&mut self, game: &Game) -> Vec<Group> {
        vec![match self.dice.random_range(0..100) {
            0 => Group::Rivals(Company::Basic),
            _ => Group::Monsters(
                Some(Dice::plain(1, 3)),
                game.rules.monsters.names().choose(&mut self.dice).unwrap().clone(),
            ),
        }]
    }

    fn some_action(&mut self, game: &Game) -> Option<Action> {
        let (dice, fight) = (&mut self.dice, game.fight()?);
        let (one, other) =
            (game.combatants().choose(dice)?, game.combatants().choose(dice)?.name().clone());
        let who = one.name().clone();
        Some(match dice.random_range(0..28) {
            0..6 => Action::Next,
            6..9 => Action::FoesAttack,
            9..17 => {
                let arm = one.routines().concat().choose(dice)?.clone();
                let open = one
                    .tactics(&arm, one.target().map(Combatant::name))
                    .into_iter()
                    .filter(|(_, is_open)| *is_open && dice.random_ratio(1, 4));
                let tactics = Some(open.map(|(tactic, _)| tactic.name.clone()).collect());
                Action::Attack(Attack {
                    who,
                    target: None,
                    weapon: Some(arm.name),
                    reach: Some(arm.reach),
                    tactics,
                    modifier: dice.random_range(-4..9),
                })
            }
            17..20 => {
                Action::Deed { deed: one.open_deeds().choose(dice)?.name.clone(), who, on: None }
            }
            20 => Action::Power {
                power: one.monster()?.powers.choose(dice)?.name.clone(),
                who,
                on: Vec::new(),
            },
            21 => Action::Turn(who),
            22 => Action::Retract(fight.wounds.choose(dice)?.entry),
            23 => Action::Afflict(
                who,
                game.rules.conditions.names().choose(dice)?.clone(),
                Term::UntilTurnOf(other),
            ),
            24 => {
                [Action::Back, Action::Remove(who), Action::Target(who_else(game, &other)?, other)]
                    .choose(dice)?
                    .clone()
            }
            25 => Action::Chase(*Side::BOTH.choose(dice)?, 0),
            26 => Action::Heal(who, Dice::plain(1, 6)),
            _ => Action::Fight(self.some_foes(game)),
        })
    }
}

fn who_else(game: &Game, than: &Name) -> Option<Name> {
    game.combatants().map(Combatant::name).find(|name| *name != than).cloned()
}

fn play(tables: std::ops::Range<u64>) {
    let mut done = HashSet::new();
    for seed in tables {
        let mut referee = Referee::new(seed);
        let start = referee.desk.game().clone();
        for number in 0..FIGHTS_A_TABLE {
            // The journal salts the dice, so each fight begins with a different seed.
            let campaign =
                Campaign { seed: Some(seed * 1000 + number as u64), ..start.campaign.clone() };
            referee.desk = Desk::new(Game { campaign, ..start.clone() });
            let foes = referee.some_foes(&start);
            referee.act(Action::Fight(foes));
            assert!(referee.desk.game().fight().is_some());
            for _ in 0..ACTIONS_A_FIGHT {
                let game = referee.desk.game().clone();
                referee.some_action(&game).into_iter().for_each(|action| referee.act(action));
            }
            if number == 0 {
                let campaign = &referee.desk.game().campaign;
                assert_eq!(open(campaign).campaign, *campaign);
            }
            referee.act(Action::EndFight);
            assert!(
                referee.desk.game().fight().is_none(),
                "{}",
                referee.desk.refusal().unwrap().why
            );
        }
        done.extend(referee.done);
    }
    assert_eq!(done.len(), 17, "Some kind of action never went through.");
}

#[test]
fn a_thousand_random_fights_end_and_undo_exactly() {
    play(0..TABLES);
}

#[test]
fn another_thousand_do_too() {
    play(TABLES..TABLES * 2);
}
