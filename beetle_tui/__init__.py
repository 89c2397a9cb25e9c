"""Beetle: a terminal tutor for basic electricity."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime would report to Microsoft, and reads this as it loads
