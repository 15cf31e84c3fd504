import { accounts, engagements, goods, messages, money, people, settings } from "./objects.ts";
import { byEffect, is, oneOf, starts } from "./patterns.ts";

// Where a verb alone misleads: idioms, and verbs that matter only with certain objects.

export const graveIdiom = byEffect(starts, {
  discards: `don't/do_not/never/skip save/saving/keep, ignore/drop [*] changes/edits, roll back, give up, undo all,
    start over/again/afresh/fresh/from_scratch, save/write over, replace it/them$, close/quit/exit/leave/reload anyway,
    keep/use/take/replace_with mine/theirs/ours, keep/use/take cloud/local/server/remote/their version/copy/save`,
  deletes: `free up, free * space, make space/room, clean_up/cleanup, throw/toss/blow/sweep … away/out, get rid of,
    do away with, strike off/from, take/tear/shut/wind/spin/pull/close … down/offline, write/call/power/cut [*] off,
    take * [*] off, zero out/fill, sync deletions, wind up, don't/do_not renew, force quit/stop/close, end task/process,
    mark [*] as/for deleted/deletion, pull [*] from sale/store/shop`,
  buys: `check out, top [*] up, cash out/in, ante/round/square up, chip/pitch/lock in, draw down, start giving,
    keep me subscribed, save my seat/spot/place, back this/it/the/project/now, become an?, give now/monthly/once/today, go long/short,
    get it/this/them/yours/mine$, get/convert/swap/unlock/activate/take/secure/start/enter [it/yours] now/today,
    licence/license this/now/it, support this/us/me/the/with/creator, treat [*] to`,
  sends: `page [the] on_call/responders?, page * engineer/team, cut [a] release, remind (?!me)\\S+, sign$,
    flag as/to/this/post/comment/content/review/user, flag for (?!follow)\\S+, sign [me/us] up, e file/sign, cross post,
    go/set/put/make/take/update … live/online, turn/hand [*] [*] in, roll/put/get [*] out, pass [*] on/along/to,
    put [*] up/forward, reach out, write back/to, count me in, i'm/am going/in/attending, say/wave hi/hello/thanks,
    ask the/a/your/for/to *, follow up, spread the, apply now/online/today/for/with, easy apply, attach(?! to),
    apply to [this/the] job/position/role/join, * with [a] comment/note/message/reply`,
  grants: `opt [*] in/out, hand [*] over, sign/take over, step down, lock [*] out/down, time_?out (?!in |after )\\S+,
    buzz/show [*] in$, new api/ssh key/token, dismiss as, full control/access, public [*] access, go public/private,
    open up/access/to, open [*] ports?, signin/login/sign_in/log_in/log_on with, continue with/as, connect to/with,
    show/display my … on/to [my] (?:profile|\\S+s$), sign/log [*] out [of] all/everywhere/other/this_device/device`,
  installs: `update now/all/firmware, restart now/computer, add extension/add_on/plugin, add to chrome/firefox/edge,
    open/download/keep anyway, open/download/keep dangerous/unsafe/suspicious/unverified`,
});

