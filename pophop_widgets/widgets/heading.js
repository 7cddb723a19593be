// The page that hosts the course may listen for "ph-shown", and may send "ph-open".

export default {
  render({ model, el }) {
    const life = new AbortController();
    const [title, subtitle, page] = ["title", "subtitle", "page"].map((name) => model.get(name));
    const heading = Object.assign(document.createElement("h1"), { tabIndex: -1, dir: "auto" });
    heading.append(Object.assign(document.createElement("small"), { textContent: title }));
    if (subtitle) heading.append(" ", subtitle);
    el.classList.add("ph-heading");
    el.append(heading);

    const arrive = () => {
      if (life.signal.aborted) return;
      if (!el.isConnected) return setTimeout(arrive, 10);
      scrollTo(0, 0);
      heading.focus({ preventScroll: true });
      dispatchEvent(new CustomEvent("ph-shown", { detail: { page, title } }));
    };
    arrive();
    addEventListener("ph-open", (event) => model.send({ open: event.detail }), { signal: life.signal });
    return () => life.abort();
  },
};
