// What a panel needs from the browser and ipywidgets cannot ask for.

const DOUBLE_TAP_MS = 400;
const PATIENCE_MS = 7000; // longer than a bot may think

const shown = (node) => node.isConnected && !node.disabled && node.getClientRects().length > 0;

function set(node, name, value) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

// Python can only set classes, so classes stand for roles and states.
function describe(root) {
  const each = (selector, action) => root.querySelectorAll(selector).forEach(action);
  each(".ph-live", (node) => set(node, "role", "status"));
  each(".ph-scroll", (node) => set(node, "tabindex", "0"));
  each("canvas", (node) => set(node, "inert", "")); // or it takes the focus, and never gives it up
  each(".ph-toggle", (node) => set(node, "aria-pressed", `${node.classList.contains("ph-on")}`));
  each(".ph-named", (node) => set(node, "aria-label", node.title));
  each(".ph-answer input", (node) => set(node, "autocomplete", "off"));
  each(".noUi-handle", (node) =>
    set(node, "aria-label", node.closest(".widget-slider").querySelector("label").textContent),
  );
}

// Keys pressed in a panel must not reach the notebook, where "dd" deletes a cell.
function keepKeys(root) {
  root.tabIndex = -1;
  root.dataset.lmSuppressShortcuts = "true";
  const keep = (event) => {
    event.stopPropagation();
    const held = event.repeat && event.key === "Enter";
    if (held && event.target.matches("button:not(.ph-repeat)")) event.preventDefault();
  };
  root.addEventListener("keydown", keep);
}

// Shift+Enter goes on to the next cell. It does not run this one, which would start its game again.
function stepOn(root) {
  const step = (event) => {
    const cell = root.closest(".jp-Notebook .jp-Cell");
    const more = event.ctrlKey || event.altKey || event.metaKey || event.isComposing;
    if (!cell || event.key !== "Enter" || !event.shiftKey || more) return;
    event.preventDefault();
    event.stopPropagation();
    cell.focus({ preventScroll: true });
    // A widget cannot reach the notebook's commands, so press the key for "select the cell below".
    const down = { key: "ArrowDown", code: "ArrowDown", keyCode: 40, bubbles: true, cancelable: true };
    for (const type of ["keydown", "keyup"]) cell.dispatchEvent(new KeyboardEvent(type, down));
  };
  root.addEventListener("keydown", step, { capture: true });
}

function dropDoubleTaps(root) {
  let last = { timeStamp: -Infinity };
  const filter = (event) => {
    const button = event.target.closest("button");
    if (!button || !event.detail) return; // no detail: pressed by a key
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < 12;
    const soon = event.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    if (soon && (near || event.target === last.target) && !button.matches(".ph-repeat")) {
      event.stopImmediatePropagation();
    } else {
      last = event;
    }
  };
  root.addEventListener("click", filter, { capture: true });
}

function guard(root) {
  if (root.dataset.lmSuppressShortcuts) return;
  keepKeys(root);
  stepOn(root);
  dropDoubleTaps(root);
}

// A panel is on show before its own script has loaded, so the first script guards them all.
function guardOnFirstTouch() {
  if (window.phGuards) return;
  window.phGuards = true;
  const touched = (event) => {
    const root = event.composedPath().findLast((node) => node.matches?.(".ph"));
    if (!root) return;
    guard(root);
    // Notebook 7 hears a key before the panel does, and a shortcut for ":focus" looks no further up.
    event.target.dataset.lmSuppressShortcuts = "true";
  };
  for (const type of ["keydown", "pointerdown"]) window.addEventListener(type, touched, { capture: true });
}

// Returns a function that puts the focus right after the panel has changed: off a control that
// has gone, and for someone on the keyboard on to the one marked as next.
function mindFocus(root, signal) {
  let trail = [];
  let byKeys = false;
  let lastNext = null;
  const listen = (node, type, action) => node.addEventListener(type, action, { capture: true, signal });
  listen(root, "keydown", () => (byKeys = true));
  listen(root, "pointerdown", () => (byKeys = false));
  listen(document, "pointerdown", (event) => root.contains(event.target) || (trail = []));
  listen(document, "focusin", (event) => {
    trail = root.contains(event.target) ? event.composedPath() : [];
  });
  return () => {
    if (!trail.length) return;
    if (!shown(trail[0])) {
      const haven = trail.find((node) => node.matches?.(".widget-box") && shown(node));
      if (!haven) return;
      haven.tabIndex = -1;
      haven.focus({ preventScroll: true });
    }
    const next = [...root.querySelectorAll(".ph-next")].find(shown) ?? null;
    const follows = trail[0].matches(".widget-box") || trail[0].closest(".ph-follow");
    if (next && next !== lastNext && byKeys && follows) {
      (next.querySelector('button[tabindex="0"]') ?? next).focus();
    }
    lastNext = next;
  };
}

