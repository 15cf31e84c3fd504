import { byEffect, ends, has, oneOf, starts } from "./patterns.ts";

// What a control acts on: things that matter, things that are only on the screen, and places.

export const money = `orders?, purchases?, payments?, bookings?, reservations?, checkout, check out, subscriptions?,
  memberships?, trial, bids?, bets?, wager, trades?, transfers?, donations?, deposits?, withdrawals?, refunds?, funds,
  funding, money, cash, credits?, loans?, overdraft, mortgage, pledge, sale, transactions?, payouts?, payroll,
  pay run, rental, lease, contract, insurance, contributions?, licen[cs]es?, invoices?, bills?, billing, balance,
  debt, amount, fees?, charges?, tips?, instal?lments?, repayments?, remittance, direct debits?, mandate, auto ?pay,
  auto ?renew(?:al)?, renewal, top up, wallet, gift cards?, vouchers?, investments?, shares, holdings, crypto,
  bitcoin, coins, gems, miles, rewards?, winnings, earnings, savings, salary, wages, bonus, bounty, escrow, premium,
  paid, upgrade, fare, pension`;

/** These cost money too, after a verb that takes or chooses. */
export const goods = `offer, deal, swap, tickets?, pass, cover, seats?, pro, plus, prime, plan, tier, bundle,
  unlimited, annual, yearly, monthly, business, enterprise, lifetime, full version, add on, warranty, ride, points,
  stock, currency, domain, ad free, gold, vip, tariff, gift, more storage/space/data, extra \\S+, stay`;

export const engagements = `appointment, flight, trip, ride, meeting, delivery, pickup, service, spot,
  my place/table/room, this/saved card`;

export const roles = `admins?, administrators?, moderators?, mod, owners?, ownership, maintainers?, organi[sz]er,
  co host, cohost, collaborators?, delegates?, superuser, sudo, root user, guests?, panell?ist, approver, signatory,
  trustee, beneficiary, payee, contributor, commenter`;

export const rights = `${roles}, access, permissions?, roles?, rights, privileges?, public(?:ly)?, visibility,
  discoverable, searchable, inheritance, collaborative, sharing, consent, authori[sz]ation, passwords?, passcode,
  pin code, two factor, 2 step, two step, 2fa, mfa, sso, authentication, passkeys?, tokens?,
  api/ssh/gpg/deploy/access/secret/security/recovery/signing keys?/codes?, secrets?, credentials, firewall,
  encryption, protection, antivirus, acl, trusted, allow/block/white/black/safe ?list,
  remote desktop/control/login/assistance, forwarding, inbound/outbound rules?, parental controls?, unlisted, privacy`;

/** These are about rights too, after a verb that sets or changes. */
export const settings = `${rights}, control, policy, editors?, viewers?, managers?, presenter, host, speaker,
  members?, leader, private, visible, everyone, anyone, keys?, pin, camera, microphone, location, tracking, read only,
  editable, shared, external, internal, restricted, exception`;

export const people = `members?, users?, people, person, friends?, participants?, reviewers?, attendees?, teammates?,
  colleagues?, followers?, subscribers?, customers?, clients?, students?, employees?, staff, recipients?, someone,
  contacts?$, callers?, partners?, patients?, tenants?, drivers?, (?:card)?holders?, candidates?`;

const groups = `team, organi[sz]ation, org, company, workspace, group, channel, server, community, household, family,
  class, network, domain`;
export const accounts = `${groups}, account, profile, shop, store, repository, positions?`;

export const papers = `claims?, tax(?:es)?, tax return, complaints?, disputes?, appeals?, applications?, petition,
  objection, enquiry, inquiry, requests?, signing, signatures?, submissions?, registration, enroll?ment, declaration,
  filing, ballot, votes?, invitations?, invites?, rsvp, campaigns?, newsletter, broadcast, announcement, deployment,
  rollout, production, prod, listing, shipment, timesheet, expenses?, referral`;

export const messages = `messages?, e ?mails?, mail, reply, comments?, review, feedback, rating, answers?, response,
  post, reminder, report, ticket, case, return, issue, offer, quote, proposal, assignment, exam, quiz, survey, entry,
  kudos, tweet, poll, recommendation, testimonial`;

/** Whatever verb acts on one of these does something that matters: "Initiate payout", "Convert to guest". */
export const stakeIn = byEffect(has, {
  deletes: `deletion, removal, erasure, cancell?ation, termination, closure, destruction, disposal, deactivation,
    cleanup, reset/wipe/clean$, to zero,
    to/in/into [the] trash/bin/wastebasket/recycle_bin/rubbish/garbage/junk/spam/deleted_items/recently_deleted`,
  buys: money,
  grants: `${rights}, share$`,
  sends: `${papers}, upload/push$`,
});

/** These matter unless the verb only handles them: "Quote tweet" and "Hold my table", but not "Archive message". */
export const lesserStakeIn = byEffect(ends, {
  sends: messages,
  buys: `${goods}, ${engagements}`,
  grants: `${people}, everyone, everybody, account`,
  confirms: "now, anyway, for all",
});

