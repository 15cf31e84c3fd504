import { mark } from "../core/mark.ts";

/** How to start Sayso with no terminal. */
export type Launch = Readonly<{ command: readonly string[]; env: Readonly<Record<string, string>> }>;

/** An `Exec` value is escaped twice: as a command's word, then as a value in the file. */
const desktopWord = (word: string) => desktopValue(`"${word.replace(/["`$\\]/g, "\\$&").replaceAll("%", "%%")}"`);
const desktopValue = (value: string) =>
  value.replace(/[\\\n\r\t]/g, (character) => JSON.stringify(character).slice(1, -1));

export function desktopEntry({ command, env }: Launch, iconFile: string): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  return `[Desktop Entry]
Type=Application
Name=Sayso
GenericName=Voice control
Comment=Control your computer by voice
Exec=${[...(variables.length > 0 ? ["env", ...variables] : []), ...command].map(desktopWord).join(" ")}
Icon=${desktopValue(iconFile)}
Categories=Utility;Accessibility;
StartupWMClass=Sayso
`;
}

const xml = (tag: string, text: string) =>
  `<${tag}>${text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</${tag}>`;

export function launchAgent({ command, env }: Launch): string {
  const variables = Object.entries(env).map(([name, value]) => xml("key", name) + xml("string", value));
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>Label</key><string>sayso</string>
<key>ProgramArguments</key><array>${command.map((word) => xml("string", word)).join("")}</array>
<key>EnvironmentVariables</key><dict>${variables.join("")}</dict>
<key>ProcessType</key><string>Interactive</string>
<key>RunAtLoad</key><true/>
</dict></plist>
`;
}

export function iconSvg(): string {
  const middle = mark.size / 2;
  const bars = mark.bars.map(({ x, length }) => `M${x} ${middle - length / 2}v${length}`).join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${mark.size} ${mark.size}">
<circle cx="${middle}" cy="${middle}" r="${middle}" fill="#6d3be0"/>
<path d="${bars}" stroke="#fff" stroke-width="${mark.barWidth}" stroke-linecap="round"/>
</svg>
`;
}
