// The gazetteer's map and search. All that it knows, it reads from the page's own elements, and it
// writes names only onto the canvas, so that none can be taken for markup.
"use strict";

const canvas = document.getElementById("map");
const search = document.getElementById("search");
const list = document.querySelector("main");
const pen = canvas.getContext("2d");
const inks = canvas.dataset;
const face = getComputedStyle(document.body).fontFamily;

const CHOSEN_INK = "#b8421e";
const CELL_PX = 6;
const MOST_LABELS = 250;
const MOST_LISTED = 300;
const MOST_MARKS = 2500;
const FLIGHT_MS = 650;
/** How far the finest picture may be magnified. */
const MOST_MAGNIFIED = 6;

/** A site has a mark's radius. Other names lie along their line, or across their middle. */
const KINDS = {
  capital: { size: 17, mark: 5, capitals: true, spacing: 1, great: true },
  city: { size: 18, mark: 4.2, great: true },
  town: { size: 16, mark: 3.2 },
  port: { size: 16, mark: 3.2 },
  village: { size: 14, mark: 2.3 },
  castle: { size: 15, mark: 3.4 },
  ruin: { size: 15, mark: 3.4, italic: true },
  pass: { size: 14, mark: 4, italic: true, ink: "lands" },
  peak: { size: 14, mark: 4.5, italic: true, ink: "lands" },
  sea: { size: 21, italic: true, spacing: 3, ink: "seas" },
  lake: { size: 15, italic: true, ink: "waters", fit: 0.15 },
  river: { size: 15, italic: true, spacing: 1, ink: "waters", along: true },
  range: { size: 14, capitals: true, spacing: 3, ink: "lands", along: true },
  desert: { size: 18, italic: true, spacing: 2, ink: "lands" },
  forest: { size: 17, italic: true, spacing: 1.5, ink: "lands" },
  island: { size: 17, spacing: 1.5, ink: "lands", fit: 0.15 },
  region: { size: 14, italic: true, capitals: true, spacing: 3, ink: "lands" },
  realm: { size: 20, capitals: true, spacing: 5, ink: "borders", dashes: [7, 3, 1, 3] },
  road: { size: 13, italic: true, ink: "roads", along: true, dashes: [] },
  journey: { size: 13, italic: true, ink: "roads", along: true, dashes: [0.1, 5] },
};

const PLAIN_LETTERS = {
  "æ": "ae", "œ": "oe", "ß": "ss", "þ": "th", "ð": "d", "đ": "d", "ø": "o", "ł": "l", "ı": "i",
  "’": "'", "‘": "'", "ς": "σ",
};

function searchKeyOf(text) {
  return text.normalize("NFKD").toLowerCase().replace(/\p{Mn}/gu, "")
    .replace(/[æœßþðđøłı’‘ς]/g, (letter) => PLAIN_LETTERS[letter]);
}

function pointIn(text) {
  const [x, y] = text.split(",").map(Number);
  return { x, y };
}

function boxOf(points) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

function cornersOf({ box }) {
  return [{ x: box.left, y: box.top }, { x: box.right, y: box.bottom }];
}

function placeIn(article) {
  const { at, line, kind, rank } = article.dataset;
  const heading = article.querySelector("h3");
  const runs = line ? line.split("|").map((run) => run.split(" ").map(pointIn)) : [];
  const point = at ? pointIn(at) : null;
  return {
    article, kind, runs, point,
    look: KINDS[kind],
    rank: Number(rank),
    name: heading ? heading.textContent : "",
    box: point ? boxOf([point, ...runs.flat()]) : null,
    matches: true,
  };
}

