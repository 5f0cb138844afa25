//! Drawing the land, from the ground up.

use egui::epaint::QuadraticBezierShape;
use egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, StrokeKind, Ui, vec2};
use lucide_icons::Icon;

use super::camera::{Camera, corners};
use super::marks::Marks;
use super::symbols;
use crate::campaign::{HexInfo, Known};
use crate::play::Brush;
use crate::rules::Symbol;
use crate::sheet::Game;
use crate::ui::theme::{self, Palette, ink, palette};
use crate::units::Hex;

/// Below these radii, symbols and then hex numbers are too small to read.
pub const SYMBOLS_FROM: f32 = 11.0;
const NUMBERS_FROM: f32 = 25.0;

pub struct Canvas<'a> {
    pub painter: Painter,
    pub camera: Camera,
    pub game: &'a Game,
}

/// `is_veiled` leaves out the hexes that the players have not seen, and the referee's marks.
pub fn map(ui: &Ui, camera: Camera, game: &Game, is_veiled: bool, marks: &Marks<'_>) {
    let palette = palette(ui);
    ui.painter().rect(camera.view, 10, palette.base, (1.0, palette.line), StrokeKind::Inside);
    let canvas = Canvas { painter: ui.painter_at(camera.view.shrink(3.0)), camera, game };
    let shown = |at: Hex| game.hexes.get(at).filter(|hex| !is_veiled || hex.known > Known::Unseen);
    let painted: Vec<&HexInfo> = camera.visible().filter_map(shown).collect();
    for at in camera.visible().filter(|at| shown(*at).is_none()) {
        canvas.outline(at, Stroke::new(1.0, palette.line.gamma_multiply(0.45)));
        if marks.wet.is_some() {
            canvas.number(at, palette.line);
        }
    }
    painted.iter().for_each(|hex| canvas.ground(hex));
    painted.iter().for_each(|hex| canvas.borders(hex));
    painted.iter().filter(|hex| hex.river).for_each(|hex| canvas.river(hex));
    painted.iter().filter(|hex| hex.road).for_each(|hex| canvas.road(hex));
    for (hex, size) in painted.iter().filter_map(|hex| Some((hex, hex.settlement?))) {
        symbols::settlement(
            &canvas.painter,
            camera.centre_of(hex.at),
            camera.radius.max(SYMBOLS_FROM),
            size,
        );
    }
    canvas.regions(&painted);
    canvas.pointer(marks, palette);
    canvas.journey(marks);
    painted.iter().for_each(|hex| canvas.places(hex, is_veiled));
    canvas.parties();
}

/// What a brush paints, for its swatch.
pub fn sample(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    game: &Game,
    brush: &Brush,
    palette: &Palette,
) {
    let terrain = match brush {
        Brush::Terrain(name) => game.rules.terrains.get(name),
        _ => game.rules.terrains.offered().first(),
    };
    let ground = terrain
        .filter(|_| *brush != Brush::Erase)
        .map_or(palette.base, |terrain| ink::terrain(terrain.colour));
    painter.add(Shape::convex_polygon(corners(centre, radius), ground, (1.0, palette.line)));
    let bend = [vec2(-0.75, 0.43), vec2(-0.1, -0.3), vec2(0.75, -0.43)]
        .map(|offset| centre + offset * radius);
    let icon = |icon: Icon, colour| {
        _ = painter.text(
            centre,
            Align2::CENTER_CENTER,
            icon.unicode(),
            theme::icons(radius * 0.8),
            colour,
        )
    };
    match brush {
        Brush::Terrain(_) => terrain
            .into_iter()
            .for_each(|terrain| symbols::terrain(painter, centre, radius, terrain.symbol, ground)),
        Brush::Road => curve(painter, bend, Stroke::new(2.5, ink::ROAD)),
        Brush::River => curve(painter, bend, Stroke::new(4.0, ink::RIVER)),
        Brush::Settlement(size) => symbols::settlement(painter, centre, radius, *size),
        Brush::Haven => icon(Icon::Tent, ink::DARK),
        Brush::Known(known) => {
            icon([Icon::EyeOff, Icon::Eye, Icon::Footprints][*known as usize], ink::DARK)
        }
        Brush::Region(_) | Brush::Table(_) => {}
        Brush::Bare => icon(Icon::Eraser, ink::DARK),
        Brush::Erase => icon(Icon::X, palette.muted),
    }
}

fn curve(painter: &Painter, points: [Pos2; 3], stroke: Stroke) {
    painter.add(QuadraticBezierShape::from_points_stroke(
        points,
        false,
        Color32::TRANSPARENT,
        stroke,
    ));
}

