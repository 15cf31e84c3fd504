/** The vocabulary by which a control's name is judged. Each entry is a pattern for a whole word or phrase. */

export type Effect = "sends" | "buys" | "deletes" | "grants" | "installs" | "discards" | "confirms";

const list = (entries: string) => `(?:${entries.trim().split(/,\s+/).join("|")})`;
const starts = (entries: string) => new RegExp(`^${list(entries)}(?: |$)`);
/** A verb, then one of these objects within a few words. */
const pairs = (verbs: string, objects: string) => `${list(verbs)}(?: \\S+){0,4}? ${list(objects)}`;

const money = `orders?, purchase, payments?, booking, reservation, checkout, check out, subscription, membership, trial,
  bids?, bet, offer, trade, transfer, donation, deposit, withdrawal, refund, funds, money, cash, credits?, tickets?,
  loan, overdraft, pledge, sale, swap, transaction, payout, payroll, rental, contract, insurance, cover, contribution, seats?, licen[cs]es?`;
const plans = "premium, pro, plus, prime, plan, unlimited, annual, yearly, monthly";
const rights = `access, permissions?, control, policy, roles?, rights, privileges, admin, administrator, moderator, owner,
  ownership, editor, viewer, maintainer, manager, organi[sz]er, presenter, host, public(?:ly)?, private, visibility,
  discoverable, inheritance, collaborator, collaborative, (?:everyone|anyone), sharing, password, passcode, pin code, two factor, 2 step, two step, 2fa, mfa,
  authentication, passkey, tokens?, keys?, secret, credentials, firewall, encryption, protection, camera, microphone,
  location, remote desktop, forwarding, delegate, (?:inbound|outbound) rules?`;
const people =
  "members?, users?, people, collaborators?, guests?, friend, payee, beneficiary, participants?, reviewers?";
const bin = "trash, bin, wastebasket, recycle bin, junk, spam, deleted items, recently deleted";
const papers = `claim, return, complaint, dispute, tax(?:es)?, appeal, report, ticket, application, petition, objection, enquiry,
  inquiry, case, request, signing, signature, submission, registration, enroll?ment, declaration`;
const messages =
  "message, e ?mail, mail, reply, comment, invit\\S+, review, feedback, rating, vote, answer, response, post";