const tiles = Array.from(document.querySelectorAll("#tiles img"), (image) => {
  const scale = 2 ** Number(image.dataset.level);
  const { x, y } = pointIn(image.dataset.at);
  const [width, height] = ["width", "height"].map((side) => Number(image.getAttribute(side)));
  return {
    image, scale, left: x / scale, top: y / scale,
    right: (x + width) / scale, bottom: (y + height) / scale,
  };
});
const wholeMap = tiles[0];
const finestScale = tiles[tiles.length - 1].scale;
const places = Array.from(document.querySelectorAll("article"), placeIn);
const placeOf = new Map(places.map((place) => [place.article, place]));
const onMap = places.filter((place) => place.point).sort((a, b) => a.rank - b.rank);

/** The map's point in the middle of the canvas, and the screen's pixels to one of the map's. */
let view = { x: 0, y: 0, scale: 1 };
let size = { width: 1, height: 1 };
let chosen = null;
let flight = null;
let isDrawingDue = false;
/** What was drawn last, for the pointer to find. */
let targets = [];

// The view

function fitting(box, share) {
  const scale = share * Math.min(size.width / (box.right - box.left),
    size.height / (box.bottom - box.top));
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2, scale };
}

function bounded({ x, y, scale }) {
  const held = Math.max(fitting(wholeMap, 1).scale, Math.min(scale, finestScale * MOST_MAGNIFIED));
  const within = (middle, half, length) =>
    (2 * half >= length ? length / 2 : Math.max(half, Math.min(middle, length - half)));
  return {
    x: within(x, size.width / 2 / held, wholeMap.right),
    y: within(y, size.height / 2 / held, wholeMap.bottom),
    scale: held,
  };
}

function onScreen({ x, y }) {
  return {
    x: (x - view.x) * view.scale + size.width / 2,
    y: (y - view.y) * view.scale + size.height / 2,
  };
}

function isInSight({ x, y }) {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

function drawSoon() {
  if (!isDrawingDue) {
    isDrawingDue = true;
    requestAnimationFrame(draw);
  }
}

function jumpTo(wanted) {
  flight = null;
  view = bounded(wanted);
  drawSoon();
}

function flyTo(wanted) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    jumpTo(wanted);
  } else {
    flight = { from: view, to: bounded(wanted), start: performance.now() };
    drawSoon();
  }
}

function advanceFlight() {
  const { from, to, start } = flight;
  const time = Math.min(1, (performance.now() - start) / FLIGHT_MS);
  const share = time * time * (3 - 2 * time);
  const scale = from.scale * (to.scale / from.scale) ** share;
  // Most of the way is covered while the view is wide.
  const widening = 1 / to.scale - 1 / from.scale;
  const way = Math.abs(widening * scale) > 0.01 ? (1 / scale - 1 / from.scale) / widening : share;
  view = { x: from.x + (to.x - from.x) * way, y: from.y + (to.y - from.y) * way, scale };
  if (time < 1) {
    drawSoon();
  } else {
    flight = null;
  }
}

/** The view in which the map under `at` stays there. */
function zoomed(factor, at = { x: size.width / 2, y: size.height / 2 }) {
  const { scale } = bounded({ ...view, scale: view.scale * factor });
  const shift = 1 / view.scale - 1 / scale;
  return {
    x: view.x + (at.x - size.width / 2) * shift,
    y: view.y + (at.y - size.height / 2) * shift,
    scale,
  };
}

/** The scale of the sharpest picture of a point. */
function sharpnessAt({ x, y }) {
  return Math.max(1, ...tiles
    .filter((tile) => x >= tile.left && x <= tile.right && y >= tile.top && y <= tile.bottom)
    .map((tile) => tile.scale));
}

function viewOf(box, share) {
  const wanted = fitting(box, share);
  return { ...wanted, scale: Math.min(wanted.scale, sharpnessAt(wanted)) };
}

// Drawing

