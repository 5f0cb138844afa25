//! The words that tell a creature in a room from a thing, or from one that is only spoken of.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::import_export::import::stat_block::singular;
use crate::units::pattern;

type WordList = LazyLock<FxHashSet<&'static str>>;

/// Whether a word in lower case means a monster and nothing else, as "otyugh" does and "ghost" does not.
pub fn names_a_monster(word: &str) -> bool {
    static MONSTERS: WordList =
        LazyLock::new(|| include_str!("monsters.txt").split_whitespace().collect());
    MONSTERS.contains(singular(word).as_str())
}

/// Whether a word in lower case is for a monster, an animal or a person, whether or not the rules have stats for it.
pub fn names_a_creature(word: &str) -> bool {
    static OTHERS: WordList =
        LazyLock::new(|| include_str!("other_creatures.txt").split_whitespace().collect());
    let noun = singular(word);
    let last = noun.rsplit('-').next().unwrap_or_default();
    let is_a_compound = pattern!(r"^[a-z]{3,}-?(?:man|folk|beast|worm)$").is_match(&noun)
        && !pattern!(r"^(?:talis|speci|abdo|otto)man$").is_match(&noun);
    is_a_compound || OTHERS.contains(last) || names_a_monster(word)
}

/// Words before a creature's name that are a part of it: "cave eel".
pub const SORTS: &str = "giant dire cave crypt tomb rock stone fire frost ice sea swamp sand bone blood death night shadow umber black white red green blue";

/// What a player's character may be.
pub const CALLINGS: &str =
    "dwarf elf halfling gnome thief cleric fighter magic-user paladin ranger druid wizard mage";

/// Words after a monster's name that make it a kind of that monster: "3 goblin archers".
pub const RANKS: &str = "guard warrior archer scout sentry raider soldier servant slave chief chieftain leader king queen shaman captain bodyguard worker miner cook hunter lookout veteran male female cub pup spearman follower minion boss lord";

/// Words around a monster's name that make it a thing: "an orc skull", "statues of gargoyles".
pub const THINGS: &str = "statue statuette figurine idol carving painting mural fresco mosaic tapestry relief image picture drawing head skull bone skeleton corpse body carcass remain skin pelt hide fur egg nest lair den hole dropping track footprint tooth teeth claw horn mask helmet sword shield armour armor key door coin banner rug trophy web hive tunnel cave room camp village temple god tribe guano blood hand finger size shape form language rune cage trap pen stable saddle throne symbol sign story tale effigy cap totem shrine altar motif emblem crest design pattern costume cloak robe hat fountain knocker tusk feather scale venom meat food pit necklace ring amulet pendant brooch bracelet spell book scroll weapon shell breath";

/// Words before a monster's name that make it no foe.
pub const LIFELESS: &str = "dead deceased slain stuffed carved painted petrified marble wooden toy sculpted decapitated butchered illusory mummified charred ornamental";

/// What a statue is made of.
pub const MATERIALS: &str =
    "stone bronze brass iron wax clay golden jade ivory granite obsidian lead";

/// Words that start the name of one person: "Captain Harrow".
pub const TITLES: &str =
    "captain sergeant chief brother sister father mother sir lord lady king queen";

/// Monsters whose names are also everyday words.
pub const EVERYDAY: &str =
    "shadow medium noble veteran skeleton merchant trader giant spirit guard horse mule bat rat";

/// Words that say that a creature is in the room.
pub const PRESENCE: &str = "here guards guard guarded guarding attacks attack attacking lurks lurk lurking lives live living dwells dwell lairs lair sleeps sleep sleeping asleep waits wait waiting hides hide hiding rises rise animates animate nests nest roost roosts occupied occupies occupy inhabits inhabit inhabited haunts haunt patrols patrol sits sit stands stand rests resides reside home monster monsters occupants foes enemies encounter creatures houses housing stationed posted quartered chained caged trapped imprisoned kept watches watching protects protect protected prowls prowl prowling crouches crouch crouching clings cling hovers hover swims swim swimming emerges emerge leaps leap pounces lounging lounge feeding feasting eating drinking playing gambling arguing resting sitting standing dwelling nesting roosting patrolling awaits await awakens infest infested wander wanders wandering descends present";

/// Words that stand in place of a number.
pub const GROUPS: &str =
    "several some few many pack group band gang swarm colony horde family flock";

/// Verbs whose subject must be alive, even if no book knows its name.
pub const LIVING: &str = "attack lurk nest live sleep dwell roost lair ambush patrol prowl guard haunt inhabit infest stalk";

/// Things whose description may name creatures: "Mural: three knights".
pub const PICTURES: &str = "mural fresco mosaic tapestry painting carving relief";

/// Words that bring in a likeness of a creature.
pub const PICTURING: &str = "depicting depicts depict showing shows decorated carved engraved painted shaped resembling resembles like";

/// What a room holds or is measured in, which a text may count and capitalise.
const FURNISHINGS: &str = "gem jewel pearl piece chest crate barrel bed table chair bench pillar column stair step lever book bottle jar urn coffin sarcophagus alcove pit exit spell level point item turn round day hour minute foot feet result roll encounter sound noise damage";

/// Whether a word in lower case is one of `THINGS` or `FURNISHINGS`.
pub fn is_for_a_thing(word: &str) -> bool {
    let noun = singular(word);
    THINGS.split(' ').chain(FURNISHINGS.split(' ')).any(|thing| thing == noun)
}
