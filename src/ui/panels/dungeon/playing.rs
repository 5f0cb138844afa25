//! Play on the map: a click walks the party, and a brush changes what the players have seen.

use egui::{PointerButton, Popup, Shape, Stroke, Ui};
use lucide_icons::Icon;

use super::place::{MapThing, ShownLevel, room_in_brief};
use super::sheet::{Backdrop, Dragging, LevelSheet, draw_ring, tint};
use crate::campaign::Tracking;
use crate::derived::dungeon::{Passable, WayOut, party_square, route, time_to_walk, way_out};
use crate::derived::{Game, LevelLayout};
use crate::play::{DungeonAction, LevelAction, LevelEdit, WalkGoal};
use crate::ui::commands::MenuItem;
use crate::ui::game_widgets::level_canvas::LevelPaper;
use crate::ui::game_widgets::true_scale::TrueScale;
use crate::ui::intent::{Intent, ViewContext};
use crate::ui::theme::{CONTROL, ink};
use crate::ui::widgets::{Button, Memo, Tone, chip, fill, form_menu, sides, small, tabs};
use crate::units::words::{capitalised, counted, grouped};
use crate::units::{Span, Square, Squares};

#[derive(Clone, Copy, PartialEq)]
enum FogBrush {
    Reveal,
    Hide,
}

#[derive(Default)]
pub struct MapInPlay {
    brush: Option<FogBrush>,
    /// How many squares each way the brush spreads from the pointer.
    spread: i16,
    /// The squares of a stroke that has not ended yet, and where the pointer last was in it.
    stroke: (Squares, Option<Square>),
    preview: Memo<WalkGoal, Option<Vec<Square>>>,
    way_out: Memo<(), Option<WayOut>>,
    /// The square that was right-clicked.
    menu_at: Option<Square>,
}

