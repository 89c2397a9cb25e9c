# Explanations that lessons pull in with `use`. Each poses, in its own words, a situation from the BEETLE II corpus
# (Dzikovska et al., SemEval-2013 Task 7), and answers to that question's id. The circuits are inferred from the corpus's text.
circuits:
  one-bulb: battery V p n; bulb A p n
  one-switch: battery V p n; switch X p 1 closed; bulb A 1 n
  battery-only: battery V p n; wire W p 1; bulb A 1 2
  shorted: battery V p n; wire W p n; bulb A p 1
  looped-bulb: battery V p n; bulb A p 1; wire W 1 p
  loose-end: battery V p n; wire W p 1; bulb A 1 2
  three-series: battery V p n; bulb A p 1; bulb B 1 2; bulb C 2 n
  three-parallel: battery V p n; bulb A p n; bulb B p n; bulb C p n
  one-and-pair: battery V p n; bulb A p n; bulb B p 1; bulb C 1 n
  one-then-fork: battery V p n; bulb A p 1; bulb B 1 n; bulb C 1 n
  switch-each-path: battery V p n; switch X p 1 closed; bulb A 1 n; switch Y p 2 closed; bulb B 2 3; bulb C 3 n
  master-switch: battery V p n; switch Z p 1 closed; bulb A 1 n; switch Y 1 2 closed; bulb B 2 n; bulb C 1 n
  forked-switches: battery V p n; switch X p 1 closed; bulb A 1 2; switch Y 2 3 closed; bulb B 3 n; switch Z 2 4 closed; bulb C 4 n
  six-terminals: battery V p n; wire W1 n 1; bulb A 1 2; wire W2 2 3; bulb B 3 4; wire W3 4 5; bulb C 5 6; wire W4 6 p
