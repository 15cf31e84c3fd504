import { byEffect, has, oneOf, starts } from "./patterns.ts";

// The verbs of everyday English, by what they do on a control. One that is in no list here is judged by its object.

/** Grave wherever they stand in a command, since they are hardly ever nouns. */
const plainlyGrave = {
  discards: "discard, revert, abandon, overwrite, forfeit, forgo, relinquish, surrender, renounce, waive, supersede",
  deletes: `delete, remove, erase, destroy, purge, shred, expunge, prune, obliterate, truncate, terminate, deactivate,
    decommission, deprovision, deregister, unregister, unenroll?, uninstall, unpublish, unsend, unlist, delist,
    dispose, retract, disband, nuke, evict, reformat, reimage, repartition, reinitiali[sz]e, reflash, powerwash,
    abolish, annihilate, annul, demolish, discontinue, dismantle, eliminate, eradicate, exterminate, extinguish,
    incinerate, invalidate, jettison, nullify, quash, raze, repeal, rescind, retire, saniti[sz]e, vapori[sz]e,
    anonymi[sz]e, redact, deallocate, undeploy, offboard, depublish, unpost, unbook, unschedule, unreserve, deprecate,
    resign, self destruct, zeroi[sz]e, unclaim, vacate, disenchant, sacrifice, discharge`,
  buys: `buy, rebuy, repurchase, pay, prepay, repay, overpay, preorder, subscribe, resubscribe, renew, donate, invest,
    reinvest, divest, sell, resell, borrow, lend, rebook, prebook, redeem, remit, withdraw, reimburse, disburse,
    liquidate, procure, acquire, compensate, remunerate, refinance, remortgage, insure, underwrite, subsidi[sz]e,
    sublet, replenish, unstake, restake, transact, outbid, rebid, splurge, tithe, bequeath, endow, restock, buyout,
    moneti[sz]e, recoup`,
  sends: `send, resend, submit, resubmit, transmit, retransmit, publish, republish, retweet, reblog, crosspost,
    announce, notify, reinvite, reupload, unsubscribe, deploy, redeploy, escalate, unfollow, unfriend, befriend,
    nominate, endorse, relist, advertise, publici[sz]e, circulate, disseminate, syndicate, promulgate, proclaim,
    certify, attest, countersign, cosign, esign, efile, notari[sz]e, ratify, enroll?, enlist, rsvp, upvote, downvote,
    congratulate, inform, summon, unveil, refile`,
  grants: `reshare, unshare, authori[sz]e, reauthori[sz]e, deauthori[sz]e, unauthori[sz]e, preauthori[sz]e, approve,
    preapprove, unapprove, disapprove, revoke, allow, disallow, entrust, distrust, untrust, admit, readmit, unblock,
    unban, unsuspend, banish, expel, oust, demote, impersonate, appoint, deputi[sz]e, empower, entitle, disclose,
    divulge, expose, declassify, forbid, prohibit, unrestrict, unprotect, reinstate, whitelist, allowlist, safelist,
    blacklist, blocklist, denylist, shadowban, disqualify, cede, unassign, unpair, unlink`,
  installs: "install, reinstall, sideload, execute, jailbreak",
};

/** Grave as the first word. Many are nouns too, and some name a place: "Order history". */
const graveNouns = {
  discards: "rollback, junk",
  deletes: "trash, bin, recall, recycle, shutdown, reboot",
  buys: `purchase, order, checkout, upgrade, downgrade, tip, pledge, sponsor, fund, trade, bid, bet, wager, stake,
    gamble, rent, lease, hire, book, reserve, transfer, wire, deposit, refund, charge, bill, invoice, debit, spend,
    recharge, refill, topup, gift, boost, cheer, mint, auction, finance, loan, tender, barter, pawn, charter, award,
    reward, payout, cashout, venmo, zelle`,
  sends: `post, repost, tweet, toot, reply, comment, e ?mail, mail, message, dm, sms, fax, call, phone, dial, redial,
    ring, broadcast, livestream, blast, nudge, ping, poke, invite, upload, report, vote, like, dislike, follow,
    register, release, push, commit, merge, request, appeal, dispute, contest, petition, dispatch, ship, airdrop,
    beam, relay, volunteer, whisper`,
  grants: "share, grant, permit, trust, consent, block, ban, kick, delegate, pair, quarantine, veto",
  installs: "run, rerun",
};

/** Grave as the first word only: further on, they are mostly something else. */
const graveVerbs = {
  discards: "lose, scrap, ditch, chuck, toss, dump",
  deletes: `empty, clear, reset, forget, yank, expire, dissolve, kill, cease, sever, unseat, wipe, void, flush, scrub,
    burn, axe, zap, cull, drain`,
  buys: "reorder, contribute, settle, reactivate, hail, rebalance",
  sends: `deliver, respond, refer, recommend, join, rejoin, squash, rebase, lodge, propose, enquire, inquire,
    complain, thank, greet, fulfill?, declare, vouch, testify, redirect, bounce, confess, applaud`,
  grants: "accept, agree, suspend, promote, restrict, elevate, protect, disarm",
  confirms: "confirm, reconfirm, finali[sz]e, affirm",
};