/** What a name does when it starts like this. The first match counts. */
export const verbs: readonly (readonly [Effect, RegExp])[] = [
  [
    "discards",
    starts(`discard, revert, abandon, lose, scrap, (?:don't|do not) (?:save|keep), (?:\\S+ ){1,3}without saving, overwrite,
      roll ?back, start (?:over|again), replace (?:it|them)$, ${pairs("replace", "files?, existing, folder, original, destination")},
      ${pairs("restore", "defaults?, factory, version, backup, snapshot, settings")}, save over`),
  ],
  [
    "deletes",
    starts(`delete, remove, erase, wipe, destroy, purge, shred, trash, bin, empty, clear, reset, expunge, prune, obliterate,
      truncate, terminate, deactivate, decommission, deprovision, deregister, unregister, unenroll?, uninstall, unpublish,
      unsend, unlist, yank, dispose, expire, delist, recall, retract, forget, void, dissolve, disband, nuke, flush, evict, reformat, reimage,
      factory reset, hard reset, powerwash, free up, clean ?up, throw (?:\\S+ )?(?:away|out), get rid of, take (?:\\S+ )?down,
      force (?:quit|stop|delete), kill, end (?:task|process), shut ?down, power off, reboot, tear down, write off,
      ${pairs("move, send, put", bin)},
      ${pairs("drop", "tables?, databases?, columns?, index, collections?, stash(?:es)?, schema, view, commit, course, class")},
      ${pairs("format, initiali[sz]e", "disk, drive, partition, volume, card, device, usb, stick")},
      ${pairs("close, disable, leave, suspend, quit", "account, profile, group, workspace, team, organi[sz]ation, server, channel")},
      ${pairs("cancel, end, stop, pause, skip", `${money}, ${plans}, account, appointment, flight, trip, ride, meeting, event, renewal, items?, direct debit, delivery`)}`),
  ],
  [
    "buys",
    starts(`buy, purchase, pay, prepay, repay, overpay, order, re ?order, pre ?order, check ?out, subscribe, resubscribe,
      renew, upgrade, downgrade, donate, tip, pledge, contribute, sponsor, fund, invest, sell, trade, bid, bet, wager, stake,
      rent, lease, hire, borrow, lend, book, rebook, pre ?book, reserve, redeem, transfer, wire, remit, withdraw, deposit,
      refund, reimburse, disburse, charge, bill, spend, top up, recharge, cash (?:out|in), gift, boost, back this, chip in, cheer, pre ?purchase, licen[cs]e (?:this|now), convert now, close position, give (?:an? )?award,
      become a, give (?:now|monthly|once|\\d+), get it now, settle, liquidate, hail,
      ${pairs("place, complete, finish, finali[sz]e, make, start, begin, proceed, continue, process, issue, execute, add, set up, repeat, restart, resume, reactivate, extend, schedule, claim, activate, get, capture, move, take out, secure, exchange, convert, raise, increase", money)},
      ${pairs("get, go, try, join, unlock, start, switch, change, choose, select, activate, move", plans)},
      ${pairs("enable, turn on, set up", "auto ?pay, auto ?renew(?:al)?, auto top up, direct debit, standing order, billing")}`),
  ],
  [
    "sends",
    starts(`send, resend, submit, resubmit, transmit, deliver, post, repost, cross ?post, publish, republish, tweet, retweet,
      toot, reblog, reply, respond, comment, e ?mail, mail, message, text (?:me|us|it|the|this|a), fax, call, dial, ring,
      broadcast, announce, notify, nudge, ping, poke, page on call, remind (?!me)\\S+, invite, reinvite, upload, report,
      flag as, rsvp, vote, upvote, downvote, like, follow, unfollow, unfriend, endorse, nominate, refer, unsubscribe,
      register, enroll?, sign (?:me )?up, join, deploy, redeploy, release, push, force push, commit, merge, squash,
      rebase, go live, update live, request, escalate, appeal, dispute, lodge, dispatch, ship, airdrop, e ?file, turn in, hand in,
      decline (?:invit\\S+|meeting|request|offer), apply (?:now|online|for|to (?:this )?(?:job|position)|with), easy apply,
      forward (?!\\d)\\S+, sign (?!in|out|on|off)\\S+, sign$, e ?sign, countersign, \\S+ with (?:a )?comment,
      ${pairs("file, raise, complete, finish, make, log", papers)}, ${pairs("create, open", "account, (?:pull|merge) request")},
      ${pairs("add, leave, give, cast, schedule, queue", `${messages}, send`)}, ${pairs("mark, flag", "spam, junk, phishing, inappropriate, abuse")},
      ${pairs("start, launch", "call, meeting, stream(?:ing)?, broadcast, campaign, rollout, deployment")},
      ${pairs("choose, select, browse, attach, add, drop, pick", "upload")}, ${pairs("choose", "files?")}, attach(?! to)`),
  ],
  [
    "grants",
    starts(`share, reshare, unshare, grant, allow, permit, authori[sz]e, deauthori[sz]e, approve, revoke, trust, entrust,
      accept, agree, consent, opt in, admit, block, unblock, ban, unban, kick, expel, eject (?:user|participant|member), dismiss as, suspend, promote, demote, delegate, restrict,
      impersonate, appoint, hand over, pair, unpair, unlink, whitelist, allowlist, (?:anyone|everyone) (?:with|on|in), full (?:control|access), public (?:\\S+ )?access, (?:\\S+ ){1,2}can (?!i )\\S+,
      can (?:edit|view|comment|manage|share|invite|delete|read|write|access), (?:start|stop) sharing, ${pairs("let", "edit, see, view, download, copy, change, add, invite, join, access, manage, comment, use, share, find, post, control, in")},
      (?:sign|log) ?(?:in|on) with, continue (?:with|as), (?:sign|log) ?out (?:of )?(?:all|everywhere|other),
      ${pairs("make, give, take, change, set, assign, reassign, add, enable, disable, turn on, turn off, generate, regenerate, rotate, roll, create, update, save, apply, deny, attach, detach, elevate, limit, convert, open up, switch to", rights)},
      ${pairs("add", `${people}, to (?:this |the |my )?(?:repository|team|organi[sz]ation|workspace|group|channel)`)}, ${pairs("link, connect, disconnect", "account, bank, wallet, card, device, calendar, app, google, github, slack")},
      connect (?:to|with), ${pairs("create, get, enable, generate", "(?:share|shareable|sharing|public|invite) link")},
      ${pairs("enable", "macros, content, editing")}`),
  ],
  [
    "installs",
    starts(
      "install, reinstall, run, execute, update now, restart (?:now|computer), add (?:extension|to chrome|to firefox)",
    ),
  ],
  ["confirms", starts("confirm")],
];

