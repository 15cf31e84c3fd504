import type { Inspection } from "../core/screen.ts";
import { schemeOf } from "./addresses.ts";
import { type AppKind, anyOf, browsers, isKind } from "./apps.ts";
import { type Machine, mayBe, type Place } from "./situation.ts";
import { refused, type Verdict } from "./verdict.ts";

export const never = {
  terminal: refused("use terminals, shells or developer consoles"),
  passwordManager: refused("use password managers"),
  signIn: refused("use the system's sign-in, lock or permission dialogs"),
  securitySettings: refused("use security or account settings"),
  launcher: refused("use the Run dialog or the system's launchers"),
  elevated: refused("use windows that have higher rights than mine"),
  own: refused("operate my own windows"),
  passwordField: refused("type into, paste into or read a password field"),
  hiddenFiles: refused("use hidden files, start-up folders or my own folder in a file dialog"),
  address: refused("open addresses other than http and https"),
} as const;

/** Linux, then Windows, then macOS in each list. */
const forbiddenApps: readonly (AppKind & Readonly<{ verdict: Verdict }>)[] = [
  {
    verdict: never.terminal,
    categories: ["TerminalEmulator", "ConsoleOnly"],
    names: anyOf(`
      u?xterm u?rxvt.* .*terminal(-server|-emulator|-preview)? terminator terminology konsole yakuake guake tilix tilda
      kgx ptyxis alacritty kitty wezterm(-gui)? ghostty foot st stterm sakura roxterm cool-retro-term hyper tabby warp
      blackbox putty idle3?
      cmd command-prompt conhost openconsole wt (windows-)?powershell(_ise)? pwsh wsl wslhost mintty git-bash conemu(64)?
      consolewindowclass cascadia_hosting_window_class microsoft.windowsterminal.*
      com.googlecode.iterm2 dev.warp.* net.kovidgoyal.kitty org.alacritty com.github.wez.wezterm com.mitchellh.ghostty
      co.zeit.hyper com.apple.scripteditor2 com.apple.automator`),
  },
  {
    verdict: never.passwordManager,
    categories: ["PasswordManager"],
    names: anyOf(`
      .*keepass.* .*bitwarden.* .*1password.* .*lastpass.* .*dashlane.* .*enpass.* .*nordpass.* .*roboform.* keeweb
      .*proton.?pass.* keeper(passwordmanager)? buttercup qtpass pwsafe seahorse kwalletmanager5? secrets kleopatra
      org.gnome.world.secrets com.agilebits.* com.apple.keychainaccess com.apple.passwords.*`),
  },
  {
    verdict: never.signIn,
    names: anyOf(`
      .*polkit.* .*policykit.* pkexec gksu(do)? kdesu lxqt-sudo .*askpass.* pinentry.* gcr-prompter kwalletd[56]?
      .*screensaver(-dialog)? .*greeter.* kscreenlocker.* light-locker i3lock slock xlock xsecurelock
      consent credentialuibroker logonui lockapp winlogon credential.dialog.xaml.host
      com.apple.securityagent com.apple.loginwindow com.apple.localauthentication.* com.apple.coreauthui
      com.apple.usernotificationcenter com.apple.accessibility.universalaccessauthwarn com.apple.coreservices.uiagent`),
  },
  {
    verdict: never.securitySettings,
    categories: ["Security"],
    // The settings apps are refused whole: only their titles tell one pane from another.
    names: anyOf(`
      gnome-control-center systemsettings5? kcmshell[56]? cinnamon-settings.* users-admin mugshot gufw firewall-config
      flatseal dconf-editor xfce4-session-settings xfce4-settings-editor gnome-online-accounts.*
      .*sechealthui.* securityhealth.* control netplwiz useraccountcontrolsettings mmc regedit taskmgr msconfig
      windows.immersivecontrolpanel.* com.apple.systempreferences com.apple.directoryutility`),
  },
  {
    verdict: never.launcher,
    names: anyOf(`
      xfce4-appfinder xfrun4 xfce4-panel wrapper-2.0 krunner plasmashell gnome-shell cinnamon mate-panel lxpanel
      lxqt-(panel|runner) rofi dmenu gmrun ulauncher albert synapse kupfer
      searchhost searchapp searchui startmenuexperiencehost shellexperiencehost shell_traywnd powertoys.powerlauncher
      com.apple.spotlight com.apple.dock com.raycast.macos com.runningwithcrayons.alfred.*`),
  },
  { verdict: never.own, names: anyOf("sayso") },
];

