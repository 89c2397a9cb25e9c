title: Brighter and dimmer
skill: brightness
summary: >-
  Brightness follows current. More bulbs in a path dim all of them, while a new branch across the battery leaves the
  others alone. In a mixed circuit a change in one place is felt before it as well as after it.

circuits:
  trunk: battery V p n; bulb A p 1; bulb B 1 n; switch X 1 2 closed; bulb C 2 n

steps:
  - id: reading-brightness
    title: Reading brightness
    read: >-
      A bulb's brightness is a rough meter of its current. To predict it, ask two things. Is the whole circuit now
      harder or easier to get through? And what share of the current does this bulb get?

  - id: neighbour-branch-closes
    predict: When you close X, will bulb A be brighter, dimmer or the same?
    circuit: battery V p n; bulb A p n; switch X p 1 open; bulb B 1 n
    change: close X
    ask: brightness A
    answer: same
    traps: {dimmer: constant_current}
    hints:
      - Trace A's own path. Is X in it?
      - Must A give up some current for B, or can the battery supply extra?
    remark: The kitchen light does not dim when you switch on the hall.

  - id: why-neighbour-no-matter
    explain: B is lit now, and A is as bright as ever. Why does A not get dimmer?
    circuit: battery V p n; bulb A p n; switch X p 1 closed; bulb B 1 n
    answers:
      - Each bulb has its own path.
      - A and B are in parallel.
      - A and B are in different paths.
      - The battery gives more current.
      - Each bulb gets the full voltage.
      - A gets the same current as before.
      - A has the same voltage as before.
      - B does not affect A.
      - A still gets 1.5 volts.
      - A is still connected straight to the battery.
      - A is connected to both battery terminals.
      - A gets the full voltage.
      - A and B do not share the voltage.
    hints:
      - Does the current that goes through A ever meet B?
      - Say how the two bulbs are arranged, or what the battery does about the extra bulb.

  - id: bypass-downstream
    predict: You bypass the last bulb with a wire from 2 to minus. Will A be brighter, dimmer or the same?
    circuit: three-series
    change: add wire 2 -
    ask: brightness A
    answer: brighter
    traps: {same: downstream_only}
    hints:
      - Count the filaments that the current must cross, before and after.
      - The current is equal all along a path. What does that mean for the first bulb?
    remark: The current rises from 50 mA to 75 mA, in every part of the path.

  - id: why-upstream-brightens
    explain: The wire was added after bulb A, yet A got brighter. Explain why, using resistance or current.
    circuit: three-series
    set: add wire 2 -
    answers:
      - There is less resistance, so there is more current.
      - There is less resistance.
      - There is more current.
      - A gets more voltage.
      - A gets 0.75 volts.
      - A and B share the battery's voltage.
      - There is more voltage for each bulb.
    partial:
      - The wire bypasses bulb C.
    hints:
      - Think about the path as a whole.
      - One filament is out of the way. What has that done to the flow?

  - id: brightest-of-four
    predict: Which bulb or bulbs will be the brightest?
    circuit: battery V p n; bulb A p 1; bulb B 1 2; bulb C 2 n; bulb D p n
    ask: brightest
    answer: D
    traps: {A: current_used_up, A D: current_used_up}
    hints:
      - Being near the positive terminal is no advantage.
      - Which branch has the least resistance?

  - id: make-both-bright
    build: These two are dim. Rewire them so that each carries 150 mA, as a bulb alone does. Try “rewire A from 1 to minus”.
    circuit: battery V p n; wire W p 1; bulb A 1 2; bulb B 2 n
    goals: [milliamps A = 150, milliamps B = 150]
    solution: rewire A 1 -, rewire B 1 -
    hints:
      - Neither bulb should have the other in its way.
      - Each bulb needs one end at plus and the other at minus.

  - id: trunk-and-branches
    title: Trunk and branches
    read: >-
      In the next circuit, bulb A is on the trunk and carries all the current. B and C are branches that share it. Two
      branches side by side are easier to get through than either alone.

  - id: trunk-brightest
    predict: With all three lit, will A or B be brighter, or will they be the same?
    circuit: trunk
    ask: brighter A B
    answer: A
    hints:
      - Follow the current to terminal 1.
      - What happens to it at that junction?

  - id: why-trunk-brighter
    explain: Current is not used up, so why is B dimmer than A? Say what the current does.
    circuit: trunk
    answers:
      - The current splits between B and C.
      - The current splits.
      - A has more current than B.
      - A has more voltage than B.
      - A gets all the current.
      - Some of the current goes through C.
    partial:
      - B and C are in parallel.
    hints:
      - Look at what happens at terminal 1.
      - Does everything that passes through A go on through B?

  - id: lose-a-branch-trunk
    predict: Now a hard one. If you open X, will bulb A be brighter, dimmer or the same?
    circuit: trunk
    change: open X
    ask: brightness A
    answer: dimmer
    traps: {same: constant_current}
    hints:
      - A carries whatever the battery gives.
      - With one branch shut, is the whole circuit easier or harder to get through?
    remark: Shutting a branch raises the resistance of the whole, so the battery's current falls from 100 mA to 75 mA.

  - id: lose-a-branch-twin
    predict: The trunk carried 100 mA with X closed, and carries 75 mA with it open. So does opening X make B brighter or dimmer?
    circuit: trunk
    change: open X
    ask: brightness B
    answer: brighter
    hints:
      - What share of the trunk's current does B get in each case?
      - Compare half of 100 with all of 75.
    remark: One switch dims one bulb, brightens another and puts out a third.

  - id: night-light
    build: Make a night light. Add switch X so that closing it gives A its full 150 mA, and opening it leaves both bulbs dimly lit.
    circuit: battery V p n; bulb A p 1; bulb B 1 2; wire W 2 n
    goals: ["close X: milliamps A = 150", "open X: lit = A B"]
    solution: add switch X 1 2
    hints:
      - A is dim because B is in its way.
      - A closed switch can be a bypass.

  - id: second-battery
    predict: A second battery is put into the path, facing the same way as the first. Will A be brighter, dimmer or the same?
    circuit: battery V p n; wire W p 1; bulb A 1 n
    change: remove W, add battery V2 1 p
    ask: brightness A
    answer: brighter
    hints:
      - The resistance is as it was. What about the push?
      - Think of two riders on a tandem.
    remark: That is why a torch takes two batteries, nose to tail.

  - id: swap-places
    predict: A and C trade places, so that A is now last in line. Will A be brighter, dimmer or the same?
    circuit: three-series
    change: rewire A 2 -, rewire C + 1
    ask: brightness A
    answer: same
    traps: {dimmer: current_used_up}
    practice: true
    hints:
      - Has the resistance of the path changed?
      - Compare the current at the start of a path with the current at its end.

  - id: one-branch-burns
    table: Bulb B burns out. Is each bulb then brighter, dimmer, the same or out?
    circuit: battery V p n; bulb A p n; bulb B p 1; bulb C 1 n
    change: burn B
    rows: [brightness A, brightness C]
    answer: same; out
    traps: {brighter: constant_current}
    practice: true
    hints:
      - Which of them shares a path with the one that failed?
      - A branch straight across the battery does not notice the others.
