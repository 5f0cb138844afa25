//! The map, and the party's day on it.

mod camera;
mod day;
mod draw;
mod inspector;
mod symbols;

use egui::{
    Align2, Color32, PointerButton, Rect, Response, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use camera::Camera;

use crate::campaign::Settlement;
use crate::play::{Action, Brush};
use crate::sheet::Game;
use crate::ui::intent::Scene;
use crate::ui::theme::{self, ink, palette};
use crate::ui::widgets::{Press, Tone, card, card_frame, fill, heading, say, sides, tabs};
use crate::units::Hex;
use crate::units::words::capitalised;

#[derive(Default)]
pub struct Travel {
    /// `None` until the panel is first seen, when the map decides both.
    camera: Option<Camera>,
    mode: Option<Mode>,
    brush: Option<Brush>,
    /// The hexes of the stroke in progress, which becomes one action.
    stroke: Vec<Hex>,
    selected: Option<Hex>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Travel,
    Paint,
}

const FOOT_HEIGHT: f32 = 92.0;

impl Travel {
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>) {
        let game = scene.game;
        let mut mode =
            self.mode.unwrap_or(if game.hexes.is_empty() { Mode::Paint } else { Mode::Travel });
        let advice = advice(game, mode);
        let title = |ui: &mut Ui| {
            heading(ui, "Travel");
            say(ui, Tone::Muted, advice);
        };
        sides(ui, title, |ui| {
            if Press::only(Icon::Scan, "Fit the map to the view").clicked(ui) {
                self.camera = None;
            }
            tabs(
                ui,
                &mut mode,
                &[(Mode::Travel, "Move the party"), (Mode::Paint, "Paint the map")],
            );
        });
        self.mode = Some(mode);

        let size = ui.available_size() - vec2(0.0, FOOT_HEIGHT + 34.0);
        let (view, response) =
            ui.allocate_exact_size(size.max(vec2(1.0, 1.0)), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The hex map"));
        let mut camera = self.camera.unwrap_or_else(|| Camera::fitting(&game.hexes, view));
        camera.look_through(view);
        camera.follow_pointer(ui, &response, mode == Mode::Travel);
        self.camera = Some(camera);
        let pointed = response
            .hover_pos()
            .or(response.interact_pointer_pos())
            .map(|point| camera.hex_at(point));
        match mode {
            Mode::Paint => self.paint(ui, scene, &response, pointed),
            Mode::Travel if response.clicked() => {
                self.selected =
                    pointed.filter(|at| game.hexes.get(*at).is_some() && self.selected != Some(*at))
            }
            Mode::Travel => {}
        }

        let selected =
            self.selected.filter(|_| mode == Mode::Travel).and_then(|at| game.hexes.get(at));
        let goal = selected.map(|hex| hex.at).filter(|at| Some(*at) != game.party().at);
        let marks = draw::Marks {
            pointed,
            selected: selected.map(|hex| hex.at),
            goal,
            stroke: &self.stroke,
            wet: (mode == Mode::Paint).then(|| self.wet_colour(game)),
        };
        draw::map(ui, camera, game, &marks);
        if let Some(hex) = selected {
            let corner = if camera.centre_of(hex.at).x > view.center().x {
                Align2::LEFT_TOP
            } else {
                Align2::RIGHT_TOP
            };
            let rect =
                corner.align_size_within_rect(vec2(250.0, view.height() - 16.0), view.shrink(8.0));
            floating_ui(ui, rect, |ui| inspector::ui(ui, scene, hex));
        }
        card(ui, |ui| {
            fill(ui, FOOT_HEIGHT, |ui| match mode {
                Mode::Travel => {
                    if day::ui(ui, scene, goal) {
                        self.selected = None;
                    }
                }
                Mode::Paint => self.brushes_ui(ui, game),
            });
        });
    }

    fn brush(&self, game: &Game) -> Option<Brush> {
        self.brush
            .clone()
            .or_else(|| game.rules.terrains.names().next().cloned().map(Brush::Terrain))
    }

    fn wet_colour(&self, game: &Game) -> Color32 {
        match self.brush(game) {
            Some(Brush::Terrain(name)) => game
                .rules
                .terrains
                .get(&name)
                .map_or(ink::PAPER, |terrain| ink::terrain(terrain.colour)),
            Some(Brush::River) => ink::RIVER.gamma_multiply(0.6),
            Some(Brush::Road | Brush::Settlement(_)) => ink::ROAD.gamma_multiply(0.6),
            Some(Brush::Bare | Brush::Erase) | None => ink::DARK.gamma_multiply(0.6),
        }
    }

    fn paint(&mut self, ui: &Ui, scene: Scene<'_>, response: &Response, pointed: Option<Hex>) {
        let is_down = response.is_pointer_button_down_on()
            && ui.input(|input| input.pointer.button_down(PointerButton::Primary));
        if let Some(at) = pointed.filter(|_| {
            is_down || response.clicked() || response.drag_stopped_by(PointerButton::Primary)
        }) {
            let from = self.stroke.last().copied().unwrap_or(at);
            self.stroke.extend(camera::line(from, at));
            self.stroke.dedup();
        }
        if let Some(brush) = self.brush(scene.game).filter(|_| !is_down && !self.stroke.is_empty())
        {
            scene.act(Action::Paint(brush, std::mem::take(&mut self.stroke)));
        }
    }

    fn brushes_ui(&mut self, ui: &mut Ui, game: &Game) {
        let terrains = game
            .rules
            .terrains
            .names()
            .map(|name| (capitalised(name), Brush::Terrain(name.clone())));
        let features = [("Road".into(), Brush::Road), ("River".into(), Brush::River)];
        let settlements =
            Settlement::ALL.map(|size| (capitalised(size.word()), Brush::Settlement(size)));
        let erasers = [("Bare".into(), Brush::Bare), ("Blank".into(), Brush::Erase)];
        let brushes: Vec<(String, Brush)> =
            terrains.chain(features).chain(settlements).chain(erasers).collect();
        let (chosen, width) = (
            self.brush(game),
            (ui.available_width() / brushes.len() as f32).clamp(50.0, 72.0).floor(),
        );
        egui::ScrollArea::horizontal().show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                for (name, brush) in brushes {
                    if swatch_ui(ui, game, &name, &brush, chosen.as_ref() == Some(&brush), width)
                        .clicked()
                    {
                        self.brush = Some(brush);
                    }
                }
            });
        });
    }
}

