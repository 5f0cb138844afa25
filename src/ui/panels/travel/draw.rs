//! Drawing the map, from the ground up.

use egui::epaint::QuadraticBezierShape;
use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Painter, Pos2, Shape, Stroke, StrokeKind, Ui, vec2};
use lucide_icons::Icon;

use super::camera::{Camera, corners};
use super::symbols;
use crate::campaign::HexInfo;
use crate::play::Brush;
use crate::rules::Symbol;
use crate::sheet::Game;
use crate::ui::theme::{self, Palette, ink, palette};
use crate::units::Hex;

/// Below these radii, symbols and then hex numbers are too small to read.
const SYMBOLS_FROM: f32 = 13.0;
const NUMBERS_FROM: f32 = 25.0;

/// What is drawn over the map for the moment.
pub struct Marks<'a> {
    pub pointed: Option<Hex>,
    pub selected: Option<Hex>,
    /// A destination that is being considered.
    pub goal: Option<Hex>,
    pub stroke: &'a [Hex],
    /// The brush's colour, while the map is being painted.
    pub wet: Option<Color32>,
}

struct Canvas<'a> {
    painter: Painter,
    camera: Camera,
    game: &'a Game,
}

pub fn map(ui: &Ui, camera: Camera, game: &Game, marks: &Marks<'_>) {
    let palette = palette(ui);
    ui.painter().rect(camera.view, 10, palette.base, (1.0, palette.line), StrokeKind::Inside);
    let canvas = Canvas { painter: ui.painter_at(camera.view.shrink(3.0)), camera, game };
    let painted: Vec<&HexInfo> = camera.visible().filter_map(|at| game.hexes.get(at)).collect();
    for at in camera.visible().filter(|at| game.hexes.get(*at).is_none()) {
        canvas.outline(at, Stroke::new(1.0, palette.line.gamma_multiply(0.45)));
        if marks.wet.is_some() {
            canvas.number(at, palette.line);
        }
    }
    painted.iter().for_each(|hex| canvas.ground(hex));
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
    for at in marks.stroke {
        canvas.painter.add(Shape::convex_polygon(
            corners(camera.centre_of(*at), camera.radius),
            marks.wet.unwrap_or_default(),
            Stroke::NONE,
        ));
    }
    marks.pointed.into_iter().for_each(|at| canvas.outline(at, Stroke::new(1.5, palette.text)));
    marks.selected.into_iter().for_each(|at| canvas.outline(at, Stroke::new(3.0, ink::PARTY)));
    canvas.journey(marks.goal);
    painted.iter().filter(|hex| !hex.name.is_empty()).for_each(|hex| canvas.label(hex));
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
    fn outline(&self, at: Hex, stroke: Stroke) {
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
        if radius >= SYMBOLS_FROM && hex.settlement.is_none() {
            symbols::terrain(&self.painter, centre, radius, terrain.symbol, colour);
        }
        self.number(hex.at, colour.lerp_to_gamma(ink::DARK, 0.6));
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

    fn label(&self, hex: &HexInfo) {
        if self.camera.radius < SYMBOLS_FROM && hex.settlement.is_none() {
            return;
        }
        let width = (self.camera.radius * 2.0).max(64.0);
        let mut job = LayoutJob::simple(hex.name.clone(), theme::semibold(11.0), ink::DARK, width);
        job.halign = Align::Center;
        let text = self.painter.layout_job(job);
        let rect = Align2::CENTER_TOP.anchor_size(
            self.camera.centre_of(hex.at) + vec2(0.0, self.camera.radius * 0.42),
            text.size(),
        );
        self.painter.rect_filled(rect.expand2(vec2(4.0, 1.0)), 4, ink::PAPER.gamma_multiply(0.9));
        self.painter.galley(rect.center_top(), text, ink::DARK);
    }

    /// The trail behind the party, and the way ahead.
    fn journey(&self, goal: Option<Hex>) {
        let party = self.game.party();
        let Some(at) = party.at else { return };
        let points =
            |hexes: &[Hex]| hexes.iter().map(|at| self.camera.centre_of(*at)).collect::<Vec<_>>();
        let trail = points(&[&party.trail[..], &[at]].concat());
        self.painter.extend(Shape::dotted_line(&trail, ink::DARK.gamma_multiply(0.7), 7.0, 1.4));
        let from = party.lost.map_or(at, |lost| lost.thinks);
        if let Some(route) = goal.or(party.heading).and_then(|to| self.game.route(from, to)) {
            let way = points(&[&[from], &route.steps[..]].concat());
            self.painter.line(way.clone(), Stroke::new(6.0, ink::PAPER.gamma_multiply(0.8)));
            self.painter.extend(Shape::dashed_line(&way, Stroke::new(3.0, ink::PARTY), 8.0, 5.0));
            way.last()
                .into_iter()
                .for_each(|end| _ = self.painter.circle(*end, 5.5, ink::PARTY, (2.0, ink::PAPER)));
        }
    }

    fn parties(&self) {
        let size = (self.camera.radius * 0.4).clamp(9.0, 18.0);
        let token = |at: Hex, icon: Icon, fill: Color32, line: Color32| {
            // In a settlement the token stands aside, to leave the houses in view.
            let aside = if self.game.hexes.get(at).is_some_and(|hex| hex.settlement.is_some()) {
                vec2(-0.55, -0.45)
            } else {
                vec2(0.0, 0.0)
            };
            let centre = self.camera.centre_of(at) + aside * self.camera.radius;
            self.painter.circle_filled(
                centre + vec2(0.0, 1.5),
                size + 2.0,
                ink::DARK.gamma_multiply(0.4),
            );
            self.painter.circle(centre, size, fill, (2.0, line));
            self.painter.text(
                centre,
                Align2::CENTER_CENTER,
                icon.unicode(),
                theme::icons(size * 1.2),
                line,
            );
        };
        let playing = self.game.party();
        let others = self.game.all_parties().iter().filter(|party| party.name != playing.name);
        others
            .filter_map(|party| party.at)
            .for_each(|at| token(at, Icon::Users, ink::DARK, ink::PAPER));
        playing
            .lost
            .into_iter()
            .for_each(|lost| token(lost.thinks, Icon::Compass, ink::PAPER, ink::PARTY));
        playing.at.into_iter().for_each(|at| token(at, Icon::Flame, ink::PARTY, ink::PAPER));
    }
}
