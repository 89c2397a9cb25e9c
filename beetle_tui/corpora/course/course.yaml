title: Basic electricity

skills:
  closed_paths: closed paths
  shorts: short circuits
  switches: switches
  burned_bulbs: burned-out bulbs
  series_parallel: series and parallel
  brightness: brightness
  current: current
  states: electrical states
  voltage: voltage
  fault_finding: finding faults

misconceptions:
  one_wire:
    name: one wire is enough
    correction: A bulb needs a route from one battery terminal and another back to the other.
  current_used_up:
    name: current gets used up
    correction: A bulb takes energy, not current. As much current leaves it as goes in.
  constant_current:
    name: the battery gives constant current
    correction: A battery's push is steady, but its current depends on what is connected to it.
  downstream_only:
    name: only downstream parts are affected
    correction: A change anywhere in a path affects the whole path, before it as well as after it.
  voltage_is_current:
    name: voltage is current
    correction: Voltage is a difference between two terminals, and current is a flow. You can have either without the other.
  judged_by_drawing:
    name: the drawing decides series or parallel
    correction: Only the connections count. Trace the paths, wherever the parts are drawn.

glossary:
  amp: The amp is the unit of current. Our currents are small, so we count them in milliamps.
  battery: A battery uses a chemical reaction to hold its two terminals in different electrical states.
  branch: A branch is one of the routes that run between two junctions.
  brightness: A bulb's brightness shows how much current passes through it. More voltage across it makes it brighter.
  bulb: A bulb has two terminals joined by a thin wire, the filament, which glows when current passes through it.
  burned out: A burned-out bulb has a broken filament, so its two terminals are no longer connected.
  bypass: A wire bypasses a bulb when it joins the bulb's two terminals directly. That bulb goes dark.
  charge: Electric charge is what moves along the wires when a current flows. The wires are already full of it.
  circuit: A circuit is a set of parts connected at their terminals.
  closed path: A closed path is an unbroken loop. You can trace it back to its start without retracing any of it.
  closed switch: A closed switch connects its two terminals, just as a wire would.
  connected: Two terminals are connected when wires, closed switches or good bulbs lead from one to the other.
  current: Current is the flow of electric charge around a closed path. It is measured in amps or milliamps.
  damaged bulb: A damaged bulb is a burned-out bulb. Its filament is broken.
  downstream: Downstream means further along the path, going from + to −.
  electrical state: A terminal's electrical state is like a height. Terminals joined by a wire are on the same level.
  energy: Energy is what a battery stores and a bulb turns into light and heat. Current carries it, and is not used up.
  fault: A fault is whatever stops a circuit from working as it should, such as a burned-out bulb or a stray wire.
  filament: The filament is the thin wire inside a bulb, which runs from one terminal to the other.
  fuse: A fuse is a thin wire that melts, and so makes a gap, when too much current flows.
  gap: A gap is a break in a path, where nothing connects one side to the other.
  junction: A junction is a point where three or more wires meet, so that a path can go more than one way.
  lead: A lead is one of the meter's two wires. The meter compares the terminal under its red lead with the one under its black lead.
  loop: A loop is a route that comes back to where it started. With no gap in it, it is a closed path.
  meter: The meter, a voltmeter, shows the voltage between the two terminals that its leads touch. It does not change the circuit.
  milliamp: A milliamp (mA) is a unit of current, a thousandth of an amp.
  mixed circuit: A mixed circuit has some parts in series and some in parallel.
  negative terminal: The negative terminal is the end of the battery marked −, drawn as the shorter line.
  open path: An open path is a loop with a gap somewhere in it.
  open switch: An open switch leaves its two terminals unconnected.
  parallel: Parts are in parallel when they are on different branches between the same two points, each in a path of its own.
  path: A path is a route that you can trace along wires and through parts.
  positive terminal: The positive terminal is the end of the battery marked +, drawn as the longer line.
  resistance: Resistance is how hard a part makes it for current to pass. A bulb has some, and a wire has almost none.
  series: Parts are in series when they follow one another in the same path, with no branch between them.
  short circuit: A short circuit is a closed path that holds a battery and no bulb. It drains and damages the battery.
  socket: A socket is the holder that a bulb screws into. It has two terminals.
  switch: A switch is a part that you can close to connect its two terminals, or open to disconnect them.
  terminal: A terminal is a point where a part can be connected. Batteries, bulbs and switches each have two.
  torch: A torch, or flashlight, is a battery, a bulb and a switch in one case.
  trunk: The trunk is the stretch of a circuit that all of its paths share.
  volt: The volt (V) is the unit of voltage. The battery in this course gives 1.5 volts.
  voltage: Voltage is the difference in electrical states between two terminals. It is measured in volts.
  wire: A wire connects two terminals and keeps them in the same electrical state.