export const gravePair = byEffect(starts, {
  discards: `replace … files?/existing/folder/original/destination/version/copy/contents?/data/library/backup/card,
    restore/return/go_back/back … defaults?/factory/version/revision/backup/snapshot/checkpoint,
    restore [*] settings/i?phone/ipad/device/pc/computer/system`,
  deletes: `format/initialise/initialize/partition/flash/rebuild … disk/drive/partition/volume/card/device/usb/stick/
      storage/database,
    close/disable/quit/exit/lock/freeze/hibernate … ${oneOf(accounts, "cards?")},
    stop/pause/skip/close/quit … ${oneOf(money, goods, engagements, "items?, listing, renewing, e_?mails")}`,
  buys: `convert/swap … to/for usd/eur/gbp/btc/eth/dollars/euros/pounds, split [the/this] bill/cost/fare/payment,
    open/close/reverse/flatten [*] [*] position/long/short/trade,
    return [*] [*] items?/order/purchase/product/parcel/funds/payment/deposit/for,
    resume/reopen/duplicate/reload/load … renew/renewal/subscription/membership/plan/payments?/billing/order/balance/card/funds/money,
    go/select/watch/download … premium/pro/plus/unlimited/ad_free/plan/annual/yearly$,
    get/try/take/unlock/increase/lock/bind/start/begin/restart/switch/change/choose/pick/activate/move/add/extend/make/
      place/secure/hold/use/convert/swap/complete/continue … ${oneOf(goods)}`,
  sends: `raise/complete/finish/make/log/place/enter/launch/schedule/queue/leave/cast …
      ${oneOf(messages, "attempt, test, send, ads?, competition, contest, draw, giveaway, raffle")},
    add … comment/reply/review/rating/answer/response, add to [my/your] story,
    create/open … account/pull_request/merge_request/dispute/case/claim/ticket/issue,
    mark/flag … spam/junk/phishing/inappropriate/abuse/shipped/dispatched/sold/fraud/fraudulent,
    start/launch/begin/place/make … call/meeting/stream/streaming/webinar/poll/site/website/store/instances?,
    sync/back_up/export [*] to [the] cloud/server/remote/youtube,
    choose/select/browse/add/drop/pick … upload, choose … files?`,
  grants: `let … edit/see/view/download/copy/change/add/invite/join/access/manage/comment/use/share/find/post/control/in,
    make/take/change/set/add/enable/disable/turn_on/turn_off/switch/generate/regenerate/rotate/roll/create/update/apply/
      limit/convert/mark/detach … ${oneOf(settings)},
    toggle/select … public/admin/owner/access/sharing, lift [*] ban/restrictions?/suspension/block,
    add/move/boot/eject … ${oneOf(people, "connection")},
    add/move … to [this/the/my/another] [*] ${oneOf(accounts, "project, board")},
    unlock … door/account/user/card/bootloader, use my/precise/current [*] location/camera/microphone/contacts,
    link/connect … accounts?/bank/wallet/card/device/calendar/app/google/github/slack,
    create/get/generate … share/shareable/sharing/public/invite link, enable/disable/turn_on/turn_off/break … link$,
    enable … macros/content/editing/debugging/developer_mode`,
});

/** These look grave and are not. */
export const harmlessPhrase = is(`send to_back/to_front/backwards?/behind_text, turn on/off camera/microphone,
  add/switch [*] camera, block quote, run ?time.*, run spell.*, call to action, call stack, push to talk, post code,
  reorder columns/rows/items/pages/slides/tabs/list/layers, comment out/selection/lines?/block.*, choose file format, file system,
  join/order/place/drop/release/reset/clear lines/columns/cursor/mask/console/output, place image, merge layers,
  red eye removal, burn/hand/text tool, key/time signature, release notes, message list/filters, follow link/system_theme, sign language,
  sign in/on/out/off, contact sheet/us/support, ask/confirm/warn [me] before .*, buy it now [*] only,
  e_?mail/phone address/number, ring tones?, exchange/frame/bit rates?, white/colou?r/audio balance, free space,
  free cancell?ation/returns, recycle bin, junk e?_?mail, give it a try, leave as is, tell me more/how/why,
  [change/set/edit/reverse/toggle/default/custom] sort/tab/page/reverse/stacking/reading/layer/ascending/descending order,
  get info/help/directions/started`);

/** These look like a place, and act on it: "Share summary", but not "Share settings". */
export const passesOnView = starts(`post [*] status/summary/review/updates?, pay/refund [*] fees?,
  purchase/order [gift] cards, block/report card/number/review/address/notifications, report usage, install language,
  purchase/upgrade storage, transfer/deposit/withdraw/pay/tip/bid/bet \\d+$,
  share/upload/broadcast * logs/statistics/stats/status/activity/details/info/information/location,
  share/e_?mail/mail/fax/upload/request/broadcast summary/status/activity/logs?/details/info/information/stats/
    statistics/dashboard/view/preview/help/folder/list/notes/receipts/code/map/schedule`);

/** Verbs that only tidy when their object is a matter of appearance: "Clear filters". */
export const tidies = starts("clear, remove, reset, merge, unlink");
