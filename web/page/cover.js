// The page's own title, which covers the canvas until the game has loaded. It is part of the page, and so shows at once.
// Its drawings are in cover.svg, and its layout is that of src/screens/title/.

import { isNewcomer, linkLeadsOn } from "./arrival.js";
import { language, say } from "./text.js";

/** @typedef {{ x: number, y: number, w: number, h: number }} Box In layout units. */

const SVG = "http://www.w3.org/2000/svg";
const SQUARE = 1024;
const [MARGIN, HEADER, TAGLINE_HEIGHT, LOGO_HEIGHT] = [12, 52, 44, 0.58];

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const waiting = /** @type {HTMLElement} */ (document.getElementById("waiting"));
const caption = /** @type {HTMLElement} */ (waiting.querySelector("label"));
const { dataset } = document.body;

/**
 * @param {number} x
 * @param {number} y
 * @param {number} w
 * @param {number} h
 * @returns {Box}
 */
const around = (x, y, w, h) => ({ x: x - w / 2, y: y - h / 2, w, h });

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} upright
 */
function zoomOf(width, height, upright) {
  const fit = (/** @type {number[]} */ [w, h]) => Math.min(width / w, height / h);
  return Math.min(fit(upright ? [360, 640] : [780, 390]), 1) * Math.max(fit(upright ? [400, 780] : [1000, 600]), 1);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} upright
 */
function layOut(width, height, upright) {
  const isLow = !upright && height < 500;
  const roadHeight = Math.floor(Math.max(height * (upright ? 0.125 : 0.18), 86));
  const roadsTop = height - MARGIN - roadHeight;
  const column = upright ? width - 2 * MARGIN : width * 0.4;
  const middle = MARGIN + column / 2;
  const play = around(middle, isLow ? roadsTop + roadHeight / 2 : roadsTop - MARGIN - 30, 280, 60);
  const roads = around(isLow ? (width + column) / 2 : middle, roadsTop + roadHeight / 2, 280, roadHeight);

  const mastheadFoot = upright ? MARGIN + height * 0.37 : isLow ? roadsTop : play.y;
  const logoWidth = Math.min(column, (mastheadFoot - HEADER - TAGLINE_HEIGHT) / LOGO_HEIGHT);
  const logoMiddle = (HEADER + mastheadFoot - TAGLINE_HEIGHT) / 2;
  const logo = around(middle, logoMiddle, logoWidth, logoWidth);
  const tagline = around(middle, logoMiddle + (logoWidth * LOGO_HEIGHT + TAGLINE_HEIGHT) / 2, 340, TAGLINE_HEIGHT);

  const side = Math.max(width, height);
  const land = { x: (width - side) / 2, y: (height - side) * 0.55, w: side, h: side };
  const [left, top, nearness] = upright ? [0, 0, 1] : [324, 140, 0.68];
  const floor = upright ? play.y - 4 : isLow ? roadsTop - 4 : height - MARGIN;
  const feetAcross = land.x + ((left + 512 * nearness) * side) / SQUARE;
  const feetDown = Math.min(land.y + ((top + 876 * nearness) * side) / SQUARE, floor);
  return { land, company: around(feetAcross, feetDown, side * nearness, side * nearness), logo, tagline, play, roads };
}

/** @param {string} id */
function drawing(id) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS(SVG, tag));
  use.setAttribute("href", `#${id}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** The tap is kept as `data-busy`, and the game gives it to its own Play as soon as it starts. */
function offerPlay() {
  const button = Object.assign(document.createElement("button"), { id: "play" });
  button.dataset.id = "play";
  button.setAttribute("aria-label", say("play"));
  button.append(drawing(`play-${language()}`));
  const keepTap = () => {
    if (!button.isConnected) return;
    dataset.busy = "";
    caption.textContent = say("setting_out");
  };
  // The game may take over between a finger's landing and its lifting.
  for (const type of ["pointerdown", "click"]) button.addEventListener(type, keepTap);
  window.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => key.toUpperCase() === "P" && !ctrlKey && !metaKey && keepTap());
  document.getElementById("controls")?.append(button);
  dataset.screen = "title";
  return button;
}

document.documentElement.lang = language();
caption.textContent = say("loading");
const isNew = isNewcomer();
const button = isNew && !linkLeadsOn() ? offerPlay() : undefined;
const pictures = cover.insertBefore(document.createElement("div"), waiting);

function fit() {
  const { clientWidth: width, clientHeight: height } = cover;
  const upright = width < height * 1.1;
  const zoom = zoomOf(width, height, upright);
  const boxes = layOut(width / zoom, height / zoom, upright);
  /**
   * @param {HTMLElement | SVGElement} element
   * @param {Box} box
   */
  const place = (element, { x, y, w, h }) => {
    const [left, top, width, height, fontSize] = [x, y, w, h, 15].map((units) => `${units * zoom}px`);
    Object.assign(element.style, { left, top, width, height, fontSize });
    return element;
  };
  pictures.replaceChildren(place(drawing("logo"), boxes.logo), place(drawing(`tagline-${language()}`), boxes.tagline));
  // A player who comes back has the game at hand, and would only wait for the scenery to be painted.
  if (isNew) pictures.prepend(place(drawing(upright ? "upright-land" : "wide-land"), boxes.land), place(drawing("company"), boxes.company));
  place(waiting, boxes.roads);
  if (button) place(button, boxes.play);
}

fit();
window.addEventListener("resize", () => cover.isConnected && fit());
