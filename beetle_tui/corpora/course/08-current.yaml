title: Current
skill: current
summary: >-
  Current is not used up: it is the same all along a path, and what splits at a junction joins up again. A battery does
  not give a constant current. It gives less to more bulbs in series, and more to more bulbs in parallel.

circuits:
  single: battery V p n; wire W1 p 1; bulb A 1 2; wire W2 2 n
  pair: battery V p n; bulb A p 1; bulb B 1 n
  branches: battery V p n; bulb A p n; switch X p 1 open; bulb B 1 n

steps:
  - id: what-flows
    title: What flows
    read: >-
      Wires are already full of electric charge. A battery pushes it round a closed path, and that flow is the current.
      More current makes a bulb brighter. One of our bulbs alone carries 150 milliamps (mA).

  - id: current-coming-back
    predict: 150 mA flows into bulb A at terminal 1. How much flows out at terminal 2?
    circuit: single
    hidden: false
    choices:
      - None of it | Nothing | 0 mA
      - Some of it, but less than went in | Less than 150 mA | A bit less | About half | Most of it | 75 mA | 100 mA
      - All 150 mA | 150 | 150 milliamps | The same amount | The same as went in | All of it comes back out
    answer: All 150 mA
    traps: {None of it: current_used_up, "Some of it, but less than went in": current_used_up}
    hints:
      - Think of the bicycle chain again.
      - Could charge pile up inside the bulb for ever, or leak out of the glass?
    remark: Every bit of it comes back.

  - id: first-or-second-brighter
    predict: The current passes through A and then through B. Which is brighter, or are they the same?
    circuit: pair
    ask: brighter A B
    answer: same
    traps: {A: current_used_up, B: current_used_up}
    hints:
      - Brightness tells you about current.
      - How much of what goes into the first bulb comes out again?

  - id: why-equally-bright
    explain: A friend expected the second bulb to get only the leftovers. Using the idea of current, why are A and B equally bright?
    circuit: pair
    answers:
      - The current is the same in A and B.
      - Current is not used up.
      - The current is the same everywhere.
      - A and B have the same voltage.
      - A and B share the battery's voltage.
      - Each bulb gets 0.75 volts.
    partial:
      - A and B are in series.
    hints:
      - What decides how bright a bulb is?
      - Compare the flow through A with the flow through B.

  - id: what-runs-down
    identify: If all the current comes back, why does a battery ever go flat?
    choices:
      - Its stored energy turns into light and heat | The energy gets used up | It runs out of energy | The chemicals run out
      - It runs out of current | The current gets used up
      - The wires leak
    answer: Its stored energy turns into light and heat
    traps: {It runs out of current: current_used_up}
    hints:
      - A cyclist gets tired, though the chain gets no shorter.
      - What does leave a glowing bulb?
    remark: Current carries energy from the battery to the bulb, as a chain carries it from pedals to wheel.

  - id: resistance
    title: Resistance
    read: >-
      A filament hinders the current: it has resistance. A wire has almost none. The battery always pushes equally hard,
      so the current depends on how much resistance the whole path puts in its way.

  - id: second-bulb-in-path
    predict: Opening X makes the current go through B as well as A. Will the battery's current be more, less or the same?
    circuit: battery V p n; bulb A p 1; bulb B 1 n; switch X 1 n closed
    change: open X
    ask: current V
    answer: less
    traps: {same: constant_current}
    hints:
      - Count the filaments in the way, before and after.
      - The push stays as it was. What does extra resistance do to the flow?
    remark: Twice the resistance gives half the current, 75 mA, all the way round.

  - id: why-series-dims
    explain: Both of these bulbs are dimmer than one bulb alone would be. Explain why, using resistance or current.
    circuit: pair
    answers:
      - There is more resistance, so the battery gives less current.
      - There is more resistance.
      - There is less current.
      - A and B share the battery's voltage.
      - Each bulb gets less voltage.
      - Each bulb gets 0.75 volts.
    partial:
      - A and B are in series.
    hints:
      - What does each extra filament add to the path?
      - Think about how the flow compares with 150 mA.

  - id: three-in-a-path
    predict: One bulb carries 150 mA, and two in series carry 75 mA. How many milliamps pass through C here?
    circuit: battery V p n; bulb A p 1; bulb B 1 2; bulb C 2 n
    hidden: false
    ask: milliamps C
    answer: "50"
    traps: {"150": constant_current, "0": current_used_up}
    hints:
      - How many times the resistance of one bulb does this path have?
      - Divide the current of a single bulb by that number.

  - id: junctions
    title: Junctions
    read: >-
      Where a path forks, the current divides. Where the branches meet, it joins up again. A branch that goes straight
      across the battery takes its own current, whatever the other branches do.

  - id: open-another-branch
    predict: You close X, giving B a branch of its own. Will the current through the battery be more, less or the same?
    circuit: branches
    change: close X
    ask: current V
    answer: more
    traps: {same: constant_current}
    hints:
      - Does anything change in A's own path?
      - Both branches are fed from one place. Add up what they take.
    remark: Like opening a second checkout in a shop, a new branch lets more through.

  - id: branch-currents
    table: Remember that a lone bulb takes 150 mA. Fill in the current, in mA, through each part of this circuit.
    circuit: battery V p n; bulb A p n; bulb B p 1; bulb C 1 n
    rows: [milliamps A, milliamps B, milliamps C, milliamps V]
    answer: 150; 75; 75; 225
    hints:
      - Treat each branch as if the other were not there.
      - The battery feeds both branches. Count each branch once, however many bulbs it holds.

  - id: why-parallel-drains
    explain: This battery will go flat sooner than it would with one bulb. Explain why, using current.
    circuit: branches
    set: close X
    answers:
      - The battery gives more current.
      - There is more current.
      - There is less resistance.
      - Each bulb has its own current.
    partial:
      - There are two paths.
    hints:
      - Each bulb is as bright as it would be alone.
      - Compare the flow through the battery now with the flow for one bulb.

  - id: what-battery-holds
    identify: You have seen this battery give 50, 75, 150 and 225 mA. What decides how much it gives?
    choices:
      - Nothing, since it always gives the same
      - The size printed on its label
      - Whatever is connected to it | It depends what you connect | How many bulbs there are | The circuit | The resistance
    answer: Whatever is connected to it
    traps: {"Nothing, since it always gives the same": constant_current}
    hints:
      - It was one battery throughout.
      - What was different each time?
    remark: So a battery does not give constant current. What it keeps constant is its push, which you will soon measure.

  - id: trunk-or-branch
    predict: Which carries more current here, A or B, or is it the same?
    circuit: battery V p n; bulb B p 1; bulb C p 1; bulb A 1 n
    ask: more_current A B
    answer: A
    traps: {B: current_used_up}
    hints:
      - Find the junction at terminal 1.
      - Which bulb has to carry what both branches bring?

  - id: draw-450
    build: Add bulbs until the battery gives exactly 450 mA. Try “add a bulb from plus to minus”, or “in series with A”.
    circuit: battery V p n; bulb A p n
    goals: [milliamps V = 450]
    solution: add bulb B + -, add bulb C + -
    hints:
      - You need more current than now. Does series or parallel do that?
      - Each branch with a single bulb takes 150 mA.

  - id: current-before-gap
    predict: You open X, on the far side of bulb A. How many milliamps will then pass through A?
    circuit: battery V p n; bulb A p 1; switch X 1 n closed
    change: open X
    ask: milliamps A
    answer: "0"
    traps: {"150": downstream_only}
    practice: true
    hints:
      - Where could the charge go after the bulb?
      - Hold one link of the chain still. What do the others do?

  - id: missing-branch-current
    predict: The battery gives 200 mA, and 150 mA of it goes through A. How many milliamps pass through D?
    circuit: battery V p n; bulb A p n; bulb B p 1; bulb C 1 2; bulb D 2 n
    hidden: false
    ask: milliamps D
    answer: "50"
    practice: true
    hints:
      - What flows into a junction must flow out.
      - Work out what is left for the long branch. Does that change along it?
