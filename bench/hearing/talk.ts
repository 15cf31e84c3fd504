import type { Random } from "./sounds.ts";

// Written by a language model for this benchmark. The wake phrase counts only at the start of an utterance, so the
// beginnings vary the most.
const openings =
  `Well,|Honestly,|Come on,|Of course|Yesterday|Apparently|Can you believe|Hey,|Okay, so|Okay,|Listen,|I think|\
Could it be that|Come to think of it,|Compared with us,|Consequently|Curiously,|Coming home,|Completely by chance|\
Peter says|In the future|Tomorrow morning|Thank you, but|Continuing on,|Can't you see|Oh,|No,|Maybe|Just now|Hey Peter,|\
Last Tuesday|Come October|||||||||`.split("|");
const subjects = `the neighbours|my computer|a commuter|our company|competitors|the committee|Cameron|your tutor|\
consumers|the community|Katherine|campers|somebody|her brother|computers|commuters|composers|the conductor|contractors|\
Kim and Peter|the new teacher|customers|Jupiter's moons|a reporter|cucumbers|everyone|comedians|commanders|compilers|\
scooters|producers|the children|Tom's daughter|recruiters|containers|completed forms|pewter cups|we|they`.split("|");
const verbs = `could open|will never find|should have closed|went to see|might stop|paid too much for|asked about|\
forgot|would rather keep|talked all night about|had to type|came back with|cannot explain|took a picture of`.split("|");
const objects = `the kitchen window|a second computer|the train timetable|all those letters|the old garden shed|\
twelve cups of coffee|a better answer|the holiday photographs|that strange noise|the monthly report|a box of tools`.split(
  "|",
);
const endings = `.|.|?| before lunch.| on the way home.|, which surprised me.| for no good reason.| again.`.split("|");

/** That many different sentences of room talk. None is meant for Sayso. */
export function talk(count: number, random: Random): string[] {
  const sentences = new Set<string>();
  while (sentences.size < count) {
    const [ending, ...words] = [endings, openings, subjects, verbs, objects].map(
      (choices) => choices[Math.floor(random() * choices.length)],
    );
    sentences.add(words.join(" ").trim() + ending);
  }
  return [...sentences];
}
