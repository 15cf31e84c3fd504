import { anyWord, plainOf, type Word } from "./words.ts";

// Talk that starts as a command would, but is about the room or the day.

/** What follows each verb where the two are a noun or an idiom: "tap water", "close call". */
const idioms = {
  tap: "water dance dancing shoes room",
  press: `releases? conferences? ups gangs? pass office coverage freedom ahead the_(issue|point|matter) studs? (one|two|three|\\d)_(for|to)`,
  push: "ups comes bikes? chairs? through",
  hit: "songs singles? records shows parade pause_on and_run rock_bottom me",
  pick: "up axe pockets? and_(mix|choose) sides between apples? fruit flowers",
  choose: "life between sides",
  click: "bait and_collect through rates?",
  point: "to_(remember|note|consider|make|prove) at_issue",
  tick: "tock bites? season",
  check: `mate ups (in|out|on|up|with|under|behind|inside|around|back) (tyre|tire|oil|blood|engine) weather$ e?mails$
    grammar$`,
  drag: "queens? race racing shows? acts?",
  hover: "boards? mowers? craft flies",
  open: `sesame mic days? fire house plan source air evening season water heart minded ended arms sandwich(es)?
    borders`,
  close: `calls? shave friends? enough by quarters ranks range contact relatives? family race game encounters? up(?!_the_\\S+_section)`,
  start: "small fresh dates? ups times? line early young",
  launch: "day party dates? pad event night",
  exit: "polls? stage strategy signs? interviews? wounds?",
  kill: "time switch joy",
  select: "committees? few wines? stores",
  highlight: "reels? of",
  find: "out fault common_ground errors peace love happiness someone somebody somewhere",
  spell: "it_(wrong|right|correctly) check checker trouble bound of disaster",
  look_up: "at there when_(i|you) from here$ and",
  google: "is was has does says knows owns makes bought just",
  remember: "(this|that|it)_as_(well|long)",
  focus: "groups?",
  cut: "it_out",
  get: "to_the_bottom_of_(it|this|that)$",
  copy: "that_over",
  "show|bring|pull|open": `(me_|up_)?the_${anyWord("breakfast lunch dinner dessert drinks wine takeaway takeout")}_menu`,
  forget: "(about_)?(dinner|lunch|breakfast)",
  "go|move": "(before|after)_(dark|noon|lunch|dinner|breakfast|work|school|midnight|christmas)",
  "swap|change": "(leads|comes)_to seats places shifts trains sides lanes buses clothes gears?",
  "in|for|on|from": `future theory general practice fact case time once goodness
    (my|your|the)_(signal|mark|count|word|command|way)`,
  key_in: "the_(door|lock|ignition)",
  type: `(one|two|1|2)_diabet\\w+
    (a|b|o|ab)_(people|person|personalit\\w+|blood|positive|negative|is|folks?|behaviou?r)
    of_(thing|person|guy|man|woman|people) casting faster slower`,
};

/** What people open, press, fill and move about them. */
const thing = `(${anyWord("front back kitchen oat car garden big other")} )?${anyWord(`door doorbell bell curtain blind
  shutter fridge freezer oven stove hob grill microwave kettle toaster tap sink gate garage shed drawer cupboard
  cabinet wardrobe box boxes jar bottle can tin lid packet parcel envelope present gift bag suitcase wine beer milk tea
  coffee decaf bread butter biscuit crisp cake egg chicken rice fruit apple garlic flour sugar oil pan pot cup glass
  glasses plate dish dishes bowl jug bucket vase tank tub bath shower toilet light bulb lamp candle heating boiler
  radiator fan car van bike boat engine brake tyre tire horn pedal boot bonnet dishwasher washing laundry hoover vacuum
  mower barbecue bed sofa couch chair stool bin rubbish trolley pram buggy ladder hole wall fence garden lawn road
  street kerb umbrella shirt trousers coat shoe sock kid baby dog cat flower plant eye mouth nose hand finger feet moon
  sky school town church hospital pub gym beach park dinner lunch breakfast battery batteries stopcock`)}s?`;

/** These take an app, and so no such thing. */
const goingVerbs = anyWord(
  "open close shut start run load fire kill launch activate switch go get take bring put pull move head",
);
/** These take any name, as in "tick milk", but with an article the thing is real. What is clicked is always a picture. */
const handVerbs = anyWord(
  "press push hit tap pick choose check(?!_the_box) drag grab take toggle point fill(?!_in) enter forget locate",
);
const article = anyWord("the my our that");
const between = anyWord("up down in out on off to at over back about me");
const follows = anyWord("to into onto with up down in out on off for forward tomorrow please now first and_drag");

const isTalk = new RegExp(
  [
    ...Object.entries(idioms).map(([verb, nouns]) => `^${anyWord(verb)} ${anyWord(nouns)}( |$)`),
    `^(${goingVerbs}( ${between}){0,2}( ${article})?|${handVerbs}( ${between})? ${article}) ${thing}( ${follows}\\b|$)`,
    `^(replace|swap|change) (the |my )?(bulbs?|batter(y|ies)|tyres?|tires?|oil|butter) (with|for) \\S+ \\S`,
  ].join("|"),
);

/** A capital or a quotation mark shows a name on the screen: "open Bin", but not "open the bin". */
export function isRoomTalk(request: string, words: readonly Word[]): boolean {
  const found = isTalk.exec(plainOf(words.slice(0, 10)))?.[0].trim();
  const last = found && words[found.split(" ").length - 1];
  return !!last && !/\p{Lu}\p{Ll}|["“]/u.test(request.slice(words[0]?.end, last.end));
}
