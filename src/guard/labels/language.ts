import { isEnglishWord } from "../english.ts";
import { plain } from "./effect.ts";
import { oneOf } from "./patterns.ts";

/** Words of other languages that pass for English, or that give a name away although its other words are English. */
const verbs = `payer, commander, passer, fine, sim, remover, reserver, confirmer, valider, poster, signer, installer,
  inviter, accepter, autoriser, finaliser, continuer, miser, verser, del, gem, dona, manda, transferir, senden,
  absenden, abschicken, löschen, entfernen, kaufen, bestellen, bezahlen, teilen, posten, envoyer, supprimer, effacer,
  acheter, partager, publier, enviar, eliminar, borrar, comprar, pagar, compartir, excluir, apagar, publicar, invia,
  elimina, acquista, paga, verzenden, versturen, verwijderen, kopen, betalen, skicka, radera, köp, slet, wyślij, usuń,
  kup`;
const smallWords = `jetzt, und, zur, zum, der, das, den, mein, meine, alle, la, le, les, des, du, une, mon, ma, mes,
  votre, et, au, el, los, las, una, mi, ahora, agora, il, ora, het, een, nu`;
const foreignWord = new RegExp(`^${oneOf(verbs)}(?: |$)|(?:^| )${oneOf(smallWords)}(?: |$)`);

/** Names keep their capitals, as in "Open La Scala", and say nothing about the language. */
export const hasForeignWord = (name: string): boolean =>
  foreignWord.test(plain(name.replace(/ \p{Lu}\S*/gu, "")).replace(/[^\p{L}]+/gu, " "));

export function isEnglish(text: string): boolean {
  // An abbreviation among words, or a short one alone, says nothing about the language.
  const spelt = text.replace(/\p{Ll}/u.test(text) ? /\b[A-Z]{2,5}\b/g : /^[A-Z]{2,3}\b/, "");
  const found = plain(spelt).match(/\p{L}[\p{L}\p{M}]+|[^\P{L}a-z]/gu) ?? [];
  const known = found.filter(isEnglishWord);
  // Names follow the verb, as in "Open Thunar".
  return known.length * (known[0] === found[0] ? 3 : 2) >= found.length;
}
