//! Characters and foes, where a fight treats them alike.

use super::{Explained, Game, Sheet, Situation};
use crate::campaign::{Borne, Foe, Side};
use crate::rules::{Ability, Alignment, Element, Monster, Rulebook, Ruled, Save, Saves, Stat};
use crate::units::Name;

#[derive(Clone, Copy)]
pub enum Combatant<'a> {
    Character(Sheet<'a>),
    Foe(FoeSheet<'a>),
}

#[derive(Clone, Copy)]
pub struct FoeSheet<'a> {
    pub game: &'a Game,
    pub foe: &'a Foe,
    pub monster: &'a Ruled<Monster>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Up,
    Unconscious,
    /// Losing HP.
    Dying,
    /// Below 0, and not losing any.
    Stable,
    Dead,
}

impl Status {
    pub fn word(self) -> &'static str {
        ["up", "unconscious", "dying", "stable", "dead"][self as usize]
    }
}

impl Rulebook {
    pub fn attack_bonus_of(&self, monster: &Monster) -> i8 {
        monster.attack_bonus.unwrap_or(*self.hit_dice.attack.at(monster.hd.rank()))
    }

    pub fn saves_of(&self, monster: &Monster) -> Saves {
        monster.saves.unwrap_or(*self.hit_dice.saves.at(monster.hd.rank()))
    }

    pub fn xp_of(&self, monster: &Monster) -> u32 {
        let (base, for_each_star) = *self.hit_dice.xp.at(monster.hd.rank());
        let (last_row, for_each_die) = self.hit_dice.xp_past;
        let more = u32::from(monster.hd.dice.saturating_sub(last_row)) * u32::from(for_each_die);
        let stars = (u32::from(for_each_star) + more).saturating_mul(monster.hd.stars.into());
        monster.xp.unwrap_or((u32::from(base) + more).saturating_add(stars))
    }
}

