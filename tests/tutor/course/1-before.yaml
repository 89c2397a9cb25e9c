title: Before you start
test: pre
skill: switches
steps:
  - {id: test-lights, predict: "Will bulb A light?", circuit: "battery V p n; switch X p 1 open; bulb A 1 n", ask: lights A}
  - {id: test-lit, predict: "Which bulbs will be lit?", circuit: "battery V p n; bulb A p n; bulb B p n burned", ask: lit}
