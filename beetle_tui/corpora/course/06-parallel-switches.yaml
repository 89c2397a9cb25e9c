title: Switches in parallel paths
skill: switches
summary: >-
  A switch affects a bulb only when the two are in the same path. A switch on one branch controls that branch, and a
  switch on the trunk controls every branch that it feeds.

steps:
  - id: whose-switch
    title: Whose switch is it?
    read: >-
      With one path, a switch controlled everything. With several, it matters where the switch is. A bulb is lit as long
      as it is in a closed path with the battery, so take one bulb at a time and trace its path.

  - id: open-branch-switch
    predict: Both switches are closed. If you open Y, which bulbs will be lit?
    circuit: master-switch
    change: open Y
    ask: lit
    answer: A C
    hints:
      - Take one bulb at a time.
      - Trace each bulb's path, and see whether it runs through Y.

  - id: try-branch-switch
    build: Your turn. Both switches are open now. Use them to light A and C, but not B.
    circuit: master-switch
    set: open Y, open Z
    goals: [lit = A C, rewired = no]
    solution: close Z
    hints:
      - Give an order in words, naming a switch and what to do with it.
      - Trace A's path. Which gap is in it?

  - use: why-a-on-with-y-open

  - id: open-trunk-switch
    predict: Y is closed again. Which bulbs will be lit if you open Z instead?
    circuit: master-switch
    change: open Z
    ask: lit
    answer: none
    hints:
      - Z is not on any one branch.
      - Can you leave the positive terminal without passing through Z?

  - use: why-c-off-with-z-open

  - id: switches-for-b
    identify: Which switches must be closed for bulb B to light?
    circuit: master-switch
    ask: needs B
    answer: Y Z
    hints:
      - Trace B's whole path, from + to −.
      - Which switches did you cross on the way?

  - use: paths-and-switches

  - id: trunk-or-branch-switch
    title: Trunk or branch
    read: >-
      A switch on a branch is like the light switch in one room. A switch on the trunk, before the paths fork or after
      they meet, is like the main switch for the whole house.

  - id: two-rooms-table
    table: Which bulbs are lit for each setting? Give a row at a time, or all of them with semicolons between.
    circuit: switch-each-path
    ask: lit
    rows: ["close X, open Y", "open X, close Y", "open X, open Y"]
    answer: A; B C; none
    hints:
      - Work out which bulbs are in each switch's path.
      - An open switch takes out its own path, and leaves the other alone.

  - use: x-closed-y-open
  - use: x-open-y-closed

  - id: switch-below-branches
    identify: This switch comes after the bulbs. Which bulbs does it control?
    circuit: battery V p n; bulb A p 1; bulb B p 1; switch X 1 n closed; bulb C p n
    ask: affects X
    answer: A B
    traps: {none: downstream_only}
    hints:
      - Before or after makes no difference.
      - For each bulb, can you get back to − without crossing the switch?

  - id: bedside-lamp
    build: Both lamps are always on. Add a switch, X, that turns off B and leaves A alone.
    circuit: battery V p n; bulb A p n; wire W p 1; bulb B 1 n
    goals: ["close X: lit = A B", "open X: lit = A"]
    solution: remove W, add switch X + 1
    hints:
      - The switch must be in B's path and not in A's.
      - Find a wire that only B uses. Remove it, and put the switch in its place.

  - id: three-switch-question
    predict: In this circuit the path forks after bulb A. Which bulbs will be lit if you open Y and nothing else?
    circuit: forked-switches
    change: open Y
    ask: lit
    answer: A C
    hints:
      - There are two paths. List the parts of each.
      - A bulb needs only one of its paths to be closed.

  - use: y-not-needed

  - use: when-switches-affect
    practice: true

  - id: light-the-middle
    build: Set the switches so that only B is lit.
    circuit: battery V p n; switch X p 1 closed; bulb A 1 3; switch Y p 2 open; bulb B 2 3; switch Z 3 n open
    goals: [lit = B, rewired = no]
    solution: open X, close Y, close Z
    practice: true
    hints:
      - Trace B's path, and close every gap in it.
      - Then break A's path in a place that B does not use.
