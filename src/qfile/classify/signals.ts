// The classifier's knowledge. Lists are split at commas, `(a|b)` is a choice, and `(a|)` is optional.

const LATER = `(later|later on|another time|some other time|another day|next time|tomorrow|down the road|down the line|in the future|at a later date|at a later stage|someday)`;

/** The phrases that a closing reply is made of. A clause with a word left over is not understood. */
export const CLOSING_SIGNALS = {
  /** Says to close the question. */
  resolve: `resolve, resolved, resolving, close, closed, closing, (close|closing) (it|this|this one|) out, (all|) done,
    (mark|marking|marked) (it|this|this one|this question|the question|) (as|) (resolved|done|closed|complete|completed|answered),
    (move|moving) (it|this|this one|) to (the|) resolved (folder|), consider (it|this|this one) (resolved|closed|done|settled|answered),
    (it's|that's|this is|it is|that is|this one's|this one is|question is) (now|all|) (resolved|done|closed|settled|answered|sorted),
    (we're|we are) (all|) done, can be (marked|marked as|) (closed|resolved), (good|ok|ready|safe|fine|happy) to (close|resolve),
    (close|closing|resolve) as (a|) (duplicate|obsolete|answered|done|resolved|wontfix|won't fix), case closed, question answered,
    call (it|this) (done|resolved), wrap (it|this|this one) up,
    i think (we can|you can|we should) (close|resolve), i think (this is|it's) resolved, i think (we're|we are) done`,
  /** Says to put the question off. */
  defer: `defer, deferred, deferring, postpone, postponed, postponing, (park|parking|shelve|shelving|snooze|backlog|icebox), parked,
    (table|tabling) (it|this|that), (punt|punting) (on|), (mark|marking) (it|this|this one|) (as|) deferred, can be (deferred|postponed),
    (move|moving|put|send) (it|this|this one|this question|) (to|in|into|on) (the|) (deferred|backlog|icebox) (folder|),
    (put|putting) (it|this|this one|that) (off|on hold|on ice|on the back burner), on hold, put a pin in,
    (skip|skipping|hold off|hold off on) (it|this|this one|that|this question|) for (now|the moment|the time being),
    set (it|this|this one) aside, (this|it|that|this one) can wait, i think (we can|we should) (defer|postpone)`,
  /** Puts it off, but is common in other senses. */
  notNow:
    'not (right|for|) now, not at (this time|the moment|this stage|this point), not today, not this (sprint|quarter|release|week|cycle)',
  later: `(for|until|to|) ${LATER}`,
  /** Puts it off when a time follows. */
  revisit: `revisit, come back to, circle back (to|on|), return to, deal with, decide (on|), tackle, pick (it|this|that) (back|) up,
    (push|bump|kick) (it|this|this one|that|) (back|out|), (move|leave|save|handle|address|discuss|do|hold) (it|this|this one|that), hold off (on|), skip`,
  /** Approves of the work or the answer. */
  approve: `lgtm, sgtm, (it|this|that|all|everything|) (all|) (looks|sounds) (all|really|very|) (good|great|fine|right|correct|perfect) (to me|),
    (the|) (fix|change|changes|patch|diff|code|update|result|implementation) (looks|look) (good|great|fine|right) (to me|),
    (the|) (fix|change|patch) (works|worked), (it|this|that|everything|) (works|worked) (great|fine|perfectly|well|for me|as expected|like a charm|),
    (that's|this is|it's|that is) (all|) (fine|good|great|perfect|clear) (by me|with me|), fine (by|with) me, all (good|set|clear|sorted),
    (we're|we are|i'm) (all|) (good|set|happy|satisfied), (i'm|) (happy|satisfied) with (it|this|that|the result|the answer|the change|the changes|the fix),
    perfect, excellent, awesome, brilliant, approved, accepted, good to go, (that|this|it|) (all|) makes (perfect|total|) sense,
    (that|this|you|) (fully|) (answers|answered|settles|covers|solves|solved|fixed|resolves|resolved) (it|my question|the question),
    (that|this) (clears|cleared) (it|that|things) up, that did (it|the trick), (that's|) (exactly|just|) what i (needed|wanted|was looking for|was after),
    no (more|further|other) (questions|comments|concerns|changes|action|work) (needed|required|), no (changes|change|action) (needed|required|necessary),
    nothing (else|more|further|left) (needed|to do|to add|to discuss|), nothing to (do|add|change), no (objections|objection|concerns|complaints),
    that's (all|everything) (i needed|), (nice|good|great) (work|job), well done, spot on, problem solved, crystal clear, ✅, ✔, 💯, :white_check_mark:`,
  /** A short affirmative. */
  assent: `yes, yep, yeah, yup, ok, sure, fine, good, great, cool, nice, alright, all right, agreed, (i|) agree, correct, exactly, confirmed,
    that's (right|correct), got it, gotcha, understood, fair enough, good enough, +1, 👍, 👌, :+1:, :thumbsup:`,
  /** Says nothing either way. */
  courtesy: `(many|) (thanks|thank you) (a lot|very much|again|much|), cheers, (much|) appreciated, (i|) appreciate it, ah, oh, claude, ship it,
    (thanks|thank you) for (the|your) (quick|clear|detailed|) (explanation|fix|help|answer|clarification|update|details|work|response|write-up|turnaround|info|analysis),
    (thanks|thank you) for (explaining|clarifying|checking|confirming|fixing|flagging|raising|digging into|looking into), 🙏, 🎉, 🚀, 🙂, 😊`,
  /** Goes with a command to close, and means too little without one. */
  aside: `never mind, nevermind, sorry, actually, anyway, no worries, i see, good to know, (good|fair|great) (point|question|catch|idea), noted,
    (leave|keep) (it|this|things|) (as is|as it is|as-is|as they are), (i'm|we're|) moving on, move on, go ahead, on second thought,
    (i'll|we'll|i will|we will) (reopen|revisit|come back to)`,
  no: 'no, nope, nah',
  lead: `please, (you|we) (can|may|should), let's, let us, we'll, we will, i'd (like to|rather|say|), just, feel free to, going to, i'm going to, time to, safe to`,
  object: 'it, this, that, (this|that) one, (this|the) (question|thread|ticket|decision|discussion|topic|q)',
  here: 'now, here, too, as well, from me, (on|from) my (end|side)',
  forNow: 'for (now|the moment|the time being), indefinitely',
};

