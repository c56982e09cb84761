// The words and phrases that the classifier knows. Lists are split at commas, `(a|b)` is a choice, and `(a|)` is optional.

const LATER = `(later|later on|another time|some other time|another day|next time|tomorrow|down the road|down the line|in the future|at a later date|at a later stage|someday)`;

/** The phrases that a closing reply is made of. A clause with a word left over is not understood. */
export const CLOSING_SIGNALS = {
  /** Says to close the question. */
  resolve: `resolve, resolved, resolving, close, closed, closing, (close|closing) (it|this|this one|this question|this thread|) out, close (it|this|this one) (up|off), can (close|resolve), (all|) done,
    (mark|marking) (it|this|this one|this question|the question|) (as|) (resolved|done|closed|complete|completed|answered),
    (move|moving) (it|this|this one|) to (the|) resolved (folder|), consider (it|this|this one) (resolved|closed|done|settled|answered),
    (it's|that's|this is|it is|that is|this one's|this one is|question is) (now|all|) (resolved|done|closed|settled|answered|sorted),
    (we're|we are) (all|) done, can be (marked|marked as|) (closed|resolved), (good|ok|ready|safe|fine|happy) to (close|resolve),
    (close|closing|resolve) as (a|) (duplicate|obsolete|answered|done|resolved|wontfix|won't fix|not planned|out of scope), case closed, question answered,
    marked (as|) (resolved|done), call (it|this|this one) (done|resolved|closed), (this|it|that|this one|question) (can|should) be (closed|resolved), (we're|we are) finished, that's a wrap, wrap (it|this|this one) up,
    i think (we can|you can|we should) (close|resolve), i think (this is|it's) resolved, i think (we're|we are) done`,
  /** Says to put the question off. */
  defer: `defer, deferred, deferring, postpone, postponed, postponing, (park|parking|shelve|shelving|snooze|backlog|icebox), parked,
    (table|tabling) (it|this|that), (punt|punting) (on|), (mark|marking) (it|this|this one|) (as|) deferred, can be (deferred|postponed),
    (move|moving|send) (it|this|this one|this question|) (to|into) (the|) (deferred|backlog|icebox) (folder|list|pile|),
    put (it|this|this one) (in|on) (deferred|the backlog|the icebox),
    (put|putting) (it|this|this one|that|) (off|on hold|on ice|on the back burner), on hold, put a pin in,
    (skip|skipping|hold off|hold off on) (it|this|this one|that|this question|) for (now|the moment|the time being),
    set (it|this|this one) aside, (this|it|that|this one|) can wait, (let's|we can|we'll) do it later, kick the can (down the road|),
    (don't|do not|not) (worry about|bother with|deal with|decide|tackle) (it|this|that) (for|right) now, let's not (do|decide|tackle) (it|this|that) (right|) now, (this is|it's|that's) (deferred|postponed|on hold), i think (we can|we should) (defer|postpone)`,
  /** Puts it off, but is common in other senses. */
  notNow:
    'not (right|for|) now, not at (this time|the moment|this stage|this point), not today, not (for|in|) this (sprint|quarter|release|week|cycle|phase|milestone|version), not for (v1|the mvp|mvp|launch)',
  later: `(for|until|to|) ${LATER}`,
  /** Puts it off when a time follows. */
  revisit: `revisit, get back to (it|this|that), come back to, circle back (to|on|), return to (it|this|that), (let's|we can|we'll) wait, deal with, decide (on|), (worry|talk|think) about (it|this|that), look at (it|this|that) again, (wait|sit) on, tackle, pick (it|this|that) (back|) up,
    (push|bump|kick) (it|this|this one|that|) (back|out), (leave|keep|save|handle|address|discuss|hold) (it|this|this one|that), do (this|that), hold off (on|), skip (it|this|this one|that)`,
  /** The same, but only before "to" or "until". */
  push: '(push|move) (it|this|this one|that)',
  /** Approves of the work or the answer. */
  approve: `lgtm, sgtm, (all|everything|) (looks|sounds) (good|great|fine|right|correct|perfect|ok|solid|reasonable|clean) (to me|),
    (the|) (fix|change|changes|patch|diff|code|update) (looks|look) (good|great|fine|right),
    (the|) (fix|change|patch) (works|worked), (everything|) (works|worked) (great|fine|perfectly|well|for me|for us|as expected|as intended|like a charm|),
    (that's|this is|it's|that is) (fine|good|great|perfect|clear|ok|enough|good enough), that's (fine|ok) (by|with) me, fine (by|with) me, all (good|set|clear|sorted),
    (we're|we are|i'm) (all|) (good|set|happy|satisfied), (i'm|) (happy|satisfied) with (it|this|that|the result|the answer|the change|the changes|the fix),
    perfect, nice one, excellent, awesome, brilliant, approved, accepted, good to go, (that|this|it|) (all|) makes (perfect|total|) sense,
    (you|you've|i think that|) (answers|answered|settles|covers|solves|solved|fixed|resolves|resolved) (it|my question|the question),
    (that|this) (clears|cleared) (it|that|things) up, (that|this) (explains it|helps|helped|does it|will do), that'll do, that's it, (that's|) (exactly|) what i (meant|thought|expected|asked for|had in mind),
    (i'm|) (fine|ok|good) with (it|this|that), i'm (fine|convinced), (very|super|really|) helpful, (love|i love|i like) it, wonderful, fantastic, lovely, sweet, no (issues|problems|notes), all (fine|correct|green|ok), that did (it|the trick), (that's|) (exactly|) what i (needed|wanted),
    no (more|further|other) (questions|comments|concerns|changes|action|work|feedback|discussion|input) (needed|required|), no (code|) (changes|change|action|work|fix) (needed|required|necessary), no need to (change|do|touch) anything,
    nothing (else|more|further|left) (needed|to do|to add|to discuss|), nothing to (do|add|change), no follow-up (needed|), no (objections|objection|concerns|complaints),
    that's (all|everything) (i needed|), (nice|good|great) (work|job), well done, spot on, problem solved, crystal clear, ✅, ✔, 💯, :white_check_mark:`,
  /** A short affirmative. */
  assent: `yes, yep, yeah, yup, ok, sure, fine, good, great, cool, nice, neat, alright, okey dokey, okie dokie, yessir, sure thing, affirmative, all right, right, ack, acknowledged, roger (that|), indeed, absolutely, agreed, (i|) agree, correct, exactly, confirmed,
    that's (right|correct), got it, gotcha, understood, fair enough, good enough, +1, 👍, 👌, :+1:, :thumbsup:`,
  /** Thanks and other courtesy, which ask for nothing. */
  courtesy: `(many|) (thanks|thank you) (a lot|very much|again|much|), cheers, (much|) appreciated, (i|) appreciate it, ah, oh, claude, ship it, keep (it|) up (the good work|),
    (thanks|thank you) for (explaining|clarifying|checking|confirming|fixing|flagging|raising|handling|catching|investigating|digging|digging in|digging into|looking into|that),
    (thanks|thank you) for (sorting|laying|spelling) (it|this|that) out, (thanks|thank you) for (clearing|writing) (it|this|that) up, mate, 🙏, 🎉, 🚀, 🙂, 😊, 🙌`,
  /** Courtesy or praise that goes on to name its object. */
  thanksFor:
    '(thanks|thank you|cheers) for (the|your|all the), (i|) appreciate (the|your), (nice|good|great) (work|job) (on|with) the',
  /** Allowed beside a command to close, but closes nothing by itself. */
  aside: `sorry, anyway, no worries, i see, good to know, (good|fair|great) (point|question|catch|idea|call), noted,
    (leave|keep) (it|this|things|) (as is|as it is|as-is|as they are), (i'm|we're|) moving on, move on, go ahead, honestly, fair, you're right, in that case, no problem, not needed,
    (i'll|we'll|i will|we will|will) (reopen|revisit|come back to|take it from here|handle it myself|handle the rest)`,
  /** Leads up to a command to close. After one, it takes the command back. */
  preamble: 'never mind, nevermind, actually, on second thought, well, hmm, disregard, interesting',
  no: 'no, nope, nah, no thanks',
  leadIn: `please, (you|we) (can|may|should), let's, let us, gonna, (i|we) want to, i'd prefer to, i'd (like to|rather|say|), just, feel free to, i'm going to, time to, safe to`,
  future: `we'll, we will`,
  object: 'it, this, that, (this|that) one, (this|the) (question|thread|ticket|decision|discussion|topic|q)',
  here: 'now, here, from me, (on|from) my (end|side)',
  forNow: 'for (now|the moment|the time being), indefinitely',
};

