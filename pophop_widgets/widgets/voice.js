// Reads out the words on show in the nearest ".ph-spoken" box. With no voice there is no button.

const BLOCKS = ".widget-html-content, button.ph-toggle";
const UNSPOKEN = "svg, table, [aria-hidden], .ph-unseen, .ph-log, .ph-seats, .ph-tools, .ph-unspoken";

// Other voices send the words to their maker's server.
function ownVoice() {
  const own = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const speaking = (language) => own.find((voice) => voice.lang.replace("_", "-").startsWith(language));
  return speaking("en-GB") ?? speaking("en");
}

function wordsIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches(UNSPOKEN)) return "";
  const described = node.getAttribute("alttext") ?? node.getAttribute("alt");
  const words = described ?? [...node.childNodes].map(wordsIn).join("");
  return node.matches("p, li, div, h1, h2, h3, button") ? `${words}\n` : words;
}

// Voices take 1/5 for a date, spell out POISON, and name every sign. Some stop in a long text.
function sentences(text) {
  return text
    .replace(/(\d)\/(\d)/g, "$1 over $2")
    .replace(/\b[A-Z]{3,}(?=s?\b)/g, (word) => word.toLowerCase())
    .replace(/[✓☐\p{Extended_Pictographic}]/gu, "")
    .replace(/([.!?]”?) /g, "$1\n")
    .split("\n")
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

export default {
  render({ model, el }) {
    const button = document.createElement("button");
    button.className = "ph-button";
    el.classList.add("ph-voice");
    el.append(button);

    let last = null; // the last sentence that is waiting to be read
    const show = () => {
      el.classList.toggle("ph-hidden", !ownVoice());
      button.innerHTML = last ? "Stop reading" : '<span aria-hidden="true">🔊 </span>Read to me';
    };
    const stop = () => {
      if (last) speechSynthesis.cancel();
      last = null;
      show();
    };
    const read = () => {
      const shown = [...el.closest(".ph-spoken").querySelectorAll(BLOCKS)].filter(
        (node) => node.getClientRects().length && !node.closest(UNSPOKEN),
      );
      const voice = ownVoice();
      speechSynthesis.cancel(); // another step may be speaking
      for (const sentence of sentences([model.get("before"), ...shown.map(wordsIn)].join("\n"))) {
        const part = Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: voice.lang });
        part.onend = part.onerror = () => {
          if (part !== last) return;
          last = null;
          show();
        };
        last = part;
        speechSynthesis.speak(part);
      }
      show();
    };
    button.onclick = () => (last ? stop() : read());
    window.speechSynthesis?.addEventListener("voiceschanged", show);
    addEventListener("pagehide", stop);
    show();
    return () => {
      window.speechSynthesis?.removeEventListener("voiceschanged", show);
      removeEventListener("pagehide", stop);
      stop();
    };
  },
};
