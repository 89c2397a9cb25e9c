title: Before you start
test: pre
summary: That was the last one. You will meet all of these ideas in the lessons, and a test like this one at the end.

steps:
  - id: pre-one-wire
    predict: A wire runs from the battery (+) to one side of bulb A. Will the bulb light?
    circuit: battery V p n; wire W p 1; bulb A 1 2
    ask: lights A
    answer: no
    traps: {yes: one_wire}
    skill: closed_paths

  - id: pre-switch-between
    predict: Switch X sits between two bulbs. Which bulbs will be lit once X is opened?
    circuit: battery V p n; bulb A p 1; switch X 1 2 closed; bulb B 2 n
    change: open X
    ask: lit
    answer: none
    traps: {A: downstream_only}
    skill: switches

  - id: pre-wire-across
    predict: A wire is added from terminal 1 to terminal 2. Which bulbs will be lit?
    circuit: battery V p n; bulb A p 1; bulb B 1 2; wire W 2 n
    change: add wire 1 2
    ask: lit
    answer: A
    skill: shorts

  - id: pre-burn-out
    predict: Bulb B burns out. Which bulbs will still be lit?
    circuit: battery V p n; bulb A p n; bulb B p 1; bulb C 1 n
    change: burn B
    ask: lit
    answer: A
    skill: burned_bulbs

  - id: pre-arrangement
    identify: Are bulbs A and B in series, in parallel, or neither?
    circuit: battery V p n; bulb A p 1; wire W1 1 n; wire W2 p 2; bulb B 2 n
    hidden: true
    ask: arrangement A B
    answer: parallel
    traps: {series: judged_by_drawing}
    skill: series_parallel

  - id: pre-used-up
    predict: These bulbs are identical. Which is brighter, A or C, or are they the same?
    circuit: battery V p n; bulb A p 1; bulb B 1 2; bulb C 2 n
    ask: brighter A C
    answer: same
    traps: {A: current_used_up, C: current_used_up}
    skill: brightness

  - id: pre-battery-current
    predict: When switch X is closed, will the current through the battery be more, less or the same?
    circuit: battery V p n; bulb A p n; switch X p 1 open; bulb B 1 n
    change: close X
    ask: current V
    answer: more
    traps: {same: constant_current}
    skill: current

  - id: pre-open-switch-volts
    predict: The battery gives 1.5 volts and switch X is open. What is the voltage between terminals 1 and 2?
    circuit: battery V p n; wire W p 1; switch X 1 2 open; bulb A 2 n
    ask: volts 1 2
    answer: "1.5"
    traps: {"0": voltage_is_current}
    skill: states

  - id: pre-shared-volts
    predict: Two identical bulbs are lit by a 1.5 volt battery. What is the voltage across bulb B?
    circuit: battery V p n; bulb A p 1; bulb B 1 n
    ask: volts B
    answer: "0.75"
    skill: voltage

  - id: pre-find-fault
    identify: One of these bulbs is burned out. A meter across A reads 0 V, across B 0 V, and across C 1.5 V. Which is it?
    circuit: battery V p n; bulb A p 1; bulb B 1 2; bulb C 2 n burned
    concealed: true
    hidden: true
    ask: burned
    answer: C
    skill: fault_finding
