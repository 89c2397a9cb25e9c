title: Lighting a bulb
skill: closed_paths
summary: >-
  A bulb lights when it is in a closed path with a battery. One wire is never enough: each of the bulb's terminals needs
  a connection to a different battery terminal. Which way round makes no difference.

circuits:
  loop: battery V p n; wire W1 p 1; bulb A 1 2; wire W2 2 n
  one-wire: battery V p n; wire W1 p 1; bulb A 1 2
  both-to-plus: battery V p n; wire W1 p 1; bulb A 1 2; wire W2 2 p
  hanger-on: battery V p n; bulb A p 1; wire W1 1 n; bulb B 1 2

steps:
  - id: terminals
    title: Terminals
    read: >-
      A battery has two terminals, positive (+) and negative (−). A bulb has two as well, numbered 1 and 2 here. A wire
      connects one terminal to another. Predict boldly: a wrong guess is a fine way to learn.

  - id: one-wire
    predict: One wire joins the positive terminal to bulb A. Will the bulb light?
    circuit: one-wire
    ask: lights A
    answer: no
    traps: {yes: one_wire}
    hints:
      - The bulb and the battery each have two terminals. How many are in use?
      - Look at terminal 2. Where does it lead?
    remark: Touching the battery is not enough.

  - id: second-wire
    build: Light the bulb by adding one more wire. Type “add a wire from … to …”, with a terminal's number, plus or minus in each space.
    circuit: one-wire
    goals: [lit = A]
    solution: add wire 2 -
    hints:
      - Two terminals have nothing connected to them yet.
      - One of them is terminal 2. The other is on the battery, and it is not the positive one.

  - id: closed-paths
    title: Closed paths
    read: >-
      Follow the wires from + with your finger. If you can go through the bulb and the battery and get back to the
      start, never retracing a step, that is a closed path. A break in a path is called a gap.

  - id: why-one-wire-fails
    explain: Here is the first attempt again. Using the idea of a path, why is bulb A off?
    circuit: one-wire
    answers:
      - Bulb A is not in a closed path with the battery.
      - There is no closed path.
      - There is a gap in the path.
      - Terminal 2 is not connected to the negative terminal.
      - Bulb A is not connected to the negative terminal.
      - One wire is not enough.
      - Terminal 2 is not connected.
      - The path does not go back to the battery.
    hints:
      - Start at the positive terminal and follow the wire with your finger.
      - Can you get all the way round? Say what stops you.

  - id: both-to-plus
    predict: This time there are two wires, and both go to the positive terminal. Will bulb A light?
    circuit: both-to-plus
    ask: lights A
    answer: no
    hints:
      - Trace the loop and list what you pass through.
      - Does the loop go through the battery, or only touch it?
    remark: There is a loop, but it only touches the battery and never goes through it.

  - id: move-a-wire
    build: Mend this circuit so that the bulb lights. You can remove a wire (“remove W2”) and add another.
    circuit: both-to-plus
    goals: [lit = A]
    solution: remove W2, add wire 2 -
    hints:
      - One end of the battery is not being used.
      - Take one of the wires away first. Then give the free bulb terminal somewhere else to go.

  - id: no-battery
    predict: Bulbs A and B are joined in a perfect loop. Which of them will light?
    circuit: bulb A 1 2; bulb B 1 2
    ask: lit
    answer: none
    hints:
      - Compare this loop with the one that worked.
      - What would supply the energy?
    remark: A closed path is only half of what a bulb needs.

  - use: what-a-bulb-needs
    hints:
      - Think about what the circuits that lit had in common.
      - Trace the route through a lit bulb. What kind of route is it?
      - The last loop stayed dark. What else did it need?

  - id: wires-swapped
    predict: Suppose you turn the bulb round, so that its two terminals trade wires. Will it light then?
    circuit: loop
    change: rewire A 2 1
    ask: lights A
    answer: yes
    hints:
      - Check the two things that a bulb needs.
      - Can you still trace a loop through the bulb and the battery?
    remark: A bulb has no plus or minus end. It works either way round.

  - id: inside-the-bulb
    title: Inside the bulb
    read: >-
      Inside a bulb, a thin wire called the filament runs from one terminal to the other. It is the filament that glows,
      so a path must go in at one terminal and out at the other.

  - id: one-bulb-terminal
    predict: Wires run from both ends of the battery, and both meet bulb A at terminal 1. Will it light?
    circuit: battery V p n; wire W1 p 1; wire W2 1 n; bulb A 1 2
    ask: lights A
    answer: no
    hints:
      - Follow the loop from one end of the battery to the other.
      - Does that loop go through the filament?
    remark: The loop misses the filament. It also harms the battery, as the next lesson shows.

  - id: hanger-on
    predict: Bulb B has been hooked onto a working circuit. Which bulbs will be lit?
    circuit: hanger-on
    ask: lit
    answer: A
    traps: {A B: one_wire}
    hints:
      - Test each bulb separately.
      - For each, try to go in at one terminal, out at the other, and home to the battery.

  - id: why-hanger-on-dark
    explain: Bulb B touches a circuit that works. Why is B off all the same?
    circuit: hanger-on
    answers:
      - Bulb B is not in a closed path with the battery.
      - Bulb B is not in a closed path.
      - There is a gap in bulb B's path.
      - Terminal 2 is not connected to the battery.
      - Bulb B needs two wires.
      - Terminal 2 is not connected.
      - There is no closed path through B.
      - One of B's terminals is not connected to anything.
      - Bulb B is not connected to the positive terminal.
    hints:
      - Look at both ends of B.
      - Go through B from terminal 1. Where can you go next?

  - id: light-the-hanger-on
    build: Get both bulbs glowing, in any way you like.
    circuit: hanger-on
    goals: [lit = A B]
    solution: add wire 2 +
    hints:
      - Terminal 2 needs to lead somewhere.
      - Terminal 1 is wired straight to the negative end. Which end does B still lack?

  - id: two-wires-in-a-cord
    identify: A desk lamp has a single cord running to the wall. What must be inside that cord?
    choices:
      - One wire, which carries electricity to the lamp | A single wire
      - Two wires, making a loop through the lamp | A wire going in and another coming back out | A couple of wires | A pair of wires | A closed path | A complete circuit
      - A hollow tube for electricity to pour down | A pipe
    answer: Two wires, making a loop through the lamp
    traps: {"One wire, which carries electricity to the lamp": one_wire}
    hints:
      - Think of the plug. Why has it more than one pin?
      - Remember what happened in your first attempt.
    remark: The cord hides the return wire, which is why so many people believe that one wire is enough.

  - id: find-the-break
    build: This torch was put together in a hurry. Make it work.
    circuit: battery V p n; wire W1 p 1; bulb A 2 3; wire W2 3 n
    goals: [lit = A]
    solution: add wire 1 2
    hints:
      - Trace from the positive terminal until you can go no further.
      - Now trace backwards from the negative terminal. The two places where you stopped need joining.

  - id: from-loose-parts
    build: Here are a battery and two loose bulbs. Wire them up so that both light.
    circuit: battery V p n; bulb A 1 2; bulb B 3 4
    goals: [lit = A B]
    solution: add wire + 1, add wire 2 3, add wire 4 -
    hints:
      - There is more than one way. Plan a loop before you add anything.
      - Go from plus to one bulb, from that bulb's other side to the next, and from there to minus.

  - id: wire-taken-away
    predict: You cut the wire that leads back from terminal 2 to the battery. Will the bulb still be lit?
    circuit: loop
    change: remove W2
    ask: lights A
    answer: no
    traps: {yes: one_wire}
    practice: true
    hints:
      - Is the way back as important as the way there?
      - Try to trace a whole loop without that wire.

  - id: loop-beside-battery
    identify: Here are three bulbs and plenty of wire. Which bulbs will light?
    circuit: battery V p n; bulb A p n; bulb B p 1; bulb C p 1
    ask: lit
    answer: A
    practice: true
    hints:
      - Every loop here is closed. Is that enough?
      - Which loop passes through the battery?

  - id: why-both-to-plus-fails
    explain: A friend says “two wires, so it should work”. Why is bulb A off?
    circuit: both-to-plus
    practice: true
    answers:
      - Bulb A is not in a closed path with the battery.
      - Both bulb terminals are connected to the same battery terminal.
      - Bulb A is not connected to the negative terminal.
      - The battery is not in the closed path.
      - The battery is not in the path.
      - Nothing is connected to the negative terminal.
      - Both wires are connected to the positive terminal.
      - The path does not go through the battery.
    hints:
      - Follow each wire to its far end.
      - Which part of the battery is left out?
