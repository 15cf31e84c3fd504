import { stemsOf } from "../english.ts";
import { ordinary, sensitive, type Verdict } from "../verdict.ts";
import { clausesOf, effectOf } from "./effect.ts";
import { isEnglish } from "./language.ts";
import { price, reachOf, roles } from "./objects.ts";
import { byEffect, doing, type Effect, has, oneOf, starts } from "./patterns.ts";
import { graveIdiom, gravePair } from "./phrases.ts";
import { graveVerbLeading, graveVerbWithin, harmlessVerb } from "./verbs.ts";

/** An answer that does whatever its dialog asks. */
const assent = starts(`ok, okay, yes, yep, yeah, continue, proceed, replace, apply, go ahead/on/for_it, do it, sure,
  i understand, understood, i'm sure, i am sure, next, finish, done, got it, leave, retry, try again, start, begin,
  sounds good, looks good, let's, alright, all right, fine, absolutely, of course, carry on, keep going, acknowledge,
  complete, confirm, that's fine/right/ok, \\S+ anyway`);

/** An answer that leaves things as they are, or only shows more. */
const dissent =
  starts(`cancel$, no$, no thanks, not now/yet/today, close$, dismiss, keep (?!new|going)\\S+, keep$, stay,
  back$, back to, go back, never ?mind, wait, undo, [maybe/ask_me] later, remind me, help, learn more, read,
  [show/more] details, view, skip$, skip for/this/tour/tutorial/intro, review, edit(?! for), return to,
  don't/do_not (?!save|keep|ask|warn)\\S+, deny$, save as`);

/** An answer that only says "I have read it", if the dialog only reports. */
const acknowledgement = /^(ok|okay|got it|done)$/;
const report = new RegExp(
  `^(?:your|you|the|it|\\d+) (?:(?!that|which)[\\w']+ ){0,5}${oneOf("has/have been, was, were, can now, is now safe, returned no")} [^.]*\\.?$`,
  "i",
);
const prospect = /\?|\b(will|about to|going to|if you|once|click|press|select|continu|proceed|confirm)|'ll\b/i;

/** A sentence or two, as against the captions of a form, whose other buttons have their own jobs. */
const message = /^.{1,200}\p{L}[.!]$/u;

const falseAlarm = /\b(not responding|(sort|reverse|alphabetical|page|tab) order|order history|file name)\b/gi;

/** What a dialog is about, besides the grave verbs in any of their forms. */
const topicOf = byEffect(has, {
  deletes: `deletion, removal, erasure, cancell?(?:ed|s|ing|ation), trash, bin, empty, permanent(?:ly)?, resets?,
    clears, wipes?, gone, go/goes/thrown away, expires?, dropped, account closes, disappears?, vanish(?:es)?,
    (?:re)?format(?:s|ted|ting)? the/this/your/will, drop(?:s|ped)? (?:the|all|tables?|\\d+),
    cancel/close/end/closes/ends/closing/ending your/the (?!window|tab|dialog|tour)\\S+`,
  discards: `overwritten, replac\\S+, already exists?, unsaved, lost, los(?:e|es|s), not [be] saved/kept/stored,
    irreversible, factory, no undo/way_back/going_back,
    cannot/can't/won't/not [be] [able_to] undo/undone/recover/recovered/recoverable/reversed/restored?/retrieved?/
      changed?/get`,
  buys: `bought, purchases?, payments?, paid, order, charges?, costs?, fees?, subscriptions?, transfers?, donations?,
    deposit, withdrawn, deducted, booking, refunds?, [non] refundable, sold, bids?, binding, contract, wallet, funds,
    money, balance, invoice, your/saved/the card, per month/year, a/each/every month`,
  sends: `sent, go/goes out, go/goes [straight] to all/everyone/your/the(?! next| top| start| end| line| first| last),
    appears? on, go/goes/becomes?/be/is/made live, by e_?mail/text/sms/post, cloud, recipients?, forward(?:s|ed),
    filed, posts?, uploads?, invitations?, submission, (?:will|\\S+'ll) [*] receive/get/see/hear, told,
    to/will e_?mail/text/message/call, get/gets/receives? this/a/an/your text/message/e_?mail/copy/notification,
    e_?mails all/everyone, texted, contacted, alerted, signature`,
  grants: `shares?, permissions?, access, admin\\S*, owner\\S*, rights, privileges, public, trust, wants to,
    would like to, is asking/requesting, anyone, everyone, be/is able to, visible to, control of/your, no longer,
    takes? over, you agree/accept/consent, ${roles}`,
  installs: "installation, run, launch",
});

