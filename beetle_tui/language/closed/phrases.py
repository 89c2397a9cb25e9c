"""How each ask and its answers are worded."""

# For each ask: the question, then what is said of a set's members and of the rest, or of each one-word answer.
# {it} is the members or the number, {0} and {1} what is asked about, and {is} the verb in its tense and number.
PHRASES: dict[str, tuple[str, ...]] = {
    "lit": ("which bulbs are lit", "{it} {is} lit", "{it} {is} off"),
    "dark": ("which bulbs are off", "{it} {is} off", "{it} {is} lit"),
    "burned": ("which bulb is burned out", "{it} {is} burned out", "{it} {is} good"),
    "bypassed": ("which bulbs are bypassed", "{it} {is} bypassed", "{it} {is_not} bypassed"),
    "brightest": ("which bulbs are brightest", "{it} {is} the brightest", "{it} {is_not} the brightest"),
    "affects": ("which bulbs does {0} affect", "{0} affects {it}", "{0} does not affect {it}"),
    "in_series": (
        "which bulbs are in series with {0}",
        "{it} {is} in series with {0}",
        "{it} {is_not} in series with {0}",
    ),
    "in_parallel": (
        "which bulbs are in parallel with {0}",
        "{it} {is} in parallel with {0}",
        "{it} {is_not} in parallel with {0}",
    ),
    "open": ("which switches are open", "{it} {is} open", "{it} {is} closed"),
    "needs": (
        "which switches does {0} need closed",
        "{it} must be closed for {0} to light",
        "{it} {is_not} needed for {0} to light",
    ),
    "gaps": ("which parts make a gap", "there is a gap at {it}", "there is no gap at {it}"),
    "path": (
        "which parts share a path with {0}",
        "{it} {is} in the same path as {0}",
        "{it} {is_not} in the same path as {0}",
    ),
    "same_state": (
        "which terminals are in the same state as {0}",
        "{it} {is} in the same state as {0}",
        "{it} {is} in a different state from {0}",
    ),
    "lights": ("is {0} lit", "{0} {is} lit", "{0} {is} off"),
    "short": ("is there a short circuit", "there {is} a short circuit", "there {is} no short circuit"),
    "connected": ("is {0} connected to {1}", "{0} {is} connected to {1}", "{0} {is_not} connected to {1}"),
    "rewired": ("has the wiring changed", "the wiring is changed", "the wiring is unchanged"),
    "arrangement": (
        "are {0} and {1} in series, in parallel or neither",
        "{0} {is} in series with {1}",
        "{0} {is} in parallel with {1}",
        "{0} {is} neither in series nor in parallel with {1}",
    ),
    "brightness": (
        "is {0} brighter, dimmer, the same or out",
        "{0} {is} brighter",
        "{0} {is} dimmer",
        "{0} {is} just as bright as before",
        "{0} {is} off",
    ),
    "current": (
        "is the current through {0} more, less or the same, or does it stop",
        "there {is} more current through {0}",
        "there {is} less current through {0}",
        "the current through {0} {is} the same",
        "there {is} no current through {0}",
    ),
    "brighter": (
        "is {0} or {1} brighter, or are they the same",
        "{0} {is} brighter than {1}",
        "{1} {is} brighter than {0}",
        "{0} {is} exactly as bright as {1}",
    ),
    "more_current": (
        "does {0} or {1} carry more current, or is it the same",
        "{0} carries more current than {1}",
        "{1} carries more current than {0}",
        "{0} and {1} carry the same current",
    ),
    "paths": ("how many closed paths go through the battery", "the number of closed paths {is} {it}"),
    "milliamps": ("how many milliamps pass through {0}", "the current through {0} {is} {it} mA"),
    "volts": ("what is the voltage {span}", "the voltage {span} {is} {it} V"),
}
