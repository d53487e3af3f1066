// A stand-in for Moodle's SCORM player, with the habits that scorm-again does not have.
import { drive } from "./fixtures.js";

/** Runs in the host page. `window.network` may be "down", which claims success, or "failing". */
function install({ stored, mode, network }) {
  const finished = stored["cmi.core.lesson_status"] === "completed";
  mode ??= finished ? "review" : "normal";
  const values = {
    "cmi.core.lesson_status": "not attempted",
    ...stored,
    "cmi.core.student_id": "s123",
    "cmi.core.lesson_mode": mode,
    "cmi.core.credit": mode === "normal" ? "credit" : "no-credit",
  };
  const counted = { ...values };
  const commit = () => {
    const changed = Object.entries(values).filter(([element, value]) => counted[element] !== value);
    Object.assign(counted, values);
    if (window.network === "failing") return "false";
    if (window.network !== "down") {
      Object.assign(stored, Object.fromEntries(changed));
      window.commits.push({ ...stored });
    }
    return "true";
  };
  Object.assign(window, { stored, network, commits: [] });
  window.API = {
    LMSInitialize: () => "true",
    LMSGetLastError: () => "0",
    LMSGetValue: (element) => values[element] ?? "",
    LMSSetValue(element, value) {
      if (value.length > (element === "cmi.suspend_data" ? 4096 : 255)) return "false";
      values[element] = element === "cmi.core.score.raw" ? Number(value) : value;
      return "true";
    },
    LMSCommit: commit,
    LMSFinish() {
      if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
      return commit();
    },
  };
  document.body.innerHTML = '<iframe src="/package/index.html" width="650" height="560"></iframe>';
}

/** What its server has of the attempt. */
export const stored = (page) => page.evaluate(() => window.stored);

/** The browser keeps whatever it had. With no `stored`, it is a new attempt. */
export async function launch(page, site, options = {}) {
  await page.goto(site);
  await page.evaluate(install, { stored: {}, ...options });
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await frame.waitForSelector(".trail");
  return { frame, app: drive(frame), main: frame.getByRole("main") };
}

/** Its Interactions report, downloaded in text format. */
export function report(attempt) {
  const responses = Object.keys(attempt).filter((element) => element.endsWith(".student_response"));
  const escaped = (text) => `"${text.replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;
  return [
    ["Name", '"Email address"', "Attempt", '"Started on"', '"Last accessed on"', ...responses.map((_, index) => `"Response ${index}"`)],
    ['"Ada Lovelace"', "ada@example.edu", 1, "Monday", "Monday", ...responses.map((element) => escaped(attempt[element]))],
  ].map((row) => row.join("\t")).join("\n");
}
