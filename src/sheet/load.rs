//! What a character carries, and how fast that lets them move.

use super::{Explained, Sheet, Status};
use crate::campaign::Tracking;
use crate::rules::mechanism::Load;
use crate::rules::{ArmourWeight, Element, Kind};
use crate::units::words::grouped;

/// The same under every load rule.
pub struct Burden {
    /// In coins.
    pub weight: Explained,
    /// The weight at which the bearer next slows down.
    pub slows_at: Option<i64>,
    speed: Explained,
}

impl Sheet<'_> {
    pub fn burden(self) -> Burden {
        let rule = &self.game.rules.load;
        let source = Some(&rule.source);
        let mut weight = Explained::default();
        weight.add("coins", self.coins.number(), source);
        weight.add("share of the haul", self.share_of_haul(), source);
        let tracked =
            |weight: &Explained| if self.game.tracks(Tracking::Load) { weight.value } else { 0 };
        let (speed, slows_at, why) = match &**rule {
            Load::ByCoins { gear, speed } => {
                self.add_gear(&mut weight, *gear);
                let coins = tracked(&weight);
                (
                    *speed.at(coins),
                    speed.next_after(coins),
                    format!("carrying {} coins' weight", grouped(coins)),
                )
            }
            Load::ByArmour { unarmoured, light, heavy, treasure_from, most } => {
                let (worn, (free, laden)) = match self.armour().map(|(_, gear)| gear.kind) {
                    Some(Kind::Armour { weight: ArmourWeight::Light, .. }) => {
                        ("light armour", light)
                    }
                    Some(_) => ("heavy armour", heavy),
                    None => ("no armour", unarmoured),
                };
                let (treasure_from, most) = (i64::from(*treasure_from), i64::from(*most));
                match tracked(&weight) {
                    coins if coins > most => (0, None, "too much treasure".into()),
                    coins if coins >= treasure_from => {
                        (*laden, Some(most + 1), format!("{worn}, with treasure"))
                    }
                    _ => (*free, Some(treasure_from), worn.into()),
                }
            }
        };
        Burden { weight, slows_at, speed: Explained::starting(why, speed, &rule.source) }
    }

    /// Feet a turn.
    pub fn speed(self) -> Explained {
        let mut speed = self.burden().speed;
        for attached in self.as_combatant().elements() {
            if let Element::Speed(share) = attached.element {
                speed.value = share.of(speed.value);
                speed.note(attached.label, format!("×{share}"), Some(attached.source));
            }
        }
        speed.overridden(self.overrides.speed)
    }

    fn add_gear(self, weight: &mut Explained, flat: u16) {
        let source = Some(&self.game.rules.load.source);
        let mut has_gear = false;
        for item in self.character.carried() {
            match self.known(item).and_then(|(_, gear)| gear.weight) {
                Some(each) => {
                    weight.add(item.to_string(), i64::from(each) * i64::from(item.count()), source)
                }
                None => has_gear = true,
            }
        }
        weight.add("other gear", if has_gear { flat } else { 0 }, source);
    }

    /// Rounded up, so that no coin is weightless.
    fn share_of_haul(self) -> i64 {
        let party = self.game.party_of(&self);
        let valuables: i64 = party.haul.valuables.iter().map(|item| i64::from(item.count())).sum();
        let coins = party.haul.coins.number() + valuables;
        if coins == 0 || self.status() != Status::Up {
            return 0;
        }
        let members = self.game.members(party).filter_map(|member| self.game.sheet_of(member));
        let bearers =
            members.filter(|member| member.status() == Status::Up).map(|_| 1).sum::<i64>();
        (coins + bearers - 1) / bearers.max(1)
    }
}
