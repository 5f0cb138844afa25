//! The party's pace, and the quickest way across the map.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::{Explained, Game, Sheet};
use crate::campaign::Doing;
use crate::rules::{Ruled, Terrain};
use crate::units::{Hex, Span};

/// The effort of crossing one clear hex. It divides by every pace in the rules, so none is rounded.
const CLEAR_HEX: i64 = 360;

pub struct Route {
    /// Each hex to enter, in order.
    pub steps: Vec<Hex>,
    effort: i64,
}

impl Route {
    /// At today's pace, from where the party has got to.
    pub fn watches(&self, game: &Game) -> Option<u64> {
        let left = u64::try_from(self.effort - i64::from(game.party().progress)).unwrap_or(0);
        let pace = u64::try_from(game.pace().value).ok().filter(|pace| *pace > 0)?;
        Some(left.div_ceil(pace).max(1))
    }
}

impl Game {
    pub fn terrain_at(&self, at: Hex) -> Option<&Ruled<Terrain>> {
        self.rules.terrains.get(&self.hexes.get(at)?.terrain)
    }

    /// Of those on their feet. The others are carried.
    pub fn slowest(&self) -> Option<Sheet<'_>> {
        self.standing().min_by_key(|sheet| sheet.speed().value)
    }

    /// The effort that the party makes in a watch, in 360ths of a clear hex.
    pub fn pace(&self) -> Explained {
        let rule = &self.rules.pace;
        let mut pace = Explained::default();
        if let Some(slowest) = self.slowest() {
            let speed = slowest.speed().value;
            pace.value = speed * CLEAR_HEX / i64::from(rule.speed_per_hex.get());
            pace.note(
                format!("{}, the slowest", slowest.name),
                format!("{speed}'"),
                Some(&rule.source),
            );
        }
        let sky = self.sky_on(self.now().day());
        if let Some((sky, share)) = rule.weather.iter().find(|(name, _)| Some(name) == sky) {
            pace.value = share.of(pace.value);
            pace.note(sky.as_str(), format!("×{share}"), Some(&rule.source));
        }
        pace
    }

    /// An effort in clear hexes: "1½", or "0.42" where no common fraction fits.
    pub fn in_hexes(effort: i64) -> String {
        let whole = effort / CLEAR_HEX;
        let part = match effort % CLEAR_HEX {
            0 => return whole.to_string(),
            60 => "⅙",
            90 => "¼",
            120 => "⅓",
            180 => "½",
            240 => "⅔",
            270 => "¾",
            rest => return format!("{whole}.{:02}", rest * 100 / CLEAR_HEX),
        };
        if whole == 0 { part.into() } else { format!("{whole}{part}") }
    }

    pub fn road_joins(&self, from: Hex, to: Hex) -> bool {
        [from, to].iter().all(|at| self.hexes.get(*at).is_some_and(|hex| hex.road))
    }

    /// The effort of entering a hex, if it can be entered.
    pub fn effort(&self, from: Hex, to: Hex) -> Option<i64> {
        let pace = if self.road_joins(from, to) {
            self.rules.pace.road
        } else {
            self.terrain_at(to)?.pace
        };
        Some(pace.inverse()?.of(CLEAR_HEX).max(1))
    }

    /// The least effort, by Dijkstra's method over the painted hexes.
    pub fn route(&self, from: Hex, to: Hex) -> Option<Route> {
        let mut came_from = HashMap::new();
        let mut frontier = BinaryHeap::from([Reverse((0, from, from))]);
        while let Some(Reverse((effort, at, before))) = frontier.pop() {
            if came_from.contains_key(&at) {
                continue;
            }
            came_from.insert(at, before);
            if at == to {
                let back = std::iter::successors(Some(to), |at| came_from.get(at).copied());
                let mut steps: Vec<Hex> = back.take_while(|at| *at != from).collect();
                steps.reverse();
                return Some(Route { steps, effort });
            }
            for next in at.neighbours().into_iter().filter(|next| !came_from.contains_key(next)) {
                frontier
                    .extend(self.effort(at, next).map(|step| Reverse((effort + step, next, at))));
            }
        }
        None
    }

    /// Whether another watch of travel today would be a forced march, or cut into the night.
    pub fn day_is_done(&self) -> bool {
        let day = &self.rules.marching;
        let night = Span::WATCH * (u64::from(day.camp_watches) + u64::from(day.sleep_watches));
        let left = self.now().next_dawn() - self.now();
        self.party().watches_today(Doing::Travel) >= day.travel_watches.into()
            || left < night + Span::HOUR * 2
    }

    /// The way to the party's destination, from where it believes that it is.
    pub fn planned_route(&self) -> Option<Route> {
        let party = self.party();
        self.route(party.lost.map(|lost| lost.thinks).or(party.at)?, party.heading?)
    }
}