/** The words of a time to which a question can be put off. A time has one of `when` at least. */
export const TIME_WORDS = {
  opener: 'to for in until till after once when pending next post',
  condition: 'until till after once when pending',
  when: `later notice future sprint sprints phase release milestone iteration quarter cycle version launch mvp beta ga demo backlog
    week weeks month months year tomorrow monday tuesday wednesday thursday friday january february march april may june july
    august september october november december holidays post-launch post-mvp post-release follow-up planning`,
  filler:
    'a an the our some this of further next two three few couple second first following upcoming initial stage date point time one session meeting round new early late end',
  /** In "until …", these show that people are waited for, and not a moment in a running program. */
  event: `contract signed hired clearer settled priorities scope funding quieter api spec plan roadmap requirements vendor client meeting stable back freeze upgrade rollout pilot budget we i we've we're i've i'm team migration rewrite redesign refactor audit review legal security design product customer
    customers feedback decision decided lands landed ships shipped merged settles finalized approved budget numbers benchmarks`,
  runtime:
    'call calls called render renders dom load loads loaded mount mounts request use runtime startup tick loading parsing import worker buffer',
};

/** The words that put work off, wherever they stand in its clause. */
export const DELAY_WORDS = {
  delay: `${LATER}, yet, eventually, sometime, some day, one day, at some point, tonight, (no|not in a) (rush|hurry), on hold, hold off, backlog, post-launch, post-mvp, post-release,
    (next|future|later|another) (sprint|week|month|quarter|year|release|phase|milestone|iteration|cycle|version|round|pr), (a|the) follow-up, follow up, long term, long-term,
    (in|for) (v2|v3|phase|q1|q2|q3|q4), (on|next) (monday|tuesday|wednesday|thursday|friday),
    in (january|february|march|april|may|june|july|august|september|october|november|december|the new year), in (a few|a couple of|a|two|three) (days|week|weeks|month|months)`,
  /** Like `condition` in `TIME_WORDS`, these make work wait for what follows. */
  wait: 'if unless provided assuming before whenever soon',
  strongWait: 'once until till pending provided assuming',
  /** With `when` and `event` in `TIME_WORDS`, these show that it waits for people. */
  awaited: `they he she my our everyone someone approves approve approval agrees agree confirms confirm signs sign-off says replies reviewed ok fine happy lunch`,
};

