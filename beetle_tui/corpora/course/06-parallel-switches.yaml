title: Switches in parallel paths
skill: switches
summary: A switch affects a bulb only when the two are in the same path.
circuits:
  one-switched: battery V p n; bulb A p n; bulb B p 1; switch Y 1 n closed
steps:
  - id: more-than-one-path
    title: More than one path
    read: A circuit can hold several paths. Each runs from the battery, along one branch, and back. A bulb needs just one closed path with the battery.
  - id: open-branch-switch
    predict: If you open switch Y, which bulbs will be lit?
    circuit: one-switched
    change: open Y
    ask: lit
    hints: [Take one bulb at a time., "Trace each bulb's path, and see whether it runs through Y."]
  - id: try-branch-switch
    build: Your turn. Open switch Y, and watch both bulbs.
    circuit: one-switched
    goals: [open = Y, rewired = no]
    solution: open Y
    hints: [You can give the workbench orders in words., "Type what you want done, and name the switch."]
  - id: why-branch-stays-lit
    explain: Switch Y is open. Why is bulb A still on?
    circuit: one-switched
    set: open Y
    answers: [Bulb A is still in a closed path with the battery., Switch Y is not in bulb A's path.]
    partial: [Bulb A is in a closed path.]
    hints: [What does any bulb need in order to light?, Trace a route through A and back to where you began. What do you pass?]