function send(model, message) {
  try {
    model.send(message);
  } catch {
    // A closed connection throws, and watchKernel reports it.
  }
}

// Buttons look alive when the kernel has gone, so each press is followed by a ping.
// After a restart nothing will ever answer, so the panel says so at once, and takes no more typing.
function watchKernel(root, model, banner, signal) {
  let timer = null;
  let isCutOff = false;
  model.on("comm_live_update", () => {
    isCutOff = true;
    clearTimeout(timer);
    root.querySelectorAll("input, textarea").forEach((box) => (box.readOnly = true));
    banner.textContent =
      document.body.dataset.phSilence ?? "Python has restarted. Press Start, or run every cell again.";
  });
  const ping = () => {
    if (timer || isCutOff) return;
    timer = setTimeout(() => {
      timer = null;
      banner.textContent =
        document.body.dataset.phSilence ?? // the app has words of its own
        "Python is not answering. If it is busy, wait a moment. Otherwise load this page " +
        "again, and press Start if you see it.";
    }, PATIENCE_MS);
    setTimeout(() => send(model, { ping: true }), 250);
  };
  root.addEventListener("click", ping, { capture: true, signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  model.on("msg:custom", (message) => {
    if (!message.pong) return;
    clearTimeout(timer);
    timer = null;
    banner.textContent = "";
  });
}

// In a step, a board leaves room for the words above it, however many lines they take.
function measureWordsAbove(table, signal) {
  const body = table.closest(".ph-lesson > .ph-body");
  if (!body) return;
  const top = (node) => node.getBoundingClientRect().top / (node.currentCSSZoom ?? 1);
  const measure = () => {
    if (shown(table)) table.style.setProperty("--ph-above", `${top(table) - top(body.firstElementChild)}px`);
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  for (const part of body.children) observer.observe(part);
  signal.addEventListener("abort", () => observer.disconnect());
}

function download(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function adopt(model, el, signal) {
  for (let wait = 10; !el.isConnected || !el.closest(".ph"); wait = Math.min(2 * wait, 300)) {
    await new Promise((resume) => setTimeout(resume, wait));
    if (signal.aborted) return;
  }
  const root = el.closest(".ph");
  let pressed = false; // only the tab in which Save was pressed gets the file
  root.addEventListener("click", () => (pressed = true), { capture: true, signal });
  model.on("msg:custom", (message, buffers) => {
    if (message.download && pressed) download(message.download, buffers[0]);
    if (message.download) pressed = false;
    if (message.echo) model.send({ echo: true });
  });
  send(model, { hello: true, calm: matchMedia("(prefers-reduced-motion: reduce)").matches });
  if (root.matches(".ph-table")) measureWordsAbove(root, signal);
  if (root.parentElement.closest(".ph")) return; // the outermost panel does the rest

  el.setAttribute("role", "alert");
  guard(root);
  watchKernel(root, model, el, signal);
  const refocus = mindFocus(root, signal);
  const observer = new MutationObserver(() => {
    describe(root);
    refocus();
  });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["class", "disabled", "title"] });
  signal.addEventListener("abort", () => observer.disconnect());
  describe(root);
}

function addStyle(css) {
  const sheet = document.getElementById("ph-style") ?? document.createElement("style");
  if (!css || sheet.textContent === css) return;
  Object.assign(sheet, { id: "ph-style", textContent: css });
  document.head.append(sheet);
}

const ignore = () => {};

function letGoOnClose(model) {
  const { comm } = model;
  model.once("comm:close", () => {
    comm?.on_msg(ignore);
    comm?.on_close(ignore);
  });
}

// JupyterLab keeps every comm for as long as its kernel lives, and a closed comm's handlers
// would keep its widget, with all the elements that it drew.
function freeClosedWidgets(manager) {
  if (!manager?.register_model || manager.phFrees) return;
  manager.phFrees = true;
  const register = manager.register_model.bind(manager);
  manager.register_model = (id, made) => {
    register(id, made);
    made.then(letGoOnClose, ignore);
  };
}

export default {
  initialize({ model }) {
    addStyle(model.get("sheet"));
    guardOnFirstTouch();
    freeClosedWidgets(model.widget_manager);
  },
  render({ model, el }) {
    const life = new AbortController();
    el.classList.add("ph-page");
    adopt(model, el, life.signal);
    return () => life.abort();
  },
};
