import * as fc from "fast-check";
import { expect, test } from "vitest";
import { scriptOf } from "../../../src/desktop/interpreters.ts";
import { parseDesktopEntry, splitCommand } from "../../../src/desktop/linux/apps/desktop-entry.ts";
import { wrappedCommands } from "../../../src/desktop/linux/apps/identity.ts";

const entry = (lines) =>
  parseDesktopEntry(`[Desktop Entry]\nType=Application\nName=Notes\nExec=notes\n${lines}`, ["XFCE"]);

test("any quoted words come back as they were", async () => {
  const words = fc.array(fc.string({ minLength: 1 }), { minLength: 1 });
  const quote = (word) => `"${word.replace(/["`$\\]/g, "\\$&").replaceAll("%", "%%")}"`;
  const property = fc.property(words, (all) => {
    expect(splitCommand(`${all.map(quote).join(" ")} %U`)).toEqual(all);
  });
  await fc.assert(property, { seed: 3 });
});

test.each([
  ["", true],
  ["NoDisplay=true", false],
  ["Terminal=true", false],
  ["OnlyShowIn=KDE;", false],
  ["OnlyShowIn=KDE;XFCE;", true],
  ["NotShowIn=XFCE;", false],
])("with %j it is listed: %s", (line, listed) => expect(entry(line).listed).toBe(listed));

test("translations and actions are ignored, and a hidden entry is none", () => {
  expect(entry("Name[de]=Notizen\n[Desktop Action new]\nName=New\nExec=notes --new")).toMatchObject({
    name: "Notes",
    command: ["notes"],
  });
  expect(entry("Hidden=true")).toBeUndefined();
  expect(entry("X-Flatpak=org.example.Notes").sandboxId).toBe("/flatpak/org.example.Notes");
});

test.each([
  ['NAME=app\nDIR=/usr/lib/$NAME\n  exec $DIR/$NAME $FLAGS "$@"', ["/usr/lib/app/app"]],
  ['HERE="`dirname "$0"`"\nexec < /dev/null\nexec -a "$0" "$HERE/chrome" "$@"', ["/opt/app/chrome"]],
  ['if true; then exec java -jar /opt/app/app.jar "$@"', ["java", "-jar", "/opt/app/app.jar"]],
])("the wrapper %j hands over to %j", (script, command) => {
  expect(wrappedCommands(script, "/opt/app/start")[0]).toEqual(command);
});

test.each([
  ["python3.11", ["-s", "-X", "utf8", "/usr/bin/app", "file"], "/usr/bin/app"],
  ["python3", ["-m", "idlelib"], "idlelib"],
  ["javaw.exe", ["-Xmx1g", "-cp", "lib", "org.example.Main"], "org.example.Main"],
  ["mousepad", ["notes.py"], undefined],
])("the script of %s %j is %s", (program, args, script) => expect(scriptOf(program, args)).toBe(script));
