"""Times one scene in a process of its own, for `timing.measure`."""

import json
import sys
from pathlib import Path

from notebook_runner.bench.scenes import all_scenes
from notebook_runner.bench.timing import measure_here

if __name__ == "__main__":
    name, folder = sys.argv[1:]
    scene = next(scene for scene in all_scenes() if scene.name == name)
    print(json.dumps(measure_here(scene, Path(folder))))
