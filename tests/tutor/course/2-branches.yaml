title: Branches
skill: switches
summary: A switch affects only the bulbs in its own path.
circuits:
  fork: battery V p n; bulb A p n; bulb B p 1; switch Y 1 n closed
steps:
  - {id: intro, title: Paths, read: Every bulb needs a route of its own.}
  - id: predict
    predict: If you open switch Y, which bulbs will be lit?
    circuit: fork
    change: open Y
    ask: lit
    traps: {B: downstream_only}
    hints: [Take one bulb at a time., Which routes run through Y?]
  - id: why
    aliases: [WHY_A]
    explain: Switch Y is open. Why is bulb A still on?
    circuit: fork
    set: open Y
    answers: [Bulb A is still in a closed path with the battery.]
    partial: [Bulb A is in a closed path.]
    hints: [What does any bulb need?, Trace a route through A.]
  - id: table
    table: Which bulbs are lit in each case?
    circuit: fork
    ask: lit
    rows: [open Y, close Y, burn A]
  - id: build
    build: Make a second bulb shine as brightly as A.
    circuit: battery V 1 2; bulb A 1 2
    goals: [lit = A B, arrangement A B = parallel]
    solution: add bulb B 1 2
    hints: [Give it a route of its own.]
  - {id: extra, practice: true, identify: "Which switches are open?", circuit: fork, set: open Y, ask: open}