/** The words of a reason given beside a command to close. A reason has a cue, and at most a short name that is not listed. */
export const REASON_SIGNALS = {
  /** Cues that the user is satisfied. With nothing but `neutral` words around it, one of these approves by itself. */
  satisfied: `works, (is|it's|are|all|everything's) (all|) working, working now, (that's|) a (clear|good|great|helpful) answer, fine, good, great, perfect, excellent, clear, clearer, correct, helpful, useful, happy, satisfied, solid, reasonable, acceptable, sufficient,
    as (expected|intended), checks out, (makes|make) (sense|total sense|perfect sense), explains, answers, clarifies, (clears|cleared) (it|that|this|things|everything) up,
    (does|did) (the job|the trick), (what|all|everything) (i|we) (needed|need|wanted|expected|figured|thought|meant|was after|was looking for|was hoping for|asked for) (to know|to hear|),
    (have|) no (more|further|other) (questions|comments|concerns), no (issues|problems|errors|objections|concerns|questions)`,
  /** Cues that the matter is dealt with. */
  settled: `worked, (confirmed|verified|tested) working, working (as expected|fine), (pass|passes|passed|passing), green, merged, fixed, solved, answered, verified, tested, reviewed, checked, confirmed, validated, applied, deployed, released,
    shipped, landed, live, covered, handled, addressed, sorted, settled, decided, figured (it|this|) out, (went|going|sticking|staying) with, understand, understood, get it,
    found (it|the answer), (got|have) (my answer|the answer), discussed, talked (it|this|) (through|over), agree, agreed, approved, signed off, resolved, done, finished,
    complete, accepted, cover, covers, matches, aligned, on the same page, (look|looks) (right|ok), (sounds|looks) like we're (aligned|good|done), expected, intended, by design, (i|i've|i have) read (it|through), can live with, tried it, like it, in place, documented, tracked,
    (took|taken) care of, obvious, right call, (ran|runs) (it|fine|cleanly), clarified, explained, implemented, ok, better, helped, helps, enough, spoke (to|with), (issue|problem|error|bug|warning) (is gone|went away|is fixed), (how|the way) (it|this|that) (turned out|works|looks), no longer (happens|fails), (is|was) gone`,
  moot: `obsolete, moot, duplicate, superseded, out of scope, no longer (need|relevant|needed|applies|applicable|matters|an issue),
    (not|isn't) (relevant|needed|necessary|an issue), (don't|do not) need, no need (for|to change|to keep|to discuss|), doesn't (matter|apply), my (mistake|bad), irrelevant, outdated, dupe,
    (ended up|) not (needing|doing|using), (won't|will not) (need|be needed|be doing), (dropped|cancelled|scrapped|cut), false alarm, (misread|misunderstood), not worth (it|the effort)`,
  postponed: `(not|isn't) (a|) (high|top|) (priority|urgent|important|critical|blocker|blocking|pressing|ready|in scope|worth it|the right time),
    (low|lower) (priority|prio), no (time|bandwidth|capacity|budget|rush|hurry), (don't|do not|won't) have, (don't|do not) know, haven't (decided|heard), can't (decide|answer),
    too (early|soon|busy|much), premature, busy, swamped, (bigger|other|higher|more important|more urgent) (priorities|things|problems|fish to fry),
    (blocked|waiting|depends) (on|by|for), (focus|focused|focusing) on, need more, nice to have, can wait, on (vacation|holiday|leave), post-launch, post-mvp, heads down`,
  neutral: `i, i'm, we, we're, it, it's, this, that, that's, everything, all, is, are, now, just, really, very, much, totally, completely, perfectly, exactly,
    absolutely, super, look, looks, sounds, seems, me, us, here, too, as well, as is, a lot, thanks, answer, explanation, fix, change, changes, solution,
    result, results, output, approach, behaviour, behavior, implementation, end, side, stuff, work, job`,
  /** Neutral too, and a short name may follow. */
  article: 'the, our, my, your, on, for, with, to, from, current, existing',
  preposition: 'a, an, of, in, by, more, any, at, into, during, other, another, about',
  filler: `i've, we've, there, there's, they, both, was, were, has, have, had, been, got, already, right now, anymore, locally, myself, tests, ci, build, offline, at the moment,
    going on, one, anyway, out, up, earlier, elsewhere, manually, turns out, also, after all, in the end, end to end, yesterday, this (morning|afternoon), last (week|night), just now, twice, carefully, thoroughly`,
  delay: 'yet, still, first, this (sprint|week|quarter|month|release|cycle|phase), today',
};

