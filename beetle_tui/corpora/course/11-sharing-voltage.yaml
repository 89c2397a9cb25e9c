title: Voltage in working circuits
skill: voltage
summary: >-
  Along any path from + to −, the voltages add up to the battery's. Bulbs in series share it, bulbs in parallel each get
  the same, and a wire or closed switch takes none.

circuits:
  single: battery V p n; switch X p 1 closed; bulb A 1 2; wire W 2 n
  pair: battery V p n; wire W1 p 1; bulb A 1 2; bulb B 2 3; wire W2 3 n
  branches: battery V p n; bulb A p n; bulb B p n

steps:
  - id: steps-down
    title: Steps down
    read: >-
      When current flows, a lit bulb has its terminals in different states, like the top and bottom of a waterfall. The
      battery lifts the charge by 1.5 V, and it comes down again through the bulbs.

  - id: across-lit-bulb
    measure: Say “measure across A”. What is the voltage across a bulb that is lit?
    circuit: single
    ask: volts A
    answer: "1.5"
    hints:
      - The meter needs one lead on each of the bulb's terminals.
      - Place the leads first, then tell me the number.

  - id: across-closed-switch
    predict: All of the current passes through switch X too. What will the meter read across X?
    circuit: single
    ask: volts X
    answer: "0"
    traps: {"1.5": voltage_is_current}
    hints:
      - The meter compares states. It does not measure flow.
      - A closed switch acts as a wire. What does a wire do to the states of its ends?

  - id: why-no-volts-with-current
    explain: Current is flowing through switch X. What is it about terminals 1 and 2 that makes the meter read 0 V?
    circuit: battery V p n; wire W p 1; switch X 1 2 closed; bulb A 2 n
    set: measure 1 2
    answers:
      - Terminals 1 and 2 are in the same electrical state.
      - Terminals 1 and 2 are connected.
      - There is no gap between terminals 1 and 2.
      - There is no gap.
      - There is no difference in electrical states.
      - Both terminals are connected to the positive terminal.
      - There is no difference between the terminals.
      - The switch has no resistance.
      - There is no resistance.
    partial:
      - Switch X is closed.
    hints:
      - Recall what a voltmeter compares.
      - A closed switch acts as a wire. What does a wire do to its two ends?
    remark: You have now seen voltage without current, and current without voltage. Voltage is not current.

  - id: series-readings
    table: Two bulbs are in series. Measure across each, then across both together.
    circuit: pair
    rows: [volts 1 2, volts 2 3, volts 1 3]
    answer: 0.75; 0.75; 1.5
    hints:
      - Move the leads for each row.
      - Start with “measure between 1 and 2”.

  - id: why-half-each
    explain: Why does each of these bulbs get only 0.75 V? Say what happens to the voltage.
    circuit: pair
    answers:
      - A and B share the battery's voltage.
      - The voltages add up.
      - A and B are in series.
      - A and B are in the same path.
    hints:
      - Compare the two readings with the battery's.
      - How many steps down are there between + and −?

  - id: adding-up
    title: Adding up
    read: >-
      Any route down a hill drops the same height. Along any path from + to −, the voltages across the parts add up to
      the battery's. Identical bulbs with the same current take equal shares.

  - id: fairy-lights
    predict: A 6 volt battery runs four bulbs in series. How many volts does each one get?
    circuit: battery V p n 6; bulb A p 1; bulb B 1 2; bulb C 2 3; bulb D 3 n
    ask: volts B
    answer: "1.5"
    hints:
      - The bulbs are alike and carry the same current.
      - Split the battery's voltage into equal steps.
    remark: That is how a long string of small bulbs can run from a large voltage.

  - id: parallel-reading
    predict: Here two bulbs are in parallel on the 1.5 V battery. What is the voltage across B?
    circuit: branches
    ask: volts B
    answer: "1.5"
    hints:
      - Follow a wire from each end of B. Where do you arrive?
      - How many bulbs are there in B's own path?

  - id: why-full-each
    explain: The current divides between these bulbs, but each has the whole 1.5 V. Why?
    circuit: branches
    answers:
      - Each bulb has its own path with the battery.
      - A and B are in parallel.
      - A and B are in different paths.
      - Each terminal of the bulb is connected to a different battery terminal.
      - Each bulb has its own path.
      - Each bulb is connected directly to the battery.
      - A and B do not share the voltage.
    hints:
      - Voltage is shared only along a route from + to −.
      - Trace a route through A, then one through B. What do you notice?

  - id: whats-left
    predict: The battery gives 1.5 V, and a meter across bulb A reads 1 V. What is the voltage across C?
    circuit: one-then-fork
    ask: volts C
    answer: "0.5"
    hints:
      - Pick one path from + to − that goes through C.
      - The voltages along that path must add up to the battery's.

  - id: between-branches
    measure: Terminals 1 and 2 are each halfway down a branch. Measure the voltage between them.
    circuit: battery V p n; bulb A p 1; bulb B 1 n; bulb C p 2; bulb D 2 n
    ask: volts 1 2
    answer: "0"
    hints:
      - The leads need not be on the same branch.
      - Say “measure between 1 and 2”.
    remark: Two terminals can be in the same state with no wire between them, like landings on two staircases.

  - id: bridge-bulb
    predict: You connect a fifth bulb, E, from terminal 1 to terminal 2. Will it light?
    circuit: battery V p n; bulb A p 1; bulb B 1 n; bulb C p 2; bulb D 2 n
    change: add bulb E 1 2
    ask: lights E
    answer: no
    hints:
      - Remember what you have just measured.
      - Which way would the current go, from 1 to 2 or from 2 to 1?
    remark: This is the rare exception to our first rule. A closed path is needed, and so is a voltage across the bulb.

  - id: protect-the-bulb
    build: This 4.5 V battery is too strong for bulb A. Add bulbs until A has just 1.5 V across it.
    circuit: battery V p n 4.5; bulb A p 1; wire W 1 n
    goals: [volts A = 1.5]
    solution: remove W, add bulb B 1 2, add bulb C 2 -
    hints:
      - Which arrangement makes bulbs share a voltage?
      - Work out how many equal steps make 4.5 V. You can say “add a bulb in series with A”.

  - id: two-batteries-volts
    measure: Two batteries are joined nose to tail. Measure the voltage that they give bulb A.
    circuit: battery V 1 2; battery V2 2 3; bulb A 1 3
    ask: volts A
    answer: "3"
    practice: true
    hints:
      - Each battery is a step up.
      - Say “measure across A”.

  - id: bypassed-bulb-volts
    predict: A wire is added from 2 to 3, bypassing B. What will the voltage across A become?
    circuit: pair
    change: add wire 2 3
    ask: volts A
    answer: "1.5"
    traps: {"0.75": downstream_only}
    practice: true
    hints:
      - What is the voltage across a wire?
      - The path must still add up to the battery's voltage.
