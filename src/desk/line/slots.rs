//! The kinds of thing that a command line names.

use std::str::FromStr;

use super::reader::Reader;
use crate::campaign::{Item, Settlement};
use crate::dice::Dice;
use crate::play::{Attack, Brush, Field, Goods, Group, Switch};
use crate::rules::mechanism::AcShown;
use crate::rules::{Ability, Catalogue, Entry};
use crate::sheet::{Combatant, Reach, Status, flip_ac};
use crate::units::words::{grouped, whole_number};
use crate::units::{Coins, Hex, Name};

/// The most hexes that one `0101-0808` may cover.
const LARGEST_BLOCK: i64 = 100_000;

/// Reads a whole number, with a sign or with commas between its thousands.
pub fn number<T: TryFrom<i64>>(text: &str) -> Result<T, String> {
    let size = whole_number(text.trim_start_matches(['+', '-', '−']))
        .ok_or_else(|| format!("\"{text}\" is not a whole number."))?;
    let signed =
        i64::try_from(size).map(|size| if text.starts_with(['-', '−']) { -size } else { size });
    signed
        .ok()
        .and_then(|signed| signed.try_into().ok())
        .ok_or_else(|| format!("{text} is out of range here."))
}

type FieldReader = fn(&mut Reader<'_>) -> Option<Field>;

impl Reader<'_> {
    pub fn number<T: TryFrom<i64>>(&mut self) -> Option<T> {
        self.word("The number", number)
    }

    pub fn parsed<T: FromStr<Err = String>>(&mut self, what: &str) -> Option<T> {
        self.value(what, str::parse)
    }

    pub fn amount(&mut self) -> Option<Dice> {
        let text =
            if self.is_done() { self.fail("The amount is missing.".into()) } else { self.text() }?;
        text.parse().map_or_else(|why| self.fail(why), Some)
    }

    /// "+2" or "-1", and 0 if there is none.
    pub fn modifier(&mut self) -> Option<i8> {
        let signed = |text: &str| match text.starts_with(['+', '-', '−']) {
            true => number(text),
            false => Err(format!("\"{text}\" is not understood here.")),
        };
        self.maybe(|reader| reader.word("The modifier", signed)).map(Option::unwrap_or_default)
    }

    pub fn switch(&mut self) -> Option<Switch> {
        self.keyword(
            "setting",
            &[("on", Switch::On), ("off", Switch::Off), ("yes", Switch::On), ("no", Switch::Off)],
        )
    }

    /// The dead answer only to their whole name, so that a short one means the living.
    fn someone(&mut self, kind: &str, among: &[Combatant<'_>]) -> Option<Name> {
        let living: Vec<&Name> =
            among.iter().filter(|one| one.status() != Status::Dead).map(|one| one.name()).collect();
        self.name(kind, &living, |typed| {
            let everyone = among.iter().map(|one| one.name());
            match typed.best_fits(everyone)[..] {
                [only] if only == typed || typed.best_fits(living.iter().copied()).is_empty() => {
                    Some(only.clone())
                }
                _ => None,
            }
        })
    }

    pub fn character(&mut self) -> Option<Name> {
        self.someone("character", &self.game.sheets().map(Combatant::Character).collect::<Vec<_>>())
    }

    pub fn foe(&mut self) -> Option<Name> {
        self.someone("foe", &self.game.foes().map(Combatant::Foe).collect::<Vec<_>>())
    }

    pub fn anyone(&mut self) -> Option<Name> {
        let everyone = self
            .game
            .sheets()
            .map(Combatant::Character)
            .chain(self.game.foes().map(Combatant::Foe));
        let kind = if self.game.fight().is_some() { "character or foe" } else { "character" };
        self.someone(kind, &everyone.collect::<Vec<_>>())
    }

    pub fn entry<T: Entry>(&mut self, catalogue: &Catalogue<T>) -> Option<Name> {
        let known: Vec<&Name> = catalogue.names().collect();
        self.name(T::KIND, &known, |typed| catalogue.get(typed).map(|entry| entry.name().clone()))
    }

    /// Something that `who` has. Other things in the catalogue pass too, for play to refuse in its own words.
    pub fn belonging(&mut self, who: &Name) -> Option<Name> {
        let game = self.game;
        let Some(character) = game.character(who) else { return self.entry(&game.rules.gear) };
        let owned: Vec<&Name> = character.belongings().map(|(_, _, item)| item.called()).collect();
        self.name(&format!("item of {who}'s"), &owned, |typed| {
            let own = owned.iter().copied().find(|name| *name == typed);
            own.or_else(|| game.rules.gear.get(typed).map(|gear| &gear.name)).cloned()
        })
    }

    /// "3 torch" or "3 x torch".
    pub fn goods(&mut self, item: impl FnOnce(&mut Self) -> Option<Name>) -> Option<Goods> {
        let count = |text: &str| match number(text.trim_end_matches(['x', '×'])) {
            Ok(0) => Err("A count is at least 1.".into()),
            other => other,
        };
        let count = self.maybe_number(count)?;
        _ = count.is_some() && (self.skip("x") || self.skip("×"));
        Some(Goods { count, item: item(self)? })
    }

    /// A word that starts with a digit may be a count, or else the start of a name such as "10' pole".
    fn maybe_number<T>(&mut self, read: impl Fn(&str) -> Result<T, String>) -> Option<Option<T>> {
        if self.next_is(|word| {
            word.starts_with(|c: char| c.is_ascii_digit()) || word.parse::<Dice>().is_ok()
        }) {
            self.maybe(|reader| reader.word("The number", read))
        } else {
            Some(None)
        }
    }

    /// "ruby worth 100 gp".
    pub fn valuable(&mut self) -> Option<Item> {
        let Goods { count, item } = self.goods(Self::new_name)?;
        self.skip("worth").then_some(())?;
        let mut valuable = Item::new(item, count.unwrap_or(1));
        valuable.worth = self.parsed::<Coins>("Its worth")?.worth();
        Some(valuable)
    }

    /// "2d4 goblin", with any "and" before it.
    pub fn group(&mut self) -> Option<Group> {
        self.skip("and");
        let number = self.maybe_number(str::parse)?;
        Some(Group { number, monster: self.entry(&self.game.rules.monsters)? })
    }

    pub fn attack(&mut self, reach: Option<Reach>) -> Option<Attack> {
        let who = self.anyone()?;
        let is_more =
            |word: &str| !word.starts_with(['+', '-', '−']) && !word.eq_ignore_ascii_case("with");
        let target =
            if self.is_done() || self.next_is(is_more) { self.maybe(Self::anyone)? } else { None };
        let strikes = self.game.combatant(&who)?.routines().concat();
        let weapons: Vec<&Name> = strikes.iter().map(|strike| &strike.weapon).collect();
        let weapon = if self.skip("with") {
            Some(self.name(&format!("ready weapon of {who}'s"), &weapons, |_| None)?)
        } else {
            None
        };
        Some(Attack { who, target, weapon, reach, modifier: self.modifier()? })
    }

    pub fn brush(&mut self) -> Option<Brush> {
        let terrains = self
            .game
            .rules
            .terrains
            .names()
            .map(|name| (name.as_str(), Brush::Terrain(name.clone())));
        let settlements = Settlement::ALL.map(|size| (size.word(), Brush::Settlement(size)));
        let others = [
            ("road", Brush::Road),
            ("river", Brush::River),
            ("bare", Brush::Bare),
            ("blank", Brush::Erase),
        ];
        self.keyword("brush", &terrains.chain(settlements).chain(others).collect::<Vec<_>>())
    }

    /// By its number, or its name on the map.
    pub fn hex(&mut self) -> Option<Hex> {
        if self.next_is(|word| word.starts_with(|c: char| c.is_ascii_digit() || c == '-')) {
            return self.word("The hex", str::parse);
        }
        let named = self.game.hexes.iter().filter(|hex| !hex.name.is_empty());
        self.keyword("hex", &named.map(|hex| (hex.name.as_str(), hex.at)).collect::<Vec<_>>())
    }

    /// One hex, or the block between two corners: "0101-0808".
    pub fn hexes(&mut self) -> Option<Vec<Hex>> {
        self.word("The hex", |text| {
            let text = text.trim_end_matches(',');
            let corners = text
                .match_indices('-')
                .find_map(|(at, _)| Some((text[..at].parse().ok()?, text[at + 1..].parse().ok()?)));
            let (from, to): (Hex, Hex) =
                corners.map_or_else(|| text.parse().map(|only| (only, only)), Ok)?;
            let between = |a: i16, b: i16| a.min(b)..=a.max(b);
            let (columns, rows) = (between(from.column, to.column), between(from.row, to.row));
            if columns.len() as i64 * rows.len() as i64 > LARGEST_BLOCK {
                return Err(format!(
                    "That is past the limit of {} hexes at a stroke.",
                    grouped(LARGEST_BLOCK)
                ));
            }
            Ok(columns
                .flat_map(|column| rows.clone().map(move |row| Hex::new(column, row)))
                .collect())
        })
    }

    /// A derived number, or "auto" to give it back to the rules.
    fn overriding<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.skip("auto") { Some(None) } else { read(self).map(Some) }
    }

    pub fn field(&mut self) -> Option<Field> {
        fn score(reader: &mut Reader<'_>, ability: Ability) -> Option<Field> {
            Some(Field::Ability(ability, reader.number()?))
        }
        let fields: [(&str, FieldReader); 21] = [
            ("hp", |r| r.number().map(Field::Hp)),
            ("max hp", |r| r.number().map(Field::MaxHp)),
            ("ac", |r| {
                r.overriding(|r| {
                    r.value("The AC", |text| armour_class(text, *r.game.rules.ac_shown))
                })
                .map(Field::Ac)
            }),
            ("level", |r| r.number().map(Field::Level)),
            ("xp", |r| r.number().map(Field::Xp)),
            ("str", |r| score(r, Ability::Str)),
            ("int", |r| score(r, Ability::Int)),
            ("wis", |r| score(r, Ability::Wis)),
            ("dex", |r| score(r, Ability::Dex)),
            ("con", |r| score(r, Ability::Con)),
            ("cha", |r| score(r, Ability::Cha)),
            ("coins", |r| r.parsed("The coins").map(Field::Coins)),
            ("debt", |r| r.parsed("The debt").map(|coins: Coins| Field::Debt(coins.worth()))),
            ("attack", |r| r.overriding(Reader::number).map(Field::AttackBonus)),
            ("speed", |r| r.overriding(Reader::number).map(Field::Speed)),
            ("name", |r| r.new_name().map(Field::Name)),
            ("class", |r| r.entry(&r.game.rules.classes).map(Field::Class)),
            ("player", |r| r.new_name().map(|name| Field::Player(name.into()))),
            ("retainer", |r| r.switch().map(Field::Retainer)),
            ("party", |r| r.new_name().map(Field::Party)),
            ("notes", |r| r.text().map(Field::Notes)),
        ];
        self.keyword("value", &fields)?(self)
    }
}

/// An AC as the table writes it, to the ascending figure. One in square brackets is always ascending.
pub fn armour_class(text: &str, shown: AcShown) -> Result<i16, String> {
    let bracketed = text
        .trim()
        .strip_suffix(']')
        .and_then(|text| text.rsplit_once('['))
        .map(|(_, inside)| inside);
    let ascending = match (bracketed, shown) {
        (Some(inside), _) => number::<i8>(inside.trim())?.into(),
        (None, AcShown::Ascending) => number::<i8>(text.trim())?.into(),
        (None, AcShown::Descending) => flip_ac(number::<i8>(text.trim())?.into()),
    };
    i16::try_from(ascending).map_err(|_| format!("{text} is out of range here."))
}
