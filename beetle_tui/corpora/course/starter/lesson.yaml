# A working lesson to change into your own. Run `beetle course check` on this folder as you go.
title: TITLE
skill: switches
summary: An open switch puts out every bulb in its path.

circuits:
  torch: |
    battery V p n
    switch X p 1 closed
    bulb A 1 2
    bulb B 2 n

steps:
  - id: NAME-reading
    title: Switches
    read: A closed switch joins its two terminals. An open one leaves them apart.

  - id: NAME-predict
    predict: If you open switch X, which bulbs will be lit?
    circuit: torch
    change: open X
    ask: lit          # the simulator works out the answer
    hints:
      - Take one bulb at a time.
      - Can you get from each bulb to both ends of the battery without passing the switch?

  - id: NAME-explain
    explain: Switch X is open. Why is bulb B off?
    circuit: torch
    set: open X
    answers:          # the best first; any one of them is enough
      - The open switch makes a gap in bulb B's path.
      - Bulb B is not in a closed path with the battery.
      - There is a gap in the path.
    hints:
      - What does a bulb need in order to light?
      - Trace the route from the battery to B. What do you meet on the way?

  - id: NAME-build
    build: Leave X open, and add a wire that lights both bulbs.
    circuit: torch
    set: open X
    goals: [lit = A B, open = X]
    solution: add wire + 1
    hints:
      - Find the place where the path is broken.
      - A wire can do the job of a closed switch.
