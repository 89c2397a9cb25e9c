title: Branches
skill: switches
summary: A switch affects only the bulbs in its own path.
circuits:
  one-switched: battery V p n; bulb A p n; bulb B p 1; switch Y 1 n closed
steps:
  - id: paths
    title: Paths
    read: Each branch makes a path of its own with the battery.
  - id: guess
    predict: If you open switch Y, which bulbs will be lit?
    circuit: one-switched
    change: open Y
    ask: lit
    hints: [Take one bulb at a time., See which path runs through Y.]
  - id: try
    build: Open switch Y.
    circuit: one-switched
    goals: [open = Y, rewired = no]
    solution: open Y
    hints: [Give the order in words., Name the switch.]
  - id: why
    explain: Switch Y is open. Why is bulb A still on?
    circuit: one-switched
    set: open Y
    answers: [Bulb A is still in a closed path with the battery.]
    hints: [What does any bulb need?, Trace a route through A.]
  - id: why-not
    explain: Why is bulb B out?
    circuit: one-switched
    set: open Y
    answers: [There is a gap in bulb B's path.]
    hints: [What does any bulb need?, Trace a route through B.]
