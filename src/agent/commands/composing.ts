import { anyWord } from "./words.ts";

// Telling the text to be typed from a request to make one up. Without a sign of composing, it is text.

/** Kinds of writing. */
const writing = `${anyWord(`reply replies response answer email e_mail message letter note comment summary summaries
  paragraph poem essay apology review description translation caption post tweet report bio biography joke haiku draft
  sentence explanation greeting invitation invite thank_you introduction intro conclusion outline speech recipe reminder
  request complaint excuse slogan headline heading formula function script agenda update announcement limerick riddle
  proposal blurb follow_up tagline text sign_off ending rhyme verse subject_line abstract acrostic ad advert
  advertisement analysis anecdote article ballad blog bullet checklist comeback comparison compliment condolence
  confirmation couplet critique cv definition dialogue disclaimer epitaph eulogy farewell feedback goodbye hashtag
  icebreaker itinerary lyric memo motto newsletter ode opener overview paraphrase prayer prompt pun query rebuttal recap
  recommendation regex rejection remark resume retort rewrite rundown snippet sonnet synonym synopsis template
  testimonial tldr tribute tutorial wording write_up`)}s?`;

/** These are writing only with a topic: "some ideas for a party", but not "a good idea". */
const matter = `${anyWord(`idea suggestion example reason tip word line point thought fact question instruction direction
  step list plan story stories title name version toast hello welcome advice alternative argument chapter code entry
  equivalent guide keyword notice opening option page password pitch quiz quote rap reference reflection schedule song
  statement subject tale variation warning`)}s?`;
const anyKind = `(${writing}|${matter})`;

/** Words that judge a text, and hardly anything else. */
const tone = anyWord(`polite suitable appropriate witty catchy professional formal informal convincing plausible
  believable apologetic heartfelt persuasive snappy punchy sincere made_up concise sarcastic diplomatic tactful humorous
  descriptive friendly funny cheerful clever creative thoughtful encouraging`);
const manner = `(${tone}|${anyWord(`sensible casual random decent better short
  brief warm kind nice nicer fitting firm gentle strong fake realistic shorter longer simpler clearer fancier
  stronger detailed proper romantic memorable`)})`;
const language =
  anyWord(`english french german spanish italian portuguese dutch polish russian ukrainian chinese mandarin japanese
    korean arabic hindi turkish greek swedish welsh latin`);

const lead = "^(?:up |in |out |down )?(?:me |us |him |her |them )?";
const some =
  anyWord(`an?_(few|couple_of|bunch_of) an? some another several half_a \\d+ one two three four five six seven
  eight nine ten twenty fifty`);
/** What leads from a kind of writing to its topic. */
const topic = anyWord(`about on for to of from that which with based regarding in like as and but where why how
  i we you s?he they please (?!\\w*thing|morning|evening)\\w{2,}ing`);
/** What a text does, and nothing else that could be named here. */
const saying = anyWord(`saying asking telling explaining thanking describing inviting reminding apologi[sz]ing declining
  congratulating summari[sz]ing introducing announcing praising wishing confirming requesting turning_down
  (that|which)_(says|asks|explains|tells|thanks|sounds|rhymes) to_(say|tell|explain|thank)`);
/** The words between an article and its noun. */
const adjectives = `( (?!${anyWord("about on for to from with at in is are was")} )\\S+){0,5}`;
const possessive = anyWord("my our your her his their today's tomorrow's");

