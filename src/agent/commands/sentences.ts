import { isVerb, stemsOf } from "../../guard/english.ts";
import { anyWord } from "./words.ts";

// Telling a name, which can be looked up, from a description or a sentence, which only a model can make sense of.

const verbs =
  anyWord(`open close click press hit drag type write tell read scroll select choose pick find search go make send save show put
    copy paste delete play check give see summarise fill add reply book buy ask look take get do start switch translate
    rewrite rework come sit turn use suggest email compare explain fix correct draft compose summarize`);

/** A second command, where only one was expected. */
export const anotherCommand = new RegExp(`\\b(and|then|or) ${verbs}\\b`);

const opensSentence =
  anyWord(`\\w+n'?t never not no stop avoid leave keep is are was were do does did has have can could
  will would should why how what what's where when who which if i you we s?he they it it's the an?`);
const shortName = new RegExp(`^(the |my |that )?(?!${opensSentence}( |$))\\S+( (?!${opensSentence}$)\\S+)?$`);

/** With no verb before it, a name must not take in one: "Volume slider to 40", but not "don't set the Volume slider to 40". */
export const canOpenCommand = (name: string): boolean => shortName.test(name);

/** Words that drop what was just said, if "that" or "it" follows. */
const dropping = anyWord("ignore scratch scrap strike cancel forget skip disregard belay leave drop nix undo");

const afterthoughts = [
  anyWord(`oops whoops nope nah erm hmm actually nevermind no_no (no|oh|but)_wait wait_no oh_no never_mind i_mean
    no_(${dropping}|don't|stop|not|sorry|hang|hold) not_(really|yet|now|that) better_not rather_not hang_on hold_on
    (just|only)_(kidding|joking) on_second_thoughts? changed?_(of|my)_(mind|plan) my_(mistake|bad) as_you_were
    wrong_(one|button|link|window|tab|app|thing) take_(that|it)_back ${dropping}_(that|it|i|what_i)
    or_(maybe_)?not or_(both|whatever)`),
  `${anyWord("no wait don't sorry maybe yourself for_me_later my_(friend|love|dear)")}$`,
  `${anyWord(`if unless when whenever while once after before until till since although because
    as_soon_as`)} ${anyWord("i you we it s?he they it's")}`,
  anyWord("(if|unless)_(that|this|there|possible|needed|necessary|so|not) (provided|assuming)_(that|it|you) in_case"),
  `${anyWord("s?he they mum dad it")} ${anyWord("said says? told kept asked mentioned")}`,
  `${anyWord("is was does did do would should could isn't didn't doesn't")} ${anyWord(`i we s?he that it
    you`)}( \\S+){0,2}$`,
  `${anyWord("is was")} (what|how|all|not|the (command|wrong|last))|${anyWord("isn't wasn't doesn't didn't won't")}`,
];

/** The speaker takes the command back, puts it off, doubts it or only quotes it. */
export const secondThought = new RegExp(`\\S (${afterthoughts.join("|")})\\b`);

/** What follows a command and takes it back, although it could be a command itself: "Open Firefox. Scratch that." */
export const retraction = new RegExp(
  `^(${anyWord("actually oops whoops sorry oh ah whoa hmm well maybe")} |(${dropping} (that|it)|take that back)$|forget )`,
);

/** Signs of a sentence or a description, even in words that start with a capital. */
const sentenceSigns = [
  anotherCommand.source,
  secondThought.source,
  `\\S ${anyWord("when whenever while once after before till since although as_soon_as")} ${anyWord(`the my this
    that`)} \\S`,
  `\\b${anyWord(`whichever whatever whoever wherever unless because if ones thing things stuff nothing something
    anything anyone someone somebody yours somewhere everything everyone neither either them those these him`)}\\b`,
  `\\S ${anyWord(`that who which where until is are was were has have had been be can could will would should must does
    did i you we he she they but so behind`)} \\S`,
  `\\S (\\w+'(re|ve|ll|d|m)|\\w+n't|${anyWord("it that there he she who what")}'s)\\b`,
  `\\w's ${anyWord("fine ok good great better best nice enough not the an? all too so very on in off out up over been gone got")}\\b`,
  `\\b(please|rewrite|reword|rework)\\b|\\w's right\\b`,
  `^${anyWord("only through some every each and or it that these those me her us")}\\b|^all (the|my|of)\\b|^none of\\b`,
  `\\b(and|then|the|to|yourself|easily)$|^(all|that|this) (is|was)$|\\b(the|\\w+est|this|that|other|red|blue|green|big|small|right|left|next) one$`,
  `\\w's (latest|last|newest|first) |\\S up at \\S`,
  // When, whether or why: "open Firefox tomorrow", "click Save not Cancel".
  `\\S ${anyWord("though already regardless never maybe not when where")}$|(?<!not) yet$|^(where|which|what)$`,
  `(?<!\\b${anyWord("maybe me for until watch read it pay send learn see out")}) (later|tomorrow|tonight|how|why)$`,
  `^(?!do |i |i'm )\\S+ not \\S|\\S (before|after) ${anyWord("lunch dinner work that this")}$`,
  `\\S ${anyWord(`fails failed worked crashed crashes broke froze went came got took seems seemed tastes tasted smells
    sounds_like looked`)}\\b`,
  `\\S ${anyWord("makes gets goes comes takes needs keeps feels gives means says hurts said gave kept felt ran")} \\S`,
  `^(?!${anyWord("ask warn confirm prompt notify preview review")} )\\S+ ${anyWord("when once before after")} (ready|done|\\w+ing|\\w+ed)$`,
  `\\S ${anyWord(`perhaps apparently obviously presumably probably supposedly honestly gently anyhow afterwards eventually
    sometime someday somehow disregard`)}$|(?<!coming|ending|expiring|due) soon$`,
  `\\S ${anyWord(`in_a_(minute|moment|second|sec|bit|while) in_an_hour at_\\S+_o'clock on_\\w+day
    (at|by)_(\\d\\d?|five|six|nine|ten|noon|midnight) tomorrow_(morning|afternoon|evening)`)}$`,
  // What was clicked has been named, and the speaker goes on: "the Save button no good", "Save who cares".
  `\\S ${anyWord("that why oh um uh yeah")}$|\\S ${anyWord("no oh sorry wait")} (?!\\d|thank)\\S+ \\S`,
  `\\b(\\d+|hundred|thousand) times$|^\\S+ or \\S+$`,
  `^${anyWord("first second third fourth fifth last top latest")} ${anyWord(`result link email message item video file
    option row entry post`)}`,
];
export const isSentence = new RegExp(sentenceSigns.join("|"));

