import { anyWord } from "./words.ts";

// Telling the text to be typed from a request to make one up.

/** Kinds of writing. */
const writing = `${anyWord(`reply replies response answer email e_mail mail message letter note comment summary
  summaries paragraph poem story stories essay apology list review description translation caption title post tweet
  report bio biography joke haiku draft line sentence version explanation greeting invitation invite thank_you
  introduction intro conclusion outline speech recipe reminder request complaint excuse reason slogan headline heading
  formula function script idea suggestion example agenda update announcement limerick riddle plan proposal blurb
  instruction direction step tip word follow_up tagline toast text question sign_off opening ending rhyme verse
  password subject abstract acrostic ad advert advertisement advice alternative analysis anecdote argument article
  ballad blog bullet chapter checklist code comeback comparison compliment condolence confirmation couplet critique cv
  definition dialogue disclaimer entry epitaph equivalent eulogy fact farewell feedback goodbye guide hashtag hello
  itinerary keyword lyric memo motto name newsletter notice ode opener option overview page paraphrase pitch prayer
  prompt pun query quiz quote rap rebuttal recap recommendation reference reflection regex rejection remark resume
  retort rewrite rundown schedule snippet song sonnet statement synonym synopsis tale template testimonial thought tldr
  tribute tutorial variation warning welcome wording write_up`)}s?`;

/** Words that judge a text, and so cannot be part of it. */
const manner =
  anyWord(`polite friendly sensible suitable appropriate funny witty catchy professional formal informal casual
    convincing plausible believable creative clever random decent better apologetic cheerful short brief heartfelt warm
    kind nice nicer good fitting thoughtful persuasive snappy punchy firm gentle sincere strong fake made_up realistic
    shorter longer simpler clearer fancier stronger concise detailed proper sarcastic romantic diplomatic tactful
    humorous descriptive memorable`);
const language =
  anyWord(`english french german spanish italian portuguese dutch polish russian ukrainian chinese mandarin japanese
    korean arabic hindi turkish greek swedish welsh latin`);

const lead = "^(?:up |in |out |down )?(?:me |us |him |her |them )?";
const some = anyWord(
  `an? some another several half_a \\d+ one two three four five six seven eight nine ten twenty fifty`,
);
/** What leads from a kind of writing to its topic. */
const topic = anyWord("about on for to of from that which with based regarding in like as \\w{3,}ing");

const possessive = anyWord("my our your her his their today's tomorrow's");

const signs = [
  // A description of the text: "a eulogy", "some catchy name", "a few bits on dogs", "the answer to this".
  `${lead}(?!one (?!more))${some}(( \\S+){0,3} ${writing}\\b|( \\S+){4,8} ${writing}$|( \\S+){1,2} for me$)`,
  `^(?!${anyWord(`i we just such what quite not its it's that's is was send sent leave left got
    have`)} )\\S+ an? (\\S+ )?${writing} (about|saying|asking|telling) `,
  `${lead}(an?|some|another)( \\S+)? ${manner} \\S|^${manner} (words|wording|ones?)$`,
  `${lead}(an?|some|another|one(?= ${writing}))( [a-z'-]{2,}){1,4} ${topic} \\S`,
  `${lead}(the|my|our)( \\S+){0,3} ${writing} ${anyWord("about on for to of from that based saying")} \\S`,
  `${lead}${anyWord(`instructions directions feedback advice ideas suggestions tips condolences
    code`)} (about|on|for|to) \\S`,
  // Something that has to be known or looked up first.
  `${lead}the (next|missing|correct|right) ${writing}\\b`,
  `${lead}the ${anyWord(`rest same(?!_to_you) opposite answer$
    (capital|meaning|plural|sum|total|average|spelling|gist)_of current_(time|date) first_\\S+_\\S+s$`)}\\b`,
  `${lead}(the ${language} for|your (\\S+ )?(thoughts|guess|opinion|take|version|ideas))\\b|\\b\\w+day's date$`,
  `${lead}(what|how|where|why) (i|you|we|this|that|it|comes) \\S+(?<! (are|is))`,
  `${lead}${possessive} (\\S+ )?${anyWord(`address name number date signature password details bio
    initials`)}($| on\\b)`,
  `${lead}${anyWord("your_own something anything whatever (what|everything)_(you|i|s?he|they) nothing(?!_to_)")}\\b`,
  `\\b(based on|summari[sz]ing|from) (this|these|the) ${anyWord(`page paper thread document article notes data invoice
    email table`)}$`,
  // "Type up", "type back" and "type it out" are other verbs.
  `^up (my|the|these|this|those|our|notes)\\b|^back (to(?! work| school| you| normal)|and|saying|that|something)\\b`,
  `^(these|those|this|that) \\S+ (up|out)\\b(?! (to|of))`,
  `^(it|that|this) ${anyWord("up out in for_me again better more")}\\b`,
  // Reported speech, and a topic with no text.
  `^(to \\S+ |him |her |them )?that (i|we|s?he|they)\\b|^about (my|our|the|this|how|what|why)\\b|^(out )?why (i|we)\\b`,
  // How it should sound.
  `^as (if|though) you\\b|^more like\\b|(?<!\\b(is|are|it's|be|written) )\\bin ${language}$`,
  `\\bin (an? )?(more )?(${manner}|your own|plain|fewer) ${anyWord(`way tone words style voice terms language manner
    english`)}$`,
  `\\bmore (formal|polite|professional)\\w*$|\\bbut (more )?(${manner}|nicely|politely)$|\\bmake it (sound )?${manner}\\b`,
];
const composes = new RegExp(signs.join("|"));

const literalSigns = [
  `^something (came|went|is|has) `,
  // With no topic and no manner, as in "some text" or "a test message", there is nothing to compose from.
  `^(an?|some|another)( few| more| test| sample| new| long)* (text|words|message|note|lines?( of text)?|sentence|title|heading|question|list)$`,
  `^an? ${anyWord(`lot bit couple pair cup glass pint bag box bottle tin loaf packet jar piece slice bunch litre kilo
    pound`)} of (?!(\\S+ )?${writing}\\b)`,
  // A sentence: "a parcel arrived for you".
  `^(an?|some|the|my|our)( (?!${topic} )\\S+){1,2} ${anyWord("is are was were has have will came arrived went")} `,
];
const isLiteral = new RegExp(literalSigns.join("|"));

export const asksToCompose = (plain: string): boolean => composes.test(plain) && !isLiteral.test(plain);
