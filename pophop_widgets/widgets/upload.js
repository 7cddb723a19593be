// A file button that checks sizes before anything is sent, and sends in pieces:
// one large message would make the server drop the kernel's connection.

const PIECE = 1_000_000;

export default {
  render({ model, el }) {
    const button = document.createElement("button");
    const input = document.createElement("input");
    button.className = "jupyter-button ph-button";
    button.textContent = model.get("label");
    button.onclick = () => input.click();
    Object.assign(input, { type: "file", hidden: true, multiple: model.get("multiple") });
    input.onchange = async () => {
      const files = [...input.files];
      input.value = "";
      if (files.reduce((sum, file) => sum + file.size, 0) > model.get("limit")) {
        model.send({ too_big: true });
        return;
      }
      try {
        const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
        model.send({ names: files.map((file) => file.name) });
        contents.forEach((content, index) => {
          for (let at = 0; at < content.byteLength; at += PIECE) {
            model.send({ index }, undefined, [content.slice(at, at + PIECE)]);
          }
        });
        if (files.length) model.send({ done: true });
      } catch {
        model.send({ unreadable: true });
      }
    };
    el.classList.add("ph-upload");
    el.append(button, input);
  },
};
