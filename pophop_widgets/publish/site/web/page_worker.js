// The worker behind a code-free page. See in_browser/page.py.

import { startPython } from "./python.js";

const report = (error) => postMessage({ failed: `${error}`, isTooOld: error instanceof WebAssembly.CompileError });

async function open({ page, lesson }) {
  const { python, browser, fetchNumPy } = await startPython("page", (bytes) => postMessage({ bytes }));
  python._api.on_fatal = report;
  const post = (text, buffers) => postMessage({ text, buffers: buffers.toJs() });
  const wire = await python.pyimport("pophop_widgets.in_browser.page").open_page(browser, post, page, lesson);
  onmessage = ({ data }) => {
    if (data.ping) return postMessage({ pong: true });
    const buffers = python.toPy(data.buffers);
    wire.hear(data.text, buffers);
    buffers.destroy();
  };
  fetchNumPy();
}

onmessage = ({ data }) => data.page && open(data).catch(report);
