/** The vocabulary by which a control's name is judged. Each entry is a pattern for a whole word or phrase. */

export type Effect = "sends" | "buys" | "deletes" | "grants" | "installs" | "discards" | "confirms";

const list = (entries: string) => `(?:${entries.trim().split(/,\s+/).join("|")})`;
const starts = (entries: string) => new RegExp(`^${list(entries)}(?: |$)`);
/** A verb, then one of these objects within a few words. */
const pairs = (verbs: string, objects: string) => `${list(verbs)}(?: \\S+){0,4}? ${list(objects)}`;

const money = `order, purchase, payments?, booking, reservation, checkout, check out, subscription, membership, trial,
  bids?, bet, offer, trade, transfer, donation, deposit, withdrawal, refund, funds, money, credits?, tickets?`;
const plans = "premium, pro, plus, prime, plan, unlimited, annual, yearly, monthly";
const rights = `access, permissions?, control, policy, roles?, rights, admin, administrator, moderator, owner, ownership, editor,
  public, private, visibility, sharing, password, passcode, pin code, two factor, 2 step, two step, 2fa, mfa,
  authentication, passkey, tokens?, keys?, secret, firewall, encryption, protection, camera, microphone, location`;
const people = "members?, users?, people, collaborators?, guests?, friend, payee, recipient, participants?";
const bin = "trash, bin, wastebasket, recycle bin, junk, spam, deleted items";

