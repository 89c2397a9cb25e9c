"""Classes of the tags in corpora/lexicon.toml."""

PARTS = {"bulb", "switch", "battery", "wire", "meter", "lead", "part"}
THING_HEADS = PARTS | {"terminal", "pole", "name", "number", "pronoun"}
NOTIONS = {"path", "gap", "state", "voltage", "current", "resistance", "brightness", "short", "reaction", "order"}
NOTIONS |= {"drawing", "difference", "connection"}
CONDITIONS = {"closed", "open", "damaged", "working", "lit"}
MODIFIERS = CONDITIONS | {
    "determiner",
    "each",
    "only",
    "same",
    "different",
    "own",
    "other",
    "count",
    "owner",
    "parallel",
}
MODIFIERS |= {"series"}
VERBS = {"be", "auxiliary", "need", "have", "get", "share", "make", "give", "keep", "break", "prevent", "let"}
VERBS |= {"connect", "separate", "affect", "depend", "matter", "flow", "bypass", "use", "spent", "split", "add"}
VERBS |= {"measure", "find", "change"}
LINKS = {"in", "through", "with", "to", "from", "of", "for", "by", "between", "across", "than", "without", "before"}
JOINS = {"and", "comma", "stop", "but", "so", "because", "if", "that"}
UNREAD = {"plain", "unknown"}
AFTER_IS = {
    "determiner",
    "only",
    "not",
    "connect",
    "separate",
    "in",
    "on",
    "have",
    "get",
    "off",
    "lit",
    "before",
    "because",
}