fn advice(game: &Game, mode: Mode) -> &'static str {
    match mode {
        Mode::Paint => "Drag to paint. Drag with the right button to pan, and scroll to zoom.",
        Mode::Travel if game.hexes.is_empty() => "There is no map yet. Paint one first.",
        Mode::Travel if game.party().at.is_none() => "Click a hex, and put the party there.",
        Mode::Travel => "Click a hex to plan the way there. Drag to pan, and scroll to zoom.",
    }
}

/// A card over the map, which takes the clicks that fall on it.
fn floating_ui(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let mut over = ui.new_child(UiBuilder::new().max_rect(rect).sense(Sense::CLICK | Sense::DRAG));
    card_frame(ui).shadow(ui.visuals().popup_shadow).show(&mut over, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

fn swatch_ui(
    ui: &mut Ui,
    game: &Game,
    name: &str,
    brush: &Brush,
    is_chosen: bool,
    width: f32,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 80.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name));
    let (painter, palette) = (ui.painter(), palette(ui));
    if is_chosen || response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 8, if is_chosen { palette.selected } else { palette.control });
    }
    draw::sample(painter, rect.center() - vec2(0.0, 10.0), 21.0, game, brush, palette);
    let colour = if is_chosen { palette.ember } else { palette.muted };
    painter.text(
        rect.center_bottom() - vec2(0.0, 14.0),
        Align2::CENTER_CENTER,
        name,
        theme::regular(if width < 60.0 { 9.5 } else { 12.0 }),
        colour,
    );
    match brush {
        Brush::Terrain(name) => response.on_hover_text(
            game.rules
                .terrains
                .get(name)
                .map(|terrain| inspector::terrain_facts(terrain))
                .unwrap_or_default(),
        ),
        Brush::Bare => response.on_hover_text("Takes away roads, rivers and settlements"),
        Brush::Erase => response.on_hover_text("Takes the hex off the map"),
        Brush::Road | Brush::River | Brush::Settlement(_) => response,
    }
}
