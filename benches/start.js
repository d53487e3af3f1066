// A first visit on a slow phone, beside the releases.
import { serve } from "../scripts/lib/server.js";
import { call, median, ms } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;

const worksheet = { version: 1, worksheet: "Over the bridge", steps: [{ text: "Bring them across.", scenario: { capacity: 2, toys: [{ name: "A", time: 1 }, { name: "B", time: 2 }] } }] };

/** Presses as soon as there is a button, and only once. @param {string} name @param {string} outcome */
const pressing = (name, outcome) => async (/** @type {Page} */ page) => {
  await page.getByRole("button", { name, exact: true }).first().click();
  await page.waitForSelector(outcome);
};

/** @param {import("@playwright/test").Browser} browser @param {(what: string, figure: string) => void} report */
export async function slowStart(browser, report) {
  const server = await serve({ compresses: true });
  /** @param {string} site @param {string} link @param {(page: Page) => Promise<unknown>} arrive */
  const visit = async (site, link, arrive) => {
    const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
    page.setDefaultTimeout(60_000);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const start = performance.now();
    await page.goto(`${server.origin}/${site}/dist/${link}`, { waitUntil: "commit" });
    await arrive(page);
    const time = performance.now() - start;
    await page.close();
    return time;
  };

  const maker = await browser.newPage();
  await maker.goto(`${server.origin}/latest/dist/`);
  await maker.waitForSelector(".app");
  const link = String(await call(maker, "link", worksheet));
  await maker.close();

  /** @type {[string, string, string, (page: Page) => Promise<unknown>][]} What, against which release, from which link, and until when. */
  const trials = [
    ["The first screen shows", "released", "", (page) => page.waitForFunction(() => document.querySelector(".scene") && performance.getEntriesByType("paint").length > 0)],
    ["A press on Play works", "released", "", pressing("Play", ".coach")],
    ["A press on Cave works", "released", "", pressing("Cave", "[role=grid]")],
    ["A worksheet's link opens, beside the last release", "latest", link, (page) => page.getByText("Over the bridge", { exact: true }).first().waitFor()],
  ];
  for (const [what, release, link, arrive] of trials) {
    for (const site of ["bench", release]) {
      const times = [];
      for (let round = 0; round < 3; round++) times.push(await visit(site, link, arrive));
      report(what, ms(median(times)));
    }
  }
  server.close();
}
