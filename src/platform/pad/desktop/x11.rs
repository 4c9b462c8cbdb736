//! Finds and wakes the game's window on X11, over a connection of its own.

use super::relay::Wake;
use std::sync::LazyLock;
use x11rb::connection::Connection;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, ButtonPressEvent, ConnectionExt as _, EventMask, InputFocus};
use x11rb::rust_connection::RustConnection;

/// It makes macroquad run a frame, and means nothing to the game.
const SIDEWAYS_WHEEL: u8 = 6;

static SERVER: LazyLock<Option<(RustConnection, usize)>> = LazyLock::new(|| RustConnection::connect(None).ok());

pub fn focused_window() -> Option<Wake> {
    let (server, screen) = SERVER.as_ref()?;
    let mut window = server.get_input_focus().ok()?.reply().ok()?.focus;
    // With no window manager, the focus follows the mouse.
    if window == u32::from(InputFocus::POINTER_ROOT) {
        window = server.query_pointer(server.setup().roots.get(*screen)?.root).ok()?.reply().ok()?.child;
    }
    // Asking about no window would name every client.
    if window == x11rb::NONE {
        return None;
    }
    let owner = ClientIdSpec { client: window, mask: ClientIdMask::LOCAL_CLIENT_PID };
    let owners = server.res_query_client_ids(&[owner]).ok()?.reply().ok()?.ids;
    if !owners.iter().any(|owner| owner.value == [std::process::id()]) {
        return None;
    }
    // `schedule_update` is no use from another thread: miniquad panics on X11 if it finds its own lock taken.
    let turn = ButtonPressEvent {
        response_type: BUTTON_PRESS_EVENT,
        detail: SIDEWAYS_WHEEL,
        event: window,
        ..ButtonPressEvent::default()
    };
    Some(Box::new(move || {
        server.send_event(false, window, EventMask::NO_EVENT, turn).map(|sent| sent.ignore_error()).ok();
        server.flush().ok();
    }))
}