/** A clause that starts with one of these, or with a verb of work, gives an order or asks, and is no reason. */
export const NOT_A_REASON = 'have has had is are was were look focus work answer';

const FAULT = `wrong broken broke breaks bug bugs fail fails failed failing failure failures error errors crash crashes leak leaks hang hangs
  regression missing slow slower worse flaky red problem exception outage stuck`;

/** Words that ask for something or report trouble. A clause that has one is no report of success. */
export const TROUBLE = `${FAULT} not no never nothing only except unless if but still need needs should must please you want remember forget
  half part some most wrongly mess attempt try effort headache nightmare garbage theory paper gone lost dead down timeout timeouts
  though neither none nobody opposite`;

/** What tells a reason from a request, in the clauses before a final command such as "Close it out". */
export const FINAL_COMMAND_WORDS = {
  /** A closing phrase that ends in one of these may only report, as "Done" does, unless it starts with a `verb`. */
  report: 'done finished sorted settled answered wait',
  verb: 'mark marking consider call close closing resolve',
  /** Verbs that start a request, besides those of `WORK_SIGNALS` and `OBJECTION_WORDS`. */
  requestVerb: `ping, email, notify, inform, let, announce, post, assign, link, mention, restart, reboot, rotate, redeploy, release, leave (a|an), open (a|an), file (a|an), note (it|that|this) in, remember, don't forget, focus on, work on, have (the|a), take care, try, check, do (the|a)`,
  /** These ask for something wherever they stand. */
  request: `please, todo, you (should|must|need to|have to|still need to), (want|need|like) you to, i'd (like|appreciate|want), would (like|be nice|be good|be great)`,
  /** These name work that is left. That is a reason to defer, and no reason to resolve. */
  workLeft: `(need|needs|want) (a|an|fixing|updating|changing), (i|we) want (the|it|this|them), should (say|read|show), (somebody|someone) (still|) (has to|needs to|should|must), still (need|needs|has to|have to), wait (for|until), (should|must|to) be (added|changed|fixed|removed|renamed|updated), not yet`,
  /** These drop the matter, and ask for nothing. */
  dismissal:
    '(forget|ignore|scratch|skip) (about|) (it|this|that|the question|my question|my last message|my last reply)',
};

/** For each verb, the words after which a bare command such as "close it" may not be about the question. */
export const OTHER_OBJECTS = {
  close:
    'open opened opens leak leaks leaking socket connection handle file stream pool cursor session transaction port dialog modal popup menu tab window pr almost nearly quite',
  resolve: `${FAULT} there there's conflict conflicts promise path dependency race deadlock mismatch issue warning typo`,
  defer: 'script import render rendering load loads loading startup',
};

