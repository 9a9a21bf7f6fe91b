"""hmmlearn in its faster mode, which rescales probabilities at each step."""

import hmmlearn_log
from hmmlearn_log import *  # noqa: F403

hmmlearn_log.mode = "scaling"
