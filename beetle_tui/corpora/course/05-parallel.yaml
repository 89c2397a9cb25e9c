title: Bulbs in parallel
skill: series_parallel
summary: >-
  Bulbs in parallel each have a path of their own with the battery, so one can burn out while the others stay lit. To
  tell series from parallel, trace the paths. The drawing does not decide it.

steps:
  - id: branching
    title: Branches
    read: >-
      When one lamp fails at home the rest stay on, because their wires fork at junctions. Each different way from +
      round to − is a path. Two paths may share some wire, and the battery.

  - id: count-parallel-paths
    identify: Count the routes from + to −. How many paths has this circuit?
    circuit: three-parallel
    ask: paths
    answer: "3"
    hints:
      - Set out from +, and notice where you have a choice.
      - Count the different ways of getting across to −.

  - id: nearest-burns
    predict: Bulb A is nearest the battery. If it burns out, which bulbs will be lit?
    circuit: three-parallel
    change: burn A
    ask: lit
    answer: B C
    skill: burned_bulbs
    hints:
      - Take one bulb at a time.
      - To reach each of them, must you go through the broken filament?

  - use: parallel-a-burns

  - id: try-burning-b
    build: Test it yourself. Burn out bulb B, and watch its neighbours.
    circuit: three-parallel
    goals: [burned = B, rewired = no]
    solution: burn B
    skill: burned_bulbs
    hints:
      - Give the order in words.
      - Start with “burn”, and name the bulb.

  - use: parallel-survivors

  - id: in-parallel
    title: In parallel
    read: >-
      Bulbs are in parallel when they are on different branches between the same two points. No path through the battery
      holds both. The word is about connections: it does not mean that they are drawn side by side.

  - id: outer-pair
    identify: How are A and C connected? Say series, parallel or neither.
    circuit: three-parallel
    ask: arrangement A C
    answer: parallel
    hints:
      - Trace the path through A.
      - Did you meet C on the way?

  - use: why-a-c-parallel

  - id: opposite-sides
    identify: A and B are drawn on different lines. Are they wired in series, in parallel, or neither?
    circuit: battery V p n; wire W1 p 1; bulb A 1 2; wire W2 2 3; wire W3 3 4; bulb B 4 5; wire W4 5 n
    ask: arrangement A B
    answer: series
    traps: {parallel: judged_by_drawing}
    hints:
      - Put your finger on + and follow the wire.
      - Do you ever come to a junction?
    remark: Wires can be bent into any shape, so the drawing never decides series or parallel.

  - id: staggered-branches
    identify: Here A is drawn higher up, as though it came first. Are A and B in series or in parallel?
    circuit: battery V p n; bulb A p 1; wire W1 1 2; wire W2 2 n; wire W3 p 3; bulb B 3 2
    ask: arrangement A B
    answer: parallel
    traps: {series: judged_by_drawing, neither: judged_by_drawing}
    hints:
      - Look for the junctions.
      - Can you get from + to − through A and miss B?

  - id: why-layout-is-no-guide
    explain: A friend says that these bulbs are in series, since B is drawn after A. Why is that wrong?
    circuit: battery V p n; bulb A p 1; wire W1 1 2; wire W2 2 n; wire W3 p 3; bulb B 3 2
    answers:
      - A and B are in different paths.
      - Each bulb has its own path.
      - The drawing does not matter.
      - A and B are in parallel.
      - There are two paths.
      - A and B each have their own path.
      - A does not affect B.
      - The current splits between A and B.
    hints:
      - What must be true of bulbs in series?
      - Trace a loop through A, then a loop through B, and compare them.

  - id: headlamps
    build: A car has two headlamps, and one must keep working if the other fails. Add bulb B to make that so.
    circuit: battery V p n; wire W1 p 1; bulb A 1 2; wire W2 2 n
    goals: [lit = A B, "burn A: lit = B", "burn B: lit = A"]
    solution: add bulb B 1 2
    hints:
      - Neither bulb may be in the other's path.
      - Give B a branch between the same two terminals as A.

  - id: mystery-box
    identify: Two lit bulbs poke out of a sealed box. You unscrew one and the other stays lit. How are they wired?
    choices:
      - In series | In the same path
      - You cannot tell without looking | There is no way to know
      - In parallel | In different paths | On separate branches
    answer: In parallel
    traps: {You cannot tell without looking: judged_by_drawing}
    hints:
      - Unscrewing a bulb makes a gap.
      - Was that gap in the other bulb's path?

  - id: cut-in-the-rail
    predict: A mouse chews through the wire from terminal 1 to terminal 2. Which bulbs will be lit?
    circuit: battery V p n; wire W1 p 1; bulb A 1 n; wire W2 1 2; bulb B 2 n; bulb C 2 n
    change: remove W2
    ask: lit
    answer: A
    hints:
      - A wire can belong to more than one path.
      - Which bulbs can you reach from + without using that wire?

  - id: why-two-go-together
    explain: B and C are in parallel, yet they have both gone dark. Why?
    circuit: battery V p n; wire W1 p 1; bulb A 1 n; bulb B 2 n; bulb C 2 n
    answers:
      - B and C are not in a closed path with the battery.
      - There is a gap in the paths of B and C.
      - B and C are not connected to the positive terminal.
      - There is a gap in both paths.
      - B and C are not connected to the battery.
    hints:
      - Find the place where the wire used to be.
      - Try to trace from + to each of those two bulbs.

  - id: series-to-parallel
    build: These two are in series. Rewire them to be in parallel. You can say, for instance, “rewire A from plus to 2”.
    circuit: battery V p n; bulb A p 1; bulb B 1 2; wire W 2 n
    goals: [arrangement A B = parallel, lit = A B]
    solution: rewire A + 2, rewire B + 2
    hints:
      - Both bulbs must end up between the same two points.
      - Move one bulb so that it spans the whole battery, then do the same for the other.

  - use: parallel-b-burns
    practice: true

  - id: two-of-four-fail
    predict: In a chandelier of four bulbs, both A and D burn out. Which are still lit?
    circuit: battery V p n; bulb A p n; bulb B p n; bulb C p n; bulb D p n
    change: burn A, burn D
    ask: lit
    answer: B C
    skill: burned_bulbs
    practice: true
    hints:
      - Two gaps are no different from one, if they are in other paths.
      - Trace a loop through each good bulb.

  - use: parallel-c-burns
    practice: true