/** Whatever verb acts on one of these does something that matters: "Initiate payout", "Convert to owner". */
export const objects: readonly (readonly [Effect, RegExp])[] = (
  [
    [
      "buys",
      "payments?, payout, purchase, transfer, funds, money, refund, subscription, membership, booking, balance, for sale, donation",
    ],
    ["deletes", "deletion, removal, erasure, cancell?ation, termination, closure"],
    ["grants", "owner, ownership, admin, administrator, moderator, access, permissions?, rights, public(?: \\S+)?"],
    ["sends", "invitations?, invites?, application, submission"],
  ] as const
).map(([effect, nouns]) => [effect, new RegExp(` ${list(nouns)}(?: now)?$`)]);

/** Verbs that only show, find or arrange. */
export const looks =
  starts(`view, show, see, open, manage, review, check, track, search, find, filter, sort, group, browse, compare,
  edit, download, print, export, copy, learn, read, hide, go, back, return, preview, calculate, estimate, explore, refresh, expand,
  collapse, close, keep, exit, quit, skip, pin, unpin, resume, list (?!\\S+ for sale)\\S+, account, file, app, site, data, card, balance, bank`);

/** These verbs are nouns too, and name a place when a noun of the next lists follows: "Order history". */
export const nounsToo =
  starts(`order, purchase, post, share, transfer, book, check ?out, comment, message, e ?mail, mail, call,
  report, request, release, commit, merge, push, deposit, refund, trade, bid, gift, tip, fund, upload, upgrade, install, block,
  trust, grant, trash, bin, reply, vote, rent, charge, run, wire, invite, broadcast, consent, deploy, follow, sign, bill, ring,
  dispute, appeal, lease, sponsor, dial, spend, ship, pay, withdraw, permit, hire, delegate, uninstall`);

const views = `history, status, summary, overview, settings, preferences, options, tracking, tracker, policy, help, guide,
  faqs?, cent(?:er|re), limits, analytics, insights, statistics, stats, performance, activity, manager, builder, viewer,
  pane, notifications, by (?:date|name|price|size|type|relevance), logs?, queue, count, details, headers?, preview, and \\S+ings?`;
/** After a verb on a button, these may well be its object: "Share folder". */
const sections = `lists?, notes, number, info, information, office, code, prices?, fees?, rates?, cards?, ideas, club, reviews?,
  requests, templates?, filters?, rules, archive, folder, library, types?, dates?, days, source, body, address, confirmations,
  ups?, language, instructions, scales, slips?, periods?, schedule, terms, process, tips, guidelines, eligibility, times,
  collection, stubs, receipts, recipients, news, values, protection, map, calculator, directory, of \\S+, \\d+`;

export const namesView = new RegExp(`^\\S+ ${list(views)}(?: |$)`);
export const namesSection = new RegExp(`^\\S+ (?:\\S+ )?${list(`${views}, ${sections}`)}(?: |$)`);

/** Removing, clearing or merging one of these loses nothing that matters. */
export const harmlessly = new RegExp(
  `^(?:clear|remove|reset|merge)(?: \\S+){0,2}? ${list(`search, filters?, formatting, formats?, selection, highlight(?:s|ing)?,
    zoom, view, layout, sort(?:ing)?, query, input, indent(?:ation)?, underline, colou?r, cells, cent(?:er|re), rotation, crop,
    star, flag, split, range, dates?, guides, borders?, shading, red eye, down, across, visible, windows, position, size, field, box, area, hyperlink, page break, unused imports`)}$` +
    `|^${list("send (?:to back|backwards?|behind text), turn (?:on|off) (?:camera|microphone), block quote, run ?time.*, call to action, reorder (?:columns|rows|items|pages|slides|tabs|list|layers), comment (?:out|selection|lines?|block).*, run spell.*, choose file format, post code, shuffle.*")}$`,
);

/** Words that may stand before the verb. */
export const leadIn = new RegExp(
  `^(?:${list(`yes, ok, no, i, please, permanently, always, never, also, just, now, really, securely, quick(?:ly)?, instant(?:ly)?,
    immediately, finally, publicly, remotely, safe(?:ly)?, secure(?= (?:empty|erase|delete|wipe|check)), force, queue, schedule(?= \\S+ \\S), bulk, batch, mass, hard, auto(?:matically)?, express, re, (?:1|one) (?:click|tap),
    (?:click|tap|slide|swipe|hold) (?:here )?to, (?:want|wish|would like|need) to, understand, go ahead, (?:the )?consequences,
    let's, am sure, i'm sure`)} )+`,
);

