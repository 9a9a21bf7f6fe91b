# The discrete-time models of the R package HiddenMarkov.

library(HiddenMarkov)

library_name <- "HiddenMarkov"
convention <- "row"
families <- c("gaussian", "poisson")
min_states <- 2

build <- function(transition, initial, emissions, observations) {
  gather <- function(name) sapply(emissions, `[[`, name)
  if (emissions[[1]]$family == "poisson") {
    dthmm(observations, transition, initial, "pois", list(lambda = gather("rate")), discrete = TRUE)
  } else {
    dthmm(observations, transition, initial, "norm", list(mean = gather("mean"), sd = gather("sd")))
  }
}

stationary <- compdelta

log_likelihood <- function(...) logLik(build(...))

posteriors <- function(...) with(build(...), Estep(x, Pi, delta, distn, pm)$u)

filtered <- function(...) {
  logs <- with(build(...), forward(x, Pi, delta, distn, pm))
  proportions(exp(logs - apply(logs, 1, max)), 1)
}

viterbi <- function(...) Viterbi(build(...)) - 1

baum_welch_step <- function(transition, initial, emissions, observations) {
  if (anyDuplicated(emissions)) decline("HiddenMarkov cannot tie the outputs of two states")
  start <- build(transition, initial, emissions, observations)
  model <- BaumWelch(start, bwcontrol(maxiter = 1, prt = FALSE))
  with(model, list(transition = Pi, initial = delta, means = pm$mean, variances = pm$sd^2))
}

sample <- function(transition, initial, emissions, length, seed) {
  simulate(build(transition, initial, emissions, NULL), nsim = length, seed = seed)$x
}
