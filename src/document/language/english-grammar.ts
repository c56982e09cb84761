// Sources of patterns for the English around IDs, numbers and targets, which no other language has yet.

/** Between the ends of a run of IDs or sections. */
export const THROUGH = 'through|thru|to';
export const AND = 'and';
export const OR = 'or';
export const BUT = 'but';
/** What says that a bare `Q1` is a question and no quarter. */
export const CITING = 'see|per|questions?|answers? to';
/** Before an ID that is only an example. */
export const FOR_EXAMPLE = String.raw`e\.g\.|for example|such as|example:|next (?:id|number)(?: is|:)`;
/** Before an ID whose question a team may have deleted once it was settled. */
export const RETIRES = '(?:settl|resolv|clos|remov|delet|retir|supersed)(?:e[sd]|ing)|answer(?:s|ed)|dropped';
/** Between a thing and the file that it is in. */
export const IN_FILE = 'in|of|from';
/** Before a number that is a question's. */
export const QUESTION_WORD = 'Question|QUESTION';
export const SECTION_WORD = 'section';
export const SHORT_SECTION_WORD = 'sec';
export const NUMBERED_PARTS = 'section|chapter|part';
export const LETTERED_PARTS = '[Aa]ppendix|[Aa]nnex';
export const ALL = 'all';
export const VERSION_WORDS = 'version|rev(?:ision)?';
export const OPTION_WORDS = 'option|alternative|approach';
/** What marks an option as the recommended or the chosen one, and what introduces its name. */
export const RECOMMENDED = 'recommended|preferred|suggested';
export const RECOMMENDS = 'recommend(?:ed|ations?|s)?|preferred';
export const CHOSEN = 'chosen|selected|decided|accepted|adopted';
export const PICKS = 'use|go with|went with|chose';
/** How the words start that say that something was settled, or that name a log of such things. */
export const SETTLING_WORDS = 'deci[ds]|resol[uv]|answered|settled|closed|adrs?\\b';
/** Their full stop ends no sentence. */
export const ABBREVIATIONS = String.raw`e\.g|i\.e|vs|etc`;
/** Words that most questions have, whatever they ask. */
export const ASKING_WORDS =
  'what|which|when|where|should|must|does|will|would|could|need|have|many|much|long|that|this|with|from';
/** Added to a question, one of these can reverse what an answer to it means. `t` is the end of `isn't`. */
export const NEGATIONS = 'not|no|never|cannot|without|t';
/** What a template has in a marker in place of a question. */
export const SAMPLE_QUESTIONS = '(?:specific |your |the )?(?:question|reason|description|detail|text)s?(?: here)?';
/** What follows a marker in a sentence about markers. */
export const MARKER_NOUNS = 'markers?|tags?|placeholders?';

/** What may stand before `version` when it is the document's own. */
export const THIS_DOCUMENT = 'document|doc|spec|current';

/** What a template leaves in a section that is not written yet, beside the placeholders of a value. */
export const NO_CONTENT =
  '(?:content|details|text|description) (?:needed|required|pending|missing|goes here|here|to come|to follow|to be added)|to be (?:written|added|completed|defined|documented)|coming soon|add content';

export const PLACE_WORDS = 'in|on|at';
/** How the prompts open that the template of Rust's RFCs, and the many made from it, have among their questions. */
export const STOCK_PROMPTS = '[Ww]hat (?:parts of the design (?:do you|are still)|related issues do you)';

/** In the label of a field that says what led to a question, and so holds no answer. */
export const PREMISE_LABELS =
  'context|background|why|impacts?|affects|blocks|source|related|problem|issue|description|raised|asked|where|files?|risks?';
/** All that a Decision says when it only names a time or a next step. */
export const NEXT_STEPS = String.raw`(?:\S+ ){1,4}(?:to|will) (?:decide|confirm|review|check|advise|investigate|follow up)(?: .*)?|(?:(?:at|in|by|before|after) )?(?:the )?next (?:week|month|quarter|sprint|meeting|review|sync|call)|(?:by )?(?:q[1-4](?: \d{4})?|\w{3,6}day|tomorrow)|(?:follow up|check|confirm|talk) with .*|(?:schedule|set up) a (?:meeting|call).*|revisit (?:at|in|after|next|later)\b.*`;
/** After a symbol, these show it to be the subject of the sentence. */
export const AFTER_SUBJECT = 'or|and|vs|is|as|means?|for|icons?|emojis?|symbols?';
/** What a group's title may name after its status: `Resolved working defaults`. */
export const SETTLED_THINGS =
  'questions|decisions|defaults|items|issues|choices|answers|assumptions|points|directions?|scope|positions?|earlier|today|previously|so far|this';
/** The prefixes of the IDs in a log of decisions. */
export const DECISION_PREFIXES = 'D|DEC|DR|ADR';
/** The titles of a table that logs answers. */
export const ANSWER_LOGS = '(?:resolutions?|decisions?|answers?) (?:log|record|history)';
/** Directly before a section's phrase, these make a title only cite the questions. */
export const CITING_SECTION =
  'from|per|see|based on|(?:effects?|impact|implications?|relationship|relation) (?:on|for|to)(?: \\S+)?';
/** Directly before a section's phrase, these say that there are none: `No open decisions`. */
export const DENYING_SECTION = 'no|not(?: an?)?';
/** These open the title of a task, which may mention the questions among other things. */
export const TASK_VERBS = 'update|add|write|create|remove|delete|move|sync|edit';
/** These open the title of a step that deals with questions, under which there may be some or only instructions. */
export const INSTRUCTION_VERBS =
  'ask|identify|classify|triage|collect|gather|capture|record|surface|flag|scan|map|check|review|resolve|handle|suppress';
/** After a section's phrase, these make a title one about questions: `Open Question Governance`. */
export const ABOUT_NOUNS =
  'governance|system|section|audit|process|policy|protocol|workflow|handling|format|template|rules|detection|management|hygiene|update|journey';

/** In a title, these say that some of its questions are not settled. */
export const NOT_ALL = 'no|not|some|most|few|half|getting|need';

/** In a caption below a settled group, these bring in what is not settled. */
export const STILL_TO_COME =
  'revisit|remaining|next (?:decisions|questions)|to (?:decide|confirm|resolve)|follow up questions';

/** `Resolved since the first draft` ends with a version of the document, and not with a status. */
export const A_DRAFT = String.raw`\b(?:the|this|first|last|earlier|original|previous) draft`;

/** After `Resolved` and after `Deferred`, these bring in where or until when. */
export const SETTLED_AT = 'by|in|for|on|via|per';
export const DEFERRED_TO = 'to|until';
/** In the sentence above a list, these say that it is about that list. */
export const LIST_BELOW = 'below|following';
