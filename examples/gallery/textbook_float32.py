"""textbook.py in single precision. It passes because it says so."""

import numpy as np
import textbook

convention = textbook.convention
families = textbook.families
precision = "float32"


def single(operation, **options):
    def narrowed(value):
        wide = isinstance(value, np.ndarray) and value.dtype == np.float64
        return value.astype(np.float32) if wide else value

    return lambda *arguments: operation(*map(narrowed, arguments), **options)


stationary = single(textbook.stationary)
log_likelihood = single(textbook.log_likelihood)
total_log_likelihood = single(textbook.total_log_likelihood)
posteriors = single(textbook.posteriors)
filtered = single(textbook.filtered)
viterbi = single(textbook.viterbi)
baum_welch_step = single(textbook.baum_welch_step)
sample = single(textbook.sample)
decompose = single(textbook.decompose)
is_minimal = single(textbook.is_minimal)
transform = single(textbook.transform)
is_feasible = single(textbook.is_feasible)
is_identifiable = single(textbook.is_identifiable)
kernel = single(textbook.kernel, dtype=np.float32)
population_moments = single(textbook.population_moments)
empirical_moments = single(textbook.empirical_moments, dtype=np.float32)
residuals = single(textbook.residuals)
recover = single(textbook.recover)
detect_aliasing = single(textbook.detect_aliasing)
aliased_component = single(textbook.aliased_component)
learn = single(textbook.learn)