/** Phrases that leave the decision to the agent. They are no consent to work. */
export const DELEGATION_SIGNALS = {
  /** Delegates the whole decision where it is all of a clause but its verb. */
  decision: `your (own|best|own best|better|professional|) (judgement|judgment|discretion|gut|instinct|instincts|intuition|head|call|choice|decision|preference), common sense, (best|good) (judgement|judgment),
    (it's|that's|it is|) (entirely|totally|) up to you, (it's|that's|it is) your (call|choice|decision), you (decide|choose|pick|know best), (i'll|i|) leave (it|that|this) (up|) to you, i trust (you|your),
    (whatever|whichever) (one|option|) (you|is best|is easiest|is simplest|works|seems|feels|makes), (what|as|how|however) you (think|like|want|wish|prefer|feel|see fit|please|judge|deem), what (seems|feels|makes|is best|works best), (the|a) (judgement|judgment|) call yourself, make (the|a) (judgement|judgment|) call, either (one|way|)`,
  /** Makes any instruction optional. */
  condition: `if you (think|like|want|wish|prefer|feel|see fit|must|judge|deem), at your discretion`,
};

/** Beside a plain "defer", a statement may give any reason, as long as it asks for nothing and takes nothing back. */
export const STATEMENT = {
  opener: `i i'm i've i'll we we're we've we'll it it's this that that's there there's they they're the our my nobody no not nothing too
    still waiting need needs other more lots out will can't won't don't doesn't isn't haven't`,
  people: `i i'm i'll we we're we've we'll`,
  /** These use a word of `request` without asking anything of the agent. */
  harmless: `(need|needs|want|have) to (talk|think|ask|discuss|hear|wait|speak|check with|sync|decide|finish|ship|focus|see how|sleep),
    (need|needs) (more|input|time|sign-off|approval|feedback), (don't|do not|won't|no) need, (not|isn't|nothing) (urgent|critical|blocking|important), (right|for) now, (can't|cannot|won't) (look at|get to|deal with|do|decide|answer) (it|this|that|) (now|today), can (wait|live|revisit|decide|come back), have (the|no|enough|more|other|bigger)`,
  request: `would, could, can, might, i'd, todo, interim, kidding, bad, status, you, your, please, should, must, need, needs, want, wants, like, have to, has to, ought, can you, let's, expect, require, requires, nice if, help, helpful, welcome,
    if, unless, only, except, instead, though, meanwhile, meantime, now, today, asap, urgent, critical, immediately, can't wait, cannot wait, rest, part, half,
    defer, deferred, deferring, postpone, postponed, postponing, later, resolve, resolved, close, closed, keyword, word, mean, meant, said, say, mind, take that back, disagree, wrong, joking, option`,
};

/** Phrases that make any reply a RESPOND, wherever they stand. */
export const DOUBT_SIGNALS = {
  question: `?, ¿, ？, 🤔, let me know, (tell|show) me, walk me through, (i|i'm) (wonder|wondering|curious), what do you think, (what|how) about`,
  doubt: `maybe, perhaps, (not|isn't) (sure|convinced|certain), unsure, i guess, i suppose, dunno, idk, no idea, just kidding, jk, scratch that,
    yeah right, on the fence, (hold|hang) on, (don't|do not) (change|touch|implement|do|start) (anything|it yet|yet)`,
};

/** How a clause that asks something begins. */
export const QUESTION_OPENERS = {
  ask: `(please|) (explain|clarify|elaborate|describe|summarize|summarise|compare|justify|give me|remind me|help me understand), why, thoughts, what (happens|if),
    (can|could|would|will|should|shall|do|does|did|are|is|was|have) (you|we|i), (is|does|did|will|would|should|can|isn't|doesn't|won't) (it|this|that|there|the),
    (when|where|which|who) (is|are|do|does|did|will|would|should|can), any (reason|idea|ideas|chance|thoughts)`,
  askFirst: "what, what's, how, which, who",
  /** Asks nothing: "What we have is fine". */
  statement: '(what|how) (i|we|they|it)',
};