/** The words of a time to which a question can be put off. A time has one of `when` at least. */
export const TIME_WORDS = {
  opener: 'to for in until till after once when pending next post',
  condition: 'until till after once when pending',
  when: `later future next sprint sprints phase release milestone iteration quarter cycle version launch mvp beta ga demo backlog
    week weeks month months year tomorrow monday tuesday wednesday thursday friday january february march april may june july
    august september october november december holidays post-launch post-mvp post-release follow-up planning`,
  filler:
    'a an the our some this of two three few couple second first following upcoming initial stage date point time one',
  /** In "until …", these show that people are waited for, and not a moment in a running program. */
  event: `we i we've we're i've i'm team migration rewrite redesign refactor audit review legal security design product customer
    customers feedback decision decided lands landed ships shipped merged settles finalized approved budget numbers benchmarks`,
};

/** The words of a reason given beside a command to close. A reason has a cue, and next to no other words. */
export const REASON_SIGNALS = {
  settled: `works, working, worked, (pass|passes|passed|passing), green, merged, fixed, solved, answered, verified, tested, reviewed, checked, confirmed,
    applied, deployed, shipped, landed, covered, handled, addressed, sorted, settled, decided, figured (it|this|) out, happy, satisfied,
    (fine|good|great|clear|correct|helpful), went with, as expected, understand, found (it|the answer), got (my answer|what i needed)`,
  moot: `obsolete, moot, duplicate, superseded, out of scope, no longer (relevant|needed|applies|applicable|matters|an issue),
    (not|isn't) (relevant|needed|necessary|an issue), (don't|do not) need, no need, doesn't (matter|apply), my mistake`,
  postponed: `(not|isn't) (a|) (high|top|) (priority|urgent|important|critical|blocker|blocking|pressing|ready|in scope|worth it|the right time),
    (low|lower) priority, no (time|bandwidth|capacity|budget|rush|hurry), (don't|do not|won't) have, (don't|do not) know, haven't (decided|heard), can't (decide|answer),
    too (early|soon|busy|much), premature, busy, swamped, (bigger|other|higher|more important|more urgent) (priorities|things|problems|fish to fry),
    (blocked|waiting|depends) (on|by|for), (focus|focused|focusing) on, need more, nice to have, can wait, on (vacation|holiday|leave), post-launch, post-mvp, heads down`,
  subject: `the, a, an, our, my, your, of, on, in, by, for, with, to, from, more, enough, any`,
  glue: `i, i'm, i've, we, we're, we've, it, it's, this, that, that's, there, there's, they, everything, all, both, is, are, was, were, has, have, had,
    been, got, already, now, right now, anymore, just, really, very, locally, myself, here, look, looks, tests, ci, build, offline, at the moment, going on, one`,
  delay: 'yet, still, first, this (sprint|week|quarter|month|release|cycle|phase), today',
};

/** Words that never belong to a reason for closing: they ask for something or report trouble. */
export const TROUBLE = `not no never nothing only except unless if but still need needs should must please you want remember forget
  wrong broken broke breaks bug bugs fail fails failed failing failure failures error errors crash crashes leak leaks hang hangs
  regression missing slow slower worse flaky red problem exception half part some most wrongly`;

/** Phrases that make any reply a RESPOND, wherever they stand. */
export const DOUBT_SIGNALS = {
  question: `?, ¿, ？, 🤔, let me know, (tell|show) me, walk me through, (i|i'm) (wonder|wondering|curious), what do you think, (what|how) about`,
  doubt: `maybe, perhaps, (not|isn't) (sure|convinced|certain), unsure, i guess, i suppose, dunno, idk, no idea, just kidding, jk, scratch that,
    yeah right, on the fence, (hold|hang) on, (don't|do not) (change|touch|implement|do|start) (anything|it yet|yet)`,
};

