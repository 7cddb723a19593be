// JupyterLite's kernel loads this in place of Pyodide. See in_browser/notebook.py.

import { startPython } from "./python.js";

export async function loadPyodide({ stdout, stderr }) {
  try {
    const { python, browser, fetchNumPy } = await startPython("notebook", undefined, { stdout, stderr });
    fetchNumPy();
    await python.pyimport("pophop_widgets.in_browser.notebook").open_kernel(browser);
    return python;
  } catch (error) {
    const isTooOld = error instanceof WebAssembly.CompileError;
    new BroadcastChannel("pophop-kernel").postMessage({ failed: `${error}`, isTooOld });
    throw error;
  }
}