/** The phrases of an instruction. */
export const WORK_SIGNALS = {
  leadIn: `please, just, now, also, first, next, finally, instead, actually, yes, yeah, yep, ok, sure, definitely, simply, always, only, kindly, go ahead, let's, let us,
    (we|you) (should|must|need to|have to|can), (i'd like|i want|i need|i would like) you to, need to, feel free to, (don't forget|remember|be sure) to, for now, have it, we'll`,
  verb: `add, adjust, allow, append, apply, archive, assert, avoid, backfill, batch, block, build, bring back, bump, bundle, cache, call, cap, cast, catch, check for, change, clamp, clean, clear,
    close, collapse, combine, comment out, commit, compress, configure, consolidate, convert, copy, correct, cover, create, cut, debounce, decouple, decrease, dedupe,
    deduplicate, default, defer, define, delete, deploy, deprecate, disable, display, document, downgrade, drop, emit, enable, encode, encrypt, enforce, ensure, escape, exclude,
    expand, export, expose, extend, extract, factor, fail (fast|with|the|early|loudly), fall back, fetch, filter, finish, fix, flatten, flip, fold, format, gate, generate, get rid of, group, guard, handle,
    hardcode, hash, hide, hoist, hook, ignore, implement, import, improve, include, increase, index, initialize, inject, inline, insert, install, introduce, invalidate, keep,
    lazy-load, limit, load, lock, log, lower, make, map, mark, mask, memoize, merge, migrate, mock, modify, move, normalize, optimize, paginate, parse, pass, patch, persist, pin,
    point, port, prefix, prevent, print, publish, pull, push, put, raise, read, rebase, rebuild, redact, redirect, redo, reduce, refactor, regenerate, register, reject, remove,
    rename, render, reorder, replace, require, rerun, re-run, reset, resolve, restore, restrict, restructure, rethrow, retry, return, reuse, revert, reword, rework, rewrite, rip out,
    roll back, round, route, run, sanitize, save, send, separate, serialize, set, shorten, show, simplify, skip, sort, split, squash, standardize, stop, store, stream, strip, stub, subscribe,
    support, surface, swap, switch, tag, take out, test, throttle, throw, tidy, tighten, treat, trim, truncate, turn, tweak, undo, unify, update, upgrade, use, validate, wire, wrap, write`,
  choose: `(i'd|i'll|we'll|i would|i will|we're|i'm|) (go|going) (with|for), (stick|proceed|continue) with, (i'd|i'll|i|we'll|) (pick|choose|prefer), (i'll|we'll) (use|take option|take the), i vote (for|), try (option|approach)`,
  proceed:
    'go ahead, go for it, go with (that|this|it), (please|) do (it|that), please do, make it so, (implement|apply|build) (it|that|this), proceed, make (the|that) change',
};

/** Words that tell an instruction from a remark that starts with the same word. */
export const GRAMMAR = {
  /** These alone give nothing to act on. */
  vague:
    'it this that them these those something anything stuff things thing everything up out please now again better all the a one bug sense sure going more whatever whichever',
  /** These need more than "it" to act on, where "delete it" does not. */
  vagueVerb:
    'drop cancel ignore pick fix change update improve make handle adjust tweak modify correct keep stop set put use support cover finish build run test treat skip call cut save clear push move read',
  /** After one of these a verb has its object, or a clause of its own. */
  object:
    'the a an it this that them these those all any every each our my your some both to with which when if where whether sure',
  /** One of these soon after the first word shows that the word was a noun. */
  finite: `is are was were isn't aren't wasn't has hasn't have had looks look looked seems seem works worked fails failed failing passes passed broke breaks broken
    doesn't didn't does did won't can't will would could might should still takes took went feels sounds makes crashes dropped keeps shows says gets got already`,
  /** A person is the object, so nothing in the code is. */
  person: 'me us you yourself mind',
  /** Verbs that start a remark about as often as an instruction. */
  nounLike:
    'build update change fix test cache support log import export index patch merge deploy release run call return display filter sort',
  /** Any other word before an article is taken for a verb. */
  notVerb: `i we you it they is are was were not no in on at for to of by with from about after before over under as like than all both half only just even
    what such quite rather also still now if when while until unless once where whether that or nor love hate see saw got had have consider note check look watch mind
    leave try imagine suppose say ask tell think remember forget found made took ran did thanks overall otherwise here there either neither plus yes ok be been into without per via`,
  /** With one of `closingObject` next, these verbs are about the question and not about code. */
  closingVerb: 'close resolve defer',
  closingObject: 'it this that question thread or if once when after until unless to for as only but enough call one',
  option: 'option approach alternative solution variant plan choice proposal suggestion one number #',
  pick: 'a b c d e 1 2 3 4 5 6 first second third fourth last former latter two three',
  pickFiller:
    "the please it is let's do take use for me with is fine good best better sounds looks works thanks definitely i like yes ok",
  hedge: 'might probably possibly think could',
  negator: "not no never don't doesn't shouldn't won't can't cannot mustn't nobody nothing none neither without",
};