/** How a clause that asks something begins. */
export const QUESTION_OPENERS = {
  ask: `(please|) (explain|clarify|elaborate|describe|summarize|summarise|compare|justify|give me|remind me|help me understand), why, thoughts,
    (can|could|would|will|should|shall|do|does|did|are|is|was|have) (you|we|i), (is|does|did|will|would|should|can|isn't|doesn't|won't) (it|this|that|there|the),
    (when|where|which|who) (is|are|do|does|did|will|would|should|can), any (reason|idea|ideas|chance|thoughts)`,
  askFirst: "what, what's, how, which, who",
};

/** The phrases of an instruction. */
export const WORK_SIGNALS = {
  lead: `please, just, now, also, first, next, finally, instead, actually, yes, yeah, yep, ok, sure, definitely, simply, always, only, kindly, go ahead, let's, let us,
    (we|you) (should|must|need to|have to|can), (i'd like|i want|i need|i would like) you to, need to, feel free to, (don't forget|remember|be sure) to, for now`,
  verb: `add, adjust, allow, append, apply, archive, assert, avoid, backfill, batch, block, build, bump, bundle, cache, call, cap, cast, catch, change, clamp, clean, clear,
    close, collapse, combine, comment out, commit, compress, configure, consolidate, convert, copy, correct, cover, create, cut, debounce, decouple, decrease, dedupe,
    deduplicate, default, defer, define, delete, deploy, deprecate, disable, display, document, downgrade, drop, emit, enable, encode, encrypt, enforce, ensure, escape, exclude,
    expand, export, expose, extend, extract, factor, fail, fall back, fetch, filter, finish, fix, flatten, flip, fold, format, gate, generate, get rid of, group, guard, handle,
    hardcode, hash, hide, hoist, hook, ignore, implement, import, improve, include, increase, index, initialize, inject, inline, insert, install, introduce, invalidate, keep,
    lazy-load, limit, load, lock, log, lower, make, map, mark, mask, memoize, merge, migrate, mock, modify, move, normalize, optimize, paginate, parse, pass, patch, persist, pin,
    point, port, prefix, prevent, print, publish, pull, push, put, raise, read, rebase, rebuild, redact, redirect, redo, reduce, refactor, regenerate, register, reject, remove,
    rename, render, reorder, replace, require, rerun, re-run, reset, resolve, restore, restrict, restructure, retry, return, reuse, revert, reword, rework, rewrite, rip out,
    roll back, round, route, run, sanitize, save, send, separate, serialize, set, shorten, show, simplify, skip, sort, split, squash, standardize, stop, store, stream, strip, stub,
    support, surface, swap, switch, tag, take out, test, throttle, throw, tidy, tighten, treat, trim, truncate, turn, tweak, undo, unify, update, upgrade, use, validate, wire, wrap, write`,
  choose: `(i'd|i'll|we'll|i would|i will|we're|i'm|) (go|going) (with|for), (stick|proceed|continue) with, (i'd|i'll|i|we'll|) (pick|choose|prefer), (i'll|we'll) (take|use), i vote (for|)`,
  proceed:
    'go ahead, go for it, (please|) do (it|that), please do, make it so, (implement|apply|build) (it|that|this), proceed, make (the|that) change',
};

/** Words that tell an instruction from a remark that starts with the same word. */
export const GRAMMAR = {
  /** These alone give nothing to act on. */
  vague:
    'it this that them these those something anything stuff things thing everything up out please now again better all the a one bug sense sure going',
  /** After one of these a verb has its object, or a clause of its own. */
  object:
    'the a an it this that them these those all any every each our my your some both to with which when if where whether sure',
  /** One of these soon after the first word shows that the word was a noun. */
  finite: `is are was were isn't aren't wasn't has hasn't have had looks look looked seems seem works worked fails failed failing passes passed broke breaks broken
    doesn't didn't does did won't can't will would could might should still takes took went feels sounds makes crashes dropped keeps shows says gets got`,
  /** A person is the object, so nothing in the code is. */
  person: 'me us you yourself mind',
  option: 'option approach alternative solution variant plan choice proposal suggestion one number #',
  pick: 'a b c d e 1 2 3 4 5 6 first second third fourth last former latter two three',
  pickFiller:
    "the please it is let's do take use for me with is fine good best better sounds looks works thanks definitely i like yes ok",
  hedge: 'might probably possibly think could',
};

/** Other ways to type a word. */
export const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ pls: 'please', plz: 'please', thx: 'thanks', ty: 'thanks', tks: 'thanks', thanx: 'thanks', nvm: 'nevermind' },
    ...{ okay: 'ok', k: 'ok', kk: 'ok', yea: 'yeah', u: 'you', til: 'until', '&': 'and', w: 'with', atm: 'now' },
    ...{ dont: "don't", doesnt: "doesn't", isnt: "isn't", cant: "can't", wont: "won't", didnt: "didn't" },
    ...{ lets: "let's", thats: "that's", its: "it's", im: "i'm", whats: "what's" },
  }),
);
