import { isEverydayWord } from "../../guard/english.ts";
import { name, withoutArticle, withoutAside } from "./naming.ts";
import { anyWord, type Filling, plainOf, wordsOf } from "./words.ts";

/** What is opened, closed and gone to, but is no app. */
const noAppSigns = [
  `^(\\w+ (?=door|window|gate))?${anyWord(`doors? windows? gates? work wide away over again late home down file folder
    document link message attachment today tomorrow`)}$`,
  `^${anyWord("sleep bed till until while \\d+_hours")}\\b|\\w's `,
  `\\b${anyWord("page tabs? full_screen dictation")}\\b| field$|\\S zoom|zoom \\S`,
  `^${anyWord("last previous next")} ${anyWord("word page")}|^${anyWord("top front")}$|\\.(com|org|net|uk)$`,
];
const noApp = new RegExp(noAppSigns.join("|"));

/** What apps are called, where their names are everyday words. */
const appWord = new RegExp(
  `(${anyWord(`app application program window calendar clock camera mail email inbox maps? weather settings preferences
    terminal shell console prompt files photos pictures music videos? notes? pad book contacts store cent(er|re) panel
    studio office spreadsheet internet web chat messages tools? software games? library dictionary reminders tasks news
    podcasts radio trash paint preview word excel outlook teams slack steam chrome safari edge opera brave signal
    telegram zoom discord gimp code pages numbers keynote notion solitaire chess mines disks screenshot client suite editor
    browser calculator manager viewer player reader writer explorer finder monitor recorder scanner processor planner
    tracker organi[sz]er messenger converter translator timer maker designer debugger installer mixer blender launcher
    builder analy[sz]er`)})$`,
);

/** A name or a kind of app, as against "the shops" or "conclusions". */
export const soundsLikeApp = (name: string): boolean => appWord.test(name) || !isEverydayWord(name.split(" ")[0] ?? "");

const smallWord = new RegExp(
  `\\b${anyWord(`in on of for from to at about with your our his her their the this that over up out off all new now thanks is
    are not no`)}\\b`,
);

export function app({ given, quoted }: Filling): string | undefined {
  // "A terminal" is any one of a kind of app; "a window" is not.
  const kind =
    /^an? ((?:\S+ )?(?:terminal|browser|editor|calculator|manager|viewer|player|reader|shell|console|prompt))(?: window)?$/i.exec(
      given,
    )?.[1];
  const bare = withoutAside(given).replace(/^(the|an?) (app|application|program) (called |named )?/i, "");
  const found = name({ given: kind ?? bare, quoted })?.replace(
    /\s+(app|application|program|window|completely|altogether|entirely|instead|again)$/i,
    "",
  );
  const plain = plainOf(wordsOf(found ?? ""));
  const fits = plain.split(" ").length <= 4 && !smallWord.test(plain) && !noApp.test(plain);
  // "The shed" and "smoking" could be the names of apps, but hardly are.
  const isPlainNoun = /^(the|my) |^(?!draw|record)[a-z]+ing\b/i.test(given) && !soundsLikeApp(withoutArticle(given));
  // Nor are three everyday words with no capital.
  const isPhrase = /^\p{Ll}+( \p{Ll}+){2}/u.test(found ?? "") && !soundsLikeApp(plain);
  const isControl = /^the .+ (menu|drop-?down|button|link)$/.test(given);
  return fits && !isPlainNoun && !isPhrase && !isControl ? found : undefined;
}
