//! The application: it draws a frame, and then carries out what the referee meant by it.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use egui::{Context, Event, SurrenderFocusOn, Theme, Ui, ViewportCommand};

use super::commands::MenuItem;
use super::dialogs::{Dialogs, Picked, Purpose, Request};
use super::frame::{Workspace, command_bar_id};
use super::intent::{Intent, Move, Outbox};
use super::modals::{Handouts, Import, Modal, Source};
use super::panels::Panel;
use super::players::PlayersWindow;
use super::theme;
use super::welcome::Welcome;
use crate::desk::{Filing, rehearse};
use crate::exchange::handout::Order;
use crate::exchange::import::{Destination, Kind};
use crate::play::Action;
use crate::store::{Home, Loaded, Problems, hand_out, with_extension};
use crate::units::Span;

pub struct App {
    ctx: Context,
    home: Home,
    dialogs: Dialogs,
    picking: Option<(Purpose, Receiver<Picked>)>,
    pub screen: Screen,
    modal: Option<Modal>,
    players: Option<PlayersWindow>,
    title: String,
}

pub enum Screen {
    Welcome(Welcome),
    Campaign(Box<Workspace>),
}

impl eframe::App for App {
    /// This runs even while the window is hidden, so saving and watching never stop.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        if let Some(workspace) = self.workspace() {
            workspace.filing.tend();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let outbox = Outbox::default();
        self.catch_a_paste();
        let shortcut = self.modal.is_none().then(|| MenuItem::pressed(&self.ctx)).flatten();
        // A field hands in its edit when it loses the keyboard, which must be while it is on show.
        let is_leaving = shortcut.is_some_and(|item| item != MenuItem::Undo);
        if is_leaving || ui.input(|input| input.viewport().close_requested()) {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        match &mut self.screen {
            Screen::Welcome(welcome) => welcome.ui(ui, &outbox),
            Screen::Campaign(workspace) => workspace.ui(ui, &outbox, self.modal.is_some()),
        }
        let game = match &self.screen {
            Screen::Campaign(workspace) => Some(workspace.filing.desk.game()),
            Screen::Welcome(_) => None,
        };
        self.modal.take_if(|modal| !modal.ui(ui, game, &outbox));
        self.players.take_if(|players| !game.is_some_and(|game| players.show(&self.ctx, game)));
        shortcut.into_iter().for_each(|item| outbox.send(Intent::Menu(item)));
        self.listen(&outbox);

        let intents = outbox.take();
        if !intents.is_empty() {
            intents.into_iter().for_each(|intent| self.carry_out(intent));
            self.workspace().into_iter().for_each(|workspace| workspace.filing.tend());
            self.ctx.request_repaint();
        }
        self.retitle();
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }
}

impl App {
    pub fn new(ctx: &Context, home: Home, dialogs: Dialogs, file: Option<PathBuf>) -> Self {
        theme::install(ctx);
        ctx.options_mut(|options| {
            options.input_options.surrender_focus_on = SurrenderFocusOn::Presses
        });
        let screen = Screen::Welcome(Welcome::new(&home));
        let mut app = Self {
            ctx: ctx.clone(),
            home,
            dialogs,
            picking: None,
            screen,
            modal: None,
            players: None,
            title: String::new(),
        };
        file.into_iter().for_each(|file| app.carry_out(Intent::Open(file)));
        app
    }

    pub fn workspace(&mut self) -> Option<&mut Workspace> {
        match &mut self.screen {
            Screen::Campaign(workspace) => Some(workspace),
            Screen::Welcome(_) => None,
        }
    }

    fn path(&mut self) -> Option<PathBuf> {
        self.workspace()?.filing.path().map(Path::to_owned)
    }

