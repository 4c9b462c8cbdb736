//! A WebSocket on a thread of its own, so that the game never waits for the network.

use super::{Dial, Heard};
use std::io::ErrorKind;
use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::time::Duration;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, Message};

/// The code of a line that was cut with no word from the relay.
const CUT: u16 = 1006;
/// How long a message may wait to be sent while the thread listens.
const LISTENING: Duration = Duration::from_millis(5);
const PATIENCE: Duration = Duration::from_secs(10);
/// With so many unread, the thread stops reading, and the relay soon drops the line.
const MOST_UNREAD: usize = 256;

#[derive(Default)]
pub struct Line(Option<(Sender<String>, Receiver<Heard>)>);

impl Line {
    pub fn dial(&mut self, dial: Dial) {
        match dial {
            Dial::Connect(url) => {
                let ((outbox, outgoing), (incoming, inbox)) = (mpsc::channel(), mpsc::sync_channel(MOST_UNREAD));
                std::thread::spawn(move || {
                    incoming.send(Heard::Closed(talk(&url, &outgoing, &incoming).unwrap_or(CUT)))
                });
                self.0 = Some((outbox, inbox));
            }
            Dial::Send(text) => _ = self.0.as_ref().map(|(outbox, _)| outbox.send(text)),
            Dial::HangUp => self.0 = None,
        }
    }

    pub fn heard(&self) -> impl Iterator<Item = Heard> {
        self.0.iter().flat_map(|(_, inbox)| inbox.try_iter())
    }
}

/// Returns the relay's closing code, if it gave one.
fn talk(url: &str, outgoing: &Receiver<String>, incoming: &SyncSender<Heard>) -> Option<u16> {
    let request = url.into_client_request().ok()?;
    let uri = request.uri();
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let stream = TcpStream::connect((uri.host()?.trim_matches(['[', ']']), port)).ok()?;
    stream.set_nodelay(true).and(stream.set_read_timeout(Some(PATIENCE))).ok()?;
    let timer = stream.try_clone().ok()?;
    let (mut socket, _) = tungstenite::client_tls(request, stream).ok()?;
    timer.set_read_timeout(Some(LISTENING)).ok()?;
    loop {
        match outgoing.try_recv() {
            Ok(text) => socket.send(Message::binary(text)).ok()?,
            Err(TryRecvError::Disconnected) => return socket.close(None).ok().and(None),
            Err(TryRecvError::Empty) => {}
        }
        let heard = match socket.read() {
            Ok(Message::Text(notice)) => Heard::Notice(notice.to_string()),
            Ok(Message::Binary(bytes)) => Heard::Message(String::from_utf8_lossy(&bytes).into_owned()),
            Ok(Message::Close(frame)) => return frame.map(|frame| frame.code.into()),
            Ok(_) => continue,
            Err(Error::Io(error)) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => continue,
            Err(_) => return None,
        };
        incoming.send(heard).ok()?;
    }
}
