//! The table of command lines. It feeds the parser, completion, the window's help and the manual.

use super::Command;
use super::reader::Reader;
use crate::campaign::{Fate, Side, Tracking, TypedDice};
use crate::play::Action::*;
use crate::play::{Night, SavingThrow};
use crate::rules;
use crate::sheet::Reach;
use crate::units::Name;

pub struct Verb {
    pub usage: &'static str,
    pub does: &'static str,
    pub example: &'static str,
    pub(super) read: fn(&mut Reader<'_>) -> Option<Command>,
}

impl Verb {
    pub fn word(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

/// Each row is a usage, what it does, an example, and how to read it.
macro_rules! verbs {
    ($($usage:literal, $does:literal, $example:literal, |$reader:pat_param| $read:expr;)*) => {
        &[$(Verb { usage: $usage, does: $does, example: $example, read: |$reader| Some($read.into()) }),*]
    };
}

pub const SECTIONS: &[(&str, &[Verb])] = &[
    ("Characters", CHARACTERS),
    ("Gear", GEAR),
    ("Health", HEALTH),
    ("Encounters", ENCOUNTERS),
    ("Travel and time", TRAVEL),
    ("Coin and experience", DOWNTIME),
    ("The table", TABLE),
];

const CHARACTERS: &[Verb] = verbs! {
    "recruit NAME [CLASS]", "Rolls up a character", "recruit Old Tom thief",
        |r| Recruit { name: r.new_name()?, class: r.maybe(|r| r.entry(&r.game.rules.classes))? };
    "add NAME CLASS [VALUE N]...", "Takes a character from paper", "add Ash elf level 2 hp 9 dex 15",
        |r| Add {
            name: r.new_name()?,
            class: r.entry(&r.game.rules.classes)?,
            fields: r.maybe(|r| r.many(Reader::field))?.unwrap_or_default(),
        };
    "set WHO VALUE N...", "Changes any value; `auto` gives AC, attack or speed back to the rules", "set Bruiser max hp 12 ac 3",
        |r| Set(r.anyone()?, r.many(Reader::field)?);
    "remove WHO", "Takes a character or a foe out of the campaign", "remove Mira", |r| Remove(r.anyone()?);
};

const GEAR: &[Verb] = verbs! {
    "buy WHO [N] ITEM", "Buys at the listed price; with no number, one bundle", "buy Bruiser 6 torch",
        |r| Buy(r.character()?, r.goods(|r| r.entry(&r.game.rules.gear))?);
    "get WHO [N] ITEM", "Gains anything, free", "get Bruiser brass key",
        |r| Get(r.character()?, r.goods(|r| r.text().map(Name::from))?);
    "drop WHO [N] ITEM", "Gives something up; with no number, all of it", "drop Bruiser 1 torch", |r| {
        let who = r.character()?;
        let goods = r.goods(|r| r.belonging(&who))?;
        Drop(who, goods)
    };
    "hand WHO [N] ITEM to WHO", "Passes something over", "hand Bruiser 2 torch to Mira", |r| {
        let from = r.character()?;
        let goods = r.goods(|r| r.belonging(&from))?;
        r.skip("to");
        Hand { from, goods, to: r.character()? }
    };
    "equip WHO ITEM", "Takes a weapon in hand or puts armour on; a foe can be given a weapon", "equip Bruiser sword",
        |r| with_item(r.anyone()?, r, Equip)?;
    "stow WHO ITEM", "Packs something away", "stow Bruiser sword", |r| with_item(r.character()?, r, Stow)?;
    "repair WHO ITEM", "Pays a smith to clean off rust", "repair Bruiser sword", |r| with_item(r.character()?, r, Repair)?;
    "light WHO ITEM", "Lights a torch or lantern, using its fuel", "light Bruiser torch", |r| with_item(r.character()?, r, Light)?;
    "douse WHO", "Puts a light out", "douse Bruiser", |r| Douse(r.character()?);
};

fn with_item<T>(who: Name, reader: &mut Reader<'_>, action: fn(Name, Name) -> T) -> Option<T> {
    let item = reader.belonging(&who)?;
    Some(action(who, item))
}

const HEALTH: &[Verb] = verbs! {
    "damage WHO DICE", "Takes HP off", "damage Bruiser 6", |r| Damage(r.anyone()?, r.amount()?);
    "heal WHO DICE", "Heals by magic", "heal Bruiser 1d6+1", |r| Heal(r.anyone()?, r.amount()?);
    "tend WHO", "Bandages someone who is bleeding", "tend Bruiser", |r| Tend(r.character()?);
    "save WHO KIND [magic] [±N]", "Rolls a saving throw", "save Bruiser death magic +2",
        |r| Save(SavingThrow {
            who: r.anyone()?,
            save: r.keyword("save", &rules::Save::ALL.map(|save| (save.word(), save)))?,
            magical: r.skip("magic"),
            modifier: r.modifier()?,
        });
    "condition WHO NAME [SPAN]", "Puts a condition on someone", "condition Bruiser paralysed 4 turns",
        |r| Afflict { who: r.anyone()?, condition: r.entry(&r.game.rules.conditions)?, lasts: r.maybe(|r| r.parsed("The span"))? };
    "cure WHO NAME", "Ends a condition", "cure Bruiser paralysed", |r| Cure(r.anyone()?, r.entry(&r.game.rules.conditions)?);
};

const ENCOUNTERS: &[Verb] = verbs! {
    "fight [N] MONSTER...", "Opens an encounter, or adds to it", "fight 2d4 goblin and 1 ogre", |r| Fight(r.many(Reader::group)?);
    "encounter TABLE", "Opens one from a table", "encounter dungeon level 1", |r| Encounter(r.entry(&r.game.rules.tables)?);
    "surprise party|foes|nobody", "Says who is surprised", "surprise nobody",
        |r| Surprise(r.keyword("side", &[("party", Some(Side::Party)), ("foes", Some(Side::Foes)), ("nobody", None)])?);
    "distance N", "Says how far apart the sides are", "distance 30", |r| Distance(r.number()?);
    "next", "Goes on to the next side, or rolls for the next round", "next", |_| Next;
    "attack WHO [TARGET] [with WEAPON] [±N]", "Attacks; the last target and the weapon in hand are the default", "attack Bruiser Goblin 2 +1",
        |r| Attack(r.attack(None)?);
    "shoot WHO [TARGET] [with WEAPON] [±N]", "Attacks with a missile", "shoot Mira g1 -1", |r| Attack(r.attack(Some(Reach::Missile))?);
    "foes", "Has every foe attack who has not yet", "foes", |_| FoesAttack;
    "target WHO TARGET", "Changes someone's target", "target Goblin 1 Mira", |r| Target(r.anyone()?, r.anyone()?);
    "morale", "Checks the foes' morale now", "morale", |_| Morale;
    "flee FOE", "Has a foe run away", "flee Goblin 2", |r| Fate(r.foe()?, Some(Fate::Fled));
    "surrender FOE", "Has a foe give up", "surrender Goblin 2", |r| Fate(r.foe()?, Some(Fate::Surrendered));
    "rally FOE", "Brings either back", "rally Goblin 2", |r| Fate(r.foe()?, None);
    "end", "Ends the encounter, and adds its XP to the haul", "end", |_| EndFight;
};

const TRAVEL: &[Verb] = verbs! {
    "paint BRUSH HEX...", "Paints a terrain, `road`, `river`, `village`, `town`, `city`, `bare` or `blank`", "paint forest 0101-0403 0505",
        |r| Paint(r.brush()?, r.many(Reader::hexes)?.concat());
    "name HEX [TEXT]", "Names a hex", "name 0101 Ashford", |r| NameHex(r.hex()?, r.maybe(Reader::text)?.unwrap_or_default());
    "describe HEX [TEXT]", "Sets a hex's notes", "describe 0101 The mill is haunted", |r| NoteHex(r.hex()?, r.maybe(Reader::text)?.unwrap_or_default());
    "place HEX", "Puts the party there at once", "place 0101", |r| Place(r.hex()?);
    "head HEX", "Sets the party's destination", "head 0403", |r| Head(r.hex()?);
    "travel [HEX]", "Travels for one watch", "travel 0403", |r| Travel(r.maybe(Reader::hex)?);
    "go [HEX]", "Travels and camps until something happens", "go 0403", |r| TravelOn(r.maybe(Reader::hex)?);
    "found", "Has a lost party find its bearings", "found", |_| Found;
    "weather KIND", "Sets today's weather", "weather rain", |r| Weather(r.entry(&r.game.rules.weather)?);
    "pass SPAN", "Lets time pass", "pass 6 turns", |r| Pass(r.parsed("The span of time")?);
    "sleep [safe]", "Passes the night until dawn; `safe` needs no camp and brings no encounter", "sleep safe",
        |r| Sleep(r.maybe(|r| r.keyword("kind of night", &[("safe", Night::Safe)]))?.unwrap_or(Night::Here));
    "rest SPAN", "Rests, healing for each whole day", "rest 3 days", |r| Rest(r.parsed("The span of time")?);
};

const DOWNTIME: &[Verb] = verbs! {
    "loot COINS | [N] THING worth COINS", "Adds to the party's haul", "loot 2 garnet worth 50 gp",
        |r| match r.maybe(Reader::valuable)? {
            Some(valuable) => Valuable(valuable),
            None => Loot(r.parsed("The sum")?),
        };
    "settle", "Splits the haul's coin and XP", "settle", |_| Settle;
    "xp WHO N", "Awards XP as it stands, under the one-level cap", "xp Bruiser 2500", |r| Xp(r.character()?, r.number()?);
    "level WHO", "Levels a character up", "level Bruiser", |r| {
        r.skip("up");
        LevelUp(r.character()?)
    };
    "pay WHO COINS", "Has a character spend", "pay Bruiser 2 sp", |r| Pay(r.character()?, r.parsed("The sum")?);
    "give WHO COINS", "Has a character receive", "give Bruiser 100 gp", |r| Give(r.character()?, r.parsed("The sum")?);
    "repay WHO", "Pays off as much debt as the purse allows", "repay Bruiser", |r| Repay(r.character()?);
    "downtime WHO|all ACTIVITY", "Pays for an activity, such as upkeep", "downtime all basic upkeep",
        |r| Downtime(if r.skip("all") { None } else { Some(r.character()?) }, r.entry(&r.game.rules.activities)?);
};

const TABLE: &[Verb] = verbs! {
    "roll DICE", "Rolls into the journal", "roll 4d6kh3", |r| Roll(r.amount()?);
    "table TABLE", "Rolls on a table", "table woodland", |r| RollOn(r.entry(&r.game.rules.tables)?);
    "note TEXT", "Writes in the journal", "note The abbot lied", |r| Note(r.text()?);
    "title TEXT", "Renames the campaign", "title The Sunken March", |r| Title(r.text()?);
    "party NAME", "Brings a party to the table, forming it if it is new", "party Thursday", |r| Party(r.text()?.into());
    "rule on|off NAME", "Switches a pack or one rule", "rule on valakis.dying", |r| {
        let switch = r.switch()?;
        let known: Vec<&Name> = r.game.rules.library.names().collect();
        Rule(r.name("pack or rule", &known, |_| None)?, switch)
    };
    "typed nobody|players|everyone", "Says whose dice the window asks for", "typed everyone",
        |r| Typed(r.keyword("setting", &TypedDice::ALL.map(|whose| (whose.word(), whose)))?);
    "track food|light|load on|off", "Leaves some bookkeeping to the players", "track food off",
        |r| Track(r.keyword("kind of tracking", &Tracking::ALL.map(|kind| (kind.word(), kind)))?, r.switch()?);
    "undo", "Takes back the last step", "undo", |_| Command::Undo;
    "redo", "Does it again", "redo", |_| Command::Redo;
};