function drawTiles() {
  const ratio = window.devicePixelRatio;
  const snapped = (at) => ({ x: Math.round(at.x * ratio), y: Math.round(at.y * ratio) });
  pen.setTransform(1, 0, 0, 1, 0, 0);
  pen.clearRect(0, 0, canvas.width, canvas.height);
  for (const tile of tiles) {
    const from = snapped(onScreen({ x: tile.left, y: tile.top }));
    const to = snapped(onScreen({ x: tile.right, y: tile.bottom }));
    const isWanted = tile.scale === 1 || tile.scale < 1.8 * view.scale * ratio;
    if (isWanted && to.x > 0 && to.y > 0 && from.x < canvas.width && from.y < canvas.height) {
      pen.drawImage(tile.image, from.x, from.y, to.x - from.x, to.y - from.y);
    }
  }
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
}

function stroke(colour, width, opacity, dashes = []) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, globalAlpha: opacity });
  pen.setLineDash(dashes);
  pen.stroke();
  pen.globalAlpha = 1;
  pen.setLineDash([]);
}

function drawLine(place) {
  pen.beginPath();
  for (const run of place.runs) {
    run.map(onScreen).forEach(({ x, y }, k) => (k ? pen.lineTo(x, y) : pen.moveTo(x, y)));
  }
  if (place === chosen) {
    stroke(CHOSEN_INK, 6, 0.45);
  }
  if (place.look.dashes) {
    stroke(inks.halo, 3.6, 0.4);
    stroke(inks[place.look.ink], place.kind === "journey" ? 2.4 : 1.3, 0.9, place.look.dashes);
  }
}

function drawMark(place, { x, y }) {
  const radius = place.look.mark;
  pen.beginPath();
  if (place.kind === "peak") {
    pen.moveTo(x, y - radius);
    pen.lineTo(x + radius, y + 0.7 * radius);
    pen.lineTo(x - radius, y + 0.7 * radius);
    pen.closePath();
  } else if (place.kind === "pass") {
    for (const side of [-1, 1]) {
      pen.moveTo(x + side * radius, y - radius);
      pen.quadraticCurveTo(x, y, x + side * radius, y + radius);
    }
  } else if (place.kind === "castle") {
    pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  } else {
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
  stroke(inks.halo, 4, 0.75);
  const isSolid = ["peak", "castle", "village", "town", "port"].includes(place.kind);
  if (place.kind !== "pass") {
    pen.fillStyle = isSolid ? inks.sites : inks.paper;
    pen.fill();
  }
  stroke(inks.sites, 1.2, 1, place.kind === "ruin" ? [1.5, 2.2] : []);
  if (place.kind === "capital" || place.kind === "city") {
    pen.beginPath();
    pen.arc(x, y, radius / 2, 0, 2 * Math.PI);
    pen.fillStyle = inks.sites;
    pen.fill();
  }
}

/** Which parts of the canvas are taken, in small cells. */
class Room {
  constructor() {
    this.columns = Math.ceil(size.width / CELL_PX);
    this.taken = new Uint8Array(this.columns * Math.ceil(size.height / CELL_PX));
  }

  cellAt({ x, y }) {
    return Math.floor(y / CELL_PX) * this.columns + Math.floor(x / CELL_PX);
  }

  isFreeAt(point) {
    return isInSight(point) && !this.taken[this.cellAt(point)];
  }

  /** Takes a turned box, if all of it is free and in sight. */
  claim({ x, y, width, height, angle = 0 }) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [columns, rows] = [width, height].map((side) => Math.ceil(1.5 * side / CELL_PX));
    const points = [];
    for (let column = 0; column <= columns; column += 1) {
      for (let row = 0; row <= rows; row += 1) {
        const along = (column / columns - 0.5) * width;
        const across = (row / rows - 0.5) * height;
        const point = { x: x + along * cos - across * sin, y: y + along * sin + across * cos };
        if (!this.isFreeAt(point)) {
          return false;
        }
        points.push(point);
      }
    }
    points.forEach((point) => {
      this.taken[this.cellAt(point)] = 1;
    });
    return true;
  }
}

function dress({ look }) {
  pen.font = `${look.italic ? "italic " : ""}${look.size}px ${face}`;
  pen.letterSpacing = `${look.spacing || 0}px`;
}

