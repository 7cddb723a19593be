// Follows each widget's own script, whose default export is `widget` here.

// From 0.9.17, anywidget refuses every message to a widget whose script took over two seconds to
// load. If it refuses one now, go round it, and ask Python for the state that was missed.
async function reconnectIfCutOff(manager, id) {
  const model = await manager.get_model(id);
  try {
    await model._handle_comm_msg({ content: { data: { method: "nothing" } } });
  } catch {
    const ipywidgetsModel = Object.getPrototypeOf(model.constructor.prototype);
    model.comm.on_msg(ipywidgetsModel._handle_comm_msg.bind(model));
    model.comm.send({ method: "request_state" }, {});
  }
}

export default {
  ...widget,
  initialize(context) {
    // Not awaited, since anywidget holds messages until this returns. It fails for a closed widget.
    reconnectIfCutOff(context.model.widget_manager, context.model.get("_id")).catch(() => {});
    return widget.initialize?.(context);
  },
};