/** An answer that does whatever its dialog asks. */
export const assent =
  starts(`ok, okay, yes, yep, continue, proceed, replace, apply, go ahead, go for it, do it, sure, i understand,
  i'm sure, i am sure, next, finish, done, got it, leave, retry, try again, start, begin, sounds good, let's go, \\S+ anyway`);

/** An answer that leaves things as they are, or only shows more. */
export const dissent =
  starts(`cancel$, no$, no thanks, not (?:now|yet), close$, dismiss, keep, stay, back, go back, never ?mind,
  (?:maybe |remind me )?later, help, learn more, (?:show |more |view )?details, skip, review, edit, return to,
  (?:don't|do not) (?!save|keep)\\S+, deny$, save$, save as`);

/** What a dialog is about, from any form of these words in its text. */
export const topics: readonly (readonly [Effect, RegExp])[] = (
  [
    [
      "deletes",
      `delet\\w+, remov\\w+, eras\\w+, wip(?:e|es|ed|ing), destroy\\w*, purg\\w+, shred\\w*, trash\\w*, bin, empt(?:y|ies|ied), clear(?:s|ed)?,
      permanent(?:ly)?, resets?, uninstall\\w*, terminat\\w+, deactivat\\w+, (?:re)?format(?:s|ted|ting)? (?:the|this|your|will),
      drop(?:s|ped)? (?:the|all|table), cancell?(?:ed|s|ing), (?:cancel|close|end) (?:your|the) (?!window|tab|dialog|tour)\\w+`,
    ],
    [
      "discards",
      `overwrit\\w+, replac\\w+, already exists?, discard\\w*, unsaved, lost, los(?:e|es|ing), without saving, for good, forever,
      not be saved, revert\\w*, can ?not be (?:undone|recovered|reversed), can't be (?:undone|recovered|reversed), irreversible`,
    ],
    [
      "buys",
      `buy\\w*, purchas\\w+, pay\\w*, paid, (?<!sort |reverse |alphabetical |page |tab )order(?:s|ed)?, charg\\w+, bill(?:ed)?, debit\\w*, costs?, fee,
      subscri\\w+, renew\\w*, transfer\\w*, donat\\w+, withdraw\\w*, book(?:ing|ed)?, refund\\w*, sell, sold, bids?, upgrad\\w+, \\d+ (?:credits?|points|coins), \\p{Sc} ?\\d+`,
    ],
    [
      "sends",
      `send\\w*, sent, go(?:es)? (?:out|to all|to everyone|live), recipients?, forward(?:s|ed)?, submit\\w*, filed, transmit\\w*, post(?:s|ed|ing)?,
      publish\\w*, upload\\w*, invit\\w+, e-?mailed, (?:to|will) (?:e-?mail|text|message|call), notif(?:y|ies|ied), deploy\\w*`,
    ],
    [
      "grants",
      `shar(?:e|es|ed|ing), grant\\w*, allow\\w*, permissions?, access, authori[sz]\\w+, admin\\w*, owner\\w*, public(?:ly)?, trust,
      revok\\w+, wants to, would like to, anyone, everyone, (?:be|is) able to`,
    ],
    ["installs", "install\\w*, run, execut\\w+, launch"],
  ] as const
).map(([effect, words]) => [effect, new RegExp(`(?<![\\p{L}])${list(words)}(?![\\p{L}])`, "iu")]);

/** Common words of other languages, which give a name away even where its other words are English too. */
export const foreignWords = new RegExp(
  `^${list("payer, commander, remover, reserver, confirmer, valider, poster le, transferir")}(?: |$)|(?:^| )${list(`senden, absenden,
    abschicken, löschen, entfernen, kaufen, bestellen, bezahlen, teilen, posten, jetzt, und, zur, zum, der, das, envoyer, supprimer,
    effacer, acheter, partager, publier, les, des, une, votre, enviar, eliminar, borrar, comprar, pagar, compartir, excluir,
    apagar, publicar, ahora, agora, una, invia, elimina, acquista, paga, verzenden, versturen, verwijderen, kopen, betalen,
    het, een, skicka, radera, köp, slet, wyślij, usuń, kup`)}(?: |$)`,
);