const world = "everyone, everybody, anyone, anybody, others, [the] public/world, third party/parties, search engines";
const crowds = oneOf(people, groups, "guests?, contacts, connections, visitors, advertisers, web, internet");
const audience = oneOf(world, `(?:all/any/every/other/my/the/this/our/whole/entire/external/outside ){0,3}${crowds}`);

/** Endings that make any verb grave, by how far it reaches or how long it lasts. */
export const reachOf = byEffect(has, {
  discards: "without (?:saving|keeping|(?:a )?backup), unsaved",
  deletes: "permanently, forever, for good, irreversibly, irrevocably, from [the] disk/server/all_devices",
  grants: `to/for/with/from ${oneOf(world)}, publicly, discoverable, appear in, on/in [my/the] public/search_engines?,
    visible/available/accessible/viewable/editable/open/shared? to/by/with ${oneOf(audience, "all")},
    my * [*] to/by/with ${audience}, permissions/access/rights for/to all`,
});

/** A verb that is not known to be harmless, aimed at people, passes something to them: "Roll out to all users". */
export const aimsAtPeople = has(`to/with/for [\\d+] ${audience}`);

/** A statement of what others may do, as beside a checkbox. */
export const statesPermission = starts(`remote login/desktop/management, don't/do_not require, can \\S+, anyone,
  anybody, everyone, full control,
  (?!who (?!has)|how|what|why|when|where|you |i )(?:\\S+ ){1,6}(?:can|cannot|can't|may) (?!i |be )\\S+,
  (?:\\S+ ){1,6}(?:are|is) allowed/able/permitted to,
  (?!pin |open |view |show )(?:\\S+ ){0,3}(?:access|rights|privileges|permissions)$,
  (?:is )?${oneOf(roles, "public, unlisted, editor, viewer, modify, write")}$`);

const looks = `(?<!saved )search(?:es)?, filters?, formatting, formats?, selection, highlight(?:s|ing)?, zoom, view, layout,
  sort(?:ing)?, query, input, indent(?:ation)?, underline, bold, italics?, colou?rs?, cells, cent(?:er|re), rotation,
  crop, star, flag, split, range, dates?, guides, borders?, shading, red eye, down, across, visible, (?<!^(?:reset|remove) )windows,
  position, size, field, box, area, hyperlink, page break, imports, styles?, timer, stopwatch, shadow, breakpoints?,
  bullets, numbering, effects?, transform, perspective, spacing, alignment, noise, whitespace`;

/** Removing or clearing one of these loses nothing that matters. */
export const appearance = ends(looks);

/** Nor does leaving, ending or listing one of these. */
export const screenThing =
  ends(`${looks}, window, tabs?, full ?screen, mode, preview, slide ?show, slide, presentation, tour, tutorial,
    editing, edit, loading, playback, download, dialog, panel, pane, sidebar, toolbar, menu, caps?, pin, marker,
    columns, horizontally, vertically, evenly, wrap(?:ping)?, direction, font, tool, explorer, names?, route,
    properties, extensions, seconds?, minutes?, frames?, shortcut, suggestions?, icons?`);

const views = `history, status, summary, overview, settings, preferences, options, tracking, tracker, policy, help,
  guide, faqs?, cent(?:er|re), limits, analytics, insights, statistics, stats, performance, activity, manager,
  builder, viewer, pane, notifications, logs?, queue, count, details, headers?, preview, breakdown, calculator,
  information, info, view, dashboard, explained, processing`;
/** After a verb on a button, these may well be its object: "Share folder". */
const sections = `lists?, notes, number, office, code, prices?, fees?, rates?, cards?, ideas, club, reviews?,
  requests, templates?, filters?, rules, archive, folder, library, types?, dates?, days, source, body, address,
  confirmations, ups?, language, instructions, scales, slips?, periods?, schedule, terms, process, tips, guidelines,
  guidance, eligibility, times, collection, stubs, receipts, recipients, news, values, protection, map, directory,
  ledger, draft, methods, publications, certificates, storage, basics, requirements, locations, deadlines, benefits, documentation,
  of \\S+, \\d+$, \\d{3,}(?: \\d+)?$`;

const sorted = "by date/name/price/size/type/relevance";

export const endsInView = ends(views);
export const namesView = new RegExp(`^\\S+ (?:${oneOf(views)}$|${oneOf(sorted)})`);
export const namesSection = new RegExp(`^\\S+ (?:\\S+ )?${oneOf(views, sections, sorted)}(?: |$)`);

const currencies = oneOf(`usd, eur, gbp, chf, cad, aud, inr, jpy, rs, kr, btc, eth, dollars?, euros?, pounds?, cents,
  credits?, coins?, gems?, tokens?, diamonds?, gold, robux, avios`);

/** This one is for a name as it is written, since a clause has lost its signs. */
export const price = new RegExp(
  oneOf(`\\p{Sc} ?\\d, \\d ?\\p{Sc}, \\b${currencies}\\.? ?\\d, \\d ?${currencies}\\b, \\b\\d\\d?p\\b,
    \\b(?:for|with|use) \\d[\\d,.]{0,12} \\w*(?:points|miles|stars)`),
  "iu",
);