function effectOfText(text: string): Effect | undefined {
  const words = clausesOf(text).join(" ");
  // "Charged" and "posting" are verbs for certain, where "charge" and "post" are not.
  const inflected = words
    .split(" ")
    .flatMap((word) => stemsOf(word).map(/s$/.test(word) ? graveVerbWithin : graveVerbLeading));
  // What a dialog is about to do is often worded as a button would be: "Drop the table?", "…want to kick Ada?".
  const proposals = text.split(
    /(?<=[.?!\n])\s+|(?:\b(?:(?:want|wish|like us|like|about|going) to|will|shall (?:we|i))|'ll) /i,
  );
  return (
    topicOf(words) ??
    graveVerbWithin(words) ??
    inflected.find(Boolean) ??
    reachOf(words) ??
    predicatesOf(words)
      .map((predicate) => gravePair(predicate) ?? graveIdiom(predicate))
      .find(Boolean) ??
    (proposals.some(grantsSomeone) ? "grants" : undefined) ??
    proposals.map((proposal) => effectOf(proposal, proposal.endsWith("?") ? "button" : "link")).find(Boolean) ??
    (price.test(text) ? "buys" : undefined) ??
    (warns(words) ? "confirms" : undefined)
  );
}

/** What follows each word that may be a verb in the present, with that verb's plain form: "turns off sharing". */
function predicatesOf(text: string): string[] {
  const words = text.split(" ");
  return words.flatMap((word, at) =>
    word.endsWith("s") ? stemsOf(word).map((stem) => [stem, ...words.slice(at + 1, at + 7)].join(" ")) : [],
  );
}

const grantsSomeone = (sentence: string) =>
  / can (see|find|use|view|edit|read|change|join|manage) /i.test(sentence) && !/\b(you|we|i) can /i.test(sentence);

/** "Are you sure…" is kept for what matters, unless it goes on to name a harmless verb. */
function warns(words: string): boolean {
  const [, proposal] =
    /\b(?:are you (?:\S+ )?sure|do you really)(?: (?:that )?(?:you )?(?:want|wish) to)? ?(.*)/.exec(words) ?? [];
  return proposal !== undefined && !harmlessVerb.test(proposal);
}

/** What a dialog says besides offering to save, and warning of what is lost otherwise. */
const besidesSaving = (text: string) =>
  text
    .split(/(?<=[.?!\n])\s+| and /)
    .filter((part) => !/\b(sav(e|ed|ing)|unsaved|los[et]|discard\w*)\b/i.test(part))
    .join(" ");

/** What a control does as the answer to its dialog. `answer` is the first clause of its name. */
export function judgeAnswer(answer: string, isButton: boolean, text: string | undefined, inDialog: boolean): Verdict {
  const isNo = /^no\b/.test(answer);
  const isAssent = assent.test(answer);
  const mayBeYes = isAssent || (isButton && !dissent.test(answer));
  if (!text) return inDialog && (mayBeYes || isNo) ? sensitive("I can't read what this dialog asks.") : ordinary;

  const asksToSave = /\b(save|unsaved)\b/i.test(text);
  if (isNo && asksToSave && text.includes("?")) return sensitive(`This ${doing.discards}.`);
  if (answer === "save" && asksToSave && !/overwrit|already exists/i.test(text) && !effectOfText(besidesSaving(text)))
    return ordinary;
  const looksAhead = prospect.test(text);
  if (!looksAhead && report.test(text) && (!isAssent || acknowledgement.test(answer))) return ordinary;
  // In a short message, or one that asks or announces something, any button but a refusal may be its yes.
  const echoes = answer === "close" && /(^|to )close\b[^.]*\?/i.test(text);
  if (!isAssent && !echoes && !(mayBeYes && (looksAhead || message.test(text)))) return ordinary;
  const effect = effectOfText(text.replace(falseAlarm, "…"));
  if (effect) return sensitive(`This dialog ${doing[effect]}.`);
  return isEnglish(text) ? ordinary : sensitive("This dialog is not in English, so I can't tell what it asks.");
}