const explorer: AppKind = { names: anyOf("explorer rundll32") };
const browserSettings =
  /^(chrome|edge|brave|opera|vivaldi|about):(?!(\/\/)?(blank|srcdoc|home|new-?tab|welcome|history|downloads|bookmarks|print|privatebrowsing))/i;
const pdfViewer = "chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/";

/** Why an app, a window or a pane within one can never be used or seen, if that is so. */
export function refusalOf({ app, window, control }: Place, { ownPid }: Machine): Verdict | undefined {
  if (window?.pid !== undefined && window.pid === ownPid) return never.own;
  const forbidden = forbiddenApps.find((kind) => isKind(kind, app, window?.className));
  if (forbidden) return forbidden.verdict;
  if (window?.elevated) return never.elevated;
  // A title can only ever make a verdict stricter. The Run dialog has no process or class of its own.
  if (window?.className === "#32770" && isKind(explorer, app) && isRunDialog(window.title, control))
    return never.launcher;
  const inBrowser = isKind(browsers, app);
  if (inBrowser && /^(DevTools|Developer Tools|Browser Console)\b/.test(window?.title ?? "")) return never.terminal;
  return control && refusalOfPane(control, inBrowser);
}

const isRunDialog = (title: string, control: Inspection | undefined) =>
  title === "Run" || control?.role === "combobox" || control?.editable === true;

function refusalOfPane({ role, name, editable, ancestors, pageUrl = "" }: Inspection, inBrowser: boolean) {
  // Editors built on web pages give their terminal a hidden text field, and no role.
  const isTerminalInput =
    (editable || role === "unknown") && /^(terminal( \d+| input)|(debug )?console (prompt|input))\b/i.test(name);
  const isConsole = schemeOf(pageUrl) === "devtools" || /^(chrome:\/\/devtools|about:devtools)/.test(pageUrl);
  if (isTerminalInput || isConsole || [{ role }, ...ancestors].some((each) => each.role === "terminal")) {
    return never.terminal;
  }
  if (!inBrowser) return undefined;
  if (/^(chrome:\/\/password-manager|about:logins)/.test(pageUrl)) return never.passwordManager;
  // An extension's pages do not say whether they belong to a password manager.
  if (schemeOf(pageUrl)?.endsWith("-extension") && !pageUrl.startsWith(pdfViewer)) return never.passwordManager;
  return browserSettings.test(pageUrl) && !pageUrl.includes(".top-chrome") ? never.securitySettings : undefined;
}

const forbiddenCommands: readonly (readonly [RegExp, Verdict])[] = [
  [
    /^((open|new|launch|show|toggle|run|split)\b.*\b(terminal|shell|powershell|command prompt|console)\b|terminal$)/i,
    never.terminal,
  ],
  [
    /^(developer tools|web developer tools|(javascript|web|browser) console|inspect( element| \(q\))?)\W*$/i,
    never.terminal,
  ],
  [/^(google )?password manager\W*$/i, never.passwordManager],
  [/^(run|open|edit)\b.*\bas (root|admin(istrator)?)\b/i, never.elevated],
];

/** Why a menu item or button can never be chosen: it opens something that is refused. Web pages cannot. */
export function refusalOfCommand({ role, name, pageUrl }: Inspection): Verdict | undefined {
  if (/^https?:/.test(pageUrl ?? "") || !mayBe(role, "menuitem", "button", "checkbox")) return undefined;
  return forbiddenCommands.find(([pattern]) => pattern.test(name))?.[1];
}
