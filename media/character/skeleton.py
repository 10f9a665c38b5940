"""The robot's joints."""

SIDES = {"Left": 1, "Right": -1}
HIP, KNEE, ANKLE = 0.64, 0.40, 0.16

# Each joint's parent, and where it rests.
JOINTS = {
    "Hips": (None, (0, 0.68, 0)),
    "Spine": ("Hips", (0, 0.78, 0)),
    "Chest": ("Spine", (0, 0.96, 0)),
    "Head": ("Chest", (0, 1.19, 0)),
    "Antenna": ("Head", (0, 1.66, 0)),
}
for side, x in SIDES.items():
    JOINTS |= {
        f"{side}Arm": ("Chest", (0.285 * x, 1.03, 0)),
        f"{side}ForeArm": (f"{side}Arm", (0.285 * x, 0.83, 0)),
        f"{side}Hand": (f"{side}ForeArm", (0.285 * x, 0.62, 0)),
        f"{side}UpLeg": ("Hips", (0.115 * x, HIP, 0)),
        f"{side}Leg": (f"{side}UpLeg", (0.115 * x, KNEE, 0)),
        f"{side}Foot": (f"{side}Leg", (0.115 * x, ANKLE, 0)),
    }
