title: Designing circuits
skill: switches
summary: >-
  To design a circuit, decide which parts must share a path. Switches in series mean “this and that”, and switches in
  parallel mean “this or that”. Then test every setting, as an engineer would.

circuits:
  doorbell: battery V p n; switch X p 1 open; switch Y p 1 open; bulb A 1 n

steps:
  - id: design-method
    title: From wish to wiring
    read: >-
      Now you are the engineer. Any circuit that does the job will pass, so plan the paths first. New switches are named
      X, Y and Z, and bulbs take the next free letter. You can always say “undo”.

  - id: either-door-table
    table: A car's inside light has a switch at each door. Is A lit in each case?
    circuit: doorbell
    ask: lights A
    rows: ["open X, open Y", "close X, open Y", "open X, close Y", "close X, close Y"]
    answer: no; yes; yes; yes
    hints:
      - The bulb is in two paths.
      - How many closed paths does a bulb need?

  - id: why-either-works
    explain: Switch X is open, and it is in one of A's paths. Why is A lit anyway? Answer in terms of paths.
    circuit: doorbell
    set: close Y
    answers:
      - Bulb A is still in a closed path with the battery.
      - Switch Y is closed.
      - Switches X and Y are in parallel.
      - Bulb A has another path.
      - There is a closed path through Y.
      - Current can go through Y instead.
      - The other switch is closed.
    hints:
      - A gap spoils only the path that it is in.
      - Start at +. What choices do you have at the fork?

  - id: third-door
    build: The car has a boot as well. Add switch Z so that it can light A by itself, as X and Y can.
    circuit: doorbell
    goals:
      - "open X, open Y, close Z: lit = A"
      - "close X, open Y, open Z: lit = A"
      - "open X, close Y, open Z: lit = A"
      - "open X, open Y, open Z: lit = none"
    solution: add switch Z + 1
    hints:
      - Z needs a path of its own to the bulb.
      - Look at which two points X and Y join.

  - id: master-switch
    build: A hotel room has two lamps with a switch each. Add a switch Z by the door that turns off both.
    circuit: battery V p n; wire W p 1; switch X 1 2 closed; bulb A 2 n; switch Y 1 3 closed; bulb B 3 n
    goals: ["close X, close Y, close Z: lit = A B", "close X, close Y, open Z: lit = none"]
    solution: remove W, add switch Z + 1
    hints:
      - Z must be in both paths.
      - Find a wire that both paths use, and put the switch in its place.

  - id: alarm-needs
    identify: An alarm lamp has an arming switch and two window switches. Which one, X, Y or Z, must be closed for A to light at all?
    circuit: battery V p n; switch X p 1 open; switch Y p 1 open; bulb A 1 2; switch Z 2 n open
    ask: needs A
    answer: Z
    hints:
      - List the two paths through the bulb.
      - Which switch is on both lists?

  - id: lamp-lit-when-open
    build: A tripwire should light A when it breaks. Add switch X so that A is off while X is closed, and lit when it opens.
    circuit: battery V p n; bulb B p 1; bulb A 1 n
    goals: ["close X: lit = B", "open X: lit = A B"]
    solution: add switch X 1 -
    skill: shorts
    hints:
      - Closing a switch can put a bulb out. How?
      - Make the switch a way round A, but not round B.

  - id: why-keep-b
    explain: In your tripwire, bulb B looks useless. What would go wrong with X closed, if a plain wire took its place?
    circuit: battery V p n; wire W p 1; bulb A 1 n; switch X 1 n closed
    hidden: true
    skill: shorts
    answers:
      - There would be a short circuit.
      - The battery would be in a closed path with no bulb.
      - The battery would be damaged.
      - There would be no bulb in the path.
    hints:
      - Trace the path through X.
      - What would be left in it to hold the current back?

  - id: half-power-pair
    build: Using bulbs alone, make the battery give 225 mA. A branch with one bulb takes 150 mA.
    circuit: battery V p n; bulb A p n
    goals: [milliamps V = 225]
    solution: add bulb B + 1, add bulb C 1 -
    skill: current
    hints:
      - How much more current do you need?
      - You have met a branch that takes just that much. It had more than one bulb.

  - id: one-volt
    build: You need 1 V for an experiment. Add bulbs so that A has exactly 1 V across it.
    circuit: battery V p n; bulb A p 1; bulb B 1 n
    goals: [volts A = 1]
    solution: add bulb C 1 -
    skill: voltage
    hints:
      - A needs more than half, so the rest of the path must be easier to get through than A is.
      - Two branches side by side have half the resistance of one.

  - id: stage-lights
    build: Last of all, a small theatre. Add switches so that X controls only A, and Y controls B and C together.
    circuit: battery V p n; bulb A 1 n; bulb B 2 n; bulb C 3 n
    goals:
      - "close X, close Y: lit = A B C"
      - "close X, open Y: lit = A"
      - "open X, close Y: lit = B C"
      - "open X, open Y: lit = none"
    solution: add switch X + 1, add switch Y + 2, add wire 2 3
    hints:
      - Each bulb already has its way back to the battery. Each needs a way from plus.
      - One switch can feed two bulbs, if a wire joins their free ends.