function letteringOf(place) {
  if (!place.lettering) {
    const text = place.look.capitals ? place.name.toUpperCase() : place.name;
    dress(place);
    place.lettering = { text, width: pen.measureText(text).width + 4, height: place.look.size };
  }
  return place.lettering;
}

/** Straight stretches of the line that is in sight, from its middle outwards. */
function spotsAlong(place, width, lift) {
  const spots = [];
  for (const run of place.runs) {
    const points = run.map(onScreen).filter(isInSight);
    let end = 0;
    points.forEach((from, start) => {
      const gapTo = (to) => Math.hypot(to.x - from.x, to.y - from.y);
      end = Math.max(end, start);
      while (end < points.length - 1 && gapTo(points[end]) < width) {
        end += 1;
      }
      const to = points[end];
      if (gapTo(to) >= 0.8 * width) {
        const angle = Math.atan((to.y - from.y) / (to.x - from.x));
        const middle = points[Math.floor((start + end) / 2)];
        const chord = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
        const bow = end - start > 1 ? Math.hypot(middle.x - chord.x, middle.y - chord.y) : 0;
        spots.push({
          x: chord.x + lift * Math.sin(angle),
          y: chord.y - lift * Math.cos(angle),
          angle,
          cost: Math.abs((start + end) / points.length - 1) + bow / 8,
        });
      }
    });
  }
  return spots.sort((a, b) => a.cost - b.cost).slice(0, 16);
}

function spotsFor(place, { width, height }) {
  const { x, y } = onScreen(place.point);
  const { look, box } = place;
  if (look.mark) {
    const aside = look.mark + CELL_PX + 1 + width / 2;
    const above = look.mark + CELL_PX + 1 + height / 2;
    return [[aside, -1], [-aside, -1], [0, -above], [0, above]]
      .map(([right, down]) => ({ x: x + right, y: y + down }));
  }
  const spanPx = Math.hypot(box.right - box.left, box.bottom - box.top) * view.scale;
  const across = [0, -1, 1, -2, 2, -3, 3].map((lines) => lines * height)
    .filter((down) => Math.abs(down) <= Math.max(spanPx / 6, height))
    .map((down) => ({ x, y: y + down }));
  const isAskedFor = place === chosen || search.value !== "" || spanPx === 0;
  if (look.along) {
    const along = spotsAlong(place, width, place.kind === "range" ? 0 : 0.7 * height);
    return isAskedFor ? along.concat(across) : along;
  }
  return isAskedFor || spanPx > (look.fit || 0.7) * width ? across : [];
}

function drawName(place, spot) {
  const isOnSea = place.kind === "sea" && inks.seas !== inks.waters;
  dress(place);
  pen.save();
  pen.translate(spot.x, spot.y);
  pen.rotate(spot.angle || 0);
  // Among drawn mountains and trees, a name needs a clearing of bare paper.
  const clears = inks.halo === inks.paper && place.kind !== "sea";
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineWidth: clears ? 8 : 3.2 });
  pen.strokeStyle = isOnSea ? inks.waters : inks.halo;
  pen.globalAlpha = (clears && 0.92) || (isOnSea ? 0.45 : 0.75);
  pen.strokeText(place.lettering.text, 0, 0);
  pen.globalAlpha = 1;
  pen.fillStyle = inks[place.look.ink || "sites"];
  pen.fillText(place.lettering.text, 0, 0);
  pen.restore();
}

/** Says whether there was room for its name. */
function label(place, room) {
  const lettering = letteringOf(place);
  const spot = spotsFor(place, lettering).find((one) => room.claim({ ...lettering, ...one }));
  if (spot) {
    drawName(place, spot);
    targets.push({ place, ...lettering, ...spot });
  }
  return Boolean(spot);
}

