// The line to the relay. Nothing here runs until the player opens or joins a room.

/** @type {WebSocket | null} */
let socket = null;
/** The code of a line that was cut with no word from the relay. */
const CUT = 1006;

/** The relay that this site was built or served with, if any. */
export function relayAddress() {
  const given = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=relay]")).content;
  return given ? new URL(given, location.href).href : null;
}

function hangUp() {
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

/**
 * @param {string} url
 * @param {(message: object) => void} send
 */
function connect(url, send) {
  hangUp();
  // A hidden page cannot play, so it gives up its seat at once and does not keep the friend waiting.
  document.onvisibilitychange = () => {
    if (!document.hidden || !socket) return;
    hangUp();
    send({ line: { closed: CUT } });
  };
  try {
    if (document.hidden) throw new Error("the page is hidden");
    socket = new WebSocket(url);
  } catch {
    return send({ line: { closed: CUT } });
  }
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => send({ line: typeof data === "string" ? { notice: data } : { message: new TextDecoder().decode(data) } });
  socket.onclose = ({ code }) => send({ line: { closed: code } });
}

/**
 * Does what a `Dial` of src/platform/line.rs asks.
 * @param {{ connect?: string, send?: string } | "hang_up"} order
 * @param {(message: object) => void} send
 */
export function dial(order, send) {
  if (order === "hang_up") hangUp();
  else if (order.connect) connect(order.connect, send);
  else if (socket?.readyState === WebSocket.OPEN) socket.send(new TextEncoder().encode(order.send));
}
