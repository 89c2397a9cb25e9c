title: Mixed circuits
skill: series_parallel
summary: >-
  However tangled a circuit looks, list its paths. A bulb is lit while at least one of its paths is closed, and a gap
  matters only to the paths that it is in.

circuits:
  four: battery V p n; bulb A p 1; bulb B 1 n; bulb C 1 2; bulb D 2 n

steps:
  - id: list-the-paths
    title: List the paths
    read: >-
      Most circuits are partly series and partly parallel, so ask about two bulbs at a time. One method always works.
      List every path from + to −, and note which bulbs are in each.

  - id: pairs-in-a-mixed-circuit
    table: Say whether each pair is in series or in parallel.
    circuit: one-and-pair
    rows: [arrangement A B, arrangement B C, arrangement A C]
    answer: parallel; series; parallel
    hints:
      - There are two paths. List the bulbs in each.
      - For each pair, ask whether they are on one list or on different lists.

  - use: mixed-a-c-parallel
  - use: mixed-b-c-series

  - id: unscrew-each
    table: Burn out one bulb at a time, in your head. Which bulbs are still lit?
    circuit: one-and-pair
    ask: lit
    rows: [burn A, burn B, burn C]
    answer: B C; A; A
    skill: burned_bulbs
    hints:
      - Use your list of paths.
      - Cross out the path that has the gap. Who is left?

  - use: describe-two-paths
    hints:
      - Trace each route from the battery and list its bulbs.
      - Which bulb has a route of its own?
      - Start at B. Which other bulb do you meet, and would it notice if B failed?
    skill: burned_bulbs

  - id: shared-parts
    title: Shared parts
    read: >-
      A part can be in more than one path, as a tree's trunk leads to all of its branches. A bulb stays lit so long as at
      least one of its paths is closed.

  - id: who-shares-with-b
    identify: Trace the path from + to − that goes through bulb B. Which other bulbs are in it?
    circuit: one-then-fork
    ask: path B
    answer: A
    hints:
      - Start at +, and do not go back over your route.
      - At the junction you can take only one branch.

  - id: trunk-burns
    predict: Suppose that A burns out. Which bulbs will be lit then?
    circuit: one-then-fork
    change: burn A
    ask: lit
    answer: none
    skill: burned_bulbs
    hints:
      - List both paths.
      - Is there any way from + to the junction that avoids the broken filament?

  - use: fork-a-burns

  - id: branch-burns
    predict: A is mended, and this time C fails. Which bulbs will keep going?
    circuit: one-then-fork
    change: burn C
    ask: lit
    answer: A B
    skill: burned_bulbs
    hints:
      - Only one of the two paths has a gap.
      - Name every bulb in the other path.

  - use: fork-survivors
  - use: when-bulbs-affect

  - id: both-branches-burn
    predict: B and C both burn out, but A is a good bulb. Will A be lit?
    circuit: one-then-fork
    change: burn B, burn C
    ask: lights A
    answer: no
    traps: {yes: downstream_only}
    skill: burned_bulbs
    hints:
      - A was in two paths.
      - How many of them are left?

  - id: true-series-partner
    identify: Strictly, bulbs are in series only if no branch comes between them. Which bulbs are in series with C?
    circuit: four
    ask: in_series C
    answer: D
    hints:
      - Go outwards from C in both directions.
      - Stop as soon as you reach a junction.
    remark: A shares a path with C, but it also feeds B. So A is in series with the two branches taken together.

  - id: one-fault-two-dark
    build: Burn out just one bulb, so that only A and B stay lit.
    circuit: four
    goals: [lit = A B, rewired = no]
    solution: burn D
    skill: burned_bulbs
    hints:
      - Two bulbs must go dark together.
      - Which branch holds neither A nor B?

  - id: warning-lamp
    build: Add two bulbs, B and C. Either may fail without harming the rest, but if A fails, everything must go dark.
    circuit: battery V p n; bulb A p 1
    goals: [lit = A B C, "burn B: lit = A C", "burn C: lit = A B", "burn A: lit = none"]
    solution: add bulb B 1 -, add bulb C 1 -
    hints:
      - A must be in every path, and B and C in one each.
      - Make two branches that start at terminal 1.

  - id: crossbar
    predict: Wire W joins terminals 1 and 2. If A burns out, which bulbs will be lit?
    circuit: battery V p n; bulb A p 1; bulb B 1 n; bulb C p 2; bulb D 2 n; wire W 1 2
    change: burn A
    ask: lit
    answer: B C D
    hints:
      - Wire W makes extra paths.
      - Is there another way from + to terminal 1?

  - id: why-crossbar-saves
    explain: A is burned out, directly above B. Why is B still lit?
    circuit: battery V p n; bulb A p 1 burned; bulb B 1 n; bulb C p 2; bulb D 2 n; wire W 1 2
    answers:
      - Bulb B is still in a closed path with the battery.
      - Bulb B is in a closed path with C.
      - Current flows through C and B.
    partial:
      - Bulb B is in a closed path.
    hints:
      - The rule has not changed since the first lesson.
      - Start at +, go through C, and take wire W. Where can you go from there?

  - use: fork-c-burns
    practice: true

  - id: count-mixed-paths
    identify: Two parallel bulbs are followed by two more. How many different paths lead from + to −?
    circuit: battery V p n; bulb A p 1; bulb B p 1; bulb C 1 n; bulb D 1 n
    ask: paths
    answer: "4"
    practice: true
    hints:
      - You have a choice at the start, and another at the junction.
      - List the paths that begin with A, then those that begin with B.
