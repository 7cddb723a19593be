// Runs rehearse.py in the very Python that the site ships: `node rehearse.js KIND PACKAGES LIBRARY`.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [kind, packages, library] = process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } }); // the same bytes, and fewer
python.mountNodeFS(python._api.sitePackages, packages);
python.mountNodeFS("/library", library);
process.exit(await python.runPythonAsync(`${readFileSync("rehearse.py", "utf8")}\nawait main("${kind}")`));
