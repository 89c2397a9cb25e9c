title: Faults
skill: fault_finding
steps:
  - id: look
    read: A meter compares two terminals.
    circuit: battery V 1 2; bulb A 1 2; meter M 1 2
  - id: find
    measure: Which bulb is burned out?
    circuit: battery V 1 3; bulb A 1 2; bulb B 2 3 burned; meter M 1 1
    concealed: true
    ask: burned
    remark: The whole voltage appears across the gap.
