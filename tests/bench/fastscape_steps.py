"""Times FastScape for time_erosion: fastscape_steps.py GROUND SIDE STEPS CELL_M STEP_YR K_PER_YR

GROUND holds two squares of 32-bit floats: heights in m, then uplift in m a million years. Prints
the wall seconds, the CPU seconds and the mean height at the end.
"""

import sys
import time

import fastscapelib_fortran as fastscape
import numpy as np

OFF = -1.0
SINGLE_FLOW_DIRECTION = -2.0
ALL_EDGES_FIXED = 1111


def run(ground: str, side: int, steps: int, cell_m: float, step_yr: float, k_per_yr: float) -> None:
    height_m, uplift_m_per_myr = np.fromfile(ground, np.float32).astype(float).reshape(2, -1)
    fastscape.fastscape_init()
    fastscape.fastscape_set_nx_ny(side, side)
    fastscape.fastscape_setup()
    fastscape.fastscape_set_xl_yl((side - 1) * cell_m, (side - 1) * cell_m)
    fastscape.fastscape_set_dt(step_yr)
    fastscape.fastscape_init_h(height_m)
    fastscape.fastscape_set_u(uplift_m_per_myr / 1e6)
    fastscape.fastscape_set_bc(ALL_EDGES_FIXED)
    # Stream power alone, with m = 0.5 and n = 1: no diffusion and no deposition.
    even = np.ones_like(height_m)
    fastscape.fastscape_set_erosional_parameters(
        k_per_yr * even, OFF, 0.5, 1.0, OFF * even, OFF, 0.0, 0.0, SINGLE_FLOW_DIRECTION
    )

    wall_start, cpu_start = time.perf_counter(), time.process_time()
    for _ in range(steps):
        fastscape.fastscape_execute_step()
    wall_s, cpu_s = time.perf_counter() - wall_start, time.process_time() - cpu_start

    fastscape.fastscape_copy_h(height_m)
    fastscape.fastscape_destroy()
    print(wall_s, cpu_s, height_m.mean())


if __name__ == "__main__":
    path, side_text, steps_text, *reals = sys.argv[1:]
    run(path, int(side_text), int(steps_text), *map(float, reals))