impl Canvas<'_> {
    pub fn outline(&self, at: Hex, stroke: Stroke) {
        self.painter.add(Shape::closed_line(
            corners(self.camera.centre_of(at), self.camera.radius),
            stroke,
        ));
    }

    fn number(&self, at: Hex, colour: Color32) {
        if self.camera.radius >= NUMBERS_FROM {
            let top = self.camera.centre_of(at) - vec2(0.0, self.camera.radius * 0.68);
            self.painter.text(
                top,
                Align2::CENTER_CENTER,
                at,
                theme::regular((self.camera.radius * 0.24).round().clamp(8.0, 12.0)),
                colour,
            );
        }
    }

    fn ground(&self, hex: &HexInfo) {
        let Some(terrain) = self.game.rules.terrains.get(&hex.terrain) else { return };
        let (centre, radius) = (self.camera.centre_of(hex.at), self.camera.radius);
        // A little unevenness keeps a wide plain from looking like a spreadsheet.
        let grain =
            (i32::from(hex.at.column) * 7 + i32::from(hex.at.row) * 13).rem_euclid(5) as f32 * 0.02;
        let colour = ink::terrain(terrain.colour).lerp_to_gamma(ink::PAPER, grain);
        self.painter.add(Shape::convex_polygon(
            corners(centre, radius),
            colour,
            (1.0, colour.lerp_to_gamma(ink::DARK, 0.22)),
        ));
        if radius >= SYMBOLS_FROM && !hex.is_a_haven() {
            symbols::terrain(&self.painter, centre, radius, terrain.symbol, colour);
        }
        self.number(hex.at, colour.lerp_to_gamma(ink::DARK, 0.6));
    }

    /// Coasts, the edge of what the players have seen, and the bounds of regions.
    fn borders(&self, hex: &HexInfo) {
        let (centre, width) =
            (self.camera.centre_of(hex.at), (self.camera.radius * 0.07).clamp(1.2, 3.0));
        for other in hex.at.neighbours().into_iter().filter_map(|at| self.game.hexes.get(at)) {
            let out = (self.camera.centre_of(other.at) - centre) / 2.0;
            let side = |inset: f32| {
                [1.0, -1.0].map(|way| centre + (out + out.rot90() * way / Hex::HEIGHT) * inset)
            };
            if self.game.is_open_water(hex.at) && !self.game.is_open_water(other.at) {
                self.painter.line_segment(
                    side(0.9),
                    Stroke::new(width * 1.6, ink::PAPER.gamma_multiply(0.4)),
                );
                self.painter.line_segment(
                    side(1.0),
                    Stroke::new(width * 0.8, ink::DARK.gamma_multiply(0.55)),
                );
            }
            if hex.region.is_some() && hex.region != other.region {
                self.painter.extend(Shape::dashed_line(
                    &side(0.92),
                    Stroke::new(width * 0.8, ink::ROOF.gamma_multiply(0.8)),
                    4.0,
                    3.0,
                ));
            }
            if hex.known > Known::Unseen && other.known == Known::Unseen {
                self.painter
                    .line_segment(side(1.0), Stroke::new(width, ink::PAPER.gamma_multiply(0.85)));
            }
        }
        if hex.known == Known::Explored && self.camera.radius >= SYMBOLS_FROM {
            self.painter.circle(
                centre + vec2(0.0, self.camera.radius * 0.7),
                width,
                ink::PAPER,
                (0.8, ink::DARK.gamma_multiply(0.6)),
            );
        }
    }

    /// The neighbours that a road or a river runs on to. Three that all touch make a bend, not a triangle.
    fn links(&self, at: Hex, has_it: fn(&HexInfo) -> bool) -> Vec<Hex> {
        let has_it = |at: &Hex| self.game.hexes.get(*at).is_some_and(has_it);
        let cuts_a_corner = |other: &Hex| {
            other.column == at.column
                && other
                    .neighbours()
                    .iter()
                    .any(|third| at.neighbours().contains(third) && has_it(third))
        };
        at.neighbours().into_iter().filter(|other| has_it(other) && !cuts_a_corner(other)).collect()
    }

    /// From the middle of each linked side, by way of a point near the centre.
    fn way(&self, at: Hex, links: &[Hex], sway: f32, stroke: Stroke) {
        let centre = self.camera.centre_of(at);
        let hub = centre + vec2(sway, -sway) * self.camera.radius;
        let sides: Vec<Pos2> =
            links.iter().map(|other| centre.lerp(self.camera.centre_of(*other), 0.505)).collect();
        match sides[..] {
            [] => _ = self.painter.circle_filled(hub, stroke.width, stroke.color),
            [from, to] => curve(&self.painter, [from, hub, to], stroke),
            _ => sides.iter().for_each(|side| {
                curve(&self.painter, [*side, side.lerp(centre, 0.6), hub], stroke)
            }),
        }
    }

    fn river(&self, hex: &HexInfo) {
        let mut links = self.links(hex.at, |hex| hex.river);
        let is_open_water = |at: &Hex| {
            self.game.terrain_at(*at).is_some_and(|terrain| terrain.symbol == Symbol::Waves)
        };
        if links.len() < 2 {
            links.extend(hex.at.neighbours().into_iter().find(is_open_water));
        }
        let sway = if (hex.at.column ^ hex.at.row) & 1 == 0 { 0.2 } else { -0.2 };
        self.way(
            hex.at,
            &links,
            sway,
            Stroke::new((self.camera.radius * 0.15).max(2.0), ink::RIVER),
        );
    }

    fn road(&self, hex: &HexInfo) {
        let (links, width) =
            (self.links(hex.at, |hex| hex.road), (self.camera.radius * 0.075).max(1.5));
        self.way(hex.at, &links, 0.0, Stroke::new(width * 2.2, ink::PAPER.gamma_multiply(0.55)));
        self.way(hex.at, &links, 0.0, Stroke::new(width, ink::ROAD));
    }
}
