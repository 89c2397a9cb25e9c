title: Short circuits
skill: shorts
summary: >-
  A short circuit is a closed path with a battery and no bulb, and it damages the battery. A wire across one bulb puts
  that bulb out, but the battery is safe so long as every path through it still holds a bulb.

circuits:
  loop: battery V p n; wire W1 p 1; bulb A 1 2; wire W2 2 n
  pair: battery V p n; wire W1 p 1; bulb A 1 2; bulb B 2 3; wire W2 3 n

steps:
  - id: a-shortcut
    title: A shortcut
    read: >-
      A filament is hard to get through, which keeps the flow gentle. A plain wire is very easy. What if a wire offers a
      way round? Try it only here: a real battery can get hot enough to burn you.

  - id: wire-across-only-bulb
    predict: Bulb A is lit. You add a wire from terminal 1 to terminal 2. Will A still be lit?
    circuit: loop
    change: add wire 1 2
    ask: lights A
    answer: no
    hints:
      - There will be two ways to get from 1 to 2.
      - Which of the two is far easier?
    remark: Almost all the flow takes the wire, and nothing is left to hold it back.

  - use: red-cross
    explain: The diagram shows a warning beside the battery. What do you think is happening to the battery?

  - id: what-a-short-is
    title: Short circuits
    read: >-
      A short circuit is a closed path that holds a battery and no bulb. It drains and damages the battery. To test for
      one, try to get from + to − along wires alone, however long the way.

  - id: short-with-bulb-nearby
    identify: This circuit has a bulb in it. Is there a short circuit all the same?
    circuit: shorted
    ask: short
    answer: yes
    hints:
      - Try to get from one end of the battery to the other.
      - Did you have to pass through the filament on the way?

  - use: why-a-short

  - id: short-or-not-one-end
    identify: Here is a loop that starts and ends at the battery. Does it make a short circuit?
    circuit: looped-bulb
    ask: short
    answer: no
    hints:
      - Look closely at where each end of the loop goes.
      - Can you get from + to − along it?

  - use: looped-bulb-no-short

  - id: dark-is-not-short
    identify: A friend says “the bulb won't light, so there must be a short”. Is this a short circuit?
    circuit: loose-end
    ask: short
    answer: no
    hints:
      - There is more than one reason for a bulb to be dark.
      - Set out from + and see whether you ever reach −.
    remark: In everyday talk any fault is “a short”. Here the word means just one thing.

  - use: loose-end-no-short

  - id: remove-the-short
    build: One wire too many has made a short circuit. Remove it, so that the bulb lights.
    circuit: battery V p n; wire W1 p 1; bulb A 1 2; wire W2 2 n; wire W3 1 n
    goals: [lit = A]
    solution: remove W3
    hints:
      - Find the route from + to − that misses the bulb.
      - Two wires reach the negative terminal. The bulb needs only the one on its far side.

  - id: bypassing
    title: Bypassing a bulb
    read: >-
      A wire that joins a bulb's two terminals bypasses that bulb. Whether it also harms the battery is a separate
      question: look at what else is left in the path.

  - id: bypass-one-of-two
    predict: You add a wire from terminal 2 to terminal 3. Which bulbs will be lit?
    circuit: pair
    change: add wire 2 3
    ask: lit
    answer: A
    hints:
      - Trace the easiest route from + to − once the wire is in.
      - Which filament can that route avoid, and which must it still cross?

  - id: is-bypass-a-short
    identify: With that wire in place, is the battery in a short circuit?
    circuit: pair
    set: add wire 2 3
    ask: short
    answer: no
    hints:
      - Use the test from the reading.
      - Can you get from + to − along wires alone?

  - id: why-bypass-is-safe
    explain: Bulb B is bypassed. Why is the battery safe?
    circuit: pair
    set: add wire 2 3
    answers:
      - Bulb A is still in the path with the battery.
      - There is still a bulb in the path.
      - Bulb A is in the path.
      - Bulb A is not bypassed.
    hints:
      - Think of what a path must lack to be a short circuit.
      - Set out from +. What do you pass before you reach the wire?

  - id: which-wires-short
    table: Imagine adding each of these wires, one at a time. Would it short the battery? Answer yes or no, row by row.
    circuit: pair
    ask: short
    rows: [add wire 1 2, add wire 1 3, add wire + 1]
    answer: no; yes; no
    hints:
      - For each wire, look for a way from + to − that misses both bulbs.
      - Count the bulbs that each wire jumps over.

  - id: put-out-the-first
    build: Put bulb A out while B stays lit. Keep both bulbs in the circuit, and do not harm the battery.
    circuit: pair
    goals: [lit = B]
    solution: add wire 1 2
    hints:
      - Cutting a wire would put both out. Add one instead.
      - Offer an easier way between A's two terminals.

  - id: short-on-other-branch
    predict: Each bulb has its own branch. A wire is dropped across B, from 1 to 2. Which bulbs will be lit?
    circuit: battery V p n; bulb A p n; wire W1 p 1; bulb B 1 2; wire W2 2 n
    change: add wire 1 2
    ask: lit
    answer: none
    hints:
      - First decide whether the battery is shorted.
      - Follow the new wire outwards in both directions. What else does it give a way round?
    remark: One short circuit robs every bulb on the battery. That is why a house has fuses.

  - id: which-are-bypassed
    identify: A stray wire has fallen on this string of lights. Which bulbs does it bypass?
    circuit: battery V p n; bulb A p 1; bulb B 1 2; bulb C 2 3; wire W1 3 n; wire W2 1 2
    ask: bypassed
    answer: B
    practice: true
    hints:
      - Find the two ends of the stray wire.
      - What lies between those two terminals?

  - id: long-short
    identify: Four long wires run end to end, and a bulb has a branch of its own. Is the battery shorted?
    circuit: battery V p n; bulb A p n; wire W1 p 1; wire W2 1 2; wire W3 2 3; wire W4 3 n
    ask: short
    answer: yes
    practice: true
    hints:
      - Check every path, and ignore how long it is.
      - What is in the path through 1, 2 and 3?
