"""CPU time to solve and to draw random circuits that no cache has seen."""

import statistics
import time
from random import Random

from beetle_tui.circuit.diagram import draw
from beetle_tui.circuit.parts import Circuit, Part
from beetle_tui.circuit.solver import solve


def random_circuit(random: Random, size: int) -> Circuit:
    def ends() -> tuple[str, str]:
        first, second = random.sample(range(size // 2 + 2), 2)
        return str(first), str(second)

    rest = (Part(random.choice(("bulb", "bulb", "switch")), f"P{number}", ends()) for number in range(size - 2))
    return Circuit((Part("battery", "V", ("0", "1")), Part("meter", "M", ends()), *rest))


def main() -> None:
    random = Random(0)
    for size, count in ((6, 200), (12, 200), (120, 20), (2000, 3)):
        circuits = [random_circuit(random, size) for _ in range(count)]
        for job in (solve, draw):
            times = []
            for circuit in circuits:
                start = time.process_time()
                job(circuit)
                times.append(1000 * (time.process_time() - start))
            median = statistics.median(times)
            print(f"{size:5} parts  {job.__name__:5}  median {median:7.2f} ms  worst {max(times):7.2f} ms")


if __name__ == "__main__":
    main()
