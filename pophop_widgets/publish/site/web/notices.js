// Words for when a page cannot go on. It is put inside each page, and must run in any old browser.
var pophop = (function () {
  var WORDS = {
    old: "This browser is too old for Pop Hop. Update it, or use a recent Chrome, Edge, Firefox or Safari.",
    failed: "Pop Hop did not finish loading. Check that you are online, and try again.",
    file: "This site must be opened from a web host, and not as a file. To try it here, run python -m http.server --bind 127.0.0.1 in its folder, and open the address that it shows.",
    newer: "There is a newer version of these lessons. Load the page again to get it.",
  };
  var own = document.currentScript;
  var site = { root: own.getAttribute("data-root"), edition: own.getAttribute("data-edition") };
  var box = null;

  function addButton(label, action) {
    var button = box.appendChild(document.createElement("button"));
    button.textContent = label;
    button.onclick = action;
  }

  // With no words, it takes the notice away. `options` may give the labels of a button to `reload`
  // and one to `close`, and a `detail` for whoever mends it.
  site.tell = function (words, options) {
    if (box) box.parentNode.removeChild(box);
    box = words ? document.createElement("div") : null;
    if (!box) return;
    box.id = "site-notice";
    box.setAttribute("role", "alert");
    box.appendChild(document.createElement("span")).textContent = words;
    if (options.reload) addButton(options.reload, function () { location.reload(); });
    if (options.close) addButton(options.close, function () { site.tell(""); });
    if (options.detail) box.appendChild(document.createElement("small")).textContent = options.detail.trim().split("\n").pop();
    document.documentElement.appendChild(box);
  };

  site.fail = function (news) {
    var words = location.protocol === "file:" ? WORDS.file : news.isTooOld ? WORDS.old : WORDS.failed;
    site.tell(words, { reload: "Try again", detail: news.failed });
    var waiting = document.getElementById("site-waiting");
    if (waiting) waiting.hidden = true;
  };

  // The youngest things that Python and the widgets use.
  site.isTooOld = !(window.WebAssembly && window.DecompressionStream && AbortSignal.any && CSS.supports("selector(:has(a))"));
  if (site.isTooOld) {
    site.tell(WORDS.old, { reload: "Try again" });
    return site;
  }

  // A browser may keep a page for days. Before any work, an old one is replaced unasked, but only once.
  function lookForNewer(isFresh) {
    fetch(site.root + "edition.txt", { cache: "no-store" })
      .then(function (reply) { return reply.ok ? reply.text() : ""; })
      .then(function (edition) {
        if (!/^kit-\w+$/.test(edition) || edition === site.edition) return;
        var wasReloaded = performance.getEntriesByType("navigation")[0].type === "reload";
        if (isFresh && !wasReloaded && !site.isInUse) location.reload();
        else site.tell(WORDS.newer, { reload: "Load it again", close: "Later" });
      })
      .catch(function () {}); // offline
  }
  site.lookForNewer = function () { lookForNewer(false); };
  lookForNewer(true);
  document.addEventListener("visibilitychange", function () {
    if (!document.hidden) site.lookForNewer();
  });
  return site;
})();
