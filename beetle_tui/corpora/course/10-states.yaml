title: Electrical states and voltage
skill: states
summary: >-
  A battery holds its terminals in different electrical states, and voltage is the size of that difference. With
  nothing flowing, connected terminals read 0 V, and a gap that parts + from − reads the battery's full voltage.

circuits:
  battery-alone: battery V p n; wire W1 p 1; wire W2 n 2
  open-switch: battery V p n; wire W1 p 1; switch X 1 2 open; bulb A 2 3; wire W2 3 n

steps:
  - id: two-states
    title: Electrical states
    read: >-
      A chemical reaction holds a battery's terminals in different electrical states, like a high shelf and a low one.
      Voltage is the difference in states between two terminals. A meter shows it.

  - id: measure-the-battery
    measure: Say “measure between plus and minus”. How many volts does the meter read?
    circuit: battery-alone
    ask: volts + -
    answer: "1.5"
    hints:
      - First place the leads, then answer with the number.
      - The reading appears on the diagram, beside the meter.
    remark: A meter has two leads because it compares two terminals. Swap them and you only add a minus sign.

  - use: battery-keeps-voltage
    hints:
      - Think about what is inside a battery, and what a voltage is.
      - What kind of reaction goes on in there?
      - Think of the high shelf and the low one. What is kept different at the two terminals?
    skill: states

  - id: both-leads-on-plus
    predict: Terminal 1 is wired to +. What will the meter read with one lead on 1 and the other on +?
    circuit: battery-alone
    ask: volts 1 +
    answer: "0"
    hints:
      - The meter shows a difference.
      - How far is it from the high shelf to the high shelf?
    remark: No single terminal has a voltage. It always takes two.

  - use: what-voltage-is
    explain: In your own words, what is voltage? Say what it compares, and where.
    hints:
      - Think about why a meter needs two leads.
      - What do the leads touch, and what is compared there?
    skill: states

  - id: states-spread
    title: States spread
    read: >-
      A wire keeps its two ends in the same state. While nothing flows, so does a good bulb. So the state of each
      battery terminal spreads along the path until it meets a gap.

  - id: same-as-negative
    identify: Bulb B is burned out. Which numbered terminals are in the same state as the negative terminal?
    circuit: six-terminals
    set: burn B
    ask: same_state -
    answer: 1 2 3
    hints:
      - Start at − and follow the path.
      - Collect every terminal that you pass until something stops you.

  - use: same-state-as-minus
  - use: other-state-than-minus

  - id: readings-from-plus
    table: Keep one lead on +, and move the other along the path. What does the meter read each time?
    circuit: six-terminals
    set: burn B
    rows: [volts + 1, volts + 2, volts + 3, volts + 4, volts + 5, volts + 6]
    answer: 1.5; 1.5; 1.5; 0; 0; 0
    hints:
      - Start with “measure between plus and 1”, or work the readings out.
      - For each terminal, ask which side of the gap it is on.

  - use: b-out-1-plus
    skill: states
  - use: b-out-4-plus
    skill: states
  - use: what-zero-means
    skill: states
  - use: what-a-reading-means
    skill: states

  - id: across-open-switch
    predict: Switch X is open, and no current flows. What will the meter read between terminals 1 and 2?
    circuit: open-switch
    ask: volts 1 2
    answer: "1.5"
    traps: {"0": voltage_is_current}
    hints:
      - The meter compares states, whether or not anything flows.
      - Follow each of those terminals back to the battery. Which end do you reach?

  - id: why-volts-without-current
    explain: A friend expected zero, since nothing is flowing. What is it about terminals 1 and 2 that makes the meter read 1.5 V?
    circuit: open-switch
    set: measure 1 2
    answers:
      - Terminals 1 and 2 are in different electrical states.
      - Terminals 1 and 2 are separated by a gap.
      - Terminals 1 and 2 are not connected.
      - Terminal 1 is connected to the positive terminal and terminal 2 is connected to the negative terminal.
      - Each terminal is connected to a different battery terminal.
      - There is a gap.
      - There is a difference in electrical states.
      - One terminal is connected to the positive terminal and the other is connected to the negative terminal.
      - There is a difference between the terminals.
      - Voltage is not current.
      - There is a voltage across a gap.
    partial:
      - Switch X is open.
    hints:
      - Go back to what voltage means.
      - Follow each terminal back to the battery, and compare them.
    remark: An empty socket is dangerous for this very reason. The voltage is there, waiting for a path.

  - id: across-dark-bulb
    predict: With X still open, what is the voltage across the dark bulb, from 2 to 3?
    circuit: open-switch
    ask: volts 2 3
    answer: "0"
    hints:
      - The bulb is a good one, and nothing is flowing.
      - Are those two terminals on the same side of the gap?

  - id: move-the-voltage
    build: Use the switches to get 1.5 V between terminals 2 and 3, with the bulb off.
    circuit: battery V p n; switch X p 1 open; bulb A 1 2; switch Y 2 3 closed; wire W 3 n
    goals: [volts 2 3 = 1.5, lit = none, rewired = no]
    solution: close X, open Y
    hints:
      - The full voltage appears across a gap.
      - It must be the only gap, so that each side of it is connected to the battery.

  - use: b-out-3-plus
    practice: true
    skill: states

  - id: same-as-positive
    identify: The gap is at a switch this time. Which numbered terminals share the positive terminal's state?
    circuit: battery V p n; bulb A p 1; bulb B 1 2; switch X 2 3 open; bulb C 3 4; wire W 4 n
    ask: same_state +
    answer: 1 2
    practice: true
    hints:
      - With nothing flowing, a good bulb passes a state along.
      - Set out from + and stop at the gap.

  - use: b-out-5-plus
    practice: true
    skill: states
  - use: b-out-6-plus
    practice: true
    skill: states
