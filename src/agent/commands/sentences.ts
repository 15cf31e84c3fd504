import { anyWord } from "./words.ts";

// Telling a name, which can be looked up, from a description or a sentence, which only a model can make sense of.

const verbs =
  anyWord(`open close click press type write tell read scroll select choose pick find search go make send save show put
    copy paste delete play check give see summarise fill add reply book buy ask look take get do start switch translate
    rewrite rework come sit turn use suggest email compare explain fix correct draft compose summarize`);

/** A second command, where only one was expected. */
export const anotherCommand = new RegExp(`\\b(and|then|or) ${verbs}\\b`);

const afterthoughts = [
  anyWord(`oops whoops nope no_no (no|oh|but)_wait wait_no no_don't no_stop actually_(no|don't) never_mind i_mean
    not_really not_yet not_now hang_on hold_on (just|only)_(kidding|joking) on_second_thoughts?
    (ignore|scratch|cancel|forget)_(that|it) or_(maybe_)?not or_(both|leave_it|whatever)`),
  `${anyWord("no wait don't sorry maybe yourself for_me_later my_(friend|love|dear)")}$`,
  `${anyWord(`if unless when whenever while once after before until till since although because
    as_soon_as`)} ${anyWord("i you we it s?he they it's")}`,
  `${anyWord("s?he they mum dad it")} ${anyWord("said says told kept asked")}`,
  `${anyWord("is was does did do would should could isn't didn't doesn't")} ${anyWord(`i we s?he that it
    you`)}( \\S+){0,2}$`,
  `${anyWord("is was")} (what|how|all|not|the (command|wrong|last))|${anyWord("isn't wasn't doesn't didn't won't")}`,
];

/** The speaker takes the command back, puts it off, doubts it or only quotes it. */
export const secondThought = new RegExp(`\\S (${afterthoughts.join("|")})\\b`);

/** Signs of a sentence or a description, even in words that start with a capital. */
const sentenceSigns = [
  anotherCommand.source,
  secondThought.source,
  `\\S ${anyWord("when whenever while once after before till since although as_soon_as")} ${anyWord(`the my this
    that`)} \\S`,
  `\\b${anyWord(`whichever whatever whoever wherever unless because if ones thing things stuff nothing something
    anything anyone somewhere everything everyone actually neither either them those these him`)}\\b`,
  `\\S ${anyWord(`that who which where until is are was were has have had been be can could will would should must does
    did i you we he she they but so behind`)} \\S`,
  `\\S (\\w+'(re|ve|ll|d|m)|\\w+n't|${anyWord("it that there he she who what")}'s)\\b`,
  `\\b(please|rewrite|reword|rework)\\b|\\w's right\\b`,
  `^${anyWord("only through some every each and or it that these those me her us")}\\b|^all (the|my|of)\\b|^none of\\b`,
  `\\b(and|then|the|to|yourself|easily)$|^(all|that|this) (is|was)$|\\b(the|\\w+est|this|that|other|red|blue|green|big|small|right|left|next) one$`,
  `\\w's (latest|last|newest|first) |\\S up at \\S`,
  // When, whether or why: "open Firefox tomorrow", "click Save not Cancel".
  `\\S ${anyWord("though already regardless never maybe not when where")}$|(?<!not) yet$|^(where|which|what)$`,
  `(?<!${anyWord("maybe me for until watch read it pay send learn see out")}) (later|tomorrow|tonight|how|why)$`,
  `^(?!do |i |i'm )\\S+ not \\S|\\S (before|after) ${anyWord("lunch dinner work that this")}$`,
  `\\S ${anyWord(`fails failed worked crashed crashes broke froze went came got took seems seemed tastes tasted smells
    sounds_like looked`)}\\b`,
  `\\b(\\d+|hundred|thousand) times$`,
  `^${anyWord("first second third fourth fifth last top latest")} ${anyWord(`result link email message item video file
    option row entry post`)}`,
];
export const isSentence = new RegExp(sentenceSigns.join("|"));

/** Labels can read like this too ("In stock", "Best sellers", "What's new"), but then they have their capital. */
const looserSigns = [
  `^${anyWord(`a an any this up out off of on in into to for at your his their our how why when where which who whether
    there`)} |^this$`,
  `^no (?!thank)\\S|\\S (not|never) \\S`,
  `^what(?!'s new)|^\\w+'(re|ve|ll|m)\\b|^(right|correct|wrong|proper|relevant|important|appropriate|usual) \\w`,
  `\\b(best(?! wishes| regards)|worst|least|most(?! recent)|yesterday|${anyWord(`cheap bigg small nic larg clos near
    fast short long high low pretti funni easi`)}est)\\b`,
  `\\S with \\S+ \\S|^\\S+ \\S+ (me|you|us) \\S+$|^(\\S+ ){2,}one$`,
  `\\S ${anyWord(`looks? makes gets goes comes takes needs keeps feels gives means meets starts ends says costs drives
    helps hurts made said gave kept felt ran`)} \\S`,
  `^${anyWord(`wisely carefully quickly slowly gently harder faster along between with under
    behind`)}\\b|^${anyWord("cheap good nice bad interesting similar duplicate(?=_\\w+s$) unused")} \\S`,
  `^(\\S+ )?${anyWord("typos mistakes")}$`,
  // A long label has a small word early on, as in "add to my shopping basket".
  `^\\S+ (?!${anyWord("me to my in up the a as all and of for with on from new")} )(\\S+ ){3,}\\S+$`,
];
export const isDescription = new RegExp(looserSigns.join("|"));