    /// Takes what comes from outside the views: dropped files and the dialogs' answers.
    fn listen(&mut self, outbox: &Outbox) {
        if let Some(file) = self
            .ctx
            .input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            let is_material = self.workspace().is_some() && with_extension(file.clone()) != file;
            outbox.send(if is_material { Intent::Import(file) } else { Intent::Open(file) });
        }
        let Some((purpose, Ok(picked))) =
            self.picking.as_ref().map(|(purpose, reply)| (purpose.clone(), reply.try_recv()))
        else {
            return;
        };
        self.picking = None;
        outbox.send(match picked {
            Picked::Cancelled => return,
            Picked::NoDialog => {
                Intent::Raise(Modal::typed_path(purpose.clone(), &self.suggested_path(&purpose)))
            }
            Picked::File(file) => match purpose.completed(file.clone()) {
                // The dialog asked about replacing the name as typed, which is not this one.
                whole if whole != file && whole.exists() => {
                    Intent::Raise(Modal::typed_path(purpose, &whole))
                }
                whole => purpose.intent(whole),
            },
        });
    }

    /// A paste that no field is waiting for, and that is no command line, is taken for material.
    fn catch_a_paste(&mut self) {
        let is_for_a_field = self.ctx.text_edit_focused()
            && !self.ctx.memory(|memory| memory.has_focus(command_bar_id()));
        if self.modal.is_some() || is_for_a_field || self.workspace().is_none() {
            return;
        }
        let is_material = |event: &mut Event| matches!(event, Event::Paste(text) if text.trim().contains('\n') || Kind::of(text) != Kind::Tables);
        if let Some(Event::Paste(text)) =
            self.ctx.input_mut(|input| input.events.extract_if(.., is_material).last())
        {
            self.import(Source::Typed(text));
        }
    }

    fn import(&mut self, source: Source) {
        let is_fighting =
            self.workspace().is_some_and(|workspace| workspace.panel == Panel::Encounter);
        let monsters_to = if is_fighting { Destination::Fight } else { Destination::Library };
        self.modal = Some(Modal::Import(Box::new(Import::new(source, monsters_to))));
    }

    fn export(&mut self, order: &Order, path: PathBuf) {
        let Some(text) = self.workspace().map(|workspace| order.make(workspace.filing.desk.game()))
        else {
            return;
        };
        let written =
            text.and_then(|text| hand_out(&path, &text).map_err(|problem| problem.message));
        self.modal = Some(Modal::Handouts(Handouts::after(order, written.map(|()| path))));
    }

    fn carry_out(&mut self, intent: Intent) {
        match intent {
            Intent::Menu(item) => self.choose(item),
            Intent::Raise(modal) => self.modal = Some(modal),
            Intent::Propose(action) => {
                let told = self
                    .workspace()
                    .and_then(|open| rehearse(open.filing.desk.game(), &action).ok());
                match told.filter(|told| told.len() > 1) {
                    Some(told) => self.modal = Some(Modal::Preview(action, told)),
                    None => self.carry_out(action.into()),
                }
            }
            Intent::Open(file) => {
                self.workspace().into_iter().for_each(|workspace| workspace.filing.settle());
                self.start(Filing::open(&file, &self.home, self.waker()));
            }
            Intent::Pick(purpose) => self.pick(purpose),
            Intent::Import(path) => self.import(Source::file(path)),
            Intent::Export(order, path) => self.export(&order, path),
            Intent::OpenExample(source) => {
                self.start_unsaved(Loaded::from_text(Path::new("example"), source), None)
            }
            Intent::Recover(recovery) => self.start_unsaved(recovery.load(), Some(recovery.path)),
            Intent::Create(campaign) => {
                self.start_unsaved(Loaded::new(&campaign, Path::new("new campaign")), None);
                self.choose(MenuItem::SaveAs);
            }
            Intent::Discard(recovery) => {
                _ = recovery.discard();
                self.close();
            }
            Intent::Restore(backup) => {
                match (self.path().map(|path| backup.load(&path)), self.workspace()) {
                    (Some(Ok(loaded)), Some(workspace)) => {
                        workspace.filing.desk.adopt("restoring a backup", loaded.game)
                    }
                    (Some(Err(problems)), _) => self.modal = Some(Modal::Problems(problems)),
                    _ => {}
                }
            }
            other => self.workspace().map_or((), |workspace| workspace.carry_out(other)),
        }
    }

    fn choose(&mut self, item: MenuItem) {
        let path = self.path();
        match (item, self.workspace()) {
            (MenuItem::New, _) => self.modal = Some(Modal::new_campaign()),
            (MenuItem::Open, _) => self.pick(Purpose::Open),
            (MenuItem::OpenTyped, _) => {
                self.modal =
                    Some(Modal::typed_path(Purpose::Open, &self.suggested_path(&Purpose::Open)))
            }
            (MenuItem::Quit, _) => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            (MenuItem::Theme, _) => self.ctx.set_theme(if self.ctx.theme() == Theme::Dark {
                Theme::Light
            } else {
                Theme::Dark
            }),
            (MenuItem::Help, _) => self.modal = Some(Modal::Help(String::new())),
            (_, None) => {}
            (MenuItem::Save, Some(workspace)) if path.is_some() => workspace.filing.save(),
            (MenuItem::Save | MenuItem::SaveAs, _) => self.pick(Purpose::Save),
            (MenuItem::Backups, _) => self.modal = Some(Modal::backups(&self.home, path)),
            (MenuItem::Close, _) => self.close(),
            (MenuItem::Odds, _) => self.modal = Some(Modal::Odds(Box::default())),
            (MenuItem::Import, _) => self.import(Source::Typed(String::new())),
            (MenuItem::Handouts, _) => self.modal = Some(Modal::Handouts(Handouts::default())),
            (MenuItem::Players, _) => {
                self.players = self.players.is_none().then(PlayersWindow::default)
            }
            (MenuItem::Undo, Some(workspace)) => workspace.carry_out(Intent::Play(Move::Undo)),
            (MenuItem::Redo, Some(workspace)) => workspace.carry_out(Intent::Play(Move::Redo)),
            (MenuItem::Show(panel), Some(workspace)) => workspace.carry_out(Intent::Show(panel)),
            (MenuItem::CommandBar, Some(workspace)) => workspace.focus_the_bar(),
            (MenuItem::Advance, Some(workspace)) => workspace.advance_the_fight(),
            (MenuItem::Find, Some(_)) => self.modal = Some(Modal::Find(Box::default())),
            (MenuItem::Turn, Some(workspace)) => {
                workspace.carry_out(Action::Pass(Span::TURN).into())
            }
            (MenuItem::Attack, Some(workspace)) => workspace.make_the_next_attack(),
        }
    }

    fn waker(&self) -> impl Fn() + Send + use<> {
        let ctx = self.ctx.clone();
        move || ctx.request_repaint()
    }

    /// If it does not load, the campaign that is open stays open.
    fn start(&mut self, filing: Result<Filing, Problems>) {
        match filing {
            Ok(filing) => {
                (self.screen, self.modal) =
                    (Screen::Campaign(Box::new(Workspace::new(filing))), None)
            }
            Err(problems) => self.modal = Some(Modal::Problems(problems)),
        }
    }

    fn start_unsaved(&mut self, loaded: Result<Loaded, Problems>, recovery: Option<PathBuf>) {
        self.start(
            loaded.map(|loaded| Filing::unsaved(loaded, recovery, &self.home, self.waker())),
        );
    }

    fn close(&mut self) {
        self.workspace().into_iter().for_each(|workspace| workspace.filing.settle());
        self.screen = Screen::Welcome(Welcome::new(&self.home));
    }

    fn pick(&mut self, purpose: Purpose) {
        if self.picking.is_none() {
            let (reply, answer) = channel();
            let suggestion = self.suggested_path(&purpose);
            (self.dialogs)(Request { purpose: purpose.clone(), suggestion, reply });
            self.picking = Some((purpose, answer));
        }
    }

    fn suggested_path(&mut self, purpose: &Purpose) -> PathBuf {
        let own = self.own_path();
        let Purpose::Export(order) = purpose else { return own };
        own.with_file_name(format!(
            "{}-{}.{}",
            own.file_stem().unwrap_or_default().display(),
            order.word(),
            order.extension()
        ))
    }

    /// The campaign's own file, or else its name beside the last campaign opened.
    fn own_path(&mut self) -> PathBuf {
        let title = self
            .workspace()
            .map_or("campaign", |workspace| workspace.filing.desk.game().title())
            .to_lowercase();
        let words: Vec<&str> = title
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let name = format!("{}.ron", words.join("-"));
        let beside_the_last = self.home.recent().first().map(|last| last.with_file_name(&name));
        self.path()
            .or(beside_the_last)
            .unwrap_or_else(|| std::env::home_dir().unwrap_or_default().join(name))
    }

    fn retitle(&mut self) {
        let campaign = self
            .workspace()
            .map(|workspace| format!("{} — ", workspace.filing.desk.game().title()));
        let title = campaign.unwrap_or_default() + "Watchfire";
        if self.title != title {
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
