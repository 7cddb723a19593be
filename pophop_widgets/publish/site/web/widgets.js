// Shows Python's widgets with ipywidgets' own manager. See in_browser/wire.py for the other end.

import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import * as controls from "@jupyter-widgets/controls";
import "@jupyter-widgets/controls/css/labvariables.css";
import "@jupyter-widgets/controls/css/widgets-base.css";
import { Widget } from "@lumino/widgets";
import "@lumino/widgets/style/widget.css";
import { defined } from "./amd.js";
import "./anywidget.js";
import "./ipycanvas.js";

delete globalThis.define;
const [anywidget, ipycanvas] = defined;
const MODULES = { "@jupyter-widgets/base": base, "@jupyter-widgets/controls": controls, anywidget, ipycanvas };

class Manager extends ManagerBase {
  async loadClass(name, module) {
    return MODULES[module][name];
  }
}

const asBytes = (data) =>
  new Uint8Array(ArrayBuffer.isView(data) ? data.buffer.slice(data.byteOffset, data.byteOffset + data.byteLength) : data);

// Gives a function that takes each batch of Python's messages. `show` is given the page's widget.
export function connect(worker, show) {
  const manager = new Manager();
  const comms = new Map();
  const unanswered = new Map();
  let sent = 0;

  function newComm(id) {
    const comm = {
      comm_id: id,
      on_msg: (handler) => (comm.hear = handler),
      on_close: (handler) => (comm.end = handler),
      close() {},
      send(data, callbacks, _, buffers = []) {
        const message = { id: `${sent++}`, comm: id, data };
        unanswered.set(message.id, callbacks);
        worker.postMessage({ text: JSON.stringify(message), buffers: buffers.map(asBytes) });
        return message.id;
      },
    };
    comms.set(id, comm);
    return comm;
  }

  // As in JupyterLab, each message waits for the last. Otherwise a frame could overtake a new size.
  let turn = Promise.resolve();
  const inTurn = (action) => (turn = turn.then(action).catch(reportError));

  function take({ kind, comm: id, data, metadata, answers, model }, buffers) {
    const message = { content: { comm_id: id, data }, metadata, buffers, parent_header: { msg_id: answers } };
    const comm = kind === "comm_open" ? newComm(id) : comms.get(id);
    if (kind === "comm_open") comm.model = manager.handle_comm_open(comm, message);
    if (kind === "comm_msg") inTurn(() => comm.model.then(() => comm.hear(message)));
    if (kind === "comm_close" && comms.delete(id)) inTurn(() => comm.model.then(() => comm.end(message)));
    if (kind === "idle") {
      const callbacks = unanswered.get(answers);
      unanswered.delete(answers);
      inTurn(() => callbacks?.iopub?.status?.({ content: { execution_state: "idle" } }));
    }
    if (kind === "show") {
      const view = turn.then(() => manager.get_model(model)).then((found) => manager.create_view(found));
      show(view.then(({ luminoWidget }) => (place) => Widget.attach(luminoWidget, place)));
    }
  }

  return (messages, buffers) => {
    const views = buffers.map((bytes) => new DataView(bytes.buffer));
    for (const message of messages) take(message, views.splice(0, message.buffers));
  };
}
