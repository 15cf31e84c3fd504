import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromiumFlags } from "../tests/desk/browser.ts";

const firefoxPreferences = (port: number) => ({
  "network.proxy.type": 1,
  ...{ "network.proxy.http": "127.0.0.1", "network.proxy.http_port": port },
  ...{ "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": port },
  "network.proxy.allow_hijacking_localhost": true,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.connectivity-service.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.dns.disabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.sessionstore.resume_from_crash": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "security.sandbox.warn_unprivileged_namespaces": false,
  "termsofuse.bypassNotification": true,
  "toolkit.startup.max_resumed_crashes": -1,
});

/** Gives each browser's command, and makes it the one that Sayso launches too. Whatever a model types, they reach only the site. */
export async function confineBrowsers(home: string, origin: string) {
  const profile = join(home, ".firefox");
  const applications = join(home, ".local/share/applications");
  for (const folder of [profile, applications]) await mkdir(folder, { recursive: true });
  const preferences = Object.entries(firefoxPreferences(Number(new URL(origin).port)));
  await writeFile(
    join(profile, "user.js"),
    preferences.map((pair) => `user_pref(${pair.map((each) => JSON.stringify(each))});\n`).join(""),
  );

  const commands = {
    Chromium: [
      ...["chromium", ...chromiumFlags, "--force-renderer-accessibility", "--incognito", "--hide-crash-restore-bubble"],
      ...[
        `--proxy-server=${origin}`,
        "--proxy-bypass-list=<-loopback>",
        "--window-position=40,40",
        "--window-size=1000,760",
      ],
    ],
    Firefox: ["firefox-esr", "--profile", profile],
  };
  for (const [name, command] of Object.entries(commands)) {
    const entry = [`Name=${name}`, `Exec=${command.map((word) => `"${word}"`).join(" ")}`, "Categories=WebBrowser;"];
    await writeFile(
      join(applications, `${command[0]}.desktop`),
      `[Desktop Entry]\nType=Application\n${entry.join("\n")}\n`,
    );
  }
  return commands;
}
