// A code-free page: it starts Python, shows how far that has got, and then watches over it.

const LOOK_MS = 1000;
const STUCK_LOOKS = 10; // longer than a bot may think
const STALLED_LOOKS = 45;
const { page, bytes: totalBytes } = document.body.dataset;
const byId = (id) => document.getElementById(id);
const lessonInAddress = () => new URLSearchParams(location.search).get("lesson") ?? "";

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => (document.body.dataset.jpThemeLight = `${!dark.matches}`);
dark.onchange();
document.body.dataset.phSilence = ""; // this page has its own notice, with a button

let isKept = true;
let silentLooks = 0;
addEventListener("beforeunload", (event) => isKept || event.preventDefault());

// Looks are counted, and not seconds, since a device that has slept is not stuck.
function watch(worker) {
  setInterval(() => {
    worker.postMessage({ ping: true });
    silentLooks += 1;
    if (pophop.isInUse && silentLooks === STUCK_LOOKS) {
      const work = isKept ? "Your work is kept." : "Your work is not being saved, so it would be lost.";
      pophop.tell(`This page seems to be stuck. Wait a moment, or start it again. ${work}`, { reload: "Start it again" });
    } else if (!pophop.isInUse && silentLooks === STALLED_LOOKS) {
      pophop.tell("This is taking a long time. Check that you are online. Wait, or try again.", { reload: "Try again" });
    }
  }, LOOK_MS);
}

function heardFromPython() {
  if (silentLooks >= (pophop.isInUse ? STUCK_LOOKS : STALLED_LOOKS)) pophop.tell("");
  silentLooks = 0;
}

function showProgress(bytes) {
  const bar = byId("site-progress");
  bar.value += bytes / totalBytes;
  if (bar.value > 0.999) bar.removeAttribute("value"); // all has arrived, and Python is starting
}

// The course moves between lessons by itself. A reload and the Back button go by the address.
function followLessons() {
  let hasShown = false;
  addEventListener("ph-shown", ({ detail }) => {
    const isStart = detail.page === document.body.dataset.start;
    const lesson = isStart ? "" : detail.page;
    document.title = isStart ? detail.title : `${detail.title} · Pop Hop`;
    byId("site-links").hidden = !isStart;
    if (lesson !== lessonInAddress()) {
      const address = location.pathname + (lesson && `?${new URLSearchParams({ lesson })}`);
      history[hasShown ? "pushState" : "replaceState"](null, "", address);
      pophop.lookForNewer();
    }
    hasShown = true;
  });
  addEventListener("popstate", () => {
    dispatchEvent(new CustomEvent("ph-open", { detail: lessonInAddress() || document.body.dataset.start }));
  });
}

async function show(attaching) {
  const attach = await attaching;
  const gone = page === "index" ? "#site-front" : "#site-front > :not(h1)"; // the course has its own heading
  document.querySelectorAll(gone).forEach((node) => node.remove());
  attach(byId("site-live"));
  pophop.isInUse = true;
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.(); // Firefox would ask the child
  navigator.serviceWorker?.register("offline.js").catch(() => {}); // without one, it only needs the network
}

function start() {
  const fail = (error) => pophop.fail({ failed: `${error.message ?? ""}` });
  const worker = new Worker(new URL("page_worker.js", import.meta.url), { type: "module" });
  const widgets = import("./widgets.js").then(({ connect }) => connect(worker, (made) => show(made).catch(fail)), fail);
  worker.onerror = (event) => pophop.isInUse || fail(event);
  worker.onmessage = async ({ data }) => {
    heardFromPython();
    if (data.failed) pophop.fail(data);
    if (data.bytes) showProgress(data.bytes);
    if (data.text) {
      const batch = JSON.parse(data.text);
      isKept = batch.isKept;
      (await widgets)?.(batch.messages, data.buffers);
    }
  };
  worker.postMessage({ page, lesson: lessonInAddress() });
  followLessons();
  watch(worker);
}

if (!pophop.isTooOld) start();
