use super::fields::{optional, owing};
use super::{Mention, Mentions, Sum, Verdict, events};
use crate::campaign::{Item, Work};
use crate::units::words::{counted, grouped, listed};
use crate::units::{Money, Name, Span};

events! {
    /// Game sessions, experience, and work between adventures.
    pub enum DowntimeEvent {
        Players, Notable {
            LevelGained { who: Mention, level: u8, hp: u16 }
                => "{who} reaches level {level}, and gains {hp} HP.";
            Feat { who: Mentions, feat: Name } => "A feat for {who}: {feat}.";
            LaidToRest { who: Mention } => "{who} is laid to rest.";
            PlayerArrived { who: Mention } => "{who} joins the session.";
            PlayerLeft { who: Mention } => "{who} leaves the session.";
            Stranded => "The session ends away from any haven.";
            WorkFinished { who: Mention, work: Work } => "{who} finishes {work}.";
        }
        Players, Routine {
            SessionBegins { number: usize, date: String, present: Mentions }
                => "Game session {number} begins on {date}, with {present}.";
            SessionEnds { number: usize } => "Game session {number} ends.";
            NotWaiting { span: Span, date: String }
                => "Away from a haven, the party does not wait the {} until {date}.", span.roughly();
            /// Each flag is like "busy with research".
            Flagged { who: Mention, flags: Vec<String> } => "{who} is {}.", listed(flags, "and");

            XpGained { who: Mention, gained: i64, total: u32, next_level: Verdict }
                => "{who} gains {} XP and has {}{}.",
                grouped(*gained), grouped(*total), next_level.words(", enough to level up", "");
            XpLost { who: Mention, lost: u32, total: u32 }
                => "{who} loses {} XP and has {}.", grouped(*lost), grouped(*total);
            LegacyBanked { who: Mention, xp: u32 }
                => "{} XP now waits for the character who follows {who}.", grouped(*xp);
            Waited { span: Span, today: String } => "{span} later, it is {today}.";
            DaysLost { who: Mention, days: i64 } => "{who} loses {}.", counted(*days, "day");

            /// `finishes` is the work's duration and end date, or `None` if it takes no time.
            WorkBegun { who: Mention, work: Work, cost: Sum, finishes: Option<(Span, String)>, debt: Sum }
                => "{who} {}{}{}.",
                if cost.money == Money::ZERO { format!("takes up {work}") } else { format!("spends {cost} on {work}") },
                optional(", for ", &finishes.as_ref().map(|(span, date)| format!("{span}, until {date}"))),
                owing(debt);
            WorkResult { verdict: Verdict }
                => "{}", verdict.words("It succeeds, against the risk of failure.", "It fails, and the time and money are lost.");
            ItemMade { who: Mention, item: Item } => "{who} has made: {item}.";
            NothingToRepair { who: Mention } => "{who} has nothing to repair.";
            WorkResumed { who: Mention, work: Work, left: Span }
                => "{who} goes back to {work}, with {left} left.";
            WorkInterrupted { who: Mention, work: Work, left: Span }
                => "{who} breaks off {work}, with {left} left.";
            WorkRefunded { who: Mention, work: Work, refund: Sum }
                => "{who} calls off {work}, and has {refund} back.";
            WorkAbandoned { who: Mention, work: Work }
                => "{who} gives up {work}, and loses what it has cost.";

            AnimalWell { who: Mention, animal: Name } => "{who}'s {animal} is stabled, and gets well.";
            AnimalSick { who: Mention, animal: Name }
                => "{who}'s {animal} falls sick, and is no use until stabled.";
            AnimalDead { who: Mention, animal: Name } => "{who}'s {animal} sickens again, and dies.";
        }
    }
}
