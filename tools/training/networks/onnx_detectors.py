"""Other people's detectors under ONNX Runtime, on one thread. Only labelling and the benchmark need that library."""

from __future__ import annotations

import time
from pathlib import Path

import numpy as np
from boxes import around, cell_positions
from dense_detector import STRIDES, DenseDetector


class OnnxDetector(DenseDetector):
    def __init__(self, file: Path) -> None:
        # Debian 12 has no ONNX Runtime, and the other steps of training must work there.
        import onnx
        import onnxruntime

        # A published file may name one size of picture, though its layers take any.
        model = onnx.load(str(file))
        shape = model.graph.input[0].type.tensor_type.shape
        shape.dim[2].dim_param = "height"
        shape.dim[3].dim_param = "width"
        model.graph.ClearField("value_info")
        for output in model.graph.output:
            output.type.tensor_type.ClearField("shape")

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)
        self._input = model.graph.input[0].name
        self.network_seconds = 0.0  # The processor time of the last run, without what comes before and after it.

    def run(self, pixels: np.ndarray) -> list[np.ndarray]:
        """Each output, with a row for each anchor."""
        batch = np.ascontiguousarray(pixels.transpose(2, 0, 1)[None], np.float32)
        started = time.process_time()
        outputs = self._session.run(None, {self._input: batch})
        self.network_seconds = time.process_time() - started
        return [output[0] for output in outputs]


class YuNet(OnnxDetector):
    def candidates(self, picture: np.ndarray) -> np.ndarray:
        outputs = self.run(picture)
        height, width = picture.shape[:2]
        levels = []
        for level, stride in enumerate(STRIDES):
            face, objectness, offsets, _ = outputs[level :: len(STRIDES)]
            centres = cell_positions(height, width, stride) + offsets[:, :2] * stride
            sizes = np.exp(offsets[:, 2:]) * stride
            scores = np.sqrt((face * objectness).clip(0, 1))
            levels.append(np.hstack([around(centres, sizes), scores]))
        return np.concatenate(levels)