function drawPlaces() {
  const room = new Room();
  const shown = onMap.filter((place) => place.matches && place !== chosen);
  if (chosen && chosen.point) {
    shown.unshift(chosen);
  }
  targets = [];
  shown.filter((place) => place.look.dashes || place === chosen).forEach(drawLine);
  const marked = new Set();
  const mark = (place) => {
    const at = onScreen(place.point);
    const width = 2 * place.look.mark;
    const mayFit = marked.size < MOST_MARKS && room.isFreeAt(at);
    if (mayFit && room.claim({ ...at, width, height: width })) {
      marked.add(place);
      drawMark(place, at);
      targets.push({ place, ...at, width: width + 8, height: width + 8 });
    }
    return marked.has(place);
  };
  // No name may hide these. A lesser mark that finds no room waits for a closer view.
  shown.filter((place) => place.look.mark && (place.look.great || place === chosen)).forEach(mark);
  let labels = 0;
  for (const place of shown) {
    const isThere = !place.look.mark || marked.has(place) || mark(place);
    if (isThere && labels < MOST_LABELS && place.name) {
      labels += label(place, room) ? 1 : 0;
    }
  }
  if (marked.has(chosen)) {
    const { x, y } = onScreen(chosen.point);
    pen.beginPath();
    pen.arc(x, y, chosen.look.mark + 4.5, 0, 2 * Math.PI);
    stroke(inks.halo, 5, 0.8);
    stroke(CHOSEN_INK, 2.2, 1);
  }
}

function draw() {
  isDrawingDue = false;
  if (flight) {
    advanceFlight();
  }
  Object.assign(pen, { lineJoin: "round", lineCap: "round" });
  drawTiles();
  drawPlaces();
}

// Choosing and searching

function choose(place) {
  if (chosen) {
    chosen.article.classList.remove("chosen");
  }
  chosen = place;
  if (place) {
    place.article.classList.add("chosen");
    place.article.scrollIntoView({ block: "nearest" });
  }
  drawSoon();
}

function visit(place) {
  choose(place);
  if (place.point) {
    flyTo(viewOf(place.box, 0.7));
  }
}

function textKeyOf(place) {
  if (place.key === undefined) {
    const parts = place.article.querySelectorAll("h3, .about, .note");
    place.key = searchKeyOf(Array.from(parts, (part) => part.textContent).join(" "));
  }
  return place.key;
}

/** Of a long list, only these show. */
function listFirstMatches() {
  list.querySelectorAll(".listed").forEach((article) => article.classList.remove("listed"));
  places.filter((place) => place.matches).slice(0, MOST_LISTED)
    .forEach((place) => place.article.classList.add("listed"));
}

function filter() {
  const words = searchKeyOf(search.value).split(/\s+/).filter(Boolean);
  for (const place of places) {
    const matches = words.every((word) => textKeyOf(place).includes(word));
    if (matches !== place.matches) {
      place.matches = matches;
      place.article.hidden = !matches;
    }
  }
  listFirstMatches();
  list.classList.toggle("searching", words.length > 0);
  list.scrollTop = 0;
  document.getElementById("none").hidden = !words.length || places.some((place) => place.matches);
  drawSoon();
}

function bestMatch() {
  const wanted = searchKeyOf(search.value.trim());
  const found = places.filter((place) => place.matches && place.name);
  const named = (test) => found.find((place) => test(searchKeyOf(place.name)));
  return named((key) => key === wanted) || named((key) => key.includes(wanted)) || found[0];
}

function targetAt(at) {
  const found = targets.find(({ place, x, y, width, height, angle = 0 }) => {
    const along = (at.x - x) * Math.cos(angle) + (at.y - y) * Math.sin(angle);
    const across = (at.y - y) * Math.cos(angle) - (at.x - x) * Math.sin(angle);
    return place.name && Math.abs(along) <= width / 2 && Math.abs(across) <= height / 2 + 2;
  });
  return found ? found.place : null;
}

function placeInAddress() {
  return placeOf.get(document.getElementById(location.hash.slice(1)));
}

// The hand

function positionOf(event) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

