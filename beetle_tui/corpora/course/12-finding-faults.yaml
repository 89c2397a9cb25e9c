title: Finding faults
skill: fault_finding
summary: >-
  Look first at what is lit, then measure. In a dead path, good parts read 0 V and the gap reads the full voltage. If a
  bulb is dark while the rest of its path is lit, look for a bypass.

steps:
  - id: hidden-faults
    title: Hidden faults
    read: >-
      A real bulb seldom shows that it is burned out, so the diagram may now hide it too. To find a gap, hold one lead
      on + and walk the other along the path. Watch for a jump in the reading.

  - id: walk-the-lead
    measure: One of these bulbs is burned out. Find it with the meter, and tell me which it is.
    circuit: six-terminals
    set: burn C
    concealed: true
    ask: burned
    answer: C
    hints:
      - Try “measure between plus and 1”, then 2, then 3, and so on.
      - Find two neighbouring terminals whose readings differ. What lies between them?

  - use: c-out-1-plus
    explain: So it is C that is burned out. Why is there 1.5 V between terminal 1 and the positive terminal?
    skill: fault_finding
  - use: c-out-6-plus
    skill: fault_finding
  - use: what-a-jump-means

  - id: out-of-reach
    title: When the battery is out of reach
    read: >-
      You do not have to touch the battery. Put the leads on any two terminals of a dead path. If the gap is between them,
      the meter reads the full voltage. If it is not, the meter reads zero.

  - id: readings-from-one
    table: C is the burned-out bulb. Hold one lead on terminal 1. What does the meter read at each of these?
    circuit: six-terminals
    set: burn C
    rows: [volts 1 2, volts 1 4, volts 1 6]
    answer: 0; 0; 1.5
    hints:
      - Use the meter, or work it out.
      - For each pair, is the broken filament between the leads?

  - use: c-out-1-2
  - use: c-out-1-6

  - id: halve-the-search
    measure: Five bulbs are dark, and one is to blame. Find it in as few readings as you can.
    circuit: battery V p n; bulb A p 1; bulb B 1 2; bulb C 2 3; bulb D 3 4 burned; bulb E 4 n
    concealed: true
    ask: burned
    answer: D
    hints:
      - Measure from + to a terminal near the middle.
      - A full reading puts the gap between your leads. Otherwise it is in the other half.
    remark: By halving the search each time, you could find one bad bulb in a hundred with seven readings.

  - use: how-a-meter-finds-faults

  - id: look-first
    title: Look first
    read: >-
      Before you reach for the meter, see what is lit. A lit bulb proves that every part in one of its paths is sound.
      Often that leaves just one or two suspects.

  - id: no-meter-needed
    identify: Just one bulb is burned out, yet all three are dark. Without measuring, which must it be?
    circuit: battery V p n; bulb A p 1; bulb B p 1; bulb C 1 n burned
    concealed: true
    ask: burned
    answer: C
    hints:
      - Imagine each one failing in turn.
      - Which bulb is in every path?

  - id: two-suspects
    measure: Two of these bulbs are dark, but only one has failed. Which?
    circuit: battery V p n; bulb A p n; bulb B p 1 burned; bulb C 1 n
    concealed: true
    ask: burned
    answer: B
    hints:
      - The lit bulb is cleared. Measure across each of the others.
      - The voltage shows up across the gap.

  - id: why-good-bulb-reads-zero
    explain: Bulb C is dark, and the meter reads 0 V from terminal 1 to terminal 2. What does that tell you about those terminals, and so about C?
    circuit: battery V p n; bulb A p n; bulb B p 1 burned; bulb C 1 2; wire W 2 n
    set: measure 1 2
    answers:
      - Terminals 1 and 2 are connected.
      - There is no gap between terminals 1 and 2.
      - Terminals 1 and 2 are in the same electrical state.
      - There is no gap.
      - A burned-out bulb would have a voltage across it.
      - Its filament is not broken.
      - There is a voltage across a gap.
    hints:
      - What would the meter show across the bad bulb?
      - Could there be a break in a bulb that reads zero here?

  - id: two-branches-two-faults
    measure: Each of these branches has one bad bulb. Name both.
    circuit: battery V p n; bulb A p 1; bulb B 1 n burned; bulb C p 2 burned; bulb D 2 n
    concealed: true
    ask: burned
    answer: B C
    hints:
      - Treat each branch as a puzzle of its own.
      - Measure across one bulb in each, and reason out the other.

  - id: repair-the-sign
    build: Only part of this shop sign is lit. Track down the fault and get all four bulbs shining. You can say “mend” and a name.
    circuit: battery V p n; bulb A p 1; bulb B 1 n; bulb C 1 2; bulb D 2 n burned
    concealed: true
    goals: [lit = A B C D]
    solution: mend D
    hints:
      - The lit bulbs are sound, so only the dark branch can be at fault.
      - Measure across each dark bulb, and mend the one that has a voltage.

  - id: dark-but-sound
    identify: Bulb B is dark and reads 0 V, while A and C, in the same string, are lit. What is wrong?
    choices:
      - Its filament has snapped | It is burned out | It is broken
      - Something is bypassing it | It is shorted out | A wire goes round it | There is a wire across it | The current skips it
      - The current is used up before it gets there
    answer: Something is bypassing it
    traps: {The current is used up before it gets there: current_used_up}
    hints:
      - What would a gap do to the rest of the string?
      - The flow is getting from A to C somehow.

  - id: repair-the-lamp
    build: This lamp has two faults, and both are in plain view. Repair it, so that both bulbs light.
    circuit: battery V p n; bulb A p 1; wire W1 1 2; bulb B 3 4; wire W2 4 n; wire W3 p 1
    goals: [lit = A B]
    solution: add wire 2 3, remove W3
    hints:
      - Look for a gap first, and mend it.
      - If one bulb is still dark after that, look for a way round it.

  - id: two-gaps-one-path
    predict: Both A and C are burned out. What will the meter read across A?
    circuit: battery V p n; bulb A p 1 burned; bulb B 1 2; bulb C 2 n burned
    ask: volts A
    answer: "0"
    hints:
      - A reading needs each lead to be connected to an end of the battery.
      - Follow terminal 1 towards −. Do you get there?
    remark: The stretch between two gaps is cut off from the battery altogether. If every part reads zero, suspect two faults.

  - use: c-out-2-plus
    practice: true
    skill: fault_finding

  - id: switch-hides-the-fault
    measure: This torch is switched off, and one bulb is bad. Do whatever you need to, and tell me which bulb it is.
    circuit: battery V p n; switch X p 1 open; bulb A 1 2 burned; bulb B 2 n
    concealed: true
    ask: burned
    answer: A
    practice: true
    hints:
      - Two gaps will confuse the meter. Which of them can you close?
      - Then measure across each bulb.

  - use: c-out-1-4
    practice: true
