// Runs a script with 3 disks, and prints the number of each of its lines that runs.

const { Session } = require("node:inspector");
const { resolve } = require("node:path");
const { pathToFileURL } = require("node:url");

const script = resolve(process.argv[2]);
process.argv[2] = "3";
const session = new Session();
let scriptId = null;
session.connect();
session.on("Debugger.scriptParsed", ({ params }) => {
  scriptId = params.url === pathToFileURL(script).href ? params.scriptId : scriptId;
});
session.on("Debugger.paused", ({ params }) => {
  const { location } = params.callFrames[0];
  const isOurs = location.scriptId === scriptId;
  if (isOurs) {
    process.stderr.write(`${location.lineNumber + 1}\n`);
  }
  session.post(isOurs ? "Debugger.stepInto" : "Debugger.stepOut");
});
session.post("Debugger.enable");
session.post("Debugger.setBreakpointByUrl", { url: pathToFileURL(script).href, lineNumber: 0 });
console.log = () => {};
require(script);
session.disconnect();
