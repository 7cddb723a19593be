// The browser's database of work, which every tab and notebook of the site shares.
// It has a worker to itself, or a tab whose Python is stuck could hold it locked for all.
// Version 1: the store "files" holds {name, text, revision}. A file that has gone has the text null.

const DATABASE = "pophop-work";
const VERSION = 1;
const PATIENCE_MS = 10000;

let opening = null;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("files", { keyPath: "name" }).createIndex("revision", "revision");
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      database.onversionchange = () => database.close();
      resolve(database);
    };
    setTimeout(() => reject(new Error("No answer")), PATIENCE_MS);
  });
}

// The changes are made, all in one step, only if nobody else has made any since that revision.
// Otherwise it gives theirs, for Python to merge.
function swap(database, { since, changes }) {
  return new Promise((resolve, reject) => {
    const mine = Object.entries(changes);
    const transaction = database.transaction("files", mine.length ? "readwrite" : "readonly");
    const files = transaction.objectStore("files");
    const byRevision = files.index("revision");
    let answer;
    byRevision.openKeyCursor(null, "prev").onsuccess = ({ target }) => {
      const latest = target.result?.key ?? 0;
      if (latest < since) {
        answer = { emptied: true };
      } else if (latest > since) {
        byRevision.getAll(IDBKeyRange.lowerBound(since, true)).onsuccess = ({ target }) => {
          answer = { revision: latest, theirs: Object.fromEntries(target.result.map((f) => [f.name, f.text])) };
        };
      } else {
        answer = { revision: mine.length ? since + 1 : since };
        for (const [name, text] of mine) files.put({ name, text, revision: answer.revision });
      }
    };
    const timer = setTimeout(() => transaction.abort(), PATIENCE_MS);
    transaction.oncomplete = transaction.onabort = ({ type }) => {
      clearTimeout(timer);
      if (type === "complete") resolve(answer);
      else reject(transaction.error);
    };
  });
}

async function exchange(request) {
  try {
    return JSON.stringify(await swap(await (opening ??= open()), JSON.parse(request)));
  } catch (error) {
    opening?.then((database) => database.close(), () => {});
    opening = null;
    return JSON.stringify({ error: error?.name ?? "Error" });
  }
}

onmessage = async ({ data }) => postMessage(await exchange(data));
postMessage("ready");
