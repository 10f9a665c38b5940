"""Short names for the array types that the engine passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Bytes = NDArray[np.uint8]
Doubles = NDArray[np.float64]
Floats = NDArray[np.float32]
Indices = NDArray[np.uint32]
Ints = NDArray[np.int32]
Records = NDArray[np.void]

LANES = 8  # Numbers that a vectorised kernel works on at once: see `_lanes.py`.
