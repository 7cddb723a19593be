// Put inside JupyterLite's page, after notices.js.
(() => {
  const STORAGE = document.currentScript.dataset.storage;
  const UNSAVED = "This browser cannot keep your work. Before you leave, download your report and your notebook.";
  const CHANGED = "This site has been updated, so Python cannot start here. Save your notebook, and load the page again.";
  const NO_STOP = "Stop cannot end a cell on this site. Open the Kernel menu, and pick Restart Kernel.";
  const { edition, root } = pophop;

  new BroadcastChannel("pophop-kernel").onmessage = ({ data }) => pophop.fail(data);
  addEventListener("error", ({ target }) => target.tagName === "SCRIPT" && pophop.fail({}), { capture: true });
  addEventListener("pointerdown", () => (pophop.isInUse = true), { capture: true });

  const inform = (words) => pophop.tell(words, { close: "OK" });

  // A kernel whose script is not there, as after an update of the site, waits for ever in silence.
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      fetch(`${root}${edition}/notebook_worker.js`, { method: "HEAD" }).then(
        (reply) => reply.ok || pophop.tell(CHANGED, { reload: "Load it again", close: "Later" }),
        () => pophop.fail({}),
      );
    }
  };

  const onStop = ({ target }) => target.closest?.('[data-command$="interrupt-kernel"], [data-command="kernelmenu:interrupt"]') && inform(NO_STOP);
  addEventListener("click", onStop, { capture: true });

  // JupyterLite ends every service worker that it finds, and ours keeps the other pages offline.
  const workers = navigator.serviceWorker;
  const allWorkers = workers?.getRegistrations.bind(workers);
  const own = new URL("..", location).href;
  if (workers) workers.getRegistrations = async () => (await allWorkers()).filter(({ scope }) => scope.startsWith(own));

  const done = (request) =>
    new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));

  // Where it cannot save, JupyterLite keeps notebooks in memory and says nothing.
  async function trySaving() {
    const opening = indexedDB.open("pophop-trial");
    opening.onupgradeneeded = () => opening.result.createObjectStore("trial");
    const database = await done(opening);
    const saving = database.transaction("trial", "readwrite");
    saving.objectStore("trial").put(crypto.getRandomValues(new Uint8Array(50000)), "trial");
    await new Promise((resolve, reject) => Object.assign(saving, { oncomplete: resolve, onabort: reject }));
    database.close();
  }
  if (!pophop.isTooOld) trySaving().catch(() => inform(UNSAVED));

  // JupyterLite opens the browser's copy of a notebook in place of the site's. So when the site's
  // has changed, the copy is renamed. Each notebook's metadata says which one it began as.
  async function putOldCopiesAside(shipped) {
    if (!(await indexedDB.databases()).some(({ name }) => name === STORAGE)) return;
    const database = await done(indexedDB.open(STORAGE));
    const moved = [];
    if (database.objectStoreNames.contains("files")) {
      const files = database.transaction("files", "readwrite").objectStore("files");
      for (const [path, digest] of Object.entries(shipped)) {
        const copy = await done(files.get(path));
        const began = copy?.content?.metadata?.pophop_digest;
        if (!began || began === digest) continue;
        let name = path.replace(/\.ipynb$/, " (my old copy).ipynb");
        while (await done(files.getKey(name))) name = name.replace("(my old", "(my old old");
        await done(files.put({ ...copy, name, path: name }, name));
        await done(files.delete(path));
        moved.push(name);
      }
    }
    database.close();
    const words = `A lesson has been updated. Your answers are kept, and what you typed in its cells is in: ${moved.join(", ")}`;
    if (moved.length) inform(words);
  }

  // JupyterLite's own files wait for that, and are never taken from the browser's cache unasked.
  const realFetch = fetch.bind(window);
  const ready = realFetch(`${root}${edition}/notebooks.json`).then((reply) => reply.json()).then(putOldCopiesAside).catch(() => {});
  window.fetch = (address, options) => ready.then(() => realFetch(address, { ...options, cache: "no-cache" }));
})();
