//! Buying, carrying and using things.

use crate::campaign::{Item, Light, Place, Tracking};
use crate::play::{Goods, Outcome, Play};
use crate::rules::{Kind, Quality};
use crate::sheet::Combatant;
use crate::units::{Money, Name, no_such};

/// Adds an item to a list, on top of its like if there is one.
pub fn stack(items: &mut Vec<Item>, item: Item) -> Outcome {
    match items.iter_mut().find(|other| other.is_like(&item)) {
        Some(other) => {
            let count = other
                .count()
                .checked_add(item.count())
                .ok_or("That is past the limit of one stack.")?;
            *other = other.with_count(count);
        }
        None => items.push(item),
    }
    Ok(())
}

impl Play<'_> {
    pub(in crate::play) fn buy(&mut self, who: &Name, goods: &Goods) -> Outcome {
        let rules = self.book();
        let gear = rules.gear.require(&goods.item)?;
        let item = Item::new(gear.name.clone(), goods.count.unwrap_or(gear.bundle.get().into()));
        let price = gear.price_of(item.count());
        self.spend(who, price, &format!("Bought {item}"))?;
        self.tell(format!("{who} buys {item} for {price}."));
        self.take_up(who, item)
    }

    pub(in crate::play) fn get(&mut self, who: &Name, goods: &Goods) -> Outcome {
        let name = self.rules.gear.get(&goods.item).map_or(&goods.item, |gear| &gear.name);
        let item = Item::new(name.clone(), goods.count.unwrap_or(1));
        self.tell(format!("{who} gets {item}."));
        self.take_up(who, item)
    }

    pub(in crate::play) fn discard(&mut self, who: &Name, goods: &Goods) -> Outcome {
        let item = self.take_out(who, goods)?;
        self.tell(format!("{who} gives up {item}."));
        Ok(())
    }

    pub(in crate::play) fn hand_over(&mut self, from: &Name, goods: &Goods, to: &Name) -> Outcome {
        let item = self.take_out(from, goods)?;
        self.tell(format!("{from} hands {item} to {to}."));
        self.take_up(to, item)
    }

    /// Arms that their owner can use are equipped, unless like armour is already worn.
    fn take_up(&mut self, who: &Name, mut item: Item) -> Outcome {
        item.ready = false;
        let sheet = self.the_sheet(who)?;
        let worn = |kind: Kind| {
            let mut equipped = sheet.character.equipped.iter().filter_map(|item| sheet.known(item));
            equipped.any(|(_, gear)| gear.kind.is_like(kind))
        };
        let place = match self.rules.gear.get(&item.item).map(|gear| (gear, gear.kind)) {
            Some((_, Kind::Animal)) => Place::Animals,
            Some((gear, _)) if !sheet.class.may_use(gear) => Place::Packed,
            Some((_, Kind::Weapon)) => Place::Equipped,
            Some((_, kind @ (Kind::Armour { .. } | Kind::Shield { .. }))) if !worn(kind) => {
                Place::Equipped
            }
            _ => Place::Packed,
        };
        stack(self.edit_character(who)?.items_mut(place), item)
    }

    pub(in crate::play) fn take_out(&mut self, who: &Name, goods: &Goods) -> Outcome<Item> {
        let (place, index, held) = self.locate(who, &goods.item)?;
        let count = goods.count.unwrap_or(held.count());
        let items = self.edit_character(who)?.items_mut(place);
        match held.count().checked_sub(count) {
            None => return Err(format!("{who} has only {}.", held.count()).into()),
            Some(0) => _ = items.remove(index),
            Some(left) => items[index] = held.with_count(left),
        }
        Ok(held.with_count(count))
    }

    fn locate(&self, who: &Name, name: &Name) -> Outcome<(Place, usize, Item)> {
        let sheet = self.the_sheet(who)?;
        let (place, index, item) =
            sheet.find(name).ok_or_else(|| format!("{who} has no {name}."))?;
        Ok((place, index, item.clone()))
    }

    /// A weapon comes to hand, and armour replaces what was worn.
    pub(in crate::play) fn equip(&mut self, who: &Name, name: &Name) -> Outcome {
        let rules = self.book();
        if let Combatant::Foe(_) = self.the_combatant(who)? {
            let weapons = rules.gear.offered().iter().filter(|gear| gear.kind == Kind::Weapon);
            let weapon = rules.gear.get(name).filter(|gear| gear.kind == Kind::Weapon);
            let weapon =
                weapon.ok_or_else(|| no_such("weapon", name, weapons.map(|gear| &gear.name)))?;
            self.edit_foe(who)?.weapon = Some(weapon.name.clone());
            self.tell(format!("{who} takes up a {}.", weapon.name));
            return Ok(());
        }
        let mut item = self.take_out(who, &Goods { count: None, item: name.clone() })?;
        item.ready = false;
        let (class, gear) = (self.the_sheet(who)?.class, rules.gear.get(&item.item));
        match gear {
            Some(gear) if gear.kind == Kind::Animal => {
                return Err(format!("A {name} cannot be equipped.").into());
            }
            Some(gear) if !class.may_use(gear) => {
                self.object(format!("The {} class cannot use {}.", class.name, gear.name))?
            }
            _ => {}
        }
        let kind = gear.map(|gear| gear.kind).unwrap_or_default();
        let replaces = |other: &mut Item| {
            matches!(kind, Kind::Armour { .. } | Kind::Shield { .. })
                && rules.gear.get(&other.item).is_some_and(|other| other.kind.is_like(kind))
        };
        self.tell(format!("{who} equips {item}."));
        let character = self.edit_character(who)?;
        character.packed.extend(character.equipped.extract_if(.., replaces));
        let place = if kind == Kind::Weapon { 0 } else { character.equipped.len() };
        character.equipped.insert(place, item);
        Ok(())
    }

    pub(in crate::play) fn stow(&mut self, who: &Name, name: &Name) -> Outcome {
        let (Place::Equipped, index, mut item) = self.locate(who, name)? else {
            return Err(format!("{who}'s {name} is not equipped.").into());
        };
        item.ready = false;
        self.tell(format!("{who} packs {item} away."));
        let character = self.edit_character(who)?;
        character.equipped.remove(index);
        stack(&mut character.packed, item)
    }

    /// A smith takes a tenth of the price.
    pub(in crate::play) fn repair(&mut self, who: &Name, name: &Name) -> Outcome {
        let sheet = self.the_sheet(who)?;
        let rusty =
            sheet.character.belongings().find(|(_, _, item)| item.rusty && item.called() == name);
        let (place, index, item) = rusty.ok_or_else(|| format!("{who} has no rusty {name}."))?;
        let metal = sheet.known(item).filter(|(_, gear)| gear.is(Quality::Metal));
        let fee = metal.map_or(Money::ZERO, |(_, gear)| gear.price_of(item.count()).share(1, 10));
        self.spend(who, fee, &format!("Repaired {name}"))?;
        self.edit_character(who)?.items_mut(place)[index].rusty = false;
        self.tell(format!("A smith cleans {who}'s {name} for {fee}."));
        Ok(())
    }

    pub(in crate::play) fn light(&mut self, who: &Name, name: &Name) -> Outcome {
        let rules = self.book();
        let kind = self.the_sheet(who)?.find(name).map_or(name, |(_, _, item)| &item.item);
        let gear = rules.gear.require(kind)?;
        let flame =
            gear.light.as_ref().ok_or_else(|| format!("A {} gives no light.", gear.name))?;
        if self.tracks(Tracking::Light) {
            let sheet = self.the_sheet(who)?;
            match [&gear.name, &flame.fuel].into_iter().find(|needed| sheet.find(needed).is_none())
            {
                Some(missing) => self.object(format!("{who} has no {missing}."))?,
                None => {
                    _ = self.take_out(who, &Goods { count: Some(1), item: flame.fuel.clone() })?
                }
            }
        }
        let until = self.date_of(&*self.the_sheet(who)?) + flame.burns;
        self.edit_character(who)?.light = Some(Light { item: gear.name.clone(), until });
        self.tell(format!("{who} lights a {}, good for {}.", gear.name, flame.burns.roughly()));
        Ok(())
    }

    pub(in crate::play) fn douse(&mut self, who: &Name) -> Outcome {
        let light = self
            .edit_character(who)?
            .light
            .take()
            .ok_or_else(|| format!("{who} has nothing lit."))?;
        self.tell(format!("{who} puts out the {}.", light.item));
        Ok(())
    }
}
