// Shows the page's widget, keeps the address in step with it, and says so when the cookie, the kernel or the server has gone.
(() => {
  const CHECK_MS = 5000;
  const trouble = document.getElementById("app-trouble");
  const waiting = document.getElementById("app-waiting");

  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => (document.body.dataset.jpThemeLight = `${!dark.matches}`);
  dark.onchange();

  document.getElementById("app-forgetful").hidden = document.cookie.includes("pophop-key=");

  // What widgets/page.js says when a press gets no answer.
  document.body.dataset.phSilence =
    "This page is not answering. Wait a moment. If nothing happens, load the page again.";

  // Voila's own way gives each card two seconds to load, and a slow tablet misses some for good.
  let broken = false;
  async function showCards() {
    while (!window.jupyterapp?.widgetManager?.restoredStatus) {
      await new Promise((resume) => setTimeout(resume, 50));
    }
    const manager = window.jupyterapp.widgetManager;
    for (const card of document.querySelectorAll(".app-card")) {
      const { luminoWidget } = await manager.create_view(await manager.get_model(card.dataset.model));
      luminoWidget.constructor.attach(luminoWidget, card);
    }
  }
  showCards()
    .finally(() => (waiting.hidden = true))
    .catch((error) => {
      broken = true;
      throw error;
    });

  // The course moves between lessons by itself. A reload and the Back button go by the address.
  const pageName = () => decodeURIComponent(location.pathname).match(/([^/]*)\.ipynb$/)?.[1];
  let hasShown = false;
  addEventListener("ph-shown", ({ detail: { page, title } }) => {
    if (!pageName()) return; // one of the teacher's
    document.title = title === "Pop Hop" ? title : `${title} · Pop Hop`;
    const address = `${encodeURIComponent(page)}.ipynb${location.search}`;
    if (page !== pageName()) history[hasShown ? "pushState" : "replaceState"](null, "", address);
    hasShown = true;
  });
  addEventListener("popstate", () => dispatchEvent(new CustomEvent("ph-open", { detail: pageName() })));

  // A page that the Back button brings out of the browser's cache has lost its kernel.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  async function whatIsWrong() {
    const config = document.getElementById("jupyter-config-data");
    if (!config || broken) return "This page did not finish loading.";
    const { baseUrl, kernelId } = JSON.parse(config.textContent);
    const address = `${baseUrl}api/kernels/${kernelId}?no_track_activity=1`;
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
    const signal = AbortSignal.timeout?.(4 * CHECK_MS);
    const reply = await fetch(address, { headers, signal, cache: "no-store" }).catch(() => null);
    if (reply?.ok) return "";
    if (reply?.status === 404) return "This page has gone to sleep. Load it again to wake it.";
    return "This page cannot reach the computer that runs it. Tell your teacher, then load it again.";
  }

  async function keepWatch() {
    const words = await whatIsWrong();
    const shown = trouble.firstElementChild;
    if (shown.textContent !== words) shown.textContent = words;
    trouble.hidden = !words;
    setTimeout(keepWatch, CHECK_MS);
  }
  addEventListener("DOMContentLoaded", keepWatch);
})();
