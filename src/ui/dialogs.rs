//! The system's own Open and Save dialogs.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use egui::Context;
use rfd::AsyncFileDialog;

/// Nobody cancels a dialog this fast, so an answer within it means that none was shown.
const TOO_SOON: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Save,
}

pub enum Picked {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

pub struct Request {
    pub purpose: Purpose,
    /// The folder to start in, and the name to offer.
    pub suggestion: PathBuf,
    pub reply: Sender<Picked>,
}

/// Shows a dialog, and returns without waiting for it.
pub type Dialogs = Box<dyn Fn(Request)>;

pub fn native(ctx: Context) -> Dialogs {
    Box::new(move |Request { purpose, suggestion, reply }| {
        let dialog = AsyncFileDialog::new()
            .add_filter("Watchfire campaign", &["ron"])
            .set_directory(suggestion.parent().unwrap_or(&suggestion));
        let name = suggestion.file_name().unwrap_or_default().to_string_lossy();
        // Some platforms need the dialog made on this thread.
        let picking: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match purpose {
            Purpose::Open => Box::pin(dialog.set_title("Open a campaign").pick_file()),
            Purpose::Save => {
                Box::pin(dialog.set_title("Save the campaign").set_file_name(name).save_file())
            }
        };
        let (ctx, start) = (ctx.clone(), Instant::now());
        std::thread::spawn(move || {
            _ = reply.send(match pollster::block_on(picking) {
                Some(file) => Picked::File(file.into()),
                None if start.elapsed() < TOO_SOON => Picked::NoDialog,
                None => Picked::Cancelled,
            });
            ctx.request_repaint();
        });
    })
}