const signs = [
  // A description of the text: "a eulogy", "some ideas for a party", "a polite no", "the answer to this".
  `${lead}${some}${adjectives} (${writing}($| ${topic} )|${matter} ${topic} \\S|${saying} \\S)`,
  `${lead}${some}( \\S+)? (${tone} \\S|${manner} ${matter}$)|^${manner} (words|wording|ones?)$`,
  `${lead}${some}( \\S+){0,2} (?<!ed )about \\S|${lead}${some} \\S+ for me$`,
  `${lead}${some} (\\S+ ){1,3}of (\\S+ )?(${writing}\\b|${saying} )`,
  `^(?!${anyWord(`i we just such what quite not its it's that's there's here's is was send sent leave left got
    have`)} )\\S+ an? (\\S+ )?${writing} (about|${saying}) `,
  `${lead}(the|my|our)${adjectives} ${anyKind} ${anyWord("about on for to of from that based saying")} \\S`,
  `${lead}${anyWord(`instructions directions feedback advice ideas suggestions tips condolences
    code`)} (about|on|for|to) \\S`,
  // Spoken, the article is easily lost or run into the next word: "quick note explaining the delay".
  `${lead}(?!${anyWord("i we got sent send left see saw read")} )\\S+ (?<!\\b(${possessive}|the|this|that|no) )${writing} ${saying} \\S`,
  // Something that has to be known or looked up first.
  `${lead}the (next|missing|correct|right) ${anyKind}\\b`,
  `${lead}the ${anyWord(`rest usual$ same(?!_to_you|_again|_here) opposite answer$
    (capital|meaning|plural|sum|total|average|spelling|gist)_of current_(time|date) first_\\S+_\\S+s$`)}\\b`,
  `${lead}(the ${language} for|your (\\S+ )?(thoughts|guess|opinion|take|version|ideas))\\b|\\b\\w+day's date$`,
  `${lead}what (comes|(i|you|we|s?he|they|this|that|it)( \\S+)? ${anyWord(`said says? told think thinks see sees means?
    meant wrote should would`)})\\b`,
  `${lead}${possessive} (\\S+ )?${anyWord(`address name number date signature password details bio
    initials`)}($| on\\b)`,
  `${lead}something(?! (came|went|smells|tastes|feels|happened|to (eat|drink|do|wear))\\b)\\b|${lead}your own\\b`,
  `${lead}(anything|whatever|everything) (${manner}|(you|i|s?he|they) (think|like|want|say|said|know|see|feel)|(?!works|happens)\\w{3,}s)\\b`,
  `\\b(based on|summari[sz]ing|from) (this|these|the) ${anyWord(`page paper thread document article notes data invoice
    email table`)}$`,
  // "Type up", "type back" and "type it out" are other verbs.
  `^up (my|the(?! (hill|road|stairs|street))|these|this|those|our|notes)\\b`,
  `^back (to (him|her|them|\\S+ (that|and|${saying}))|and|saying|that|something)\\b`,
  `^(these|those|this|that) (?!\\S+ed |works |came )\\S+ (up|out)\\b(?! (to|of))`,
  `^(it|that|this) ${anyWord("up out in for_me again better more")}\\b`,
  // Reported speech, and a topic with no text.
  `^(to \\S+ |him |her |them )?that (i|we|s?he|they)\\b|^about (my|our|the|this|how|what|why)\\b|^(out )?why (i|we)\\b`,
  // How it should sound.
  `^as (if|though) you\\b|^more like (this|that|an?)\\b|(?<!\\b(is|are|it's|be|written) )\\bin ${language}$`,
  `\\bin (an? )?(more )?(${manner}|your own|plain|fewer) ${anyWord(`way tone words style voice terms language manner
    english`)}$`,
  `\\bmore (formal|polite|professional)\\w*$|\\bbut (more )?(${manner}|nicely|politely)$|\\bmake it (sound )?${manner}\\b`,
];
const composes = new RegExp(signs.join("|"));

const finiteVerb = anyWord(`is are was were has have had will would can could must should isn't aren't wasn't hasn't
  won't can't came arrived went needs looks seems happened bounced escapes`);
/** After one of these, a verb belongs to what the text should say. */
const subordinate = `(${saying}|${anyWord(`that which who how why what when where if whether about because so and but like say
  tell ask know i we you s?he they it \\w{3,}ing`)})`;

const literalSigns = [
  // With no topic and no manner, as in "some text" or "a test message", there is nothing to compose from.
  `^(an?|some|another)( few| more| test| sample| new| long)* (text|words|message|note|lines?( of text)?|sentence|heading)$`,
  `^an? (word of|step in|big thank you) `,
  // A whole sentence describes no text: "the report for March is ready", "what you said was right".
  `^(?!up |out |back |in |that )((what|everything) (i|you|we) )?\\S+( (?!${subordinate} )\\S+){0,6}(?<! ${anyWord("to for an? the my")}) ${finiteVerb}\\b(?!.* (in ${language}|more \\S+ly|but \\S+)$)`,
];
const isLiteral = new RegExp(literalSigns.join("|"));

export const asksToCompose = (plain: string): boolean => composes.test(plain) && !isLiteral.test(plain);
