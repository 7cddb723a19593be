// Text with a Copy button. A page on plain http has no navigator.clipboard, so it copies a selection.

async function copy(node) {
  getSelection().selectAllChildren(node);
  try {
    await navigator.clipboard.writeText(node.textContent);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

export default {
  render({ model, el }) {
    const [text, button, said] = ["samp", "button", "span"].map((tag) => document.createElement(tag));
    button.className = "jupyter-button ph-button";
    button.textContent = "Copy";
    button.onclick = async () => {
      said.textContent = (await copy(text)) ? "Copied ✓" : "It is selected. Copy it with Ctrl+C.";
    };
    text.translate = false;
    said.setAttribute("role", "status");
    const update = () => {
      text.textContent = model.get("text");
      said.textContent = "";
      el.classList.toggle("ph-hidden", !text.textContent);
    };
    el.classList.add("ph-copy");
    el.append(text, button, said);
    model.on("change:text", update);
    update();
  },
};