impl<'a> Combatant<'a> {
    pub fn game(self) -> &'a Game {
        match self {
            Self::Character(sheet) => sheet.game,
            Self::Foe(sheet) => sheet.game,
        }
    }

    pub fn name(self) -> &'a Name {
        match self {
            Self::Character(sheet) => &sheet.character.name,
            Self::Foe(sheet) => &sheet.foe.name,
        }
    }

    pub fn sheet(self) -> Option<Sheet<'a>> {
        match self {
            Self::Character(sheet) => Some(sheet),
            Self::Foe(_) => None,
        }
    }

    pub fn alignment(self) -> Option<Alignment> {
        match self {
            Self::Character(sheet) => sheet.alignment(),
            Self::Foe(sheet) => sheet.monster.alignment,
        }
    }

    pub fn side(self) -> Side {
        match self {
            Self::Character(_) => Side::Party,
            Self::Foe(_) => Side::Foes,
        }
    }

    pub fn hp(self) -> i64 {
        match self {
            Self::Character(sheet) => sheet.hp(),
            Self::Foe(sheet) => sheet.foe.hp(),
        }
    }

    pub fn max_hp(self) -> i64 {
        match self {
            Self::Character(sheet) => sheet.max_hp(),
            Self::Foe(sheet) => sheet.foe.max_hp.into(),
        }
    }

    pub fn conditions(self) -> &'a [Borne] {
        match self {
            Self::Character(sheet) => &sheet.character.conditions,
            Self::Foe(sheet) => &sheet.foe.conditions,
        }
    }

    pub fn status(self) -> Status {
        match self {
            Self::Character(sheet) => sheet.status(),
            Self::Foe(_) if self.hp() <= 0 => Status::Dead,
            Self::Foe(_) => match self.bears(|element| matches!(element, Element::Unconscious)) {
                Some(_) => Status::Unconscious,
                None => Status::Up,
            },
        }
    }

    /// The word for why someone is down or gone, if they are.
    pub fn out_of_action(self) -> Option<&'static str> {
        match (self, self.status()) {
            (Self::Foe(FoeSheet { foe: Foe { fate: Some(fate), .. }, .. }), Status::Up) => {
                Some(fate.word())
            }
            (_, Status::Up) => None,
            (_, status) => Some(status.word()),
        }
    }

    /// Why someone cannot attack, if they cannot.
    pub fn hindrance(self) -> Option<String> {
        let restrained = || self.bears(|element| matches!(element, Element::CannotAttack));
        let why = self.out_of_action().or_else(restrained)?;
        Some(format!("{} cannot attack: {why}.", self.name()))
    }

    /// Whether someone is able, armed, and has an opponent left.
    pub fn can_attack(self) -> bool {
        self.hindrance().is_none() && !self.routines().is_empty() && self.target().is_some()
    }

    /// Whether someone is still worth attacking.
    pub fn is_target(self) -> bool {
        match self {
            Self::Character(sheet) => sheet.status() == Status::Up,
            Self::Foe(sheet) => !sheet.foe.is_beaten(),
        }
    }

    /// The remembered target while it lasts, then whoever is attacking them, and otherwise the
    /// opponent across from them in the two ranks.
    pub fn target(self) -> Option<Self> {
        let (game, fight) = (self.game(), self.game().fight()?);
        let target_of = |who: &Name| fight.turn(who)?.target.as_ref();
        let remembered = target_of(self.name()).and_then(|name| game.combatant(name));
        remembered.filter(|target| target.is_target()).or_else(|| {
            let opponents: Vec<Self> =
                game.side(self.side().other()).filter(|other| other.is_target()).collect();
            let assailant =
                opponents.iter().find(|other| target_of(other.name()) == Some(self.name()));
            let place = game.side(self.side()).take_while(|ally| ally.name() != self.name());
            assailant.or_else(|| opponents.get(place.count() % opponents.len().max(1))).copied()
        })
    }

    /// Ascending.
    pub fn ac(self, situation: Situation<'_>) -> Explained {
        match self {
            Self::Character(sheet) => sheet.ac(situation),
            Self::Foe(FoeSheet { monster, .. }) => {
                let mut ac =
                    Explained::starting(monster.name.as_str(), monster.ac, &monster.source);
                self.add_modifiers(&mut ac, &Stat::Ac, situation);
                ac
            }
        }
    }

    /// The number to reach, from the class's or the monster's table.
    pub fn save(self, save: Save) -> Explained {
        match self {
            Self::Character(sheet) => sheet.save(save),
            Self::Foe(FoeSheet { game, monster, .. }) => {
                let number = game.rules.saves_of(monster).against(save);
                Explained::starting(monster.name.as_str(), number, &monster.source)
            }
        }
    }

    /// What is added to the d20. WIS counts against magic, which wands and spells always are.
    pub fn save_bonus(self, save: Save, magical: bool) -> Explained {
        let mut bonus = Explained::default();
        if let Self::Character(sheet) = self
            && (magical || matches!(save, Save::Wands | Save::Spells))
        {
            sheet.add_modifier(&mut bonus, Ability::Wis);
        }
        self.add_modifiers(&mut bonus, &Stat::Saves, Situation::default());
        bonus
    }
}

impl Game {
    /// One side of the fight, its fallen included.
    pub fn side(&self, side: Side) -> impl Iterator<Item = Combatant<'_>> {
        let party = (side == Side::Party).then(|| self.present().map(Combatant::Character));
        let foes = (side == Side::Foes).then(|| self.foes().map(Combatant::Foe));
        party.into_iter().flatten().chain(foes.into_iter().flatten())
    }

    /// The XP for the foes beaten so far.
    pub fn xp_won(&self) -> u32 {
        let beaten = self.foes().filter(|sheet| sheet.foe.is_beaten());
        beaten.map(|sheet| self.rules.xp_of(sheet.monster)).fold(0, u32::saturating_add)
    }
}
