// Firefox over WebDriver BiDi. Playwright drives only a build of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { findProgram } from "../../scripts/browser.ts";
import { testWith } from "./needs-browser.ts";
import { scratch } from "./run.ts";

const ABSENCE = "found no Firefox: put firefox-esr on PATH, or its path in QUEENS_FIREFOX";
const path = findProgram(process.env.QUEENS_FIREFOX, ["firefox-esr", "firefox"]);

/** A test that needs Firefox. */
export const test = testWith(path, ABSENCE);

/** No name is looked up, and none of the services that call home is started. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

/** Starts Firefox for the running test, and returns the address at which it listens. */
function launch() {
  if (!path) throw new Error(ABSENCE);
  const profile = scratch();
  const lines = Object.entries(PREFERENCES).map(
    (pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});\n`,
  );
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const flags = ["--headless", "--no-remote", "--offline", "--remote-debugging-port=0"];
  const firefox = spawn(path, [...flags, "--profile", profile, "about:blank"], {
    env: {
      ...process.env,
      HOME: profile,
      MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
      MOZ_CRASHREPORTER_DISABLE: "1",
    },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const closed = once(firefox, "close");
  onTestFinished(async () => {
    firefox.kill();
    await closed;
  });
  let said = "";
  return new Promise((resolve, reject) => {
    firefox.stderr.on("data", (chunk) => {
      said += chunk;
      const address = /BiDi listening on (\S+)\s/.exec(said)?.[1];
      if (address) resolve(address);
    });
    closed.then(() => reject(new Error(`Firefox ended: ${said}`)), reject);
  });
}

/** Opens a page. `run` calls a function in it, and `faults` gathers what it logs or throws. */
export async function openInFirefox(url) {
  const socket = new WebSocket(`${await launch()}/session`);
  await once(socket, "open");
  const faults = [];
  const waiting = [];
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.type === "event") faults.push(message.params.text);
    else waiting[message.id](message);
  });
  async function send(method, params) {
    const reply = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }));
    });
    if (reply.type === "error") throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  }
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("session.subscribe", { events: ["log.entryAdded"], contexts: [context] });
  await send("browsingContext.navigate", { context, url, wait: "complete" });
  async function run(action, argument) {
    const expression = `(async () => JSON.stringify(await (${action})(${JSON.stringify(argument)})))()`;
    const reply = await send("script.evaluate", {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (reply.type === "exception") throw new Error(reply.exceptionDetails.text);
    return JSON.parse(reply.result.value ?? "null");
  }
  return { run, faults };
}