impl MapInPlay {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        cx: ViewContext<'_>,
        layout: &LevelLayout<'_>,
        sheet: &mut LevelSheet,
        selected: &mut Option<MapThing>,
    ) {
        let shown = ShownLevel { site: layout.site, level: layout.map.depth() };
        let is_here = shown.delve(cx.game).is_some();
        let look = match self.brush {
            Some(_) => (Backdrop::Fog, Dragging::Paints),
            None if is_here => (Backdrop::Fog, Dragging::Pans),
            None => (Backdrop::Plain, Dragging::Pans),
        };
        let height = ui.available_height() - CONTROL - ui.spacing().item_spacing.y;
        let hint = fill(ui, height, |ui| {
            let paper = sheet.ui(ui, cx.game, layout, look, selected.as_ref());
            let thing = MapThing::pointed_at(&paper, layout);
            if let Some(brush) = self.brush {
                return self.brush_on(cx, shown, &paper, layout, brush);
            }
            thing.iter().for_each(|thing| draw_ring(&paper, layout, thing));
            if paper.response.secondary_clicked() {
                self.menu_at = paper.pointed_square();
            }
            if paper.response.secondary_clicked() || paper.response.clicked() && !is_here {
                *selected = thing.clone().or(selected.take());
            }
            if !is_here {
                return thing.map(|thing| describe(layout, &thing));
            }
            Popup::context_menu(&paper.response).show(|ui| self.menu_ui(ui, cx, layout));
            self.walk_on(cx, &paper, layout, thing, selected)
        });
        let hint_ui = |ui: &mut Ui| _ = small(ui, Tone::Muted, hint.unwrap_or_default());
        sides(ui, hint_ui, |ui| {
            if Button::only(Icon::Maximize, "Fit the level to the view").clicked(ui) {
                sheet.fit_to_the_view();
            }
            self.players_ui(ui, cx, shown, layout);
            if is_here && self.brush.is_none() {
                self.way_out_ui(ui, cx, shown);
            }
        });
    }

    fn menu_ui(&self, ui: &mut Ui, cx: ViewContext<'_>, layout: &LevelLayout<'_>) {
        let Some(at) = self.menu_at else { return };
        let walk = LevelAction::Walk { to: WalkGoal::Square(at) };
        cx.menu_item(ui, "Walk to this square", walk);
        match layout.room_marked_at(at).filter(|room| room.area.is_empty()) {
            Some(room) => cx.menu_item(
                ui,
                "Put the party here",
                DungeonAction::EnterRoom { key: room.key.clone() },
            ),
            None => cx.menu_item(ui, "Put the party here", LevelAction::Stand { at }),
        }
    }

    /// Shows the way to whatever is under the pointer, and takes it on a click. Returns the way in words.
    fn walk_on(
        &mut self,
        cx: ViewContext<'_>,
        paper: &LevelPaper,
        layout: &LevelLayout<'_>,
        thing: Option<MapThing>,
        selected: &mut Option<MapThing>,
    ) -> Option<String> {
        let (square, start) = (paper.pointed_square()?, party_square(cx.game));
        let here = cx.game.party().delve.as_ref().and_then(|delve| delve.room.as_ref());
        let to = match &thing {
            Some(MapThing::Door(edge)) if layout.map.door_at(*edge)?.is_hidden() => {
                if paper.response.clicked() {
                    selected.clone_from(&thing);
                }
                return Some("A secret door that has not been found".into());
            }
            Some(MapThing::Door(edge)) => WalkGoal::Door(*edge),
            Some(MapThing::Room(key)) if Some(key) != here => WalkGoal::Room(key.clone()),
            _ if layout.is_floor(square) || !layout.has_ways() => WalkGoal::Square(square),
            _ => return None,
        };
        if paper.response.clicked() {
            cx.act(LevelAction::Walk { to: to.clone() });
        }
        let way = self.preview.get(cx.game, to, |to| {
            route(layout, start?, Passable::Unhidden, |at| match to {
                WalkGoal::Room(key) => layout.room_marked_at(at).is_some_and(|it| it.key == *key),
                WalkGoal::Door(edge) => edge.squares().contains(&at),
                _ => at == square,
            })
        });
        let what = thing.map(|thing| describe(layout, &thing));
        let Some(way) = way.as_ref().filter(|way| !way.is_empty()) else { return what };
        let points = start.iter().chain(way).map(|at| paper.camera.on_screen(at.centre().into()));
        let (points, stroke): (Vec<_>, _) = (points.collect(), Stroke::new(2.5, ink::PARTY));
        paper.painter.extend(Shape::dashed_line(&points, stroke, 6.0, 5.0));
        let distance =
            distance_in_words(cx.game, way.len() as u32 * u32::from(layout.map.feet_a_square()));
        Some(what.map_or(distance.clone(), |what| format!("{distance} · {what}")))
    }

    fn brush_on(
        &mut self,
        cx: ViewContext<'_>,
        shown: ShownLevel<'_>,
        paper: &LevelPaper,
        layout: &LevelLayout<'_>,
        brush: FogBrush,
    ) -> Option<String> {
        let (response, (stroke, last)) = (&paper.response, &mut self.stroke);
        if let Some(at) = paper.pointed_square() {
            paper.painter.rect_filled(paper.rect_of(at.surroundings(self.spread)), 0, tint());
            match layout.room_at(at) {
                Some(room) if response.clicked() => stroke.extend(room.area.iter()),
                _ if response.clicked() || response.dragged_by(PointerButton::Primary) => {
                    let pressed = response.ctx.input(|input| input.pointer.press_origin());
                    let pressed = pressed.map(|it| Square::holding(paper.camera.under(it).into()));
                    let from = last.replace(at).or(pressed).unwrap_or(at);
                    let way = from.way_to(at).into_iter().chain([from, at]);
                    stroke.extend(way.flat_map(|it| it.surroundings(self.spread).squares()));
                }
                _ => {}
            }
        }
        stroke
            .blocks()
            .into_iter()
            .for_each(|it| _ = paper.painter.rect_filled(paper.rect_of(it), 0, tint()));
        if !response.dragged() && !stroke.is_empty() {
            let (squares, _) = std::mem::take(&mut self.stroke);
            cx.act(shown.edit(match brush {
                FogBrush::Reveal => LevelEdit::Reveal(squares),
                FogBrush::Hide => LevelEdit::Hide(squares),
            }));
        }
        Some("Drag, or click a room".into())
    }

    fn players_ui(
        &mut self,
        ui: &mut Ui,
        cx: ViewContext<'_>,
        shown: ShownLevel<'_>,
        layout: &LevelLayout<'_>,
    ) {
        let brushes = [(Some(FogBrush::Reveal), "Reveal"), (Some(FogBrush::Hide), "Hide")];
        if self.brush.is_some() {
            if Button::new("Put the brush down").labelled("Done").clicked(ui) {
                self.brush = None;
            }
            tabs(ui, &mut self.spread, [(0, "Fine"), (1, "Broad")]);
            return tabs(ui, &mut self.brush, brushes);
        }
        form_menu(
            &Button::new("What the players see")
                .labelled("Players")
                .icon(Icon::Eye)
                .quiet()
                .show(ui),
            |ui| {
                let item = |ui: &mut Ui, label: &str| {
                    let is_clicked = Button::new(label).quiet().clicked(ui);
                    if is_clicked {
                        ui.close();
                    }
                    is_clicked
                };
                if item(ui, "Reveal or hide with a brush") {
                    self.brush = Some(FogBrush::Reveal);
                }
                if item(ui, "Reveal the whole level") {
                    cx.act(shown.edit(LevelEdit::Reveal(layout.extent().collect())));
                }
                if item(ui, "Hide the whole level") {
                    cx.act(shown.edit(LevelEdit::Hide(layout.map.seen.clone())));
                }
                ui.separator();
                if item(ui, "Open or close their window") {
                    cx.outbox.send(Intent::Menu(MenuItem::Players));
                }
                let mut is_their_job = cx.game.campaign.players_draw_the_map;
                if ui.checkbox(&mut is_their_job, "The players map for themselves").changed() {
                    cx.act(LevelAction::ShowTheLevel { switch: (!is_their_job).into() });
                }
                TrueScale::controls_ui(ui);
            },
        );
    }

    fn way_out_ui(&mut self, ui: &mut Ui, cx: ViewContext<'_>, shown: ShownLevel<'_>) {
        let game = cx.game;
        let way =
            self.way_out.get(game, (), |()| way_out(shown.site, shown.level, party_square(game)?));
        let Some(way) = way.as_ref().filter(|way| way.feet > 0) else { return };
        let Some(time) = time_to_walk(game, way.feet) else { return };
        let walk = Button::only(Icon::Footprints, "Walk out");
        cx.button(ui, walk, LevelAction::Walk { to: WalkGoal::Out });
        let light = Some(game.light_left()).filter(|_| game.campaign.tracks(Tracking::Light));
        let tone = match light {
            Some(light) if light < time => Tone::Danger,
            Some(light) if light < time * 2 => Tone::Warning,
            _ => Tone::Muted,
        };
        let in_turns = |span: Span| counted(span.begun(Span::TURN), "turn");
        let light =
            light.map(|light| format!(", fuel: {}", counted(light.whole(Span::TURN), "turn")));
        chip(ui, tone, format!("Way out: {}{}", in_turns(time), light.unwrap_or_default()))
            .on_hover_text(format!(
                "The shortest way that the party knows is {} feet. The light counts all of their fuel.",
                grouped(way.feet)
            ));
    }
}

fn distance_in_words(game: &Game, feet: u32) -> String {
    let turns = time_to_walk(game, feet).map(|time| {
        format!(
            ", {:.1} turns",
            time.whole(Span::ROUND) as f32 / Span::TURN.whole(Span::ROUND) as f32
        )
    });
    format!("{}'{}", grouped(feet), turns.unwrap_or_default())
}

fn describe(layout: &LevelLayout<'_>, thing: &MapThing) -> String {
    let words = match thing {
        MapThing::Room(key) => layout.rooms().find(|room| room.key == *key).map(room_in_brief),
        MapThing::Door(edge) => layout.map.door_at(*edge).map(super::door::title),
        MapThing::Stairs(at) => layout
            .map
            .stairs_at(*at)
            .map(|it| super::fixtures::stairs_title(it, layout.map.depth())),
        MapThing::Mark(at) => layout.map.mark_at(*at).map(|mark| mark.text.clone()),
    };
    capitalised(words.unwrap_or_default())
}