steps:
  - id: what-a-bulb-needs
    aliases: [CONDITIONS_FOR_BULB_TO_LIGHT]
    skill: closed_paths
    explain: What must be true of a circuit for a bulb in it to light?
    answers:
      - The bulb has to be in a closed path with a battery.
    partial:
      - There has to be a closed path.
      - The bulb is connected to a battery.
    hints:
      - Think about what the circuits that lit had in common.
      - Trace the route through the bulb. What kind of route is it, and what else lies on it?
  - id: red-cross
    aliases: [SHORT_CIRCUIT_X_Q]
    skill: shorts
    explain: Suppose you built this and a red warning cross appeared on the battery. What would the warning be about?
    circuit: shorted
    answers:
      - The battery is in a short circuit.
      - The battery is damaged.
      - The battery will not work.
    hints:
      - Follow wire W from one end of the battery.
      - Think of what a bare wire across its two ends does to a battery.
  - id: why-a-short
    aliases: [SHORT_CIRCUIT_EXPLAIN_Q_5]
    skill: shorts
    explain: What makes this a short circuit?
    circuit: shorted
    answers:
      - The battery is in a closed path with no bulb in it.
      - The bulb is not in the battery's closed path.
    partial:
      - The battery is in a closed path.
    hints:
      - Start at one end of the battery and see where you can get to.
      - Follow wire W round. What do you meet on the way, and what do you miss?
  - id: looped-bulb-no-short
    aliases: [SHORT_CIRCUIT_EXPLAIN_Q_2]
    skill: shorts
    explain: Wire W joins the two ends of the bulb, yet this is not a short circuit. Why not?
    circuit: looped-bulb
    answers:
      - The battery is not in a closed path.
      - The battery's terminals are not connected to each other.
    hints:
      - A short circuit is about one part in particular.
      - Start at one end of the battery. Can you get round to its other end?
  - id: loose-end-no-short
    aliases: [SHORT_CIRCUIT_EXPLAIN_Q_4]
    skill: shorts
    explain: The bulb is dark, but this is not a short circuit. How can you tell?
    circuit: loose-end
    answers:
      - The battery is not in a closed path.
      - There is no closed path.
    hints:
      - Think of what every short circuit has.
      - Start at one end of the battery. Can you get round to its other end?
  - id: what-an-open-switch-does
    aliases: [SWITCH_OPEN_EXPLAIN_Q]
    skill: switches
    explain: How does opening a switch put a bulb out?
    circuit: one-switch
    set: open X
    answers:
      - The open switch makes a gap.
      - There is a gap in the path.
      - The path is no longer closed.
    hints:
      - Look closely at the switch in the diagram.
      - Trace the route round the circuit. What do you find at X?
  - id: what-a-burned-bulb-does
    aliases: [DAMAGED_BULB_EXPLAIN_2_Q]
    skill: burned_bulbs
    explain: What does a burned-out bulb do to the circuit that it is in?
    circuit: three-series
    set: burn B
    answers:
      - A burned-out bulb makes a gap.
      - There is a gap in the path.
      - The path is no longer closed.
    hints:
      - Think about the thin wire inside a bulb.
      - When a bulb burns out its filament snaps. What does that leave?
  - id: series-b-burns
    aliases: [DAMAGED_BUILD_EXPLAIN_Q]
    skill: burned_bulbs
    explain: Bulb B has burned out. Why are bulbs A and C dark too?
    circuit: three-series
    set: burn B
    answers:
      - Bulb B makes a gap.
      - There is a gap in the path.
      - There is no closed path.
      - A and C are not in a closed path.
    partial:
      - A, B and C are in the same path.
    hints:
      - Trace the route from the battery through A.
      - What do you find when you get to B?
  - id: why-a-c-series
    aliases: [GIVE_CIRCUIT_TYPE_SERIES_EXPLAIN_Q]
    skill: series_parallel
    explain: How can you tell that bulbs A and C are in series?
    circuit: three-series
    answers:
      - A and C are in the same path.
    partial:
      - A and C affect each other.
    hints:
      - Trace the route through A.
      - Which other bulbs do you meet on the way?
  - id: why-a-c-parallel
    aliases: [GIVE_CIRCUIT_TYPE_PARALLEL_EXPLAIN_Q2]
    skill: series_parallel
    explain: What makes bulbs A and C parallel?
    circuit: three-parallel
    answers:
      - A and C are in different paths.
    partial:
      - A and C do not affect each other.
    hints:
      - Trace a route from the battery through A and back.
      - Did that route take you through C?
  - id: mixed-a-c-parallel
    aliases: [GIVE_CIRCUIT_TYPE_HYBRID_EXPLAIN_Q2]
    skill: series_parallel
    explain: This circuit mixes series and parallel. Why do A and C count as parallel?
    circuit: one-and-pair
    answers:
      - A and C are in different paths.
    partial:
      - A and C do not affect each other.
    hints:
      - Trace a route from the battery through A and back.
      - Did that route take you through C?
  - id: mixed-b-c-series
    aliases: [GIVE_CIRCUIT_TYPE_HYBRID_EXPLAIN_Q3]
    skill: series_parallel
    explain: And why do bulbs B and C count as being in series?
    circuit: one-and-pair
    answers:
      - B and C are in the same path.
    partial:
      - B and C affect each other.
    hints:
      - Trace a route from the battery through B and back.
      - Could you do it without passing C?
  - id: parallel-a-burns
    aliases: [BURNED_BULB_PARALLEL_EXPLAIN_Q1]
    skill: burned_bulbs
    explain: Bulb A has burned out. Why do B and C stay lit?
    circuit: three-parallel
    set: burn A
    answers:
      - B and C are still in closed paths with the battery.
      - B and C are still in closed paths.
      - Each bulb has its own path.
      - A is not in the same path as B or C.
    partial:
      - There is still a closed path.
    hints:
      - Trace a route from the battery through B, then one through C.
      - Does either route need to pass through A?
  - id: parallel-b-burns
    aliases: [BURNED_BULB_PARALLEL_EXPLAIN_Q2]
    skill: burned_bulbs
    explain: If it is the middle bulb, B, that burns out, why would A and C stay on?
    circuit: three-parallel
    set: burn B
    answers:
      - A and C are still in closed paths with the battery.
      - A and C are still in closed paths.
      - Each bulb has its own path.
      - B is not in the same path as A or C.
    partial:
      - There is still a closed path.
    hints:
      - Trace a route from the battery through A, then one through C.
      - Does either route need to pass through B?
  - id: parallel-c-burns
    aliases: [BURNED_BULB_PARALLEL_EXPLAIN_Q3]
    skill: burned_bulbs
    explain: The farthest bulb, C, is burned out. Why does that make no difference to A and B?
    circuit: three-parallel
    set: burn C
    answers:
      - A and B are still in closed paths with the battery.
      - A and B are still in closed paths.
      - Each bulb has its own path.
      - C is not in the same path as A or B.
    partial:
      - There is still a closed path.
    hints:
      - Trace a route from the battery through A, then one through B.
      - Does either route need to pass through C?
  - id: parallel-survivors
    aliases: [BURNED_BULB_PARALLEL_WHY_Q]
    skill: burned_bulbs
    explain: In a series string, losing B put every bulb out. Here B is burned out again. Why did A and C not go out?
    circuit: three-parallel
    set: burn B
    answers:
      - A and C are still in closed paths with the battery.
      - A and C are still in closed paths.
      - Each bulb has its own path.
      - B is not in the same path as A or C.
    partial:
      - There is still a closed path.
    hints:
      - Trace the route through each lit bulb.
      - Where is the gap, compared with those routes?
  - id: fork-a-burns
    aliases: [HYBRID_BURNED_OUT_EXPLAIN_Q1]
    skill: burned_bulbs
    explain: Bulb A has burned out. Why have B and C both gone out?
    circuit: one-then-fork
    set: burn A
    answers:
      - B and C are no longer in a closed path with the battery.
      - A makes a gap in the path of B and C.
      - A is in the same path as B and C.
    partial:
      - There is a gap.
    hints:
      - Try to trace a route from the battery through B, then through C.
      - Which bulb do both routes have to pass?
  - id: fork-c-burns
    aliases: [HYBRID_BURNED_OUT_EXPLAIN_Q3]
    skill: burned_bulbs
    explain: This time C has burned out. Why would you expect A and B to stay lit?
    circuit: one-then-fork
    set: burn C
    answers:
      - A and B are still in a closed path with the battery.
      - A and B are still in a closed path.
    partial:
      - There is still a closed path.
    hints:
      - Trace a route from the battery through A.
      - At the fork, is there a way on that misses C?
  - id: fork-survivors
    aliases: [HYBRID_BURNED_OUT_WHY_Q2]
    skill: burned_bulbs
    explain: There is a gap at C, which is burned out. How can A and B both be on?
    circuit: one-then-fork
    set: burn C
    answers:
      - A and B are still in a closed path with the battery.
      - A and B are still in a closed path.
      - C is not in the path of A and B.
      - A and B have their own path.
    partial:
      - There is still a closed path.
    hints:
      - Think about what any bulb needs in order to light.
      - Trace from the battery through A, then B. Where do you end up?
  - id: when-bulbs-affect
    aliases: [HYBRID_BURNED_OUT_WHY_Q3]
    skill: burned_bulbs
    explain: "State a rule: when does a burned-out bulb affect another bulb?"
    answers:
      - It affects the other bulb when they are in the same path.
    partial:
      - The burned-out bulb makes a gap.
    hints:
      - Think back to the bulbs that went out, and those that stayed on.
      - Where was the burned-out bulb, compared with the bulbs that went out?
  - id: describe-two-paths
    aliases: [OPT2_EXPLAIN_Q]
    skill: series_parallel
    explain: Describe the paths in this circuit, and say which bulbs affect each other.
    circuit: one-and-pair
    answers:
      - A has its own path. B and C are in the same path, so B and C affect each other.
      - A does not affect B or C. B and C are in the same path.
    partial:
      - B and C are in the same path.
      - A has its own path.
    hints:
      - Trace each route from the battery and list its bulbs.
      - For each route, what happens to the rest of it when one of its bulbs burns out?
  - id: y-not-needed
    aliases: [OPT1_EXPLAIN_Q2]
    skill: switches
    explain: Switch Y does not have to be closed for bulb A to light. Why not?
    circuit: forked-switches
    set: open Y
    answers:
      - Bulb A is still in a closed path with the battery.
      - A has another path, through Z.
      - Y is not in A's path.
    partial:
      - There is still a closed path.
    hints:
      - Trace a route from the battery through A.
      - At the fork, is there a way on that misses Y?
  - id: why-a-on-with-y-open
    aliases: [PARALLEL_SWITCH_EXPLAIN_Q1]
    skill: switches
    explain: Switch Y is open and switch Z is closed. Why is bulb A on?
    circuit: master-switch
    set: open Y
    answers:
      - Bulb A is still in a closed path with the battery.
      - Switch Y is not in A's path.
    partial:
      - Bulb A is in a closed path.
    hints:
      - Think about what any bulb needs in order to light.
      - Trace a route through A. What kind of route is it, and what else lies on it?
  - id: why-c-off-with-z-open
    aliases: [PARALLEL_SWITCH_EXPLAIN_Q2]
    skill: switches
    explain: Switch Z is open. Why is bulb C off?
    circuit: master-switch
    set: open Z
    answers:
      - Bulb C is no longer in a closed path with the battery.
      - Z makes a gap.
      - There is a gap.
      - Z is in the same path as C.
    hints:
      - Try to trace a route from the battery through C.
      - What do you find when you get to Z?
  - id: paths-and-switches
    aliases: [PARALLEL_SWITCH_EXPLAIN_Q3]
    skill: switches
    explain: How can the paths in a diagram tell you whether a switch affects a bulb?
    answers:
      - A switch affects a bulb if they are in the same path.
    partial:
      - The switch is in the path.
    hints:
      - Think back to which switches put which bulbs out.
      - Where was each switch, compared with the bulbs that it put out?
  - id: x-closed-y-open
    aliases: [SWITCH_TABLE_EXPLAIN_Q1]
    skill: switches
    explain: With X closed and Y open, why is bulb A lit?
    circuit: switch-each-path
    set: open Y
    answers:
      - Bulb A is still in a closed path with the battery.
      - Switch Y is not in A's path.
    partial:
      - Bulb A is in a closed path.
      - A is in the same path as X.
    hints:
      - Think about what any bulb needs in order to light.
      - Trace a route through A. What kind of route is it, and what else lies on it?
  - id: x-open-y-closed
    aliases: [SWITCH_TABLE_EXPLAIN_Q2]
    skill: switches
    explain: Now X is open and Y is closed. Why are bulbs B and C lit?
    circuit: switch-each-path
    set: open X
    answers:
      - B and C are still in a closed path with the battery.
      - Switch X is not in the path of B and C.
    partial:
      - B and C are in a closed path.
    hints:
      - Trace a route through B and C.
      - What kind of route is it, and what else lies on it?
  - id: when-switches-affect
    aliases: [SWITCH_TABLE_EXPLAIN_Q3]
    skill: switches
    explain: "State a rule: when does a switch affect a bulb?"
    answers:
      - It affects the bulb when the switch and the bulb are in the same path.
    partial:
      - The switch makes a gap.
      - The switch is in the path.
    hints:
      - Think of a switch that put one bulb out and left another lit.
      - Where was the switch, compared with each of those bulbs?
  - id: what-voltage-is
    aliases: [VOLTAGE_DEFINE_Q]
    skill: voltage
    explain: In your own words, what is voltage?
    answers:
      - Voltage is the difference in electrical states between two terminals.
    hints:
      - Think about why a meter needs two leads.
      - The meter compares two places. What about them does it compare?
  - id: battery-keeps-voltage
    aliases: [VOLTAGE_INCOMPLETE_CIRCUIT_2_Q]
    skill: voltage
    explain: A battery has a voltage even when the circuit is incomplete. What is going on inside it to make that so?
    circuit: battery-only
    answers:
      - A chemical reaction keeps its terminals in different electrical states.
    partial:
      - The battery always has a voltage.
    hints:
      - Think about what is inside a battery, and what a voltage is.
      - Something inside the battery acts on its two terminals. What is it, and what does it do to them?
  - id: b-out-1-plus
    aliases: [VOLTAGE_GAP_EXPLAIN_WHY1]
    skill: voltage
    explain: Bulb B is burned out. Why does the meter read 1.5 V between terminal 1 and the positive terminal?
    circuit: six-terminals
    set: burn B, measure + 1
    answers:
      - Terminal 1 is separated from the positive terminal by a gap.
      - Terminal 1 is connected to the negative terminal.
    partial:
      - Terminal 1 and the positive terminal are in different electrical states.
      - There is a gap.
    hints:
      - Trace the wiring from one lead towards the other, without crossing the battery.
      - Can you get from terminal 1 to the positive terminal that way?
  - id: b-out-3-plus
    aliases: [VOLTAGE_GAP_EXPLAIN_WHY3]
    skill: voltage
    explain: Terminal 3 is right beside burned-out B. Why is there 1.5 V between terminal 3 and the positive terminal?
    circuit: six-terminals
    set: burn B, measure + 3
    answers:
      - Terminal 3 is separated from the positive terminal by a gap.
      - Terminal 3 is connected to the negative terminal.
    partial:
      - Terminal 3 and the positive terminal are in different electrical states.
      - There is a gap.
    hints:
      - Trace the wiring from one lead towards the other, without crossing the battery.
      - Can you get from terminal 3 to the positive terminal that way?
  - id: b-out-4-plus
    aliases: [VOLTAGE_GAP_EXPLAIN_WHY4]
    skill: voltage
    explain: On the far side of B the reading drops. Why is there 0 V between terminal 4 and the positive terminal?
    circuit: six-terminals
    set: burn B, measure + 4
    answers:
      - Terminal 4 is connected to the positive terminal.
      - Terminal 4 is separated from the negative terminal by a gap.
    partial:
      - Terminal 4 and the positive terminal are in the same electrical state.
    hints:
      - Trace the wiring from one lead towards the other, without crossing the battery.
      - Can you get from terminal 4 to the positive terminal that way?
  - id: b-out-5-plus
    aliases: [VOLTAGE_GAP_EXPLAIN_WHY5]
    skill: voltage
    explain: Bulb C is dark. Why does the meter read 0 V between terminal 5 and the positive terminal?
    circuit: six-terminals
    set: burn B, measure + 5
    answers:
      - Terminal 5 is connected to the positive terminal.
      - Terminal 5 is separated from the negative terminal by a gap.
    partial:
      - Terminal 5 and the positive terminal are in the same electrical state.
    hints:
      - Trace the wiring from one lead towards the other, without crossing the battery.
      - Can you get from terminal 5 to the positive terminal that way?
  - id: b-out-6-plus
    aliases: [VOLTAGE_GAP_EXPLAIN_WHY6]
    skill: voltage
    explain: With B burned out, what explains the reading of 0 V between terminal 6 and the positive terminal?
    circuit: six-terminals
    set: burn B, measure + 6
    answers:
      - Terminal 6 is connected to the positive terminal.
      - Terminal 6 is separated from the negative terminal by a gap.
    partial:
      - Terminal 6 and the positive terminal are in the same electrical state.
    hints:
      - Trace the wiring from one lead towards the other, without crossing the battery.
      - Can you get from terminal 6 to the positive terminal that way?
  - id: c-out-1-plus
    aliases: [BULB_C_VOLTAGE_EXPLAIN_WHY1]
    skill: voltage
    explain: Now it is C that is burned out. Why is there still 1.5 V between terminal 1 and the positive terminal?
    circuit: six-terminals
    set: burn C, measure + 1
    answers:
      - Terminal 1 is separated from the positive terminal by a gap.
      - Terminal 1 is connected to the negative terminal.
    partial:
      - Terminal 1 and the positive terminal are in different electrical states.
      - There is a gap.
    hints:
      - Trace the wiring from one lead towards the other, without crossing the battery.
      - Can you get from terminal 1 to the positive terminal that way?
  - id: c-out-2-plus
    aliases: [BULB_C_VOLTAGE_EXPLAIN_WHY2]
    skill: voltage
    explain: C is burned out and A is good. Why does the meter read 1.5 V between terminal 2 and the positive terminal?
    circuit: six-terminals
    set: burn C, measure + 2
    answers:
      - Terminal 2 is separated from the positive terminal by a gap.
      - Terminal 2 is connected to the negative terminal.
    partial:
      - Terminal 2 and the positive terminal are in different electrical states.
      - There is a gap.
    hints:
      - Trace the wiring from one lead towards the other, without crossing the battery.
      - Can you get from terminal 2 to the positive terminal that way?
  - id: c-out-6-plus
    aliases: [BULB_C_VOLTAGE_EXPLAIN_WHY6]
    skill: voltage
    explain: Terminal 6 belongs to the burned-out bulb. Why is there 0 V between terminal 6 and the positive terminal?
    circuit: six-terminals
    set: burn C, measure + 6
    answers:
      - Terminal 6 is connected to the positive terminal.
      - Terminal 6 is separated from the negative terminal by a gap.
    partial:
      - Terminal 6 and the positive terminal are in the same electrical state.
    hints:
      - Trace the wiring from one lead towards the other, without crossing the battery.
      - Can you get from terminal 6 to the positive terminal that way?
  - id: c-out-1-2
    aliases: [BULB_ONLY_EXPLAIN_WHY2]
    skill: fault_finding
    explain: Bulb C is burned out. Why does the meter read 0 V between terminals 1 and 2?
    circuit: six-terminals
    set: burn C, measure 2 1
    answers:
      - Terminals 1 and 2 are connected to each other.
    partial:
      - Terminals 1 and 2 are in the same electrical state.
    hints:
      - Trace the wiring from one lead towards the other, without crossing the battery.
      - Can you get from terminal 1 to terminal 2 that way?
  - id: c-out-1-4
    aliases: [BULB_ONLY_EXPLAIN_WHY4]
    skill: fault_finding
    explain: There are two whole bulbs between terminals 1 and 4. Why is the reading between 1 and 4 still 0 V?
    circuit: six-terminals
    set: burn C, measure 4 1
    answers:
      - Terminals 1 and 4 are connected to each other.
    partial:
      - Terminals 1 and 4 are in the same electrical state.
    hints:
      - Trace the wiring from one lead towards the other, without crossing the battery.
      - Can you get from terminal 1 to terminal 4 that way?
  - id: c-out-1-6
    aliases: [BULB_ONLY_EXPLAIN_WHY6]
    skill: fault_finding
    explain: Why does the reading become 1.5 V between terminals 1 and 6?
    circuit: six-terminals
    set: burn C, measure 6 1
    answers:
      - Terminals 1 and 6 are separated by a gap.
    partial:
      - Terminals 1 and 6 are in different electrical states.
      - There is a gap.
    hints:
      - Trace the wiring from one lead towards the other, without crossing the battery.
      - Can you get from terminal 1 to terminal 6 that way?
  - id: same-state-as-minus
    aliases: [TERMINAL_STATE_EXPLAIN_Q]
    skill: states
    explain: Bulb B is burned out. Why are terminals 1, 2 and 3 in the same electrical state as the negative terminal?
    circuit: six-terminals
    set: burn B
    answers:
      - Terminals 1, 2 and 3 are connected to the negative terminal.
    partial:
      - Terminals 1, 2 and 3 are separated from the positive terminal.
      - There is a gap.
    hints:
      - Trace the wiring from terminal 3, away from B.
      - Where do you end up, and does anything stop you on the way?
  - id: other-state-than-minus
    aliases: [OTHER_TERMINAL_STATE_EXPLAIN_Q]
    skill: states
    explain: Why are terminals 4, 5 and 6 in a different electrical state from the negative terminal?
    circuit: six-terminals
    set: burn B
    answers:
      - Terminals 4, 5 and 6 are separated from the negative terminal by a gap.
      - Terminals 4, 5 and 6 are connected to the positive terminal.
    partial:
      - There is a gap.
    hints:
      - Trace the wiring from terminal 4 in each direction.
      - Which end of the battery can you reach, and which can you not?
  - id: what-zero-means
    aliases: [VOLTAGE_DIFF_DISCUSS_1_Q]
    skill: fault_finding
    explain: In a dead string of bulbs you read 0 V between a bulb terminal and a battery terminal. What does that tell you about the two terminals?
    answers:
      - The terminals are connected.
      - There is no gap.
      - The terminals are in the same electrical state.
    hints:
      - Think back to the places where you read 0 V.
      - Could you trace from one lead to the other in those places?
  - id: what-a-reading-means
    aliases: [VOLTAGE_DIFF_DISCUSS_2_Q]
    skill: fault_finding
    explain: In a dead string of bulbs you read 1.5 V between a bulb terminal and a battery terminal. What does that tell you about the wiring between the two terminals?
    answers:
      - The terminals are separated by a gap.
      - There is a gap.
    partial:
      - The terminals are in different electrical states.
    hints:
      - Think back to the places where you read 1.5 V.
      - Could you trace from one lead to the other in those places?
  - id: what-a-jump-means
    aliases: [VOLTAGE_AND_GAP_DISCUSS_Q]
    skill: fault_finding
    explain: You move one lead along a dead string, from one terminal of a bulb to the next, and the reading goes from 0 V to 1.5 V. What have you found?
    answers:
      - That bulb is burned out.
      - The bulb terminals are not connected to each other.
      - There is a gap.
    partial:
      - The terminals are in different electrical states.
    hints:
      - Think about what each of the two readings tells you.
      - What must lie between the last place that read 0 V and the first that read 1.5 V?
  - id: how-a-meter-finds-faults
    aliases: [BURNED_BULB_LOCATE_EXPLAIN_Q]
    skill: fault_finding
    explain: How does measuring voltage help you to find a burned-out bulb?
    answers:
      - A voltage means that the terminals are separated by a gap.
      - The electrical states are different where there is a gap.
      - A zero reading means that the terminals are connected.
      - There is a voltage across a gap.
    partial:
      - The meter finds the gap.
      - A burned-out bulb makes a gap.
    hints:
      - Think about what a burned-out bulb does to a path.
      - What does the meter read across a good bulb in a dead string, and across the bad one? Why?
