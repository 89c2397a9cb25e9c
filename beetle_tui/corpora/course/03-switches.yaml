title: Switches
skill: switches
summary: >-
  An open switch makes a gap, and a gap anywhere in a path puts out every bulb in it, before the switch as well as
  after. With two switches in one path, both must be closed.

circuits:
  switch-first: battery V p n; switch X p 1 closed; bulb A 1 n
  switch-between: battery V p n; bulb A p 1; switch X 1 2 closed; bulb B 2 n
  two-switches: battery V p n; switch X p 1 open; bulb A 1 2; switch Y 2 n open

steps:
  - id: open-and-closed
    title: Open and closed
    read: >-
      A closed switch joins its two terminals, as a wire would. An open switch is lifted, like a drawbridge. Take care
      with the words: an open door lets you through, but an open switch does not.

  - id: first-switch
    build: Try a switch. Say “close X” and watch the bulb.
    circuit: switch-first
    set: open X
    goals: [open = none, lit = A]
    solution: close X
    hints:
      - The workbench takes orders in words.
      - Type the two words in quotation marks, then press Enter.

  - use: what-an-open-switch-does

  - id: switch-after-bulb
    predict: Here the switch comes after the bulb, on the way back to the battery. If you open X, will A be lit?
    circuit: battery V p n; bulb A p 1; switch X 1 n closed
    change: open X
    ask: lights A
    answer: no
    traps: {yes: downstream_only}
    hints:
      - Does a bulb need half a loop, or all of it?
      - Try to trace from + through the bulb to − with X lifted.

  - id: switch-between-bulbs
    predict: Now X has a bulb on each side. Which bulbs will be lit when you open it?
    circuit: switch-between
    change: open X
    ask: lit
    answer: none
    traps: {A: downstream_only, B: downstream_only}
    hints:
      - How many paths does this circuit have?
      - Take each bulb in turn, and try to trace a whole loop through it.

  - id: why-upstream-goes-out
    explain: Bulb A comes before the open switch. Why is it off too?
    circuit: switch-between
    set: open X
    answers:
      - The open switch makes a gap in bulb A's path.
      - Bulb A is not in a closed path with the battery.
      - There is a gap in the path.
      - There is no closed path.
      - Bulb A and switch X are in the same path.
      - Everything is in the same path.
    hints:
      - Reaching A from the positive terminal is only half the journey.
      - Carry on from A towards the negative terminal. What happens?

  - id: like-a-chain
    title: Like a bicycle chain
    read: >-
      It is tempting to think that only downstream parts are affected, as with a tap. But a circuit is like a bicycle
      chain. Hold one link still, anywhere, and the whole chain stops at once.

  - id: best-place-for-switch
    identify: You want one switch to turn off three bulbs that are all in one path. Where must it go?
    choices:
      - Before the first bulb | At the start | At the beginning | At the front
      - Anywhere in the path | It does not matter where | Wherever you like | Any place | It makes no difference
      - After the last bulb | At the end
    answer: Anywhere in the path
    traps: {Before the first bulb: downstream_only, After the last bulb: downstream_only}
    hints:
      - Think of the bicycle chain.
      - Did it matter which link you held?

  - id: add-a-switch
    build: This lamp cannot be turned off. Replace one of its wires with a switch. You can say “add a switch” between any two terminals.
    circuit: battery V p n; wire W1 p 1; bulb A 1 2; wire W2 2 3; wire W3 3 n
    goals: ["close X: lit = A", "open X: lit = none"]
    solution: remove W2, add switch X 2 3
    hints:
      - Open your switch and see whether the bulb goes out.
      - A switch beside a wire does nothing, as the wire carries on. Remove the wire that it stands in for.

  - id: two-in-a-row
    title: Two switches
    read: >-
      A path can hold more than one switch, as a road can cross two drawbridges. Each switch can be open or closed, so
      test the settings one at a time.

  - id: two-switch-table
    table: For each setting of the switches, is bulb A lit?
    circuit: two-switches
    ask: lights A
    rows: ["close X, open Y", "open X, close Y", "close X, close Y"]
    answer: no; no; yes
    hints:
      - There is only one path. Trace it for each row.
      - How many gaps does it take to break a path?

  - id: why-one-closed-is-not-enough
    explain: X is closed, so the way from the positive terminal to the bulb is clear. Why is A still off?
    circuit: two-switches
    set: close X
    answers:
      - Switch Y makes a gap in the path.
      - Switch Y is open.
      - Bulb A is not in a closed path with the battery.
      - There is a gap in the path.
      - The other switch is open.
      - Bulb A is not connected to the negative terminal.
    hints:
      - Look at the rest of the loop.
      - What do you meet between the bulb and the negative terminal?

  - id: spot-the-open-ones
    identify: A safety lamp lights only when three doors are shut, each closing a switch. Which switches are making gaps now?
    circuit: battery V p n; switch X p 1 open; switch Y 1 2 closed; bulb A 2 3; switch Z 3 n open
    ask: open
    answer: X Z
    hints:
      - Follow the path and stop at each switch.
      - Look for the ones drawn lifted, like a drawbridge.

  - id: switch-across-bulb
    predict: This switch has been wired beside bulb B by mistake. Which bulbs will be lit when it is closed?
    circuit: battery V p n; bulb A p 1; bulb B 1 n; switch X 1 n open
    change: close X
    ask: lit
    answer: A
    skill: shorts
    hints:
      - A closed switch behaves like a wire.
      - What did a wire across a bulb do in the last lesson?
    remark: So closing a switch does not always turn something on. It depends on the paths.

  - id: dangerous-switch
    predict: Here a switch is beside the only bulb. Will closing it make a short circuit?
    circuit: battery V p n; bulb A p n; switch X p n open
    change: close X
    ask: short
    answer: yes
    skill: shorts
    hints:
      - Imagine a wire in place of the switch.
      - What else is in the loop made by X and the battery?

  - id: why-switch-shorts
    explain: Closing X does put the bulb out. Why is it a bad way to do so?
    circuit: battery V p n; bulb A p n; switch X p n closed
    skill: shorts
    answers:
      - The battery is in a closed path with no bulb.
      - There is a short circuit.
      - The battery is damaged.
      - The battery is in a path with no bulb.
    hints:
      - Think about the other parts, and forget the light for a moment.
      - Trace the loop through X. What does it hold, and what does it lack?

  - id: two-handed-press
    build: A cutting machine should run only when both hands hold a switch closed. Add X and Y so that A needs both.
    circuit: battery V p n; bulb A 1 2
    goals: ["close X, close Y: lit = A", "open X, close Y: lit = none", "close X, open Y: lit = none"]
    solution: add switch X + 1, add switch Y 2 -
    hints:
      - Both switches must be in the bulb's one path.
      - The bulb lacks two connections. A switch could make each of them.

  - id: switch-on-a-spur
    predict: Switch X is attached at terminal 1. Will bulb A be lit after X is opened?
    circuit: battery V p n; wire W p 1; bulb A 1 n; switch X 1 2 closed
    change: open X
    ask: lights A
    answer: yes
    practice: true
    hints:
      - Trace the bulb's loop.
      - Do you have to cross X to get round?

  - id: close-them-all
    build: Light both bulbs, touching nothing but the switches.
    circuit: battery V p n; switch X p 1 closed; bulb A 1 2; switch Y 2 3 open; bulb B 3 n; switch Z 3 n closed
    goals: [lit = A B, rewired = no]
    solution: close Y, open Z
    practice: true
    hints:
      - One switch is making a gap, and another is making a bypass.
      - Get A to light first. Then ask what offers a way round B.
