title: What you know now
test: post
summary: That is the end of the course. The lessons and the workbench stay open whenever you want them.

steps:
  - id: post-loose-end
    predict: Both of these bulbs are wired to the positive terminal. Which of them will light?
    circuit: battery V p n; bulb A p 1; bulb B p 2; wire W 2 n
    ask: lit
    answer: B
    traps: {A B: one_wire}
    skill: closed_paths

  - id: post-return-switch
    predict: Switch Z is the last part before the negative terminal. With Z opened, which bulbs will be lit?
    circuit: battery V p n; bulb A p 1; bulb B p 1; switch Z 1 n closed; bulb C p n
    change: open Z
    ask: lit
    answer: C
    traps: {A B C: downstream_only}
    skill: switches

  - id: post-switch-across
    predict: Someone has wired switch X beside two of the bulbs. Which bulbs will be lit after it is closed?
    circuit: battery V p n; bulb A p 1; bulb B 1 2; bulb C 2 n; switch X p 2 open
    change: close X
    ask: lit
    answer: C
    skill: shorts

  - id: post-burn-out
    predict: In this set of four lights, bulb C fails. Which bulbs keep shining?
    circuit: battery V p n; bulb A p 1; bulb B 1 n; bulb C 1 2; bulb D 2 n
    change: burn C
    ask: lit
    answer: A B
    skill: burned_bulbs

  - id: post-arrangement
    identify: Bulbs A and D are far apart. Are they in series, in parallel, or neither?
    circuit: battery V p n; bulb A p 1; bulb B 1 2; bulb C 1 2; bulb D 2 n
    hidden: true
    ask: arrangement A D
    answer: series
    traps: {parallel: judged_by_drawing, neither: judged_by_drawing}
    skill: series_parallel

  - id: post-used-up
    predict: Current passes three identical bulbs on its way to D. Is A or D brighter, or are they the same?
    circuit: battery V p n; bulb A p 1; bulb B 1 2; bulb C 2 3; bulb D 3 n
    ask: brighter A D
    answer: same
    traps: {A: current_used_up, D: current_used_up}
    skill: brightness

  - id: post-battery-current
    predict: Bulb C is unscrewed and taken away. Will the battery's current be more, less or the same?
    circuit: battery V p n; bulb A p 1; bulb B 1 n; bulb C p n
    change: remove C
    ask: current V
    answer: less
    traps: {same: constant_current}
    skill: current

  - id: post-empty-socket
    predict: A bulb has been taken out from between terminals 1 and 2. The battery gives 1.5 V. What will a meter read there?
    circuit: battery V p n; bulb A p 1; bulb B 2 n
    ask: volts 1 2
    answer: "1.5"
    traps: {"0": voltage_is_current}
    skill: states

  - id: post-shared-volts
    predict: A 6 volt battery lights these four identical bulbs. How many volts are across bulb C?
    circuit: battery V p n 6; bulb A p n; bulb B p 1; bulb C 1 2; bulb D 2 n
    ask: volts C
    answer: "2"
    skill: voltage

  - id: post-find-fault
    identify: Measured from the negative terminal, terminal 1 reads 1.5 V, and 2 and 3 read 0 V. Which bulb is burned out?
    circuit: battery V p n; bulb A p 1; bulb B 1 2 burned; bulb C 2 3; bulb D 3 n
    concealed: true
    hidden: true
    ask: burned
    answer: B
    skill: fault_finding