/** The words that keep a reply with an instruction from being IMPLEMENT. */
export const OBJECTION_WORDS = {
  /** As a verb's object, these cancel the instruction: "change nothing". */
  nothing: 'nothing none neither no zero',
  /** After a negation, these forbid all work: "no code changes", "don't do it". */
  anyWork: 'anything code coding changes edits implementation implement implementing work ahead proceed start action',
  /** These take back what came before. */
  retraction: 'no nope nah wait stop actually nevermind never hmm cancel forget disregard',
  /** These ask the agent to think or explain, and not to change code. */
  discussionVerb: `understand, think, consider, reconsider, investigate, research, explore, evaluate, assess, analyze, analyse, review, study, weigh, estimate, list, outline, suggest, propose,
    recommend, answer, discuss, talk, ask, tell, report, confirm, verify, double-check, check (with|whether|if|that|the|what|how|why), look (into|at), dig into, figure out, find out, work out, read up, sketch,
    brainstorm, rephrase, restate, lay out, write up, get back, follow, (keep|bear) in mind, keep up,
    share, expand on, (keep|stop|start) (thinking|looking|digging|working|asking), take a look, break down`,
  /** What is asked for in place of code. */
  explanation: `comparison explanation explanations summary overview breakdown write-up writeup analysis rationale reasoning justification estimate estimates recommendation proposal plan
    outline answer reply thoughts opinion detail details context timeline list pros cons tradeoff tradeoffs trade-off trade-offs options alternatives risks example examples diagram question questions findings
    paragraph sentence english words`,
  /** These verbs can ask for an explanation or for code. */
  makingVerb: 'add create write make put generate send include show expand update rewrite reword',
  /** With "your" or "my", these refer to a turn of the thread. */
  turn: 'response message comment point wording',
  /** Work on these, such as a ticket, is no change to the code. */
  outsideCode: 'ticket tickets jira meeting agenda discussion conversation slack standup wiki',
  /** Writing in one of these places is work. */
  place:
    'readme docs documentation changelog comment comments docstring jsdoc file page test tests error log message endpoint api field header column',
  /** These verbs can leave everything as it is. */
  noChangeVerb: 'keep leave stick ignore skip stop run read test merge deploy push commit mark archive send',
};

/** How an agent offers to do something. */
export const OFFER_SIGNALS = {
  /** Starts a question that is an offer, whatever follows. */
  asked: `(shall|should|can|may|could) i, (do you|would you|you|) (want|like|prefer|need) (me|us) to, (is it|) (ok|alright|safe) (to|if i|for me to), (ready|permission) to, how about i,
    (do you|would you|) (want|like) to, would it (help|be ok|be useful|be helpful) (to|if i), (are you|) (ok|happy|fine) (with me|for me to|if i)`,
  /** Starts a question that is an offer if work follows. */
  suggested: '(shall|should|can|may) we, how about (we|), (is it|) worth, do we (want|need) to',
  /** Starts an offer that names the object before the verb: "Do you want the index added?". */
  wanted: '(do you|would you|you|) want, would you (like|prefer)',
  /** The same, if work follows: "Should the index be added?". */
  passive: 'should, shall, do you need, do we (want|need)',
  /** Starts an offer to which a yes may mean no. */
  inverted: '(do you|would you|) mind if i, any (objection|objections)',
  /** An offer, or a plan that waits for consent. */
  stated: `(i|we) (can|could), (i'd|i would|i) (suggest|recommend|propose) (to|we|that we|), i'll, i will, i plan to, (i'm|) happy to, let me know if (you want|you'd like|you would like) me to`,
};

/** What tells the verb in "the index added" from other participles, as in "the cached rows" and "as we agreed". */
export const PASSIVE_WORDS = {
  notBefore: "the a an my your our any of for in on to from as i we you is are was were it's marked",
  after:
    'to in into on for from with as at by before after up out off back now too first again instead here there or resolved done',
};

/** The past participles that do not end in "ed", by their verbs. */
export const IRREGULAR_PARTICIPLES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ built: 'build', rebuilt: 'rebuild', made: 'make', written: 'write', rewritten: 'rewrite', taken: 'take' },
    ...{ done: 'do', redone: 'redo', undone: 'undo', hidden: 'hide', sent: 'send', kept: 'keep', left: 'leave' },
    ...{ split: 'split', set: 'set', reset: 'reset', put: 'put', cut: 'cut', run: 'run', rerun: 'rerun' },
  }),
);