function followPointers() {
  const held = new Map();
  let travelPx = 0;
  const spread = () => {
    const [a, b = a] = held.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, gap: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  };
  canvas.addEventListener("pointerdown", (event) => {
    travelPx = held.size ? travelPx : 0;
    held.set(event.pointerId, positionOf(event));
  });
  window.addEventListener("pointermove", (event) => {
    if (!held.has(event.pointerId)) {
      canvas.classList.toggle("pointing", targetAt(positionOf(event)) !== null);
      return;
    }
    const before = spread();
    held.set(event.pointerId, positionOf(event));
    const after = spread();
    const { x, y, scale } = zoomed(after.gap / before.gap, before);
    travelPx += Math.hypot(after.x - before.x, after.y - before.y);
    jumpTo({ x: x - (after.x - before.x) / scale, y: y - (after.y - before.y) / scale, scale });
  });
  for (const type of ["pointerup", "pointercancel"]) {
    window.addEventListener(type, (event) => held.delete(event.pointerId));
  }
  canvas.addEventListener("click", (event) => {
    if (travelPx < 5) {
      choose(targetAt(positionOf(event)));
    }
  });
  canvas.addEventListener("dblclick", (event) => flyTo(zoomed(2, positionOf(event))));
  canvas.addEventListener("wheel", (event) => {
    const px = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    event.preventDefault();
    jumpTo(zoomed(2 ** (-px / 300), positionOf(event)));
  }, { passive: false });
}

function followKeys() {
  const panned = (right, down) =>
    ({ ...view, x: view.x + right * 80 / view.scale, y: view.y + down * 80 / view.scale });
  const keys = new Map([
    ["ArrowLeft", () => panned(-1, 0)], ["ArrowRight", () => panned(1, 0)],
    ["ArrowUp", () => panned(0, -1)], ["ArrowDown", () => panned(0, 1)],
    ["+", () => zoomed(1.5)], ["=", () => zoomed(1.5)], ["-", () => zoomed(1 / 1.5)],
  ]);
  canvas.addEventListener("keydown", (event) => {
    if (keys.has(event.key) && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      jumpTo(keys.get(event.key)());
    }
  });
  search.addEventListener("input", filter);
  search.addEventListener("keydown", (event) => {
    const place = event.key === "Enter" ? bestMatch() : null;
    if (place) {
      visit(place);
    }
  });
}

function followClicks() {
  const onClick = (id, wanted) =>
    document.getElementById(id).addEventListener("click", () => flyTo(wanted()));
  onClick("closer", () => zoomed(2));
  onClick("further", () => zoomed(0.5));
  onClick("whole", () => fitting(wholeMap, 1));
  list.addEventListener("click", (event) => {
    const place = placeOf.get(event.target.closest("article"));
    if (place && String(getSelection()) === "") {
      event.preventDefault();
      visit(place);
    }
  });
  window.addEventListener("hashchange", () => placeInAddress() && visit(placeInAddress()));
}

function fitCanvas() {
  size = { width: canvas.clientWidth || 1, height: canvas.clientHeight || 1 };
  canvas.width = Math.round(size.width * window.devicePixelRatio);
  canvas.height = Math.round(size.height * window.devicePixelRatio);
  view = bounded(view);
  draw();
}

function begin() {
  for (const part of [canvas, search, document.getElementById("buttons")]) {
    part.hidden = false;
  }
  listFirstMatches();
  fitCanvas();
  choose(placeInAddress() || null);
  const sites = onMap.filter((place) => place.look.mark);
  const first = chosen && chosen.point ? [chosen] : sites;
  const whole = fitting(wholeMap, 1);
  const close = first.length ? viewOf(boxOf(first.flatMap(cornersOf)), 0.7) : whole;
  jumpTo(close.scale > 1.5 * whole.scale ? close : whole);
  followPointers();
  followKeys();
  followClicks();
  window.addEventListener("resize", fitCanvas);
  window.addEventListener("load", drawSoon);
}

begin();
