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

  // With no words, it takes the notice away. `detail` is for whoever mends it.
  site.tell = function (words, button, detail, action) {
    if (box) box.parentNode.removeChild(box);
    box = words ? document.createElement("div") : null;
    if (!box) return;
    box.id = "site-notice";
    box.setAttribute("role", "alert");
    box.appendChild(document.createElement("span")).textContent = words;
    var again = box.appendChild(document.createElement("button"));
    again.textContent = button || "Try again";
    again.onclick = action || function () { location.reload(); };
    if (detail) box.appendChild(document.createElement("small")).textContent = detail.trim().split("\n").pop();
    document.documentElement.appendChild(box);
  };

  site.fail = function (news) {
    site.tell(location.protocol === "file:" ? WORDS.file : news.isTooOld ? WORDS.old : WORDS.failed, "", news.failed);
    var waiting = document.getElementById("site-waiting");
    if (waiting) waiting.hidden = true;
  };

  // The youngest things that Python and the widgets use.
  site.isTooOld = !(window.WebAssembly && window.DecompressionStream && AbortSignal.any && CSS.supports("selector(:has(a))"));
  if (site.isTooOld) {
    site.tell(WORDS.old);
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
        else site.tell(WORDS.newer, "Load it again");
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