const leading = [plainlyGrave, graveNouns, graveVerbs].map((lists) => byEffect(starts, lists));
export const graveVerbLeading = (clause: string) => leading.map((effectOf) => effectOf(clause)).find(Boolean);
export const graveVerbWithin = byEffect(has, plainlyGrave);
export const nounsToo = starts(
  [...Object.values(graveNouns), "check out, sign, pay, withdraw, deploy, (?:un)?install"].join(", "),
);

/** Grave with any object that is not just a part of the screen: "Cancel delivery", but not "Cancel search". */
export const doubtfulVerb = byEffect((verbs) => new RegExp(`^${oneOf(verbs)} `), {
  deletes: "cancel, end, leave, drop, abort, disconnect, detach, clean, strip, salvage, reclaim, sunset, vacuum",
  buys: "claim, exchange, exercise, grab, credit, obtain, provision, short, cash",
  sends: `list, file, issue, offer, hand, forward, text, tell, alert, warn, contact, introduce, decline, reject,
    initiate, trigger, distribute, serve, sign, rate, chase, fire, challenge, suggest, commission, engage, recruit,
    employ, counter, ask, place, prescribe`,
  grants: "assign, reassign, give, let, deny, designate, elect, enforce, exempt, bypass, override",
});

/** These only show, find, arrange or play, whatever their object is. */
export const harmlessVerb =
  starts(`view, show, see, open, reopen, manage, review, check, track, search, find, locate, look, filter, sort,
    group, ungroup, browse, compare, edit, download, print, export, copy, learn, read, hide, unhide, reveal, display,
    go, jump, back, return, navigate, visit, preview, calculate, recalculate, estimate, explore, discover, refresh,
    reload, load, expand, collapse, fold, unfold, close, keep, stay, exit, quit, skip, dismiss, pin, unpin, resume,
    bookmark, star, unstar, favou?rite, highlight, select, deselect, inspect, examine, analy[sz]e, monitor, trace,
    measure, count, summari[sz]e, translate, explain, describe, understand, compose, draft, rename, customi[sz]e,
    configure, arrange, rearrange, organi[sz]e, align, cent(?:er|re), indent, resize, zoom, scroll, pan, flip, crop,
    tile, dock, undock, minimi[sz]e, maximi[sz]e, wrap, insert, paste, duplicate, play, replay, watch, listen, rewind,
    shuffle, mute, unmute, snooze, undo, redo, recover, undelete, toggle, include, exclude, focus, peek, plot,
    visuali[sz]e, troubleshoot, help, about, how, what, what's, when, where, where's, which, who, why, don't, do not,
    not, no, more, next, previous, last, new, my, your`);

/** These keep a thing on this computer, or only get it ready: "Archive message", "Try now". */
export const handlingVerb =
  starts(`save, archive, unarchive, flag, unflag, mark, move, label, tag, categori[sz]e, write, create, generate,
    update, add, set, change, switch, choose, pick, enter, record, scan, import, fetch, sync, try, shop, test, build,
    continue, restore, ignore, clip, rewrite, improve`);

/** Common verbs that are no nouns, so that even a link that starts with one is a command. */
export const verbOnly = starts(
  "add, make, cancel, get, give, take, enable, disable, turn, leave, create, assign, complete, reject",
);

const beforeVerb = oneOf(`yes, yeah, yep, sure, ok, okay, no(?= \\S+ (?:it|my|this|the)\\b), i, i'd, i'll, we, please,
  always, never, also, just, now, quick, instant, safe, permanent, factory(?= reset), we'll,
  by \\S+ing (?:this box|here|below), when/once/after (?:done|\\S+ed|\\S+ing),
  (?!(?:app|reapp|rep|supp|comp|multip|on|ear|fami|dai|week|month|year)ly)\\S{3,}ly,
  secure(?= (?:empty|erase|delete|wipe|check)), force, queue, schedule(?= \\S+ \\S), bulk, batch, mass, hard, soft,
  auto, express, re, pre, 1/one click/tap, super, still, hereby,
  click/tap/slide/swipe/hold/press/drag/ready/proceed/continue [here] to, want/wish/would_like/like/need to,
  understand(?! (?:your|how))(?: the \\S+)?, go ahead, [the] consequences, let's, let me, am sure, i'm sure`);

/** Words that may stand before the verb. */
export const leadIn = new RegExp(`^(?:${beforeVerb} )+`);
