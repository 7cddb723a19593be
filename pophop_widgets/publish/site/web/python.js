// Starts Python in a worker, with the kit in it, for a page or for a notebook.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import { addressOf, counted, download, downloadAtOnce, isZipped, untar, unzipped } from "./downloads.js";

const NUMPY = "numpy.tgz";
const SIGALRM = 14;
const RETRY_MS = 5000;

// Python reads this buffer as it runs, to see whether a signal has come.
function setAlarm(python, seconds, interval) {
  let due = performance.now() + 1000 * seconds;
  const buffer = {
    get 0() {
      if (performance.now() < due) return 0;
      due = interval ? performance.now() + 1000 * interval : Infinity;
      return SIGALRM;
    },
    set 0(_) {},
  };
  python.setInterruptBuffer(seconds ? buffer : undefined);
}

// Pyodide fetches its own two files, and waits for ever if either fails. So it is handed ours.
async function boot(wasm, library, options) {
  await Promise.all([wasm, library]);
  return new Promise((resolve, reject) => {
    const [realFetch, realStart] = [fetch, WebAssembly.instantiateStreaming];
    self.fetch = (address) => (`${address}`.endsWith(".wasm") ? wasm : library);
    WebAssembly.instantiateStreaming = async (pending, imports) => {
      const reply = await pending;
      const headers = { "Content-Type": "application/wasm" }; // not every host knows it
      const typed = reply.headers.get("Content-Type") === headers["Content-Type"];
      return realStart(typed ? reply : new Response(reply.body, { headers }), imports).catch(reject);
    };
    const lockFileContents = { info: lock.info, packages: {} };
    const here = addressOf(".");
    loadPyodide({ ...options, indexURL: here, packageBaseUrl: here, lockFileContents, createPyodideModule })
      .then(resolve, reject)
      .finally(() => (self.fetch = realFetch));
  });
}

// Gives a function that asks storage.js one thing at a time.
async function connectStorage() {
  const worker = new Worker(addressOf("storage.js"));
  const reply = () =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => reject(new Error("storage.js did not load"));
    });
  await reply();
  return (request) => {
    worker.postMessage(request);
    return reply();
  };
}

// `kind` is "page" or "notebook". NumPy is left until `fetchNumPy` is called.
export async function startPython(kind, onBytes, options = {}) {
  const files = ["pyodide.asm.wasm", `${kind}-library.zip`, `${kind}-packages.tgz`].map(download);
  const counts = files.map((file) => counted(file, onBytes));
  const [exchange, python, packages] = await Promise.all([
    connectStorage(),
    boot(files[0], files[1], options),
    unzipped(files[2]),
    ...counts,
  ]);
  const unpack = (bytes) => untar(bytes, python.FS, python._api.sitePackages);
  unpack(packages);
  python.runPython("import importlib; importlib.invalidate_caches()");

  let numpy = null;
  async function fetchNumPy() {
    try {
      numpy ??= await (await download(NUMPY)).arrayBuffer();
    } catch {
      setTimeout(fetchNumPy, RETRY_MS);
    }
  }
  // An import cannot wait for a promise, so all this is done on the spot.
  function unpackNumPy() {
    const bytes = new Uint8Array((numpy ??= downloadAtOnce(NUMPY)));
    if (!numpy) return false;
    unpack(isZipped(bytes) ? python.pyimport("gzip").decompress(python.toPy(bytes)).toJs() : bytes);
    return true;
  }
  const browser = { exchange, set_alarm: (...times) => setAlarm(python, ...times), unpack_numpy: unpackNumPy };
  return { python, browser, fetchNumPy };
}
