title: Bulbs in series
skill: burned_bulbs
summary: >-
  A burned-out bulb makes a gap, just as an open switch does. Parts in series are in the same path, so a gap at any one
  of them puts out them all.

circuits:
  single: battery V p n; wire W1 p 1; bulb A 1 2; wire W2 2 n

steps:
  - id: burning-out
    title: Burning out
    read: >-
      A filament is thinner than a hair and runs white hot. One day it snaps, and the bulb is burned out, or damaged.
      Here you can burn a bulb out and mend it as often as you like.

  - id: burn-one
    build: Say “burn out A”, and see how the diagram marks it.
    circuit: single
    goals: [burned = A]
    solution: burn A
    hints:
      - Nothing is really harmed here.
      - Type the three words in quotation marks, then press Enter.

  - id: across-a-dead-bulb
    identify: Bulb A is burned out. Are its terminals, 1 and 2, still connected to each other?
    circuit: single
    set: burn A
    ask: connected 1 2
    answer: no
    hints:
      - Think about the inside of the bulb.
      - What ran from one terminal to the other, and what has happened to it?

  - use: what-a-burned-bulb-does

  - id: middle-one-burns
    predict: Three bulbs are lit. If B burns out, which will stay lit?
    circuit: three-series
    change: burn B
    ask: lit
    answer: none
    traps: {A: downstream_only, C: downstream_only}
    hints:
      - Imagine an open switch in place of the broken filament.
      - Take each of the others, and try to trace a whole loop through it.

  - use: series-b-burns

  - id: in-series
    title: In series
    read: >-
      Parts are in series when they follow one another in the same path, with no branch between them, like beads on a
      string. Whatever goes through one of them must go through the others.

  - id: count-series-paths
    identify: How many closed paths go through the battery in this circuit?
    circuit: three-series
    ask: paths
    answer: "1"
    skill: series_parallel
    hints:
      - Count routes, and never mind the bulbs.
      - Travelling from + to −, do you ever have a choice of which way to go?

  - id: ends-of-the-string
    identify: A and C do not touch. Which word describes them, series or parallel?
    circuit: three-series
    ask: arrangement A C
    answer: series
    traps: {parallel: judged_by_drawing, neither: judged_by_drawing}
    skill: series_parallel
    hints:
      - Go by the connections, wherever the bulbs are drawn.
      - Can you go round through A without going through C?

  - use: why-a-c-series

  - id: find-all-gaps
    identify: Nothing here is lit. Which parts are making gaps?
    circuit: battery V p n; bulb A p 1; switch X 1 2 open; bulb B 2 3; bulb C 3 n burned
    ask: gaps
    answer: C X
    hints:
      - A bulb can be dark without being damaged.
      - Two kinds of part can break a path. Look for one of each.

  - id: close-switch-with-dead-bulb
    predict: You close X and do nothing else. Which bulbs will light?
    circuit: battery V p n; bulb A p 1; switch X 1 2 open; bulb B 2 3; bulb C 3 n burned
    change: close X
    ask: lit
    answer: none
    traps: {A B: downstream_only}
    hints:
      - You found two gaps a moment ago.
      - How many are left?

  - id: no-spare-bulb
    build: B has burned out and you have no spare. Leave it as it is, and get A and C to light.
    circuit: three-series
    set: burn B
    goals: [lit = A C, burned = B]
    solution: add wire 1 2
    hints:
      - The path needs some other way across the gap.
      - Find the terminals on either side of B.
    remark: Many fairy lights do this by themselves. A tiny link inside each bulb closes when its filament fails.

  - id: why-bridge-works
    explain: B is still burned out. Why is bulb A lit again?
    circuit: three-series
    set: burn B, add wire 1 2
    answers:
      - Bulb A is in a closed path with the battery.
      - The wire bypasses bulb B.
      - The wire makes a closed path.
      - The wire bypasses the burned-out bulb.
      - There is no gap in the path.
      - There is a closed path again.
    hints:
      - Go back to what every lit bulb must have.
      - Trace a route through A that uses the new wire. Where does it take you?

  - id: extend-the-string
    build: Add a second bulb, B, in series with A, so that if either burns out the other goes dark.
    circuit: single
    goals: [lit = A B, "burn A: lit = none", "burn B: lit = none"]
    solution: remove W2, add bulb B 2 -
    skill: series_parallel
    hints:
      - The new bulb must go into the path that is already there.
      - Take out a wire, and put the bulb where the wire was.

  - id: fuse
    identify: A fuse is a thin wire that melts when too much flows. To protect a lamp, how must it be wired?
    choices:
      - In the lamp's own path | In series with the lamp | In line with the lamp | In the same path as the lamp
      - Across the lamp's two terminals | In parallel with the lamp
      - Straight across the battery
    answer: In the lamp's own path
    hints:
      - A melted fuse is like a burned-out bulb.
      - Where must a gap be, to turn a lamp off?

  - id: last-one-burns
    predict: D is the very last of four bulbs. When it burns out, will A, the first, still be lit?
    circuit: battery V p n; bulb A p 1; bulb B 1 2; bulb C 2 3; bulb D 3 n
    change: burn D
    ask: lights A
    answer: no
    traps: {yes: downstream_only}
    practice: true
    hints:
      - Remember the bicycle chain.
      - Does A have any way back to the battery that misses D?

  - id: unscrewed
    explain: The socket between terminals 1 and 2 is now empty. Why did A and C go out?
    circuit: battery V p n; bulb A p 1; bulb C 2 n
    practice: true
    answers:
      - There is a gap in bulb A's path.
      - Bulb A is not in a closed path with the battery.
      - There is no closed path.
      - There is a gap between terminals 1 and 2.
      - A and C are not in a closed path.
    hints:
      - An empty socket has no filament.
      - Try to trace a loop through A. What stops you?
