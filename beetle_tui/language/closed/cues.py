"""The words that signal each short answer. Within an ask, an earlier pattern wins over a later one."""

import re
from functools import cache

from beetle_tui.language.closed.numbers import NUMBER_WORDS
from beetle_tui.language.number_words import ORDINALS

Cues = dict[str, str]

_ON = r"(?<!depends )on(?! (?:the|a|an|its|their|1|different|separate|top|opposite)\b)"
_LIT = rf"lit|alight|light(?:s|ed|ing)?(?! bulb)|glow(?:s|ing)?|shin(?:e|es|ing)|work(?:s|ing)?|illuminated|{_ON}"
_OFF = r"unlit|off|out(?! of)|dark|dead|dies?|stops? (?:working|glowing|shining)"
_UNHARMED = r"unaffected|fine"
_SAME = r"same(?! (?:path|branch|loop))|equal(?:ly)?|identical|unchanged|unaffected|constant|steady|alike|no difference"
_SAME += r"|as (?:bright|much|before)|tie"
_CHANGE = r"chang(?:e|es|ed)|differ(?:s|ent|ence)?|affected|effect|happens?"
_MORE = r"more|greater|bigger|larger|higher|stronger|increas(?:e|es|ed)|ris(?:e|es)|grows?"
_MORE += r"|(?:^|(?<=go )|(?<=goes )|(?<=went ))up|doubles?|triples?|twice|most"
_LESS = r"less|lower|smaller|weaker|decreas(?:e|es|ed)|falls?|drops?|down|halve[sd]?|half|reduce[sd]?|least"
_DIMMER = r"less bright(?:ly)?|not (?:be )?(?:as|so) bright|more dim|dim(?:mer|mest|s|med|ly)?"
_DIMMER += rf"|fainter|fades?|darker|duller|{_LESS}"
_BRIGHTER = rf"bright(?:er|est|ens?)|{_MORE}"
_STOPS = r"(?:(?:drops?|falls?|down) to )?0(?!\.)|stop(?:s|ped)?|no (?:more )?current|none|ceases?"
_JOINED = r"connected|joined|linked|attached|touch(?:es|ing)?"
_APART = r"separated?|disconnected|unconnected|apart|cut off|gap"
_BURNED = r"burn(?:ed|t|s)?(?: out)?|broken?|blown|dead|bad|fault[y]?|damaged|culprit|problem"
_TOGETHER = r"same (?:closed )?(?:path|branch|loop)|shares?"
_STARVED = r"hanging|dangling|bypassed|skipped|shorted|los(?:e|es) power"

LIT: Cues = {"no": f"{_OFF}|{_STARVED}|affect(?:s|ed)?|controls?", "yes": f"{_LIT}|{_UNHARMED}|brighter|dimmer"}
COMPARED: Cues = {"less": f"{_DIMMER}|{_OFF}", "same": _SAME, "more": _BRIGHTER, "change": _CHANGE}

CUES: dict[str, Cues] = {
    "lit": LIT,
    "lights": LIT,
    "dark": {"yes": _OFF, "no": LIT["yes"]},
    "burned": {"yes": f"{_BURNED}|gap|out", "no": r"good|fine|work(?:s|ing)?|healthy"},
    "bypassed": {"yes": rf"bypass(?:ed|es)?|short(?:ed|s)?(?: out)?|skip(?:ped|s)|{_OFF}", "no": LIT["yes"]},
    "brightest": {"no": f"{_DIMMER}|{_OFF}", "yes": f"{_BRIGHTER}|bright"},
    "affects": {
        "no": r"unaffected|(?:stays?|remains?) (?:on|lit)",
        "yes": rf"[ae]ffect(?:s|ed)?|control(?:s|led)?|{_OFF}",
    },
    "in_series": {"yes": f"series|{_TOGETHER}", "no": "parallel"},
    "in_parallel": {"yes": "parallel", "no": "series"},
    "open": {"yes": r"open(?:ed)?|off|gaps?", "no": rf"closed?|shut|{_ON}"},
    "needs": {"yes": r"closed?|shut|need(?:s|ed)?|matters?|required", "no": "open"},
    "gaps": {"yes": rf"gaps?|open|{_BURNED}", "no": r"closed|good|fine"},
    "path": {"no": r"(?:different|separate|another|other|own) (?:path|branch)", "yes": rf"{_TOGETHER}|path"},
    "same_state": {"no": r"different|differs?", "yes": rf"same|{_JOINED}"},
    "short": {"yes": r"short(?:ed|s)?(?: circuit(?:ed)?)?|damaged|drain(?:s|ed)", "no": r"safe|fine"},
    "connected": {"no": _APART, "yes": _JOINED},
    "rewired": {"yes": "changed", "no": "unchanged"},
    "arrangement": {"series": r"series|serial", "parallel": "parallel", "neither": r"neither|none|mixed"},
    "brightness": {
        "dimmer": _DIMMER,
        "out": _OFF,
        "same": _SAME,
        "brighter": _BRIGHTER,
        "change": _CHANGE,
        "lit": _LIT,
    },
    "current": {"stops": _STOPS, "less": _LESS, "same": _SAME, "more": _MORE, "change": _CHANGE, "flows": "flows?"},
    "brighter": COMPARED,
    "more_current": COMPARED,
}
# What a denied cue says. Any other denial leaves several answers open.
DENIED = {"yes": "no", "no": "yes", "change": "same", "lit": "out", "flows": "stops"}

_AUXILIARY = r"(?<!long )(?<!how )(?:it|they|there) (?:will|is|does|would|are|do|can|should)"
POLAR: Cues = {
    "no": rf"{_AUXILIARY} not(?= [.,]|$)|not think (?:so|{_AUXILIARY})"
    r"|no+(?! longer| idea| clue| difference| change| effect| matter)|nope|nah|naw|false"
    r"|never|not (?:really|yet|at all|any ?more)|(?:probably|definitely|of course) not|negative$|^n$",
    "yes": rf"{_AUXILIARY}(?= [.,]|$)|think so|yes+|yeah?|yah?|yh|yep|yup|true|sure|of course|definitely|probably$|^y$",
}

# These mark a clause as a reason, whose names are no answer.
REASONING = r"paths?|gaps?|open|closed|batter(?:y|ies)|series|parallel|wires?|branch|connected|loop|current|voltage"
_OTHERS = "milliamps amps volts both except apart besides rest others remaining else row rows option choice nor through"


@cache
def known_words() -> frozenset[str]:
    """Words that spelling repair must leave alone."""
    patterns = " ".join(pattern for cues in (*CUES.values(), POLAR) for pattern in cues.values())
    forms = {*re.findall(r"(?<![a-z\\\]])[a-z]{2,}(?![a-z(\[])", patterns), *_OTHERS.split()}
    for stem, endings in re.findall(r"([a-z]+)\(\?:([a-z|]+)\)", patterns):
        forms.update(stem + ending for ending in ("", *endings.split("|")))
    return frozenset({*forms, *NUMBER_WORDS, *ORDINALS, "equals", "halves", "halved", "rises", "ma", "mv", "non"})
