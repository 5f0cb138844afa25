//! The real window's start, and each panel's frame.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use eframe::CreationContext;
use egui::{Context, Event, Pos2, RawInput, Rect, pos2};

use super::frame::Workspace;
use super::intent::{Intent, Outbox};
use super::panels::Panel;
use super::{app, open_a_window, theme, watchfire};
use crate::benchmark::Target::AtMost;
use crate::benchmark::Unit::{Bytes, Seconds};
use crate::benchmark::{Files, Measured, median, play, race, remark, report};
use crate::desk::Filing;
use crate::sheet::Found;
use crate::store::Home;

/// The first argument of a process that only opens a window.
pub const CHILD: &str = "window";

static FRAMES: AtomicU64 = AtomicU64::new(0);

/// Watchfire, or with `None`, an empty window.
struct Watched(Option<app::App>);

impl eframe::App for Watched {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.0.iter_mut().for_each(|app| app.logic(ctx, frame));
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        if ui.ctx().current_pass_index() == 0 {
            match FRAMES.fetch_add(1, Ordering::Relaxed) {
                0 => ui.ctx().request_repaint(),
                // The second frame begins once the first is on the screen.
                1 => {
                    println!("drawn");
                    std::thread::spawn(idle);
                }
                _ => {}
            }
        }
        self.0.iter_mut().for_each(|app| app.ui(ui, frame));
    }
}

/// Prints the frames drawn in a quiet spell, and the kilobytes resident.
fn idle() {
    let after = |seconds| {
        std::thread::sleep(Duration::from_secs(seconds));
        FRAMES.load(Ordering::Relaxed)
    };
    let (before, later) = (after(1), after(2));
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "{}\n{}",
        later - before,
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"))
            .unwrap_or("NaN")
            .trim()
    );
    std::process::exit(0);
}

pub fn child(paths: &[String]) -> Measured {
    let (home, file) = (Home::at(paths.first().ok_or("no home")?), paths.get(1));
    let ours = file.map(|file| watchfire(home.clone(), Some(file.into())));
    let app = |creation: &CreationContext<'_>| Watched(ours.map(|ours| ours(creation)));
    Ok(open_a_window(&home, app)?)
}

/// Seconds to the first frame, frames while idle, and bytes resident. `None` where no window opens.
fn launch(paths: &[&PathBuf]) -> Measured<Option<[f64; 3]>> {
    let start = Instant::now();
    let mut child = Command::new(std::env::current_exe()?)
        .arg(CHILD)
        .args(paths)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut lines =
        BufReader::new(child.stdout.take().ok_or("no output")?).lines().map_while(Result::ok);
    let seconds = lines.next().map(|_| start.elapsed().as_secs_f64());
    let figures: Vec<f64> = lines.filter_map(|line| line.parse().ok()).collect();
    child.wait()?;
    Ok(seconds
        .zip(<[f64; 2]>::try_from(figures).ok())
        .map(|(seconds, [frames, kilobytes])| [seconds, frames, kilobytes * 1024.0]))
}

pub fn start(files: &Files) -> Measured {
    let mut runs = Vec::new();
    for _ in 0..11 {
        let (Some(ours), Some(empty)) =
            (launch(&[&files.home, &files.example])?, launch(&[&files.home])?)
        else {
            remark("Start, memory and idle frames", "not measured: no window opens here");
            return Ok(());
        };
        runs.push([ours, empty]);
    }
    let both = |figure: usize| {
        [0, 1].map(|which| median(runs.iter().map(|run| run[which][figure]).collect()))
    };
    report("Start to first frame, against an empty window", both(0), Seconds, AtMost(1.3));
    report("Resident memory, against an empty window", both(2), Bytes, AtMost(1.5));
    let frames: f64 = runs.iter().map(|[ours, _]| ours[1]).sum();
    println!(
        "| Frames drawn in {} idle seconds | {frames} | | | none | {} |",
        runs.len() * 2,
        if frames == 0.0 { "yes" } else { "**no**" }
    );
    Ok(())
}

/// A window with no display, which lays a frame out and makes its triangles.
struct Offscreen {
    ctx: Context,
    workspace: Workspace,
}

impl Offscreen {
    fn on(file: &Path, files: &Files) -> Measured<Self> {
        let ctx = Context::default();
        theme::install(&ctx);
        Ok(Self {
            ctx,
            workspace: Workspace::new(Filing::open(file, &files.home(), || {})?, Panel::Roster),
        })
    }

    fn frame(&mut self, events: Vec<Event>) -> usize {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0))),
            events,
            ..RawInput::default()
        };
        let mut output =
            self.ctx.run_ui(input, |ui| self.workspace.ui(ui, &Outbox::default(), false));
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }
}

pub fn panels(files: &Files) -> Measured {
    let mut both = [Offscreen::on(&files.ten_years, files)?, Offscreen::on(&files.example, files)?];
    let mut measure = |what: &str, most, prepare: &dyn Fn(&mut Offscreen)| {
        for window in &mut both {
            prepare(window);
            (0..20).for_each(|_| _ = window.frame(Vec::new()));
        }
        let times = race(101, |which| Ok(both[which].frame(Vec::new())))?;
        report(
            &format!("A frame of {what}, ten years against the example"),
            times,
            Seconds,
            AtMost(most),
        );
        Measured::Ok(())
    };
    measure("the whole map", 4.0, &|window| window.workspace.panel = Panel::Travel)?;
    for panel in Panel::ALL {
        measure(panel.title(), 2.0, &|window| {
            window.workspace.panel = panel;
            // All the way in and then back out, so that both maps are at the usual size of hex.
            for zoom in [100.0, 0.38].into_iter().filter(|_| panel == Panel::Travel) {
                window.frame(vec![Event::PointerMoved(pos2(500.0, 300.0))]);
                window.frame(vec![Event::Zoom(zoom)]);
            }
            window.frame(vec![Event::PointerGone]);
        })?;
    }
    measure("a full page of the ledger", 2.0, &|window| {
        let who = window.workspace.filing.desk.game().characters[0].name.clone();
        (0..30)
            .for_each(|_| _ = play(&mut window.workspace.filing.desk, &format!("give {who} 1 gp")));
        window.workspace.carry_out(Intent::Reveal(Found::Ledger));
    })
}
