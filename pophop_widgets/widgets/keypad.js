// Clear buttons over a picture. They are one Tab stop, and the arrow keys move between them.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function nearest(keys, from, cost) {
  const costs = keys.map((key) => cost(key.x - from.x, key.y - from.y));
  const least = Math.min(...costs);
  return least < Infinity ? keys[costs.indexOf(least)] : undefined;
}

export default {
  render({ model, el }) {
    let keys = [];
    let stop;
    let wantedBefore;

    function moveStop(key) {
      const focused = el.contains(document.activeElement);
      if (stop) stop.button.tabIndex = -1;
      stop = key;
      key.button.tabIndex = 0;
      if (focused) key.button.focus({ preventScroll: true });
    }

    function lay() {
      const focused = el.contains(document.activeElement);
      const name = stop?.name;
      keys = model.get("places").map(([name, left, top, width, height]) => {
        const button = document.createElement("button");
        const key = { name, button, x: left + width / 2, y: top + height / 2 };
        button.type = "button";
        button.tabIndex = -1;
        button.dataset.spot = name;
        button.style.cssText = `left:${left}%;top:${top}%;width:${width}%;height:${height}%`;
        button.classList.toggle("ph-repeat", model.get("repeat"));
        button.onclick = () => {
          moveStop(key);
          model.send({ pick: name });
        };
        return key;
      });
      el.replaceChildren(...keys.map((key) => key.button));
      if (!keys.length) return;
      moveStop(keys.find((key) => key.name === name) ?? keys[0]);
      if (focused) stop.button.focus({ preventScroll: true });
      wantedBefore = undefined;
      label();
    }

    function label() {
      const { words, wanted } = model.get("labels");
      keys.forEach((key, i) => {
        if (key.words !== words[i]) key.button.setAttribute("aria-label", (key.words = words[i]));
        key.button.toggleAttribute("data-wanted", wanted.includes(i));
      });
      const choices = keys.filter((_, i) => wanted.includes(i));
      if (choices.length && `${wanted}` !== wantedBefore) moveStop(nearest(choices, stop, Math.hypot));
      wantedBefore = `${wanted}`;
    }

    el.onkeydown = (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [right, down] = ARROWS[event.key];
      const next = nearest(keys, stop, (x, y) => {
        const ahead = x * right + y * down;
        return ahead > 0.1 ? ahead + 50 * Math.abs(x * down + y * right) : Infinity;
      });
      if (next) moveStop(next);
      stop.button.scrollIntoView({ block: "nearest" });
    };
    el.classList.add("ph-keypad");
    el.setAttribute("role", "group");
    el.setAttribute("aria-label", "Arrow keys move, Enter picks");
    model.on("change:places", lay);
    model.on("change:labels", label);
    lay();
  },
};