const QUESTION_WORD = '(what|which|who|whose|where|when|why|how)';

/** How a clause of an agent's turn starts when it asks the user for something. */
export const REQUEST_SIGNALS = {
  /** Asks the user to supply something, with or without a question mark. */
  task: `(can|could|would|will) you, (please|) (tell me|send me|give me|show me|point me|paste), please (send|share|provide|specify|attach|confirm|choose|pick|clarify|describe|list|check|run|try|advise|reply|answer),
    (share|send|provide|attach|specify) (the|your), (please|) let me know (${QUESTION_WORD.slice(1, -1)}|whether|the|your)`,
  /** Starts a question that a yes does not answer. */
  open: `(in|on|at|to|for|from|by|under|with|) ${QUESTION_WORD}, what's, who's, where's, do you (know|remember|recall), do you have (a|an|the|any)`,
  /** Starts a question that a yes answers. */
  yesOrNo: `is, isn't, are, aren't, was, were, do, don't, does, doesn't, did, has, have, can, could, will, would, should, shall, must, may, (can you|could you|please) confirm (that|it|this)`,
  /** Only checks that the turn was understood or welcome. */
  checkIn: `(does|did|) (that|this|it|) (help|make sense|makes sense|answer|clear), (is|) (that|this) (clear|clearer|helpful|what you), (is there|do you need|need|) anything else, (do you have|) any (other|more|further|) questions,
    (any|) thoughts, (please|) (let me know|) what (do|) you think, (let me know|) how (does|) (that|this|it) (look|looks|sound|sounds)`,
};

/** Anywhere in an agent's clause, these say that it lacks something that the user has to supply. */
export const NEED_SIGNALS = `(i|i'll|i'd|i will|i would) (still|also|just|first|) need (the|your|a|an|more|you to), (i|i'll|i'd|we) (still|also|just|first|) (need|like) to know, would (help|be helpful|be useful) to know, (i'm|i am|still) (waiting|blocked) (for|on),
  (can't|cannot) (continue|proceed|go on|go further|finish|start|tell|decide|do this|do that) (without|until), i (don't|do not) know (which|what|where|who|whether|the), mind (sharing|sending|pasting|telling)`;

/** In a yes-or-no question, these ask for approval, which "ok" gives. */
export const APPROVAL_WORDS = 'ok alright fine good enough acceptable reasonable right correct agree agreed happy';

/** These say only that the agent's turn was read. */
export const ACKNOWLEDGEMENTS = `ok, alright, all right, got it, gotcha, understood, ack, acknowledged, roger (that|), cool, nice, neat, great, good, fair enough, okey dokey, okie dokie, (that|) makes sense`;

/** How a person takes an offer. */
export const CONSENT_SIGNALS = {
  yes: `yes, yep, yeah, yup, sure, sure thing, please, absolutely, definitely, of course, by all means, go, go ahead, go for it, go on, do (it|that|so), please do, let's do (it|that), proceed, make it so, y, (yes|yeah|yep) (i|we) (do|would), i do`,
  /** Takes an offer that was asked, and may only acknowledge one that was made in passing. */
  mild: `ok, alright, all right, fine, (that's|) fine (by|with) me, (that|) (sounds|sound) (good|great|fine|right|reasonable) (to me|), sgtm, (good|great) (idea|plan|call), (i|) agree, agreed, approved,
    (that|) works for me, (that would|that'd) (help|be great|be good|be nice|be helpful), why not, might as well, +1, 👍, 👌, :+1:, :thumbsup:`,
};

/** Each way to type a word with two neighbouring letters swapped, as in "reslove". */
function swapsOf(word: string): [string, string][] {
  return [...word.slice(1)].map((letter, at) => [word.slice(0, at) + letter + word[at] + word.slice(at + 2), word]);
}

/** Other ways to type a word. */
export const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ pls: 'please', plz: 'please', thx: 'thanks', ty: 'thanks', tks: 'thanks', thanx: 'thanks', nvm: 'nevermind' },
    ...{ okay: 'ok', k: 'ok', kk: 'ok', yea: 'yeah', u: 'you', til: 'until', '&': 'and', w: 'with', atm: 'now' },
    ...{ dont: "don't", doesnt: "doesn't", isnt: "isn't", cant: "can't", wont: "won't", didnt: "didn't" },
    ...Object.fromEntries(['resolve', 'resolved', 'close', 'closed', 'defer', 'postpone'].flatMap(swapsOf)),
    ...{ lets: "let's", thats: "that's", its: "it's", im: "i'm", whats: "what's" },
  }),
);