const joining = anyWord("me us to in into up out off as of for with on from at by about and or all is not");

/** Labels can read like this too ("In stock", "Best sellers", "What's new"), but then they have their capital. */
const looserSigns = [
  `^${anyWord(`a an any this up out off of on in into to for at your his their our how why when where which who whether
    there`)} |^this$`,
  `^(i|we|you|s?he|they) (?!agree|accept|understand|consent|confirm|have|am|do|don't|forgot|need|want)|^${anyWord("is are was were when as")} `,
  `\\S (next|this) (week|month|year|time)$|\\S (wrong|cancel|stop)$`,
  `^no (?!thank)\\S|\\S (not|never) \\S`,
  `^what(?!'s new)|^\\w+'(re|ve|ll|m)\\b|^(right|correct|wrong|proper|relevant|important|appropriate|usual) \\w`,
  `\\b(best(?! wishes| regards)|worst|least|most(?! recent)|yesterday|${anyWord(`cheap bigg small nic larg clos near
    fast short long high low pretti funni easi`)}est)\\b`,
  `\\S with \\S+ \\S|^\\S+ \\S+ (me|you|us) \\S+$|^(\\S+ ){2,}one$`,
  `\\S ${anyWord("looks? meets starts ends costs drives helps made")} \\S|^${anyWord("went came another")} `,
  `^${anyWord(`wisely carefully quickly slowly gently harder faster along between with under
    behind`)}\\b|^${anyWord("cheap good nice bad interesting similar duplicate(?=_\\w+s$) unused")} \\S`,
  `^(\\S+ )?${anyWord("typos mistakes")}$`,
  // Talk is addressed to someone, and has adverbs that labels do without.
  `\\S ${anyWord("everywhere love mate dear darling sweetheart guys folks kids lads man buddy")}$`,
  `\\S ${anyWord("very too really quite rather pretty usually often ever always still just even (a?round|in|over)_here")}\\b`,
  // An article that follows no small word follows a second verb: "shoes hurt my feet".
  `^(?!${anyWord("yes no ok i don't do how always never \\w+ly")} )\\S+ (\\S+ )?(?!${joining} )\\S+ ${anyWord("the an? my our your his her their")} \\S`,
  // A long label has a small word early on, as in "add to my shopping basket".
  `^\\S+ (?!${anyWord("me to my in up the a as all and of for with on from new")} )(\\S+ ){3,}\\S+$`,
];
const hasLooserSign = new RegExp(looserSigns.join("|"));

/** A plural, a verb and more: "dancers wear metal plates". */
function hasSubject(plain: string): boolean {
  const [, verb] = /^(?:\S+ )?(?!this |always )\w{2,}[^su]s (\w{3,}) \S/.exec(plain) ?? [];
  if (!verb || new RegExp(`^${joining}$`).test(verb)) return false;
  return isVerb(verb) || (verb.endsWith("ed") && stemsOf(verb).some(isVerb));
}

export const isDescription = (plain: string): boolean => hasLooserSign.test(plain) || hasSubject(plain);

const looksOrPlace =
  anyWord(`red blue green yellow orange purple pink grey gray black white big little small large round
  square top bottom middle upper lower left right other same first second third fourth fifth last newest oldest latest`);

/** A control picked out by its looks or its place, which are in no name: "the blue button", "the next unread email". */
export const pointsOut = new RegExp(
  `^the ((${looksOrPlace} ){1,3}${anyWord("button link tab icon box checkbox option field menu")}|rest|others|` +
    `(${looksOrPlace}|next|previous) (\\S+ )?${anyWord("result e?mail message item video file row entry post photo picture")})$`,
);
