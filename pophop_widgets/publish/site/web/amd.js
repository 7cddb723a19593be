// anywidget and ipycanvas come as AMD modules, in their own wheels. This takes them in.

import * as base from "@jupyter-widgets/base";

export const defined = [];
globalThis.define = (_, make) => defined.push(make(base));