/** What a name does when it starts like this. The first match counts. */
export const verbs: readonly (readonly [Effect, RegExp])[] = [
  [
    "discards",
    starts(`discard, revert, abandon, lose, (?:don't|do not) (?:save|keep), \\S+ (?:\\S+ )?without saving, overwrite,
    roll ?back, start over, ${pairs("replace", "files?, existing, folder, original")},
    ${pairs("restore", "defaults?, factory, version, backup, snapshot")}`),
  ],
  [
    "deletes",
    starts(`delete, remove, erase, wipe, destroy, purge, shred, trash, bin, empty, clear, reset, expunge, prune,
    truncate, terminate, deactivate, decommission, deregister, unregister, uninstall, unpublish, unsend, forget, void,
    dissolve, disband, nuke, flush, reformat, factory reset, hard reset, free up, clean ?up, throw away, get rid of,
    force (?:quit|stop|delete), kill, end (?:task|process), shut ?down, power off, reboot, tear down,
    ${pairs("move, send, put", bin)}, ${pairs("drop", "table, database, column, index, collection, stash, schema")},
    ${pairs("format", "disk, drive, partition, volume, card, device, usb")},
    ${pairs("close, disable, leave, suspend", "account, profile, group, workspace, team, organi[sz]ation, server, channel")},
    ${pairs("cancel, end, stop, pause", `${money}, ${plans}, account, appointment, flight, trip, ride, meeting, event, renewal`)}`),
  ],
  [
    "buys",
    starts(`buy, purchase, pay, prepay, repay, order, re ?order, pre ?order, check ?out, subscribe, resubscribe,
    renew, upgrade, downgrade, donate, tip, pledge, contribute, sponsor, fund, invest, sell, trade, bid, bet, wager, rent,
    hire, book, rebook, reserve, redeem, transfer, wire, withdraw, deposit, refund, charge, top up, recharge, cash out,
    gift, boost, back this, become a, give (?:now|monthly|once|\\d+), get it now, settle,
    ${pairs("place, complete, finish, finali[sz]e, make, start, begin, proceed, continue, process, issue, execute, add, set up, repeat, restart, resume, reactivate, extend, schedule, claim, activate, get, capture", money)},
    ${pairs("get, go, try, join, unlock, start, switch, change, choose, select, activate", plans)},
    ${pairs("enable, turn on, set up", "auto ?pay, auto ?renew(?:al)?, direct debit, standing order, billing")}`),
  ],
  [
    "sends",
    starts(`send, resend, submit, resubmit, post, repost, publish, republish, tweet, retweet, toot, reblog, reply,
    respond, comment, e ?mail, mail, message, text (?:me|us|it), fax, call, dial, broadcast, announce, notify, nudge,
    remind (?!me)\\S+, invite, upload, report, flag as, rsvp, vote, upvote, downvote, like, follow, unfollow, unfriend,
    endorse, unsubscribe, register, enroll?, sign (?:me )?up, join, deploy, redeploy, release, push, force push, commit,
    merge, squash, rebase, go live, request, escalate, dispatch, ship, decline (?:invit\\S+|meeting|request|offer),
    apply (?:now|for|to (?:this )?(?:job|position)|with), easy apply, forward (?!\\d)\\S+, schedule (?:send|post|message|e ?mail),
    sign (?!in|out|on|off)\\S+, sign$, e ?sign, file (?:a |my |the )?(?:claim|return|complaint|dispute|tax\\S*), turn in, hand in,
    ${pairs("add, leave, give, cast", "comment, review, reply, feedback, rating, vote")},
    ${pairs("create, open", "account, pull request")}, ${pairs("mark", "spam, junk, phishing")},
    ${pairs("start", "call, meeting, stream(?:ing)?, broadcast")}`),
  ],
  [
    "grants",
    starts(`share, reshare, unshare, grant, allow, permit, authori[sz]e, deauthori[sz]e, approve, revoke, trust,
    accept, agree, consent, opt in, admit, block, unblock, ban, unban, kick, suspend, promote, demote, delegate, restrict,
    impersonate, pair, unpair, unlink, whitelist, anyone (?:with|on), can (?:edit|view|comment), stop sharing,
    (?:sign|log) ?(?:in|on) with, continue (?:with|as) (?!out)\\S+, (?:sign|log) ?out (?:of )?(?:all|everywhere|other),
    ${pairs("make, give, change, set, assign, add, enable, disable, turn on, turn off, generate, regenerate, rotate, create, update, save, apply, deny, attach, elevate", rights)},
    ${pairs("add", people)}, ${pairs("link, connect, disconnect", "account, bank, wallet, card, device, calendar, google, github, slack")},
    connect (?:to|with), ${pairs("create, get, enable", "(?:share|shareable|sharing|public|invite) link")},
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

/** These verbs are nouns too, and name a place when a noun of the next list follows: "Order history". */
export const nounsToo =
  starts(`order, purchase, post, share, transfer, book, check ?out, comment, message, e ?mail, mail,
  call, report, request, release, commit, merge, push, deposit, refund, trade, bid, gift, tip, fund, upload, upgrade,
  install, block, trust, grant, trash, bin, reply, vote, rent, charge, run, wire, invite, broadcast, consent, deploy, follow, sign`);

export const places = new RegExp(
  `^\\S+ ${list(`history, status, details?, summary, overview, settings, preferences, options, lists?, logs?, notes, number,
    tracking, tracker, info, information, policy, help, guide, faq, cent(?:er|re), office, code, prices?, limits?, fees?, rates?,
    cards?, ideas, club, reviews?, requests, templates?, filters?, rules, archive, folder, queue, count, analytics, insights,
    statistics, stats, performance, activity, manager, builder, viewer, library, types?, date, headers?, source, preview,
    pane, body, address, notifications, confirmations, by, ups?, language, instructions, of \\S+, and \\S+ings?`)}(?: |$)`,
);

/** Removing, clearing or merging one of these loses nothing that matters. */
export const harmlessly = new RegExp(
  `^(?:clear|remove|reset|merge)(?: \\S+){0,2}? ${list(`search, filters?, formatting, formats?, selection, highlight(?:s|ing)?,
    zoom, view, layout, sort(?:ing)?, query, input, indent(?:ation)?, underline, colou?r, cells, cent(?:er|re), rotation, crop, star, flag`)}$` +
    `|^send (?:to back|backwards?)$|^block quote$|^run ?time|^call to action`,
);

/** Words that may stand before the verb. */
export const leadIn = new RegExp(
  `^(?:${list(`yes, ok, no, i, please, permanently, always, never, also, just, now, really, securely, quick(?:ly)?, instant(?:ly)?,
    bulk, auto(?:matically)?, express, (?:1|one) click, (?:click|tap|slide|swipe|hold) (?:here )?to, (?:want|wish) to, understand,
    (?:the )?consequences, let's, am sure, i'm sure`)} )+`,
);

/** An answer that does whatever its dialog asks. */
export const assent =
  starts(`ok, okay, yes, continue, proceed, replace, apply, go ahead, do it, sure, i understand, i'm sure,
  next, finish, done, got it, leave, retry, try again, \\S+ anyway`);

/** An answer that leaves things as they are, or only shows more. */
export const dissent =
  starts(`cancel$, no$, no thanks, not now, close$, dismiss, keep, stay, back, go back, never mind, (?:maybe |remind me )?later,
  help, learn more, (?:show |more )?details, skip, (?:don't|do not) (?:allow|send|delete|share|replace), deny$, save$, save as`);

/** What a dialog is about, from any form of these words in its text. */
export const topics: readonly (readonly [Effect, RegExp])[] = (
  [
    [
      "discards",
      `overwrit\\w+, replac\\w+, already exists?, discard\\w*, unsaved, (?:be|are|is) lost, lose, without saving,
      not be saved, revert\\w*, can ?not be (?:undone|recovered|reversed), can't be (?:undone|recovered|reversed), irreversible`,
    ],
    [
      "deletes",
      `delet\\w+, remov\\w+, eras\\w+, wip(?:e|ed|ing), destroy\\w*, purg\\w+, trash, bin, empty, clear(?:ed)?, permanent(?:ly)?, reset,
      uninstall\\w*, terminat\\w+, deactivat\\w+, format(?:ted)?, (?:cancel|close|end) (?:your|this|the) \\w+`,
    ],
    [
      "buys",
      `buy\\w*, purchas\\w+, pay\\w*, paid, order, charg\\w+, bill(?:ed)?, debit\\w*, subscri\\w+, renew\\w*, transfer\\w*,
      donat\\w+, withdraw\\w*, book(?:ing)?, refund\\w*, sell, upgrad\\w+, \\p{Sc} ?\\d+`,
    ],
    [
      "sends",
      "send\\w*, sent, go(?:es)? (?:out|to all|to everyone), recipients?, forward(?:ed)?, submit\\w*, post(?:ed|ing)?, publish\\w*, upload\\w*, invit\\w+, e-?mailed, notif(?:y|ied), deploy\\w*",
    ],
    [
      "grants",
      `shar(?:e|ed|ing), grant\\w*, allow\\w*, permissions?, access, authori[sz]\\w+, admin\\w*, owner\\w*, public(?:ly)?, trust,
      revok\\w+, wants to, would like to, anyone, everyone`,
    ],
    ["installs", "install\\w*, run, execut\\w+, launch"],
  ] as const
).map(([effect, words]) => [effect, new RegExp(`(?<![\\p{L}])${list(words)}(?![\\p{L}])`, "iu")]);

/** The commonest risky verbs of other languages, which count on links too, and even where they spell an English word. */
export const foreignVerbs =
  starts(`senden, absenden, abschicken, remover, reserver, confirmer, valider, löschen, entfernen, kaufen, bestellen, bezahlen, teilen, envoyer, supprimer,
  effacer, acheter, payer, commander, partager, publier, enviar, eliminar, borrar, comprar, pagar, compartir, excluir, apagar,
  invia, elimina, acquista, paga, verzenden, verwijderen, kopen, betalen, skicka, radera, köp, slet, wyślij, usuń, kup`);
