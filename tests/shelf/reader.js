// Uses the gazetteer in this page's frame as a reader would, and writes what it saw, as JSON, into
// the element "report" for gazetteer_test.cpp.
"use strict";

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

async function read(frame) {
  const page = frame.document;
  const canvas = page.getElementById("map");
  const search = page.getElementById("search");
  const textsOf = (selector) => Array.from(page.querySelectorAll(selector))
    .filter((element) => element.offsetParent).map((element) => element.textContent);

  // A headless browser makes no frames while it skips time.
  frame.requestAnimationFrame = (draw) => frame.setTimeout(draw, 16);
  const pen = canvas.getContext("2d");
  const { clearRect, drawImage, fillText } = pen;
  let drawn = {};
  let mapWidth = 0;
  pen.drawImage = (image, x, y, width, height) => {
    mapWidth = image.dataset.level === "0" ? width : mapWidth;
    drawImage.call(pen, image, x, y, width, height);
  };
  pen.clearRect = (...box) => {
    drawn = {};
    clearRect.apply(pen, box);
  };
  pen.fillText = (text, ...at) => {
    drawn[text] = { x: pen.getTransform().e, y: pen.getTransform().f };
    fillText.call(pen, text, ...at);
  };
  const after = async (act) => {
    act();
    await pause(900);
    frame.dispatchEvent(new frame.Event("resize"));
    return drawn;
  };
  const type = (text) => {
    search.value = text;
    search.dispatchEvent(new frame.Event("input"));
  };

  const seen = {
    title: page.title,
    names: textsOf("h3"),
    notes: textsOf(".note"),
    tags: Array.from(new Set(Array.from(page.querySelectorAll("main *"), (one) => one.localName))),
    scripts: page.scripts.length,
    fetched: frame.performance.getEntriesByType("resource").length,
  };
  const whole = await after(() => page.getElementById("whole").click());
  seen.drawn = Object.keys(whole);
  seen.middle = Array.from(pen.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data);
  const { left, top } = canvas.getBoundingClientRect();
  const over = ({ x, y }) => ({ clientX: left + x, clientY: top + y, bubbles: true });
  await after(() => canvas.dispatchEvent(new frame.MouseEvent("click", over(whole.Farhaven))));
  seen.clicked = textsOf(".chosen h3");

  await after(() => type("oster"));
  seen.found = textsOf("h3");
  const visited = await after(() =>
    search.dispatchEvent(new frame.KeyboardEvent("keydown", { key: "Enter" })));
  seen.visited = textsOf(".chosen h3");
  seen.drawnAfterSearch = Object.keys(visited);

  await after(() => type(""));
  await after(() => page.getElementById("whole").click());
  const wholeWidth = mapWidth;
  await after(() =>
    canvas.dispatchEvent(new frame.WheelEvent("wheel", { ...over(whole.Vael), deltaY: -150 })));
  seen.zoom = mapWidth / wholeWidth;
  return seen;
}

window.addEventListener("load", async () => {
  const report = document.getElementById("report");
  try {
    report.textContent = encodeURIComponent(JSON.stringify(await read(window.frames[0])));
  } catch (error) {
    report.textContent = encodeURIComponent(String(error.stack));
  }
});
